//! Puzzles that the game offers by name.

use crate::puzzle::Puzzle;

/// Puzzles to try, easiest first.
const LADDER: [&str; 14] = [
    "h3-1-3",
    "h4-1-3",
    "h5-1-3",
    "h4-1231-3",
    "h5p4-1-4",
    "h3c-1-3",
    "h3a-1-3",
    "h6-1-3",
    "h5-13221-21331",
    "h8p4-1-4",
    "h4c-1-3",
    "h10p5-1-5",
    "h7-1-3",
    "h8-1-3",
];

pub fn first_game() -> Puzzle {
    named("h5-1-3")
}

/// Three disks on the middle peg; either other peg wins.
pub fn riddler() -> Puzzle {
    named("h3-2-1.3")
}

pub fn monks() -> Puzzle {
    named("h64-1-3")
}

pub fn ladder() -> impl Iterator<Item = Puzzle> {
    LADDER.into_iter().map(named)
}

fn named(id: &str) -> Puzzle {
    id.parse().expect("the presets are valid IDs")
}
