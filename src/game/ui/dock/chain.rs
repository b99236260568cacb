//! The Markov chain's matrices: one at a time, with one of its rows in full.

use bevy_egui::egui::{Direction, Label, RichText, ScrollArea, TextWrapMode, Ui};

use super::{csv::csv_button, halves, heat_map, map, split};
use crate::{
    game::{
        model::ui_state::UiState,
        session::export::Table,
        ui::{
            commands::PanelCommands,
            style::{BODY, SMALL, bold},
            view::{HIDDEN, View, WORKING},
            widgets::{
                SHORT_FRACTION, absent, choice, control_row, from_the_right, in_brief, note,
            },
        },
    },
    odds::{Matrix, MatrixKind},
    puzzle::MIN_PEGS,
};

/// Beside a matrix of many columns, and of few.
const ROOM_FOR_THE_MAP: [f32; 2] = [620.0, 480.0];

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let kind = view.ui_state.matrix;
    let is_an_answer = matches!(kind, MatrixKind::Fundamental | MatrixKind::Absorption);
    let matrix = match view.exact_odds.matrix.get() {
        Some(Err(why)) => return absent(ui, why),
        _ if is_an_answer && view.ui_state.hides_answers() => Err(HIDDEN),
        Some(Ok(matrix)) if matrix.rows.is_empty() => Err("every position is a goal"),
        Some(Ok(matrix)) => Ok(matrix),
        None => Err(WORKING),
    };
    let [left, right] = &mut split(ui, (ui.available_width() * 0.3).clamp(220.0, 290.0), 0.38);
    let kinds = MatrixKind::ALL.map(|kind| (kind, kind.symbol()));
    if let Some(kind) = choice(left, kind, &kinds) {
        commands.edit(move |ui_state: &mut UiState| ui_state.matrix = kind);
    }
    ScrollArea::vertical().auto_shrink(false).show(left, |ui| {
        note(ui, meaning(kind));
        if let Ok(matrix) = matrix {
            row_in_full(ui, matrix, view, commands);
            ui.add_space(4.0);
            note(ui, "Decimals are rounded.");
        }
    });
    match matrix {
        Err(why) => absent(right, why),
        Ok(matrix)
            if right.available_width()
                >= ROOM_FOR_THE_MAP[usize::from(matrix.column_states.len() <= 9)]
                && view.round.puzzle.pegs().count() == MIN_PEGS =>
        {
            let [middle, right] = &mut halves(right, right.available_width() * 0.6);
            heat_map::show(middle, matrix, view, commands);
            map::show(right, view, commands);
        }
        Ok(matrix) => heat_map::show(right, matrix, view, commands),
    }
}

fn meaning(kind: MatrixKind) -> &'static str {
    match kind {
        MatrixKind::Transition => {
            "The chance that one move leads from row to column. A goal leads to itself."
        }
        MatrixKind::Q => "P without the goals: the moves after which the game goes on.",
        MatrixKind::R => {
            "The chance that one move from the row ends the game on the column’s goal."
        }
        MatrixKind::Fundamental => {
            "N = (I − Q)⁻¹: expected visits to the column. A row’s sum is the mean from there."
        }
        MatrixKind::Absorption => {
            "N times R: the chance that a game from the row ends on the column’s goal."
        }
    }
}

/// The row that is pointed at, or else the start's. Entries that are zero are left out.
fn row_in_full(ui: &mut Ui, matrix: &Matrix, view: &View, commands: &mut PanelCommands) {
    let (puzzle, labels) = (&view.round.puzzle, view.settings.labels);
    let wanted = view.pointed.on(puzzle).and_then(|state| matrix.row_of(state));
    let row = wanted.or(matrix.row_of(puzzle.start().into())).unwrap_or(0);
    control_row(ui, Direction::LeftToRight, |ui| {
        let name = matrix.row_states[row].name(labels);
        ui.label(RichText::new(format!("Row {name}")).font(bold(BODY)));
        ui.weak(format!("sum {}", in_brief(&matrix.row_sums[row], SHORT_FRACTION)));
        // Clear of the scroll bar.
        from_the_right(ui, |ui| {
            ui.add_space(8.0);
            csv_button(ui, Table::Matrix, commands);
        });
    });
    let entries = matrix.column_states.iter().zip(&matrix.rows[row]);
    let entries = entries.filter(|(_, entry)| entry.to_f64() > 0.0);
    let cells = Vec::from_iter(
        entries.map(|(to, it)| format!("{} {}", to.name(labels), in_brief(it, SHORT_FRACTION))),
    );
    let widest = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
    ui.spacing_mut().interact_size.y = 14.0;
    ui.spacing_mut().item_spacing = [9.0, 1.0].into();
    ui.horizontal_wrapped(|ui| {
        for cell in cells {
            let text = RichText::new(format!("{cell:widest$}")).monospace().size(SMALL);
            ui.add(Label::new(text).wrap_mode(TextWrapMode::Extend));
        }
    });
}
