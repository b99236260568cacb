//! The recursion in words: calls as code, calls as plain English, and hints.

use std::fmt;

use super::{Action, Frame, Plan, Role, Task};
use crate::{
    numbers::count,
    puzzle::{Disk, Move, Pile},
};

/// A call as code, such as `hanoi(3, 1, 3)`.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let n = self.pile().count();
        match self {
            Self::Tower { from, to, .. } => write!(f, "hanoi({n}, {from}, {to})"),
            Self::Gather { to, .. } => write!(f, "gather({n}, {to})"),
            Self::Scatter { from, .. } => write!(f, "scatter({n}, {from})"),
            Self::Rearrange { .. } => write!(f, "rearrange({n})"),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Call(call) => call.task.fmt(f),
            Self::Move { made, .. } => write!(f, "move({}, {})", made.from, made.to),
        }
    }
}

impl Task {
    /// Such as "move 3 disks from 1 to 2".
    pub fn in_words(self) -> String {
        let disks = count(self.pile().count(), "disk");
        match self {
            Self::Tower { from, to, .. } => format!("move {disks} from {from} to {to}"),
            Self::Gather { to, .. } => format!("gather {disks} on {to}"),
            Self::Scatter { from, .. } => format!("spread {disks} out from {from}"),
            Self::Rearrange { .. } => format!("rearrange {disks}"),
        }
    }
}

impl Role {
    pub fn in_words(self) -> &'static str {
        match self {
            Self::BaseCase => "the base case",
            Self::AlreadyPlaced => "big disk is in place",
            Self::ClearTheWay | Self::ClearTheSpare => "clear the way",
            Self::MoveBigDisk | Self::BigDiskFromSpare => "move the big disk",
            Self::MoveBigDisks => "move the big disks",
            Self::BigDiskToSpare => "big disk to the spare",
            Self::ClearTheTarget => "clear the way again",
            Self::BringRestBack | Self::FinishDetour => "bring the rest back",
        }
    }
}

/// The move at `index`, and one line on why it is the right one.
pub(crate) fn hint(plan: &Plan, index: u128) -> Option<(Move, String)> {
    let made = plan.move_at(index)?;
    let stack = plan.stack_at(index);
    // The best reason is the largest disk whose errand begins with this very move.
    let begins_here = |frame: &&Frame| frame.running_part().action.span().start == index;
    let reason = stack.iter().filter(begins_here).find_map(|frame| clearing(frame, plan, index));
    // The smallest disk never moves for its own sake while a larger one waits.
    let ongoing = || stack.iter().rev().find_map(|frame| clearing(frame, plan, index));
    let reason =
        reason.or_else(|| ongoing().filter(|_| made.disk.number() == 1)).unwrap_or_else(|| {
            match stack.is_empty() {
                true => "a search finds no shorter way".into(),
                false => "no smaller disk is in its way, so this is its turn".into(),
            }
        });
    Some((made, reason))
}

/// Names the larger disk that this frame is making way for, if it is.
fn clearing(frame: &Frame, plan: &Plan, index: u128) -> Option<String> {
    let Action::Call(clear) = frame.running_part().action else { return None };
    let (big, to) = match frame.parts.get(frame.running + 1)?.action {
        Action::Move { made, .. } => (made.disk, made.to),
        Action::Call(next) => (next.task.pile().bottom()?, next.task.carry()?.to),
    };
    let aside = plan.position_at(clear.span().end).peg_of(clear.task.pile().top()?);
    let position = plan.position_at(index);
    let above = Pile(position.pile(position.peg_of(big)).0 & clear.task.pile().0);
    let smaller = name(clear.task.pile());
    Some(match above == clear.task.pile() {
        true => {
            format!("disk {big} must reach peg {to}, so clear {smaller} off it, to peg {aside}")
        }
        false => format!("disk {big} must reach peg {to}, so first get {smaller} onto peg {aside}"),
    })
}

fn name(pile: Pile) -> String {
    let number = |disk: Option<Disk>| disk.map_or(0, Disk::number);
    match (number(pile.top()), number(pile.bottom())) {
        (top, bottom) if top == bottom => format!("disk {top}"),
        (top, bottom) if top + 1 == bottom => format!("disks {top} and {bottom}"),
        (top, bottom) => format!("disks {top} to {bottom}"),
    }
}
