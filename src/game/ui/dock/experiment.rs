//! Many random games: starting a run, and its figures beside the exact ones.

use bevy_egui::egui::{Direction, Grid, ProgressBar, ScrollArea, Ui};

use super::{halves, histogram};
use crate::{
    game::{
        autoplay::experiment::{ExperimentRun, ExperimentStatus, RunExperiment},
        input::{actions::Action, availability::Availability},
        model::notice::sentence,
        random::exact_odds::{ExactFigures, WORKING},
        ui::{
            action_buttons::{action_button, action_row},
            commands::PanelCommands,
            style::ToEgui,
            view::View,
            widgets::{Field, absent, aside, control_row, note, remembering},
        },
    },
    numbers::{count, grouped, rough_duration},
    odds::{Figure, NoFigure, parse_games},
    scene::Palette,
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let Some(exact) = &view.exact_odds.exact else {
        return absent(ui, WORKING);
    };
    let [left, right] = &mut halves(ui, 236.0);
    ScrollArea::vertical().auto_shrink(false).show(left, |ui| {
        controls(ui, &view.experiment_run, &view.colours, &view.availability, commands);
        comparison(ui, &view.experiment_run, exact);
    });
    histogram::show(right, &view.experiment_run, &view.colours, exact);
}

fn controls(
    ui: &mut Ui,
    experiment_run: &ExperimentRun,
    colours: &Palette,
    availability: &Availability,
    commands: &mut PanelCommands,
) {
    control_row(ui, Direction::LeftToRight, |ui| match experiment_run.status {
        ExperimentStatus::Running { progress, .. } => running(ui, progress, availability, commands),
        _ => remembering(ui, "experiment", 100_000, |ui, games| {
            offer(ui, games, availability, commands)
        }),
    });
    match experiment_run.status {
        ExperimentStatus::Refused(why) => _ = ui.colored_label(colours.bad.egui(), sentence(why)),
        ExperimentStatus::Asking { games, seconds } => {
            ask_first(ui, games, seconds, availability, commands)
        }
        ExperimentStatus::Idle | ExperimentStatus::Running { .. } => {}
    }
}

fn offer(ui: &mut Ui, games: &mut u64, availability: &Availability, commands: &mut PanelCommands) {
    ui.weak("Games");
    let field = Field::new("Games", grouped(*games), ui.available_width() - 78.0);
    *games = field.read(ui, commands, parse_games).unwrap_or(*games);
    let start = Action::Experiment(RunExperiment::Propose(*games));
    if action_button(&start, availability).primary().clicked(ui) {
        commands.act(start);
    }
}

fn ask_first(
    ui: &mut Ui,
    games: u64,
    seconds: f64,
    availability: &Availability,
    commands: &mut PanelCommands,
) {
    ui.label(format!("{} will take about {}.", count(games, "game"), rough_duration(seconds)));
    let answers = [RunExperiment::Start(games), RunExperiment::Cancel].map(Action::Experiment);
    action_row(ui, answers, availability, commands);
}

fn running(ui: &mut Ui, progress: f64, availability: &Availability, commands: &mut PanelCommands) {
    let bar = ProgressBar::new(progress as f32).desired_height(10.0);
    ui.add(bar.desired_width(ui.available_width() - 90.0));
    let cancel = Action::Experiment(RunExperiment::Cancel);
    if action_button(&cancel, availability).clicked(ui) {
        commands.act(cancel);
    }
}

fn comparison(
    ui: &mut Ui,
    ExperimentRun { tally, seed, .. }: &ExperimentRun,
    exact: &ExactFigures,
) {
    let sampled =
        |figure: Option<Figure>| figure.map_or("–".into(), |figure| format!("{figure:.5}"));
    let known = |figure: &Result<Figure, NoFigure>| {
        figure.as_ref().map_or("unknown".into(), |figure| format!("{figure:.5}"))
    };
    let rounded = |value: Option<f64>| sampled(value.map(|value| Figure::rounded(value, 5)));
    let rows = [
        ("Mean", rounded(tally.mean()), known(&exact.odds.mean())),
        ("Median", sampled(tally.median()), known(exact.median())),
        ("Std. dev.", rounded(tally.std_dev()), known(&exact.odds.std_dev())),
    ];
    Grid::new("comparison").spacing([10.0, 2.0]).min_col_width(56.0).show(ui, |ui| {
        for heading in ["", "Sampled", "Exact"] {
            ui.label(aside(heading));
        }
        for (caption, sampled, exact) in rows {
            ui.end_row();
            ui.weak(caption);
            ui.label(sampled);
            ui.label(exact);
        }
    });
    if let Some(interval) = tally.interval() {
        let [low, high] =
            [*interval.start(), *interval.end()].map(|end| rounded(Some(end)).replace("≈ ", ""));
        let games = count(tally.games(), "game");
        note(
            ui,
            format!("{games}, seed {seed}. The 95% interval of their mean is {low} to {high}."),
        );
    }
}
