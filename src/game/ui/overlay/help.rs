//! Every key, on one card.

use bevy::prelude::DetectChanges;
use bevy_egui::egui::{Frame, Grid, Key, Modal, RichText, ScrollArea, Ui};

use crate::{
    game::{
        input::actions::{Action, KEY_GROUPS},
        model::ui_state::UiState,
        ui::{
            commands::PanelCommands,
            icon,
            style::{BODY, ToEgui, bold},
            view::View,
            widgets::{ToolButton, from_the_right},
        },
    },
    scene::Palette,
};

const COLUMN: f32 = 345.0;

pub fn show(ui: &Ui, view: &View, commands: &mut PanelCommands) {
    if !view.ui_state.help {
        return;
    }
    let screen = ui.viewport_rect().size();
    let columns = if screen.x > 2.0 * COLUMN + 80.0 { 2 } else { 1 };
    let modal = Modal::new("help".into()).frame(Frame::window(ui.style()).inner_margin(18));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width((COLUMN * columns as f32).min(screen.x - 50.0).max(60.0));
        let closed = ui.horizontal(|ui| {
            ui.heading("Keys");
            from_the_right(ui, |ui| ToolButton::icon(icon::X, "Close help").clicked(ui))
        });
        ScrollArea::both()
            .max_height((screen.y - 120.0).max(40.0))
            .min_scrolled_height((screen.y - 120.0).max(40.0))
            .show(ui, |ui| {
                ui.columns(columns, |uis| {
                    for (index, group) in KEY_GROUPS.into_iter().enumerate() {
                        group_of_keys(&mut uis[index % columns], group, &view.colours);
                    }
                });
            });
        closed.inner
    });
    let asked_again =
        ui.input(|input| input.key_pressed(Key::F1) || input.key_pressed(Key::Questionmark));
    if shown.inner || shown.should_close() || asked_again && !view.ui_state.is_changed() {
        commands.edit(|ui_state: &mut UiState| ui_state.help = false);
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
