use std::{collections::HashSet, fs, time::Duration};

use bevy::prelude::*;
use proptest::prelude::*;

use super::{
    Saver, Store,
    format::{Unreadable, decode, encode},
    save::{Save, Snapshot},
    write,
};
use crate::{
    game::{
        model::{
            history::{AutoPlayer, BoardState},
            notice::Alerts,
            round::{self, Request, Round},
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
    decode(FORMAT_1.as_bytes()).unwrap()
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let save = sample();
    assert_eq!(encode(&save), FORMAT_1.replace("\r\n", "\n"));
    let round = save.round.unwrap();
    assert_eq!(round.state(), BoardState { position: position("331"), moves: 10 });
    assert_eq!((round.history.done.len(), round.history.undone.len()), (6, 1));
    assert_eq!((save.settings.theme, save.settings.muted), (Theme::Light, true));
    assert_eq!(save.records.0[&puzzle("h3-1-3")].time, Duration::from_millis(8250));
    assert_eq!(save.shelf[0].position(), position("1231"));
}

#[test]
fn a_file_that_an_editor_saved_opens_the_same() {
    let text = FORMAT_1.replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(decode(format!("\u{feff}{text}").as_bytes()), Ok(sample()));
    assert_eq!(decode(&utf16), Ok(sample()));
}

#[test]
fn a_file_cannot_break_the_rules() {
    for (good, bad) in [
        ("\"23\"", "\"21\""),
        ("\"321\"", "\"421\""),
        ("\"122\"", "\"1222\""),
        ("\"undone\": 1", "\"undone\": 8"),
    ] {
        let damaged = decode(FORMAT_1.replace(good, bad).as_bytes());
        assert!(matches!(damaged, Err(Unreadable::Damaged(_))), "{bad}");
    }
    assert!((0..FORMAT_1.trim_end().len()).all(|cut| decode(&FORMAT_1.as_bytes()[..cut]).is_err()));
    assert_eq!(decode(br#"{"format": 2, "anything": []}"#), Err(Unreadable::Newer(2)));
}

#[test]
fn two_windows_keep_each_others_records_and_games() {
    let home = tempfile::tempdir().unwrap();
    let store = Store { folder: home.path().into() };
    let ours = Save { round: Some(Round::new(puzzle("h5-1-3"))), ..default() };
    let mut theirs = sample();
    write(&store, Snapshot { save: theirs.clone(), ..default() }).unwrap();

    let quicker = Record { moves: 9, time: Duration::from_secs(5), perfect: false };
    let mut ours = Snapshot { save: ours, retired: HashSet::from([12]), ..default() };
    ours.save.records.add(puzzle("h3-1-3"), quicker);
    write(&store, ours).unwrap();

    let (stored, _) = Save::read(&store).unwrap();
    assert_eq!(stored.records.0[&puzzle("h3-1-3")], Record { moves: 7, perfect: true, ..quicker });
    assert_eq!(stored.shelf, Vec::from_iter(theirs.round.take()));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("save.draft")).unwrap();
    let store = Store { folder: home.path().into() };
    let (mut saver, mut alerts) = (Saver::default(), Alerts::default());
    for _ in 0..3 {
        let problem = write(&store, Snapshot { save: sample(), ..default() }).err().unwrap();
        saver.complain(&problem, &mut alerts);
    }
    assert!(alerts.0.len() == 1 && alerts.0[0].contains("cannot be written"), "{:?}", alerts.0);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_round_comes_back_as_it_was(
        puzzle in any_puzzle(64),
        kinds in prop::collection::vec((0..12u8, 0..3usize, 0..3usize, any::<u128>()), 0..40),
    ) {
        let mut app = App::new();
        app.add_plugins(round::plugin).insert_resource(Round::new(puzzle));
        for (kind, from, to, moves) in kinds {
            let (from, to) = (Peg::from_index(from), Peg::from_index(to));
            let position = Position::tower(puzzle.disks(), to);
            app.world_mut().trigger(match kind {
                0 => Request::Restart,
                1 => Request::Jump(position),
                2 => Request::Run { player: AutoPlayer::Random, end: BoardState { position, moves }, carry: None },
                3 | 4 => Request::Undo,
                5 => Request::Redo,
                _ => Request::Move { from, to },
            });
        }
        let save = Save { round: Some(app.world().resource::<Round>().clone()), ..default() };
        prop_assert_eq!(decode(encode(&save).as_bytes()), Ok(save));
    }
}
