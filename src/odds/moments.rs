//! The mean, the variance and the chance of each goal, and how the reduction gives them exactly.

use std::ops::{Add, Div, Mul};

use dashu_int::{IBig, ops::Gcd};
use dashu_ratio::RBig;

use super::{
    Figure,
    reduction::{Weight, reduce_in_steps},
};
use crate::puzzle::{Puzzle, Rules};

/// The figures of a game from the start.
#[derive(Clone, Debug)]
pub(super) struct Moments {
    pub mean: Figure,
    pub variance: Figure,
    /// In the order of [`Puzzle::goal_positions`].
    pub goal_chances: Vec<Figure>,
}

impl Moments {
    /// For a start that is a goal.
    pub fn of_no_moves(puzzle: &Puzzle) -> Self {
        let chance = |goal| Figure::exact(u8::from(goal == puzzle.start()));
        Self {
            mean: Figure::exact(0),
            variance: Figure::exact(0),
            goal_chances: puzzle.goal_positions().into_iter().map(chance).collect(),
        }
    }

    /// The chance of each goal, where it takes no solving. Under the classic rules, all other pegs
    /// are alike to a tower, whoever plays.
    pub fn plain_goal_chances(puzzle: &Puzzle) -> Option<Vec<Figure>> {
        let (start, goals) = (puzzle.start(), puzzle.goal_positions().len());
        if puzzle.is_solved(&start) {
            return Some(Self::of_no_moves(puzzle).goal_chances);
        }
        let are_alike =
            goals == 1 || puzzle.rules() == Rules::Classic && start.tower_peg().is_some();
        are_alike.then(|| vec![Figure::exact(RBig::ONE / RBig::from(goals)); goals])
    }

    pub async fn by_reduction(puzzle: &Puzzle) -> Self {
        let reduced = reduce_in_steps(puzzle, &Series::LEAK).await;
        // z + z² + ... + z^T is T - leak × T (T + 1) / 2, and higher powers of the leak.
        let [mean, slope] = reduced.moves.terms();
        let variance = slope * RBig::from(-2) - &mean - mean.sqr();
        let chance = |goal: Option<Series>| {
            Figure::exact(goal.map_or(RBig::ZERO, |it| it.terms()[0].clone()))
        };
        Self {
            mean: Figure::exact(mean),
            variance: Figure::exact(variance),
            goal_chances: reduced.goals.into_iter().map(chance).collect(),
        }
    }
}

/// `(value + slope × leak) / denominator`: the first two terms of a power series in the leak.
///
/// Two fractions would be plainer, but would spend several times as long on common factors.
#[derive(Clone)]
struct Series {
    value: IBig,
    slope: IBig,
    denominator: IBig,
}

impl Series {
    const LEAK: Self = Self { value: IBig::ZERO, slope: IBig::ONE, denominator: IBig::ONE };

    fn in_lowest_terms(value: IBig, slope: IBig, denominator: IBig) -> Self {
        let common = (&denominator).gcd(&value).gcd(&slope);
        Self { value: value / &common, slope: slope / &common, denominator: denominator / common }
    }

    fn terms(self) -> [RBig; 2] {
        [self.value, self.slope].map(|term| RBig::from_parts_signed(term, self.denominator.clone()))
    }
}

impl Weight for Series {
    const ONE: Self = Self { value: IBig::ONE, slope: IBig::ZERO, denominator: IBig::ONE };
}

impl Add for Series {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let common = (&self.denominator).gcd(&other.denominator);
        let (own, others) = (self.denominator / &common, &other.denominator / common);
        Self::in_lowest_terms(
            self.value * &others + other.value * &own,
            self.slope * others + other.slope * &own,
            own * other.denominator,
        )
    }
}

impl Mul for Series {
    type Output = Self;

    /// A product goes on into a sum or a quotient, which cancels its common factors.
    fn mul(self, other: Self) -> Self {
        Self {
            slope: self.slope * &other.value + other.slope * &self.value,
            value: self.value * other.value,
            denominator: self.denominator * other.denominator,
        }
    }
}

impl Div for Series {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::in_lowest_terms(
            &self.value * &other.value * &other.denominator,
            (self.slope * &other.value - self.value * other.slope) * other.denominator,
            self.denominator * &other.value * &other.value,
        )
    }
}
