//! Breadth-first search backwards from the goal, for puzzles that no recursion covers.

use std::collections::VecDeque;

use super::SEARCH_LIMIT;
use crate::puzzle::{Move, Peg, Position, Puzzle};

/// A search that advances in bounded steps. Once done, it knows the way from every position.
pub(super) struct Search {
    puzzle: Puzzle,
    /// By rank. Empty until the first step, so that a search that is never run costs nothing.
    ways: Vec<Option<Way>>,
    size: usize,
    frontier: VecDeque<usize>,
}

#[derive(Clone, Copy)]
struct Way {
    distance: u32,
    first_move: Option<Move>,
}

impl Search {
    /// `None` if the puzzle has too many positions.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let size = puzzle.position_count(SEARCH_LIMIT)?;
        // The highest peg is queued first, so it claims every position that is tied.
        let frontier = puzzle.goal_positions().iter().map(|goal| puzzle.rank(goal)).collect();
        Some(Self { puzzle: *puzzle, ways: Vec::new(), size, frontier })
    }

    pub fn is_done(&self) -> bool {
        self.frontier.is_empty()
    }

    pub fn advance(&mut self, positions: usize) {
        if self.ways.is_empty() {
            self.ways = vec![None; self.size];
            for &goal in &self.frontier {
                self.ways[goal] = Some(Way { distance: 0, first_move: None });
            }
        }
        for _ in 0..positions {
            let Some(rank) = self.frontier.pop_front() else { return };
            self.visit(rank);
        }
    }

    /// Queues the unseen positions from which one move leads to this one.
    fn visit(&mut self, rank: usize) {
        let (position, pegs) = (self.puzzle.unrank(rank), self.puzzle.pegs());
        let distance = self.ways[rank].map_or(0, |way| way.distance) + 1;
        for to in pegs.iter() {
            let Some(disk) = position.top(to) else { continue };
            let fits_on = |from: &Peg| position.top(*from).is_none_or(|top| disk < top);
            let rules = self.puzzle.rules();
            for from in pegs.iter().filter(|&from| rules.allow(from, to)).filter(fits_on) {
                let made = Move { disk, from, to };
                let source = self.puzzle.rank_after(rank, made.reversed());
                if self.ways[source].is_none() {
                    self.ways[source] = Some(Way { distance, first_move: Some(made) });
                    self.frontier.push_back(source);
                }
            }
        }
    }

    pub fn distance(&self, position: &Position) -> u32 {
        self.way(position).distance
    }

    pub fn way_from(&self, position: &Position) -> Vec<Move> {
        let mut position = *position;
        let next = || self.way(&position).first_move.inspect(|&made| position.apply(made));
        std::iter::from_fn(next).collect()
    }

    fn way(&self, position: &Position) -> Way {
        self.ways[self.puzzle.rank(position)].expect("every position can reach the goal")
    }
}
