//! Looking back over an attempt: how far the goal was after each step.

use crate::{
    game::model::{history::BoardState, round::Round},
    solver::{NoPlan, Solver},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// How long the history was then, to rewind to.
    pub entries: usize,
    pub moves: u128,
    pub distance: u128,
}

#[derive(Clone, Debug)]
pub struct Review(pub Vec<Moment>);

impl Review {
    pub fn new(round: &Round, solver: &Solver) -> Result<Self, NoPlan> {
        let attempt = round.history.attempt();
        let states =
            std::iter::once(round.start_state()).chain(attempt.iter().map(|entry| entry.end));
        let moment = |(entries, BoardState { position, moves })| {
            Ok(Moment { entries, moves, distance: solver.distance(&position)?.moves })
        };
        (round.history.done.len() - attempt.len()..)
            .zip(states)
            .map(moment)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// The moments before and after each step that made the whole way longer.
    pub fn slips(&self) -> impl Iterator<Item = [Moment; 2]> {
        let whole_way = |moment: &Moment| moment.moves.saturating_add(moment.distance);
        self.0
            .array_windows()
            .filter(move |[before, after]| whole_way(after) > whole_way(before))
            .copied()
    }
}
