//! The round's clock, and the frames that a still board costs.

use std::time::Duration;

use bevy::{prelude::*, window::WindowOccluded};

use super::harness::Harness;
use crate::game::{
    engine::alarm::Alarm,
    model::{board_area::BoardArea, round::Round},
};

fn time(game: &Harness) -> Duration {
    game.get::<Round>().history.effort.time
}

#[test]
fn a_still_board_asks_for_no_frames() {
    let mut game = Harness::new("h3-1-3");
    game.wait_until_asleep();
    assert!((0..20).all(|_| !game.wants_another_frame() && game.get::<Alarm>().delay.is_none()));

    let before = game.get::<BoardArea>().area;
    game.resize(800, 600, 1.0);
    game.wait_until(|game| !game.wants_another_frame());
    let asleep = game.get::<BoardArea>().area;
    game.frames(10);
    assert!(asleep != before && asleep == game.get::<BoardArea>().area, "it slept too soon");
}

#[test]
fn a_game_under_way_costs_one_frame_a_second_while_it_is_in_view() {
    let mut game = Harness::new("h3-1-3");
    game.type_text("13");
    game.wait_until_asleep();
    for _ in 0..12 {
        let second = time(&game).as_secs() + 1;
        game.pace(game.get::<Alarm>().delay.unwrap());
        assert!(!game.wants_another_frame());
        assert_eq!(time(&game), Duration::from_secs(second));
        let shown = format!("{}:{:02}", second / 60, second % 60);
        assert!(game.widgets().iter().any(|(words, _)| words.contains(&shown)), "{shown}");
    }
    game.send(WindowOccluded { window: game.window, occluded: true });
    game.wait_until_asleep();
    assert_eq!(game.get::<Alarm>().delay, None);
}

#[test]
fn closing_the_window_does_not_wind_the_clock_back() {
    let mut game = Harness::new("h3-1-3");
    game.type_text("13");
    game.wait_until_saved();
    game.pass_seconds(7);
    game.close();
    assert!(time(&game.home.reopen()) >= time(&game) && time(&game).as_secs() >= 7);
}

#[test]
fn a_game_that_is_killed_keeps_the_time_spent_thinking() {
    let mut game = Harness::new("h3-1-3");
    game.type_text("13");
    game.wait_until_saved();
    game.pass_seconds(60);
    game.wait_until(|game| game.home.save()["round"]["milliseconds"].as_u64() >= Some(60_000));
}

#[test]
fn a_new_random_game_does_not_inherit_autosolves_time() {
    let mut game = Harness::new("h2-1-3");
    game.type_text("s");
    game.pass_seconds(30);
    game.wait_until(|game| game.get::<Round>().is_solved());
    assert!(time(&game).as_secs() >= 30);
    game.type_text("w");
    game.wait_until(|game| game.moves() == 1);
    assert_eq!(time(&game).as_secs(), 0);
}

#[test]
fn restart_can_be_undone_with_its_clock() {
    let mut game = Harness::new("h3-1-3");
    game.type_text("1312");
    game.frames(50);
    game.click("Restart");
    assert!(game.position() == "111" && game.get::<Round>().history.effort.time.is_zero());
    game.click("Undo");
    assert!(game.position() == "123" && game.get::<Round>().history.effort.time.as_secs() >= 1);
}
