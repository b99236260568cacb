//! The shortest games on three pegs: their length, and their chance over all the ways.
//!
//! As `z` nears 0, the sum of `chance × z^T` over all games is led by the shortest. The reduction
//! subtracts nothing, so it can keep just the leading term of every weight.

use std::{
    cmp::Ordering,
    ops::{Add, Div, Mul},
};

use super::{
    Chance,
    reduction::{Weight, reduce},
};
use crate::puzzle::Puzzle;

/// The leading term `chance × z^moves`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shortest {
    pub moves: i128,
    pub log10_chance: f64,
}

impl Shortest {
    /// The shortest games that end on each goal, in the order of [`Puzzle::goal_positions`].
    pub fn by_goal(puzzle: &Puzzle) -> Vec<Option<Self>> {
        // The leak is 1/z - 1.
        reduce(puzzle, &Self { moves: -1, log10_chance: 0.0 }).goals
    }

    pub fn of_all(by_goal: &[Option<Self>]) -> Self {
        by_goal.iter().flatten().copied().reduce(Self::add).expect("some goal can be reached")
    }

    pub fn chance(self) -> Chance {
        Chance::from_log10(self.log10_chance)
    }
}

impl Weight for Shortest {
    const ONE: Self = Self { moves: 0, log10_chance: 0.0 };
}

impl Add for Shortest {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match self.moves.cmp(&other.moves) {
            Ordering::Less => self,
            Ordering::Greater => other,
            Ordering::Equal => {
                let larger = self.log10_chance.max(other.log10_chance);
                let ratio = 10f64.powf(-(self.log10_chance - other.log10_chance).abs());
                Self { log10_chance: larger + (1.0 + ratio).log10(), ..self }
            }
        }
    }
}

impl Mul for Shortest {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let log10_chance = self.log10_chance + other.log10_chance;
        Self { moves: self.moves + other.moves, log10_chance }
    }
}

impl Div for Shortest {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let log10_chance = self.log10_chance - other.log10_chance;
        Self { moves: self.moves - other.moves, log10_chance }
    }
}
