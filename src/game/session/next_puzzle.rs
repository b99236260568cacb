//! What to offer a player who has solved a puzzle.

use super::{challenge::NewChallenge, levels::Level};
use crate::{
    game::{model::round::Round, solving::solution::Solution},
    puzzle::{Goal, Puzzle},
    solver::Scramble,
};

#[derive(Clone, Copy)]
pub enum NextPuzzle {
    Level(Puzzle),
    FirstOfChapter(Puzzle),
    OneMoreDisk(Puzzle),
    Challenge(NewChallenge),
}

impl NextPuzzle {
    /// None until the round is solved.
    pub fn after(round: &Round, solution: &Solution) -> Option<Self> {
        let puzzle = &round.puzzle;
        if !round.is_solved() || round.state().moves == 0 {
            return None;
        }
        if let Some((level, next)) = Level::of(round).and_then(|it| Some((it, it.next()?))) {
            let kind =
                if next.chapter() == level.chapter() { Self::Level } else { Self::FirstOfChapter };
            return Some(kind(next.puzzle));
        }
        if puzzle.is_tower_to_tower() {
            return puzzle.resized(puzzle.disks() + 1).map(Self::OneMoreDisk);
        }
        let scramble = match puzzle.goal() {
            Goal::Position(_) => Scramble::StartAndGoal,
            _ => Scramble::Start,
        };
        let challenge = NewChallenge { scramble, length: solution.fewest().ok()?.moves.max(1) };
        scramble.obstacle(puzzle).is_none().then_some(Self::Challenge(challenge))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Level(_) => "Next level",
            Self::FirstOfChapter(_) => "Next chapter",
            Self::OneMoreDisk(_) => "One more disk",
            Self::Challenge(_) => "Another like this",
        }
    }
}
