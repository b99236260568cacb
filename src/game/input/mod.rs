//! Mouse, touch, keys and pasted text, and the actions that they and the panel ask for.

pub mod actions;
pub mod availability;
pub mod hand;
mod keyboard;
pub mod paste;
mod perform;
mod pointer;
pub mod shortcut;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        pointer::plugin,
        keyboard::plugin,
        hand::plugin,
        paste::plugin,
        perform::plugin,
    ));
}
