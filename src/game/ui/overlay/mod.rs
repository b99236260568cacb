//! What is drawn over the board: words, marks and cards.

mod alerts;
mod captions;
mod card;
mod first_drag;
mod goal;
mod help;
mod levels;
mod outline;
mod situation;
mod status;
mod victory;
mod ways;

use bevy::prelude::Vec2;
use bevy_egui::egui::{CursorIcon, Pos2, Rect, Ui, pos2};

use super::{commands::PanelCommands, style::ToEgui, view::View};

pub fn show(ui: &mut Ui, board: Rect, view: &View, commands: &mut PanelCommands) {
    ui.set_clip_rect(board);
    if view.ui_state.shows_only_view(*view.mode) {
        ui.painter().rect_filled(board, 0, view.colours.desk.egui());
    } else {
        goal::show(ui, view);
        ways::show(ui, view);
        first_drag::show(ui, view);
        captions::show(ui, view);
        outline::show(ui, view);
    }
    status::show(ui, board, view);
    alerts::show(ui, board, view, commands);
    victory::show(ui, board, view, commands);
    help::show(ui, view, commands);
    levels::show(ui, view, commands);
    match view.hand.pointer.map(|pointer| view.round.position().top(view.layout.peg_at(pointer.x)))
    {
        Some(_) if view.hand.held.is_some() => ui.set_cursor_icon(CursorIcon::Grabbing),
        Some(Some(_)) => ui.set_cursor_icon(CursorIcon::Grab),
        _ => {}
    }
}

/// The scene is in the window's logical pixels; egui's points also follow the UI scale.
fn to_points(ui: &Ui, point: Vec2) -> Pos2 {
    pos2(point.x, point.y) / ui.zoom_factor()
}
