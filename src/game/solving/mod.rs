//! What the solver knows about the round, and the help that it gives.

pub mod coach;
pub mod help;
pub mod hints;
pub mod review;
pub mod solution;
pub mod timeline;
pub mod writing;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        solution::plugin,
        hints::plugin,
        coach::plugin,
        review::plugin,
        writing::plugin,
    ));
}
