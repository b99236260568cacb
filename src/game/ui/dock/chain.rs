//! The Markov chain's two matrices, with a few words on each.

use bevy::prelude::Commands;
use bevy_egui::egui::{ScrollArea, Ui};

use super::{halves, heat_map};
use crate::{
    game::{
        session::export::Download,
        ui::{
            View, icon,
            widgets::{ToolButton, absent, choice, heat_key, note, remembering, toolbar},
        },
    },
    odds::Matrix,
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands) {
    let [transition, fundamental] = match &view.exact_odds.matrices {
        Some(Ok(matrices)) => matrices,
        Some(Err(why)) => return absent(ui, why),
        None => return,
    };
    remembering(ui, "matrix", false, |ui, is_fundamental| {
        let (matrix, name, words) = match is_fundamental {
            false => (transition, "transition", TRANSITION.into()),
            true => (fundamental, "fundamental", fundamental_in_words(view)),
        };
        let [left, right] = &mut halves(ui, (ui.available_width() * 0.45).min(320.0));
        ScrollArea::vertical().auto_shrink(false).show(left, |ui| {
            let matrices = [(false, "Transition"), (true, "Fundamental")];
            *is_fundamental = choice(ui, *is_fundamental, &matrices).unwrap_or(*is_fundamental);
            note(ui, words);
            let hottest = matrix.largest().map(|entry| format!("{entry:.3}"));
            heat_key(ui, &view.colours, "0", &hottest.unwrap_or_default());
            note(ui, "A position is one peg for each disk, the largest first.");
            export(ui, matrix, format!("hanoi-{}-{name}", view.round.puzzle), commands);
        });
        heat_map::show(right, matrix, view);
    });
}

fn export(ui: &mut Ui, matrix: &Matrix, stem: String, commands: &mut Commands) {
    if toolbar(ui, [(ToolButton::captioned(icon::DOWNLOAD_SIMPLE, "Export as CSV"), ())]).is_some()
    {
        commands.trigger(Download { stem, extension: "csv", text: matrix.to_csv() });
    }
}

const TRANSITION: &str = "The chance that one move leads from the row’s position to the column’s. A goal leads only \
    to itself. Leave out the goals’ rows and columns, and what remains is Q. Point at a cell for its fraction.";

fn fundamental_in_words(view: &View) -> String {
    let mean = view.exact_odds.exact.as_ref().and_then(|exact| exact.odds.mean().ok()?.fraction());
    format!(
        "N = (I − Q)⁻¹: how often a game from the row’s position is expected to stand on the column’s. Each visit \
         is followed by one move, so the start’s row, which is outlined, sums to the mean{}.",
        mean.map_or(String::new(), |mean| format!(", {mean}"))
    )
}
