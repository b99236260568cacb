//! One way to understand a list: its puzzle, and what its labels mean.

use super::{Choices, Survey, pegs::PegMap};
use crate::notation::{DiskLabel, Label, Names, Refusal};
use crate::puzzle::{MAX_DISKS, Peg, PegSet, Position, Puzzle, Rules, Setup, Start, Target};

pub struct Reading {
    pub choices: Choices,
    pub pegs: PegMap,
    /// Its goal is provisional until [`Self::puzzle_ending_at`].
    pub board: Puzzle,
    pub names_disks: bool,
}

impl Reading {
    pub fn new(survey: &Survey, names: &Names, choices: Choices) -> Result<Self, Refusal> {
        let is_side = |label| ["left", "right"].contains(&names.spell(label).as_str());
        if survey.peg_uses(Label::MISSING) > 1 && survey.peg_labels().all(is_side) {
            return Err(Refusal::OnlyDirections);
        }
        let stated = choices.stated;
        let pegs = PegMap::infer(survey, names, &stated, choices.first_peg);
        let start =
            stated.start.unwrap_or_else(|| Start::Tower(start_peg(survey, &pegs, &choices)));
        let disks =
            stated.stated_disks()?.unwrap_or_else(|| disk_count(survey, &pegs, &choices, start));
        let board = stated.disks(disks).pegs(pegs.count).start(start).build()?;
        let names_disks = choices.numbers(survey).next().is_some();
        Ok(Self { choices, pegs, board, names_disks })
    }

    /// The size of the disk that a move names, which is 0 if the puzzle has no such disk.
    #[inline]
    pub fn size(&self, label: DiskLabel) -> Option<u8> {
        let (order, disks) = (self.choices.disk_order, self.board.disks());
        match label {
            DiskLabel::Smallest => Some(1),
            DiskLabel::Largest => Some(disks),
            _ => self.choices.number(label).map(|number| order.size(number, disks).unwrap_or(0)),
        }
    }

    /// The puzzle with its goal: the stated one, or else the one that the list was heading for.
    pub fn puzzle_ending_at(&self, end: &Position) -> Result<Puzzle, Refusal> {
        let (board, start_peg) = (self.board, self.board.start().tower_peg());
        let reached = end.tower_peg().filter(|&peg| Some(peg) != start_peg);
        let pegs = match self.pegs.target.or(reached) {
            _ if self.choices.stated.target.is_some() => return Ok(board),
            Some(peg) => peg.into(),
            // Under the other rules the pegs are not alike, and the usual goal is the far one.
            None if board.rules() != Rules::Classic => return Ok(board),
            None => start_peg.into_iter().fold(board.pegs(), PegSet::without),
        };
        Ok(Setup::from(board).target(Target::Tower(pegs)).build()?)
    }
}

/// Every disk makes its first move from the start, and none makes it to there.
fn start_peg(survey: &Survey, pegs: &PegMap, choices: &Choices) -> Peg {
    let all = survey.first_moves.iter().enumerate();
    let firsts = all.filter(|(index, first)| *index == 0 || choices.number(first.disk).is_some());
    let sources = Vec::from_iter(firsts.clone().filter_map(|(_, first)| pegs.peg(first.from)));
    let votes = |peg: &Peg| sources.iter().filter(|source| *source == peg).count();
    let untargeted = || {
        let targets = firsts.filter_map(|(_, first)| pegs.peg(first.to));
        let narrow = |left: PegSet, peg| if left.count() > 1 { left.without(peg) } else { left };
        targets.fold(PegSet::first(pegs.count), narrow).leftmost()
    };
    pegs.source.or(sources.iter().copied().rev().max_by_key(votes)).unwrap_or_else(untargeted)
}

/// As many as the list names, or takes from the start.
fn disk_count(survey: &Survey, pegs: &PegMap, choices: &Choices, start: Start) -> u8 {
    let sizes = choices.numbers(survey).map(|it| (it + 1).saturating_sub(choices.disk_order.first));
    let named = sizes.filter(|&size| size <= MAX_DISKS).max().unwrap_or(0);
    let is_start = |&label: &Label| pegs.peg(label).map(Start::Tower) == Some(start);
    let taken = survey.peg_labels().filter(is_start).map(|label| survey.depth(label));
    let names_all = survey.first_moves.iter().all(|first| choices.number(first.disk).is_some());
    let taken = if names_all { 0 } else { taken.sum::<u64>().min(MAX_DISKS.into()) as u8 };
    let has_largest = survey.disk_uses(DiskLabel::Largest) > 0;
    let has_smallest = survey.disk_uses(DiskLabel::Smallest) > 0;
    let by_size = if has_largest && has_smallest { named.max(1) + 1 } else { 1 };
    named.max(taken).max(by_size).min(MAX_DISKS)
}
