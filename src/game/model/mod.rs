//! The state of the game, and the one place where a disk is moved.

pub mod board_area;
pub mod history;
pub mod mode;
pub mod notice;
pub mod options;
pub mod pointed;
pub mod presets;
pub mod recursion_view;
pub mod round;
pub mod settings;
pub mod speed;
pub mod ui_state;

use bevy::prelude::*;

use mode::Mode;
use ui_state::UiState;

pub fn plugin(app: &mut App) {
    app.init_resource::<Mode>().init_resource::<UiState>().add_plugins((
        round::plugin,
        settings::plugin,
        notice::plugin,
        recursion_view::plugin,
        pointed::plugin,
        board_area::plugin,
    ));
}
