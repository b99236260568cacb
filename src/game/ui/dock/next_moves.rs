//! Beside the map: the position that is pointed at, or else the legal moves with their chances.

use std::cmp::Ordering;

use bevy_egui::egui::{RichText, ScrollArea, Ui};

use crate::{
    game::{
        input::actions::Action,
        model::mode::Mode,
        ui::{
            action_buttons::action_row,
            commands::PanelCommands,
            style::{BODY, bold},
            view::View,
            widgets::{count_figure, exact_figure, from_the_right, heat_key, move_in_brief, note},
        },
    },
    odds::State,
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        // Clear of the scroll bar.
        ui.set_max_width((ui.available_width() - 10.0).min(340.0));
        if let Some(state) = view.pointed.on(&view.round.puzzle) {
            return pointed(ui, state, view, commands);
        }
        if *view.mode == Mode::Random {
            legal_moves(ui, view);
            ui.add_space(4.0);
        }
        if view.visits.counts.is_empty() {
            return note(ui, "There is a map only on three pegs, where the positions form a triangle.");
        }
        heat_key(ui, &view.colours, "seldom", "often visited");
        note(ui, "Each dot is a position, named by its disks’ pegs from the largest, and each line is a move. Blue is the board now, and its trail.");
    });
}

fn pointed(ui: &mut Ui, state: State, view: &View, commands: &mut PanelCommands) {
    ui.label(
        RichText::new(format!("Position {}", state.name(view.settings.labels))).font(bold(BODY)),
    );
    if view.pointed.chosen == Some(state) {
        action_row(ui, [Action::GoTo(state.position)], &view.availability, commands);
    } else {
        note(ui, "Click to keep it on show.");
    }
    // The figures would grade a player's moves for free.
    if *view.mode == Mode::Play {
        return note(ui, "A try with a jump in it earns no stars.");
    }
    if let Ok(distance) = view.solution.solver.distance(&state.position) {
        count_figure(ui, "Fewest to go", distance.moves);
    }
    if let Some(exact) = view.exact().ok().filter(|_| *view.mode == Mode::Random) {
        exact_figure(ui, "Expected to go", &exact.odds.mean_from_state(state));
    }
}

fn legal_moves(ui: &mut Ui, view: &View) {
    let (position, solution) = (view.round.position(), &view.solution);
    if view.round.is_solved() {
        return note(ui, "The game is over.");
    }
    ui.label(RichText::new("The next move").font(bold(BODY)));
    ui.spacing_mut().item_spacing.y = 2.0;
    for (made, chance) in view.games.player.iter().flat_map(|player| player.chances(&position)) {
        let after = solution.solver.distance(&position.after(made));
        let effect = match after.and_then(|after| Ok(after.moves.cmp(&solution.remaining?.moves))) {
            Ok(Ordering::Less) => "closer",
            Ok(Ordering::Equal) => "no closer",
            Ok(Ordering::Greater) => "farther",
            Err(_) => "",
        };
        ui.horizontal(|ui| {
            ui.label(move_in_brief(made, view.settings.labels));
            ui.weak(effect);
            let chance = RichText::new(chance.fraction().unwrap_or_default()).font(bold(BODY));
            from_the_right(ui, |ui| ui.label(chance));
        });
    }
}
