//! Where the side panel and the dock go, by the shape of the window.

use bevy_egui::egui::{Frame, Id, Margin, Panel, Ui};

use super::{
    commands::PanelCommands,
    dock,
    side::{self, Column},
    style::ToEgui,
    view::View,
    widgets::scrolling,
};
use crate::game::model::{
    board_area::STATUS_HEIGHT,
    settings::{DOCK_SHARES, Settings},
};

/// The panel goes below the board in a window that is taller than it is wide, and in one that is
/// narrower than this, unless it is a phone on its side.
const NARROW: f32 = 640.0;
/// A window lower than this has no room for the dock under the board.
pub const LOW: f32 = 460.0;
/// One that is smaller than this either way shows the board alone.
const TINY: f32 = 200.0;

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let [width, height] = ui.available_size().into();
    if width.min(height) < TINY {
        return;
    }
    let frame = Frame::new().fill(view.colours.panel.egui());
    let dock_frame = frame.inner_margin(Margin::symmetric(14, 8));
    if view.ui_state.shows_only_view(*view.mode) {
        // The status line stays.
        let dock = Panel::bottom("whole view").resizable(false).exact_size(height - STATUS_HEIGHT);
        dock.frame(dock_frame).show(ui, |ui| dock::show(ui, view, commands));
        return;
    }
    let (panel, size, column) = if width < NARROW.clamp(height, height * 1.4) {
        // A narrow board cannot make use of more height, and one that is only watched needs less.
        let share = if view.mode.is_automatic() { 0.36 } else { 0.5 };
        (Panel::bottom("below"), height - (height * share).min(width * 0.86), Column::WithDock)
    } else if height < LOW {
        // Wide enough for the code and the stack side by side.
        (Panel::right("side"), (width * 0.56).min(472.0), Column::WithDock)
    } else {
        (Panel::right("side"), (width * 0.24).clamp(294.0, 320.0), Column::Alone)
    };
    let panel = panel.frame(frame).resizable(false).exact_size(size.round());
    panel.show(ui, |ui| scrolling(ui, |ui| side::show(ui, view, commands, column)));
    if column == Column::Alone {
        let dock = dock_panel(ui, view).frame(dock_frame);
        let shown = dock.show(ui, |ui| dock::show(ui, view, commands)).response.rect.height();
        let was_dragged = ui.input(|input| input.pointer.any_released())
            && view.ui_state.tab(*view.mode).is_some()
            && (shown - dock_height(height, &view.settings)).abs() > 2.0;
        if was_dragged {
            commands
                .edit(move |settings: &mut Settings| settings.dock_share = Some(shown / height));
        }
    }
}

fn dock_height(height: f32, settings: &Settings) -> f32 {
    let usual = (height * 0.46).max(276f32.min(height * 0.56));
    settings.dock_share.map_or(usual, |share| share * height)
}

fn dock_panel(ui: &Ui, view: &View) -> Panel {
    if view.ui_state.tab(*view.mode).is_none() {
        let height = dock::folded_height(ui, view);
        return Panel::bottom("folded dock").resizable(false).exact_size(height);
    }
    // With the height in its ID, it forgets a size that was dragged in a window of another size.
    let height = ui.available_height();
    Panel::bottom(Id::new(("dock", height as u32)))
        .resizable(true)
        .default_size(dock_height(height, &view.settings))
        .size_range(height * DOCK_SHARES.start()..=height * DOCK_SHARES.end())
}
