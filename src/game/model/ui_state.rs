//! Which parts of the interface are open.

use bevy::prelude::*;

use super::mode::Mode;

#[derive(Resource, Clone, Copy)]
pub struct UiState {
    pub panel: bool,
    pub help: bool,
    /// The dock's open tab, for each mode.
    tabs: [Option<Tab>; 4],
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
    Records,
}

impl Default for UiState {
    fn default() -> Self {
        Self { panel: true, help: false, tabs: [None, Some(Tab::Code), Some(Tab::Map), None] }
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
