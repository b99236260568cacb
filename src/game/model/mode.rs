//! Who is playing: the player, the solver, the random player or the student's function.

use bevy::prelude::*;

/// A resource and not one of Bevy's `States`, because a change must hold at once: the next key
/// of the same frame is read in the new mode.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Play,
    Solve,
    Random,
    Write,
    /// Any disk may be put on any peg, to make a start position.
    SetUp,
}

#[derive(Event)]
pub struct ModeChanged;

impl Mode {
    pub const ALL: [Self; 5] = [Self::Play, Self::Solve, Self::Random, Self::Write, Self::SetUp];

    pub fn is_automatic(self) -> bool {
        matches!(self, Self::Solve | Self::Random | Self::Write)
    }

    /// Whether choosing it is enough to set the disks moving.
    pub fn starts_running(self) -> bool {
        matches!(self, Self::Solve | Self::Random)
    }
}
