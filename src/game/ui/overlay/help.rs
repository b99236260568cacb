//! Every key, on one card.

use bevy::prelude::{Commands, DetectChanges};
use bevy_egui::egui::{Frame, Grid, Key, Modal, RichText, ScrollArea, Ui};

use crate::game::{
    input::shortcuts::KEYS,
    model::ui_state::UiState,
    ui::{
        Edit, View, icon,
        style::{BODY, ToEgui, bold},
        widgets::{ToolButton, from_the_right},
    },
};

const COLUMN: f32 = 345.0;

pub fn show(ui: &Ui, view: &View, commands: &mut Commands) {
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
                    for (index, group) in KEYS.into_iter().enumerate() {
                        group_of_keys(&mut uis[index % columns], group, view);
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

fn group_of_keys(ui: &mut Ui, (title, keys): (&str, &[(&str, &str)]), view: &View) {
    ui.add_space(6.0);
    ui.label(RichText::new(title).font(bold(BODY)).color(view.colours.accent.egui()));
    Grid::new(title).min_col_width(100.0).spacing([8.0, 3.0]).show(ui, |ui| {
        for (key, meaning) in keys {
            ui.label(RichText::new(*key).font(bold(BODY - 0.5)));
            ui.weak(*meaning);
            ui.end_row();
        }
    });
}
