//! Looking back over an attempt: how far the goal was after each entry of its history.
//!
//! The list grows and shrinks with the history, so a move or an undo costs the same in any game.

use bevy::prelude::*;

use super::solution::Solution;
use crate::{
    game::{
        engine::{
            FrameStep,
            redraw::{StayAwake, work_for_a_slice},
        },
        model::{
            history::EntryKind,
            mode::Mode,
            round::{BoardChanged, Round, RoundBegan},
            ui_state::{Tab, UiState},
        },
    },
    puzzle::Position,
    solver::{NoPlan, Solver},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_observer(follow_board)
        .add_observer(clear_review)
        .add_systems(Update, catch_up.run_if(is_open).in_set(FrameStep::LongWork));
}

#[derive(Resource, Default)]
pub struct Review {
    /// From the start of the attempt, as far as they have been worked out.
    pub moments: Vec<Moment>,
    /// The indices of the moments at which the whole way became longer.
    pub slips: Vec<usize>,
    /// Why the moments stop short of the board, if it is not for lack of time.
    pub obstacle: Option<NoPlan>,
    /// The index of the moment that the player has chosen to look at.
    pub chosen: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// How long the history was then, to rewind to.
    pub entries: usize,
    pub position: Position,
    pub moves: u128,
    pub distance: u128,
}

impl Moment {
    fn whole_way(self) -> u128 {
        self.moves.saturating_add(self.distance)
    }
}

impl Review {
    pub fn is_complete(&self, round: &Round) -> bool {
        self.moments.last().is_some_and(|last| last.entries == round.history.done.len())
    }

    /// The index of the moment on show, which is followed by another. At first it is the one
    /// before the first slip.
    pub fn index_on_show(&self) -> Option<usize> {
        let first_slip = self.slips.first().map(|after| after - 1);
        Some(self.chosen.or(first_slip).unwrap_or(0).min(self.moments.len().checked_sub(2)?))
    }

    fn add_next_moment(&mut self, round: &Round, solver: &Solver) -> Result<(), NoPlan> {
        let (history, last) = (&round.history, self.moments.last().copied());
        let (entries, state) = match last {
            None => (history.done.len() - history.attempt().len(), round.start_state()),
            Some(last) => (last.entries + 1, history.done[last.entries].end),
        };
        let distance = solver.distance(&state.position)?.moves;
        let moment = Moment { entries, position: state.position, moves: state.moves, distance };
        if last.is_some_and(|last| moment.whole_way() > last.whole_way()) {
            self.slips.push(self.moments.len());
        }
        self.moments.push(moment);
        Ok(())
    }
}

/// Drops the moments that the change may have touched: the newest entry's, and any after it.
fn follow_board(_: On<BoardChanged>, round: Res<Round>, mut review: ResMut<Review>) {
    let done = &round.history.done;
    let kept = match done.last().map(|entry| entry.kind) {
        Some(EntryKind::Restart) => 0,
        _ => review.moments.partition_point(|moment| moment.entries < done.len()),
    };
    let slips = review.slips.partition_point(|&index| index < kept);
    review.moments.truncate(kept);
    review.slips.truncate(slips);
    review.chosen = None;
}

fn clear_review(_: On<RoundBegan>, mut review: ResMut<Review>) {
    *review = Review::default();
}

fn is_open(ui_state: Res<UiState>, mode: Res<Mode>) -> bool {
    ui_state.tab(*mode) == Some(Tab::Review)
}

fn catch_up(
    round: Res<Round>,
    solution: Res<Solution>,
    mut review: ResMut<Review>,
    mut awake: StayAwake,
) {
    review.obstacle = None;
    let has_work = |review: &Review| !review.is_complete(&round) && review.obstacle.is_none();
    work_for_a_slice(|| {
        if has_work(&review) {
            review.obstacle = review.add_next_moment(&round, &solution.solver).err();
        }
        has_work(&review)
    });
    if has_work(&review) {
        awake.one_more_frame();
    }
}
