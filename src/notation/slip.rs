//! Finds the first move that left the shortest way.
//!
//! The moves made and the distance still to go never add up to less than before. So the distance
//! is asked for only at the end of each block of moves, and within one block by bisection.

use super::{
    error::Refusal,
    reading::Reading,
    referee::play,
    tape::{Span, Tape},
};
use crate::{
    puzzle::{Move, Position},
    solver::Solver,
};

const BLOCK_MOVES: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    /// Counted from 1.
    pub number: u64,
    pub line: u64,
    pub made: Move,
}

/// `None` if there is none, or if the solver does not know the distances on the way.
pub(super) fn first_slip(
    tape: &mut Tape,
    span: &Span,
    reading: &Reading,
    solver: &Solver,
    fewest: u128,
) -> Result<Option<Slip>, Refusal> {
    let start = reading.board.start();
    let mut block = Block { solver, fewest, start, moves_before: 0, moves: Vec::new() };
    play(tape, span, reading, |made, line| {
        block.moves.push((made, line));
        block.moves.len() < BLOCK_MOVES || block.advance()
    })?;
    Ok(block.slip())
}

struct Block<'a> {
    solver: &'a Solver,
    fewest: u128,
    start: Position,
    moves_before: u64,
    moves: Vec<(Move, u64)>,
}

impl Block<'_> {
    /// Starts the next block, if this one kept to the shortest way.
    fn advance(&mut self) -> bool {
        let is_on_course = self.is_on_course(self.moves.len()) == Some(true);
        if is_on_course {
            self.start = self.position(self.moves.len());
            self.moves_before += self.moves.len() as u64;
            self.moves.clear();
        }
        is_on_course
    }

    fn slip(&self) -> Option<Slip> {
        let counts: Vec<usize> = (1..=self.moves.len()).collect();
        let kept = counts.partition_point(|&count| self.is_on_course(count) == Some(true));
        let &(made, line) = self.moves.get(kept)?;
        let number = self.moves_before + kept as u64 + 1;
        (self.is_on_course(kept + 1) == Some(false)).then_some(Slip { number, line, made })
    }

    fn is_on_course(&self, count: usize) -> Option<bool> {
        let distance = self.solver.distance(&self.position(count)).ok().filter(|d| d.proved)?;
        Some(u128::from(self.moves_before) + count as u128 + distance.moves == self.fewest)
    }

    fn position(&self, count: usize) -> Position {
        let mut position = self.start;
        self.moves[..count].iter().for_each(|&(made, _)| position.apply(made));
        position
    }
}
