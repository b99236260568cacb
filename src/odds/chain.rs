//! The Markov chain of any puzzle and player: every state, and where the player can go from it.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::{Choices, Shortest, State, reduction::Weight};
use crate::{puzzle::Puzzle, steps::pause};

/// States are known by their numbers.
#[derive(Debug)]
pub(super) struct Chain {
    puzzle: Puzzle,
    states: Vec<State>,
    numbers: HashMap<State, u32>,
    /// Those of all states, one after the other. A goal has none, since the game ends there.
    exits: Vec<Exit>,
    /// Where each state's exits begin, and where the last one's end.
    first_exits: Vec<usize>,
}

/// A move. Its chance is its share of the weights of its state's exits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    to: u32,
    pub weight: u32,
}

impl Exit {
    #[inline]
    pub fn to(self) -> usize {
        self.to as usize
    }
}

impl Chain {
    /// The positions come first, by rank, and then any states that remember a move. The caller must
    /// know that there are few enough.
    pub async fn whole(choices: &Choices) -> Self {
        let count = choices.puzzle.position_count(usize::MAX).expect("the board is small");
        let positions = (0..count).map(|rank| choices.puzzle.unrank(rank).into());
        Self::explore(choices, positions, usize::MAX).await
    }

    /// As much of the chain as the first `moves` moves of a game can reach.
    pub async fn near_start(choices: &Choices, moves: usize) -> Self {
        Self::explore(choices, [choices.puzzle.start().into()], moves).await
    }

    async fn explore(
        choices: &Choices,
        first_states: impl IntoIterator<Item = State>,
        most_moves: usize,
    ) -> Self {
        let mut chain = Self {
            puzzle: choices.puzzle,
            numbers: HashMap::default(),
            states: Vec::new(),
            exits: Vec::new(),
            first_exits: vec![0],
        };
        for state in first_states {
            chain.number_or_add(state);
            pause().await;
        }
        let mut layer = 0..chain.size();
        for moves in 0.. {
            for number in layer.clone() {
                chain.add_exits(choices, number, moves < most_moves);
                pause().await;
            }
            layer = layer.end..chain.size();
            if layer.is_empty() {
                break;
            }
        }
        chain
    }

    fn add_exits(&mut self, choices: &Choices, number: usize, may_move: bool) {
        let state = self.states[number];
        match (self.puzzle.is_solved(&state.position), may_move) {
            (true, _) => {}
            // A game that has come this far stays where it is, unfinished.
            (false, false) => self.exits.push(Exit { to: number as u32, weight: 1 }),
            (false, true) => {
                for (made, weight) in choices.weighted_moves(&state) {
                    let to = self.number_or_add(choices.after(&state, made));
                    self.exits.push(Exit { to, weight });
                }
            }
        }
        self.first_exits.push(self.exits.len());
    }

    fn number_or_add(&mut self, state: State) -> u32 {
        *self.numbers.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.states.len() as u32 - 1
        })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn size(&self) -> usize {
        self.states.len()
    }

    pub fn state(&self, number: usize) -> State {
        self.states[number]
    }

    pub fn number(&self, state: impl Into<State>) -> Option<usize> {
        self.numbers.get(&state.into()).map(|&number| number as usize)
    }

    pub fn start(&self) -> usize {
        self.number(self.puzzle.start()).expect("every chain has its start")
    }

    /// In the order of [`Puzzle::goal_positions`].
    pub fn goals(&self) -> Vec<usize> {
        self.puzzle.goal_positions().into_iter().filter_map(|goal| self.number(goal)).collect()
    }

    #[inline]
    pub fn exits(&self, number: usize) -> &[Exit] {
        &self.exits[self.first_exits[number]..self.first_exits[number + 1]]
    }

    pub fn total_weight(&self, number: usize) -> u32 {
        self.exits(number).iter().map(|exit| exit.weight).sum()
    }

    #[inline]
    pub fn is_goal(&self, number: usize) -> bool {
        self.exits(number).is_empty()
    }

    /// Sums the chances of all shortest ways, breadth-first.
    pub async fn shortest_games(&self) -> Shortest {
        let mut ways = vec![None; self.size()];
        ways[self.start()] = Some(Shortest::ONE);
        let mut queue = VecDeque::from([self.start()]);
        while let Some(number) = queue.pop_front() {
            let way = ways[number].expect("a state is queued when it is reached");
            let total = f64::from(self.total_weight(number));
            for exit in self.exits(number) {
                let log10_chance = (f64::from(exit.weight) / total).log10();
                let longer = way * Shortest { moves: 1, log10_chance };
                if ways[exit.to()].is_none() {
                    queue.push_back(exit.to());
                }
                ways[exit.to()] = Some(ways[exit.to()].map_or(longer, |known| known + longer));
            }
            pause().await;
        }
        Shortest::of_all(&Vec::from_iter(self.goals().into_iter().map(|goal| ways[goal])))
    }
}
