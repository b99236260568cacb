use std::{fs, time::Duration};

use bevy::prelude::default;
use proptest::prelude::*;
use serde_json::Value;

use super::{
    Store,
    decode::{Decoded, Unreadable, decode},
    format::encode,
    save::Save,
    sync::write_changes,
};
use crate::{
    game::{
        model::{
            history::{AutoPlayer, BoardState},
            round::{Request, Round},
        },
        session::records::Record,
    },
    puzzle::{
        Peg, Position,
        testing::{any_puzzle, position, puzzle, seeded},
    },
    scene::Theme,
};

const FORMAT_1: &str = include_str!("format-1.json");

fn sample() -> Save {
    decode(FORMAT_1.as_bytes()).unwrap().save
}

fn whole(save: Save) -> Result<Decoded, Unreadable> {
    Ok(Decoded { save, left_out: Vec::new() })
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let save = sample();
    assert_holds(
        &serde_json::from_str(&encode(&save)).unwrap(),
        &serde_json::from_str(FORMAT_1).unwrap(),
    );
    let round = save.round.unwrap();
    assert_eq!(round.state(), BoardState { position: position("331"), moves: 10 });
    assert_eq!((round.history.done.len(), round.history.undone.len()), (6, 1));
    assert_eq!((save.settings.theme, save.settings.muted), (Theme::Light, true));
    let record = Record { moves: 7, time: Duration::from_millis(8250), stars: 2 };
    assert_eq!(save.records.by_puzzle[&puzzle("h3-1-3")], record);
    assert_eq!(save.set_aside[0].position(), position("1231"));
}

/// Every value of the old file is in the new one, in the same place.
#[track_caller]
fn assert_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(old) => old
            .iter()
            .filter(|(key, _)| *key != "format")
            .for_each(|(key, old)| assert_holds(&new[key], old)),
        Value::Array(old) => {
            old.iter().enumerate().for_each(|(index, old)| assert_holds(&new[index], old))
        }
        _ => assert_eq!(new, old),
    }
}

#[test]
fn a_file_of_format_2_opens_whole() {
    let text = include_str!("format-2.json");
    assert_eq!(encode(&decode(text.as_bytes()).unwrap().save), text);
}

#[test]
fn a_file_that_an_editor_saved_opens_the_same() {
    let text = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(decode(text.as_bytes()), whole(sample()));
    assert_eq!(decode(&utf16), whole(sample()));
}

#[test]
fn a_value_typed_with_other_capitals_or_quotes_is_read_as_it_was_meant() {
    for (clean, typed) in [
        ("\"light\"", "\" Light\""),
        ("\"coach\": true", "\"coach\": \"True\""),
        ("\"speed\": 4.0", "\"speed\": \"4\""),
        ("\"moves\": \"7\"", "\"moves\": 7"),
        ("\"23\"", "23"),
        ("8250", "8250.0"),
        (": 900", ": \"900\""),
    ] {
        assert!(FORMAT_1.contains(clean));
        assert_eq!(decode(FORMAT_1.replace(clean, typed).as_bytes()), whole(sample()), "{typed}");
    }
}

#[test]
fn a_missing_key_costs_only_what_it_held() {
    let without = |key| {
        let mut file: serde_json::Map<_, _> = serde_json::from_str(FORMAT_1).unwrap();
        file.remove(key).unwrap();
        decode(&serde_json::to_vec(&file).unwrap())
    };
    assert_eq!(without("shelf"), whole(Save { set_aside: default(), ..sample() }));
    assert_eq!(without("round"), whole(Save { round: None, ..sample() }));
    assert_eq!(without("records"), whole(Save { records: default(), ..sample() }));
    assert_eq!(without("settings"), whole(Save { settings: default(), ..sample() }));
}

#[test]
fn a_history_that_breaks_the_rules_is_kept_up_to_that_entry() {
    for (good, bad, entries_kept) in
        [("\"23\"", "\"21\"", 5), ("\"321\"", "\"421\"", 4), ("\"122\"", "\"1222\"", 2)]
    {
        let Decoded { save, left_out } = decode(FORMAT_1.replace(good, bad).as_bytes()).unwrap();
        let history = &save.round.as_ref().unwrap().history;
        assert_eq!(history.done, sample().round.unwrap().history.done[..entries_kept]);
        assert_eq!((left_out.len(), save.set_aside), (1, sample().set_aside));
    }
}

#[test]
fn a_file_that_is_cut_short_or_newer_is_not_read() {
    assert!((0..FORMAT_1.trim_end().len()).all(|cut| decode(&FORMAT_1.as_bytes()[..cut]).is_err()));
    assert_eq!(decode(br#"{"format": 99, "anything": []}"#), Err(Unreadable::Newer(99)));
}

/// A second name for the old file shows whether any of it was written over. If none is, no kill
/// can come at a bad moment.
#[test]
fn a_save_is_replaced_whole_and_never_written_in_place() {
    let home = tempfile::tempdir().unwrap();
    let store = Store { folder: home.path().into() };
    let [file, old_file] = ["save.json", "old.json"].map(|name| home.path().join(name));
    fs::write(&file, FORMAT_1).unwrap();
    fs::hard_link(&file, &old_file).unwrap();
    let now = Save { set_aside: Vec::new(), ..sample() };

    fs::create_dir(home.path().join("save.draft")).unwrap();
    assert!(write_changes(&store, &sample(), &now).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), FORMAT_1);

    fs::remove_dir(home.path().join("save.draft")).unwrap();
    write_changes(&store, &sample(), &now).unwrap();
    assert_eq!(decode(&fs::read(file).unwrap()), whole(now));
    assert_eq!(fs::read_to_string(old_file).unwrap(), FORMAT_1);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_round_comes_back_as_it_was(
        puzzle in any_puzzle(64),
        kinds in prop::collection::vec((0..12u8, 0..3usize, 0..3usize, any::<u128>()), 0..40),
    ) {
        let mut round = Round::new(puzzle);
        for (kind, from, to, moves) in kinds {
            let (from, to) = (Peg::from_index(from), Peg::from_index(to));
            let end = BoardState { position: Position::tower(puzzle.disks(), to), moves };
            _ = round.apply(&match kind {
                0 => Request::Restart,
                1 => Request::Jump(end.position),
                2 => Request::Run { player: AutoPlayer::Random, end, carry: None },
                3 | 4 => Request::Undo,
                5 => Request::Redo,
                _ => Request::Move { from, to },
            });
        }
        let save = Save { round: Some(round), ..default() };
        prop_assert_eq!(decode(encode(&save).as_bytes()), whole(save));
    }
}
