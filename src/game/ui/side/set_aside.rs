//! Games that were set aside.

use bevy_egui::egui::{Label, Ui};

use crate::{
    game::{
        input::actions::Action,
        model::round::Origin,
        session::{levels::Level, set_aside::moves_on_resuming},
        ui::{
            action_buttons::action_icon,
            commands::PanelCommands,
            view::View,
            widgets::{from_the_left, from_the_right},
        },
    },
    numbers::count,
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    for (index, round) in view.set_aside.0.iter().enumerate().rev() {
        let puzzle = match (Level::of(round), round.origin) {
            (Some(level), _) => level.name.clone(),
            (None, Origin::Daily(date)) => date.format("Daily, %-d %b").to_string(),
            (None, _) => round.puzzle.in_words(view.settings.labels),
        };
        let moves = count(moves_on_resuming(round), "move");
        let row = |ui: &mut Ui| {
            action_icon(ui, Action::Discard(index), &view.availability, commands);
            action_icon(ui, Action::Resume(index), &view.availability, commands);
            let words = Label::new(format!("{puzzle}, {moves}")).truncate();
            from_the_left(ui, |ui| ui.add(words));
        };
        ui.horizontal(|ui| from_the_right(ui, row));
    }
}
