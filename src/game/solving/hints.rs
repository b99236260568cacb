//! Hints, which come in stages: the sub-goal and why, then the disk, then the move.

use bevy::prelude::*;

use super::solution::Solution;
use crate::{
    game::model::{
        mode::ModeChanged,
        notice::Notice,
        round::{BoardChanged, Request, Round, RoundBegan},
    },
    puzzle::{Labels, Move, Peg},
    solver::Hint,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<HintOnShow>()
        .add_observer(give_hint)
        .add_observer(clear_hint::<BoardChanged>)
        .add_observer(clear_hint::<RoundBegan>)
        .add_observer(clear_hint::<ModeChanged>);
}

#[derive(Resource, Default)]
pub struct HintOnShow(pub Option<(Hint, Stage)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    SubGoal,
    Disk,
    Move,
}

/// Shows a hint, or the next stage of the one on show.
#[derive(Event)]
pub struct AskForHint;

impl HintOnShow {
    pub fn stage(&self) -> Option<Stage> {
        self.0.map(|(_, stage)| stage)
    }

    /// The move, once the hint has come that far.
    pub fn whole_move(&self) -> Option<Move> {
        self.0.filter(|(_, stage)| *stage == Stage::Move).map(|(hint, _)| hint.made)
    }

    pub fn points_at(&self, peg: Peg) -> bool {
        self.0.is_some_and(|(Hint { made, .. }, stage)| match stage {
            Stage::SubGoal => false,
            Stage::Disk => peg == made.from,
            Stage::Move => peg == made.from || peg == made.to,
        })
    }

    pub fn in_words(&self, labels: Labels) -> Option<String> {
        let (hint, stage) = self.0?;
        let (reason, Move { disk, to, .. }) = (hint.reason(labels), hint.made);
        Some(match stage {
            Stage::SubGoal => reason,
            Stage::Disk => format!("move disk {disk}: {reason}"),
            Stage::Move => format!("move disk {disk} to peg {}: {reason}", labels.of(to)),
        })
    }
}

fn give_hint(
    _: On<AskForHint>,
    round: Res<Round>,
    mut solution: ResMut<Solution>,
    mut on_show: ResMut<HintOnShow>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let stage = match on_show.stage() {
        None => Stage::SubGoal,
        Some(Stage::SubGoal) => Stage::Disk,
        Some(Stage::Disk | Stage::Move) => Stage::Move,
    };
    on_show.0 = solution.hint(round.state()).map(|hint| (hint, stage));
    if on_show.0.is_some() {
        notice.clear();
        commands.trigger(Request::Assist);
    }
}

fn clear_hint<E: Event>(_: On<E>, mut on_show: ResMut<HintOnShow>) {
    on_show.0 = None;
}
