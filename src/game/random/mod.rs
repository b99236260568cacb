//! What is known of the random player: its exact odds, and where it has been.

pub mod exact_odds;
pub mod visits;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((exact_odds::plugin, visits::plugin));
}
