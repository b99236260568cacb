//! The start of the game: what the options ask for wins over what is stored.

use bevy::prelude::*;

use super::{change_mode::ChangeMode, replay::OpenReplay};
use crate::{
    game::{
        autoplay::random::RandomGames,
        model::{
            notice::Alerts,
            options::Options,
            round::{Request, Round},
            settings::Settings,
            ui_state::UiState,
        },
    },
    puzzle::Setup,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostStartup, apply);
}

fn apply(
    mut options: ResMut<Options>,
    round: Res<Round>,
    mut settings: ResMut<Settings>,
    mut games: ResMut<RandomGames>,
    mut ui_state: ResMut<UiState>,
    mut alerts: ResMut<Alerts>,
    mut commands: Commands,
) {
    alerts.0.append(&mut options.problems);
    settings.speed = options.speed.unwrap_or(settings.speed);
    *games = RandomGames::new(options.seed.unwrap_or(games.seed));
    ui_state.panel = !options.hide_panel;
    if let Some(replay) = options.replay.take() {
        return commands.trigger(OpenReplay(replay));
    }
    if options.setup != Setup::new() {
        let disks = options.setup.stated_disks().ok().flatten().unwrap_or(round.puzzle.disks());
        match options.setup.disks(disks).build() {
            Ok(puzzle) => commands.trigger(Request::begin(puzzle)),
            Err(problem) => alerts.0.push(problem.to_string()),
        }
    }
    commands.trigger(ChangeMode(options.mode));
}
