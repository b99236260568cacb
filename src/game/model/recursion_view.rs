//! How the player wants to look at the recursion.

use bevy::prelude::*;

use super::round::{BoardChanged, Cause};

pub fn plugin(app: &mut App) {
    app.init_resource::<RecursionView>().add_observer(reset_view);
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct RecursionView {
    /// The depth of a call that was chosen by a click or a key.
    pub pinned: Option<usize>,
    /// The depth of a call that the pointer is on.
    pub pointed: Option<usize>,
    /// Towers of up to this many disks move as one piece.
    pub piece: u8,
    /// The index of the last move that was sent flying.
    pub in_flight: Option<u128>,
}

impl Default for RecursionView {
    fn default() -> Self {
        Self { pinned: None, pointed: None, piece: 1, in_flight: None }
    }
}

fn reset_view(changed: On<BoardChanged>, mut recursion_view: ResMut<RecursionView>) {
    match changed.cause {
        Cause::Run(_) => {}
        Cause::Switch => *recursion_view = RecursionView::default(),
        _ => recursion_view.in_flight = None,
    }
}
