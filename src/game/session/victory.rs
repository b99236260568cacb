//! A win by hand: it is recorded, and its stars arrive one by one.

use bevy::prelude::*;

use super::records::{Record, Records};
use crate::game::{
    engine::{FrameStep, redraw::StayAwake},
    model::{
        round::{BoardChanged, Cause, Origin, Round, RoundBegan},
        settings::Settings,
    },
    solving::{help::stars_earned, solution::Solution},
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
    /// Rises to the number of stars. Its fraction is how far the next has come.
    pub stars_shown: f32,
}

/// The player has just reached the goal.
#[derive(Event)]
pub struct Won;

/// A star has come to its place on the card. It carries the star's number, from 1.
#[derive(Event)]
pub struct StarArrived(
    #[cfg_attr(
        not(any(feature = "sound", target_family = "wasm")),
        expect(dead_code, reason = "only sound listens")
    )]
    pub u8,
);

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
    let stars = stars_earned(effort, solution.fewest().is_ok_and(|fewest| moves <= fewest.moves));
    let (result, previous) = (Record { moves, time: effort.time, stars }, records.of(&round));
    match round.origin {
        _ if effort.assisted => {}
        Origin::Daily(date) => records.add_daily(date, result),
        _ => records.add(round.puzzle, result),
    }
    let jumped = round.history.has_jumped();
    victory.0 = Some(Win { result, jumped, previous, stars_shown: 0.0 });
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
