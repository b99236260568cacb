//! Every key, on one card.

use bevy::prelude::DetectChanges;
use bevy_egui::egui::{Grid, Key, RichText, Ui};

use super::card::card;
use crate::{
    game::{
        input::actions::{Action, KEY_GROUPS},
        model::ui_state::{Card, UiState},
        ui::{
            commands::PanelCommands,
            style::{BODY, ToEgui, bold},
            view::View,
        },
    },
    scene::Palette,
};

const COLUMN: f32 = 345.0;
const RULES: &str = "Reach the goal by moving one disk at a time, and never onto a smaller one.";
const BY_TOUCH: &str = "Drag a disk, or tap one peg and then another. Swipe the panel to scroll it. \
Tap a figure for all its digits, and a greyed-out button for the reason.";

pub fn show(ui: &Ui, view: &View, commands: &mut PanelCommands) {
    if view.ui_state.card != Some(Card::Help) {
        return;
    }
    let columns = if ui.viewport_rect().width() > 2.0 * COLUMN + 80.0 { 2 } else { 1 };
    card(ui, "Help", COLUMN * columns as f32, commands, |ui, _| {
        ui.label(RULES);
        if view.options.for_fingers {
            ui.label(BY_TOUCH);
        }
        ui.columns(columns, |uis| {
            for (index, group) in KEY_GROUPS.into_iter().enumerate() {
                group_of_keys(&mut uis[index % columns], group, &view.colours);
            }
        });
    });
    let asked_again =
        ui.input(|input| input.key_pressed(Key::F1) || input.key_pressed(Key::Questionmark));
    if asked_again && !view.ui_state.is_changed() {
        commands.edit(|ui_state: &mut UiState| ui_state.card = None);
    }
}

fn group_of_keys(ui: &mut Ui, (title, rows): (&str, &[&[Action]]), colours: &Palette) {
    ui.add_space(6.0);
    ui.label(RichText::new(title).font(bold(BODY)).color(colours.accent.egui()));
    Grid::new(title).min_col_width(100.0).spacing([8.0, 3.0]).show(ui, |ui| {
        for actions in rows {
            let mut keys = Vec::from_iter(actions.iter().filter_map(Action::key_name));
            keys.dedup();
            ui.label(RichText::new(keys.join(", ")).font(bold(BODY - 0.5)));
            ui.weak(descriptions(actions));
            ui.end_row();
        }
    });
}

/// Such as "Undo, redo". The modes keep their capitals.
fn descriptions(actions: &[Action]) -> String {
    let words = actions.iter().enumerate().map(|(place, action)| match (place, action) {
        (0, _) | (_, Action::Enter(_)) => action.description().into(),
        _ => action.description().to_lowercase(),
    });
    Vec::from_iter(words).join(", ")
}
