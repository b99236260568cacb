//! What a text holds once it has been read, and which of its lists is meant as the answer.

use std::ops::RangeInclusive;

use super::{List, list::Doubt};
use crate::notation::{
    Confidence, Names, Refusal,
    parse::{Break, Claim, Form},
};
use crate::puzzle::Puzzle;

/// Fewer moves than this are only talk if they are all in comments, or bare rows in a program.
const FEWEST_UNMARKED: u64 = 3;

#[derive(Default)]
pub struct Contents {
    pub names: Names,
    /// In the order of the text, and each with at least one move.
    pub lists: Vec<List>,
    /// Nothing but their order says which of a move's two pegs is the source.
    pub is_order_assumed: bool,
    /// How many things in the text are, or look like, moves.
    pub move_like: u64,
    /// The lines of those that are not plain moves, with the confidence of any that can be read.
    pub asides: Vec<(u64, Option<Confidence>)>,
    /// The sentences that may be moves, or may state the task: `We must get from A to C`.
    pub unsure: Vec<Doubt>,
    /// The line that has a prompt and then, perhaps, the first move.
    pub prompt: Option<u64>,
    pub claims: Vec<(u64, Claim)>,
    pub whole: List,
    /// How many moves there are of each confidence.
    pub moves: [u64; 3],
    pub has_words: bool,
    pub has_boards: bool,
    /// The first line that is a part of a program.
    pub first_code: Option<u64>,
}

impl Contents {
    /// Refuses a text that has no list, by what it has in its place.
    pub fn require_moves(&self, states_disks: bool) -> Result<(), Refusal> {
        let form = self.whole.first.map(|first| first.form);
        let is_few = self.moves.iter().sum::<u64>() < FEWEST_UNMARKED;
        let is_stray_number = form == Some(Form::Digits) && (self.has_words || !states_disks);
        // A program may print a move or two and then crash. One alone would pass for a solution.
        let may_be_judged = states_disks || self.moves.iter().sum::<u64>() > 1;
        let printed_before =
            |line| form == Some(Form::Marked) && self.lists.iter().any(|it| it.first_line < line);
        Err(match (self.moves, &self.whole.doubt) {
            _ if self
                .first_code
                .is_some_and(|line| is_few && !(may_be_judged && printed_before(line))) =>
            {
                Refusal::Program
            }
            ([0, 0, _], Some(doubt)) => doubt.refusal(),
            ([0, 0, ..FEWEST_UNMARKED], _) if self.has_boards => Refusal::OnlyPositions,
            ([0, 0, 0], _) if !self.has_words => Refusal::Empty,
            ([0, 0, ..FEWEST_UNMARKED], _) => Refusal::NoMoves,
            ([1, 0, _], _) if is_stray_number => Refusal::NoMoves,
            _ => return Ok(()),
        })
    }

    /// Every move of the text as one list, with those in comments if it has no others.
    pub fn everything(&self) -> List {
        let mut whole = self.whole.clone();
        let has_only_remarks = matches!(self.moves, [0, 0, _]);
        whole.span.confidence =
            if has_only_remarks { Confidence::Remark } else { Confidence::Wordy };
        // No sentence before step 1 is a move.
        if let Some(first) = self.lists.first().filter(|list| list.counts_from_one()) {
            whole.span.marks.start = first.span.marks.start;
        }
        whole
    }

    /// Refuses the moves on `lines` if they take in a sentence that stands outside every list.
    /// Where most moves are such sentences, that is the list's own form.
    pub fn require_own_form(&self, lines: RangeInclusive<u64>) -> Result<(), Refusal> {
        let is_within = |line: &u64, list: &List| {
            list.span.confidence == Confidence::Wordy
                && (list.first_line..=list.span.marks.end.line).contains(line)
        };
        let is_outside = |Doubt { line, .. }: &&Doubt| {
            lines.contains(line) && !self.lists.iter().any(|list| is_within(line, list))
        };
        let [plain, wordy, _] = self.moves;
        let outside = self.unsure.iter().find(is_outside).filter(|_| wordy <= plain);
        outside.map_or(Ok(()), |doubt| Err(doubt.refusal()))
    }

    /// The index of the last list that is no afterword to an earlier one.
    pub fn answer(&self) -> Option<usize> {
        let is_new =
            |&answer: &usize, next: &usize| !self.lists[*next].is_afterword_to(&self.lists[answer]);
        (0..self.lists.len())
            .reduce(|answer, next| if is_new(&answer, &next) { next } else { answer })
    }

    /// The block in a fence or brackets that the list at `index` may only quote from.
    pub fn quoted_by(&self, index: usize) -> Option<List> {
        let is_source = |block: &List, later: &[List]| {
            let is_excerpt =
                |list: &List| 2 * list.moves <= block.moves && list.after < Break::Answer;
            block.is_enclosed && later.iter().all(is_excerpt)
        };
        (0..=index).rev().find_map(|at| {
            let list = &self.lists[at];
            let block =
                list.first_block.as_deref().filter(|block| 3 * block.moves >= 2 * list.moves);
            let block = block.or(Some(list).filter(|_| at < index))?;
            is_source(block, &self.lists[at + 1..=index]).then(|| block.clone())
        })
    }

    /// The puzzle that is named above a list, as in the moves that the game exports.
    pub fn puzzle_of(&self, list: &List) -> Option<Puzzle> {
        let line =
            self.lists.first().map_or(u64::MAX, |first| first.first_line.max(list.first_line));
        self.claims.iter().rev().find_map(|&(at, claim)| match claim {
            Claim::Puzzle(puzzle) if at <= line => Some(puzzle),
            _ => None,
        })
    }

    /// The claims, with their lines, that are about a list or else about the whole text.
    pub fn claims_on(&self, index: Option<usize>, first_line: u64) -> Vec<(u64, Claim)> {
        let before = index.and_then(|index| self.lists.get(index.checked_sub(1)?));
        let after = index.and_then(|index| self.lists.get(index + 1));
        let start = before.map_or(0, |before| before.span.marks.end.line + 1);
        let end = after.map_or(u64::MAX, |after| after.first_line);
        // Between two lists, a size heads the later, and a total or an ellipsis ends the earlier.
        let is_about = |&(line, claim): &(u64, Claim)| match claim {
            Claim::Disks(_) => line >= start && (line <= first_line || after.is_none()),
            Claim::Moves(_) => line < end && (line >= first_line || before.is_none()),
            Claim::Ellipsis | Claim::Puzzle(_) => (first_line..end).contains(&line),
        };
        self.claims.iter().copied().filter(is_about).collect()
    }
}
