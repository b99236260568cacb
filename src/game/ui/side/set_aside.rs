//! Games that were set aside.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align, Label, Layout, Ui};

use crate::{
    game::{
        model::round::Round,
        session::set_aside::TakeDown,
        ui::{
            View, icon,
            widgets::{ToolButton, from_the_right},
        },
    },
    numbers::count,
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands) {
    for round in view.set_aside.rounds.iter().rev() {
        ui.horizontal(|ui| from_the_right(ui, |ui| row(ui, round, commands)));
    }
}

fn row(ui: &mut Ui, round: &Round, commands: &mut Commands) {
    if ToolButton::icon(icon::TRASH, "Discard this game").clicked(ui) {
        commands.trigger(TakeDown::Discard(round.id));
    }
    if ToolButton::icon(icon::PLAY, "Resume this game").clicked(ui) {
        commands.trigger(TakeDown::Resume(round.id));
    }
    let (puzzle, moves) = (round.puzzle.in_words(), count(round.state().moves, "move"));
    let words = Label::new(format!("{puzzle}, {moves}")).truncate();
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(words));
}
