//! Solving a chain by removing one state after another. Nothing is subtracted, so floats keep
//! their digits.

use std::mem;

use super::{
    Chain, NoFigure,
    steps::pause,
    system::{Number, System},
};
use crate::puzzle::Position;

/// The states that are not goals, in the order of their removal.
pub(super) struct Elimination<N>(Vec<Removed<N>>);

/// A state, with its arrows from and to the states that were still there.
struct Removed<N> {
    number: usize,
    arrows_in: Arrows<N>,
    /// As shares of `total`.
    arrows_out: Arrows<N>,
    total: N,
}

/// The state at the other end of each, and its weight.
type Arrows<N> = Vec<(usize, N)>;

impl<N: Number> Elimination<N> {
    pub async fn new(chain: &Chain) -> Self {
        let mut network = Network { arrows: Vec::new(), sources: vec![Vec::new(); chain.size()] };
        // Only towers of small disks join the parts of a board, so the tallest go last.
        let mut by_height = vec![Vec::new(); usize::from(chain.puzzle().disks()) + 1];
        for from in 0..chain.size() {
            network.arrows.push(Vec::new());
            for exit in chain.exits(from) {
                network.add(from, exit.to(), exit.weight.into());
            }
            if !chain.is_goal(from) {
                by_height[smallest_tower(&chain.state(from).position)].push(from);
            }
            pause().await;
        }
        let mut removed = Vec::new();
        for number in by_height.into_iter().flatten() {
            removed.push(network.remove(number).await);
        }
        Self(removed)
    }
}

impl<N: Number> System<N> for Elimination<N> {
    async fn solve(&self, mut values: Vec<N>) -> Result<Vec<N>, NoFigure> {
        let add_product = |values: &mut [N], sum: usize, weight: &N, term: usize| {
            values[sum] = values[sum].clone() + weight.clone() * values[term].clone();
        };
        for Removed { number, arrows_in, total, .. } in &self.0 {
            values[*number] = values[*number].clone() / total.clone();
            for (from, weight) in arrows_in {
                add_product(&mut values, *from, weight, *number);
            }
            pause().await;
        }
        for Removed { number, arrows_out, .. } in self.0.iter().rev() {
            for (to, share) in arrows_out {
                add_product(&mut values, *number, share, *to);
            }
            pause().await;
        }
        Ok(values)
    }
}

struct Network<N> {
    arrows: Vec<Arrows<N>>,
    /// The states that have had an arrow to each.
    sources: Vec<Vec<usize>>,
}

impl<N: Number> Network<N> {
    fn add(&mut self, from: usize, to: usize, weight: N) {
        if let Some((_, sum)) = self.arrows[from].iter_mut().find(|arrow| arrow.0 == to) {
            *sum = sum.clone() + weight;
        } else {
            self.arrows[from].push((to, weight));
            self.sources[to].push(from);
        }
    }

    /// Passes the arrows that lead to a state on to where it leads.
    async fn remove(&mut self, number: usize) -> Removed<N> {
        let mut arrows_out = mem::take(&mut self.arrows[number]);
        let weights = arrows_out.iter().map(|(_, weight)| weight.clone());
        let total = weights.reduce(N::add).expect("every state leads to a goal");
        arrows_out.iter_mut().for_each(|(_, weight)| *weight = weight.clone() / total.clone());
        let mut arrows_in = Vec::new();
        for from in mem::take(&mut self.sources[number]) {
            let Some(index) = self.arrows[from].iter().position(|it| it.0 == number) else {
                continue;
            };
            let (_, weight) = self.arrows[from].swap_remove(index);
            // An arrow back to the same state is left out, as it is from that state's total.
            for (to, share) in arrows_out.iter().filter(|(to, _)| *to != from) {
                self.add(from, *to, weight.clone() * share.clone());
            }
            arrows_in.push((from, weight));
            pause().await;
        }
        Removed { number, arrows_in, arrows_out, total }
    }
}

/// How many of the smallest disks stand on one peg.
fn smallest_tower(position: &Position) -> usize {
    let peg = position.pegs().next_back();
    position.pegs().rev().take_while(|&other| Some(other) == peg).count()
}
