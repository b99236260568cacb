//! Links, the puzzle's ID, and move lists in and out.

use bevy_egui::egui::Ui;

use crate::{
    game::{
        input::actions::Action,
        model::mode::Mode,
        session::export::Export,
        ui::{
            action_buttons::{action_icon, action_row},
            commands::PanelCommands,
            view::View,
            widgets::{Field, labelled, note},
        },
    },
    puzzle::Puzzle,
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    action_row(ui, [Action::Export(Export::CopyLink), Action::Paste], &view.availability, commands);
    if *view.mode == Mode::Write {
        return exercise(ui, view, commands);
    }
    labelled(ui, "ID", |ui| {
        let field = Field::beside_a_tool(ui, "Puzzle ID", view.round.puzzle);
        if let Some(puzzle) = field.read(ui, commands, str::parse::<Puzzle>) {
            commands.act(Action::Begin(puzzle.into()));
        }
        action_icon(ui, Action::Export(Export::CopyId), &view.availability, commands);
    });
    let exports = [Export::CopyMoves, Export::SaveMoves].map(Action::Export);
    action_row(ui, exports, &view.availability, commands);
    let or_drop = if takes_dropped_files() { ", or drop its file on the window" } else { "" };
    note(ui, format!("To replay and judge any list of moves, paste it{or_drop}."));
}

/// winit reports no dropped files in a browser or on Wayland.
fn takes_dropped_files() -> bool {
    let is_on_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    !cfg!(target_family = "wasm") && !is_on_wayland
}

fn exercise(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    labelled(ui, "ID", |ui| {
        let field = Field::beside_a_tool(ui, "Exercise ID", &view.writing.exercise);
        if let Some(exercise) = field.read(ui, commands, str::parse) {
            commands.act(Action::OpenExercise(exercise));
        }
        action_icon(ui, Action::Export(Export::CopyId), &view.availability, commands);
    });
    action_row(ui, [Action::Export(Export::CopyAnswer)], &view.availability, commands);
    note(
        ui,
        "Type or paste an ID to open it. To set an exercise, write it and hand out its answer’s ID.",
    );
}
