//! What the panel can see, and how it asks for a change.

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use crate::game::{
    autoplay::{Autoplay, call_stack::Focus, experiment::Lab, random::RandomGames},
    input::hand::Hand,
    model::{
        board_area::BoardLayout,
        mode::Mode,
        notice::{Alerts, Notice},
        recursion_view::Lens,
        round::Round,
        settings::{Colours, Settings},
        ui_state::Showing,
    },
    random::{exact_odds::Figures, visits::Trail},
    session::{
        records::{Records, Victory},
        replay::Replaying,
        set_aside::Shelf,
    },
    solving::solution::Guide,
};

/// All of it read-only, so drawing the panel cannot change the game.
#[derive(SystemParam)]
pub struct View<'w, 's> {
    pub round: Res<'w, Round>,
    pub mode: Res<'w, Mode>,
    pub guide: Res<'w, Guide>,
    pub hand: Res<'w, Hand>,
    pub autoplay: Res<'w, Autoplay>,
    pub focus: Res<'w, Focus>,
    pub lens: Res<'w, Lens>,
    pub replaying: Res<'w, Replaying>,
    pub games: Res<'w, RandomGames>,
    pub figures: Res<'w, Figures>,
    pub lab: Res<'w, Lab>,
    pub trail: Res<'w, Trail>,
    pub records: Res<'w, Records>,
    pub victory: Res<'w, Victory>,
    pub shelf: Res<'w, Shelf>,
    pub notice: Res<'w, Notice>,
    pub alerts: Res<'w, Alerts>,
    pub settings: Res<'w, Settings>,
    pub colours: Res<'w, Colours>,
    pub showing: Res<'w, Showing>,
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
