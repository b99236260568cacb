//! Setting up a position to start from.

use bevy_egui::egui::Ui;

use crate::game::{
    input::{actions::Action, paste::starting_from},
    ui::{
        action_buttons::action_button,
        commands::PanelCommands,
        view::View,
        widgets::{Field, card, note, toolbar},
    },
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    card(ui, |ui| {
        ui.label("Drag any disk to any peg, or type the position:");
        let position = view.settings.labels.of_position(&view.round.position());
        let field = Field::new("Position", position, ui.available_width());
        if let Some(puzzle) =
            field.read(ui, commands, |text| starting_from(text, &view.round.puzzle))
        {
            commands.act(Action::Begin(puzzle.into()));
        }
        note(ui, "One peg for each disk, the largest first.");
        let done = action_button(&Action::FinishSetUp, &view.availability).primary();
        if let Some(action) = toolbar(ui, [(done, Action::FinishSetUp)]) {
            commands.act(action);
        }
    });
}
