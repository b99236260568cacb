//! Which parts of the interface are open.

use bevy::prelude::*;

use super::mode::Mode;

#[derive(Resource, Clone, Copy)]
pub struct UiState {
    pub panel: bool,
    pub card: Option<Card>,
    /// The dock's open tab, for each mode.
    tabs: [Option<Tab>; 4],
}

/// What can be opened over the whole window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Help,
    Levels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Code,
    Tree,
    Map,
    Odds,
    Experiment,
    Chain,
    Review,
}

impl Default for UiState {
    fn default() -> Self {
        Self { panel: true, card: None, tabs: [None, Some(Tab::Code), Some(Tab::Map), None] }
    }
}

impl UiState {
    pub fn tab(&self, mode: Mode) -> Option<Tab> {
        self.tabs[mode as usize].filter(|_| self.panel)
    }

    pub fn open(&mut self, mode: Mode, tab: Option<Tab>) {
        self.tabs[mode as usize] = tab;
    }
}
