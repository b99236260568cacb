//! The best that the player has done on each puzzle, and on each day's.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
    time::Duration,
};

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::{
    game::model::round::{Origin, Round},
    puzzle::Puzzle,
};

pub const MOST_STARS: u8 = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Records>();
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Records {
    /// The moves and the time may come from different games.
    pub by_puzzle: HashMap<Puzzle, Record>,
    /// Each is one game, so that it can be passed on as such.
    pub daily: BTreeMap<NaiveDate, Record>,
    /// The keys of those whose function has been proved right.
    pub exercises: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub moves: u128,
    pub time: Duration,
    pub stars: u8,
}

impl Records {
    pub fn of(&self, round: &Round) -> Option<Record> {
        match round.origin {
            Origin::Daily(date) => self.daily.get(&date).copied(),
            _ => self.by_puzzle.get(&round.puzzle).copied(),
        }
    }

    pub fn stars(&self, puzzle: &Puzzle) -> u8 {
        self.by_puzzle.get(puzzle).map_or(0, |record| record.stars)
    }

    pub fn add(&mut self, puzzle: Puzzle, result: Record) {
        let best = self.by_puzzle.entry(puzzle).or_insert(result);
        best.moves = best.moves.min(result.moves);
        best.time = best.time.min(result.time);
        best.stars = best.stars.max(result.stars);
    }

    pub fn add_daily(&mut self, date: NaiveDate, result: Record) {
        let best = self.daily.entry(date).or_insert(result);
        *best = std::cmp::min_by_key(*best, result, |it| (Reverse(it.stars), it.moves, it.time));
    }

    pub fn merge(&mut self, other: &Self) {
        other.by_puzzle.iter().for_each(|(&puzzle, &record)| self.add(puzzle, record));
        other.daily.iter().for_each(|(&date, &record)| self.add_daily(date, record));
        self.exercises.extend(other.exercises.iter().cloned());
    }
}
