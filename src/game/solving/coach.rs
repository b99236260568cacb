//! The coach, who says when a move has made the way longer.

use bevy::prelude::*;

use super::solution::Slip;
use crate::game::model::{
    mode::ModeChanged,
    round::{BoardChanged, Request, RoundBegan},
    settings::Settings,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .add_observer(mark_slip)
        .add_observer(clear_slip::<BoardChanged>)
        .add_observer(clear_slip::<RoundBegan>)
        .add_observer(clear_slip::<ModeChanged>);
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

fn clear_slip<E: Event>(_: On<E>, mut coach: ResMut<Coach>) {
    coach.slip = None;
}
