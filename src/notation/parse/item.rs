//! What a line says, as far as that can be told without the lines around it.

use crate::notation::{Confidence, DiskLabel, Flaw, Label, WrittenMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Move(Found),
    /// `from: A`, a part of a move that is spread over lines.
    Fields(Fields),
    /// A value by itself: a count, a part of a tuple that is spread over lines, or a slip.
    Lone(Label),
    /// Looks like a move and is not one: `Move disk 2 from A`.
    Doubt(Flaw),
    /// Matters only if the list goes on after it: `...`.
    Interruption(Flaw),
    /// Talk of moving that is no single move: `Move 2 disks from A to B`.
    Mention,
    /// A step number with no move, and whether it sets out to make one: `2. Swap the two`.
    EmptyStep(u8, bool),
    /// The line gives a puzzle, a size or a total.
    Claim,
    Board,
    /// A line of a program, or of the report of its crash.
    Code,
    /// A bracket around more than one move, or one that closes on another line.
    Open,
    Close,
    Fence,
    /// Words that a new list may follow.
    Break(Break),
}

/// What stands between two runs of moves, from the weakest sign of a fresh start to the surest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    Text,
    /// The edge of a code block, or step numbers that start again.
    Edge,
    /// `Moves:`, or the bracket that opens a list.
    Title,
    /// `Final answer:`
    Answer,
}

/// The items of a line, each with the offset of its end if it is a move.
pub type Items = Vec<(Item, usize)>;

pub const TEXT: Item = Item::Break(Break::Text);

impl Item {
    pub fn plain_move(written: WrittenMove, form: Form) -> Self {
        Self::Move(Found { written, confidence: Confidence::Plain, form, step: None, words: 0 })
    }

    /// The item as it counts where moves are no surer than this, as in a comment.
    pub fn at_most(self, confidence: Confidence) -> Self {
        match self {
            Self::Move(it) if it.confidence < confidence => Self::Move(Found { confidence, ..it }),
            Self::Doubt(_) if confidence == Confidence::Remark => Self::Mention,
            Self::Lone(_) | Self::Fields(_) if confidence == Confidence::Remark => TEXT,
            other => other,
        }
    }

    pub fn as_move(&self) -> Option<Found> {
        if let Self::Move(found) = *self { Some(found) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub written: WrittenMove,
    pub confidence: Confidence,
    pub form: Form,
    /// Its number in a numbered list.
    pub step: Option<u8>,
    /// How many words of its line are no part of any move.
    pub words: u8,
}

impl Found {
    /// Whether words name its disk and both pegs, as no title or summary of a whole list does.
    pub fn is_spelt_out(self) -> bool {
        let WrittenMove { disk, from, .. } = self.written;
        self.form == Form::Marked && from != Label::MISSING && matches!(disk, DiskLabel::Number(_))
    }

    /// Whether it stands among more words than a list that has `other` would use.
    pub fn is_wordier_than(self, other: Self) -> bool {
        let style = |it: Self| (it.written.from == Label::MISSING, it.form.is_bare());
        self.words > other.words + u8::from(style(self) == style(other))
    }
}

/// What says which value of a move is which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Known words, an arrow or a template.
    Marked,
    /// The same after other words and with no disk, so it may state the task: `Goal: A -> C`.
    Framed,
    /// The list's own form after a prompt and with no disk, so it may be a title: `Enter n: 1 3`.
    Prompted,
    /// A header, or keys on lines of their own.
    Tabled,
    /// The order of this many values.
    Row(u8),
    /// The order of two digits, which may also be a count: `15`.
    Digits,
}

impl Form {
    pub fn is_bare(self) -> bool {
        matches!(self, Self::Row(_) | Self::Digits)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fields {
    pub disk: Option<DiskLabel>,
    pub from: Option<Label>,
    pub to: Option<Label>,
}

impl Fields {
    /// The fields of both, unless they have one in common.
    pub fn with(self, other: Self) -> Option<Self> {
        let clash = self.from.and(other.from).or(self.to.and(other.to)).is_some();
        let (from, to) = (self.from.or(other.from), self.to.or(other.to));
        let disk = self.disk.or(other.disk);
        (!clash && self.disk.and(other.disk).is_none()).then_some(Self { disk, from, to })
    }

    pub fn to_move(self) -> Result<WrittenMove, Flaw> {
        let to = self.to.ok_or(Flaw::NoTarget)?;
        let from = self.from.or(self.disk.map(|_| Label::MISSING)).ok_or(Flaw::NoSource)?;
        Ok(WrittenMove::new(self.disk.unwrap_or_default(), from, to))
    }
}
