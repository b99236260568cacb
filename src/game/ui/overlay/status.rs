//! One line above the board: what to do, or what is happening. And the board in words, for
//! screen readers.

use bevy_egui::egui::{
    Align, Align2, FontId, Id, Rect, Sense, Ui, accesskit::Live, text::LayoutJob, vec2,
};

use crate::{
    function::Verdict,
    game::{
        input::hand::HeldDisk,
        model::{
            board_area::STATUS_HEIGHT,
            mode::Mode,
            notice::{Tone, sentence},
            round::Round,
        },
        ui::{
            arrangement::LOW,
            style::{ToEgui, bold},
            view::View,
            widgets::{describe, move_in_brief},
        },
    },
    numbers::{compact, count, grouped},
    odds::PlayerKind,
    puzzle::{Carry, Goal, Labels, Peg},
    solver::NoPlan,
};

pub fn show(ui: &mut Ui, board: Rect, view: &View) {
    let (tone, text) = view.notice.message.clone().unwrap_or_else(|| situation(view));
    let colour = match tone {
        Tone::Plain => view.colours.faint_text,
        Tone::Info => view.colours.focus,
        Tone::Good => view.colours.good,
        Tone::Bad => view.colours.bad,
    };
    let line = board.with_max_y(board.top() + STATUS_HEIGHT);
    // The victory card says the same, and on a low board would cut through the line.
    let is_said = view.victory.0.is_some() && view.notice.message.is_none();
    // Where the panel is hidden, or is so small that it scrolls, its count cannot be seen.
    let (screen, size) = (ui.viewport_rect(), if board.width() < 700.0 { 13.5 } else { 15.5 });
    let mut room = line.shrink2(vec2(12.0, 0.0));
    if board.width() == screen.width() || screen.height() < LOW {
        let moves = format!("Moves: {}", compact(view.round.state().moves));
        // Its room changes only with its length, so that the words beside it stay still.
        let width = moves.chars().count() as f32 * size * 0.58;
        let (corner, ink) = (room.right_center() + vec2(0.0, 3.0), view.colours.text.egui());
        ui.painter().text(corner, Align2::RIGHT_CENTER, moves, bold(size - 1.0), ink);
        room.max.x -= width;
    }
    if !is_said {
        let font = FontId::proportional(size);
        let mut job = LayoutJob::simple(text.clone(), font, colour.egui(), room.width());
        job.halign = Align::Center;
        let galley = ui.painter().layout_job(job);
        let top =
            room.center_top() + vec2(0.0, ((line.height() - galley.size().y) / 2.0 + 3.0).max(4.0));
        ui.painter().galley(top, galley, colour.egui());
    }
    // While the board runs by itself, announcing each move would drown everything else.
    let live = if view.autoplay.running.is_some() { Live::Off } else { Live::Polite };
    for (name, text) in [
        ("status", text),
        ("board", in_words(&view.round, view.visits.last_carry, view.settings.labels)),
    ] {
        describe(&ui.interact(line, Id::new(name), Sense::hover()), text);
        ui.accesskit_node_builder(Id::new(name), |node| node.set_live(live));
    }
}

fn situation(view: &View) -> (Tone, String) {
    let (round, state, labels) = (&view.round, view.round.state(), view.settings.labels);
    if *view.mode == Mode::Write {
        return in_write(view);
    }
    if let Some(state) = view.pointed.on(&round.puzzle) {
        return (
            Tone::Plain,
            format!("The outlines show position {}.", labels.of_position(&state.position)),
        );
    }
    if let Some(illegal) = view.solution.illegal_move_here() {
        return (
            Tone::Bad,
            format!(
                "Move {} on line {} is illegal: {}.",
                grouped(illegal.number),
                illegal.line,
                illegal.reason
            ),
        );
    }
    if let Some(words) = view.solution.slip_here() {
        return (Tone::Info, sentence(words));
    }
    if let Some(hint) = view.hint.in_words(labels) {
        return (Tone::Info, sentence(hint));
    }
    if let Some(slip) = view.coach.slip.filter(|_| view.hand.held.is_none()) {
        let lost = count(slip.moves_lost, "move");
        return (Tone::Bad, format!("That made the way {lost} longer; undo takes it back."));
    }
    let text = match (*view.mode, view.hand.held) {
        (Mode::SetUp, Some(held)) => format!("disk {} is in hand: put it on any peg", held.disk),
        (_, Some(held)) => where_to_put(held, view.hand.aim, round, labels),
        (Mode::SetUp, _) => "setting up: any disk may go on any peg".into(),
        (Mode::Solve, _) if view.ui_state.steps_by_call && view.call_stack.sentence.is_some() => {
            next_move(view)
        }
        _ if round.is_solved() => return (Tone::Good, sentence(result(view))),
        (Mode::Play, _) if state.moves == 0 && view.records.by_puzzle.is_empty() => {
            "drag a disk, or choose one peg and then another".into()
        }
        (Mode::Play, _) => match round.puzzle.goal() {
            Goal::Tower(pegs) => format!("get every disk to peg {}", labels.of_any(pegs)),
            Goal::Position(_) => "make the pattern in the picture".into(),
        },
        (Mode::Solve | Mode::Write, _) => next_move(view),
        (Mode::Random, _) if let Err(why) = view.games.player => return (Tone::Bad, sentence(why)),
        (Mode::Random, _) => match view.player.0 {
            PlayerKind::UNIFORM => "every legal move is equally likely".into(),
            PlayerKind::NoUndo => {
                "any legal move but the last one backwards, unless there is no other".into()
            }
            PlayerKind::Skill(skill) => format!(
                "with chance {skill} a move that leads closer, and otherwise any legal move"
            ),
        },
    };
    (Tone::Plain, sentence(text))
}

fn in_write(view: &View) -> (Tone, String) {
    let happening = view.call_stack.sentence.clone();
    match view.writing.verdict.as_ref().filter(|_| view.writing.is_at_end()) {
        Some(verdict @ Verdict::Proved(..)) => (Tone::Good, sentence(verdict.headline())),
        Some(verdict @ Verdict::WorksAsTried(_)) => (Tone::Info, sentence(verdict.headline())),
        // It begins with the function's name, which must keep its small letter.
        Some(_) => (Tone::Bad, happening.unwrap_or_default()),
        None => (
            Tone::Plain,
            sentence(
                happening
                    .unwrap_or("choose a marked part of the code to change it, then Run".into()),
            ),
        ),
    }
}

fn where_to_put(held: HeldDisk, aim: Option<Peg>, round: &Round, labels: Labels) -> String {
    let (puzzle, position) = (round.puzzle, round.position());
    let aim = aim.filter(|&peg| peg != held.peg);
    if !puzzle.legal_moves(&position).any(|made| made.from == held.peg) {
        format!("disk {} has nowhere to go: put it back", held.disk)
    } else if let Some(Err(reason)) = aim.map(|to| puzzle.check_move(&position, held.peg, to)) {
        reason.in_words(labels)
    } else {
        format!("disk {} is in hand: put it on a lit peg", held.disk)
    }
}

fn result(view: &View) -> String {
    let moves = view.round.state().moves;
    match view.solution.fewest() {
        _ if view.round.history.has_jumped() => "at the goal, after a jump on the map".into(),
        _ if moves == 0 => "this position is the goal".into(),
        Ok(fewest) if moves == fewest.moves => {
            format!("solved in {}, the {}", count(moves, "move"), fewest.title())
        }
        _ => format!("solved in {}", count(moves, "move")),
    }
}

fn next_move(view: &View) -> String {
    let labels = view.settings.labels;
    let Some(timeline) = view.solution.timeline() else {
        return match (view.solution.remaining, view.solution.fewest()) {
            (Err(NoPlan::TooManyPositions), Ok(_)) => {
                "no way is known from here at this size; undo or restart to get back to one".into()
            }
            (remaining, _) => remaining.err().map_or(String::new(), |why| why.to_string()),
        };
    };
    match (&view.call_stack.sentence, timeline.plan.move_at(view.call_stack.index)) {
        _ if view.call_stack.hides_answer => {
            "what is the next move? Try it by hand, or reveal it".into()
        }
        (Some(happening), _) => happening.clone(),
        (None, Some(made)) => format!("move {}", move_in_brief(made, labels)),
        (None, None) => "the list ends here, short of the goal".into(),
    }
}

fn in_words(round: &Round, last: Option<Carry>, labels: Labels) -> String {
    let last = last.map(|Carry { pile, from, to }| (pile, labels.of(from), labels.of(to)));
    let last = last.map_or(String::new(), |(pile, from, to)| match pile.top() {
        Some(disk) if pile.count() == 1 => {
            format!("Disk {disk} went from peg {from} to peg {to}. ")
        }
        _ => format!("{} disks went from peg {from} to peg {to}. ", pile.count()),
    });
    let pegs = round.puzzle.pegs().iter().map(|peg| {
        let disks = Vec::from_iter(round.position().stack(peg).rev().map(|disk| disk.to_string()));
        format!(
            "Peg {}: {}.",
            labels.of(peg),
            if disks.is_empty() { "empty".into() } else { disks.join(", ") }
        )
    });
    format!(
        "{last}{} Goal: {}.",
        Vec::from_iter(pegs).join(" "),
        round.puzzle.goal().in_words(labels)
    )
}
