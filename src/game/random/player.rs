//! Which random player is at the board.

use bevy::prelude::*;

use crate::{game::model::options::Options, odds::PlayerKind};

pub fn plugin(app: &mut App) {
    let asked_for = app.world().resource::<Options>().player;
    app.insert_resource(ChosenPlayer(asked_for)).add_observer(choose);
}

/// It is not saved, so that a seed plays the same games in every new window.
#[derive(Resource)]
pub struct ChosenPlayer(pub PlayerKind);

/// Another player takes over, and what was counted of the last one is stale.
#[derive(Event)]
pub struct ChoosePlayer(pub PlayerKind);

fn choose(choice: On<ChoosePlayer>, mut player: ResMut<ChosenPlayer>) {
    player.0 = choice.0;
}
