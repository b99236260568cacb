//! The Markov chain of any puzzle: every position, and where the random player can go from it.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::{Chance, Figure, Moments};
use crate::puzzle::Puzzle;

/// Positions are known by their rank, unless the chain is only [`Self::near_start`].
pub(super) struct Chain {
    start: usize,
    /// In the order of [`Puzzle::goal_positions`].
    goals: Vec<usize>,
    /// Where each position's legal moves lead. A goal has none, since the game ends there.
    exits: Vec<Vec<usize>>,
}

/// What solving a chain gives.
pub(super) struct Solved {
    /// The expected moves to go, by rank.
    pub means: Vec<Figure>,
    pub moments: Moments,
}

impl Chain {
    /// `None` if the puzzle has more than `limit` positions.
    pub fn new(puzzle: &Puzzle, limit: usize) -> Option<Self> {
        let exits_from = |rank: usize| {
            let position = puzzle.unrank(rank);
            if puzzle.is_solved(&position) {
                Vec::new()
            } else {
                puzzle.legal_moves(&position).map(|made| puzzle.rank_after(rank, made)).collect()
            }
        };
        let exits = (0..puzzle.position_count(limit)?).map(exits_from).collect();
        let goals = puzzle.goal_positions().iter().map(|goal| puzzle.rank(goal)).collect();
        Some(Self { start: puzzle.rank(&puzzle.start()), goals, exits })
    }

    /// As much of the chain as the first `moves` moves of a game can reach, numbered as it is found.
    pub fn near_start(puzzle: &Puzzle, moves: usize) -> Self {
        let mut found = vec![(puzzle.start(), 0)];
        let mut numbers = HashMap::from_iter([(puzzle.start(), 0)]);
        let mut exits = Vec::new();
        while let Some(&(position, distance)) = found.get(exits.len()) {
            let number_after = |made| {
                let next = position.after(made);
                *numbers.entry(next).or_insert_with(|| {
                    found.push((next, distance + 1));
                    found.len() - 1
                })
            };
            exits.push(if puzzle.is_solved(&position) {
                Vec::new()
            } else if distance == moves {
                // A game that has come this far stays where it is, unfinished.
                vec![exits.len()]
            } else {
                puzzle.legal_moves(&position).map(number_after).collect()
            });
        }
        let goals = puzzle.goal_positions();
        let goals = goals.iter().filter_map(|goal| numbers.get(goal).copied()).collect();
        Self { start: 0, goals, exits }
    }

    pub fn size(&self) -> usize {
        self.exits.len()
    }

    pub fn start(&self) -> usize {
        self.start
    }

    pub fn goals(&self) -> &[usize] {
        &self.goals
    }

    pub fn exits(&self, rank: usize) -> &[usize] {
        &self.exits[rank]
    }

    pub fn is_goal(&self, rank: usize) -> bool {
        self.exits[rank].is_empty()
    }

    /// Sums the chances of all shortest ways, one layer of a breadth-first search at a time.
    pub fn perfect_game(&self) -> Chance {
        let mut seen = vec![false; self.size()];
        // Each layer is rescaled to a sum of 1, or a long way would underflow.
        let (mut layer, mut log10_scale) = (BTreeMap::from([(self.start(), 1.0)]), 0.0);
        while !layer.keys().any(|&rank| self.is_goal(rank)) {
            layer.keys().for_each(|&rank| seen[rank] = true);
            let mut next = BTreeMap::new();
            for (&rank, chance) in &layer {
                for &exit in self.exits(rank).iter().filter(|&&exit| !seen[exit]) {
                    *next.entry(exit).or_insert(0.0) += chance / self.exits(rank).len() as f64;
                }
            }
            let total: f64 = next.values().sum();
            next.values_mut().for_each(|chance| *chance /= total);
            (layer, log10_scale) = (next, log10_scale + total.log10());
        }
        layer.retain(|&rank, _| self.is_goal(rank));
        Chance::from_log10(log10_scale + layer.values().sum::<f64>().log10())
    }
}
