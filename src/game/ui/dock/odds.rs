//! The exact figures for a whole game from the start.

use bevy_egui::egui::{Direction, ScrollArea, Ui};

use super::halves;
use crate::{
    game::{
        random::exact_odds::{ExactFigures, ExactOdds, WORKING},
        ui::{
            commands::PanelCommands,
            widgets::{
                Field, absent, card, control_row, exact_figure, figure, missing_figure, note,
                remembering,
            },
        },
    },
    numbers::{game_length, parse_game_length},
    odds::{Chance, NoFigure},
};

pub fn show(ui: &mut Ui, exact_odds: &ExactOdds, commands: &mut PanelCommands) {
    let Some(exact) = &exact_odds.exact else {
        return absent(ui, WORKING);
    };
    let [left, right] = &mut halves(ui, ui.available_width() / 2.0 - 6.0);
    ScrollArea::vertical().id_salt("lengths").show(left, |ui| card(ui, |ui| lengths(ui, exact)));
    ScrollArea::vertical()
        .id_salt("chances")
        .show(right, |ui| card(ui, |ui| chances(ui, exact, commands)));
}

fn lengths(ui: &mut Ui, exact: &ExactFigures) {
    note(ui, "Moves in a game. Point at a figure for its fraction.");
    exact_figure(ui, "Mean", &exact.odds.mean());
    exact_figure(ui, "Variance", &exact.odds.variance());
    exact_figure(ui, "Std. deviation", &exact.odds.std_dev());
    for (share, moves) in &exact.quantiles {
        exact_figure(ui, &format!("{}% end within", share * 100.0), moves);
    }
}

fn chances(ui: &mut Ui, exact: &ExactFigures, commands: &mut PanelCommands) {
    note(ui, "Chances, with no sampling.");
    chance(ui, "Perfect game", exact.odds.perfect_game());
    remembering(ui, "within", 100.0, |ui, moves: &mut f64| {
        control_row(ui, Direction::LeftToRight, |ui| {
            ui.weak("Moves allowed");
            let field = Field::new("Moves allowed", game_length(*moves), ui.available_width());
            *moves = field.read(ui, commands, parse_game_length).unwrap_or(*moves);
        });
        chance(ui, "Finish in time", exact.odds.chance_within(*moves));
    });
}

fn chance(ui: &mut Ui, caption: &str, chance: Result<Chance, NoFigure>) {
    match chance {
        Ok(chance) => _ = figure(ui, caption, chance.to_string()),
        Err(why) => missing_figure(ui, caption, why),
    }
}
