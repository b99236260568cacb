//! The card that greets a win.

use std::cmp::Ordering;

use bevy_egui::egui::{Align2, Area, Frame, Rect, RichText, Ui, vec2};

use crate::{
    game::{
        input::actions::Action,
        model::{notice::capitalised, round::Origin},
        session::{export::Export, next_puzzle::NextPuzzle, records::MOST_STARS, victory::Win},
        ui::{
            action_buttons::{action_button, action_row},
            commands::PanelCommands,
            icon,
            style::ToEgui,
            view::View,
            widgets::{ToolButton, count_figure, figure, note, stars, toolbar},
        },
    },
    numbers::clock,
};

const WIDTH: f32 = 236.0;
const MARGIN: f32 = 18.0;
/// In a lower window the card has only its stars and its buttons.
const ROOM_FOR_FIGURES: f32 = 400.0;

pub fn show(ui: &Ui, board: Rect, view: &View, commands: &mut PanelCommands) {
    let Some(win) = view.victory.0 else { return };
    let (area, width) = place(ui, board, view);
    area.show(ui.ctx(), |ui| {
        Frame::window(ui.style()).inner_margin(MARGIN).show(ui, |ui| {
            ui.set_width(width);
            result(ui, &win, view);
            ui.add_space(6.0);
            offers(ui, &win, view, commands);
        });
    });
}

/// The card's place and width: beside the finished tower where there is room, else over the
/// panel, or else above the tower.
fn place(ui: &Ui, board: Rect, view: &View) -> (Area, f32) {
    let (area, screen) = (Area::new("victory".into()), ui.ctx().viewport_rect());
    let is_narrow = board.width() < 1.8 * WIDTH;
    if is_narrow && board.width() == screen.width() && board.bottom() < screen.bottom() {
        let area = area.pivot(Align2::CENTER_TOP).constrain_to(screen.shrink(8.0));
        let width = screen.width() - 2.0 * (MARGIN + 9.0);
        return (area.fixed_pos(board.center_bottom() + vec2(0.0, 8.0)), width);
    }
    if screen.height() < ROOM_FOR_FIGURES && board.right() < screen.right() {
        let panel = screen.with_min_x(board.right());
        let area = area.pivot(Align2::CENTER_CENTER).fixed_pos(panel.center());
        return (area, panel.width() - 2.0 * (MARGIN + 9.0));
    }
    let tower = view.round.position().pegs().next().map(|peg| view.layout.peg_x(peg));
    let offset = (tower.unwrap_or(0.0) / ui.zoom_factor() - board.center().x).round() as i32;
    // As shares of the board's width and height.
    let level_with_the_pegs = |across| (Align2::CENTER_CENTER, vec2(across, 0.45));
    let (pivot, share) = match offset.cmp(&0) {
        Ordering::Equal if board.width() > 4.0 * WIDTH => level_with_the_pegs(1.0 / 6.0),
        Ordering::Less if !is_narrow => level_with_the_pegs(2.0 / 3.0),
        Ordering::Greater if !is_narrow => level_with_the_pegs(1.0 / 3.0),
        _ => (Align2::CENTER_TOP, vec2(0.5, 0.0)),
    };
    (area.pivot(pivot).fixed_pos(board.lerp_inside(share)).constrain_to(board.shrink(8.0)), WIDTH)
}

fn result(ui: &mut Ui, win: &Win, view: &View) {
    let colours = &view.colours;
    let title = if win.result.stars == MOST_STARS { "Perfect!" } else { "Solved!" };
    ui.vertical_centered(|ui| {
        ui.heading(RichText::new(title).size(24.0).color(colours.accent.egui()));
        stars(ui, win.stars_shown, 36.0, colours);
        note(ui, verdict(win));
    });
    if ui.viewport_rect().height() < ROOM_FOR_FIGURES {
        return;
    }
    ui.add_space(2.0);
    count_figure(ui, "Your moves", win.result.moves);
    if let Some(fewest) = view.solution.fewest().ok().filter(|_| !win.jumped) {
        count_figure(ui, &capitalised(fewest.title()), fewest.moves);
    }
    figure(ui, "Time", clock(win.result.time));
}

fn verdict(win: &Win) -> &'static str {
    match (win.result.stars, win.previous) {
        _ if win.jumped => "After a jump on the map, so it earns no stars.",
        (0, _) => "With help, so it earns no stars.",
        (1, _) => "The fewest moves earn a second star.",
        (2, _) => "The same without undo earns the third.",
        (_, Some(best)) if win.result.time < best.time => "A new record: your best time.",
        _ => "The fewest moves, and no undo.",
    }
}

fn offers(ui: &mut Ui, win: &Win, view: &View, commands: &mut PanelCommands) {
    let mut main_button = |ui: &mut Ui, button: ToolButton, action| {
        if let Some(action) = toolbar(ui, [(button, action)]) {
            commands.act(action);
        }
    };
    if let Some(next) = NextPuzzle::after(&view.round, &view.solution) {
        let button = ToolButton::captioned(icon::ARROW_RIGHT, next.name());
        main_button(ui, button.primary(), Action::NextPuzzle);
    }
    if matches!(view.round.origin, Origin::Daily(_)) && win.result.stars > 0 {
        let copy = Action::Export(Export::CopyDailyResult);
        let is_best = view.records.of(&view.round) == Some(win.result);
        let name = if is_best { copy.label() } else { "Copy your best result" };
        main_button(ui, action_button(&copy, &view.availability).named(name), copy);
    }
    let others = [Action::PlayAgain, Action::ReviewWin, Action::CloseVictory];
    action_row(ui, others, &view.availability, commands);
}
