use std::collections::HashSet;

use proptest::prelude::*;

use super::{testing::*, *};

#[test]
fn legal_moves_match_the_referee_from_every_position() {
    for id in ["h1-1-3", "h6-1-3", "h6c-1-3", "h6a-1-3", "h5p4-1-4", "h4p5-1-5", "h3p6-1-6"] {
        let puzzle = puzzle(id);
        for position in all_positions(&puzzle) {
            let ours: HashSet<_> =
                puzzle.legal_moves(&position).map(|m| position.after(m)).collect();
            assert_eq!(ours, HashSet::from_iter(neighbours(&puzzle, &position)), "{id} {position}");
        }
    }
}

#[test]
fn ranks_follow_the_order_of_the_text() {
    let puzzle = puzzle("h3p4-1-4");
    let positions: Vec<_> = all_positions(&puzzle).collect();
    assert!(positions.is_sorted_by_key(Position::to_string));
    assert!(positions.iter().map(|position| puzzle.rank(position)).eq(0..64));
}

#[test]
fn a_position_names_the_largest_disk_first() {
    let position = position("abC");
    assert_eq!(position.to_string(), "123");
    assert_eq!(position.top(peg(1)), Disk::new(3));
    assert_eq!(position.top(peg(3)), Disk::new(1));
}

#[test]
fn defaults_depend_on_the_start() {
    let from = |text: &str| Setup::new().start(text.parse().unwrap());
    assert_eq!(Setup::new().pegs(4).build(), Ok(puzzle("h3p4-1-4")));
    assert_eq!(from("C").build(), Ok(puzzle("h3-3-1")));
    assert_eq!(from("3121").build(), Ok(puzzle("h4-3121-3")));
    assert_eq!(from("21").target(Target::AnyOther).build(), Ok(puzzle("h2-21-1.3")));
    assert_eq!(from("1").target("22".parse().unwrap()).build(), Ok(puzzle("h2-1-2")));
}

#[test]
fn choices_that_do_not_fit_are_named() {
    for (id, message) in [
        ("h0-1-3", "from 1 to 64"),
        ("h65-1-3", "from 1 to 64"),
        ("h3p7-1-3", "from 3 to 6"),
        ("h3-4-3", "there is no peg 4"),
        ("h3-1-124", "there is no peg 4"),
        ("h3-12-3", "has 2 disks, but the puzzle has 3"),
        ("h3-1-9", "\"9\" is not a peg"),
        ("h3-xzz-3", "is not a peg"),
        ("hello", "not a puzzle ID"),
    ] {
        let error = id.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(message), "{id}: {error}");
    }
    let error = Setup::new().pegs(4).rules(Rules::Cyclic).build().unwrap_err();
    assert_eq!(error.to_string(), "the cyclic rules need exactly three pegs");
}

#[test]
fn ids_keep_their_meaning() {
    let packed = puzzle(" H13C-X1-2.3\n");
    assert_eq!(packed.start(), position("1111111111112"));
    assert_eq!((packed.rules(), packed.goal().to_string().as_str()), (Rules::Cyclic, "peg 2 or 3"));
    assert_eq!(packed.to_string(), "h13c-x1-2.3");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn ids_round_trip(puzzle in any_puzzle(64)) {
        prop_assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }

    #[test]
    fn text_that_parses_as_an_id_is_a_sound_puzzle(id in "h[0-9]{1,2}(p[0-9]|c|é)?-x?[0-4z]{0,3}-[1-4.]{0,3}") {
        if let Ok(puzzle) = id.parse::<Puzzle>() {
            prop_assert!(puzzle.legal_moves(&puzzle.start()).next().is_some());
        }
    }
}

#[test]
fn a_failed_assertion_numbers_pegs_as_people_do() {
    assert_eq!(format!("{:?}", puzzle("h3-2-1.3").goal()), "Tower({Peg(1), Peg(3)})");
}
