//! Solving a small chain in fractions.

use dashu_ratio::RBig;

use super::{Chain, Figure, Moments, chain::Solved};

/// `I - Q` after Gaussian elimination, where `Q` holds the chances of the moves between positions
/// that are not goals. Goals keep their rows, which say only that nothing is left to go.
pub(super) struct Elimination<'a> {
    chain: &'a Chain,
    /// Below the diagonal, the multipliers that were used; from it on, what was left.
    rows: Vec<Vec<RBig>>,
}

impl<'a> Elimination<'a> {
    pub fn new(chain: &'a Chain) -> Self {
        let mut rows: Vec<Vec<RBig>> = Vec::new();
        for rank in 0..chain.size() {
            let mut row = vec![RBig::ZERO; chain.size()];
            row[rank] = RBig::ONE;
            for &exit in chain.exits(rank).iter().filter(|&&exit| !chain.is_goal(exit)) {
                row[exit] = -RBig::ONE / RBig::from(chain.exits(rank).len());
            }
            // Every position can reach a goal, so no pivot is zero and no rows need swapping.
            for (pivot, above) in rows.iter().enumerate() {
                eliminate(&mut row[pivot..], &above[pivot..]);
            }
            rows.push(row);
        }
        Self { chain, rows }
    }

    /// For each start, the expected total of `cost` over the positions that moves are made from.
    pub fn expected_total(&self, cost: impl Fn(usize) -> RBig) -> Vec<RBig> {
        let mut totals: Vec<RBig> = Vec::new();
        for (rank, row) in self.rows.iter().enumerate() {
            let own = if self.chain.is_goal(rank) { RBig::ZERO } else { cost(rank) };
            totals.push(own - dot(row, &totals));
        }
        for (rank, row) in self.rows.iter().enumerate().rev() {
            let later = dot(&row[rank + 1..], &totals[rank + 1..]);
            totals[rank] = (&totals[rank] - later) / &row[rank];
        }
        totals
    }

    pub fn solved(&self) -> Solved {
        let means = self.expected_total(|_| RBig::ONE);
        // T² is the sum of the first T odd numbers: twice the moves to go, less one, at each move.
        let mean_squares = self.expected_total(|rank| &means[rank] * RBig::from(2) - RBig::ONE);
        let start = self.chain.start();
        let goal_chance = |goal: &usize| {
            let ends_there = |rank| {
                let exits = self.chain.exits(rank);
                RBig::from(u8::from(exits.contains(goal))) / RBig::from(exits.len())
            };
            Figure::exact(self.expected_total(ends_there).swap_remove(start))
        };
        let moments = Moments {
            mean: Figure::exact(means[start].clone()),
            variance: Figure::exact(&mean_squares[start] - means[start].sqr()),
            goal_chances: self.chain.goals().iter().map(goal_chance).collect(),
        };
        Solved { means: means.into_iter().map(Figure::exact).collect(), moments }
    }
}

/// Takes from `row` the multiple of `above` that clears its first entry, and stores it there.
fn eliminate(row: &mut [RBig], above: &[RBig]) {
    if !row[0].is_zero() {
        let multiplier = &row[0] / &above[0];
        for (entry, over) in row.iter_mut().zip(above).filter(|(_, over)| !over.is_zero()) {
            *entry -= &multiplier * over;
        }
        row[0] = multiplier;
    }
}

fn dot(row: &[RBig], column: &[RBig]) -> RBig {
    let terms = row.iter().zip(column).filter(|(entry, _)| !entry.is_zero());
    terms.fold(RBig::ZERO, |sum, (entry, value)| sum + entry * value)
}
