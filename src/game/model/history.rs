//! What has happened in a round, as a list of entries.
//!
//! Its size follows what the player did, not the move count: a whole run of 64 disks is one entry.

use std::time::Duration;

use crate::puzzle::{Move, Position};

/// The board and its move counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardState {
    pub position: Position,
    pub moves: u128,
}

impl BoardState {
    pub fn after(self, made: Move) -> Self {
        Self { position: self.position.after(made), moves: self.moves.saturating_add(1) }
    }
}

/// The time and help that an attempt has used. Undo gives neither back, but Restart begins afresh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub time: Duration,
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoPlayer {
    Solver,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    Hand(Move),
    Run(AutoPlayer),
    Jump,
    /// The time and help used before the restart, so that undo can bring them back. While the
    /// restart is undone, those used after it, for redo.
    Restart(Effort),
}

/// What one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub kind: EntryKind,
    pub end: BoardState,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub done: Vec<HistoryEntry>,
    /// The next to redo is last.
    pub undone: Vec<HistoryEntry>,
    pub effort: Effort,
}

impl History {
    /// A run that goes on from a run by the same player extends it.
    pub fn push(&mut self, mut entry: HistoryEntry) {
        self.undone.clear();
        self.done.pop_if(|last| matches!(last.kind, EntryKind::Run(_)) && last.kind == entry.kind);
        self.swap_effort_at_restart(&mut entry);
        self.done.push(entry);
    }

    pub fn undo(&mut self) -> Option<EntryKind> {
        let mut entry = self.done.pop()?;
        self.swap_effort_at_restart(&mut entry);
        self.undone.push(entry);
        Some(entry.kind)
    }

    pub fn redo(&mut self) -> Option<EntryKind> {
        let mut entry = self.undone.pop()?;
        self.swap_effort_at_restart(&mut entry);
        self.done.push(entry);
        Some(entry.kind)
    }

    fn swap_effort_at_restart(&mut self, entry: &mut HistoryEntry) {
        if let EntryKind::Restart(other) = &mut entry.kind {
            std::mem::swap(other, &mut self.effort);
        }
    }

    /// Every entry in order, those that wait to be redone included.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &HistoryEntry> {
        self.done.iter().chain(self.undone.iter().rev())
    }

    /// Undoes or redoes until this many entries are done.
    pub fn go_to(&mut self, entries: usize) {
        while self.done.len() > entries && self.undo().is_some() {}
        while self.done.len() < entries && self.redo().is_some() {}
    }

    /// Whether the attempt has a jump in it, after which its move count compares with nothing.
    pub fn has_jumped(&self) -> bool {
        self.attempt().iter().any(|entry| entry.kind == EntryKind::Jump)
    }

    /// The entries since the last restart.
    pub fn attempt(&self) -> &[HistoryEntry] {
        let is_restart = |entry: &HistoryEntry| matches!(entry.kind, EntryKind::Restart(_));
        self.done.rsplit(is_restart).next().unwrap_or_default()
    }
}
