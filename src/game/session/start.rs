//! The first round: what the options ask for, or else the one that was saved, or the first level.

use bevy::prelude::*;

use super::{
    begin::BeginRound,
    exercises::OpenExercise,
    levels,
    link::{Link, OpenLink, RestoreView},
    storage,
};
use crate::{
    game::{
        autoplay::random::RandomGames,
        model::{
            notice::Alerts,
            options::Options,
            presets,
            round::{Origin, Round},
            ui_state::UiState,
        },
    },
    puzzle::Setup,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, (apply_options, storage::load.pipe(begin_first_round)).chain());
}

fn apply_options(
    options: Res<Options>,
    mut games: ResMut<RandomGames>,
    mut ui_state: ResMut<UiState>,
) {
    games.seed = options.seed.unwrap_or(games.seed);
    ui_state.panel = !options.hide_panel;
}

fn begin_first_round(
    In(saved): In<Option<Round>>,
    mut options: ResMut<Options>,
    mut round: ResMut<Round>,
    mut alerts: ResMut<Alerts>,
    mut commands: Commands,
) {
    let link = Link::read(&options.link);
    // The tower of an exercise is for Write alone.
    let saved =
        saved.filter(|round| round.origin != Origin::Exercise || !options.mode.starts_running());
    let asked_for = match options.replay.take() {
        Some(replay) => Some(BeginRound::replaying(replay)),
        None if options.setup == Setup::new() => None,
        None => {
            let built = with_disks(options.setup, saved.as_ref()).build();
            let puzzle = built.map_err(|why| alerts.0.push(why.to_string())).ok();
            puzzle.map(|puzzle| BeginRound::new(puzzle).in_mode(options.mode))
        }
    };
    commands.trigger(match (asked_for, saved) {
        (Some(begin), saved) => {
            // It is put on the board so that the new round sets it aside.
            saved.into_iter().for_each(|saved| *round = saved);
            begin
        }
        (None, saved) => {
            let first = saved
                .unwrap_or_else(|| first_round_ever(options.is_bare() && link.asks_for_nothing()));
            BeginRound::resuming(first).in_mode(options.mode)
        }
    });
    if let Some(exercise) = options.exercise.take() {
        commands.trigger(OpenExercise(exercise));
    }
    match options.is_reloaded {
        true => commands.trigger(RestoreView(link)),
        false => commands.trigger(OpenLink(link)),
    }
}

/// Options that name no number of disks get that of the last game in free play.
fn with_disks(setup: Setup, saved: Option<&Round>) -> Setup {
    let last = saved.filter(|round| round.origin == Origin::FreePlay);
    let usual = last.map_or(presets::classic_tower(), |round| round.puzzle).disks();
    setup.disks(setup.stated_disks().ok().flatten().unwrap_or(usual))
}

fn first_round_ever(is_bare: bool) -> Round {
    match levels::all().next().filter(|_| is_bare) {
        Some(level) => Round { origin: Origin::Level, ..Round::new(level.puzzle) },
        None => Round::new(presets::classic_tower()),
    }
}
