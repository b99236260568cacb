//! What has happened in a round, as a list of stretches.
//!
//! Its size follows what the player did, not the move count: a whole run of 64 disks is one entry.

use std::time::Duration;

use crate::puzzle::{Move, Position};

/// The board and its move counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub position: Position,
    pub moves: u128,
}

impl State {
    pub fn after(self, made: Move) -> Self {
        Self { position: self.position.after(made), moves: self.moves.saturating_add(1) }
    }
}

/// What an attempt has cost. Undo gives none of it back, but Restart begins afresh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub time: Duration,
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runner {
    Solver,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Hand(Move),
    Run(Runner),
    Jump,
    /// Holds the effort of the attempt on its other side; undo and redo swap the two.
    Restart(Effort),
}

/// What one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub deed: Deed,
    pub end: State,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub done: Vec<Stretch>,
    /// The next to redo is last.
    pub undone: Vec<Stretch>,
    pub effort: Effort,
}

impl History {
    /// Adds a stretch. A run that goes on from a run by the same runner extends it.
    pub fn push(&mut self, mut stretch: Stretch) {
        self.undone.clear();
        self.done.pop_if(|last| matches!(last.deed, Deed::Run(_)) && last.deed == stretch.deed);
        self.cross(&mut stretch);
        self.done.push(stretch);
    }

    pub fn undo(&mut self) -> Option<Deed> {
        let mut stretch = self.done.pop()?;
        self.cross(&mut stretch);
        self.undone.push(stretch);
        Some(stretch.deed)
    }

    pub fn redo(&mut self) -> Option<Deed> {
        let mut stretch = self.undone.pop()?;
        self.cross(&mut stretch);
        self.done.push(stretch);
        Some(stretch.deed)
    }

    fn cross(&mut self, stretch: &mut Stretch) {
        if let Deed::Restart(other) = &mut stretch.deed {
            std::mem::swap(other, &mut self.effort);
        }
    }

    /// The stretches since the last restart.
    pub fn attempt(&self) -> &[Stretch] {
        let is_restart = |stretch: &Stretch| matches!(stretch.deed, Deed::Restart(_));
        self.done.rsplit(is_restart).next().unwrap_or_default()
    }
}
