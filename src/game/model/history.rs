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

/// What an attempt has used. Undoing a move gives none of it back, but Restart begins afresh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub time: Duration,
    pub assisted: bool,
    pub used_undo: bool,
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
    Restart,
}

/// What one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub kind: EntryKind,
    pub end: BoardState,
    /// For a restart or a random run: what the effort becomes when it is next undone or redone.
    pub effort_to_restore: Option<Effort>,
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
        let is_same_run = |last: &mut HistoryEntry| {
            matches!(last.kind, EntryKind::Run(_)) && last.kind == entry.kind
        };
        if let Some(last) = self.done.pop_if(is_same_run) {
            entry.effort_to_restore = last.effort_to_restore;
        }
        self.done.push(entry);
    }

    pub fn undo(&mut self) -> Option<EntryKind> {
        let mut entry = self.done.pop()?;
        self.swap_effort(&mut entry);
        self.effort.used_undo |= matches!(entry.kind, EntryKind::Hand(_));
        self.undone.push(entry);
        Some(entry.kind)
    }

    pub fn redo(&mut self) -> Option<EntryKind> {
        let mut entry = self.undone.pop()?;
        self.swap_effort(&mut entry);
        self.done.push(entry);
        Some(entry.kind)
    }

    fn swap_effort(&mut self, entry: &mut HistoryEntry) {
        if let Some(other) = &mut entry.effort_to_restore {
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
        self.done.rsplit(|entry| entry.kind == EntryKind::Restart).next().unwrap_or_default()
    }
}
