//! The window. A module that has systems has one `plugin` function, and its parent lists it.
//! [`plugin`] lists the folders in order: each imports only from those before it.
//!
//! ```text
//! pointer --Gesture--> hand -------+
//! keys, panel --Action--> perform -+--Request--> round --BoardChanged--> solution, board, records
//! autoplay ------------------------+
//! ```
//!
//! `Round` holds the truth and one observer changes it. Everything else follows, and nothing
//! feeds back from the picture, so no timing of clicks, resets and tweens can make them disagree.

mod autoplay;
mod board;
mod engine;
mod frame_stats;
mod input;
mod launch;
mod model;
mod platform;
mod random;
mod session;
mod solving;
#[cfg(test)]
mod tests;
mod ui;

use std::process::ExitCode;

use bevy::prelude::*;

pub(crate) use launch::open;
pub(crate) use model::{mode::Mode, options::Options, speed};
pub(crate) use session::replay::load_replay;

/// Opens the game as the player last left it, or in a browser as the page's address asks.
pub fn run() -> ExitCode {
    open(platform::options()).unwrap_or_else(|problem| {
        eprintln!("error: {problem}");
        ExitCode::from(2)
    })
}

/// The whole game, apart from the engine's own plugins so that tests can run it with no window.
fn plugin(app: &mut App) {
    app.add_plugins((
        engine::plugin,
        model::plugin,
        solving::plugin,
        random::plugin,
        autoplay::plugin,
        session::plugin,
        input::plugin,
        board::plugin,
        ui::plugin,
        frame_stats::plugin,
    ));
}
