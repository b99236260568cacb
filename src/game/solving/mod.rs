//! What the solver knows about the round.

pub mod review;
pub mod solution;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(solution::plugin);
}
