//! Unfinished games that made way for another puzzle, kept until they are resumed or discarded.

use bevy::prelude::*;

use crate::game::{
    engine::FrameStep,
    model::{
        history::{EntryKind, HistoryEntry},
        notice::TimeOnShow,
        round::{BoardChanged, Round},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SetAside>()
        .init_resource::<ResumeOffer>()
        .add_observer(end_offer)
        .add_systems(Update, count_time_on_show.in_set(FrameStep::Clock));
}

/// Oldest first.
#[derive(Resource, Default)]
pub struct SetAside(pub Vec<Round>);

/// Tells the player that a game was set aside just now, and offers it back.
#[derive(Resource, Default)]
pub struct ResumeOffer {
    round_id: Option<u64>,
    time_on_show: TimeOnShow,
}

impl SetAside {
    pub fn take(&mut self, index: usize) -> Option<Round> {
        (index < self.0.len()).then(|| self.0.remove(index))
    }
}

impl ResumeOffer {
    pub fn of(round: &Round) -> Self {
        Self { round_id: Some(round.id), ..default() }
    }

    pub fn index_in(&self, set_aside: &SetAside) -> Option<usize> {
        set_aside.0.iter().rposition(|round| Some(round.id) == self.round_id)
    }
}

/// Whether the player has made a move since they last won it. A move that undo or redo could
/// bring back counts.
pub fn is_worth_keeping(round: &Round) -> bool {
    let last_done = round.history.done.iter().rfind(|entry| is_by_hand(entry));
    round.history.undone.iter().any(is_by_hand)
        || last_done.is_some_and(|entry| !round.puzzle.is_solved(&entry.end.position))
}

/// Where in its history a game goes on: where it was left or, if that is its start or its goal,
/// after the player's last move on the way.
pub fn entries_to_resume_at(round: &Round) -> usize {
    let (done, all) =
        (round.history.done.len(), round.history.done.len() + round.history.undone.len());
    if round.is_under_way() {
        return done;
    }
    let is_on_the_way =
        |entry: &HistoryEntry| is_by_hand(entry) && !round.puzzle.is_solved(&entry.end.position);
    round.history.entries().rev().position(is_on_the_way).map_or(done, |from_end| all - from_end)
}

/// The move count that a game goes on from.
pub fn moves_on_resuming(round: &Round) -> u128 {
    let entry = entries_to_resume_at(round).checked_sub(1);
    entry.and_then(|index| round.history.entries().nth(index)).map_or(0, |entry| entry.end.moves)
}

fn is_by_hand(entry: &HistoryEntry) -> bool {
    matches!(entry.kind, EntryKind::Hand(_))
}

fn end_offer(changed: On<BoardChanged>, mut offer: ResMut<ResumeOffer>) {
    if offer.time_on_show.is_ended_by(&changed) {
        offer.round_id = None;
    }
}

fn count_time_on_show(time: Res<Time<Real>>, mut offer: ResMut<ResumeOffer>) {
    offer.time_on_show.0 += time.delta();
}
