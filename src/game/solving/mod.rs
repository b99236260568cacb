//! What the solver knows about the round, and the help that it gives.

pub mod coach;
pub mod hints;
pub mod review;
pub mod solution;
pub mod timeline;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((solution::plugin, hints::plugin, coach::plugin, review::plugin));
}
