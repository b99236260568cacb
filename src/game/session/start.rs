//! The first round: what the options ask for, or else the one that was saved.

use bevy::prelude::*;

use super::{begin::BeginRound, storage};
use crate::{
    game::{
        autoplay::random::RandomGames,
        model::{
            notice::Alerts, options::Options, round::Round, settings::Settings, ui_state::UiState,
        },
    },
    puzzle::Setup,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, (storage::load, apply_options, begin_first_round).chain());
}

fn apply_options(
    mut options: ResMut<Options>,
    mut settings: ResMut<Settings>,
    mut games: ResMut<RandomGames>,
    mut ui_state: ResMut<UiState>,
    mut alerts: ResMut<Alerts>,
) {
    alerts.0.append(&mut options.problems);
    settings.speed = options.speed.unwrap_or(settings.speed);
    games.seed = options.seed.unwrap_or(games.seed);
    ui_state.panel = !options.hide_panel;
}

fn begin_first_round(
    mut options: ResMut<Options>,
    mut round: ResMut<Round>,
    mut alerts: ResMut<Alerts>,
    mut commands: Commands,
) {
    if let Some(replay) = options.replay.take() {
        commands.trigger(BeginRound::replaying(replay));
        return;
    }
    let disks = options.setup.stated_disks().ok().flatten().unwrap_or(round.puzzle.disks());
    let chosen = (options.setup != Setup::new()).then(|| options.setup.disks(disks).build());
    let puzzle = chosen.and_then(|built| built.map_err(|why| alerts.0.push(why.to_string())).ok());
    let begin = match puzzle {
        Some(puzzle) => BeginRound::new(puzzle),
        // Taken off the board first, so that it is not also set aside.
        None => {
            let empty = Round::new(round.puzzle);
            BeginRound::resuming(std::mem::replace(&mut *round, empty))
        }
    };
    commands.trigger(begin.in_mode(options.mode));
}
