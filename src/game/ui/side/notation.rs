//! The language and the base case in which the function is shown.

use bevy_egui::egui::Ui;

use crate::{
    function::{BaseSize, Language},
    game::{
        input::actions::Action,
        model::{mode::Mode, settings::Settings},
        session::export::Export,
        ui::{
            action_buttons::action_row,
            commands::PanelCommands,
            view::View,
            widgets::{choice, labelled},
        },
    },
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let languages = Language::ALL.map(|language| (language, language.name()));
    for row in [&languages[..2], &languages[2..]] {
        if let Some(language) = choice(ui, view.settings.language, row) {
            commands.edit(move |settings: &mut Settings| settings.language = language);
        }
    }
    let sizes = [(BaseSize::Zero, "n == 0"), (BaseSize::One, "n == 1")];
    if *view.mode == Mode::Solve
        && let Some(size) = labelled(ui, "Base", |ui| choice(ui, view.settings.base_case, &sizes))
    {
        commands.edit(move |settings: &mut Settings| settings.base_case = size);
    }
    action_row(ui, [Action::Export(Export::CopyProgram)], &view.availability, commands);
}
