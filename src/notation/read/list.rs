//! Runs of moves, and whether one starts afresh or carries on the one before.

use std::ops::Range;

use super::item::Found;
use crate::notation::{
    error::{Flaw, Refusal},
    label::{DiskLabel, Voice},
    tape::{Mark, Span},
};

/// What stands between two runs of moves, from the weakest sign of a fresh start to the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Seam {
    Text,
    /// The edge of a code block, or step numbers that start again.
    Edge,
    /// `Moves:`, or the bracket that opens a list.
    Title,
    Answer,
}

/// A line that looks like a move and cannot be read.
#[derive(Clone, Debug)]
pub(super) struct Doubt {
    pub line: u64,
    pub flaw: Flaw,
    pub quote: String,
}

impl From<&Doubt> for Refusal {
    fn from(Doubt { line, flaw, quote }: &Doubt) -> Self {
        Self::Unreadable { line: *line, flaw: *flaw, quote: quote.clone() }
    }
}

/// One attempt at the puzzle: a draft, or the answer.
#[derive(Clone, Debug)]
pub(in crate::notation) struct List {
    pub(super) marks: Range<Mark>,
    pub first_line: u64,
    pub moves: u64,
    pub(super) opening: Option<Found>,
    pub(super) seam: Seam,
    /// It is in a code block or in brackets.
    pub(super) is_enclosed: bool,
    pub(super) doubt: Option<Doubt>,
    /// Its first step is no single move.
    pub(super) opens_with_hole: bool,
}

impl List {
    /// Its moves, unless one of them cannot be read.
    pub fn span(&self) -> Result<Span, Refusal> {
        // Within a list that is set off, a longer sentence only comments on the moves.
        let voice =
            if self.is_numbered() || self.is_enclosed { Voice::Plain } else { Voice::Wordy };
        match &self.doubt {
            Some(doubt) => Err(doubt.into()),
            None => Ok(Span::new(self.marks.clone(), voice)),
        }
    }

    pub fn counts_from_one(&self) -> bool {
        self.opening.is_some_and(|first| first.step == Some(1))
    }

    fn is_numbered(&self) -> bool {
        self.opening.is_some_and(|first| first.step.is_some())
    }

    /// Whether it is the recursion in brief: the smaller disks, the largest, and the smaller again.
    fn is_outline_of(&self, earlier: &Self) -> bool {
        self.opens_with_hole && self.moves == 1 && earlier.moves > 1 && self.seam < Seam::Answer
    }

    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let (Some(first), Some(earlier_first)) = (self.opening, earlier.opening) else {
            return self.is_enclosed == earlier.is_enclosed || self.seam == Seam::Answer;
        };
        if first.step.is_some_and(|step| step > 1) {
            return !self.is_outline_of(earlier);
        }
        let (this, that) = (first.written, earlier_first.written);
        let is_small = |disk| matches!(disk, DiskLabel::Number(..=1) | DiskLabel::Leading(..=1));
        let opens_alike = this.from == that.from && this.disk == that.disk;
        let opens_better = is_small(this.disk) && !is_small(that.disk) && this.disk != that.disk;
        let is_long = 2 * self.moves >= earlier.moves;
        let looks_different = this.to.is_number() != that.to.is_number();
        let starts_afresh = match self.seam {
            Seam::Answer => true,
            _ if self.is_enclosed != earlier.is_enclosed => true,
            _ if earlier.is_numbered() && !self.is_numbered() => true,
            _ if is_long && (looks_different || opens_better) => true,
            Seam::Title => self.moves > 1 && (opens_alike || self.moves >= earlier.moves),
            Seam::Edge => is_long && opens_alike,
            // Some lists have words between any two moves.
            Seam::Text => is_long && opens_alike && earlier.moves.min(self.moves) > 1,
        };
        !starts_afresh
    }

    pub(super) fn absorb(&mut self, later: Self) {
        self.marks.end = later.marks.end;
        self.moves += later.moves;
        self.doubt = self.doubt.take().or(later.doubt);
    }

    /// Whether it only goes over a part of `earlier`, which is set off as the answer.
    pub(super) fn is_afterword_to(&self, earlier: &Self) -> bool {
        let is_set_off = earlier.is_enclosed
            || earlier.seam == Seam::Answer
            || earlier.is_numbered() && !self.is_numbered();
        is_set_off && !self.is_enclosed && self.seam < Seam::Title && self.moves < earlier.moves
            || self.is_outline_of(earlier)
    }
}
