//! Mouse, touch, keys and pasted text.

pub mod hand;
pub mod keyboard;
pub mod paste;
pub mod pointer;
pub mod shortcuts;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        pointer::plugin,
        keyboard::plugin,
        shortcuts::plugin,
        hand::plugin,
        paste::plugin,
    ));
}
