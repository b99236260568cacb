//! Games in progress that made way for another puzzle, kept until they are resumed or discarded.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::{
    game::model::{
        history::Deed,
        round::{Cause, Changed, Left, Request, Round},
    },
    seed,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_observer(set_aside)
        .add_observer(take_down)
        .add_observer(stop_offering);
}

#[derive(Resource, Default)]
pub struct Shelf {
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

impl Shelf {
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
    round.is_under_way() && attempt.any(|stretch| matches!(stretch.deed, Deed::Hand(_)))
}

fn set_aside(left: On<Left>, mut shelf: ResMut<Shelf>) {
    let round = shelf.adopt(left.0.clone());
    if is_worth_keeping(&round) {
        shelf.rounds.push(round);
        shelf.offering = true;
    }
}

fn take_down(take: On<TakeDown>, mut shelf: ResMut<Shelf>, mut commands: Commands) {
    let (TakeDown::Resume(id) | TakeDown::Discard(id)) = *take;
    let Some(place) = shelf.rounds.iter().position(|round| round.id == id) else { return };
    let round = shelf.rounds.remove(place);
    let round = shelf.adopt(round);
    shelf.offering = false;
    if let TakeDown::Resume(_) = *take {
        commands.trigger(Request::Switch(Box::new(round)));
    }
}

fn stop_offering(changed: On<Changed>, mut shelf: ResMut<Shelf>) {
    if changed.cause != Cause::Switch && shelf.offering {
        shelf.offering = false;
    }
}
