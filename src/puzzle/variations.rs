//! How a puzzle differs from the plain one, and its near relations.

use super::{Goal, Puzzle, Setup};
use crate::numbers::count;

impl Puzzle {
    /// The same disks, pegs and rules, with the usual start and goal.
    pub(crate) fn board(&self) -> Setup {
        Setup::new().disks(self.disks()).pegs(self.pegs).rules(self.rules)
    }

    /// With disks added or taken away. A scramble has no other size, so it becomes a tower.
    pub(crate) fn resized(&self, disks: u8) -> Option<Self> {
        let has_sizes = self.start.tower_peg().is_some() && matches!(self.goal, Goal::Tower(_));
        let setup = if has_sizes { Setup::from(*self) } else { self.board() };
        setup.disks(disks).build().ok()
    }

    /// Such as "5 disks, 4 pegs, scrambled".
    pub(crate) fn in_words(&self) -> String {
        let mut words = vec![count(self.disks(), "disk")];
        match self.pegs {
            3 if self.is_classic() => {}
            3 => words.push(self.rules.to_string()),
            pegs => words.push(format!("{pegs} pegs")),
        }
        match (self.start.tower_peg(), self.goal) {
            (_, Goal::Position(_)) => words.push("to a pattern".into()),
            (None, _) => words.push("scrambled".into()),
            _ if self.board().build() == Ok(*self) => {}
            (Some(from), Goal::Tower(to)) => words.push(format!("{from} to {to}")),
        }
        words.join(", ")
    }
}
