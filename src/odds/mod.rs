//! The random player, and exactly how long it takes.
//!
//! A [`RandomPlayer`] picks among the legal moves with equal chances. [`Odds`] gives the law of
//! the number of moves that it needs, with no sampling. The maths is in the crate's `docs`
//! folder, under "The random player".
//!
//! ```
//! use hanoi::odds::{Odds, RandomPlayer};
//! use hanoi::puzzle::{Setup, Target};
//!
//! let puzzle = Setup::new().disks(3).target(Target::AnyOther).build()?;
//! let odds = Odds::new(&puzzle);
//! assert_eq!(odds.mean()?.fraction().unwrap(), "637/9");
//! assert_eq!(odds.mean()?.to_string(), "≈ 70.7778");
//! assert_eq!(odds.quantile(0.5)?.to_string(), "56");
//!
//! let mut position = puzzle.start();
//! let moves = RandomPlayer::new(1883).play(&puzzle, &mut position, u64::MAX);
//! assert!(puzzle.is_solved(&position) && moves >= 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod chance;
mod contour;
mod crowd;
mod decay;
mod distribution;
mod elimination;
mod experiment;
mod figure;
mod line;
mod matrix;
mod moments;
mod pair;
mod player;
mod reduction;
mod shortest;
mod sparse;
mod triangle;

use std::ops::Range;

use chain::{Chain, Solved};
pub use chance::Chance;
use contour::Contour;
use dashu_ratio::RBig;
use distribution::Distribution;
use elimination::Elimination;
pub(crate) use experiment::{
    Bin, Experiment, Forecast, NoRun, Schedule, Tally, bin_width, parse_games,
};
pub use figure::Figure;
use line::Line;
pub(crate) use matrix::{Matrix, MatrixTooLarge};
use moments::Moments;
pub use player::RandomPlayer;
use reduction::reduce;
use shortest::Shortest;
use sparse::SparseSystem;
use triangle::Triangle;

use crate::puzzle::{MIN_PEGS, Position, Puzzle};

/// The most positions for which the chain is solved in fractions.
const FRACTION_LIMIT: usize = 81;
/// The most positions for which the chain is solved in floating point.
const CHAIN_LIMIT: usize = 59_049;
/// The significant digits that hold in a figure that was solved in floating point.
const ROUNDED_DIGITS: usize = 12;

/// Why a figure cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum NoFigure {
    #[error(
        "on more than three pegs the chain is solved up to 59,049 positions \
         (7 disks on 4 pegs, 6 on 5 or 6)"
    )]
    ChainLimit,
    #[error(
        "on more than three pegs the distribution is worked out up to 7,776 positions \
         (6 disks on 4 pegs, 5 on 5 or 6)"
    )]
    DistributionLimit,
    #[error("a quantile's share of games must be from 1e-9 to 1 - 1e-9")]
    ShareOutOfRange,
    #[error("the position does not have this puzzle's disks and pegs")]
    ForeignPosition,
}

/// How many moves the random player needs for one puzzle.
///
/// Most of the work is done once, in [`Odds::new`]; every answer after that is quick. On three pegs
/// there is every figure at every size.
#[derive(Clone, Debug)]
pub struct Odds {
    puzzle: Puzzle,
    means: Result<Means, NoFigure>,
    moments: Result<Moments, NoFigure>,
    perfect_game: Result<Chance, NoFigure>,
    distribution: Result<Distribution, NoFigure>,
}

/// Where the expected number of moves from a position comes from.
#[derive(Clone, Debug)]
enum Means {
    Triangle(Triangle),
    Line(Line),
    Reduction,
    ByRank(Vec<Figure>),
}

impl Odds {
    /// Works out all that can be had. On more than three pegs that can take up to a second.
    pub fn new(puzzle: &Puzzle) -> Self {
        if puzzle.pegs().count() == MIN_PEGS {
            Self::by_reduction(puzzle)
        } else {
            Self::by_chain(puzzle)
        }
    }

    /// Whether [`Self::new`] and a few quantiles are quick enough to be had within a frame.
    pub(crate) fn is_instant(puzzle: &Puzzle) -> bool {
        let has_no_figures =
            puzzle.pegs().count() > MIN_PEGS && puzzle.position_count(CHAIN_LIMIT).is_none();
        Triangle::between_towers(puzzle).is_some()
            || puzzle.position_count(FRACTION_LIMIT - 1).is_some()
            || has_no_figures
    }

    fn by_reduction(puzzle: &Puzzle) -> Self {
        let triangle = Triangle::new(puzzle);
        let formula = triangle.map(Means::Triangle).or_else(|| Line::new(puzzle).map(Means::Line));
        let means = Ok(formula.unwrap_or(Means::Reduction));
        if puzzle.is_solved(&puzzle.start()) {
            return Self::won_at_once(puzzle, means);
        }
        let moments = match Triangle::between_towers(puzzle) {
            Some(triangle) => triangle.moments_from_tower(),
            None => Moments::by_reduction(puzzle),
        };
        let shortest = Shortest::by_goal(puzzle);
        let perfect_game = Ok(Chance::from_log10(Shortest::of_all(&shortest).log10_chance));
        let contour = Contour::new(puzzle, shortest, moments.mean.to_f64());
        let distribution = Ok(Distribution::by_contour(puzzle, contour));
        Self { puzzle: *puzzle, means, moments: Ok(moments), perfect_game, distribution }
    }

    /// Knows nothing of the graph's shape, and so also checks the reduction.
    fn by_chain(puzzle: &Puzzle) -> Self {
        let chain = Chain::new(puzzle, CHAIN_LIMIT).ok_or(NoFigure::ChainLimit);
        let chain = chain.as_ref().map_err(|&limit| limit);
        let solved = chain.map(solve);
        let moments = solved.as_ref().map(|it| it.moments.clone()).map_err(|&limit| limit);
        let means = solved.map(|solved| Means::ByRank(solved.means));
        if puzzle.is_solved(&puzzle.start()) {
            return Self::won_at_once(puzzle, means);
        }
        let (perfect_game, distribution) =
            (chain.map(Chain::perfect_game), Distribution::by_stepping(puzzle));
        Self { puzzle: *puzzle, means, moments, perfect_game, distribution }
    }

    /// A start that is a goal needs no method, at any size.
    fn won_at_once(puzzle: &Puzzle, means: Result<Means, NoFigure>) -> Self {
        Self {
            puzzle: *puzzle,
            means,
            moments: Ok(Moments::of_no_moves(puzzle)),
            perfect_game: Ok(Chance::CERTAIN),
            distribution: Ok(Distribution::no_moves()),
        }
    }

    /// The puzzle that the figures are for.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The expected number of moves from the start.
    pub fn mean(&self) -> Result<Figure, NoFigure> {
        Ok(self.moments()?.mean.clone())
    }

    /// The expected number of moves still to go from any position of the puzzle.
    ///
    /// It is quick enough for every frame of a game, and so is rounded where the fraction would take
    /// longer. On three pegs, [`Self::mean`] of the puzzle with that start is always exact.
    pub fn mean_from(&self, position: &Position) -> Result<Figure, NoFigure> {
        if !self.puzzle.fits(position) {
            return Err(NoFigure::ForeignPosition);
        }
        match &self.means {
            _ if self.puzzle.is_solved(position) => Ok(Figure::exact(0)),
            _ if *position == self.puzzle.start() => self.mean(),
            Ok(Means::Triangle(triangle)) => Ok(triangle.mean_from(position)),
            Ok(Means::Line(line)) => Ok(line.mean_from(position)),
            Ok(Means::Reduction) => Ok(mean_by_reduction(&self.puzzle.starting_at(*position))),
            Ok(Means::ByRank(means)) => Ok(means[self.puzzle.rank(position)].clone()),
            Err(limit) => Err(*limit),
        }
    }

    /// The variance of the number of moves from the start.
    pub fn variance(&self) -> Result<Figure, NoFigure> {
        Ok(self.moments()?.variance.clone())
    }

    /// The standard deviation of the number of moves from the start.
    pub fn std_dev(&self) -> Result<Figure, NoFigure> {
        self.variance().map(|variance| variance.square_root())
    }

    /// The fewest moves within which at least this share of games end: 0.5 gives the median.
    pub fn quantile(&self, share: f64) -> Result<Figure, NoFigure> {
        self.distribution()?.quantile(share)
    }

    /// The chance to finish in at most `moves` moves, a float because games outgrow `u128`.
    /// It is 0 for a negative number, and for NaN.
    pub fn chance_within(&self, moves: f64) -> Result<Chance, NoFigure> {
        Ok(self.distribution()?.chance_within(moves))
    }

    /// The chance to finish in the fewest moves possible.
    pub fn perfect_game(&self) -> Result<Chance, NoFigure> {
        self.perfect_game
    }

    /// Each position that solves the puzzle, from the lowest peg up, with the chance to end there.
    pub fn goal_chances(&self) -> Result<Vec<(Position, Figure)>, NoFigure> {
        let goals = self.puzzle.goal_positions();
        if let [goal] = goals[..] {
            return Ok(vec![(goal, Figure::exact(1))]);
        }
        Ok(goals.into_iter().zip(self.moments()?.goal_chances.clone()).rev().collect())
    }

    /// The share of all games whose length is in this range, as in one bin of a histogram.
    pub(crate) fn share_in(&self, moves: Range<f64>) -> Result<f64, NoFigure> {
        let before = |moves: f64| self.chance_within(moves - 1.0).map(Chance::to_f64);
        Ok((before(moves.end)? - before(moves.start)?).max(0.0))
    }

    fn moments(&self) -> Result<&Moments, NoFigure> {
        self.moments.as_ref().map_err(|&limit| limit)
    }

    fn distribution(&self) -> Result<&Distribution, NoFigure> {
        self.distribution.as_ref().map_err(|&limit| limit)
    }
}

fn mean_by_reduction(puzzle: &Puzzle) -> Figure {
    match puzzle.position_count(FRACTION_LIMIT) {
        Some(_) => Figure::exact(reduce(puzzle, &RBig::ZERO).moves),
        None => Figure::rounded(reduce(puzzle, &0.0).moves, ROUNDED_DIGITS),
    }
}

fn solve(chain: &Chain) -> Solved {
    match chain.size() {
        ..=FRACTION_LIMIT => Elimination::new(chain).solved(),
        _ => SparseSystem::new(chain).solved(),
    }
}

#[cfg(test)]
mod tests;
