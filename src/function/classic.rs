//! The solver's calls in the student's notation.

use super::{Arguments, BaseSize, Place};
use crate::{
    puzzle::{Labels, Puzzle},
    solver::{Role, Task},
};

/// The arguments of a plan's call, if it is a call of the classic function.
pub(crate) fn classic_arguments(puzzle: &Puzzle, task: Task) -> Option<Arguments> {
    let tower = task.carry().filter(|_| puzzle.is_classic())?;
    let pegs = [tower.from, tower.to, tower.from.third(tower.to)];
    Some(Arguments { n: tower.pile.count().into(), pegs })
}

/// The line of the classic function that a part of such a call runs.
pub(crate) fn classic_place(role: Role, base: BaseSize) -> Option<Place> {
    match role {
        Role::BaseCase if base == BaseSize::One => Some(Place::BaseMove),
        Role::ClearTheWay => Some(Place::Line(0)),
        // With the base case at 0, a single disk is a big disk like any other.
        Role::BaseCase | Role::MoveBigDisk => Some(Place::Line(1)),
        Role::BringRestBack => Some(Place::Line(2)),
        _ => None,
    }
}

/// Any call of a plan with no spare peg named, as in a trace: `gather(3, C)`.
pub(crate) fn spell_task(task: Task, labels: Labels) -> String {
    let n = task.pile().count();
    match task {
        Task::Tower { from, to, .. } => {
            format!("hanoi({n}, {}, {})", labels.of(from), labels.of(to))
        }
        Task::Gather { to, .. } => format!("gather({n}, {})", labels.of(to)),
        Task::Scatter { from, .. } => format!("scatter({n}, {})", labels.of(from)),
        Task::Rearrange { .. } => task.to_string(),
    }
}
