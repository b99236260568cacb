//! What is known of a text once it has been read.

use crate::notation::{
    claim::Claim,
    error::Refusal,
    label::{Names, Voice},
    read::list::{Doubt, List},
    tape::{Mark, Span},
};

/// Fewer moves than this, all in headings and comments, are only talk.
const FEWEST_REMARKS: u64 = 3;

/// What a text holds besides the moves on its tape.
#[derive(Default)]
pub(in crate::notation) struct Script {
    pub names: Names,
    /// In the order of the text, and each with at least one move.
    pub lists: Vec<List>,
    /// How many things in the text are, or look like, moves.
    pub move_like: u64,
    /// The lines of those that are not plain moves, with the voice of the ones that can be read.
    pub(super) asides: Vec<(u64, Option<Voice>)>,
    pub(super) claims: Vec<(u64, Claim)>,
    pub(super) first_doubt: Option<Doubt>,
    pub(super) end: Mark,
    /// How many moves the tape has in each voice.
    pub(super) by_voice: [u64; 3],
    pub(super) has_words: bool,
    pub(super) has_boards: bool,
}

impl Script {
    /// Every move of the text, in remarks too if it has no others.
    pub fn everything(&self) -> Result<Span, Refusal> {
        let voice = match (self.by_voice, &self.first_doubt) {
            (_, Some(doubt)) => return Err(doubt.into()),
            ([0, 0, remarks], _) if remarks >= FEWEST_REMARKS => Voice::Remark,
            ([0, 0, _], _) if self.has_boards => return Err(Refusal::OnlyPositions),
            ([0, 0, 0], _) if !self.has_words => return Err(Refusal::Empty),
            ([0, 0, _], _) => return Err(Refusal::NoMoves),
            _ => Voice::Wordy,
        };
        // No sentence before step 1 is a move.
        let numbered = self.lists.first().filter(|list| list.counts_from_one());
        let start = numbered.map_or(Mark::default(), |list| list.marks.start);
        Ok(Span::new(start..self.end, voice))
    }

    /// The index of the list that is meant as the answer.
    pub fn answer(&self) -> Option<usize> {
        let last = self.lists.len().checked_sub(1)?;
        let is_afterword = last > 0 && self.lists[last].is_afterword_to(&self.lists[last - 1]);
        Some(last - usize::from(is_afterword))
    }

    /// The claims, with their lines, that are about a list or else about the whole text.
    pub fn claims_on(&self, list: Option<usize>, first_line: u64) -> Vec<(u64, Claim)> {
        let before = list.and_then(|index| self.lists.get(index.checked_sub(1)?));
        let after = list.and_then(|index| self.lists.get(index + 1));
        let start = before.map_or(0, |before| before.marks.end.line + 1);
        let end = after.map_or(u64::MAX, |after| after.first_line);
        // Between two lists, a size heads the later, and a total or an ellipsis ends the earlier.
        let is_about = |&(line, claim): &(u64, Claim)| match claim {
            Claim::Disks(_) => line >= start && (line <= first_line || after.is_none()),
            Claim::Moves(_) => line < end && (line >= first_line || before.is_none()),
            Claim::Ellipsis => (first_line..end).contains(&line),
        };
        self.claims.iter().copied().filter(is_about).collect()
    }

    /// The first line with something like a move that is not in `span`.
    pub fn first_line_outside(&self, span: &Span, first_line: u64) -> Option<u64> {
        let lines = first_line..=span.marks.end.line;
        let is_inside = |&(line, voice): &(u64, Option<Voice>)| {
            lines.contains(&line) && voice.is_some_and(|voice| voice <= span.voice)
        };
        let lists = self.lists.iter().map(|list| (list.first_line, Some(Voice::Plain)));
        let all = self.asides.iter().copied().chain(lists);
        all.filter(|aside| !is_inside(aside)).map(|(line, _)| line).min()
    }
}
