//! Playing many random games and counting their moves.
//!
//! A [`Schedule`] splits the games into batches, each with a generator of its own, and a [`Tally`]
//! adds them up in whole numbers. So the result is the same in whatever order the batches are
//! played: one after another by an [`Experiment`], or on many threads by `hanoi simulate`.

mod forecast;
mod games;
mod histogram;
mod lanes;
mod leaps;
mod schedule;
mod series;
mod shortcut;
mod tally;
mod walks;

pub(crate) use forecast::{Forecast, NoRun, parse_games};
use games::Games;
pub(crate) use games::{LENGTHS_HEADER, length_rows, lengths_csv};
pub(crate) use histogram::{Bin, bin_width};
use schedule::Batch;
pub(crate) use schedule::Schedule;
pub(crate) use tally::Tally;

use super::Odds;

/// About as many rows as a spreadsheet holds.
const MOST_LENGTHS_KEPT: usize = 1_000_000;

/// A run of games that advances in bounded steps. To cancel it, drop it.
pub(crate) struct Experiment {
    schedule: Schedule,
    batches_done: u64,
    running: Option<Batch>,
    tally: Tally,
    lengths: Vec<u64>,
}

impl Experiment {
    pub fn new(odds: &Odds, games: u64, seed: u64) -> Result<Self, NoRun> {
        let schedule = Schedule::new(odds, games, seed)?;
        let running = schedule.batch(0);
        Ok(Self {
            running,
            schedule,
            batches_done: 0,
            tally: Tally::default(),
            lengths: Vec::new(),
        })
    }

    /// Plays about `most_moves` more moves, or fewer. The result does not depend on the steps.
    pub fn advance(&mut self, most_moves: u64) {
        let Some(batch) = &mut self.running else { return };
        if let Some(games) = batch.advance(most_moves) {
            self.tally.record(games);
            self.lengths.extend(games.lengths.iter().take(MOST_LENGTHS_KEPT - self.lengths.len()));
            self.batches_done += 1;
            self.running = self.schedule.batch(self.batches_done);
        }
    }

    pub fn is_done(&self) -> bool {
        self.running.is_none()
    }

    /// Whole batches only: the first games of a batch to end are its shortest.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The lengths of the games in the tally, up to the first million.
    pub fn lengths(&self) -> &[u64] {
        &self.lengths
    }
}

#[cfg(test)]
mod tests;
