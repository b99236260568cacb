//! The puzzle in play and its history. [`apply_request`] is the only code that moves a disk.

use std::time::Duration;

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{
    history::{AutoPlayer, BoardState, Effort, EntryKind, History, HistoryEntry},
    presets,
};
use crate::{
    puzzle::{Carry, IllegalMove, Move, Peg, Position, Puzzle},
    seed,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Round::new(presets::classic_tower())).add_observer(apply_request);
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Round {
    /// Tells this round from another of the same puzzle with the same moves.
    pub id: u64,
    pub puzzle: Puzzle,
    pub origin: Origin,
    pub history: History,
}

/// How the player came by a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    FreePlay,
    Level,
    /// The puzzle of this date, whenever it is finished.
    Daily(NaiveDate),
    /// A tower for the student's function to run on.
    Exercise,
}

/// Something that the player or an automatic player wants done.
#[derive(Event, Clone, Debug)]
pub enum Request {
    Move {
        from: Peg,
        to: Peg,
    },
    /// Go on to a state that an automatic player has reached. `carry` is the disk or sub-tower
    /// that took it there, if just one did.
    Run {
        player: AutoPlayer,
        end: BoardState,
        carry: Option<Carry>,
    },
    Jump(Position),
    Undo,
    Redo,
    /// Undo until only this many entries are left.
    Rewind(usize),
    Restart,
    /// Note that the player was helped. `solving/help.rs` lists what counts.
    Assist,
}

/// The disks of the same round stand differently.
#[derive(Event, Clone, Copy, Debug)]
pub struct BoardChanged {
    pub cause: Cause,
    /// What moved. Without it the board jumped, and any disk may be anywhere.
    pub carry: Option<Carry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Hand(Move),
    Run(AutoPlayer),
    Jump,
    UndoOrRedo,
    Restart,
}

/// A move by hand was against the rules.
#[derive(Event)]
pub struct MoveRefused(pub IllegalMove);

/// Another round is on the board, and whatever belonged to the last one is stale.
#[derive(Event)]
pub struct RoundBegan;

impl Round {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { id: seed::fresh(), puzzle, origin: Origin::FreePlay, history: History::default() }
    }

    pub fn start_state(&self) -> BoardState {
        BoardState { position: self.puzzle.start(), moves: 0 }
    }

    pub fn state(&self) -> BoardState {
        self.history.done.last().map_or(self.start_state(), |entry| entry.end)
    }

    pub fn position(&self) -> Position {
        self.state().position
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved(&self.position())
    }

    pub fn is_under_way(&self) -> bool {
        self.state() != self.start_state() && !self.is_solved()
    }

    fn add(&mut self, kind: EntryKind, end: BoardState) {
        let effort_to_restore = match kind {
            EntryKind::Restart => Some(std::mem::take(&mut self.history.effort)),
            // A look at the random player that is undone is no help.
            EntryKind::Run(AutoPlayer::Random) => Some(self.history.effort),
            _ => None,
        };
        self.history.push(HistoryEntry { kind, end, effort_to_restore });
        self.history.effort.assisted |= matches!(kind, EntryKind::Run(_) | EntryKind::Jump);
    }

    /// Carries out a request and says what changed, if anything did.
    pub fn apply(&mut self, request: &Request) -> Result<Option<BoardChanged>, IllegalMove> {
        let BoardState { position, moves } = self.state();
        let changed = |cause, carry| Some(BoardChanged { cause, carry });
        let carry_of =
            |kind| if let EntryKind::Hand(made) = kind { Some(Carry::from(made)) } else { None };
        Ok(match *request {
            Request::Move { from, to } => {
                let made = self.puzzle.check_move(&position, from, to)?;
                self.add(EntryKind::Hand(made), self.state().after(made));
                changed(Cause::Hand(made), Some(made.into()))
            }
            Request::Run { player, end, carry } => {
                // An automatic player's new game does not inherit the time of the one before.
                let began_again = player == AutoPlayer::Random && end.moves < moves;
                let is_new_game = began_again || self.state() == self.start_state();
                self.add(EntryKind::Run(player), end);
                if is_new_game {
                    self.history.effort.time = Duration::ZERO;
                }
                changed(Cause::Run(player), carry)
            }
            Request::Jump(position) => {
                self.add(EntryKind::Jump, BoardState { position, moves });
                changed(Cause::Jump, None)
            }
            Request::Undo => (self.history.undo())
                .and_then(|kind| changed(Cause::UndoOrRedo, carry_of(kind).map(Carry::reversed))),
            Request::Redo => {
                self.history.redo().and_then(|kind| changed(Cause::UndoOrRedo, carry_of(kind)))
            }
            Request::Rewind(entries) => {
                self.history.go_to(entries);
                changed(Cause::UndoOrRedo, None)
            }
            Request::Restart => {
                if self.state() != self.start_state() || self.history.effort != Effort::default() {
                    self.add(EntryKind::Restart, self.start_state());
                }
                changed(Cause::Restart, None)
            }
            Request::Assist => {
                self.history.effort.assisted = true;
                None
            }
        })
    }
}

fn apply_request(request: On<Request>, mut round: ResMut<Round>, mut commands: Commands) {
    match round.apply(&request) {
        Ok(Some(changed)) => commands.trigger(changed),
        Ok(None) => {}
        Err(reason) => commands.trigger(MoveRefused(reason)),
    }
}
