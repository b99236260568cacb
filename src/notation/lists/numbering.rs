//! Numbered steps that make no move, such as `2. Swap the two`. One that belongs to a list is a
//! hole in it.

use super::list::Doubt;
use crate::notation::label::LARGE;

/// Such steps in a row, since the last move.
pub struct EmptySteps {
    first: u8,
    last: u8,
    /// One of them sets out to make a move, as `1. Start with all disks on A` does not.
    is_move_like: bool,
    /// They go on counting from the last move.
    follow_move: bool,
    pub doubt: Doubt,
}

fn follows(step: u8, before: u8) -> bool {
    step == LARGE.min(before + 1)
}

impl EmptySteps {
    pub fn new(step: u8, is_move_like: bool, last_step: Option<u8>, doubt: Doubt) -> Self {
        let follow_move = last_step.is_some_and(|last| follows(step, last));
        Self { first: step, last: step, is_move_like, follow_move, doubt }
    }

    pub fn then(self, next: Self) -> Self {
        match follows(next.first, self.last) {
            true if next.is_move_like && !self.is_move_like => {
                Self { first: self.first, follow_move: self.follow_move, ..next }
            }
            true => Self { last: next.last, ..self },
            // A hole at the end of a list outlasts the numbered talk after it.
            false if self.is_hole_at_end() => self,
            false => next,
        }
    }

    pub fn is_hole_at_end(&self) -> bool {
        self.is_move_like && self.follow_move
    }

    /// Steps that head moves with other numbers, or with none, leave no hole.
    pub fn is_hole_before(&self, step: Option<u8>, last_step: Option<u8>) -> bool {
        step.is_some_and(|step| follows(step, self.last))
            && (self.follow_move || self.is_move_like && last_step != Some(self.last))
    }
}
