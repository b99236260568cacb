//! Choosing the puzzle: disks, pegs, rules, start and goal.

use bevy_egui::egui::Ui;

use crate::{
    game::{
        input::actions::Action,
        model::{mode::Mode, notice::capitalised},
        ui::{
            action_buttons::{action_icon, action_row},
            commands::PanelCommands,
            view::View,
            widgets::{Field, choice, labelled},
        },
    },
    puzzle::{Goal, Labels, MAX_PEGS, MIN_PEGS, Puzzle, Rules, Setup, SetupError, Start, Target},
};

pub fn disks(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let puzzle = &view.round.puzzle;
    let parse = |text: &str| {
        let resized = text.trim().parse().ok().and_then(|disks| puzzle.resized(disks));
        resized.ok_or(SetupError::DiskCount)
    };
    labelled(ui, "Disks", |ui| {
        action_icon(ui, Action::FewerDisks, &view.availability, commands);
        let field = Field::beside_a_tool(ui, "Disks", puzzle.disks());
        let typed = field.read(ui, commands, parse);
        if let Some(typed) = typed.filter(|typed| typed.disks() != puzzle.disks()) {
            commands.act(Action::Begin(typed.into()));
        }
        action_icon(ui, Action::MoreDisks, &view.availability, commands);
    });
}

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let (puzzle, labels) = (&view.round.puzzle, view.settings.labels);
    let rows =
        [pegs(ui, puzzle), rules(ui, puzzle), start(ui, puzzle, labels), goal(ui, puzzle, labels)];
    rows.into_iter().flatten().for_each(|setup| commands.act(Action::Begin(setup)));
    action_row(ui, [Action::Enter(Mode::SetUp)], &view.availability, commands);
}

fn pegs(ui: &mut Ui, puzzle: &Puzzle) -> Option<Setup> {
    let counts = Vec::from_iter((MIN_PEGS..=MAX_PEGS).map(|count| (count, count.to_string())));
    let count = labelled(ui, "Pegs", |ui| choice(ui, puzzle.pegs().count(), &counts))?;
    Some(Setup::new().disks(puzzle.disks()).pegs(count))
}

fn rules(ui: &mut Ui, puzzle: &Puzzle) -> Option<Setup> {
    let all = Rules::ALL.map(|rules| (rules, capitalised(rules)));
    let chosen = labelled(ui, "Rules", |ui| {
        if puzzle.pegs().count() > MIN_PEGS {
            ui.weak("Classic; others need 3 pegs");
            return None;
        }
        choice(ui, puzzle.rules(), &all)
    });
    Some(Setup::from(*puzzle).rules(chosen?))
}

fn start(ui: &mut Ui, puzzle: &Puzzle, labels: Labels) -> Option<Setup> {
    let pegs =
        Vec::from_iter(puzzle.pegs().iter().map(|peg| (Some(peg), labels.of(peg).to_string())));
    let peg = labelled(ui, "Start", |ui| choice(ui, puzzle.start().tower_peg(), &pegs))??;
    let setup = Setup::from(*puzzle).start(Start::Tower(peg));
    Some(match puzzle.goal() {
        Goal::Tower(goals) if goals.count() > 1 => setup.target(Target::AnyOther),
        Goal::Tower(goals) if goals.contains(peg) => Setup { target: None, ..setup },
        _ => setup,
    })
}

fn goal(ui: &mut Ui, puzzle: &Puzzle, labels: Labels) -> Option<Setup> {
    let setup = Setup::from(*puzzle);
    let mut targets = Vec::from_iter(
        puzzle.pegs().iter().map(|peg| (Target::Tower(peg.into()), labels.of(peg).to_string())),
    );
    targets.push((Target::AnyOther, "Any".into()));
    let is_any_other = setup.target(Target::AnyOther).build() == Ok(*puzzle);
    let present = if is_any_other { Target::AnyOther } else { setup.target? };
    Some(setup.target(labelled(ui, "Goal", |ui| choice(ui, present, &targets))?))
}
