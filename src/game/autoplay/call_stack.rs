//! Which call of the recursion is on show. The code, the stack, the tree and the board's marks
//! all read this one answer, which comes from the plan that makes the moves.

use bevy::prelude::*;

use super::Autoplay;
use crate::{
    game::{
        engine::FrameStep,
        model::{mode::Mode, recursion_view::RecursionView, settings::Settings},
        solving::solution::Solution,
    },
    puzzle::Position,
    solver::Frame,
};

/// While running, the choice passes over calls that last less than this, which would only flicker.
const BRIEFEST_CALL_SECONDS: f64 = 0.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<CallStack>()
        .add_systems(Update, update_call_stack.after(FrameStep::LongWork).before(FrameStep::Board));
}

#[derive(Resource, Default)]
pub struct CallStack {
    /// The index of the move in the air or, when none is, of the next one.
    pub index: u128,
    /// The live calls, down to the first that moves as one piece.
    pub frames: Vec<Frame>,
    /// Whether the last of them does.
    pub ends_in_piece: bool,
    pub chosen: usize,
    /// The board as it will be when the chosen call returns.
    pub target: Option<Position>,
}

impl CallStack {
    pub fn chosen_frame(&self) -> Option<&Frame> {
        self.frames.get(self.chosen)
    }

    pub fn is_piece(&self, depth: usize) -> bool {
        self.ends_in_piece && depth + 1 == self.frames.len()
    }
}

fn update_call_stack(
    mode: Res<Mode>,
    solution: Res<Solution>,
    recursion_view: Res<RecursionView>,
    autoplay: Res<Autoplay>,
    settings: Res<Settings>,

    mut call_stack: ResMut<CallStack>,
) {
    let Some(timeline) = solution.timeline().filter(|_| *mode == Mode::Solve) else {
        *call_stack = CallStack::default();
        return;
    };
    let index = recursion_view.move_in_air.unwrap_or(timeline.cursor);
    let mut stack = timeline.plan.stack_at(index);
    let piece =
        stack.iter().position(|frame| frame.call.task.as_piece(recursion_view.piece).is_some());
    stack.truncate(piece.map_or(usize::MAX, |depth| depth + 1));

    let speed = autoplay.running.map_or(0.0, |_| settings.speed);
    let lasts = |frame: &Frame| frame.call.cost as f64 >= speed * BRIEFEST_CALL_SECONDS;
    let running = stack[..piece.unwrap_or(stack.len())].iter().rposition(lasts).unwrap_or(0);
    let chosen = recursion_view
        .pointed
        .or(recursion_view.pinned)
        .unwrap_or(running)
        .min(stack.len().saturating_sub(1));
    let target = stack.get(chosen).map(|frame| timeline.plan.position_at(frame.call.span().end));
    *call_stack =
        CallStack { index, frames: stack, ends_in_piece: piece.is_some(), chosen, target };
}
