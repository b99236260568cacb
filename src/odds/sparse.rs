//! Solving a large chain in floating point, where every move can be taken back.

use std::mem;

use super::{Chain, Figure, Moments, ROUNDED_DIGITS, chain::Solved};

/// Each pass solves for the error of the last, and gains six digits or more.
const PASSES: usize = 3;
/// Conjugate gradients stop when the residual has shrunk by this factor.
const REDUCTION: f64 = 1e-7;

/// `I - Q` with each row multiplied by its number of exits, which makes every entry whole.
pub(super) struct SparseSystem<'a> {
    chain: &'a Chain,
}

impl<'a> SparseSystem<'a> {
    pub fn new(chain: &'a Chain) -> Self {
        Self { chain }
    }

    pub fn solved(&self) -> Solved {
        let means = self.expected_total(|_| 1.0);
        // T² is the sum of the first T odd numbers: twice the moves to go, less one, at each move.
        let mean_squares = self.expected_total(|rank| 2.0 * means[rank] - 1.0);
        let start = self.chain.start();
        let moments = Moments {
            mean: rounded(means[start]),
            variance: rounded(mean_squares[start] - means[start].powi(2)),
            goal_chances: self.goal_chances(),
        };
        Solved { means: means.into_iter().map(rounded).collect(), moments }
    }

    /// The matrix is symmetric, so one solve serves every goal. It gives how often a game from the
    /// start takes each one exit of a position.
    fn goal_chances(&self) -> Vec<Figure> {
        let (chain, start) = (self.chain, self.chain.start());
        if chain.goals().len() == 1 {
            return vec![Figure::exact(1)];
        }
        let exits = chain.exits(start).len() as f64;
        let flows = self.expected_total(|rank| f64::from(rank == start) / exits);
        let chance = |goal| {
            let sources = (0..chain.size()).filter(|&rank| chain.exits(rank).contains(goal));
            rounded(sources.map(|rank| flows[rank]).sum())
        };
        chain.goals().iter().map(chance).collect()
    }

    /// For each start, the expected total of `cost` over the positions that moves are made from.
    fn expected_total(&self, cost: impl Fn(usize) -> f64) -> Vec<f64> {
        let ranks = 0..self.chain.size();
        let wanted =
            Vec::from_iter(ranks.map(|rank| self.chain.exits(rank).len() as f64 * cost(rank)));
        let mut totals = vec![0.0; wanted.len()];
        for _ in 0..PASSES {
            let mut residual = wanted.clone();
            add(&mut residual, -1.0, &self.times(&totals));
            add(&mut totals, 1.0, &self.conjugate_gradients(residual));
        }
        totals
    }

    /// The matrix times `values`, as a sum of differences. Those between neighbours are exact, so a
    /// residual keeps its digits however ill-conditioned the system is.
    fn times(&self, values: &[f64]) -> Vec<f64> {
        let row =
            |rank| self.chain.exits(rank).iter().map(move |&exit| values[rank] - values[exit]);
        (0..values.len()).map(|rank| row(rank).sum()).collect()
    }

    /// It needs a symmetric matrix, which this is where every move can be taken back.
    fn conjugate_gradients(&self, mut residual: Vec<f64>) -> Vec<f64> {
        let (mut solution, mut direction) = (vec![0.0; residual.len()], residual.clone());
        let mut error = dot(&residual, &residual);
        let small_enough = error * REDUCTION * REDUCTION;
        while error > small_enough {
            let image = self.times(&direction);
            let stride = error / dot(&direction, &image);
            add(&mut solution, stride, &direction);
            add(&mut residual, -stride, &image);
            let last_error = mem::replace(&mut error, dot(&residual, &residual));
            let last_direction = mem::replace(&mut direction, residual.clone());
            add(&mut direction, error / last_error, &last_direction);
        }
        solution
    }
}

fn rounded(value: f64) -> Figure {
    Figure::rounded(value, ROUNDED_DIGITS)
}

fn add(sum: &mut [f64], factor: f64, values: &[f64]) {
    sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
