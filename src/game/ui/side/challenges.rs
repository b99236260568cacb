//! Making a scrambled puzzle.

use bevy_egui::egui::Ui;

use crate::{
    game::{
        input::actions::Action,
        session::challenge::NewChallenge,
        ui::{
            action_buttons::action_row,
            commands::PanelCommands,
            view::View,
            widgets::{choice, count_figure, remembering, slider},
        },
    },
    solver::{Scramble, moves_by_recursion},
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    remembering(ui, "challenge", (Scramble::Start, 0.6), |ui, (scramble, share)| {
        form(ui, view, commands, scramble, share);
    });
}

/// `share` places the challenge's length on a logarithmic scale.
fn form(
    ui: &mut Ui,
    view: &View,
    commands: &mut PanelCommands,
    scramble: &mut Scramble,
    share: &mut f64,
) {
    let scrambles = [(Scramble::Start, "The start"), (Scramble::StartAndGoal, "Start and goal")];
    *scramble = choice(ui, *scramble, &scrambles).unwrap_or(*scramble);

    // No scramble is much longer than the way from tower to tower.
    let board = view.round.puzzle.board().build().unwrap_or(view.round.puzzle);
    let longest = moves_by_recursion(&board).map_or(1, |distance| distance.moves);
    let length = ((longest as f64).powf(*share).round() as u128).clamp(1, longest);
    count_figure(ui, "Moves needed", length);
    *share = slider(ui, "Length of the challenge", *share, 0.0..=1.0, 0.0).unwrap_or(*share);

    let challenge = NewChallenge { scramble: *scramble, length };
    action_row(ui, [Action::Challenge(challenge)], &view.availability, commands);
}
