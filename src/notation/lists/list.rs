//! A run of moves, and whether it starts afresh or carries on the one before.

use super::Span;
use crate::notation::{
    Confidence, DiskLabel, Flaw, Refusal,
    error::quote,
    parse::{Break, Found},
};

/// A line that looks like a move and cannot be read.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub line: u64,
    flaw: Flaw,
    quote: String,
}

impl Doubt {
    pub fn new(flaw: Flaw, line: u64, text: &[u8]) -> Self {
        Self { line, flaw, quote: quote(text) }
    }

    /// Whether the line may be mere talk. A list that is solved without it shows that it was.
    pub fn is_slight(&self) -> bool {
        matches!(self.flaw, Flaw::PerhapsGap | Flaw::Wording)
    }

    /// Keeps the first doubt, unless it is slight and this one is not.
    pub fn add_to(self, kept: &mut Option<Self>) {
        if kept.as_ref().is_none_or(|kept| kept.is_slight() && !self.is_slight()) {
            *kept = Some(self);
        }
    }

    pub fn refusal(&self) -> Refusal {
        match self.clone() {
            Self { line, flaw: Flaw::Gap | Flaw::PerhapsGap, quote } => {
                Refusal::Gap { line, quote }
            }
            Self { line, flaw, quote } => Refusal::Unreadable { line, flaw, quote },
        }
    }
}

/// One attempt at the puzzle: a draft, or the answer.
#[derive(Clone, Debug, Default)]
pub struct List {
    pub span: Span,
    pub first_line: u64,
    /// How many of its moves are plain, and the first and last of those.
    pub moves: u64,
    pub first: Option<Found>,
    pub last: Option<Found>,
    pub after: Break,
    /// It is in a code block or in brackets.
    pub is_enclosed: bool,
    pub doubt: Option<Doubt>,
    /// Its place among the lists of the text, unless it is all their moves.
    pub index: Option<usize>,
    /// What it was when its first fence or bracket closed, if it went on after that.
    pub first_block: Option<Box<List>>,
    /// What stands just before it, and is a doubt if it carries on an earlier list: `...`.
    pub interruption: Option<Doubt>,
}

impl List {
    pub fn counts_from_one(&self) -> bool {
        self.first.is_some_and(|first| first.step == Some(1))
    }

    fn is_numbered(&self) -> bool {
        self.first.is_some_and(|first| first.step.is_some())
    }

    /// Within a list that is set off, a longer sentence only comments on the moves.
    pub fn confidence(&self) -> Confidence {
        if self.is_numbered() || self.is_enclosed { Confidence::Plain } else { Confidence::Wordy }
    }

    /// Whether it is the recursion in brief, whose only single move is `2. Move disk 3 to C`.
    fn is_outline_of(&self, earlier: &Self) -> bool {
        let is_second = self.first.is_some_and(|first| first.step == Some(2));
        is_second && self.moves == 1 && earlier.moves > 1 && self.after < Break::Answer
    }

    /// Whether it is a sentence or two after a terser list: `Disk 3 moves only once, from A to C`.
    pub fn is_talk_about(&self, other: &Self) -> bool {
        let (Some(own), Some(first), Some(last)) = (self.first, other.first, other.last) else {
            return false;
        };
        own.is_wordier_than(first)
            && own.is_wordier_than(last)
            && self.moves < other.moves.min(3)
            && self.after < Break::Answer
            && last.step.is_none_or(|step| own.step != Some(step + 1))
    }

    pub fn continues(&self, earlier: &Self) -> bool {
        let (Some(first), Some(earlier_first)) = (self.first, earlier.first) else {
            return self.is_enclosed == earlier.is_enclosed || self.after == Break::Answer;
        };
        let (this, that) = (first.written, earlier_first.written);
        let is_small = |disk| matches!(disk, DiskLabel::Number(..=1) | DiskLabel::Leading(..=1));
        let opens_alike = this.from == that.from && this.disk == that.disk;
        // One move, words, and one more move may be a list that starts with the wrong disk.
        let opens_better = is_small(this.disk) && !is_small(that.disk) && self.moves > 1;
        let looks_different = this.to.is_number() != that.to.is_number();
        // What follows a gap is about as long as what came before it.
        let is_long = match self.interruption {
            Some(Doubt { flaw: Flaw::Gap | Flaw::PerhapsGap, .. }) => {
                self.moves > 2 * earlier.moves
            }
            _ => 2 * self.moves >= earlier.moves,
        };
        let goes_on_counting = first.step.is_some_and(|step| step > 1);
        let starts_afresh = match self.after {
            _ if goes_on_counting && earlier.is_numbered() => self.is_outline_of(earlier),
            Break::Answer => true,
            _ if self.is_enclosed != earlier.is_enclosed => true,
            _ if goes_on_counting => self.is_outline_of(earlier),
            _ if earlier.is_numbered() && !self.is_numbered() => true,
            _ if is_long && (looks_different || opens_better) => true,
            Break::Title => self.moves > 1 && (opens_alike || self.moves >= earlier.moves),
            Break::Edge => is_long && opens_alike,
            // Some lists have words between any two moves.
            Break::Text => is_long && opens_alike && earlier.moves.min(self.moves) > 1,
        };
        !starts_afresh
    }

    pub fn absorb(&mut self, later: Self) {
        if self.is_enclosed && later.after >= Break::Edge && self.first_block.is_none() {
            self.first_block = Some(Box::new(self.clone()));
        }
        self.span.marks.end = later.span.marks.end;
        self.moves += later.moves;
        self.last = later.last.or(self.last);
        let doubts = later.interruption.into_iter().chain(later.doubt);
        doubts.for_each(|doubt| doubt.add_to(&mut self.doubt));
    }

    /// Whether it only goes over a part of `earlier`, which is set off as the answer.
    pub fn is_afterword_to(&self, earlier: &Self) -> bool {
        let is_set_off = earlier.is_enclosed
            || earlier.after == Break::Answer
            || earlier.is_numbered() && !self.is_numbered();
        is_set_off && !self.is_enclosed && self.after < Break::Title && self.moves < earlier.moves
            || self.is_outline_of(earlier)
    }
}
