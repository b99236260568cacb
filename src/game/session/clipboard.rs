//! What the game asks of the clipboard. `platform` does it, and tells the player how it went.

use bevy::prelude::*;

#[derive(Event)]
pub struct CopyText {
    /// Such as "the ID".
    pub what: &'static str,
    pub text: String,
}

/// For the Paste button. The keys for pasting bring the text with them.
#[derive(Event)]
pub struct ReadClipboard;
