//! Playing by hand: the goal, the rules and a hint.

use bevy::prelude::Commands;
use bevy_egui::egui::{Label, RichText, Ui, vec2};

use crate::{
    game::{
        model::{notice::sentence, settings::Settings},
        solving::solution::AskForHint,
        ui::{
            Edit, View, icon,
            style::{BODY, ToEgui, bold},
            widgets::{ToolButton, card, cells, thumbnail},
        },
    },
    puzzle::{Goal, Rules},
};

const RULES: [&str; 3] = [
    "Move one disk at a time.",
    "Take only a peg’s top disk.",
    "Never put a disk on a smaller one.",
];

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands) {
    card(ui, |ui| goal_and_rules(ui, view));
    let no_way = view.solution.remaining.err().map(sentence);
    cells(ui, 2, |ui, cell| {
        if cell == 0 {
            let hint = ToolButton::captioned(icon::LIGHTBULB, "Hint")
                .tip("The best next move, and why (H). It rules out a record.");
            if hint.unless(no_way.as_ref()).clicked(ui) {
                commands.trigger(AskForHint);
            }
        } else {
            let coach = match view.settings.coach {
                true => ToolButton::captioned(icon::CHECK_CIRCLE, "Coach is on"),
                false => ToolButton::captioned(icon::CIRCLE, "Coach is off"),
            };
            if coach
                .tip("Says when a move makes the way longer. Once it has, the game sets no record.")
                .unless(no_way.as_ref())
                .clicked(ui)
            {
                commands.edit(|settings: &mut Settings| settings.coach ^= true);
            }
        }
    });
}

fn goal_and_rules(ui: &mut Ui, view: &View) {
    let puzzle = &view.round.puzzle;
    let aim = match puzzle.goal() {
        Goal::Tower(pegs) => format!("Get every disk to peg {pegs}"),
        Goal::Position(_) => "Make this pattern".into(),
    };
    ui.label(
        RichText::new(format!("{} {aim}", icon::FLAG))
            .font(bold(BODY))
            .color(view.colours.accent.egui()),
    );
    if let Goal::Position(goal) = puzzle.goal() {
        thumbnail(ui, puzzle, &goal, &view.colours, vec2(ui.available_width(), 56.0));
    }
    let restriction =
        (puzzle.rules() != Rules::Classic).then(|| sentence(puzzle.rules().restriction()));
    ui.spacing_mut().item_spacing.y = 3.0;
    for (number, rule) in (1..).zip(RULES.into_iter().chain(restriction.as_deref())) {
        ui.horizontal_top(|ui| {
            ui.weak(format!("{number}"));
            ui.add(Label::new(RichText::new(rule).size(BODY - 1.0)).wrap());
        });
    }
}
