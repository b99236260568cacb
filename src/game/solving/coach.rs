//! The coach, who says when a move has made the way longer.

use bevy::prelude::*;

use super::solution::{Slip, Solution};
use crate::game::{
    engine::FrameStep,
    model::{
        mode::{Mode, ModeChanged},
        round::{BoardChanged, Request, Round, RoundBegan},
        settings::Settings,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .add_observer(mark_slip)
        .add_observer(clear_slip::<BoardChanged>)
        .add_observer(clear_slip::<RoundBegan>)
        .add_observer(clear_slip::<ModeChanged>)
        .add_systems(
            Update,
            (count_as_help.run_if(is_coaching), fall_silent.run_if(is_off))
                .in_set(FrameStep::LongWork),
        );
}

#[derive(Resource, Default)]
pub struct Coach {
    /// The last move, if it was a slip and the coach was on.
    pub slip: Option<Slip>,
}

fn mark_slip(
    slip: On<Slip>,
    settings: Res<Settings>,
    mut coach: ResMut<Coach>,
    mut commands: Commands,
) {
    if settings.coach {
        coach.slip = Some(*slip);
        commands.trigger(Request::Assist);
    }
}

fn is_coaching(settings: Res<Settings>, mode: Res<Mode>) -> bool {
    settings.coach && *mode == Mode::Play
}

fn is_off(settings: Res<Settings>) -> bool {
    !settings.coach
}

fn fall_silent(mut coach: ResMut<Coach>) {
    coach.slip = None;
}

/// A coach who is turned on after a slip gives it away too, by showing the moves still needed.
fn count_as_help(round: Res<Round>, solution: Res<Solution>, mut commands: Commands) {
    if let (Ok(fewest), Ok(remaining)) = (solution.fewest(), solution.remaining)
        && round.is_under_way()
        && !round.history.effort.assisted
        && round.state().moves.saturating_add(remaining.moves) > fewest.moves
    {
        commands.trigger(Request::Assist);
    }
}

fn clear_slip<E: Event>(_: On<E>, mut coach: ResMut<Coach>) {
    coach.slip = None;
}
