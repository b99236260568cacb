//! The panel in windows of every shape.

use bevy::{input::touch::TouchPhase, prelude::*};

use super::harness::Harness;
use crate::game::model::{board_area::BoardArea, mode::Mode, options::Options};

fn phone(mode: Mode, width: u32, height: u32) -> Harness {
    let mut game = Harness::with(Options { mode, for_fingers: true, seed: Some(1), ..default() });
    game.resize(width, height, 2.0);
    game.frames(4);
    game
}

#[test]
fn a_phone_shows_the_step_buttons_the_lit_line_and_the_stack_at_once() {
    for (width, height) in [(390, 844), (390, 664), (360, 640), (844, 340)] {
        let mut game = phone(Mode::Solve, width, height);
        let screen = Rect::new(0.0, 0.0, width as f32, height as f32);
        let board = game.get::<BoardArea>().area;
        assert!(board.size().min_element() >= 220.0, "{board:?}");
        let views = [" is running ", "hanoi(1, "].map(|part| {
            game.widgets().into_iter().rfind(|(words, _)| words.contains(part)).unwrap().1
        });
        let controls = ["Pause", "Back", "Finish", "Call tree"].map(|name| game.find(name));
        for place in controls.into_iter().chain(views) {
            assert!(screen.contains(place) && !board.contains(place), "{place} in {screen:?}");
        }
    }
}

#[test]
fn a_finger_need_not_hit_the_middle_of_a_button() {
    let mut game = phone(Mode::Play, 390, 844);
    game.type_text("1213");
    for (miss, moves) in [(-19.0, 1), (19.0, 0)] {
        let at = game.find("Undo") + Vec2::splat(miss);
        game.click_at(at);
        assert_eq!(game.moves(), moves);
    }
}

#[test]
fn a_win_on_a_phone_leaves_the_tower_in_view_and_its_review_scrolls_into_view() {
    for (width, height) in [(390, 664), (844, 340), (568, 270)] {
        let mut game = phone(Mode::Play, width, height);
        game.type_text("---121323");
        game.assert_shows("Perfect!");
        let (tower, board_area) = (game.over_peg(3) - Vec2::Y * 60.0, game.get::<BoardArea>());
        assert!(board_area.is_on_board(tower), "{:?}", board_area.covered);
        let again = game.find("Again");
        assert!(again.y + 21.0 < height as f32);
        let review = again.midpoint(game.find("Close"));
        game.click_at(review);
        game.frames(38);
        assert!(game.find("Practise from here").y < height as f32 - 150.0);
    }
}

#[test]
fn the_very_first_swipe_scrolls_the_panel() {
    for (mode, held) in [(Mode::Play, "Fewest possible"), (Mode::Solve, "Call tree")] {
        let mut game = phone(mode, 390, 844);
        let (at, before) = (game.find(held), game.find("Settings"));
        for (phase, rise) in
            [(TouchPhase::Started, 0.0), (TouchPhase::Moved, 50.0), (TouchPhase::Moved, 100.0)]
        {
            game.touch(0, phase, at - Vec2::Y * rise);
            game.frames(2);
        }
        assert_eq!(game.find("Settings").y, before.y - 100.0);
    }
}
