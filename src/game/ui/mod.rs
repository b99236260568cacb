//! Everything that egui draws. It reads a [`View`] of the game and asks for actions.

mod action_buttons;
mod arrangement;
mod commands;
mod dock;
mod icon;
mod overlay;
mod side;
mod style;
mod view;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, LayerId, Order, Ui, UiBuilder},
};

use super::{
    engine::redraw::StayAwake,
    input::paste::take_paste,
    model::{
        board_area::BoardArea, pointed::PointedPosition, recursion_view::RecursionView,
        ui_state::Tab,
    },
};
use commands::PanelCommands;
use view::View;

/// How far a panel's resize handle reaches over the board.
const HANDLE: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(style::plugin)
        .add_systems(EguiPrimaryContextPass, draw.pipe(update_board_area).after(take_paste));
}

/// Returns the rectangle that is left for the board.
fn draw(mut contexts: EguiContexts, view: View, mut commands: PanelCommands) -> Option<egui::Rect> {
    let ctx = contexts.ctx_mut().ok()?;
    let screen = ctx.viewport_rect();
    let root = UiBuilder::new().layer_id(LayerId::background()).max_rect(screen);
    let ui = &mut Ui::new(ctx.clone(), "root".into(), root);
    // Whatever is under the pointer says so again on every frame.
    commands.edit(|recursion_view: &mut RecursionView| recursion_view.pointed = None);
    let shows_positions = matches!(view.ui_state.tab(*view.mode), Some(Tab::Map | Tab::Chain));
    commands.edit(move |pointed: &mut PointedPosition| {
        (pointed.hovered, pointed.chosen) = (None, pointed.chosen.filter(|_| shows_positions));
    });
    if view.ui_state.panel {
        arrangement::show(ui, &view, &mut commands);
    }
    let board = ui.available_rect_before_wrap();
    overlay::show(ui, board, &view, &mut commands);
    widgets::outline_focus(ctx, &view.colours);
    Some(board)
}

fn update_board_area(
    In(board): In<Option<egui::Rect>>,
    mut contexts: EguiContexts,
    mut board_area: ResMut<BoardArea>,
    mut awake: StayAwake,
) {
    let (Some(board), Ok(ctx)) = (board, contexts.ctx_mut()) else { return };
    let (zoom, screen) = (ctx.zoom_factor(), ctx.viewport_rect());
    let to_window = |rect: egui::Rect| {
        Rect::new(rect.min.x * zoom, rect.min.y * zoom, rect.max.x * zoom, rect.max.y * zoom)
    };
    let (mut covered, panel_has_keys) = ctx.memory(|memory| {
        let floating = memory.areas().visible_layer_ids().into_iter();
        let floating =
            floating.filter(|layer| matches!(layer.order, Order::Middle | Order::Foreground));
        let mut covered = Vec::from_iter(floating.filter_map(|layer| memory.area_rect(layer.id)));
        covered.extend(memory.top_modal_layer().map(|_| screen));
        (covered, memory.focused().is_some() || memory.top_modal_layer().is_some())
    });
    if board.bottom() < screen.bottom() && board.height() > HANDLE {
        covered.push(board.with_min_y(board.bottom() - HANDLE));
    }
    if board_area.area != to_window(board) {
        awake.one_more_frame();
    }
    *board_area = BoardArea {
        area: to_window(board),
        covered: covered.into_iter().map(to_window).collect(),
        panel_has_keys,
        zoom,
    };
}
