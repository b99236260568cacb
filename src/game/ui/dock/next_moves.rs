//! The legal moves from here: their chances, and whether each leads closer to the goal.

use std::cmp::Ordering;

use bevy_egui::egui::{RichText, ScrollArea, Ui};

use crate::{
    game::{
        model::{mode::Mode, round::Round},
        solving::solution::Solution,
        ui::{
            icon,
            style::{BODY, ToEgui, bold},
            view::View,
            widgets::{from_the_right, heat_key, move_in_brief, note},
        },
    },
    puzzle::Labels,
    scene::Palette,
};

pub fn show(ui: &mut Ui, view: &View) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        // Clear of the scroll bar.
        ui.set_max_width((ui.available_width() - 10.0).min(340.0));
        if *view.mode == Mode::Random {
            legal_moves(ui, &view.round, &view.solution, &view.colours, view.settings.labels);
            ui.add_space(4.0);
        }
        if view.visits.counts.is_empty() {
            return note(ui, "There is a map only on three pegs, where the positions form a triangle.");
        }
        heat_key(ui, &view.colours, "seldom", "often visited");
        note(ui, "Each dot is a position and each line a move. The corners are the three towers. Blue is the board now, and its trail.");
        if view.round.puzzle.is_classic() {
            note(ui, "The straight edge is the shortest way from tower to tower.");
        }
    });
}

fn legal_moves(ui: &mut Ui, round: &Round, solution: &Solution, colours: &Palette, labels: Labels) {
    if round.is_solved() {
        return note(ui, "The game is over.");
    }
    let position = round.position();
    let moves = Vec::from_iter(round.puzzle.legal_moves(&position));
    ui.label(RichText::new(format!("Next: each has chance 1/{}", moves.len())).font(bold(BODY)));
    ui.spacing_mut().item_spacing.y = 2.0;
    for &made in &moves {
        let after = solution.solver.distance(&position.after(made));
        let (symbol, effect, colour) =
            match after.and_then(|after| Ok(after.moves.cmp(&solution.remaining?.moves))) {
                Ok(Ordering::Less) => (icon::ARROW_DOWN_RIGHT, "closer", colours.good),
                Ok(Ordering::Equal) => (icon::ARROW_RIGHT, "no closer", colours.faint_text),
                Ok(Ordering::Greater) => (icon::ARROW_UP_RIGHT, "farther", colours.bad),
                Err(_) => ("", "", colours.faint_text),
            };
        ui.horizontal(|ui| {
            ui.label(move_in_brief(made, labels));
            from_the_right(ui, |ui| ui.colored_label(colour.egui(), format!("{effect} {symbol}")));
        });
    }
}
