//! The player's hand: turns presses, clicks and drops on pegs into moves, whatever made them.

use bevy::prelude::*;

use crate::{
    game::{
        autoplay::{Control, guess::Guess},
        model::{
            mode::{Mode, ModeChanged},
            notice::Notice,
            pointed::PointedPosition,
            round::{BoardChanged, MoveRefused, Request, Round, RoundBegan},
            ui_state::{Answers, UiState},
        },
        session::begin::BeginRound,
    },
    puzzle::{Disk, IllegalMove, Peg},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .add_observer(on_gesture)
        .add_observer(on_key_gesture)
        .add_observer(show_own_position)
        .add_observer(yield_to_autoplay)
        .add_observer(put_back::<BoardChanged>)
        .add_observer(put_back::<RoundBegan>)
        .add_observer(put_back::<ModeChanged>);
}

#[derive(Resource, Default)]
pub struct Hand {
    pub held: Option<HeldDisk>,
    /// The peg that the pointer or the arrow keys are on.
    pub aim: Option<Peg>,
    /// Where the pointer is, while it is over the board or dragging.
    pub pointer: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeldDisk {
    pub disk: Disk,
    pub peg: Peg,
    /// After a click the disk stays in the air, waiting for a second one.
    waiting: bool,
}

/// A press is followed by one of the other three.
#[derive(Event, Clone, Copy, Debug)]
pub enum Gesture {
    /// On a peg, and maybe level with one of its disks.
    Press(Peg, Option<Disk>),
    /// The only gesture that can leave a disk in hand.
    Click(Peg),
    /// The end of a drag.
    Drop(Peg),
    Cancel,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum KeyGesture {
    Tap(Peg),
    /// So many pegs to the right.
    Aim(isize),
    TapWhereAimed,
}

fn on_gesture(
    gesture: On<Gesture>,
    round: Res<Round>,
    mode: Res<Mode>,
    ui_state: Res<UiState>,
    mut hand: ResMut<Hand>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    hand.held = match (*gesture, hand.held) {
        (Gesture::Press(..), _) if *mode == Mode::Write => {
            notice.inform("here only your function moves the disks");
            None
        }
        (Gesture::Press(peg, pointed), None) => {
            let disk = pointed.filter(|_| *mode == Mode::SetUp).or(round.position().top(peg));
            commands.trigger(Control::Pause);
            match disk {
                Some(_) => notice.clear(),
                None => commands.trigger(MoveRefused(IllegalMove::EmptyPeg { peg })),
            }
            disk.map(|disk| HeldDisk { disk, peg, waiting: false })
        }
        (Gesture::Press(..), held) => held,
        (Gesture::Click(to) | Gesture::Drop(to), Some(held)) if to != held.peg => {
            drop_on(to, held, &round, *mode, &ui_state, &mut commands);
            None
        }
        (Gesture::Click(_), Some(held)) if !held.waiting => {
            Some(HeldDisk { waiting: true, ..held })
        }
        (Gesture::Click(_) | Gesture::Drop(_) | Gesture::Cancel, _) => None,
    };
}

fn drop_on(
    to: Peg,
    held: HeldDisk,
    round: &Round,
    mode: Mode,
    ui_state: &UiState,
    commands: &mut Commands,
) {
    if mode == Mode::SetUp {
        let start = round.position().with(held.disk, to);
        commands.trigger(BeginRound::new(round.puzzle.starting_at(start)));
        return;
    }
    if mode.is_automatic() {
        // The automatic players' views show the best next move.
        commands.trigger(Request::Assist);
    }
    if mode == Mode::Solve && ui_state.answers != Answers::Shown {
        commands.trigger(Guess { from: held.peg, to });
    } else {
        commands.trigger(Request::Move { from: held.peg, to });
    }
}

fn on_key_gesture(
    gesture: On<KeyGesture>,
    round: Res<Round>,
    mut hand: ResMut<Hand>,
    mut commands: Commands,
) {
    let aim = hand.aim.or(hand.held.map(|held| held.peg)).unwrap_or(Peg::FIRST);
    let (aim, tapped) = match *gesture {
        KeyGesture::Tap(peg) => (None, Some(peg)),
        KeyGesture::TapWhereAimed => (Some(aim), Some(aim)),
        KeyGesture::Aim(steps) => {
            let index =
                (aim.index() as isize + steps).rem_euclid(round.puzzle.pegs().count().into());
            (Some(Peg::from_index(index as usize)), None)
        }
    };
    (hand.aim, hand.pointer) = (aim, None);
    if let Some(peg) = tapped {
        commands.trigger(Gesture::Press(peg, None));
        commands.trigger(Gesture::Click(peg));
    }
}

/// A hand on the board needs to see where the disks really are.
fn show_own_position(_: On<Gesture>, mut pointed: ResMut<PointedPosition>) {
    pointed.chosen = None;
}

/// Lifting a disk is itself what sends `Pause`.
fn yield_to_autoplay(control: On<Control>, mut hand: ResMut<Hand>) {
    if *control != Control::Pause {
        hand.held = None;
    }
}

/// The disk in hand may no longer be free to move, and the peg aimed at may be gone.
fn put_back<E: Event>(_: On<E>, round: Res<Round>, mut hand: ResMut<Hand>) {
    hand.held = None;
    hand.aim = hand.aim.filter(|&peg| round.puzzle.pegs().contains(peg));
}
