//! A card over the whole window, with a title and contents that scroll.

use bevy_egui::egui::{Frame, Modal, ScrollArea, Ui, scroll_area::ScrollSource};

use crate::game::{
    model::ui_state::UiState,
    ui::{
        commands::PanelCommands,
        icon,
        widgets::{ToolButton, from_the_right},
    },
};

const MARGIN: f32 = 16.0;

pub fn card(
    ui: &Ui,
    title: &str,
    widest: f32,
    commands: &mut PanelCommands,
    contents: impl FnOnce(&mut Ui, &mut PanelCommands),
) {
    let screen = ui.viewport_rect().size();
    let height = (screen.y - 116.0).max(40.0);
    let modal = Modal::new("card".into()).frame(Frame::window(ui.style()).inner_margin(MARGIN));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(widest.min(screen.x - 3.0 * MARGIN).max(60.0));
        let closed = ui.horizontal(|ui| {
            ui.heading(title);
            from_the_right(ui, |ui| ToolButton::icon(icon::X, "Close").clicked(ui))
        });
        let scroll = ScrollArea::vertical()
            .id_salt(widest as u32)
            .scroll_source(ScrollSource::ALL)
            .auto_shrink([false, true]);
        scroll.max_height(height).min_scrolled_height(height).show(ui, |ui| contents(ui, commands));
        closed.inner
    });
    if shown.inner || shown.should_close() {
        commands.edit(|ui_state: &mut UiState| ui_state.card = None);
    }
}
