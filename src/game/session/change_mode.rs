//! Going from one mode to another.

use bevy::prelude::*;

use crate::game::{
    autoplay::{Autoplay, Control},
    input::hand::Gesture,
    model::{mode::Mode, notice::Notice, round::Round},
    solving::solution::Solution,
};

pub fn plugin(app: &mut App) {
    app.add_observer(enter);
}

/// Chooses a mode. An automatic player starts at once; choosing it again pauses or resumes it.
#[derive(Event)]
pub struct ChangeMode(pub Mode);

fn enter(
    enter: On<ChangeMode>,
    round: Res<Round>,
    mut mode: ResMut<Mode>,
    mut solution: ResMut<Solution>,
    mut autoplay: ResMut<Autoplay>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if mode.set_if_neq(enter.0) {
        autoplay.pause();
        notice.clear();
        (solution.replay, solution.hinted) = (None, None);
        solution.follow(round.state(), *mode);
    }
    commands.trigger(Gesture::Cancel);
    commands.trigger(Control::Toggle);
}
