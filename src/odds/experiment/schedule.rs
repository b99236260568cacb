//! The games of a run, split into batches that can be played in any order.

use std::sync::Arc;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Forecast, Games, NoRun,
    forecast::{relative_cost, rough_mean},
    lanes::Lanes,
    leaps::Leaps,
    series::Series,
    shortcut::Shortcut,
    walks::Walks,
};
use crate::{
    odds::{Chain, Choices, Odds, PlayerKind},
    steps::finish,
};

/// Enough to make the cost of starting a batch vanish, and few enough to show steady progress.
const MOVES_PER_BATCH: f64 = 2e7;
const MOST_GAMES_PER_BATCH: u64 = 4096;
/// Lanes stand idle while the last games of a batch end, so a batch must fill them many times.
const FEWEST_GAMES_IN_LANES: u64 = 64;
/// More would make the shortcuts longer, and their table too large for the cache.
const DISKS_IN_SHORTCUT: u8 = 7;

pub(crate) struct Schedule {
    table: Table,
    cost_of_a_move: u64,
    games: u64,
    games_per_batch: u64,
    first_seed: u64,
}

enum Table {
    Whole(Arc<Leaps>),
    Chain(Arc<Chain>),
    Board(Arc<Choices>, Option<Arc<Shortcut>>),
}

impl Table {
    fn new(odds: &Odds) -> Result<Self, NoRun> {
        let puzzle = odds.puzzle();
        Ok(if odds.player().on(puzzle) != PlayerKind::UNIFORM {
            match odds.chain() {
                Some(chain) => Self::Chain(chain.clone()),
                None => Self::Board(finish(Choices::new(puzzle, odds.player()))?.into(), None),
            }
        } else if let Some(leaps) = Leaps::new(puzzle, &puzzle.goal_positions()) {
            Self::Whole(Arc::new(leaps))
        } else {
            let shortcut = Shortcut::new(puzzle, DISKS_IN_SHORTCUT).map(Arc::new);
            Self::Board(Choices::uniform(puzzle).into(), shortcut)
        })
    }
}

impl Schedule {
    pub fn new(odds: &Odds, games: u64, seed: u64) -> Result<Self, NoRun> {
        Forecast::new(odds, games)?;
        let table = Table::new(odds)?;
        let fewest = if matches!(table, Table::Whole(_)) { FEWEST_GAMES_IN_LANES } else { 1 };
        let cost_of_a_move = relative_cost(odds);
        let moves_per_batch = MOVES_PER_BATCH / cost_of_a_move as f64;
        let games_per_batch = ((moves_per_batch / rough_mean(odds.puzzle(), odds.player())) as u64)
            .clamp(fewest, MOST_GAMES_PER_BATCH);
        // Scrambled, or the runs with seeds 1 and 2 would share all their batches but one.
        let first_seed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Ok(Self { table, cost_of_a_move, games, games_per_batch, first_seed })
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
        let method = (games > 0).then(|| match &self.table {
            Table::Whole(leaps) => Method::Lanes(Lanes::new(leaps.clone(), games, seed)),
            Table::Chain(chain) => Method::Walks(Walks::new(chain.clone(), games, seed)),
            Table::Board(choices, shortcut) => {
                Method::Series(Series::new(choices.clone(), shortcut.clone(), games, seed))
            }
        })?;
        Some(Batch { method, cost_of_a_move: self.cost_of_a_move })
    }
}

/// Some games in progress.
pub(crate) struct Batch {
    method: Method,
    cost_of_a_move: u64,
}

enum Method {
    Lanes(Lanes),
    Walks(Walks),
    Series(Series),
}

impl Batch {
    /// Plays up to about `most_moves` moves, or fewer of a slower player's. Once every game has
    /// ended, returns them.
    pub fn advance(&mut self, most_moves: u64) -> Option<&Games> {
        let most_moves = most_moves.div_ceil(self.cost_of_a_move);
        match &mut self.method {
            Method::Lanes(lanes) => lanes.advance(most_moves),
            Method::Walks(walks) => walks.advance(most_moves),
            Method::Series(series) => series.advance(most_moves),
        }
    }
}
