//! What the panel can see, and how it asks for a change.

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use crate::game::{
    autoplay::{Autoplay, call_stack::CallStack, experiment::ExperimentRun, random::RandomGames},
    input::hand::Hand,
    model::{
        board_area::BoardLayout,
        mode::Mode,
        notice::{Alerts, Notice},
        recursion_view::RecursionView,
        round::Round,
        settings::{Colours, Settings},
        ui_state::UiState,
    },
    random::{exact_odds::ExactOdds, visits::Visits},
    session::{
        records::{Records, Victory},
        replay::Replaying,
        set_aside::SetAside,
    },
    solving::solution::Solution,
};

/// All of it read-only, so drawing the panel cannot change the game.
#[derive(SystemParam)]
pub struct View<'w, 's> {
    pub round: Res<'w, Round>,
    pub mode: Res<'w, Mode>,
    pub solution: Res<'w, Solution>,
    pub hand: Res<'w, Hand>,
    pub autoplay: Res<'w, Autoplay>,
    pub call_stack: Res<'w, CallStack>,
    pub recursion_view: Res<'w, RecursionView>,
    pub replaying: Res<'w, Replaying>,
    pub games: Res<'w, RandomGames>,
    pub exact_odds: Res<'w, ExactOdds>,
    pub experiment_run: Res<'w, ExperimentRun>,
    pub visits: Res<'w, Visits>,
    pub records: Res<'w, Records>,
    pub victory: Res<'w, Victory>,
    pub set_aside: Res<'w, SetAside>,
    pub notice: Res<'w, Notice>,
    pub alerts: Res<'w, Alerts>,
    pub settings: Res<'w, Settings>,
    pub colours: Res<'w, Colours>,
    pub ui_state: Res<'w, UiState>,
    pub layout: Res<'w, BoardLayout>,
    pub disks: Query<'w, 's, (&'static DiskPiece, &'static Transform)>,
}

pub trait Edit {
    /// Changes a preference or a piece of view state once the panel is drawn.
    fn edit<R: Resource<Mutability = Mutable>>(
        &mut self,
        change: impl FnOnce(&mut R) + Send + 'static,
    );
}

impl Edit for Commands<'_, '_> {
    fn edit<R: Resource<Mutability = Mutable>>(
        &mut self,
        change: impl FnOnce(&mut R) + Send + 'static,
    ) {
        self.queue(|world: &mut World| change(&mut world.resource_mut()));
    }
}
