//! Choosing the puzzle: disks, pegs, rules, start and goal.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use crate::{
    game::{
        model::{
            mode::Mode,
            notice::{Notice, capitalised},
            presets,
            round::Request,
            settings::Settings,
        },
        session::change_mode::ChangeMode,
        ui::{
            Edit, View, icon,
            widgets::{Field, ToolButton, choice, labelled, toolbar},
        },
    },
    puzzle::{Goal, MAX_PEGS, MIN_PEGS, Puzzle, Rules, Setup, SetupError, Start, Target},
};

pub fn disks(ui: &mut Ui, view: &View, commands: &mut Commands) {
    let (puzzle, disks) = (&view.round.puzzle, view.round.puzzle.disks());
    let wanted = labelled(ui, "Disks", |ui| {
        let stepper = |ui: &mut Ui, symbol, name, disks| {
            let resized = puzzle.resized(disks);
            let tool = ToolButton::icon(symbol, name)
                .unless(resized.is_none().then_some("From 1 to 64 disks"));
            if tool.clicked(ui) { resized } else { None }
        };
        let parse = |text: &str| {
            let resized = text.trim().parse().ok().and_then(|disks| puzzle.resized(disks));
            resized.ok_or(SetupError::DiskCount)
        };
        let fewer = stepper(ui, icon::MINUS, "One disk fewer", disks - 1);
        let typed = Field::beside_a_tool(ui, "Disks", disks).read(ui, commands, parse);
        let more = stepper(ui, icon::PLUS, "One disk more", disks + 1);
        fewer.or(more).or(typed)
    });
    if let Some(wanted) = wanted.filter(|wanted| wanted.disks() != disks) {
        commands.trigger(Request::begin(wanted));
    }
}

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands) {
    let puzzle = &view.round.puzzle;
    let rows = [pegs, rules, start, goal].map(|row| row(ui, puzzle));
    match rows.into_iter().flatten().next().map(Setup::build) {
        Some(Ok(puzzle)) => commands.trigger(Request::begin(puzzle)),
        Some(Err(problem)) => commands.edit(|notice: &mut Notice| notice.warn(problem)),
        None => {}
    }
    let set_up = ToolButton::captioned(icon::HAND_GRABBING, "Set up any position")
        .tip("Put any disk on any peg, or type a position");
    if toolbar(ui, [(set_up, ())]).is_some() {
        commands.trigger(ChangeMode(Mode::SetUp));
    }
    let riddler = ToolButton::captioned("", "Riddler")
        .tip("A random player, three disks on the middle peg, and either other peg wins");
    let monks = ToolButton::captioned("", "The monks").tip("64 disks at a move a second");
    let named =
        [(riddler, (presets::riddler(), Mode::Random)), (monks, (presets::monks(), Mode::Solve))];
    if let Some((puzzle, mode)) = toolbar(ui, named) {
        if mode == Mode::Solve {
            commands.edit(|settings: &mut Settings| settings.speed = 1.0);
        }
        commands.trigger(Request::begin(puzzle));
        commands.trigger(ChangeMode(mode));
    }
}

fn pegs(ui: &mut Ui, puzzle: &Puzzle) -> Option<Setup> {
    let counts = Vec::from_iter((MIN_PEGS..=MAX_PEGS).map(|count| (count, count.to_string())));
    let count = labelled(ui, "Pegs", |ui| choice(ui, puzzle.pegs().count(), &counts))?;
    Some(Setup::new().disks(puzzle.disks()).pegs(count))
}

fn rules(ui: &mut Ui, puzzle: &Puzzle) -> Option<Setup> {
    let all = Rules::ALL.map(|rules| (rules, capitalised(rules)));
    let row = ui.add_enabled_ui(puzzle.pegs().count() == MIN_PEGS, |ui| {
        labelled(ui, "Rules", |ui| choice(ui, puzzle.rules(), &all))
    });
    row.response.on_disabled_hover_text("The cyclic and adjacent rules need three pegs.");
    Some(Setup::from(*puzzle).rules(row.inner?))
}

fn start(ui: &mut Ui, puzzle: &Puzzle) -> Option<Setup> {
    let pegs = Vec::from_iter(puzzle.pegs().iter().map(|peg| (Some(peg), peg.to_string())));
    let peg = labelled(ui, "Start", |ui| choice(ui, puzzle.start().tower_peg(), &pegs))??;
    let setup = Setup::from(*puzzle).start(Start::Tower(peg));
    Some(match puzzle.goal() {
        Goal::Tower(goals) if goals.count() > 1 => setup.target(Target::AnyOther),
        Goal::Tower(goals) if goals.contains(peg) => Setup { target: None, ..setup },
        _ => setup,
    })
}

fn goal(ui: &mut Ui, puzzle: &Puzzle) -> Option<Setup> {
    let setup = Setup::from(*puzzle);
    let mut targets = Vec::from_iter(
        puzzle.pegs().iter().map(|peg| (Target::Tower(peg.into()), peg.to_string())),
    );
    targets.push((Target::AnyOther, "Any".into()));
    let is_any_other = setup.target(Target::AnyOther).build() == Ok(*puzzle);
    let present = if is_any_other { Target::AnyOther } else { setup.target? };
    Some(setup.target(labelled(ui, "Goal", |ui| choice(ui, present, &targets))?))
}
