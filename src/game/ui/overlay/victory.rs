//! The card that greets a win.

use bevy_egui::egui::{Align2, Area, Frame, Rect, RichText, Ui, vec2};

use crate::{
    game::{
        input::{actions::Action, availability::Availability},
        model::notice::capitalised,
        session::records::Win,
        solving::solution::Solution,
        ui::{
            action_buttons::{action_button, action_row},
            commands::PanelCommands,
            icon,
            style::ToEgui,
            view::View,
            widgets::{count_figure, figure, note, toolbar},
        },
    },
    numbers::clock,
    scene::Palette,
};

const WIDTH: f32 = 230.0;
const MARGIN: f32 = 18.0;

pub fn show(ui: &Ui, board: Rect, view: &View, commands: &mut PanelCommands) {
    let Some(win) = view.victory.0 else { return };
    let (area, width) = place(ui, board, view);
    area.show(ui.ctx(), |ui| {
        Frame::window(ui.style()).inner_margin(MARGIN).show(ui, |ui| {
            ui.set_width(width);
            result(ui, &win, &view.solution, &view.colours);
            ui.add_space(6.0);
            offers(ui, &view.availability, commands);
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

fn result(ui: &mut Ui, win: &Win, solution: &Solution, colours: &Palette) {
    let (symbol, title) =
        if win.result.perfect { (icon::STAR, "Perfect!") } else { (icon::CONFETTI, "Solved!") };
    ui.vertical_centered(|ui| {
        ui.heading(
            RichText::new(format!("{symbol} {title}")).size(26.0).color(colours.accent.egui()),
        );
        note(
            ui,
            match win.previous {
                _ if win.jumped => "After a jump on the map, so it sets no record.",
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
    if let Some(fewest) = solution.fewest().ok().filter(|_| !win.jumped) {
        count_figure(ui, &capitalised(fewest.title()), fewest.moves);
    }
    figure(ui, "Time", clock(win.result.time));
}

fn offers(ui: &mut Ui, availability: &Availability, commands: &mut PanelCommands) {
    let next = action_button(&Action::NextPuzzle, availability).primary();
    if availability.applies(&Action::NextPuzzle)
        && let Some(action) = toolbar(ui, [(next, Action::NextPuzzle)])
    {
        commands.act(action);
    }
    let others = [Action::PlayAgain, Action::ReviewWin, Action::CloseVictory];
    action_row(ui, others, availability, commands);
}
