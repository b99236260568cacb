//! What the panel can see.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::{
    autoplay::{Autoplay, call_stack::CallStack, experiment::Experiments, random::RandomGames},
    board::pieces::DiskPiece,
    input::{availability::Availability, hand::Hand},
    model::{
        board_area::{BoardArea, BoardLayout},
        mode::Mode,
        notice::{Alerts, Notice},
        options::Options,
        pointed::PointedPosition,
        recursion_view::RecursionView,
        round::Round,
        settings::{Colours, Settings},
        ui_state::UiState,
    },
    random::{
        exact_odds::{ExactFigures, ExactOdds},
        player::ChosenPlayer,
        visits::Visits,
    },
    session::{
        daily::Today,
        records::Records,
        set_aside::{ResumeOffer, SetAside},
        victory::Victory,
    },
    solving::{
        coach::Coach, hints::HintOnShow, review::Review, solution::Solution, writing::Writing,
    },
};

pub const WORKING: &str = "working out the exact figures...";
pub const HIDDEN: &str = "the exact figures are hidden until you reveal them";

/// All of it read-only, so drawing the panel cannot change the game. Sections take the whole of it, and
/// hand each widget only its own data.
#[derive(SystemParam)]
pub struct View<'w, 's> {
    pub round: Res<'w, Round>,
    pub mode: Res<'w, Mode>,
    pub solution: Res<'w, Solution>,
    pub hand: Res<'w, Hand>,
    pub autoplay: Res<'w, Autoplay>,
    pub call_stack: Res<'w, CallStack>,
    pub recursion_view: Res<'w, RecursionView>,
    pub hint: Res<'w, HintOnShow>,
    pub coach: Res<'w, Coach>,
    pub review: Res<'w, Review>,
    pub writing: Res<'w, Writing>,
    pub games: Res<'w, RandomGames>,
    pub exact_odds: Res<'w, ExactOdds>,
    pub player: Res<'w, ChosenPlayer>,
    pub experiments: Res<'w, Experiments>,
    pub pointed: Res<'w, PointedPosition>,
    pub visits: Res<'w, Visits>,
    pub records: Res<'w, Records>,
    pub victory: Res<'w, Victory>,
    pub set_aside: Res<'w, SetAside>,
    pub resume_offer: Res<'w, ResumeOffer>,
    pub notice: Res<'w, Notice>,
    pub alerts: Res<'w, Alerts>,
    pub settings: Res<'w, Settings>,
    pub options: Res<'w, Options>,
    pub colours: Res<'w, Colours>,
    pub ui_state: Res<'w, UiState>,
    pub today: Res<'w, Today>,
    pub board_area: Res<'w, BoardArea>,
    pub layout: Res<'w, BoardLayout>,
    pub availability: Availability<'w>,
    pub disks: Query<'w, 's, (&'static DiskPiece, &'static Transform)>,
}

impl View<'_, '_> {
    /// The exact figures, or what to say in their place.
    pub fn exact(&self) -> Result<ExactFigures<'_>, &'static str> {
        match self.ui_state.hides_answers() {
            true => Err(HIDDEN),
            false => self.exact_odds.figures().ok_or(WORKING),
        }
    }
}
