//! The Markov chain's two matrices, with a few words on each.

use bevy_egui::egui::{ScrollArea, Ui};

use super::{halves, heat_map};
use crate::game::{
    input::actions::Action,
    model::notice::capitalised,
    random::exact_odds::{ExactOdds, MatrixKind},
    session::export::Export,
    ui::{
        action_buttons::action_row,
        commands::PanelCommands,
        view::View,
        widgets::{absent, choice, heat_key, note, remembering},
    },
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let [transition, fundamental] = match &view.exact_odds.matrices {
        Some(Ok(matrices)) => matrices,
        Some(Err(why)) => return absent(ui, why),
        None => return,
    };
    remembering(ui, "matrix", MatrixKind::Transition, |ui, kind| {
        let (matrix, words) = match kind {
            MatrixKind::Transition => (transition, TRANSITION.into()),
            MatrixKind::Fundamental => (fundamental, fundamental_in_words(&view.exact_odds)),
        };
        let [left, right] = &mut halves(ui, (ui.available_width() * 0.45).min(320.0));
        ScrollArea::vertical().auto_shrink(false).show(left, |ui| {
            let kinds = [MatrixKind::Transition, MatrixKind::Fundamental];
            *kind = choice(ui, *kind, &kinds.map(|kind| (kind, capitalised(kind.name()))))
                .unwrap_or(*kind);
            note(ui, words);
            let hottest = matrix.largest().map(|entry| format!("{entry:.3}"));
            heat_key(ui, &view.colours, "0", &hottest.unwrap_or_default());
            note(ui, "A position is one peg for each disk, the largest first.");
            action_row(
                ui,
                [Action::Export(Export::SaveMatrix(*kind))],
                &view.availability,
                commands,
            );
        });
        heat_map::show(right, matrix, &view.round, &view.colours);
    });
}

const TRANSITION: &str = "The chance that one move leads from the row’s position to the column’s. A goal leads only \
    to itself. Leave out the goals’ rows and columns, and what remains is Q. Point at a cell for its fraction.";

fn fundamental_in_words(exact_odds: &ExactOdds) -> String {
    let mean = exact_odds.exact.as_ref().and_then(|exact| exact.odds.mean().ok()?.fraction());
    format!(
        "N = (I − Q)⁻¹: how often a game from the row’s position is expected to stand on the column’s. Each visit \
         is followed by one move, so the start’s row, which is outlined, sums to the mean{}.",
        mean.map_or(String::new(), |mean| format!(", {mean}"))
    )
}
