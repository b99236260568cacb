//! How a list numbers its pegs, disks and steps.

use super::Survey;
use crate::notation::{DiskLabel, DiskOrder, Hints, Label};
use crate::puzzle::{MIN_PEGS, Setup, Start};

/// With fewer moves than this, `1, 2, 3` at the front of the lines may as well be disks.
const FEWEST_SURE_STEPS: u64 = 4;

/// The choices that make a reading. Each is stated by the user, or else inferred.
#[derive(Clone, Copy)]
pub struct Choices {
    pub stated: Setup,
    pub first_peg: u8,
    pub disk_order: DiskOrder,
    pub leading_is_step: bool,
}

impl Choices {
    pub fn likeliest(survey: &Survey, stated: Setup, hints: &Hints) -> Self {
        let leading_is_step = survey.counts_up()
            && (survey.moves >= FEWEST_SURE_STEPS || survey.disk_uses(DiskLabel::Leading(0)) > 0);
        let mut choices =
            Self { stated, first_peg: 1, disk_order: DiskOrder::USUAL, leading_is_step };
        choices.disk_order = hints.disk_order.unwrap_or_else(|| choices.disk_order_in(survey));
        choices.first_peg = hints.first_peg.unwrap_or_else(|| choices.first_peg_in(survey));
        choices
    }

    pub fn number(&self, disk: DiskLabel) -> Option<u8> {
        match disk {
            DiskLabel::Number(number) => Some(number),
            DiskLabel::Leading(number) if !self.leading_is_step => Some(number),
            _ => None,
        }
    }

    /// The numbers that disks have, in the order of their first moves.
    pub fn numbers(&self, survey: &Survey) -> impl Iterator<Item = u8> {
        survey.first_moves.iter().filter_map(|first| self.number(first.disk))
    }

    /// From a tower the smallest disk moves first, and in any solution it moves most.
    fn disk_order_in(&self, survey: &Survey) -> DiskOrder {
        let uses = |number| {
            survey.disk_uses(DiskLabel::Number(number))
                + survey.disk_uses(DiskLabel::Leading(number))
        };
        let Some(opener) = survey.first_moves.first().and_then(|first| self.number(first.disk))
        else {
            return DiskOrder::USUAL;
        };
        let is_scrambled = matches!(self.stated.start, Some(Start::Position(_)));
        let is_highest = self.numbers(survey).all(|number| number <= opener);
        let lowest = u8::from(uses(0) == 0 && self.stated.disks != Some(opener + 1));
        let fits_disks = self.stated.disks.is_none_or(|disks| disks + lowest == opener + 1);
        let moves_most = uses(opener) > uses(lowest).max(1) && opener > lowest;
        if opener == 0 || is_scrambled && uses(0) > 0 {
            DiskOrder { first: 0, from_largest: false }
        } else if !is_scrambled && is_highest && moves_most && fits_disks {
            DiskOrder { first: lowest, from_largest: true }
        } else {
            DiskOrder::USUAL
        }
    }

    /// Only a 0, or the highest peg, shows where the numbers start.
    fn first_peg_in(&self, survey: &Survey) -> u8 {
        let zeros = survey.peg_uses(Label(0));
        let highest = self.stated.pegs.map_or(0, |pegs| survey.peg_uses(Label(pegs)));
        let follows_disks = self.disk_order.first == 0 && self.leaves_first_peg_open(survey);
        u8::from(!(zeros > highest || follows_disks))
    }

    pub fn leaves_first_peg_open(&self, survey: &Survey) -> bool {
        let inner = 1..self.stated.pegs.unwrap_or(MIN_PEGS);
        survey.moves > 0 && survey.peg_labels().all(|label| inner.contains(&label.0))
    }
}
