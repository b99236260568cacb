use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};

use super::harness::Harness;
use crate::{
    game::{
        input::hand::Hand,
        model::{
            board_area::{BoardArea, BoardLayout},
            options::Options,
            recursion_view::RecursionView,
            round::Round,
        },
        session::{records::Records, set_aside::SetAside, storage::Store},
    },
    puzzle::testing::puzzle,
};

const THREE_DISKS: [(u8, u8); 7] = [(1, 3), (1, 2), (3, 2), (1, 3), (2, 1), (2, 3), (1, 3)];

#[test]
fn a_whole_game_within_one_frame_loses_no_move_and_offers_one_more_disk() {
    let mut game = Harness::new("h3-1-3");
    THREE_DISKS.into_iter().for_each(|(from, to)| game.drag_disk(from, to));
    game.assert_shows("Perfect!");
    game.assert_settles();
    assert_eq!(game.get::<Records>().0[&puzzle("h3-1-3")].moves, 7);
    game.click("One more disk");
    assert_eq!(game.position(), "1111");
}

#[test]
fn enter_held_down_from_the_winning_move_does_not_begin_the_next_puzzle() {
    let mut game = Harness::new("h1-1-3");
    [Key::Enter, Key::ArrowLeft, Key::Enter].into_iter().for_each(|key| game.key(key));
    game.repeat_key(Key::Enter);
    assert_eq!(game.position(), "3");
    game.key(Key::Enter);
    assert_eq!(game.position(), "11");
}

#[test]
fn a_click_lifts_a_disk_and_a_second_drops_it_or_puts_it_back() {
    let mut game = Harness::new("h3-1-3");
    for peg in [1, 1, 1, 2] {
        game.drag_disk(peg, peg);
        game.frames(1);
    }
    assert_eq!((game.position().as_str(), game.moves()), ("112", 1));
}

#[test]
fn an_illegal_drop_glides_back_and_says_why() {
    let mut game = Harness::new("h3-1-3");
    game.drag_disk(1, 2);
    game.drag_disk(1, 2);
    game.assert_shows("Disk 2 cannot go on the smaller disk 1.");
    game.assert_settles();
    assert_eq!(game.position(), "112");
}

#[test]
fn a_drag_that_goes_wrong_makes_no_move() {
    let mishaps: [fn(&mut Harness); 6] = [
        |game| game.point(Vec2::new(600.0, -40.0)),
        |game| game.point(Vec2::new(1200.0, 700.0)),
        |game| game.lose_focus(),
        |game| game.type_text("r"),
        |game| game.type_text("+"),
        |game| game.key(Key::Escape),
    ];
    for mishap in mishaps {
        let mut game = Harness::new("h3-1-3");
        game.point(game.over_peg(1));
        game.button(MouseButton::Left, true);
        game.point(game.over_peg(2));
        game.frames(3);
        assert!(game.get::<Hand>().held.is_some());
        mishap(&mut game);
        game.frames(1);
        game.button(MouseButton::Left, false);
        game.assert_settles();
        assert_eq!(game.moves(), 0);
    }
}

#[test]
fn a_second_finger_or_button_does_not_disturb_a_drag() {
    let mut game = Harness::new("h3-1-3");
    game.touch(7, TouchPhase::Started, game.over_peg(1));
    game.touch(8, TouchPhase::Started, game.over_peg(2));
    game.touch(8, TouchPhase::Ended, game.over_peg(2));
    game.drag_disk(2, 2);
    game.button(MouseButton::Right, true);
    game.touch(7, TouchPhase::Ended, game.over_peg(3));
    game.assert_settles();
    assert_eq!((game.position().as_str(), game.moves()), ("113", 1));
}

#[test]
fn the_keyboard_plays_by_number_letter_or_arrow() {
    let mut game = Harness::new("h3-1-3");
    game.type_text("13aB");
    for key in [Key::ArrowLeft, Key::Space, Key::ArrowLeft, Key::Space] {
        game.key(key);
    }
    assert_eq!(game.position(), "122");
    game.hold_key(Key::Control, true);
    game.type_text("zzya");
    assert_eq!((game.position().as_str(), game.get::<Hand>().held), ("123", None));
    game.assert_shows(
        "Disk 2 went from peg 1 to peg 2. Peg 1: 3. Peg 2: 2. Peg 3: 1. Goal: peg 3.",
    );
}

#[test]
fn keys_typed_into_the_panel_never_reach_the_board() {
    let mut game = Harness::new("h3-1-3");
    game.click("Disks");
    game.type_text("12");
    game.frames(1);
    assert_eq!(game.position(), "111");
    game.key(Key::Enter);
    assert_eq!(game.position(), "1".repeat(12));
    game.fill_in("Disks", "65");
    game.assert_shows("from 1 to 64");
    assert_eq!((game.moves(), game.get::<Hand>().held), (0, None));
}

#[test]
fn a_shortcut_within_one_frame_types_no_letter() {
    let mut game = Harness::new("h3-1-3");
    game.click("Disks");
    game.type_text("9");
    for (key, pressed) in
        [(Key::Control, true), (Key::Character("a".into()), true), (Key::Control, false)]
    {
        game.hold_key(key, pressed);
    }
    game.frames(1);
    game.type_text("4");
    game.key(Key::Enter);
    assert_eq!(game.position(), "1111");
}

#[test]
fn a_tap_on_a_slider_moves_it() {
    let mut game = Harness::new("h6-1-3");
    game.type_text("s");
    game.click("Move as one piece");
    assert_eq!(game.get::<RecursionView>().piece, 3);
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

#[test]
fn another_puzzle_sets_the_game_in_progress_aside() {
    let mut game = Harness::new("h3-1-3");
    game.type_text("1312");
    game.click("One disk more");
    game.click("One disk more");
    game.assert_shows("Your game (3 disks) is set aside.");
    game.click("Resume");
    game.click("Undo");
    assert!(game.position() == "113" && game.get::<SetAside>().rounds.is_empty());
}

#[test]
fn set_up_puts_any_disk_on_any_peg() {
    let mut game = Harness::new("h3-1-3");
    game.unfold("Puzzle");
    game.click("Set up any position");
    let round = game.get::<Round>();
    let bottom_disk = game.get::<BoardLayout>().slot(round.position().pegs().next().unwrap(), 0);
    game.drag(bottom_disk, game.over_peg(2));
    game.assert_settles();
    assert_eq!(game.get::<Round>().puzzle, puzzle("h3-211-3"));
    game.fill_in("Position", "cabb");
    assert_eq!(game.get::<Round>().puzzle, puzzle("h4-3122-3"));
}

#[test]
fn closing_the_window_saves_the_last_move_but_not_a_speed_from_the_options() {
    let mut game = Harness::with(Options { speed: Some(777.0), ..default() });
    game.type_text("13");
    game.close();
    let save = std::fs::read_to_string(game.get::<Store>().folder.join("save.json")).unwrap();
    assert!(save.contains("\"13\"") && save.contains("\"speed\": 1.5"), "{save}");
}

#[test]
fn a_still_board_asks_for_no_frames() {
    let mut game = Harness::new("h3-1-3");
    game.drag_disk(1, 3);
    assert!(game.wants_another_frame());
    // The save is written in real time, on another thread.
    let sleeps = (0..2000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        !game.wants_another_frame()
    });
    assert!(sleeps && (0..20).all(|_| !game.wants_another_frame()));

    game.resize(800, 600, 1.0);
    while game.wants_another_frame() {}
    assert_eq!(
        game.get::<BoardArea>().area.max.x,
        506.0,
        "it slept before it had fitted the new size"
    );
}
