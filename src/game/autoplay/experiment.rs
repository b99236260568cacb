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
        engine::{Step, redraw::StayAwake},
        model::round::{Cause, Changed},
        random::exact_odds::Figures,
    },
    odds::{Experiment, Forecast, NoRun, Tally},
};

/// The least time that one task plays before it reports. In a browser tasks run between frames, on
/// the same thread, so it must be brief there.
const SHIFT: Duration = Duration::from_millis(if cfg!(target_family = "wasm") { 10 } else { 100 });
/// The speed against `hanoi simulate` on one thread: a task waits for a frame before the next
/// begins, and a browser runs slower code.
const PACE: f64 = if cfg!(target_family = "wasm") { 0.2 } else { 0.8 };
const MOVES_BETWEEN_LOOKS_AT_THE_CLOCK: u64 = 100_000;
/// A run that is expected to take longer is announced before it starts.
const LONG_SECONDS: f64 = 5.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lab>()
        .add_observer(obey)
        .add_observer(follow_round)
        .add_systems(Update, collect.in_set(Step::Think));
}

#[derive(Resource, Default)]
pub struct Lab {
    pub status: Status,
    /// The games so far.
    pub tally: Tally,
    /// What `hanoi simulate --seed` takes to play the same games.
    pub seed: u64,
    /// Each run takes the next seed, so that a class sees samples differ.
    runs: u64,
}

#[derive(Default)]
pub enum Status {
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
        shift: Task<Experiment>,
    },
}

#[derive(Event, Clone, Copy)]
pub enum RunExperiment {
    Propose(u64),
    Start(u64),
    Cancel,
}

fn obey(
    order: On<RunExperiment>,
    figures: Res<Figures>,
    games: Res<RandomGames>,
    mut lab: ResMut<Lab>,
) {
    let (RunExperiment::Propose(count) | RunExperiment::Start(count), Some(exact)) =
        (*order, &figures.exact)
    else {
        return lab.status = Status::Idle;
    };
    let status = Forecast::new(&exact.odds, count).and_then(|forecast| {
        let seconds = forecast.seconds / PACE;
        if seconds > LONG_SECONDS && matches!(*order, RunExperiment::Propose(_)) {
            return Ok(Status::Asking { games: count, seconds });
        }
        (lab.tally, lab.seed) = (Tally::default(), games.seed.wrapping_add(lab.runs));
        lab.runs += 1;
        Experiment::new(&exact.odds, count, lab.seed)
            .map(|experiment| next_shift(experiment, SHIFT))
    });
    lab.status = status.unwrap_or_else(Status::Refused);
}

fn next_shift(mut experiment: Experiment, length: Duration) -> Status {
    let progress = experiment.progress();
    let shift = AsyncComputeTaskPool::get().spawn(async move {
        let began = Instant::now();
        while !experiment.is_done() && began.elapsed() < length {
            experiment.advance(MOVES_BETWEEN_LOOKS_AT_THE_CLOCK);
        }
        experiment
    });
    Status::Running { progress, shift }
}

fn collect(time: Res<Time>, mut lab: ResMut<Lab>, mut awake: StayAwake) {
    let Status::Running { shift, .. } = &mut lab.status else { return };
    awake.one_more_frame();
    if let Some(experiment) = check_ready(shift) {
        lab.tally = experiment.tally().clone();
        // Where frames are slow, the games still get about half of the time.
        let length = SHIFT.max(time.delta() / 2);
        lab.status =
            if experiment.is_done() { Status::Idle } else { next_shift(experiment, length) };
    }
}

fn follow_round(changed: On<Changed>, mut lab: ResMut<Lab>) {
    match changed.cause {
        Cause::Switch => *lab = Lab::default(),
        Cause::Restart => lab.runs = 0,
        _ => {}
    }
}
