//! A win by hand: the stars that it earns, and what to play next.

use bevy::prelude::*;

use super::{
    challenge::NewChallenge,
    levels::Level,
    records::{Record, Records},
};
use crate::{
    game::{
        engine::{FrameStep, redraw::StayAwake},
        model::{
            round::{BoardChanged, Cause, Origin, Round, RoundBegan},
            settings::Settings,
        },
        solving::solution::Solution,
    },
    puzzle::{Goal, Puzzle},
    solver::Scramble,
};

const SECONDS_A_STAR: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Victory>()
        .add_observer(record_win)
        .add_observer(clear_victory)
        .add_systems(Update, hand_out_stars.in_set(FrameStep::Clock));
}

/// The win that is being celebrated.
#[derive(Resource, Default)]
pub struct Victory(pub Option<Win>);

#[derive(Clone, Copy)]
pub struct Win {
    /// With help it has no stars.
    pub result: Record,
    /// Whether a jump on the map made part of the way, so that the moves do not count it all.
    pub jumped: bool,
    /// The record as it stood before.
    pub previous: Option<Record>,
    pub next: Option<NextPuzzle>,
    /// Rises to the number of stars. Its fraction is how far the next has come.
    pub stars_shown: f32,
}

#[derive(Clone, Copy)]
pub enum NextPuzzle {
    Level(Puzzle),
    OneMoreDisk(Puzzle),
    Challenge(NewChallenge),
}

/// The player has just reached the goal.
#[derive(Event)]
pub struct Won;

/// The first, second or third.
#[derive(Event)]
pub struct StarArrived(
    #[cfg_attr(
        not(any(feature = "sound", target_family = "wasm")),
        expect(dead_code, reason = "only sound listens")
    )]
    pub u8,
);

impl NextPuzzle {
    fn after(round: &Round, fewest: Option<u128>) -> Option<Self> {
        let puzzle = &round.puzzle;
        if let Some(next) = Level::of(round).and_then(Level::next) {
            return Some(Self::Level(next.puzzle));
        }
        if puzzle.is_tower_to_tower() {
            return puzzle.resized(puzzle.disks() + 1).map(Self::OneMoreDisk);
        }
        let scramble = match puzzle.goal() {
            Goal::Position(_) => Scramble::StartAndGoal,
            _ => Scramble::Start,
        };
        let challenge = NewChallenge { scramble, length: fewest?.max(1) };
        scramble.obstacle(puzzle).is_none().then_some(Self::Challenge(challenge))
    }
}

fn record_win(
    changed: On<BoardChanged>,
    round: Res<Round>,
    solution: Res<Solution>,
    mut records: ResMut<Records>,
    mut victory: ResMut<Victory>,
    mut commands: Commands,
) {
    victory.0 = None;
    if !matches!(changed.cause, Cause::Hand(_)) || !round.is_solved() {
        return;
    }
    let (moves, effort) = (round.state().moves, round.history.effort);
    let fewest = solution.fewest().ok().map(|fewest| fewest.moves);
    let stars = match fewest {
        _ if effort.assisted => 0,
        Some(fewest) if moves <= fewest && effort.used_undo => 2,
        Some(fewest) if moves <= fewest => 3,
        _ => 1,
    };
    let (result, previous) = (Record { moves, time: effort.time, stars }, records.of(&round));
    match round.origin {
        _ if effort.assisted => {}
        Origin::Daily(date) => records.add_daily(date, result),
        _ => records.add(round.puzzle, result),
    }
    let (jumped, next) = (round.history.has_jumped(), NextPuzzle::after(&round, fewest));
    victory.0 = Some(Win { result, jumped, previous, next, stars_shown: 0.0 });
    commands.trigger(Won);
}

fn clear_victory(_: On<RoundBegan>, mut victory: ResMut<Victory>) {
    victory.0 = None;
}

fn hand_out_stars(
    time: Res<Time>,
    settings: Res<Settings>,
    mut victory: ResMut<Victory>,
    mut awake: StayAwake,
    mut commands: Commands,
) {
    let Some(win) = victory.0.as_mut().filter(|win| win.stars_shown < win.result.stars.into())
    else {
        return;
    };
    let gain =
        if settings.reduced_motion { f32::INFINITY } else { time.delta_secs() / SECONDS_A_STAR };
    let before = win.stars_shown as u8;
    win.stars_shown = (win.stars_shown + gain).min(win.result.stars.into());
    if win.stars_shown as u8 > before {
        commands.trigger(StarArrived(win.stars_shown as u8));
    }
    awake.one_more_frame();
}
