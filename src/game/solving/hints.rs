//! The best next move and the reason for it, when the player asks.

use bevy::prelude::*;

use super::solution::Solution;
use crate::{
    game::model::{
        mode::ModeChanged,
        notice::Notice,
        round::{BoardChanged, Request, Round, RoundBegan},
    },
    puzzle::Move,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_observer(give_hint)
        .add_observer(clear_hint::<BoardChanged>)
        .add_observer(clear_hint::<RoundBegan>)
        .add_observer(clear_hint::<ModeChanged>);
}

/// The hint on show.
#[derive(Resource, Default)]
pub struct Hint(pub Option<(Move, String)>);

#[derive(Event)]
pub struct AskForHint;

fn give_hint(
    _: On<AskForHint>,
    round: Res<Round>,
    mut solution: ResMut<Solution>,
    mut hint: ResMut<Hint>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    hint.0 = solution.best_move(round.state());
    if hint.0.is_some() {
        notice.clear();
        commands.trigger(Request::Assist);
    }
}

fn clear_hint<E: Event>(_: On<E>, mut hint: ResMut<Hint>) {
    hint.0 = None;
}
