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
mod crowd;
mod decay;
mod distribution;
mod elimination;
mod experiment;
mod figure;
mod inversion;
mod line;
mod matrix;
mod pair;
mod player;
mod sparse;
mod triangle;

use std::ops::Range;

use chain::{Chain, Moments};
pub use chance::Chance;
use distribution::Distribution;
use elimination::Elimination;
pub(crate) use experiment::{
    Bin, Experiment, Forecast, NoRun, Schedule, Tally, bin_width, parse_games,
};
pub use figure::Figure;
use line::Line;
pub(crate) use matrix::{Matrix, MatrixTooLarge};
pub use player::RandomPlayer;
use sparse::SparseSystem;
use triangle::Triangle;

use crate::puzzle::{Position, Puzzle};

/// The most positions for which the chain is solved in fractions.
const FRACTION_LIMIT: usize = 81;
/// The most positions for which the chain is solved in floating point.
const CHAIN_LIMIT: usize = 59_049;

/// Why a figure cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum NoFigure {
    #[error(
        "no formula covers this puzzle, and its chain is solved up to 59,049 positions \
         (10 disks on 3 pegs, 7 on 4, 6 on 5 or 6)"
    )]
    ChainLimit,
    #[error(
        "no formula covers this puzzle, and its distribution is worked out up to 729 positions \
         on 3 pegs (6 disks) and 7,776 on more (6 disks on 4 pegs, 5 on 5 or 6)"
    )]
    DistributionLimit,
    #[error("a quantile's share of games must be from 1e-9 to 1 - 1e-9")]
    ShareOutOfRange,
    #[error("the position does not have this puzzle's disks and pegs")]
    ForeignPosition,
}

/// How many moves the random player needs for one puzzle.
///
/// The work is done once, in [`Odds::new`]; every answer after that is quick.
#[derive(Clone, Debug)]
pub struct Odds {
    puzzle: Puzzle,
    means: Result<Means, NoFigure>,
    variance: Result<Figure, NoFigure>,
    perfect_game: Result<Chance, NoFigure>,
    distribution: Result<Distribution, NoFigure>,
}

/// Where the expected number of moves from a position comes from.
#[derive(Clone, Debug)]
enum Means {
    Triangle(Triangle),
    Line(Line),
    ByRank(Vec<Figure>),
}

impl Odds {
    /// Works out all that can be had. Where no formula fits, that can take up to a second.
    pub fn new(puzzle: &Puzzle) -> Self {
        let odds = match (Line::new(puzzle), Triangle::new(puzzle)) {
            (Some(line), _) => Self::on_line(puzzle, line),
            (_, Some(triangle)) => Self::on_triangle(puzzle, triangle),
            _ => Self::by_chain(puzzle),
        };
        if puzzle.is_solved(&puzzle.start()) { odds.won_at_once() } else { odds }
    }

    /// Whether [`Self::new`] is quick enough to be called within a frame.
    pub(crate) fn is_instant(puzzle: &Puzzle) -> bool {
        let from_tower = puzzle.start().tower_peg().is_some();
        Line::new(puzzle).is_some()
            || from_tower && Triangle::new(puzzle).is_some()
            || puzzle.position_count(CHAIN_LIMIT).is_none_or(|count| count < FRACTION_LIMIT)
    }

    fn on_line(puzzle: &Puzzle, line: Line) -> Self {
        let gap = line.gap_at(&puzzle.start());
        Self {
            puzzle: *puzzle,
            means: Ok(Means::Line(line)),
            variance: Ok(gap.variance()),
            perfect_game: Ok(gap.perfect_game()),
            distribution: Distribution::on_line(puzzle, gap),
        }
    }

    fn on_triangle(puzzle: &Puzzle, triangle: Triangle) -> Self {
        let means = Ok(Means::Triangle(triangle));
        let perfect_game = Ok(triangle.perfect_game(&puzzle.start()));
        if puzzle.start().tower_peg().is_none() {
            return Self { means, perfect_game, ..Self::by_chain(puzzle) };
        }
        Self {
            puzzle: *puzzle,
            means,
            variance: Ok(triangle.variance_from_tower()),
            perfect_game,
            distribution: Ok(Distribution::from_tower(puzzle, triangle)),
        }
    }

    /// Knows nothing of the graph's shape, and so serves any puzzle and checks the formulae.
    fn by_chain(puzzle: &Puzzle) -> Self {
        let chain = Chain::new(puzzle, CHAIN_LIMIT).ok_or(NoFigure::ChainLimit);
        let chain = chain.as_ref().map_err(|&limit| limit);
        let moments = chain.map(solve);
        Self {
            puzzle: *puzzle,
            variance: moments.as_ref().map(|it| it.variance.clone()).map_err(|&limit| limit),
            means: moments.map(|moments| Means::ByRank(moments.means)),
            perfect_game: chain.map(Chain::perfect_game),
            distribution: Distribution::by_stepping(puzzle),
        }
    }

    /// A start that is a goal needs no method, at any size.
    fn won_at_once(self) -> Self {
        Self {
            variance: Ok(Figure::exact(0)),
            perfect_game: Ok(Chance::CERTAIN),
            distribution: Ok(Distribution::no_moves()),
            ..self
        }
    }

    /// The puzzle that the figures are for.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The expected number of moves from the start.
    pub fn mean(&self) -> Result<Figure, NoFigure> {
        self.mean_from(&self.puzzle.start())
    }

    /// The expected number of moves still to go from any position of the puzzle.
    pub fn mean_from(&self, position: &Position) -> Result<Figure, NoFigure> {
        if !self.puzzle.fits(position) {
            return Err(NoFigure::ForeignPosition);
        }
        match &self.means {
            _ if self.puzzle.is_solved(position) => Ok(Figure::exact(0)),
            Ok(Means::Triangle(triangle)) => Ok(triangle.mean_from(position)),
            Ok(Means::Line(line)) => Ok(line.gap_at(position).mean()),
            Ok(Means::ByRank(means)) => Ok(means[self.puzzle.rank(position)].clone()),
            Err(limit) => Err(*limit),
        }
    }

    /// The variance of the number of moves from the start.
    pub fn variance(&self) -> Result<Figure, NoFigure> {
        self.variance.clone()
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

    /// The share of all games whose length is in this range, as in one bin of a histogram.
    pub(crate) fn share_in(&self, moves: Range<f64>) -> Result<f64, NoFigure> {
        let before = |moves: f64| self.chance_within(moves - 1.0).map(Chance::to_f64);
        Ok((before(moves.end)? - before(moves.start)?).max(0.0))
    }

    fn distribution(&self) -> Result<&Distribution, NoFigure> {
        self.distribution.as_ref().map_err(|&limit| limit)
    }
}

fn solve(chain: &Chain) -> Moments {
    match chain.size() {
        ..=FRACTION_LIMIT => Elimination::new(chain).moments(),
        _ => SparseSystem::new(chain).moments(),
    }
}

#[cfg(test)]
mod tests;
