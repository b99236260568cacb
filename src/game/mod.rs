//! The window. A module that has systems has one `plugin` function, and its parent lists it.
//!
//! ```text
//! drag, shortcuts --Gesture--> hand --+
//! autoplay, panel, shortcuts ---------+--Request--> round --Changed--> guide, picture, records...
//! ```
//!
//! `Round` holds the truth and one observer changes it. Everything else follows, and nothing
//! feeds back from the picture, so no timing of clicks, resets and tweens can make them disagree.

mod autoplay;
mod challenge;
mod drag;
mod experiment;
mod export;
mod figures;
mod focus;
mod guide;
mod hand;
mod history;
mod keyboard;
mod launch;
mod mode;
mod notice;
mod options;
mod panel;
mod paste;
mod picture;
mod platform;
mod presets;
mod records;
mod replay;
mod review;
mod round;
mod settings;
mod shelf;
mod shortcuts;
mod sleep;
#[cfg(feature = "sound")]
mod sound;
mod stage;
mod storage;
#[cfg(test)]
mod tests;
mod timing;
mod trail;
mod transcript;

use std::process::ExitCode;

use bevy::prelude::*;

pub(crate) use autoplay::speed;
pub(crate) use launch::open;
pub(crate) use mode::Mode;
pub(crate) use options::Options;
pub(crate) use replay::load_replay;

/// Opens the game as the player last left it, or in a browser as the page's address asks.
pub fn run() -> ExitCode {
    open(platform::options()).unwrap_or_else(|problem| {
        eprintln!("error: {problem}");
        ExitCode::from(2)
    })
}

/// The order of a frame. The rules need no step of their own: a request is judged the moment
/// that it is made. The panel is drawn last, in bevy_egui's own schedule.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Input,
    Autoplay,
    /// Searches and other long work, a slice each frame.
    Think,
    Picture,
}

/// The whole game, apart from the engine's own plugins so that tests can run it with no window.
fn plugin(app: &mut App) {
    app.configure_sets(Update, (Step::Input, Step::Autoplay, Step::Think, Step::Picture).chain());
    app.add_plugins((
        // The truth, and what is worked out from it.
        (round::plugin, guide::plugin, mode::plugin, records::plugin, shelf::plugin),
        (focus::plugin, figures::plugin, experiment::plugin, trail::plugin),
        // What asks for changes.
        (drag::plugin, keyboard::plugin, shortcuts::plugin, hand::plugin, autoplay::plugin),
        (challenge::plugin, replay::plugin, paste::plugin, options::plugin),
        // What the player sees.
        (settings::plugin, notice::plugin, stage::plugin, picture::plugin, panel::plugin),
        // The world outside.
        (storage::plugin, transcript::plugin, sleep::plugin, timing::plugin),
    ));
}
