//! Who is playing: the player, the solver or the random player.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Play,
    Solve,
    Random,
    /// Any disk may be put on any peg, to make a start position.
    SetUp,
}
