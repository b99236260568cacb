//! Whether a function is right: a proof, or the smallest tower that shows it wrong, or neither.

use super::{
    Function, Outcome, Run,
    induction::{Proof, prove},
    run::tower,
};
use crate::{
    numbers::{count, grouped},
    puzzle::{Labels, Rules},
    solver,
};

const MOST_DISKS_TRIED: u8 = 8;
/// For each size. It keeps a verdict quick enough to give after every edit.
const MOST_STEPS_TRIED: usize = 5_000;
/// A proved function has at least the calls and moves of the shortest one, and any more show by
/// this size. So one that is shortest here is shortest at every size.
const DISKS_COUNTED: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    HasBlanks,
    /// Right for every number of disks.
    Proved(Proof, MoveCount),
    /// Right from one disk up to the size counted, but the induction does not apply.
    WorksAsTried(MoveCount),
    /// The run on the smallest tower that goes wrong.
    Fails(Box<Run>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveCount {
    pub disks: u8,
    pub moves: u128,
    pub fewest: u128,
}

impl Verdict {
    pub fn of(function: &Function, rules: Rules) -> Self {
        if function.has_blanks() {
            return Self::HasBlanks;
        }
        if let Some(proof) = prove(function, rules) {
            return Self::Proved(proof, MoveCount::of(function, rules, DISKS_COUNTED));
        }
        let mut largest_solved = 0;
        for disks in 1..=MOST_DISKS_TRIED {
            let run = Run::within(MOST_STEPS_TRIED, function, tower(rules, disks));
            match run.outcome {
                Outcome::Solved => largest_solved = disks,
                Outcome::TooLong => break,
                _ => return Self::Fails(Box::new(run)),
            }
        }
        Self::WorksAsTried(MoveCount::of(function, rules, largest_solved))
    }

    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Proved(..))
    }

    pub fn headline(&self) -> String {
        match self {
            Self::HasBlanks => "Fill in the blanks first".into(),
            Self::Proved(..) => "Right for every n".into(),
            Self::WorksAsTried(tried) => format!("Works for 1 to {} disks", tried.disks),
            Self::Fails(run) => format!("Goes wrong with {}", count(run.puzzle.disks(), "disk")),
        }
    }

    /// The short paragraphs that go under the headline.
    pub fn reasons(&self, labels: Labels) -> Vec<String> {
        match self {
            Self::HasBlanks => Vec::new(),
            Self::Proved(proof, counted) => {
                let moves = format!("Moves: {}. {}", proof.recurrence(), counted.sentence());
                vec![proof.base_case(labels), proof.step(labels), moves]
            }
            Self::WorksAsTried(counted) => {
                let why = "It is not proved for every n. The induction applies only where the \
                           n - 1 smaller disks move as one block, by calls of size n - 1.";
                vec![why.into(), counted.sentence()]
            }
            Self::Fails(run) => vec![run.sentence(labels)],
        }
    }
}

impl MoveCount {
    fn of(function: &Function, rules: Rules, disks: u8) -> Self {
        let plan = solver::solve(&tower(rules, disks)).expect("a tower on three pegs has a plan");
        Self { disks, moves: function.move_count(disks.into()).into(), fewest: plan.move_count() }
    }

    fn sentence(self) -> String {
        let makes =
            format!("For {} it makes {}", count(self.disks, "disk"), count(self.moves, "move"));
        match self.moves == self.fewest {
            true => format!("{makes}, the fewest possible."),
            false => format!("{makes}, where {} are enough.", grouped(self.fewest)),
        }
    }
}
