//! The side panel: the mode, its controls and figures, and folded sections for the rest.

mod challenges;
mod play;
mod puzzle;
mod random;
mod set_aside;
mod set_up;
mod settings;
mod share;
mod solve;
mod statistics;

use bevy_egui::egui::Ui;

use super::{
    action_buttons::{action_button, action_row},
    commands::PanelCommands,
    dock,
    view::View,
    widgets::{figure, fold, slider, toolbar},
};
use crate::game::{
    autoplay::Autoplay,
    input::{actions::Action, availability::Availability},
    model::{mode::Mode, round::Origin, settings::Settings, speed},
};

/// In a small window the dock is a part of the side panel's column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Alone,
    WithDock,
}

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands, column: Column) {
    modes(ui, *view.mode, &view.availability, commands);
    ui.add_space(2.0);
    // What an automatic player does is seen in the dock, so there it comes before the figures.
    let is_watching = view.mode.is_automatic();
    match *view.mode {
        Mode::Play => play::show(ui, view, commands),
        Mode::Solve => solve::show(ui, view, commands, column),
        Mode::Random => random::show(ui, view, commands, column),
        Mode::SetUp => set_up::show(ui, view, commands),
    }
    ui.add_space(2.0);
    statistics::show(ui, view);
    if *view.mode == Mode::Random {
        random::odds(ui, view);
    }
    ui.add_space(2.0);
    let can_change_puzzle = *view.mode != Mode::Play || view.round.origin == Origin::FreePlay;
    if can_change_puzzle {
        puzzle::disks(ui, view, commands);
    }
    match *view.mode {
        Mode::Solve => action_row(
            ui,
            [Action::Undo, Action::Restart, Action::Monks],
            &view.availability,
            commands,
        ),
        Mode::Random => action_row(
            ui,
            [Action::Undo, Action::Restart, Action::Riddler],
            &view.availability,
            commands,
        ),
        Mode::Play | Mode::SetUp => {}
    }
    if !is_watching {
        column.dock(ui, view, commands);
    }
    ui.separator();
    if can_change_puzzle {
        fold(ui, "Pegs and rules", |ui| puzzle::show(ui, view, commands));
    }
    if can_change_puzzle && !is_watching {
        fold(ui, "Scramble", |ui| challenges::show(ui, view, commands));
    }
    if !view.set_aside.0.is_empty() {
        fold(ui, "Games set aside", |ui| set_aside::show(ui, view, commands));
    }
    fold(ui, "Share and replay", |ui| share::show(ui, view, commands));
    fold(ui, "Settings", |ui| settings::show(ui, &view.settings, commands));
}

impl Column {
    fn dock(self, ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
        if self == Self::WithDock {
            dock::show_in_column(ui, view, commands);
        }
    }
}

fn modes(ui: &mut Ui, present: Mode, availability: &Availability, commands: &mut PanelCommands) {
    let tabs = [Mode::Play, Mode::Solve, Mode::Random].map(|mode| {
        let button = action_button(&Action::Enter(mode), availability);
        (if mode == present { button.primary() } else { button }, mode)
    });
    if let Some(mode) = toolbar(ui, tabs) {
        commands.act(Action::Enter(mode));
    }
}

fn run_or_pause(autoplay: &Autoplay) -> Action {
    if autoplay.running.is_some() { Action::Pause } else { Action::Run }
}

fn speed_control(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    figure(ui, "Speed", speed::in_words(view.settings.speed));
    if let Some(place) = slider(ui, "Speed", speed::place_of(view.settings.speed), 0.0..=1.0, 0.005)
    {
        commands.edit(move |settings: &mut Settings| settings.speed = speed::at(place));
    }
}
