//! Many random games: starting runs, and the last one's figures beside the exact ones.

use bevy_egui::egui::{Direction, Grid, ProgressBar, RichText, ScrollArea, Ui};

use super::{halves, histogram, intervals};
use crate::{
    game::{
        autoplay::experiment::{ExperimentStatus, Experiments, Order, Run, RunExperiment},
        input::actions::Action,
        model::notice::sentence,
        random::exact_odds::ExactFigures,
        session::export::{Export, Table},
        ui::{
            action_buttons::{action_button, action_row},
            commands::PanelCommands,
            icon,
            style::{BODY, SMALL, ToEgui},
            view::View,
            widgets::{
                Field, ToolButton, aside, choice, control_row, labelled, note, remembering, toolbar,
            },
        },
    },
    numbers::{count, grouped, rough_duration},
    odds::{Figure, NoFigure, Tally, parse_games},
};

/// About one 95% interval in this many misses.
const MANY_RUNS: u32 = 20;
/// Two figures such as `≈ 1.2346 × 10⁴⁵` fit side by side in the usual type.
const ROOM_FOR_FIGURES: f32 = 310.0;
const ROOM_FOR_BOTH_PLOTS: f32 = 480.0;

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let width = (ui.available_width() * 0.36).clamp(256.0, ROOM_FOR_FIGURES);
    let [left, right] = &mut halves(ui, width);
    ScrollArea::vertical().auto_shrink(false).show(left, |ui| {
        remembering(ui, "games", 100_000, |ui, games| controls(ui, games, view, commands));
        note(ui, last_run_in_words(&view.experiments));
        comparison(ui, view);
    });
    plots(right, view);
}

fn controls(ui: &mut Ui, games: &mut u64, view: &View, commands: &mut PanelCommands) {
    labelled(ui, "Games", |ui| {
        let stepped = |ui: &mut Ui, symbol, name, games: u64| {
            let other = parse_games(&games.to_string());
            ToolButton::icon(symbol, name)
                .unless(other.err().map(sentence))
                .clicked(ui)
                .then_some(games)
        };
        let fewer = stepped(ui, icon::MINUS, "A tenth as many games", *games / 10);
        let typed =
            Field::beside_a_tool(ui, "Games", grouped(*games)).read(ui, commands, parse_games);
        let more = stepped(ui, icon::PLUS, "Ten times as many games", *games * 10);
        *games = fewer.or(typed).or(more).unwrap_or(*games);
    });
    let (experiments, availability) = (&view.experiments, &view.availability);
    match experiments.status {
        ExperimentStatus::Running { .. } => control_row(ui, Direction::LeftToRight, |ui| {
            let cancel = Action::Experiment(RunExperiment::Cancel);
            if action_button(&cancel, availability).clicked(ui) {
                commands.act(cancel);
            }
            let progress = experiments.runs.last().map_or(0.0, Run::progress);
            ui.add(ProgressBar::new(progress as f32).desired_height(10.0));
        }),
        ExperimentStatus::Asking { order, seconds } => {
            let answers = [RunExperiment::Start(order), RunExperiment::Cancel];
            action_row(ui, answers.map(Action::Experiment), availability, commands);
            let games = count(u128::from(order.games) * u128::from(order.runs), "game");
            ui.label(format!("{games} will take about {}.", rough_duration(seconds)));
        }
        ExperimentStatus::Idle | ExperimentStatus::Refused(_) => offer(ui, *games, view, commands),
    }
    if let ExperimentStatus::Refused(why) = experiments.status {
        ui.colored_label(view.colours.bad.egui(), sentence(why));
    }
}

fn offer(ui: &mut Ui, games: u64, view: &View, commands: &mut PanelCommands) {
    let [once, many] = [1, MANY_RUNS].map(|runs| RunExperiment::Propose(Order { games, runs }));
    let actions = [
        Action::Experiment(once),
        Action::Experiment(many),
        Action::Export(Export::SaveTable(Table::Lengths)),
    ];
    let buttons = actions.map(|action| {
        let button = action_button(&action, &view.availability);
        (if action == Action::Experiment(once) { button.primary() } else { button }, action)
    });
    if let Some(action) = toolbar(ui, buttons) {
        commands.act(action);
    }
}

fn last_run_in_words(experiments: &Experiments) -> String {
    let Some(Run { seed, games_asked, tally }) = experiments.runs.last() else {
        return "No games have been played yet.".into();
    };
    let (played, asked) = (grouped(tally.games()), count(*games_asked, "game"));
    let words = match tally.games() == *games_asked {
        true => format!("{asked}, seed {seed}."),
        false if experiments.is_running() => format!("{played} of {asked}, seed {seed}."),
        false => format!("Cancelled after {played} of {asked}, seed {seed}."),
    };
    match experiments.run_on_show().filter(|run| run.seed != *seed && !experiments.is_running()) {
        Some(earlier) => format!("{words} On show is the run with seed {}.", earlier.seed),
        None => words,
    }
}

fn comparison(ui: &mut Ui, view: &View) {
    let (no_games, puzzle) = (Tally::default(), &view.round.puzzle);
    let tally = view.experiments.run_on_show().map_or(&no_games, |run| &run.tally);
    let sampled = |figure: Option<Figure>| figure.map_or("–".into(), |it| format!("{it:.5}"));
    let rounded = |value: Option<f64>| sampled(value.map(|value| Figure::rounded(value, 5)));
    let exact = |figure: &dyn Fn(ExactFigures) -> Result<Figure, NoFigure>| match view
        .exact()
        .map(figure)
    {
        Ok(Ok(figure)) => format!("{figure:.5}"),
        Ok(Err(_)) => "unknown".into(),
        Err(_) => "?".into(),
    };
    let mut rows = vec![
        ["Mean".into(), rounded(tally.mean()), exact(&|it| it.odds.mean())],
        ["Median".into(), sampled(tally.median()), exact(&|it| it.quantiles[1].1.clone())],
        ["Std. dev.".into(), rounded(tally.std_dev()), exact(&|it| it.odds.std_dev())],
    ];
    let (shares, goals) = (tally.goal_shares(puzzle), puzzle.goal_positions());
    let towers = goals.iter().rev().filter_map(|goal| goal.tower_peg()).filter(|_| goals.len() > 1);
    for (index, peg) in towers.enumerate() {
        rows.push([
            format!("Ends on {}", view.settings.labels.of(peg)),
            sampled(shares.as_ref().map(|shares| shares[index].1.clone())),
            exact(&|it| Ok(it.odds.goal_chances()?.swap_remove(index).1)),
        ]);
    }
    let (size, column) =
        if ui.available_width() >= ROOM_FOR_FIGURES - 1.0 { (BODY, 76.0) } else { (SMALL, 56.0) };
    ui.spacing_mut().interact_size.y = 16.0;
    Grid::new("comparison").spacing([8.0, 2.0]).min_col_width(column).show(ui, |ui| {
        for heading in ["", "Sampled", "Exact"] {
            ui.label(aside(heading));
        }
        for [caption, sampled, exact] in rows.into_iter().map(|row| row.map(RichText::new)) {
            ui.end_row();
            for cell in [caption.weak(), sampled, exact] {
                ui.label(cell.size(size));
            }
        }
    });
}

fn plots(ui: &mut Ui, view: &View) {
    let (experiments, exact, colours) = (&*view.experiments, view.exact(), &**view.colours);
    let lengths = |ui: &mut Ui| histogram::show(ui, experiments, exact, colours);
    let mean = exact.ok().and_then(|exact| exact.odds.mean().ok());
    let intervals = |ui: &mut Ui| intervals::show(ui, &experiments.runs, mean.as_ref(), colours);
    if ui.available_width() >= ROOM_FOR_BOTH_PLOTS {
        let [left, right] = &mut halves(ui, ui.available_width() * 0.58);
        lengths(left);
        return intervals(right);
    }
    remembering(ui, "shows intervals", false, |ui, shows_intervals| {
        let options = [(false, "Lengths"), (true, "Intervals")];
        *shows_intervals = choice(ui, *shows_intervals, &options).unwrap_or(*shows_intervals);
        if *shows_intervals { intervals(ui) } else { lengths(ui) }
    });
}
