use std::io::Cursor;

use super::{Contents, MoveStore, split};
use crate::{notation::Refusal, steps::finish};

fn contents(text: &str) -> Contents {
    let (text, mut spool) = (text.replace('@', "AB\nAC\nBC"), Cursor::new(Vec::new()));
    finish(split(text.as_bytes(), None, &mut MoveStore::new(&mut spool))).unwrap()
}

#[test]
fn a_list_starts_where_moves_begin_again() {
    for (text, lengths, answer) in [
        ("AB\nHmm\nAC\nHmm\nBC", &[3][..], 0),
        ("15\n@\n15", &[3], 0),
        ("AB\nAC\nOnce more\n@", &[2, 3], 1),
        ("@\nFinal answer: AC", &[3, 1], 1),
        ("```\n@\n```\nIt opens with\nAB\nAC", &[3, 2], 0),
    ] {
        let contents = contents(text);
        assert_eq!(Vec::from_iter(contents.lists.iter().map(|it| it.moves)), lengths, "{text}");
        assert_eq!(contents.answer(), Some(answer), "{text}");
    }
}

#[test]
fn a_gap_counts_only_within_a_list() {
    let refusal = |text| contents(text).lists[0].doubt.as_ref().map(|doubt| doubt.refusal());
    assert!(matches!(refusal("@\n...\n@"), Some(Refusal::Gap { line: 4, .. })));
    assert!(refusal("...\n@\n...").is_none());
}

#[test]
fn a_numbered_step_with_no_move_is_a_hole() {
    let refusal = |text| contents(text).lists[0].doubt.as_ref().map(|doubt| doubt.refusal());
    assert!(matches!(refusal("1. AB\n2. Swap\n3. BC"), Some(Refusal::Unreadable { line: 2, .. })));
    assert!(refusal("1. Get ready\n2. AB\n3. AC\n4. Done").is_none());
}
