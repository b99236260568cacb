//! Which parts of the interface are open.

use bevy::prelude::*;

use super::mode::Mode;
use crate::odds::MatrixKind;

#[derive(Resource, Clone, Copy)]
pub struct UiState {
    pub panel: bool,
    pub card: Option<Card>,
    /// The dock's open tab, for each of [`Mode::ALL`].
    tabs: [Option<Tab>; Mode::ALL.len()],
    pub view_fills_window: bool,
    /// Whether a step of Autosolve stops at each call and return too.
    pub steps_by_call: bool,
    pub answers: Answers,
    /// The one that the Chain tab shows.
    pub matrix: MatrixKind,
}

/// The next move in Autosolve, and the exact figures in Random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    Shown,
    Hidden,
    /// Shown for now, and hidden again after the next move.
    Revealed,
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
    Function,
    Tree,
    Counter,
    Map,
    Odds,
    Experiment,
    Chain,
    Plots,
    Review,
}

impl Tab {
    /// A mode's tabs, with their names.
    pub fn of(mode: Mode) -> &'static [(Self, &'static str)] {
        match mode {
            Mode::Play => &[(Self::Review, "Review"), (Self::Map, "Map")],
            Mode::Solve => &[
                (Self::Code, "Code"),
                (Self::Tree, "Call tree"),
                (Self::Map, "Map"),
                (Self::Counter, "Counter"),
            ],
            Mode::Random => &[
                (Self::Map, "Map"),
                (Self::Odds, "Odds"),
                (Self::Experiment, "Experiment"),
                (Self::Chain, "Chain"),
                (Self::Plots, "Plots"),
            ],
            Mode::Write => &[(Self::Function, "Function"), (Self::Tree, "Call tree")],
            Mode::SetUp => &[(Self::Map, "Map")],
        }
    }
}

impl Default for UiState {
    fn default() -> Self {
        Self {
            panel: true,
            card: None,
            tabs: Mode::ALL.map(|mode| mode.is_automatic().then(|| Tab::of(mode)[0].0)),
            view_fills_window: false,
            steps_by_call: false,
            answers: Answers::Shown,
            matrix: MatrixKind::Transition,
        }
    }
}

impl UiState {
    pub fn tab(&self, mode: Mode) -> Option<Tab> {
        self.tabs[mode as usize].filter(|_| self.panel)
    }

    pub fn open(&mut self, mode: Mode, tab: Option<Tab>) {
        self.tabs[mode as usize] = tab;
        self.view_fills_window &= tab.is_some();
    }

    pub fn shows_only_view(&self, mode: Mode) -> bool {
        self.view_fills_window && self.tab(mode).is_some()
    }

    pub fn hides_answers(&self) -> bool {
        self.answers == Answers::Hidden
    }
}
