//! Stepping the chain: all games at once, as the share of them that stands on each state.

use super::Chain;
use crate::steps::pause;

/// Sources are summed this many at a time, which on three pegs is all of them.
const GROUP: usize = 3;
/// A share of games that one more move cannot round to 0, as if they had all ended.
const FAINT: f64 = 1e-200;

pub(super) struct Crowd {
    /// By state: the share of all games that stands there, over the total weight of its exits.
    outflow: Vec<f64>,
    inflow: Vec<f64>,
    /// The total weight of each state's exits; infinite for a goal, which lets nothing out.
    exits: Vec<f64>,
    sources: Vec<Sources>,
    goals: Vec<usize>,
    /// The share of games that had reached a goal after 0, 1, 2... moves.
    finished: Vec<f64>,
}

/// Some of the moves that lead to one state. Groups of one size keep branches out of a loop that
/// runs hundreds of millions of times.
struct Sources {
    target: u32,
    /// Where each comes from, and its weight, which is 0 in a place that is left over.
    moves: [(u32, u32); GROUP],
}

impl Crowd {
    /// Every game on the start.
    pub fn new(chain: &Chain) -> Self {
        let total_weight = |number| match chain.total_weight(number) {
            0 => f64::INFINITY,
            total => total.into(),
        };
        let mut crowd = Self {
            outflow: vec![0.0; chain.size()],
            inflow: vec![0.0; chain.size()],
            exits: (0..chain.size()).map(total_weight).collect(),
            sources: grouped_sources(chain),
            goals: chain.goals(),
            finished: Vec::new(),
        };
        crowd.inflow[chain.start()] = 1.0;
        crowd.settle();
        crowd
    }

    /// How many moves have been stepped.
    pub fn moves(&self) -> usize {
        self.finished.len() - 1
    }

    /// The chance to finish within 0, 1, 2... moves, as far as it has been stepped.
    pub fn into_chances(self) -> Vec<f64> {
        self.finished
    }

    /// The share of games that have ended.
    pub fn finished(&self) -> f64 {
        self.finished[self.moves()]
    }

    /// The share of games that are still going, which keeps its digits when it is tiny.
    pub fn playing(&self) -> f64 {
        let share_on = |(flow, exits): (&f64, &f64)| if *flow > 0.0 { flow * exits } else { 0.0 };
        self.outflow.iter().zip(&self.exits).map(share_on).sum()
    }

    /// Whether all games have ended, or too few are left to follow.
    pub fn is_faint(&self) -> bool {
        self.finished() > 0.999 && self.playing() < FAINT
    }

    /// Every game makes one move. Returns the share of games that it ends.
    pub async fn step(&mut self) -> f64 {
        pause().await;
        self.inflow.fill(0.0);
        let (outflow, inflow) = (&self.outflow[..], &mut self.inflow[..]);
        for Sources { target, moves } in &self.sources {
            let [first, second, third] =
                moves.map(|(source, weight)| outflow[source as usize] * f64::from(weight));
            inflow[*target as usize] += first + second + third;
        }
        self.settle()
    }

    fn settle(&mut self) -> f64 {
        let ended: f64 = self.goals.iter().map(|&goal| self.inflow[goal]).sum();
        self.finished.push(self.finished.last().unwrap_or(&0.0) + ended);
        // A division, since the rounding of a stored third would err the same way on every move.
        for ((outflow, inflow), exits) in self.outflow.iter_mut().zip(&self.inflow).zip(&self.exits)
        {
            *outflow = inflow / exits;
        }
        ended
    }
}

fn grouped_sources(chain: &Chain) -> Vec<Sources> {
    let (mut groups, mut last_groups) = (Vec::new(), vec![(0, GROUP); chain.size()]);
    for source in 0..chain.size() {
        for exit in chain.exits(source) {
            let (index, filled) = &mut last_groups[exit.to()];
            if *filled == GROUP {
                (*index, *filled) = (groups.len(), 0);
                groups.push(Sources { target: exit.to() as u32, moves: [(0, 0); GROUP] });
            }
            groups[*index].moves[*filled] = (source as u32, exit.weight);
            *filled += 1;
        }
    }
    groups
}
