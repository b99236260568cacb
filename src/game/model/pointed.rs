//! The position that the player points at, on the map or in a matrix. It is lit in both, and the
//! board shows it in place of its own.

use bevy::prelude::*;

use super::{
    mode::ModeChanged,
    round::{BoardChanged, RoundBegan},
};
use crate::{odds::State, puzzle::Puzzle};

pub fn plugin(app: &mut App) {
    app.init_resource::<PointedPosition>()
        .add_observer(forget::<BoardChanged>)
        .add_observer(forget::<RoundBegan>)
        .add_observer(forget::<ModeChanged>);
}

#[derive(Resource, Default)]
pub struct PointedPosition {
    /// Under the pointer.
    pub hovered: Option<State>,
    /// By a click or a tap. It stays until the board is used again.
    pub chosen: Option<State>,
}

impl PointedPosition {
    /// The panel may have pointed in the very frame that began another puzzle.
    pub fn on(&self, puzzle: &Puzzle) -> Option<State> {
        self.hovered.or(self.chosen).filter(|state| puzzle.fits(&state.position))
    }
}

fn forget<E: Event>(_: On<E>, mut pointed: ResMut<PointedPosition>) {
    pointed.chosen = None;
}
