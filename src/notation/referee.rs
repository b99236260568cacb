//! Plays a list under one reading, up to its end or its first illegal move.

use std::ops::ControlFlow;

use super::{
    error::Refusal,
    label::{DiskLabel, Label, Written},
    reading::{Named, Reading},
    report::Verdict,
    tape::{Span, Tape},
};
use crate::puzzle::{Disk, IllegalMove, Move, Peg, Position, Puzzle};

/// Why a written move cannot be made.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    Rule(IllegalMove),
    NoSuchPeg(Label),
    NoSuchDisk(DiskLabel),
    Elsewhere { disk: Disk, on: Peg, from: Peg },
    Buried { disk: Disk, under: Disk },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Foul {
    pub fault: Fault,
    pub written: Written,
    pub line: u64,
}

/// How a list ends.
pub(super) struct Ending {
    pub puzzle: Puzzle,
    pub position: Position,
    /// The legal moves that led there.
    pub moves: u64,
    pub foul: Option<Foul>,
}

impl Ending {
    pub fn verdict(&self) -> Verdict {
        match self.foul {
            Some(_) => Verdict::Illegal,
            None if self.puzzle.is_solved(&self.position) => Verdict::Solved,
            None => Verdict::Unfinished,
        }
    }
}

/// Shows `watch` each legal move and its line. It may stop the game by returning `false`.
pub(super) fn play(
    tape: &mut Tape,
    span: &Span,
    reading: &Reading,
    mut watch: impl FnMut(Move, u64) -> bool,
) -> Result<Ending, Refusal> {
    let (mut position, mut moves) = (reading.board.start(), 0);
    let stop = tape.play(span, |written, line| match resolve(reading, &position, written) {
        Ok(made) => {
            position.apply(made);
            moves += 1;
            if watch(made, line) { ControlFlow::Continue(()) } else { ControlFlow::Break(None) }
        }
        Err(fault) => ControlFlow::Break(Some(Foul { fault, written, line })),
    })?;
    let puzzle = reading.puzzle_ending_at(&position)?;
    Ok(Ending { puzzle, position, moves, foul: stop.flatten() })
}

#[inline]
fn resolve(reading: &Reading, position: &Position, written: Written) -> Result<Move, Fault> {
    let peg = |label| reading.pegs.peg(label).ok_or(Fault::NoSuchPeg(label));
    let named = match reading.disk(written.disk) {
        Named::Any => None,
        Named::Disk(disk) => Some(disk),
        Named::NoSuchDisk => return Err(Fault::NoSuchDisk(written.disk)),
    };
    let from = match (written.from, named) {
        (Label::MISSING, Some(disk)) => position.peg_of(disk),
        (Label::MISSING, None) => return Err(Fault::NoSuchDisk(written.disk)),
        (label, _) => peg(label)?,
    };
    let to = peg(written.to)?;
    match (named, position.top(from)) {
        (Some(disk), Some(top)) if disk != top => Err(match position.peg_of(disk) {
            on if on == from => Fault::Buried { disk, under: top },
            on => Fault::Elsewhere { disk, on, from },
        }),
        _ => reading.board.check_move(position, from, to).map_err(Fault::Rule),
    }
}
