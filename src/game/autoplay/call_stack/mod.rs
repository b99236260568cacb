//! The calls on show, of the solver or of the student's function. The code, the stack, the tree
//! and the board's marks all read this one answer, which comes from what makes the moves.

mod of_plan;
mod of_run;
pub mod plan_calls;

use bevy::prelude::*;

use crate::{
    function::Row,
    game::{engine::FrameStep, model::mode::Mode},
    puzzle::{Peg, Pile, Position},
    solver::Frame,
};

pub fn plugin(app: &mut App) {
    let fill = (
        clear,
        of_plan::fill.run_if(resource_equals(Mode::Solve)),
        of_run::fill.run_if(resource_equals(Mode::Write)),
    );
    app.init_resource::<CallStack>()
        .add_systems(Update, fill.chain().after(FrameStep::LongWork).before(FrameStep::Board));
}

#[derive(Resource, Default)]
pub struct CallStack {
    /// Outermost first.
    pub calls: Vec<LiveCall>,
    pub chosen: usize,
    /// The chosen call's function.
    pub code: Vec<CodeLine>,
    /// The board as it will be when the chosen call returns.
    pub target: Option<Position>,
    /// What is happening, for the status line.
    pub sentence: Option<String>,
    /// For a plan: the index of the move in the air or, when none is, of the next one.
    pub index: u128,
    /// For a plan: the same calls as the solver knows them.
    pub frames: Vec<Frame>,
    /// Whether all that would give the next move away is left out.
    pub hides_answer: bool,
}

pub struct LiveCall {
    /// Such as `hanoi(3, A, C, B)`.
    pub name: String,
    /// Such as "move 3 disks from A to C".
    pub promise: String,
    /// Such as "clear the way".
    pub doing: String,
    pub pile: Pile,
    /// A peg's place never changes, but its role does, from call to call.
    pub roles: Vec<(Peg, &'static str)>,
    pub parts: usize,
    pub parts_done: usize,
}

pub struct CodeLine {
    pub row: Row,
    /// The row with the chosen call's values put in.
    pub filled_in: Option<String>,
    pub is_running: bool,
}

impl CallStack {
    pub fn chosen_call(&self) -> Option<&LiveCall> {
        self.calls.get(self.chosen)
    }
}

fn clear(mut call_stack: ResMut<CallStack>) {
    *call_stack = CallStack::default();
}
