//! Many random games in the background, to set beside the exact figures.

use std::time::Duration;

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::random::RandomGames;
use crate::{
    game::{
        engine::{FrameStep, redraw::StayAwake},
        model::round::{BoardChanged, Cause, RoundBegan},
        random::exact_odds::ExactOdds,
    },
    odds::{Experiment, Forecast, NoRun, Tally},
};

/// The least time that one task plays before it reports. In a browser tasks run between frames, on
/// the same thread, so it must be brief there.
const BATCH_TIME: Duration =
    Duration::from_millis(if cfg!(target_family = "wasm") { 10 } else { 100 });
/// The speed against `hanoi simulate` on one thread: a task waits for a frame before the next
/// begins, and a browser runs slower code.
const PACE: f64 = if cfg!(target_family = "wasm") { 0.2 } else { 0.8 };
const MOVES_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 100_000;
/// A run that is expected to take longer is announced before it starts.
const LONG_SECONDS: f64 = 5.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<ExperimentRun>()
        .add_observer(on_control)
        .add_observer(clear_experiment)
        .add_observer(repeat_seeds_after_restart)
        .add_systems(Update, collect.in_set(FrameStep::LongWork));
}

#[derive(Resource, Default)]
pub struct ExperimentRun {
    pub status: ExperimentStatus,
    /// The games so far.
    pub tally: Tally,
    /// What `hanoi simulate --seed` takes to play the same games.
    pub seed: u64,
    /// Each run takes the next seed, so that a class sees samples differ.
    runs: u64,
}

#[derive(Default)]
pub enum ExperimentStatus {
    #[default]
    Idle,
    Refused(NoRun),
    /// Waiting to hear whether a long run is really wanted.
    Asking {
        games: u64,
        seconds: f64,
    },
    Running {
        progress: f64,
        batch: Task<Experiment>,
    },
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum RunExperiment {
    Propose(u64),
    Start(u64),
    Cancel,
}

fn on_control(
    order: On<RunExperiment>,
    exact_odds: Res<ExactOdds>,
    games: Res<RandomGames>,
    mut experiment_run: ResMut<ExperimentRun>,
) {
    let (RunExperiment::Propose(count) | RunExperiment::Start(count), Some(exact)) =
        (*order, &exact_odds.exact)
    else {
        experiment_run.status = ExperimentStatus::Idle;
        return;
    };
    let status = Forecast::new(&exact.odds, count).and_then(|forecast| {
        let seconds = forecast.seconds / PACE;
        if seconds > LONG_SECONDS && matches!(*order, RunExperiment::Propose(_)) {
            return Ok(ExperimentStatus::Asking { games: count, seconds });
        }
        (experiment_run.tally, experiment_run.seed) =
            (Tally::default(), games.seed.wrapping_add(experiment_run.runs));
        experiment_run.runs += 1;
        Experiment::new(&exact.odds, count, experiment_run.seed)
            .map(|experiment| next_batch(experiment, BATCH_TIME))
    });
    experiment_run.status = status.unwrap_or_else(ExperimentStatus::Refused);
}

fn next_batch(mut experiment: Experiment, length: Duration) -> ExperimentStatus {
    let progress = experiment.progress();
    let batch = AsyncComputeTaskPool::get().spawn(async move {
        let began = Instant::now();
        while !experiment.is_done() && began.elapsed() < length {
            experiment.advance(MOVES_BETWEEN_LOOKS_AT_THE_CLOCK);
        }
        experiment
    });
    ExperimentStatus::Running { progress, batch }
}

fn collect(time: Res<Time>, mut experiment_run: ResMut<ExperimentRun>, mut awake: StayAwake) {
    let ExperimentStatus::Running { batch, .. } = &mut experiment_run.status else { return };
    awake.one_more_frame();
    if let Some(experiment) = check_ready(batch) {
        experiment_run.tally = experiment.tally().clone();
        // Where frames are slow, the games still get about half of the time.
        let length = BATCH_TIME.max(time.delta() / 2);
        experiment_run.status = if experiment.is_done() {
            ExperimentStatus::Idle
        } else {
            next_batch(experiment, length)
        };
    }
}

fn clear_experiment(_: On<RoundBegan>, mut experiment_run: ResMut<ExperimentRun>) {
    *experiment_run = ExperimentRun::default();
}

fn repeat_seeds_after_restart(
    changed: On<BoardChanged>,
    mut experiment_run: ResMut<ExperimentRun>,
) {
    if changed.cause == Cause::Restart {
        experiment_run.runs = 0;
    }
}
