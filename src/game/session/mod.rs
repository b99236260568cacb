//! Rounds from beginning to end, and from one run of the game to the next.

pub mod begin;
pub mod challenge;
pub mod change_mode;
pub mod clipboard;
pub mod clock;
pub mod daily;
pub mod exercises;
pub mod export;
pub mod levels;
pub mod link;
pub mod next_puzzle;
pub mod records;
pub mod replay;
pub mod set_aside;
pub mod start;
pub mod storage;
pub mod victory;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        start::plugin,
        begin::plugin,
        change_mode::plugin,
        link::plugin,
        clock::plugin,
        challenge::plugin,
        replay::plugin,
        daily::plugin,
        exercises::plugin,
        records::plugin,
        victory::plugin,
        set_aside::plugin,
        storage::plugin,
        export::plugin,
    ));
}
