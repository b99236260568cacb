//! What the command line or the page's address asks of a new window. It wins over what is stored.

use bevy::prelude::*;

use super::{
    Mode,
    autoplay::RandomGames,
    mode::Enter,
    notice::Alerts,
    panel::Showing,
    replay::OpenReplay,
    round::{Request, Round},
    settings::Settings,
};
use crate::{notation::Replay, puzzle::Setup};

pub fn plugin(app: &mut App) {
    app.add_systems(PostStartup, apply);
}

#[derive(Resource, Default)]
pub struct Options {
    /// With anything chosen a new round begins; with nothing the last one goes on.
    pub setup: Setup,
    pub mode: Mode,
    pub speed: Option<f64>,
    pub seed: Option<u64>,
    pub hide_panel: bool,
    /// Whether the screen is worked by touch, which needs larger controls.
    pub for_fingers: bool,
    pub print_moves: bool,
    pub exit_when_solved: bool,
    pub replay: Option<Replay>,
    /// What could not be understood, where there is no terminal to say it in.
    pub problems: Vec<String>,
}

fn apply(
    mut options: ResMut<Options>,
    round: Res<Round>,
    mut settings: ResMut<Settings>,
    mut games: ResMut<RandomGames>,
    mut showing: ResMut<Showing>,
    mut alerts: ResMut<Alerts>,
    mut commands: Commands,
) {
    alerts.0.append(&mut options.problems);
    settings.speed = options.speed.unwrap_or(settings.speed);
    *games = RandomGames::new(options.seed.unwrap_or(games.seed));
    showing.panel = !options.hide_panel;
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
    commands.trigger(Enter(options.mode));
}
