//! What the command line or the page's address asks of a new window.

use bevy::prelude::*;

use super::mode::Mode;
use crate::{
    function::Exercise,
    notation::Replay,
    odds::PlayerKind,
    puzzle::{Labels, Setup},
};

#[derive(Resource, Default)]
pub struct Options {
    /// With anything chosen a new round begins; with nothing the last one goes on.
    pub setup: Setup,
    pub mode: Mode,
    pub speed: Option<f64>,
    pub seed: Option<u64>,
    pub player: PlayerKind,
    pub labels: Option<Labels>,
    pub hide_panel: bool,
    /// Whether the screen is worked by touch, which needs larger controls.
    pub for_fingers: bool,
    /// As on an iPhone.
    pub lacks_full_screen: bool,
    pub print_moves: bool,
    pub exit_when_solved: bool,
    pub replay: Option<Replay>,
    pub exercise: Option<Exercise>,
    /// The link that the page was opened by, from its `?` on.
    pub link: String,
    /// After a reload the saved game goes on, and the link gives only its mode and view.
    pub is_reloaded: bool,
    /// Where the game is on the web, for links. Empty if that is not known.
    pub page_address: String,
}

impl Options {
    /// Whether the game was simply opened, by someone who asks for nothing in particular.
    pub fn is_bare(&self) -> bool {
        let is_for_a_script = self.print_moves || self.exit_when_solved;
        let has_player_options =
            self.speed.is_some() || self.seed.is_some() || self.player != PlayerKind::UNIFORM;
        (self.setup, self.mode) == (Setup::new(), Mode::Play)
            && !(is_for_a_script || has_player_options || self.hide_panel)
    }
}
