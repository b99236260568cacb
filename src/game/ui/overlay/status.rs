//! One line above the board, and the board in words for screen readers.

use bevy_egui::egui::{
    Align, Align2, FontId, Id, Rect, Sense, Ui, accesskit::Live, text::LayoutJob, vec2,
};

use super::situation::situation;
use crate::{
    game::{
        model::{board_area::STATUS_HEIGHT, notice::Tone, round::Round},
        ui::{
            arrangement::LOW,
            style::{ToEgui, bold},
            view::View,
            widgets::describe,
        },
    },
    numbers::compact,
    puzzle::{Carry, Labels},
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
    let card_says_it = view.victory.0.is_some() && view.notice.message.is_none();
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
    if !card_says_it {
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
