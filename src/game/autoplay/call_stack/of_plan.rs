//! The calls on show in Autosolve.

use bevy::prelude::*;

use super::{
    CallStack, CodeLine, LiveCall,
    of_run::{code_lines, roles_of},
    plan_calls::{CallEvent, Moment, PlanCalls},
};
use crate::{
    function::{Function, Place, Row, classic_place},
    game::{
        autoplay::Autoplay,
        model::{
            recursion_view::RecursionView, round::Round, settings::Settings, ui_state::UiState,
        },
        solving::solution::Solution,
    },
    puzzle::Peg,
    solver::{Frame, Part, Task, listing},
};

/// While running, the choice passes over calls that last less than this, which would only flicker.
const BRIEFEST_CALL_SECONDS: f64 = 0.2;

pub fn fill(
    round: Res<Round>,
    solution: Res<Solution>,
    view: Res<RecursionView>,
    ui_state: Res<UiState>,
    autoplay: Res<Autoplay>,
    settings: Res<Settings>,
    mut call_stack: ResMut<CallStack>,
) {
    let Some(timeline) = solution.timeline() else { return };
    let calls = PlanCalls { plan: &timeline.plan, puzzle: &round.puzzle, settings: &settings };
    let (cursor, index) = (timeline.cursor, view.move_in_air.unwrap_or(timeline.cursor));
    let hides_answer = ui_state.hides_answers()
        && (autoplay.running, view.move_in_air) == (None, None)
        && timeline.moves_left() > 0;
    let Moment { mut frames, event } = if ui_state.steps_by_call {
        calls.after(cursor, view.call_steps_after(cursor)).0
    } else if hides_answer {
        // The calls of the next move would give it away.
        calls.after(cursor, 0).0
    } else {
        calls.at_move(index)
    };
    let piece = frames.iter().position(|frame| frame.call.task.as_piece(view.piece).is_some());
    frames.truncate(piece.map_or(usize::MAX, |depth| depth + 1));

    let speed = autoplay.running.map_or(0.0, |_| settings.speed);
    let lasts = |frame: &Frame| frame.call.cost.max(1) as f64 >= speed * BRIEFEST_CALL_SECONDS;
    let running = frames[..piece.unwrap_or(frames.len())].iter().rposition(lasts).unwrap_or(0);
    let chosen = view.chosen_depth(running, frames.len());
    // Every caller is in the middle of one of its parts.
    let event_at = |depth: usize| if depth + 1 == frames.len() { event } else { CallEvent::Moved };
    for (depth, frame) in frames.iter().enumerate() {
        call_stack.calls.push(live_call(calls, frame, event_at(depth), piece == Some(depth)));
    }
    if let Some(frame) = frames.get(chosen) {
        call_stack.code = code(calls, frame, event_at(chosen));
        for line in call_stack.code.iter_mut().filter(|_| hides_answer || piece == Some(chosen)) {
            line.is_running = false;
        }
        for line in call_stack.code.iter_mut().skip(1).filter(|_| hides_answer) {
            line.filled_in = None;
        }
        call_stack.target =
            (!hides_answer).then(|| timeline.plan.position_at(frame.call.span().end));
        let LiveCall { name, promise, doing, .. } = &call_stack.calls[chosen];
        call_stack.sentence = Some(match event_at(chosen) {
            CallEvent::Called => format!("call {name}: {promise}"),
            CallEvent::Moved => format!("to {promise}: {doing}"),
            CallEvent::Returned => format!("return from {name}"),
        });
    } else if let Some(root) = timeline.plan.root() {
        // After the last move the code stays, to be talked about.
        let finished = Frame { call: root, parts: Vec::new(), running: 0 };
        call_stack.code = code(calls, &finished, CallEvent::Moved);
    }
    (call_stack.index, call_stack.chosen) = (index, chosen);
    (call_stack.frames, call_stack.hides_answer) = (frames, hides_answer);
}

fn live_call(calls: PlanCalls, frame: &Frame, event: CallEvent, is_piece: bool) -> LiveCall {
    let (task, labels) = (frame.call.task, calls.settings.labels);
    let doing = match event {
        _ if is_piece => "as one piece",
        CallEvent::Called => "is called",
        CallEvent::Moved => frame.running_part().role.in_words(),
        CallEvent::Returned => "returns",
    };
    let (promise, roles) = match calls.arguments(task) {
        Some(arguments) => (arguments.promise(labels), roles_of(arguments)),
        None => {
            let roles = calls.puzzle.pegs().iter().filter_map(|peg| Some((peg, role(frame, peg)?)));
            (task.in_words(labels), roles.collect())
        }
    };
    LiveCall {
        name: calls.name(task),
        promise,
        doing: doing.into(),
        pile: task.pile(),
        roles,
        parts: if is_piece { 0 } else { frame.parts.len() },
        parts_done: frame.running,
    }
}

fn role(frame: &Frame, peg: Peg) -> Option<&'static str> {
    match (frame.journey(), frame.call.task) {
        (Some((from, _)), _) | (None, Task::Scatter { from, .. }) if peg == from => Some("from"),
        (Some((_, to)), _) | (None, Task::Gather { to, .. }) if peg == to => Some("to"),
        (_, Task::Tower { spares, .. }) => spares.contains(peg).then_some("spare"),
        (journey, _) => journey.map(|_| "spare"),
    }
}

/// The classic function is in the player's language; the other recursions are in pseudocode.
fn code(calls: PlanCalls, frame: &Frame, event: CallEvent) -> Vec<CodeLine> {
    let (task, base) = (frame.call.task, calls.settings.base_case);
    let running = frame.parts.get(frame.running).filter(|_| event == CallEvent::Moved);
    if let Some(arguments) = calls.arguments(task) {
        let place = match event {
            CallEvent::Called => Some(Place::Heading),
            CallEvent::Moved => running.and_then(|part| classic_place(part.role, base)),
            CallEvent::Returned if arguments.n == base as i32 => Some(Place::BaseReturn),
            CallEvent::Returned => Some(Place::End),
        };
        return code_lines(&Function::classic(base), Some(arguments), place, calls.settings);
    }
    let lines = listing(calls.plan, task).into_iter().enumerate().map(|(number, (text, role))| {
        let part = frame.parts.iter().find(|part| Some(part.role) == role);
        let filled_in = part.map(|&Part { action, .. }| calls.spell(action));
        CodeLine {
            row: Row::of_text(text),
            filled_in: if number == 0 { Some(calls.name(task)) } else { filled_in },
            is_running: if number == 0 {
                event == CallEvent::Called
            } else {
                part.is_some() && part == running
            },
        }
    });
    lines.collect()
}
