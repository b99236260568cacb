//! Keys, on the layouts that people have.

use bevy::{input::keyboard::Key, prelude::*};

use super::harness::Harness;
use crate::game::{
    input::{actions::Action, hand::Hand},
    model::settings::Settings,
};

fn typing(text: &str) -> Key {
    Key::Character(text.into())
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
        "Disk 2 went from peg A to peg B. Peg A: 3. Peg B: 2. Peg C: 1. Goal: peg C.",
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
fn the_digit_row_and_the_keypad_name_the_pegs_whatever_they_type() {
    use KeyCode::*;
    let layouts = [
        ("French", [(Digit1, typing("&")), (Digit3, typing("\""))]),
        ("Czech", [(Digit1, typing("+")), (Digit3, typing("š"))]),
        ("a keypad without Num Lock", [(Numpad1, Key::End), (Numpad3, Key::PageDown)]),
        ("Russian letters", [(KeyA, typing("ф")), (KeyC, typing("с"))]),
    ];
    for (layout, keys) in layouts {
        let mut game = Harness::new("h3-1-3");
        keys.into_iter().for_each(|(place, key)| game.key_at(place, key));
        // The French 6 types a minus.
        game.key_at(Digit6, typing("-"));
        assert_eq!(game.position(), "113", "{layout}");
    }
}

#[test]
fn undo_works_with_ctrl_or_cmd_on_any_layout() {
    let zeds =
        [(KeyCode::KeyZ, "я"), (KeyCode::KeyZ, "ζ"), (KeyCode::KeyY, "z"), (KeyCode::KeyW, "z")];
    for modifier in [Key::Control, Key::Super] {
        let mut game = Harness::new("h3-1-3");
        for (place, typed) in zeds {
            game.type_text("13");
            game.hold_key(modifier.clone(), true);
            game.key_at(place, typing(typed));
            game.hold_key(modifier.clone(), false);
            assert_eq!(game.position(), "111", "{modifier:?} and {typed}");
        }
    }
}

#[test]
fn keys_with_alt_are_left_to_the_system() {
    let mut game = Harness::new("h3-1-3");
    game.type_text("13");
    game.hold_key(Key::Alt, true);
    game.key_at(KeyCode::KeyR, typing("r"));
    game.key_at(KeyCode::Digit1, typing("1"));
    assert_eq!((game.position().as_str(), game.get::<Hand>().held), ("113", None));
}

#[test]
fn a_sign_typed_with_alt_gr_counts_even_after_a_false_control() {
    let mut game = Harness::new("h3-1-3");
    let speed = game.get::<Settings>().speed;
    [Key::Control, Key::AltGraph].into_iter().for_each(|key| game.hold_key(key, true));
    game.key_at(KeyCode::Digit9, typing("]"));
    assert!(game.get::<Settings>().speed > speed);
}

#[test]
fn the_help_card_names_every_key() {
    let mut game = Harness::new("h3-1-3");
    game.key(Key::F1);
    let words = game.words().to_lowercase();
    for action in Action::with_keys() {
        for text in [action.key_name().unwrap(), action.description().into()] {
            assert!(words.contains(&text.to_lowercase()), "{text}");
        }
    }
}
