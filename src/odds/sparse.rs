//! Solving a large chain in floating point.

use std::mem;

use rsparse::data::{Nmrc, Trpl};

use super::{Chain, Figure, chain::Moments};
use crate::puzzle::MIN_PEGS;

/// The significant digits that hold in a mean or a variance.
const DIGITS: usize = 12;
/// Each pass solves for the error of the last, and gains six digits or more.
const PASSES: usize = 3;
/// Conjugate gradients stop when the residual has shrunk by this factor.
const REDUCTION: f64 = 1e-7;

/// `I - Q` with each row multiplied by its number of exits, which makes every entry whole.
pub(super) struct SparseSystem<'a> {
    chain: &'a Chain,
    /// On three pegs the graph is thin: it factorises with little fill, and iteration is slow.
    /// On more pegs it is the other way round, and there are no factors.
    factors: Option<Nmrc<f64>>,
}

impl<'a> SparseSystem<'a> {
    pub fn new(chain: &'a Chain) -> Self {
        let is_thin = chain.puzzle.pegs().count() == MIN_PEGS;
        Self { chain, factors: is_thin.then(|| factorise(chain)) }
    }

    pub fn moments(&self) -> Moments {
        let means = self.expected_total(|_| 1.0);
        // T² is the sum of the first T odd numbers: twice the moves to go, less one, at each move.
        let mean_squares = self.expected_total(|rank| 2.0 * means[rank] - 1.0);
        let start = self.chain.start();
        Moments {
            variance: Figure::rounded(mean_squares[start] - means[start].powi(2), DIGITS),
            means: means.iter().map(|&mean| Figure::rounded(mean, DIGITS)).collect(),
        }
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
            add(&mut totals, 1.0, &self.solve(residual));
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

    fn solve(&self, mut values: Vec<f64>) -> Vec<f64> {
        let Some(factors) = &self.factors else { return self.conjugate_gradients(values) };
        rsparse::lsolve(&factors.l, &mut values);
        rsparse::usolve(&factors.u, &mut values);
        values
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

/// Neither rows nor columns are reordered. By rank, whole sub-triangles are eliminated one after
/// another, and each touches the rest only at its corners. The diagonal dominates, so it is safe
/// as the pivot.
fn factorise(chain: &Chain) -> Nmrc<f64> {
    const NATURAL_ORDER: i8 = -1;
    const ALWAYS_THE_DIAGONAL: f64 = 0.0;
    let mut entries = Trpl::new();
    for rank in 0..chain.size() {
        let exits = chain.exits(rank);
        entries.append(rank, rank, exits.len().max(1) as f64);
        for &exit in exits.iter().filter(|&&exit| !chain.is_goal(exit)) {
            entries.append(rank, exit, -1.0);
        }
    }
    let matrix = entries.to_sprs();
    rsparse::lu(&matrix, &mut rsparse::sqr(&matrix, NATURAL_ORDER, false), ALWAYS_THE_DIAGONAL)
        .expect("every position can reach a goal, so the matrix is not singular")
}

fn add(sum: &mut [f64], factor: f64, values: &[f64]) {
    sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
