//! The games of a run, split into batches that can be played in any order.

use std::sync::Arc;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Forecast, NoRun, forecast::rough_mean, lanes::Lanes, leaps::Leaps, series::Series,
    shortcut::Shortcut,
};
use crate::{odds::Odds, puzzle::Puzzle};

/// Enough to make the cost of starting a batch vanish, and few enough to show steady progress.
const MOVES_PER_BATCH: f64 = 2e7;
const MOST_GAMES_PER_BATCH: u64 = 4096;
/// Lanes stand idle while the last games of a batch end, so a batch must fill them many times.
const FEWEST_GAMES_IN_LANES: u64 = 64;
/// More would make the shortcuts longer, and their table too large for the cache.
const DISKS_IN_SHORTCUT: u8 = 7;

pub(crate) struct Schedule {
    puzzle: Puzzle,
    table: Table,
    games: u64,
    games_per_batch: u64,
    first_seed: u64,
}

enum Table {
    Whole(Arc<Leaps>),
    SmallDisks(Option<Arc<Shortcut>>),
}

impl Schedule {
    pub fn new(odds: &Odds, games: u64, seed: u64) -> Result<Self, NoRun> {
        Forecast::new(odds, games)?;
        let puzzle = *odds.puzzle();
        let (table, fewest) = match Leaps::new(&puzzle, &puzzle.goal_positions()) {
            Some(leaps) => (Table::Whole(Arc::new(leaps)), FEWEST_GAMES_IN_LANES),
            None => (Table::SmallDisks(Shortcut::new(&puzzle, DISKS_IN_SHORTCUT).map(Arc::new)), 1),
        };
        let games_per_batch =
            ((MOVES_PER_BATCH / rough_mean(&puzzle)) as u64).clamp(fewest, MOST_GAMES_PER_BATCH);
        // Scrambled, or the runs with seeds 1 and 2 would share all their batches but one.
        let first_seed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Ok(Self { puzzle, table, games, games_per_batch, first_seed })
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn batch_count(&self) -> u64 {
        self.games.div_ceil(self.games_per_batch)
    }

    /// The batch with this index, ready to play; `None` past the last.
    pub fn batch(&self, index: u64) -> Option<Batch> {
        let games_left = self.games.saturating_sub(index * self.games_per_batch);
        let games = games_left.min(self.games_per_batch) as usize;
        let seed = self.first_seed.wrapping_add(index);
        (games > 0).then(|| match &self.table {
            Table::Whole(leaps) => Batch(Method::Lanes(Lanes::new(leaps.clone(), games, seed))),
            Table::SmallDisks(shortcut) => {
                Batch(Method::Series(Series::new(self.puzzle, shortcut.clone(), games, seed)))
            }
        })
    }
}

/// Some games in progress.
pub(crate) struct Batch(Method);

enum Method {
    Lanes(Lanes),
    Series(Series),
}

impl Batch {
    /// Plays up to about `most_moves` moves. Once every game has ended, returns their lengths.
    pub fn advance(&mut self, most_moves: u64) -> Option<&[u64]> {
        match &mut self.0 {
            Method::Lanes(lanes) => lanes.advance(most_moves),
            Method::Series(series) => series.advance(most_moves),
        }
    }
}
