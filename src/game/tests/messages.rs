//! How long a message stays, and what scripts are told.

use bevy::prelude::*;

use super::harness::Harness;
use crate::{
    game::{
        input::paste::Pasted,
        model::{mode::Mode, options::Options},
    },
    puzzle::testing::puzzle,
};

#[test]
fn a_message_outlasts_automatic_moves_for_long_enough_to_be_read() {
    for mode in ["s", "w"] {
        let mut game = Harness::new("h20-1-3");
        game.type_text(&format!("{mode}]]]]]]"));
        game.trigger(Pasted("h99-1-3".into()));
        let moves = game.moves();
        game.wait_until(|game| game.moves() > moves + 5);
        game.assert_shows("from 1 to 64");
        game.pass_seconds(15);
        game.frames(20);
        game.assert_hides("from 1 to 64");
    }
}

#[test]
fn a_move_by_hand_ends_a_message() {
    let mut game = Harness::new("h3-1-3");
    game.trigger(Pasted("h99-1-3".into()));
    game.type_text("13");
    game.assert_hides("from 1 to 64");
}

#[test]
fn a_solved_round_in_the_save_does_not_end_the_next_run_early() {
    let mut earlier = Harness::new("h3-1-1");
    earlier.close();
    let mut game = earlier.home.open_with(Options {
        setup: puzzle("h5-1-3").into(),
        mode: Mode::Solve,
        speed: Some(100.0),
        exit_when_solved: true,
        ..default()
    });
    game.wait_until(|game| game.app.should_exit().is_some());
    assert_eq!(game.moves(), 31);
}
