//! Setting up a position to start from.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use crate::game::{
    input::paste::starting_from,
    model::{mode::Mode, round::Request},
    session::change_mode::ChangeMode,
    ui::{
        View, icon,
        widgets::{Field, ToolButton, card, note, toolbar},
    },
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands) {
    card(ui, |ui| {
        ui.label("Drag any disk to any peg, or type the position:");
        let field = Field::new("Position", view.round.position(), ui.available_width());
        if let Some(puzzle) =
            field.read(ui, commands, |text| starting_from(text, &view.round.puzzle))
        {
            commands.trigger(Request::begin(puzzle));
        }
        note(ui, "One peg for each disk, the largest first.");
        if toolbar(ui, [(ToolButton::captioned(icon::CHECK, "Done").primary(), ())]).is_some() {
            commands.trigger(ChangeMode(Mode::Play));
        }
    });
}
