//! Many random games: starting a run, and its figures beside the exact ones.

use bevy::prelude::Commands;
use bevy_egui::egui::{Direction, Grid, ProgressBar, ScrollArea, Ui};

use super::{halves, histogram};
use crate::{
    game::{
        autoplay::experiment::{ExperimentRun, ExperimentStatus, RunExperiment},
        model::notice::sentence,
        random::exact_odds::{ExactFigures, WORKING},
        ui::{
            View, icon,
            style::ToEgui,
            widgets::{Field, ToolButton, absent, aside, control_row, note, remembering, toolbar},
        },
    },
    numbers::{count, grouped, rough_duration},
    odds::{Figure, NoFigure},
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands) {
    let Some(exact) = &view.exact_odds.exact else {
        return absent(ui, WORKING);
    };
    let [left, right] = &mut halves(ui, 236.0);
    ScrollArea::vertical().auto_shrink(false).show(left, |ui| {
        controls(ui, view, commands);
        comparison(ui, &view.experiment_run, exact);
    });
    histogram::show(right, view, exact);
}

fn controls(ui: &mut Ui, view: &View, commands: &mut Commands) {
    control_row(ui, Direction::LeftToRight, |ui| match view.experiment_run.status {
        ExperimentStatus::Running { progress, .. } => running(ui, progress, commands),
        _ => remembering(ui, "experiment", 100_000, |ui, games| offer(ui, games, commands)),
    });
    match view.experiment_run.status {
        ExperimentStatus::Refused(why) => {
            _ = ui.colored_label(view.colours.bad.egui(), sentence(why))
        }
        ExperimentStatus::Asking { games, seconds } => ask_first(ui, games, seconds, commands),
        ExperimentStatus::Idle | ExperimentStatus::Running { .. } => {}
    }
}

fn offer(ui: &mut Ui, games: &mut u64, commands: &mut Commands) {
    ui.weak("Games");
    let field = Field::new("Games", grouped(*games), ui.available_width() - 78.0);
    *games = field.read(ui, commands, parse_games).unwrap_or(*games);
    if ToolButton::captioned(icon::FLASK, "Start").primary().clicked(ui) {
        commands.trigger(RunExperiment::Propose(*games));
    }
}

fn ask_first(ui: &mut Ui, games: u64, seconds: f64, commands: &mut Commands) {
    ui.label(format!("{} will take about {}.", count(games, "game"), rough_duration(seconds)));
    let answers = [
        (ToolButton::captioned("", "Start anyway"), RunExperiment::Start(games)),
        (ToolButton::captioned("", "Drop it"), RunExperiment::Cancel),
    ];
    if let Some(answer) = toolbar(ui, answers) {
        commands.trigger(answer);
    }
}

fn running(ui: &mut Ui, progress: f64, commands: &mut Commands) {
    let bar = ProgressBar::new(progress as f32).desired_height(10.0);
    ui.add(bar.desired_width(ui.available_width() - 90.0));
    if ToolButton::captioned(icon::X, "Cancel").clicked(ui) {
        commands.trigger(RunExperiment::Cancel);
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
