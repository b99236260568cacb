//! The card that greets a win.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align2, Area, Frame, Rect, RichText, Ui, vec2};

use crate::{
    game::{
        model::{
            mode::Mode,
            notice::capitalised,
            round::Request,
            ui_state::{Tab, UiState},
        },
        session::{
            change_mode::ChangeMode,
            records::{Victory, Win},
        },
        ui::{
            Edit, View, icon,
            style::ToEgui,
            widgets::{ToolButton, count_figure, figure, note, toolbar},
        },
    },
    numbers::clock,
};

const WIDTH: f32 = 230.0;
const MARGIN: f32 = 18.0;

enum Next {
    Again,
    Review,
    Close,
}

pub fn show(ui: &Ui, board: Rect, view: &View, commands: &mut Commands) {
    let Some(win) = view.victory.0 else { return };
    let (area, width) = place(ui, board, view);
    area.show(ui.ctx(), |ui| {
        Frame::window(ui.style()).inner_margin(MARGIN).show(ui, |ui| {
            ui.set_width(width);
            result(ui, &win, view);
            ui.add_space(6.0);
            offers(ui, view, commands);
        });
    });
}

/// The card's place and width: beside the finished tower where there is room, else over a panel
/// that is below the board, or else above the tower.
fn place(ui: &Ui, board: Rect, view: &View) -> (Area, f32) {
    let (area, screen) = (Area::new("victory".into()), ui.ctx().viewport_rect());
    let is_narrow = board.width() < 1.8 * WIDTH;
    if is_narrow && board.width() == screen.width() && board.bottom() < screen.bottom() {
        let area = area.pivot(Align2::CENTER_TOP).constrain_to(screen.shrink(8.0));
        let width = screen.width() - 2.0 * (MARGIN + 9.0);
        return (area.fixed_pos(board.center_bottom() + vec2(0.0, 8.0)), width);
    }
    let tower = view.round.position().pegs().next().map(|peg| view.layout.peg_x(peg));
    let (pivot, share) = match (tower.unwrap_or(0.0) / ui.zoom_factor() - board.center().x).round()
    {
        0.0 if board.width() > 4.0 * WIDTH => (Align2::CENTER_CENTER, vec2(0.17, 0.45)),
        side if side == 0.0 || is_narrow => (Align2::CENTER_TOP, vec2(0.5, 0.0)),
        ..0.0 => (Align2::CENTER_CENTER, vec2(0.66, 0.45)),
        _ => (Align2::CENTER_CENTER, vec2(0.34, 0.45)),
    };
    (area.pivot(pivot).fixed_pos(board.lerp_inside(share)).constrain_to(board.shrink(8.0)), WIDTH)
}

fn result(ui: &mut Ui, win: &Win, view: &View) {
    let (symbol, title) =
        if win.result.perfect { (icon::STAR, "Perfect!") } else { (icon::CONFETTI, "Solved!") };
    ui.vertical_centered(|ui| {
        ui.heading(
            RichText::new(format!("{symbol} {title}")).size(26.0).color(view.colours.accent.egui()),
        );
        note(
            ui,
            match win.previous {
                _ if win.assisted => "With help, so it sets no record.",
                None => "Your first win on this puzzle.",
                Some(best) if win.result.moves < best.moves => "A new record: your fewest moves.",
                Some(best) if win.result.time < best.time => "A new record: your best time.",
                Some(_) => "Your record stands.",
            },
        );
    });
    ui.add_space(6.0);
    count_figure(ui, "Your moves", win.result.moves);
    if let Ok(fewest) = view.solution.fewest() {
        count_figure(ui, &capitalised(fewest.title()), fewest.moves);
    }
    figure(ui, "Time", clock(win.result.time));
}

fn offers(ui: &mut Ui, view: &View, commands: &mut Commands) {
    if let Some(larger) = view.victory.offer(&view.round)
        && toolbar(
            ui,
            [(ToolButton::captioned(icon::PLUS, "One more disk").primary().tip("Enter"), ())],
        )
        .is_some()
    {
        commands.trigger(Request::begin(larger));
    }
    let tool = |name| ToolButton::captioned("", name);
    let Some(next) = toolbar(
        ui,
        [
            (tool("Again"), Next::Again),
            (tool("Review"), Next::Review),
            (tool("Close"), Next::Close),
        ],
    ) else {
        return;
    };
    commands.edit(|victory: &mut Victory| victory.0 = None);
    match next {
        Next::Again => commands.trigger(Request::Restart),
        Next::Review => {
            commands.trigger(ChangeMode(Mode::Play));
            commands.edit(|ui_state: &mut UiState| {
                ui_state.panel = true;
                ui_state.open(Mode::Play, Some(Tab::Review));
            });
        }
        Next::Close => {}
    }
}
