//! Games in progress that made way for another puzzle, kept until they are resumed or discarded.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::{
    game::model::{
        history::EntryKind,
        round::{BoardChanged, Cause, Left, Request, Round},
    },
    seed,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SetAside>()
        .add_observer(keep_round)
        .add_observer(take_down)
        .add_observer(stop_offering);
}

#[derive(Resource, Default)]
pub struct SetAside {
    /// Oldest first.
    pub rounds: Vec<Round>,
    /// The IDs of saved rounds that this window has ended or taken over.
    pub retired: HashSet<u64>,
    /// Whether the newest round was set aside just now, which the player is told.
    pub offering: bool,
}

#[derive(Event, Clone, Copy)]
pub enum TakeDown {
    Resume(u64),
    Discard(u64),
}

impl SetAside {
    /// A round changes its ID whenever it changes hands, so two windows that open the same save
    /// never write over each other's copy.
    pub fn adopt(&mut self, round: Round) -> Round {
        self.retired.insert(round.id);
        Round { id: seed::fresh(), ..round }
    }
}

/// Whether a player would miss it: unfinished, with some of their own moves in it.
pub fn is_worth_keeping(round: &Round) -> bool {
    let mut attempt = round.history.attempt().iter();
    round.is_under_way() && attempt.any(|entry| matches!(entry.kind, EntryKind::Hand(_)))
}

fn keep_round(left: On<Left>, mut set_aside: ResMut<SetAside>) {
    let round = set_aside.adopt(left.0.clone());
    if is_worth_keeping(&round) {
        set_aside.rounds.push(round);
        set_aside.offering = true;
    }
}

fn take_down(take: On<TakeDown>, mut set_aside: ResMut<SetAside>, mut commands: Commands) {
    let (TakeDown::Resume(id) | TakeDown::Discard(id)) = *take;
    let Some(place) = set_aside.rounds.iter().position(|round| round.id == id) else { return };
    let round = set_aside.rounds.remove(place);
    let round = set_aside.adopt(round);
    set_aside.offering = false;
    if let TakeDown::Resume(_) = *take {
        commands.trigger(Request::Switch(Box::new(round)));
    }
}

fn stop_offering(changed: On<BoardChanged>, mut set_aside: ResMut<SetAside>) {
    if changed.cause != Cause::Switch && set_aside.offering {
        set_aside.offering = false;
    }
}
