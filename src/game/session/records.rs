//! Winning, and the best that the player has done on each puzzle.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;

use crate::{
    game::{
        model::{
            presets,
            round::{BoardChanged, Cause, Round, RoundBegan},
        },
        solving::solution::Solution,
    },
    puzzle::Puzzle,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Records>()
        .init_resource::<Victory>()
        .add_observer(record_win)
        .add_observer(clear_victory);
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Records(pub HashMap<Puzzle, Record>);

/// The moves and the time may come from different games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub moves: u128,
    pub time: Duration,
    /// Whether it took no help, and no solution with fewer moves is known.
    pub perfect: bool,
}

/// A win by hand that is being celebrated.
#[derive(Resource, Default)]
pub struct Victory(pub Option<Win>);

#[derive(Clone, Copy)]
pub struct Win {
    pub result: Record,
    pub assisted: bool,
    /// Whether a jump on the map made part of the way, so that the moves do not count it all.
    pub jumped: bool,
    /// The record as it stood before.
    pub previous: Option<Record>,
}

/// The player has just reached the goal.
#[derive(Event)]
pub struct Won;

impl Records {
    pub fn add(&mut self, puzzle: Puzzle, result: Record) {
        let best = self.0.entry(puzzle).or_insert(result);
        best.moves = best.moves.min(result.moves);
        best.time = best.time.min(result.time);
        best.perfect |= result.perfect;
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&puzzle, &record)| self.add(puzzle, record));
    }

    /// The first unbeaten puzzle past the hardest one beaten, else any that could be bettered.
    pub fn suggestion(&self) -> Option<Puzzle> {
        let ladder: Vec<Puzzle> = presets::ladder().collect();
        let climbed = ladder.iter().rposition(|puzzle| self.0.contains_key(puzzle));
        let imperfect = |puzzle: &&Puzzle| self.0.get(puzzle).is_none_or(|record| !record.perfect);
        ladder.get(climbed.map_or(0, |rung| rung + 1)).or(ladder.iter().find(imperfect)).copied()
    }
}

impl Victory {
    /// One more disk.
    pub fn offer(&self, round: &Round) -> Option<Puzzle> {
        self.0.and_then(|_| round.puzzle.resized(round.puzzle.disks() + 1))
    }
}

fn record_win(
    changed: On<BoardChanged>,
    round: Res<Round>,
    solution: Res<Solution>,
    mut records: ResMut<Records>,
    mut victory: ResMut<Victory>,
    mut commands: Commands,
) {
    victory.0 = None;
    if !matches!(changed.cause, Cause::Hand(_)) || !round.is_solved() {
        return;
    }
    let (moves, effort) = (round.state().moves, round.history.effort);
    let perfect = !effort.assisted && solution.fewest().is_ok_and(|fewest| moves <= fewest.moves);
    let result = Record { moves, time: effort.time, perfect };
    let previous = records.0.get(&round.puzzle).copied();
    if !effort.assisted {
        records.add(round.puzzle, result);
    }
    victory.0 = Some(Win {
        result,
        assisted: effort.assisted,
        jumped: round.history.has_jumped(),
        previous,
    });
    commands.trigger(Won);
}

fn clear_victory(_: On<RoundBegan>, mut victory: ResMut<Victory>) {
    victory.0 = None;
}
