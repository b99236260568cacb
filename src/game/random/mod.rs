//! What is known of the random player: which it is, its exact odds, and where it has been.

pub mod exact_odds;
pub mod player;
pub mod visits;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((player::plugin, exact_odds::plugin, visits::plugin));
}
