//! The best next move, and the sub-goal that it serves.

use super::{Action, Frame, Plan};
use crate::puzzle::{Disk, Labels, Move, Peg, PegSet, Pile, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hint {
    pub made: Move,
    /// None when the move is that of the largest disk that has yet to move.
    sub_goal: Option<SubGoal>,
    /// Where each disk ends.
    goal: Position,
}

/// A larger disk is waiting for smaller ones to get out of its way.
#[derive(Clone, Copy, Debug, PartialEq)]
struct SubGoal {
    waiting: Disk,
    to: Peg,
    clearing: Clearing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Clearing {
    /// These disks must all stand on this peg.
    Gather(Pile, Peg),
    /// The smaller disks must leave these pegs.
    Leave(PegSet),
}

impl Hint {
    pub fn new(plan: &Plan, index: u128) -> Option<Self> {
        let made = plan.move_at(index)?;
        let sub_goal = match plan.root() {
            Some(_) => sub_goal_in_recursion(plan, index),
            None => sub_goal_in_list(plan, index),
        };
        Some(Self { made, sub_goal, goal: plan.position_at(plan.move_count()) })
    }

    /// What to aim for, and why.
    pub fn reason(&self, labels: Labels) -> String {
        let Some(SubGoal { waiting, to, clearing }) = self.sub_goal else {
            let (disk, home) = (self.made.disk, self.goal.peg_of(self.made.disk));
            let way = if home == self.made.to { "is clear" } else { "is quickest by another peg" };
            return format!(
                "disk {disk} is the largest left to move, and its way to peg {} {way}",
                labels.of(home)
            );
        };
        let first = match clearing {
            Clearing::Gather(pile, peg) => {
                format!("get {} onto peg {}", name(pile), labels.of(peg))
            }
            Clearing::Leave(pegs) => {
                let names =
                    Vec::from_iter(pegs.iter().map(|peg| format!("peg {}", labels.of(peg))));
                format!("get the smaller disks off {}", names.join(" and "))
            }
        };
        let why = if self.goal.peg_of(waiting) == to { "" } else { " on its way home" };
        format!("disk {waiting} must go to peg {}{why}, so first {first}", labels.of(to))
    }
}

/// The largest sub-goal that begins with this move or, if none does, the smallest that is open.
fn sub_goal_in_recursion(plan: &Plan, index: u128) -> Option<SubGoal> {
    let stack = plan.stack_at(index);
    let begins_here = |frame: &&Frame| frame.running_part().action.span().start == index;
    let mut frames = stack.iter().filter(begins_here).chain(stack.iter().rev());
    frames.find_map(|frame| {
        let Action::Call(call) = frame.running_part().action else { return None };
        let (waiting, to) = match frame.parts.get(frame.running + 1)?.action {
            Action::Move { made, .. } => (made.disk, made.to),
            Action::Call(next) => (next.task.pile().bottom()?, next.task.carry()?.to),
        };
        let pile = call.task.pile();
        let aside = plan.position_at(call.span().end).peg_of(pile.top()?);
        (Some(waiting) > pile.bottom()).then_some(SubGoal {
            waiting,
            to,
            clearing: Clearing::Gather(pile, aside),
        })
    })
}

/// The next move of the largest disk that has yet to move, if smaller disks are in its way.
fn sub_goal_in_list(plan: &Plan, index: u128) -> Option<SubGoal> {
    let rest = plan.moves_in(index..plan.move_count());
    let Move { disk: waiting, from, to } = rest.min_by_key(|made| std::cmp::Reverse(made.disk))?;
    let position = plan.position_at(index);
    let is_blocked = |peg: &Peg| position.top(*peg).is_some_and(|top| top < waiting);
    let blocked = PegSet::from_iter([from, to].into_iter().filter(is_blocked));
    (blocked.count() > 0).then_some(SubGoal { waiting, to, clearing: Clearing::Leave(blocked) })
}

fn name(pile: Pile) -> String {
    let [top, bottom] = [pile.top(), pile.bottom()].map(|disk| disk.map_or(0, Disk::number));
    match pile.count() {
        1 => format!("disk {top}"),
        2 => format!("disks {top} and {bottom}"),
        _ => format!("disks {top} to {bottom}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{puzzle::testing::puzzle, solver::solve};

    #[test]
    fn a_reason_names_the_disk_that_is_waiting() {
        for (id, index, reason) in [
            ("h4-1-3", 0, "disk 4 must go to peg C, so first get disks 1 to 3 onto peg B"),
            (
                "h4-1-3",
                2,
                "disk 3 must go to peg B on its way home, so first get disks 1 and 2 onto peg C",
            ),
            ("h4-1-3", 7, "disk 4 is the largest left to move, and its way to peg C is clear"),
            (
                "h3-122-211",
                0,
                "disk 3 is the largest left to move, and its way to peg B is quickest by another peg",
            ),
            ("h2-1-3", 0, "disk 2 must go to peg C, so first get disk 1 onto peg B"),
            (
                "h5p4-12413-4",
                0,
                "disk 5 must go to peg D, so first get the smaller disks off peg A and peg D",
            ),
        ] {
            let hint = Hint::new(&solve(&puzzle(id)).unwrap(), index).unwrap();
            assert_eq!(hint.reason(Labels::Letters), reason);
        }
    }

    #[test]
    fn every_reason_comes_true_on_the_way() {
        for id in
            ["h5-1-3", "h5-13122-31111", "h4c-2321-3231", "h3a-1-3", "h6p4-1-4", "h5p4-12413-4"]
        {
            let plan = solve(&puzzle(id)).unwrap();
            for index in 0..plan.move_count() {
                let hint = Hint::new(&plan, index).unwrap();
                let mut rest = plan.moves_in(index..plan.move_count());
                match hint.sub_goal {
                    Some(SubGoal { waiting, to, .. }) => {
                        assert!(waiting > hint.made.disk, "{id} at {index}");
                        assert_eq!(rest.find(|made| made.disk == waiting).unwrap().to, to, "{id}");
                    }
                    None => {
                        assert!(rest.all(|made| made.disk <= hint.made.disk), "{id} at {index}")
                    }
                }
            }
        }
    }
}
