//! Playing by hand: the goal, the rules and a hint.

use bevy_egui::egui::{Label, RichText, Ui, vec2};

use crate::{
    game::{
        input::actions::Action,
        model::{notice::sentence, round::Round, settings::Settings},
        ui::{
            action_buttons::action_button,
            commands::PanelCommands,
            icon,
            style::{BODY, ToEgui, bold},
            view::View,
            widgets::{ToolButton, card, cells, thumbnail},
        },
    },
    puzzle::{Goal, Rules},
    scene::Palette,
};

const RULES: [&str; 3] = [
    "Move one disk at a time.",
    "Take only a peg’s top disk.",
    "Never put a disk on a smaller one.",
];

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    card(ui, |ui| goal_and_rules(ui, &view.round, &view.colours));
    let no_way = view.solution.remaining.err().map(sentence);
    cells(ui, 2, |ui, cell| {
        if cell == 0 {
            let hint = action_button(&Action::Hint, &view.availability);
            if hint.tip("The best next move, and why (H). It rules out a record.").clicked(ui) {
                commands.act(Action::Hint);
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

fn goal_and_rules(ui: &mut Ui, round: &Round, colours: &Palette) {
    let puzzle = &round.puzzle;
    let aim = match puzzle.goal() {
        Goal::Tower(pegs) => format!("Get every disk to peg {pegs}"),
        Goal::Position(_) => "Make this pattern".into(),
    };
    ui.label(
        RichText::new(format!("{} {aim}", icon::FLAG))
            .font(bold(BODY))
            .color(colours.accent.egui()),
    );
    if let Goal::Position(goal) = puzzle.goal() {
        thumbnail(ui, puzzle, &goal, colours, vec2(ui.available_width(), 56.0));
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
