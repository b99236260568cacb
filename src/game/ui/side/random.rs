//! The random player's controls, its record and its odds.

use bevy_egui::egui::Ui;

use super::{Column, answer_switch, run_or_pause, speed_control};
use crate::{
    game::{
        input::actions::Action,
        model::settings::Settings,
        random::exact_odds::ExactFigures,
        ui::{
            action_buttons::{action_icon, action_row},
            commands::PanelCommands,
            view::View,
            widgets::{
                Field, SHORT_FRACTION, card, checkbox, count_figure, exact_figure, figure,
                labelled, slider,
            },
        },
    },
    odds::{Figure, PlayerKind, Skill},
    seed,
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands, column: Column) {
    action_row(ui, [run_or_pause(&view.autoplay), Action::Step], &view.availability, commands);
    column.dock(ui, view, commands);
    speed_control(ui, view, commands);
    player(ui, view.player.0, commands);
    card(ui, |ui| figures(ui, view));
    answer_switch(ui, "Hide exact figures", view, commands);
    action_row(ui, [Action::Undo, Action::Restart, Action::Riddler], &view.availability, commands);
}

fn player(ui: &mut Ui, present: PlayerKind, commands: &mut PanelCommands) {
    let skill = if let PlayerKind::Skill(skill) = present { skill } else { Skill::NONE };
    figure(ui, "Skill", skill.to_string());
    let mut chosen = slider(ui, "Skill", skill.into(), 0.0..=1.0, 0.05)
        .map(|skill| PlayerKind::Skill(Skill::nearest(skill)));
    let mut never_undoes = present == PlayerKind::NoUndo;
    if checkbox(ui, &mut never_undoes, "Never undoes its last move").changed() {
        chosen = Some(if never_undoes { PlayerKind::NoUndo } else { PlayerKind::UNIFORM });
    }
    if let Some(player) = chosen.filter(|&player| player != present) {
        commands.act(Action::ChoosePlayer(player));
    }
}

fn figures(ui: &mut Ui, view: &View) {
    count_figure(ui, "Moves", view.round.state().moves);
    super::statistics::fewest(ui, &view.solution);
    count_figure(ui, "Games played", view.games.games.into());
    figure(ui, "Their mean", view.games.mean().map_or("–".into(), |mean| mean.to_string()));
    let Ok(ExactFigures { odds, .. }) = view.exact() else {
        let blank = if view.ui_state.hides_answers() { "?" } else { "…" };
        figure(ui, "Exact mean", blank);
        figure(ui, "Expected to go", blank);
        return;
    };
    let (mean, position) = (odds.mean(), view.round.position());
    let fraction = mean.as_ref().ok().and_then(Figure::fraction);
    match (&mean, fraction.filter(|text| text.contains('/') && text.len() <= SHORT_FRACTION)) {
        (Ok(mean), Some(fraction)) => _ = figure(ui, "Exact mean", format!("{fraction} {mean}")),
        _ => exact_figure(ui, "Exact mean", &mean),
    }
    let state = view.games.player.as_ref().map_or(position.into(), |it| it.state_at(&position));
    exact_figure(ui, "Expected to go", &odds.mean_from_state(state));
}

/// Which games are played, and whether one follows another.
pub fn games(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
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
}
