//! The random player's controls, its record and its odds.

use bevy_egui::egui::Ui;

use super::{Column, run_or_pause, speed_control};
use crate::{
    game::{
        input::actions::Action,
        model::{notice::sentence, settings::Settings},
        random::exact_odds::WORKING,
        ui::{
            action_buttons::{action_icon, action_row},
            commands::PanelCommands,
            view::View,
            widgets::{Field, card, checkbox, count_figure, exact_figure, figure, labelled, note},
        },
    },
    odds::Figure,
    seed,
};

/// A fraction longer than this does not fit beside its decimal, and is shown on hover.
const LONGEST_FRACTION: usize = 6;

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands, column: Column) {
    action_row(ui, [run_or_pause(&view.autoplay), Action::Step], &view.availability, commands);
    ui.add_space(2.0);
    speed_control(ui, view, commands);
    column.dock(ui, view, commands);
    labelled(ui, "Seed", |ui| {
        let field = Field::beside_a_tool(ui, "Seed", view.games.seed);
        if let Some(seed) = field.read(ui, commands, seed::parse) {
            commands.act(Action::Reseed(seed));
        }
        action_icon(ui, Action::AnotherSeed, &view.availability, commands);
    });
    if checkbox(ui, &mut { view.settings.game_after_game }, "Game after game").changed() {
        commands.edit(|settings: &mut Settings| settings.game_after_game ^= true);
    }
    super::answer_switch(ui, "Hide the exact figures", view, commands);
    super::statistics::show(ui, view);
    odds(ui, view);
    action_row(ui, [Action::Undo, Action::Restart, Action::Riddler], &view.availability, commands);
}

pub fn odds(ui: &mut Ui, view: &View) {
    card(ui, |ui| {
        count_figure(ui, "Games played", view.games.games.into());
        let mean = view.games.mean().map(|mean| mean.to_string());
        figure(ui, "Their mean", mean.unwrap_or("–".into()));
        let Some(exact) = &view.exact_odds.exact else {
            return note(ui, sentence(WORKING));
        };
        let mean = exact.odds.mean();
        let fraction = mean.as_ref().ok().and_then(Figure::fraction);
        match (&mean, fraction.filter(|text| text.contains('/') && text.len() <= LONGEST_FRACTION))
        {
            (Ok(mean), Some(fraction)) => {
                _ = figure(ui, "Exact mean", format!("{fraction} {mean}"))
            }
            _ => exact_figure(ui, "Exact mean", &mean),
        }
        exact_figure(ui, "Expected to go", &exact.odds.mean_from(&view.round.position()));
        if let Err(why) = mean {
            note(ui, sentence(why));
        }
    });
}
