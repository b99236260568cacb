//! Playing many random games and counting their moves.
//!
//! A [`Schedule`] splits the games into batches, each with a generator of its own, and a [`Tally`]
//! adds them up in whole numbers. So the result is the same in whatever order the batches are
//! played: one after another by an [`Experiment`], or on many threads by `hanoi simulate`.

mod forecast;
mod histogram;
mod lanes;
mod leaps;
mod schedule;
mod series;
mod shortcut;
mod tally;

pub(crate) use forecast::{Forecast, NoRun, parse_games};
pub(crate) use histogram::{Bin, bin_width};
use schedule::Batch;
pub(crate) use schedule::Schedule;
pub(crate) use tally::Tally;

use super::Odds;

/// A run of games that advances in bounded steps. To cancel it, drop it.
pub(crate) struct Experiment {
    schedule: Schedule,
    batches_done: u64,
    running: Option<Batch>,
    tally: Tally,
}

impl Experiment {
    pub fn new(odds: &Odds, games: u64, seed: u64) -> Result<Self, NoRun> {
        let schedule = Schedule::new(odds, games, seed)?;
        Ok(Self { running: schedule.batch(0), schedule, batches_done: 0, tally: Tally::default() })
    }

    /// Plays about `most_moves` more moves, or fewer. The result does not depend on the steps.
    pub fn advance(&mut self, most_moves: u64) {
        let Some(batch) = &mut self.running else { return };
        if let Some(lengths) = batch.advance(most_moves) {
            self.tally.record(lengths);
            self.batches_done += 1;
            self.running = self.schedule.batch(self.batches_done);
        }
    }

    pub fn is_done(&self) -> bool {
        self.running.is_none()
    }

    /// The share of the games that are in the tally, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.tally.games() as f64 / self.schedule.games() as f64
    }

    /// Whole batches only: the first games of a batch to end are its shortest.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }
}

#[cfg(test)]
mod tests;
