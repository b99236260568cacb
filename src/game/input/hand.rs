//! The player's hand: turns presses and releases on pegs into moves, whatever made them.

use bevy::prelude::*;

use crate::{
    game::{
        autoplay::Autoplay,
        model::{
            mode::Mode,
            notice::Notice,
            round::{BoardChanged, MoveRefused, Request, Round},
        },
    },
    puzzle::{Disk, IllegalMove, Peg},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hand>().add_observer(on_gesture).add_observer(drop_held_disk);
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
    pub waiting: bool,
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Gesture {
    /// On a peg, and maybe level with one of its disks.
    Press(Peg, Option<Disk>),
    Release(Peg),
    Cancel,
}

fn on_gesture(
    gesture: On<Gesture>,
    round: Res<Round>,
    mode: Res<Mode>,
    mut hand: ResMut<Hand>,
    mut autoplay: ResMut<Autoplay>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    hand.held = match (*gesture, hand.held) {
        (Gesture::Press(peg, pointed), None) => {
            let disk = pointed.filter(|_| *mode == Mode::SetUp).or(round.position().top(peg));
            autoplay.pause();
            match disk {
                Some(_) => notice.clear_refusal(),
                None => commands.trigger(MoveRefused(IllegalMove::EmptyPeg { peg })),
            }
            disk.map(|disk| HeldDisk { disk, peg, waiting: false })
        }
        (Gesture::Press(to, _) | Gesture::Release(to), Some(held)) if to != held.peg => {
            drop_on(to, held, &round, *mode, &mut commands);
            None
        }
        // A second press on the same peg may yet become a drag.
        (Gesture::Press(..), held) => held,
        (Gesture::Release(_), Some(held)) if !held.waiting => {
            Some(HeldDisk { waiting: true, ..held })
        }
        (Gesture::Release(_) | Gesture::Cancel, _) => None,
    };
}

fn drop_on(to: Peg, held: HeldDisk, round: &Round, mode: Mode, commands: &mut Commands) {
    if mode == Mode::SetUp {
        let start = round.position().with(held.disk, to);
        return commands.trigger(Request::begin(round.puzzle.starting_at(start)));
    }
    if mode != Mode::Play {
        // The automatic players' views show the best next move.
        commands.trigger(Request::Assist);
    }
    commands.trigger(Request::Move { from: held.peg, to });
}

/// Whatever changed the board, the disk in hand may no longer be free to move.
fn drop_held_disk(_: On<BoardChanged>, round: Res<Round>, mut hand: ResMut<Hand>) {
    hand.held = None;
    hand.aim = hand.aim.filter(|&peg| round.puzzle.pegs().contains(peg));
}
