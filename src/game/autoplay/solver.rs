//! Autosolve: moves the board along the solution's timeline.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Autoplay, Control, Direction,
    call_stack::plan_calls::PlanCalls,
    is_running,
    piece_steps::PieceSteps,
    print_moves::{MOST_PRINTED_A_FRAME, MovePrinter},
};
use crate::{
    game::{
        engine::FrameStep,
        model::{
            history::AutoPlayer,
            mode::Mode,
            recursion_view::RecursionView,
            round::{Request, Round},
            settings::Settings,
            ui_state::UiState,
        },
        solving::{solution::Solution, timeline::Timeline},
    },
    solver::{Action, Call, NoPlan},
};

/// With more steps than this due in a frame no tween could be seen, so the cursor jumps.
const MOST_STEPS_A_FRAME: u128 = 4;

pub fn plugin(app: &mut App) {
    app.add_observer(on_control)
        .add_systems(Update, run.run_if(is_running(Mode::Solve)).in_set(FrameStep::Autoplay));
}

#[derive(SystemParam)]
struct SolverPlayer<'w, 's> {
    recursion_view: ResMut<'w, RecursionView>,
    printer: ResMut<'w, MovePrinter>,
    round: Res<'w, Round>,
    settings: Res<'w, Settings>,
    ui_state: Res<'w, UiState>,
    commands: Commands<'w, 's>,
}

impl SolverPlayer<'_, '_> {
    /// While moves are printed none is hidden in a piece, which could stand for 2^63 of them.
    fn piece(&self) -> u8 {
        if self.printer.is_on() { 1 } else { self.recursion_view.piece }
    }

    fn step(&mut self, timeline: &mut Timeline, direction: Direction) {
        if !self.ui_state.steps_by_call {
            return self.step_by_move(timeline, direction);
        }
        let (plan, puzzle, settings) = (timeline.plan.clone(), self.round.puzzle, *self.settings);
        let calls = PlanCalls { plan: &plan, puzzle: &puzzle, settings: &settings };
        let steps_after = |moves| calls.after(moves, usize::MAX).1;
        let cursor = timeline.cursor;
        let taken = self.recursion_view.call_steps_after(cursor).min(steps_after(cursor));
        self.recursion_view.call_steps = match direction {
            Direction::Forwards if taken < steps_after(cursor) => (cursor, taken + 1),
            Direction::Backwards if taken > 0 => (cursor, taken - 1),
            _ => {
                self.step_by_move(timeline, direction);
                match timeline.cursor {
                    earlier if earlier < cursor => (earlier, steps_after(earlier)),
                    _ => (cursor, taken),
                }
            }
        };
    }

    /// Makes or takes back one move, or one sub-tower's worth.
    fn step_by_move(&mut self, timeline: &mut Timeline, direction: Direction) {
        let forwards = direction == Direction::Forwards;
        let piece = self.piece();
        let index = if forwards { Some(timeline.cursor) } else { timeline.cursor.checked_sub(1) };
        let Some((span, carry)) = index.and_then(|index| timeline.plan.piece_at(index, piece))
        else {
            return;
        };
        let (from, to, carry) = match forwards {
            true => (span.start, span.end, carry),
            false => (span.end, span.start, carry.reversed()),
        };
        self.printer.add(timeline.plan.moves_in(from..to));
        self.recursion_view.move_in_air = index;
        let carry = (from == timeline.cursor).then_some(carry);
        self.commands.trigger(Request::Run {
            player: AutoPlayer::Solver,
            end: timeline.state_at(to),
            carry,
        });
        timeline.cursor = to;
    }

    fn jump(&mut self, timeline: &mut Timeline, to: u128) {
        let to = to.min(timeline.plan.move_count());
        self.recursion_view.call_steps = (to, 0);
        if to != timeline.cursor {
            let end = timeline.state_at(to);
            self.commands.trigger(Request::Run { player: AutoPlayer::Solver, end, carry: None });
            timeline.cursor = to;
        }
    }

    fn advance(&mut self, timeline: &mut Timeline, direction: Direction, due: u128) {
        if due <= MOST_STEPS_A_FRAME {
            (0..due).for_each(|_| self.step(timeline, direction));
            return;
        }
        let due = if self.printer.is_on() { due.min(MOST_PRINTED_A_FRAME) } else { due };
        let to =
            PieceSteps::new(&timeline.plan, self.piece()).skip(timeline.cursor, direction, due);
        self.printer.add(timeline.plan.moves_in(timeline.cursor..to));
        self.jump(timeline, to);
    }
}

fn run(solution: Res<Solution>, mut autoplay: ResMut<Autoplay>, mut solver_player: SolverPlayer) {
    let (due, direction) = (autoplay.take_due(), autoplay.running);
    let (Some(mut timeline), Some(direction)) = (solution.timeline().cloned(), direction) else {
        // A search that is still going on is worth waiting for.
        if solution.remaining != Err(NoPlan::StillSearching) {
            autoplay.pause();
        }
        return;
    };
    solver_player.advance(&mut timeline, direction, due);
    let end = if direction == Direction::Forwards { timeline.plan.move_count() } else { 0 };
    if timeline.cursor == end {
        autoplay.pause();
    }
}

fn on_control(
    control: On<Control>,
    mode: Res<Mode>,
    round: Res<Round>,
    solution: Res<Solution>,
    mut solver_player: SolverPlayer,
) {
    let Some(mut timeline) = solution.timeline().filter(|_| *mode == Mode::Solve).cloned() else {
        return;
    };
    match *control {
        Control::Play(Direction::Forwards) if timeline.moves_left() == 0 => {
            play_again(&mut timeline, &round, &mut solver_player);
        }
        Control::Play(_) | Control::Pause | Control::Toggle => {}
        Control::Step(direction) => solver_player.step(&mut timeline, direction),
        Control::Seek(index) => solver_player.jump(&mut timeline, index),
        Control::StepOver => match part_to_step_over(&timeline, &solver_player.recursion_view) {
            Some(Action::Call(call))
                if call.task.pile().count() > solver_player.recursion_view.piece =>
            {
                solver_player.jump(&mut timeline, call.span().end);
            }
            _ => solver_player.step(&mut timeline, Direction::Forwards),
        },
        Control::FinishCall => {
            if let Some(call) = call_to_finish(&timeline, &solver_player.recursion_view) {
                solver_player.recursion_view.pinned =
                    solver_player.recursion_view.pinned.map(|_| call.depth.saturating_sub(1));
                solver_player.jump(&mut timeline, call.span().end);
            }
        }
    }
}

/// Goes back to the start of the puzzle, unless there is no move to make from there either.
fn play_again(timeline: &mut Timeline, round: &Round, solver_player: &mut SolverPlayer) {
    if timeline.state_at(0) == round.start_state() {
        solver_player.jump(timeline, 0);
    } else {
        solver_player.commands.trigger(Request::Restart);
        solver_player.commands.trigger(Control::Play(Direction::Forwards));
    }
}

/// The running part of the pinned call or, with none pinned, the largest part about to begin.
pub fn part_to_step_over(timeline: &Timeline, recursion_view: &RecursionView) -> Option<Action> {
    let stack = timeline.plan.stack_at(timeline.cursor);
    let mut running = stack.iter().map(|frame| frame.running_part().action);
    match recursion_view.pinned {
        Some(depth) => running.take(depth + 1).next_back(),
        None => running.find(|action| action.span().start == timeline.cursor),
    }
}

/// The pinned call or, with none pinned, the innermost that is more than a single step.
pub fn call_to_finish(timeline: &Timeline, recursion_view: &RecursionView) -> Option<Call> {
    let stack = timeline.plan.stack_at(timeline.cursor);
    let mut calls = stack.iter().map(|frame| frame.call);
    match recursion_view.pinned {
        Some(depth) => calls.take(depth + 1).next_back(),
        None => {
            calls.rfind(|call| call.task.pile().count() > recursion_view.piece || call.depth == 0)
        }
    }
}
