//! The player that a seed names.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::pair::Pair;
use crate::puzzle::{Goal, MAX_PEGS, Move, Peg, Pile, Position, Puzzle};

const DRAW_BITS: u32 = 4;
const DRAW_VALUES: usize = 1 << DRAW_BITS;

/// A player that picks among the legal moves with equal chances.
///
/// A seed gives the same moves on every machine and in every release, because the draw is defined
/// on raw bits. The seed starts xoshiro256++ through SplitMix64, and each output is read four bits
/// at a time from the low end. The `p` pairs of pegs that the rules connect are numbered from 0 in
/// the order 1-2, 1-3, ..., 2-3, ... A value `v` picks pair `v % p`, and that pair's one legal move
/// is made. The value is passed over if the pair has no move, or if `v >= 16 - 16 % p`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RandomPlayer {
    generator: Xoshiro256PlusPlus,
    unread: u64,
    draws_left: u32,
}

impl RandomPlayer {
    /// The player with this seed.
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), unread: 0, draws_left: 0 }
    }

    /// Draws one of the legal moves from a position of `puzzle`, even from a goal.
    ///
    /// `None` if the position does not [fit](Puzzle::fits) the puzzle.
    pub fn next_move(&mut self, puzzle: &Puzzle, position: &Position) -> Option<Move> {
        if !puzzle.fits(position) {
            return None;
        }
        let pairs = pairs_by_draw(puzzle);
        std::iter::repeat_with(|| self.draw()).find_map(|value| pairs[value].legal_move(position))
    }

    /// Plays until `position` is a goal or `most_moves` are made, and returns how many were made.
    ///
    /// They are the moves that [`Self::next_move`] would draw, many times faster. From a position
    /// that does not fit the puzzle there are none.
    pub fn play(&mut self, puzzle: &Puzzle, position: &mut Position, most_moves: u64) -> u64 {
        if puzzle.is_solved(position) || !puzzle.fits(position) {
            return 0;
        }
        let (pairs, winning) = (pairs_by_draw(puzzle), winning_piles(puzzle));
        let mut moves = 0;
        while moves < most_moves {
            let pair = &pairs[self.draw()];
            moves += u64::from(pair.play(position));
            let may_have_won = |peg: Peg| position.pile(peg) == winning[peg.index()];
            if (may_have_won(pair.left) || may_have_won(pair.right)) && puzzle.is_solved(position) {
                break;
            }
        }
        moves
    }

    #[inline]
    fn draw(&mut self) -> usize {
        if self.draws_left == 0 {
            (self.unread, self.draws_left) = (self.generator.next_u64(), u64::BITS / DRAW_BITS);
        }
        let value = self.unread as usize % DRAW_VALUES;
        self.unread >>= DRAW_BITS;
        self.draws_left -= 1;
        value
    }
}

fn pairs_by_draw(puzzle: &Puzzle) -> [Pair; DRAW_VALUES] {
    let pairs = Pair::all(puzzle);
    let fair = DRAW_VALUES - DRAW_VALUES % pairs.len();
    std::array::from_fn(|value| if value < fair { pairs[value % pairs.len()] } else { Pair::IDLE })
}

/// For each peg, what it holds if the winning move lands on it: a cheap first test for a win.
fn winning_piles(puzzle: &Puzzle) -> [Pile; MAX_PEGS as usize] {
    // On a peg where no game ends any pile would do; a full one raises the fewest false alarms.
    let seldom = Pile(u64::MAX);
    std::array::from_fn(|index| match (puzzle.goal(), Peg::from_index(index)) {
        (Goal::Tower(pegs), peg) if pegs.contains(peg) => puzzle.start().all(),
        (Goal::Position(goal), peg) if !goal.pile(peg).is_empty() => goal.pile(peg),
        _ => seldom,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::testing::{any_puzzle, neighbours, puzzle, seeded};

    /// The expected values come from a separate program that follows the type's documentation.
    #[test]
    fn a_seed_is_the_same_game_for_ever() {
        for (id, moves, end) in [
            ("h3-1-3", 138, "333"),
            ("h12-1-3", 10_000, "111111232222"),
            ("h8c-1-3", 10_000, "11223132"),
            ("h8a-1-3", 10_000, "11112222"),
            ("h9p4-1-4", 10_000, "211444234"),
            ("h9p5-1-5", 10_000, "453511245"),
            ("h9p6-1-6", 10_000, "551264143"),
        ] {
            let (puzzle, mut player) = (puzzle(id), RandomPlayer::new(1883));
            let mut position = puzzle.start();
            assert_eq!(player.play(&puzzle, &mut position, 10_000), moves, "{id}");
            assert_eq!(position.to_string(), end, "{id}");
        }
    }

    #[test]
    fn a_position_of_another_puzzle_is_neither_won_nor_played() {
        let (puzzle, mut player) = (puzzle("h3-1-3"), RandomPlayer::new(1));
        for text in ["444", "114", "1111", "3333", "33", "3114"] {
            let mut position = text.parse().unwrap();
            assert!(!puzzle.fits(&position) && !puzzle.is_solved(&position), "{text}");
            assert_eq!(player.next_move(&puzzle, &position), None);
            assert_eq!(player.play(&puzzle, &mut position, u64::MAX), 0);
        }
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn every_legal_move_has_the_same_number_of_draws(puzzle in any_puzzle(64)) {
            let position = puzzle.start();
            let drawn: Vec<Position> = pairs_by_draw(&puzzle)
                .iter()
                .filter_map(|pair| Some(position.after(pair.legal_move(&position)?)))
                .collect();
            let legal = neighbours(&puzzle, &position);
            for next in &legal {
                let draws = drawn.iter().filter(|&it| it == next).count();
                prop_assert!(draws > 0 && draws * legal.len() == drawn.len());
            }
        }

        #[test]
        fn a_game_is_the_same_in_any_steps(puzzle in any_puzzle(4), seed: u64, step in 1..50u64) {
            let (mut slow, mut fast) = (RandomPlayer::new(seed), RandomPlayer::new(seed));
            let (mut by_moves, mut by_steps) = (puzzle.start(), puzzle.start());
            for _ in 0..20 {
                let mut moves = 0;
                while moves < step && !puzzle.is_solved(&by_moves) {
                    by_moves = by_moves.after(slow.next_move(&puzzle, &by_moves).unwrap());
                    moves += 1;
                }
                prop_assert_eq!(fast.play(&puzzle, &mut by_steps, step), moves);
                prop_assert_eq!(by_steps, by_moves);
            }
        }
    }
}
