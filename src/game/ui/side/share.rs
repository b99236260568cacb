//! The puzzle's ID, and move lists in and out.

use bevy_egui::egui::Ui;

use crate::{
    game::{
        input::actions::Action,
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
    labelled(ui, "ID", |ui| {
        let field = Field::beside_a_tool(ui, "Puzzle ID", view.round.puzzle);
        if let Some(puzzle) = field.read(ui, commands, str::parse::<Puzzle>) {
            commands.act(Action::Begin(puzzle.into()));
        }
        action_icon(ui, Action::Export(Export::CopyId), &view.availability, commands);
    });
    let exports = [Export::CopyMoves, Export::SaveMoves].map(Action::Export);
    action_row(ui, exports, &view.availability, commands);
    let key = Action::Paste.key_name().unwrap_or_default();
    let or_drop =
        if cfg!(target_family = "wasm") { "" } else { ", or drop its file on the window" };
    note(ui, format!("To replay and judge any list of moves, paste it with {key}{or_drop}."));
}
