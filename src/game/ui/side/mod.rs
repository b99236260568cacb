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

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use super::{
    Edit, View, dock, icon,
    widgets::{ToolButton, figure, fold, slider, toolbar},
};
use crate::game::{
    model::{mode::Mode, round::Request, settings::Settings, speed},
    session::change_mode::ChangeMode,
};

/// In a small window the dock is a part of the side panel's column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Alone,
    WithDock,
}

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands, column: Column) {
    modes(ui, view, commands);
    ui.add_space(2.0);
    // What an automatic player does is seen in the dock, so there it comes before the figures.
    let is_watching = matches!(*view.mode, Mode::Solve | Mode::Random);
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
    puzzle::disks(ui, view, commands);
    history(ui, view, commands);
    if !is_watching {
        column.dock(ui, view, commands);
    }
    ui.separator();
    fold(ui, "Puzzle", |ui| puzzle::show(ui, view, commands));
    fold(ui, "Challenges", |ui| challenges::show(ui, view, commands));
    if !view.set_aside.rounds.is_empty() {
        fold(ui, "Games set aside", |ui| set_aside::show(ui, view, commands));
    }
    fold(ui, "Share and replay", |ui| share::show(ui, view, commands));
    fold(ui, "Settings", |ui| settings::show(ui, view, commands));
}

impl Column {
    fn dock(self, ui: &mut Ui, view: &View, commands: &mut Commands) {
        if self == Self::WithDock {
            dock::show_in_column(ui, view, commands);
        }
    }
}

fn modes(ui: &mut Ui, view: &View, commands: &mut Commands) {
    let tab = |mode, name, tip| {
        let tool = ToolButton::captioned("", name).tip(tip);
        (if *view.mode == mode { tool.primary() } else { tool }, mode)
    };
    let tabs = [
        tab(Mode::Play, "Play", "Move the disks yourself (P)"),
        tab(Mode::Solve, "Autosolve", "Watch the recursion finish from here (S)"),
        tab(Mode::Random, "Random", "Let a player move at random (W)"),
    ];
    if let Some(mode) = toolbar(ui, tabs) {
        commands.trigger(ChangeMode(mode));
    }
}

fn history(ui: &mut Ui, view: &View, commands: &mut Commands) {
    let history = &view.round.history;
    let undo = ToolButton::captioned(icon::ARROW_U_UP_LEFT, "Undo").tip("Ctrl+Z");
    let redo = ToolButton::captioned(icon::ARROW_U_UP_RIGHT, "Redo").tip("Ctrl+Y");
    let tools = [
        (undo.unless(history.done.is_empty().then_some("Nothing to undo")), Request::Undo),
        (redo.unless(history.undone.is_empty().then_some("Nothing to redo")), Request::Redo),
        (
            ToolButton::captioned(icon::ARROW_COUNTER_CLOCKWISE, "Restart")
                .tip("Back to the start (R)"),
            Request::Restart,
        ),
    ];
    if let Some(request) = toolbar(ui, tools) {
        commands.trigger(request);
    }
}

fn run_or_pause(view: &View) -> ToolButton<'static> {
    match view.autoplay.running {
        Some(_) => ToolButton::captioned(icon::PAUSE, "Pause"),
        None => ToolButton::captioned(icon::PLAY, "Run"),
    }
    .tip("Space")
}

fn speed_control(ui: &mut Ui, view: &View, commands: &mut Commands) {
    figure(ui, "Speed", speed::in_words(view.settings.speed));
    if let Some(place) = slider(ui, "Speed", speed::place_of(view.settings.speed), 0.0..=1.0, 0.005)
    {
        commands.edit(move |settings: &mut Settings| settings.speed = speed::at(place));
    }
}
