//! One game after another on a chain, for the players whose moves are not equally likely.

use std::sync::Arc;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Games;
use crate::odds::{Chain, choices::draw};

pub(super) struct Walks {
    chain: Arc<Chain>,
    generator: Xoshiro256PlusPlus,
    state: usize,
    games: Games,
    ended: usize,
}

impl Walks {
    pub fn new(chain: Arc<Chain>, games: usize, seed: u64) -> Self {
        let generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { state: chain.start(), chain, generator, games: Games::unplayed(games), ended: 0 }
    }

    /// Plays up to `most_moves` moves. Once every game has ended, returns them.
    pub fn advance(&mut self, mut most_moves: u64) -> Option<&Games> {
        let (start, goals) = (self.chain.start(), self.chain.goals());
        while self.ended < self.games.lengths.len() {
            let moves = self.play(most_moves);
            self.games.lengths[self.ended] += moves;
            most_moves -= moves;
            self.games.goals[self.ended] = goals.iter().position(|&it| it == self.state)? as u8;
            (self.ended, self.state) = (self.ended + 1, start);
        }
        Some(&self.games)
    }

    fn play(&mut self, most_moves: u64) -> u64 {
        let (chain, mut moves) = (&*self.chain, 0);
        while moves < most_moves && !chain.is_goal(self.state) {
            let exits = chain.exits(self.state);
            self.state = exits[draw(exits.iter().map(|it| it.weight), &mut self.generator)].to();
            moves += 1;
        }
        moves
    }
}
