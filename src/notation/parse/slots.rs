//! Which value of a template is the disk, the source and the target.
//!
//! Known words decide, and then how the values repeat. No move is ever tried on a board: without
//! a known word, the source comes first.

use super::{Kind, Kind::*};
use crate::notation::{DiskLabel, LARGE, Label, WrittenMove};
use crate::puzzle::{MAX_PEGS, MIN_PEGS};

pub struct Slots {
    /// Indices among the values of a line.
    disk: Option<usize>,
    from: Option<usize>,
    to: usize,
    /// How many values a line has.
    width: usize,
    /// Every label that a peg has.
    pegs: Vec<Label>,
    has_fixed_peg: bool,
    /// Its only peg is the leftmost in the first two moves, as a source would be.
    pub may_be_source: bool,
    /// No known word or arrow says which peg is the source.
    pub is_order_assumed: bool,
}

/// What one slot holds in each line.
struct Column<'a> {
    index: usize,
    values: Vec<Label>,
    /// The tokens since the slot before.
    lead: &'a [Kind],
}

impl Column<'_> {
    fn follows(&self, word: Kind) -> bool {
        self.lead.iter().rfind(|kind| !matches!(kind, Colon | Open(_) | Peg | Tower)) == Some(&word)
    }

    /// 1, 2, 3, 4 is a step, which may start again for another run; 7, 6, 5 is the moves left.
    fn counts(&self) -> bool {
        let pairs = self.values.windows(2);
        let rises = pairs.clone().filter(|two| two[0] < two[1]).count();
        let falls = pairs.clone().filter(|two| two[0] > two[1]).count();
        let highest = self.values.iter().max().map_or(0, |label| label.0);
        let allowed = if highest > MAX_PEGS { pairs.len() / 4 } else { 0 };
        highest == LARGE || highest < LARGE && rises.max(falls) + allowed >= pairs.len()
    }

    /// Every other move is the smallest disk's, so this is high for disks and low for pegs.
    fn returns(&self) -> usize {
        self.values.windows(3).filter(|three| three[0] == three[2]).count()
    }

    /// 1, 2, 1, 3, 1, 2, 1: each disk of a solution moves half as often as the one before.
    fn alternates(&self) -> bool {
        let is_due = |(number, &value): (usize, &Label)| {
            let first_turn = 1 << number.trailing_zeros();
            self.values.iter().position(|&it| it == value) == Some(first_turn - 1)
        };
        self.values[0].is_number() && (1..).zip(&self.values).all(is_due)
    }

    fn is_disk(&self) -> bool {
        self.values[0].is_number() && self.follows(Disk) || self.alternates()
    }

    /// A move seldom has one peg twice, but often a disk and a peg with one number.
    fn rows_equal_to(&self, other: &Self) -> usize {
        self.values.iter().zip(&other.values).filter(|(one, other)| one == other).count()
    }
}

/// The disk, the source and the target among the columns that change.
fn roles<'a, 'b>(columns: &[&'a Column<'b>]) -> Option<[Option<&'a Column<'b>>; 3]> {
    let (numbers, named): (Vec<&Column>, Vec<_>) =
        columns.iter().partition(|it| it.values[0].is_number());
    let likeliest_disk =
        numbers.iter().copied().rev().max_by_key(|it| (it.follows(Disk), it.returns()));
    match (&named[..], &numbers[..]) {
        (&[from, to], _) => Some([likeliest_disk, Some(from), Some(to)]),
        (&[to], &[disk]) if disk.is_disk() => Some([Some(disk), None, Some(to)]),
        // `1 2`, `2 3`, `1 3` may be two pegs, or a disk and its target.
        ([], &[disk, to] | &[to, disk]) if disk.is_disk() => {
            let is_sure = disk.follows(Disk) || disk.values.len() > 3 || disk.rows_equal_to(to) > 0;
            is_sure.then_some([Some(disk), None, Some(to)])
        }
        ([], &[from, to]) => Some([None, Some(from), Some(to)]),
        ([], &[a, b, c]) => {
            let score = |[disk, from, to]: &[&Column; 3]| {
                (disk.follows(Disk), disk.returns() as isize - from.rows_equal_to(to) as isize)
            };
            let mut orders = [[a, b, c], [b, a, c], [c, a, b]];
            orders.sort_by_key(score);
            (score(&orders[2]) > score(&orders[1])).then_some(orders[2].map(Some))
        }
        _ => None,
    }
}

/// The roles where a peg never changes, as when a program forgets to swap its arguments: the
/// columns that might be pegs must be two.
fn roles_with_fixed_peg<'a, 'b>(
    changing: &[&'a Column<'b>],
    fixed: &[&'a Column<'b>],
    is_a_peg: bool,
) -> Option<[Option<&'a Column<'b>>; 3]> {
    let lettered = |all: &[&Column]| all.iter().filter(|it| !it.values[0].is_number()).count();
    let has_letters = lettered(changing) > 0 || lettered(fixed) > 1;
    let is_disk = |it: &&Column| it.is_disk() || has_letters && it.values[0].is_number();
    let (disks, mut pegs): (Vec<&Column>, Vec<_>) = changing.iter().copied().partition(is_disk);
    let moving = pegs.first().map_or(&[][..], |column| &column.values);
    let is_peg = |it: &&Column| match it.values[0] {
        label if label.is_number() == has_letters => false,
        _ if it.follows(Disk) || it.follows(Via) || moving.contains(&it.values[0]) => false,
        label => label.number().or(label.letter()).is_none_or(|place| place <= MIN_PEGS),
    };
    pegs.extend(Vec::from_iter(fixed.iter().copied().filter(is_peg)));
    pegs.sort_by_key(|column| column.index);
    let &[from, to] = &pegs[..] else { return None };
    // In `disco 1 a b`, the `a` is no source.
    let may_be_word = !is_a_peg
        && from.values.iter().all(|it| it.letter() == Some(0))
        && disks.iter().any(|disk| disk.alternates())
        && !moving.is_empty();
    // The very same line again and again may be anything.
    let is_sure =
        !changing.is_empty() && disks.len() < 2 && !may_be_word && from.rows_equal_to(to) == 0;
    is_sure.then_some([disks.first().copied(), Some(from), Some(to)])
}

impl Slots {
    /// `kinds` are the tokens of one line, and `rows` the values of every line. `is_a_peg` says
    /// that `A` cannot be a word.
    pub fn find(kinds: &[Kind], rows: &[Vec<Label>], is_a_peg: bool) -> Option<Self> {
        let width = rows[0].len();
        let leads = kinds.split(|kind| kind.is_value()).take(width).enumerate();
        let values = |index| Vec::from_iter(rows.iter().map(|row| row[index]));
        let all = Vec::from_iter(leads.map(|(index, lead)| Column {
            index,
            values: values(index),
            lead,
        }));
        let (changing, fixed): (Vec<&Column>, Vec<_>) =
            all.iter().partition(|column| column.values.iter().any(|&it| it != column.values[0]));
        let is_slot = |it: &&Column| !it.follows(Via) && (!it.counts() || it.follows(Disk));
        let changing = Vec::from_iter(changing.into_iter().filter(is_slot));
        let usual = roles(&changing);
        let is_whole = usual.is_some_and(|[_, from, _]| from.is_some());
        let unusual = roles_with_fixed_peg(&changing, &fixed, is_a_peg).filter(|_| !is_whole);
        let [disk, from, to] = unusual.or(usual)?;
        let to = to?;
        let mut pegs =
            Vec::from_iter(from.into_iter().chain([to]).flat_map(|it| it.values.clone()));
        pegs.sort();
        pegs.dedup();
        let is_plausible = match from {
            _ if unusual.is_some() => pegs.len() <= MIN_PEGS.into(),
            Some(from) => {
                from.values.iter().any(|value| to.values.contains(value))
                    && (!pegs[0].is_number() || 4 * from.rows_equal_to(to) <= rows.len())
            }
            // A value that never changes may be a source that is always wrong.
            None => {
                let is_peg = |it: &&Column| match it.values[0].letter() {
                    Some(0) => !pegs[0].is_number(),
                    _ => pegs.contains(&it.values[0]),
                };
                !to.follows(From) && !fixed.iter().any(is_peg)
            }
        };
        let is_peg = |label: &Label| label.number().is_none_or(|number| number <= MAX_PEGS);
        if !is_plausible || pegs.len() > MAX_PEGS.into() || !pegs.iter().all(is_peg) {
            return None;
        }
        let between = from.map_or(&all[..0], |from| &all[from.index + 1..=to.index]);
        let is_between = |kind| between.iter().any(|column| column.lead.contains(&kind));
        let is_fixed_disk = |it: &&Column| it.follows(Disk) && it.values[0].is_number();
        let disk = disk.or(fixed.into_iter().find(is_fixed_disk)).map(|disk| disk.index);
        let (from, is_order_assumed) = (from.map(|from| from.index), from.is_some());
        let (has_fixed_peg, may_be_source) =
            (unusual.is_some(), from.is_none() && to.values[..2] == [pegs[0]; 2]);
        let mut slots = Self {
            disk,
            from,
            to: to.index,
            width,
            pegs,
            has_fixed_peg,
            may_be_source,
            is_order_assumed,
        };
        if [To, BackArrow, From].into_iter().any(is_between) {
            // `C <- A`, `to C from A`
            slots.state_order(!is_between(To));
        }
        Some(slots)
    }

    /// Says which peg comes first, unless that is known.
    pub fn state_order(&mut self, is_target_first: bool) {
        let was_assumed = std::mem::take(&mut self.is_order_assumed);
        if let Some(from) = self.from.as_mut().filter(|_| was_assumed && is_target_first) {
            std::mem::swap(from, &mut self.to);
        }
    }

    /// Two pegs that change are surer than one, and letters surer than numbers, which may be
    /// anything.
    pub fn rank(&self) -> (bool, bool) {
        (self.from.is_some() && !self.has_fixed_peg, !self.pegs[0].is_number())
    }

    pub fn has_peg_in(&self, values: &[Label]) -> bool {
        values.iter().any(|value| self.pegs.contains(value))
    }

    pub fn read(&self, values: &[Label]) -> Option<WrittenMove> {
        let disk = self.disk.and_then(|disk| DiskLabel::from_label(values[disk]));
        let from = self.from.map_or(disk.map(|_| Label::MISSING), |from| Some(values[from]))?;
        Some(WrittenMove::new(disk.unwrap_or_default(), from, values[self.to]))
    }

    /// The move in a line with other words, whose pegs are as far from its end as the template's.
    pub fn read_loosely(&self, values: &[Label]) -> Option<WrittenMove> {
        let peg = |index: usize| {
            let value = values.get((index + values.len()).checked_sub(self.width)?)?;
            self.pegs.contains(value).then_some(*value)
        };
        Some(WrittenMove::new(DiskLabel::Unnamed, peg(self.from?)?, peg(self.to)?))
    }
}
