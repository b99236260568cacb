//! Shortest solutions, as plans that can be read at any move.
//!
//! Where a recursion solves the puzzle, a [`Plan`] is never written out: it finds any move and any
//! position in time proportional to the number of disks. Other puzzles are solved by search.
//!
//! ```
//! use hanoi::{puzzle::Setup, solver};
//!
//! let plan = solver::solve(&Setup::new().disks(64).build()?)?;
//! assert_eq!(plan.move_count(), u64::MAX.into());
//!
//! let halfway = plan.move_at((1 << 63) - 1).unwrap();
//! assert_eq!(halfway.to_string(), "Move disk 64 from peg 1 to peg 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod call;
mod challenge;
mod cost;
mod hint;
mod listing;
mod plan;
mod recursion;
mod search;
mod walk;
mod words;

pub(crate) use call::{Action, Call, Frame, Part, Role, Task};
pub(crate) use challenge::{Scramble, challenge};
pub(crate) use hint::Hint;
pub(crate) use listing::listing;
pub use plan::Plan;
use recursion::Recursion;
use search::Search;
pub(crate) use walk::Walk;

use crate::{
    numbers::grouped,
    puzzle::{Goal, MIN_PEGS, Position, Puzzle},
};

/// The most positions that a search covers.
pub(crate) const SEARCH_LIMIT: usize = 2_000_000;

/// A shortest solution, or the best known where [`Plan::is_proved_shortest`] says so.
///
/// Among equally short ones it takes the one to the highest goal peg. Where no recursion is proved
/// shortest and the board is small enough it searches, which can take a second.
pub fn solve(puzzle: &Puzzle) -> Result<Plan, SolveError> {
    let start = puzzle.start();
    match Solver::new(puzzle).plan_from(&start) {
        Ok(plan) if plan.is_proved_shortest() => Ok(plan),
        _ => Solver::ready(puzzle).plan_from(&start).map_err(|_| SolveError::TooManyPositions),
    }
}

/// The length of the best solution that a recursion gives, which takes no search.
pub(crate) fn moves_by_recursion(puzzle: &Puzzle) -> Result<Distance, NoPlan> {
    Solver::new(puzzle).distance(&puzzle.start())
}

/// Why a puzzle cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No recursion fits, and there are too many positions to search.
    #[error(
        "no formula leads from this position to the goal, and search stops at {} positions \
         (13 disks on 3 pegs, 10 on 4, 9 on 5, 8 on 6)",
        grouped(SEARCH_LIMIT)
    )]
    TooManyPositions,
}

/// Why a [`Solver`] has no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoPlan {
    #[error("{}", SolveError::TooManyPositions)]
    TooManyPositions,
    #[error("still searching")]
    StillSearching,
}

/// Whether a recursion leads from every position of this board to a tower, or to any position.
fn is_always_recursive(board: &Puzzle, to_tower: bool) -> bool {
    board.is_classic() || to_tower && board.pegs().count() == MIN_PEGS
}

/// How far a position is from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Distance {
    pub moves: u128,
    /// Whether no shorter way exists. If not, this is the best known.
    pub proved: bool,
}

impl Distance {
    /// What may honestly be said of it.
    pub fn title(self) -> &'static str {
        if self.proved { "fewest possible" } else { "best known" }
    }
}

/// Answers for any position of one puzzle, by a recursion where one fits and else by search.
pub(crate) struct Solver {
    puzzle: Puzzle,
    search: Option<Search>,
}

impl Solver {
    /// A solver whose search, if it needs one, waits for [`Self::advance`].
    pub fn new(puzzle: &Puzzle) -> Self {
        let to_tower = matches!(puzzle.goal(), Goal::Tower(_));
        let search = Search::new(puzzle).filter(|_| !is_always_recursive(puzzle, to_tower));
        Self { puzzle: *puzzle, search }
    }

    /// Turns to `puzzle`, and keeps the search if only the start differs.
    pub fn switch_to(&mut self, puzzle: &Puzzle) {
        let same_board = self.puzzle.disks() == puzzle.disks()
            && self.puzzle.starting_at(puzzle.start()) == *puzzle;
        if same_board { self.puzzle = *puzzle } else { *self = Self::new(puzzle) }
    }

    /// A solver whose search has ended.
    pub fn ready(puzzle: &Puzzle) -> Self {
        let mut solver = Self::new(puzzle);
        solver.advance(usize::MAX);
        solver
    }

    /// Searches up to `positions` more positions.
    pub fn advance(&mut self, positions: usize) {
        if let Some(search) = &mut self.search {
            search.advance(positions);
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(|search| !search.is_done())
    }

    pub fn distance(&self, position: &Position) -> Result<Distance, NoPlan> {
        match self.finished_search() {
            Some(search) => Ok(Distance { moves: search.distance(position).into(), proved: true }),
            None => self.plan_from(position).map(|plan| plan.distance()),
        }
    }

    pub fn plan_from(&self, position: &Position) -> Result<Plan, NoPlan> {
        let puzzle = self.puzzle.starting_at(*position);
        let recursive = Recursion::shortest(&puzzle).map(Plan::recursive);
        match (recursive, self.finished_search()) {
            (Some(plan), None) => Ok(plan),
            (Some(plan), Some(search)) if plan.move_count() == search.distance(position).into() => {
                Ok(plan.proved())
            }
            (_, Some(search)) => {
                Ok(Plan::from_moves(*position, search.way_from(position)).proved())
            }
            _ if puzzle.is_solved(position) => Ok(Plan::from_moves(*position, Vec::new()).proved()),
            _ if self.search.is_some() => Err(NoPlan::StillSearching),
            _ => Err(NoPlan::TooManyPositions),
        }
    }

    fn finished_search(&self) -> Option<&Search> {
        self.search.as_ref().filter(|search| search.is_done())
    }
}

#[cfg(test)]
mod tests;
