//! How the player wants to look at the recursion.

use bevy::prelude::*;

use super::{
    history::AutoPlayer,
    round::{BoardChanged, Cause, RoundBegan},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<RecursionView>().add_observer(reset_view).add_observer(forget_move_in_air);
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct RecursionView {
    /// The depth of a call that was chosen by a click or a key.
    pub pinned: Option<usize>,
    /// The depth of a call that the pointer is on.
    pub pointed: Option<usize>,
    /// Towers of up to this many disks move as one piece.
    pub piece: u8,
    /// The index of the solver's move that is still in the air. The board clears it on landing.
    pub move_in_air: Option<u128>,
    /// A number of the plan's moves, and how many calls and returns have been stepped after them.
    pub call_steps: (u128, usize),
}

impl Default for RecursionView {
    fn default() -> Self {
        Self { pinned: None, pointed: None, piece: 1, move_in_air: None, call_steps: (0, 0) }
    }
}

impl RecursionView {
    pub fn call_steps_after(&self, moves: u128) -> usize {
        if self.call_steps.0 == moves { self.call_steps.1 } else { 0 }
    }

    /// Of a stack of this many calls: the one that the player has chosen, or else `usual`.
    pub fn chosen_depth(&self, usual: usize, calls: usize) -> usize {
        self.pointed.or(self.pinned).unwrap_or(usual).min(calls.saturating_sub(1))
    }
}

fn reset_view(_: On<RoundBegan>, mut view: ResMut<RecursionView>) {
    *view = RecursionView::default();
}

fn forget_move_in_air(changed: On<BoardChanged>, mut view: ResMut<RecursionView>) {
    if changed.cause != Cause::Run(AutoPlayer::Solver) {
        (view.move_in_air, view.call_steps) = (None, (0, 0));
    }
}
