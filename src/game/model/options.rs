//! What the command line or the page's address asks of a new window.

use bevy::prelude::*;

use super::mode::Mode;
use crate::{notation::Replay, puzzle::Setup};

#[derive(Resource, Default)]
pub struct Options {
    /// With anything chosen a new round begins; with nothing the last one goes on.
    pub setup: Setup,
    pub mode: Mode,
    pub speed: Option<f64>,
    pub seed: Option<u64>,
    pub hide_panel: bool,
    /// Whether the screen is worked by touch, which needs larger controls.
    pub for_fingers: bool,
    pub print_moves: bool,
    pub exit_when_solved: bool,
    pub replay: Option<Replay>,
    /// What could not be understood, where there is no terminal to say it in.
    pub problems: Vec<String>,
}
