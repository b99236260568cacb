//! Autosolve: moves the board along the guide's timeline.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Autoplay, Control, Direction, is_running,
    print_moves::{MOST_PRINTED_A_FRAME, Transcript},
};
use crate::{
    game::{
        engine::Step,
        input::hand::Gesture,
        model::{
            history::Runner,
            mode::Mode,
            recursion_view::Lens,
            round::{Request, Round},
        },
        solving::solution::{Guide, Timeline},
    },
    solver::{Action, Call, NoPlan},
};

/// With more steps than this due in a frame no tween could be seen, so the cursor jumps.
const MOST_STEPS_A_FRAME: u128 = 4;

pub fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_systems(Update, run.run_if(is_running(Mode::Solve)).in_set(Step::Autoplay));
}

#[derive(SystemParam)]
struct Mover<'w, 's> {
    lens: ResMut<'w, Lens>,
    transcript: ResMut<'w, Transcript>,
    commands: Commands<'w, 's>,
}

impl Mover<'_, '_> {
    /// Makes or takes back one move, or one sub-tower's worth.
    fn step(&mut self, timeline: &mut Timeline, direction: Direction) {
        let forwards = direction == Direction::Forwards;
        // A transcript has every move, and one piece could stand for 2^63 of them.
        let piece = if self.transcript.is_on() { 1 } else { self.lens.piece };
        let index = if forwards { Some(timeline.cursor) } else { timeline.cursor.checked_sub(1) };
        let Some((span, carry)) = index.and_then(|index| timeline.plan.piece_at(index, piece))
        else {
            return;
        };
        let (from, to, carry) = match forwards {
            true => (span.start, span.end, carry),
            false => (span.end, span.start, carry.reversed()),
        };
        self.transcript.add(timeline.plan.moves_in(from..to));
        self.lens.in_flight = index;
        let carry = (from == timeline.cursor).then_some(carry);
        self.commands.trigger(Request::Run {
            runner: Runner::Solver,
            end: timeline.state_at(to),
            carry,
        });
        timeline.cursor = to;
    }

    fn jump(&mut self, timeline: &mut Timeline, to: u128) {
        let to = to.min(timeline.plan.move_count());
        if to != timeline.cursor {
            let end = timeline.state_at(to);
            self.commands.trigger(Request::Run { runner: Runner::Solver, end, carry: None });
            timeline.cursor = to;
        }
    }

    fn advance(&mut self, timeline: &mut Timeline, direction: Direction, due: u128) {
        let cursor = timeline.cursor;
        if due <= MOST_STEPS_A_FRAME {
            (0..due).for_each(|_| self.step(timeline, direction));
        } else if direction == Direction::Backwards {
            self.jump(timeline, cursor.saturating_sub(due));
        } else {
            let due = if self.transcript.is_on() { due.min(MOST_PRINTED_A_FRAME) } else { due };
            self.transcript.add(timeline.plan.moves_in(cursor..cursor + due));
            self.jump(timeline, cursor + due);
        }
    }
}

fn run(guide: Res<Guide>, mut autoplay: ResMut<Autoplay>, mut mover: Mover) {
    let (due, direction) = (autoplay.take_due(), autoplay.running);
    let (Some(mut timeline), Some(direction)) = (guide.timeline().cloned(), direction) else {
        // A search that is still going on is worth waiting for.
        if guide.remaining != Err(NoPlan::StillSearching) {
            autoplay.pause();
        }
        return;
    };
    mover.advance(&mut timeline, direction, due);
    let end = if direction == Direction::Forwards { timeline.plan.move_count() } else { 0 };
    if timeline.cursor == end {
        autoplay.pause();
    }
}

fn obey(
    control: On<Control>,
    mode: Res<Mode>,
    round: Res<Round>,
    guide: Res<Guide>,
    mut autoplay: ResMut<Autoplay>,
    mut mover: Mover,
) {
    if *mode != Mode::Solve {
        return;
    }
    mover.commands.trigger(Gesture::Cancel);
    let was_running = autoplay.running.take();
    match (*control, was_running) {
        (Control::Toggle, None) => autoplay.start(Direction::Forwards),
        (Control::ToggleBackwards, None | Some(Direction::Forwards)) => {
            autoplay.start(Direction::Backwards)
        }
        _ => {}
    }
    let Some(mut timeline) = guide.timeline().cloned() else { return };
    match *control {
        Control::Toggle if was_running.is_none() && timeline.moves_left() == 0 => {
            play_again(&mut timeline, &round, &mut mover);
        }
        Control::Toggle | Control::ToggleBackwards => {}
        Control::Step(direction) => mover.step(&mut timeline, direction),
        Control::Seek(index) => mover.jump(&mut timeline, index),
        Control::StepOver => match part_to_step_over(&timeline, &mover.lens) {
            Some(Action::Call(call)) if call.task.pile().count() > mover.lens.piece => {
                mover.jump(&mut timeline, call.span().end);
            }
            _ => mover.step(&mut timeline, Direction::Forwards),
        },
        Control::FinishCall => {
            if let Some(call) = call_to_finish(&timeline, &mover.lens) {
                mover.lens.pinned = mover.lens.pinned.map(|_| call.depth.saturating_sub(1));
                mover.jump(&mut timeline, call.span().end);
            }
        }
    }
}

fn play_again(timeline: &mut Timeline, round: &Round, mover: &mut Mover) {
    if timeline.cursor > 0 && timeline.state_at(0) == round.opening() {
        mover.jump(timeline, 0);
    } else {
        mover.commands.trigger(Request::Restart);
        mover
            .commands
            .queue(|world: &mut World| world.resource_mut::<Autoplay>().start(Direction::Forwards));
    }
}

/// The running part of the pinned call or, with none pinned, the largest part about to begin.
pub fn part_to_step_over(timeline: &Timeline, lens: &Lens) -> Option<Action> {
    let stack = timeline.plan.stack_at(timeline.cursor);
    let mut running = stack.iter().map(|frame| frame.running_part().action);
    match lens.pinned {
        Some(depth) => running.take(depth + 1).next_back(),
        None => running.find(|action| action.span().start == timeline.cursor),
    }
}

/// The pinned call or, with none pinned, the innermost that is more than a single step.
pub fn call_to_finish(timeline: &Timeline, lens: &Lens) -> Option<Call> {
    let stack = timeline.plan.stack_at(timeline.cursor);
    let mut calls = stack.iter().map(|frame| frame.call);
    match lens.pinned {
        Some(depth) => calls.take(depth + 1).next_back(),
        None => calls.rfind(|call| call.task.pile().count() > lens.piece || call.depth == 0),
    }
}
