//! The side panel: the mode, its controls and figures, and folded sections for the rest.

mod challenges;
mod notation;
mod play;
mod puzzle;
mod random;
mod set_aside;
mod set_up;
mod settings;
mod share;
mod solve;
mod statistics;
mod write;

use bevy_egui::egui::Ui;

use super::{
    action_buttons::action_button,
    commands::PanelCommands,
    dock,
    view::View,
    widgets::{checkbox, control_row, figure, fold, from_the_right, slider, toolbar},
};
use crate::game::{
    autoplay::Autoplay,
    input::{actions::Action, availability::Availability},
    model::{mode::Mode, round::Origin, settings::Settings, speed, ui_state::Answers},
};

/// In a small window the dock is a part of the side panel's column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Alone,
    WithDock,
}

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands, column: Column) {
    let mode = *view.mode;
    modes(ui, mode, &view.availability, commands);
    match mode {
        Mode::Play => play::show(ui, view, commands),
        Mode::Solve => solve::show(ui, view, commands, column),
        Mode::Random => random::show(ui, view, commands, column),
        Mode::Write => write::show(ui, view, commands, column),
        Mode::SetUp => set_up::show(ui, view, commands),
    }
    let has_own_puzzle =
        mode == Mode::Write || mode == Mode::Play && view.round.origin != Origin::FreePlay;
    if !has_own_puzzle {
        puzzle::disks(ui, view, commands);
    }
    if !mode.is_automatic() {
        column.dock(ui, view, commands);
    }
    ui.separator();
    if mode == Mode::Random {
        fold(ui, "Seed and games", |ui| random::games(ui, view, commands));
    }
    if !has_own_puzzle {
        fold(ui, "Pegs and rules", |ui| puzzle::show(ui, view, commands));
    }
    // The solver's other recursions have only their pseudocode.
    if mode == Mode::Write || mode == Mode::Solve && view.round.puzzle.is_classic() {
        fold(ui, "Notation", |ui| notation::show(ui, view, commands));
    }
    if !has_own_puzzle && !mode.is_automatic() {
        fold(ui, "Scramble", |ui| challenges::show(ui, view, commands));
    }
    if mode == Mode::Play && !view.set_aside.0.is_empty() {
        fold(ui, "Games set aside", |ui| set_aside::show(ui, view, commands));
    }
    fold(ui, "Share", |ui| share::show(ui, view, commands));
    fold(ui, "Settings", |ui| settings::show(ui, view, commands));
}

impl Column {
    fn dock(self, ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
        if self == Self::WithDock {
            dock::show_in_column(ui, view, commands);
        }
    }
}

fn modes(ui: &mut Ui, present: Mode, availability: &Availability, commands: &mut PanelCommands) {
    let tabs = [Mode::Play, Mode::Solve, Mode::Random, Mode::Write].map(|mode| {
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

/// For a class that is to guess first.
fn answer_switch(ui: &mut Ui, name: &str, view: &View, commands: &mut PanelCommands) {
    let answers = view.ui_state.answers;
    control_row(ui, bevy_egui::egui::Direction::LeftToRight, |ui| {
        if checkbox(ui, &mut (answers != Answers::Shown), name).changed() {
            commands.act(Action::HideAnswers);
        }
        if answers == Answers::Hidden
            && from_the_right(ui, |ui| {
                action_button(&Action::Reveal, &view.availability).clicked(ui)
            })
        {
            commands.act(Action::Reveal);
        }
    });
}
