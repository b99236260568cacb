//! The facts about a whole list from which its puzzle and its habits are inferred.

use std::ops::ControlFlow;

use super::{
    error::Refusal,
    label::{DiskLabel, LARGE, Label, Written},
    tape::{Span, Tape},
};

const LABELS: usize = 1 << u8::BITS;

pub(super) struct Survey {
    pub moves: u64,
    pub first: Option<Written>,
    pub first_line: u64,
    pub last_target: Label,
    /// By peg label: how often it is named, how many disks it has lost, and the most it ever had.
    peg_uses: [u64; LABELS],
    lost: [i64; LABELS],
    most_lost: [i64; LABELS],
    /// By the byte of a disk label.
    disk_uses: [u64; LABELS],
    /// The first move with each disk label, in the order of the list.
    pub debuts: Vec<Written>,
    /// How many leading numbers are one more than the one before.
    leading_rises: u64,
}

impl Survey {
    pub fn of(tape: &mut Tape, span: &Span) -> Result<Self, Refusal> {
        let mut survey = Self {
            moves: 0,
            first: None,
            first_line: 0,
            last_target: Label::MISSING,
            peg_uses: [0; LABELS],
            lost: [0; LABELS],
            most_lost: [0; LABELS],
            disk_uses: [0; LABELS],
            debuts: Vec::new(),
            leading_rises: 0,
        };
        let mut next_step = None;
        tape.play(span, |written, line| {
            if let DiskLabel::Leading(number) = written.disk {
                survey.leading_rises += u64::from(next_step == Some(number));
                next_step = Some(LARGE.min(number + 1));
            }
            survey.add(written, line);
            ControlFlow::<()>::Continue(())
        })?;
        Ok(survey)
    }

    #[inline]
    fn add(&mut self, written: Written, line: u64) {
        let (from, to) = (written.from.index(), written.to.index());
        let disk_uses = &mut self.disk_uses[usize::from(written.disk.to_byte())];
        if *disk_uses == 0 {
            self.debuts.push(written);
            if self.first.is_none() {
                (self.first, self.first_line) = (Some(written), line);
            }
        }
        *disk_uses += 1;
        self.moves += 1;
        self.last_target = written.to;
        self.peg_uses[from] += 1;
        self.peg_uses[to] += 1;
        self.lost[from] += 1;
        self.most_lost[from] = self.most_lost[from].max(self.lost[from]);
        self.lost[to] -= 1;
    }

    pub fn peg_uses(&self, label: Label) -> u64 {
        self.peg_uses[label.index()]
    }

    /// The labels that pegs have, in order.
    pub fn peg_labels(&self) -> impl Iterator<Item = Label> {
        (0..Label::MISSING.0).map(Label).filter(|&label| self.peg_uses(label) > 0)
    }

    /// How many disks a peg must start with to give up all that the list takes from it.
    pub fn depth(&self, label: Label) -> u64 {
        self.most_lost[label.index()].unsigned_abs()
    }

    pub fn disk_uses(&self, disk: DiskLabel) -> u64 {
        self.disk_uses[usize::from(disk.to_byte())]
    }

    /// Whether the leading numbers count up. Of a solution's disks, under half follow the one
    /// that is next smaller.
    pub fn counts_up(&self) -> bool {
        let leading: u64 =
            (0..=LARGE).map(|number| self.disk_uses(DiskLabel::Leading(number))).sum();
        leading > 1 && 4 * self.leading_rises >= 3 * (leading - 1)
    }
}
