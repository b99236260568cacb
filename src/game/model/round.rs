//! The puzzle in play and its history. [`carry_out`] is the only code that moves a disk.

use bevy::prelude::*;

use super::{
    history::{Deed, Effort, History, Runner, State, Stretch},
    presets,
};
use crate::{
    puzzle::{Carry, IllegalMove, Move, Peg, Position, Puzzle},
    seed,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Round::new(presets::first_game())).add_observer(carry_out);
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Round {
    /// Tells this round from those that other windows save.
    pub id: u64,
    pub puzzle: Puzzle,
    pub history: History,
}

/// Something that the player or an automatic player wants done.
#[derive(Event, Clone, Debug)]
pub enum Request {
    Move {
        from: Peg,
        to: Peg,
    },
    /// Go on to a state that a runner has reached, by one carry if there is one to show.
    Run {
        runner: Runner,
        end: State,
        carry: Option<Carry>,
    },
    Jump(Position),
    Undo,
    Redo,
    /// Undo until only this many stretches are left.
    Rewind(usize),
    Restart,
    /// Note that the player was helped, so that the attempt sets no record.
    Assist,
    /// Play another round, new or resumed.
    Switch(Box<Round>),
}

/// The board is different.
#[derive(Event, Clone, Copy, Debug)]
pub struct Changed {
    pub cause: Cause,
    /// What moved. Without it the board jumped, and any disk may be anywhere.
    pub carry: Option<Carry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Hand(Move),
    Run(Runner),
    Jump,
    UndoOrRedo,
    Restart,
    Switch,
}

/// A move by hand was against the rules.
#[derive(Event)]
pub struct Refused(pub IllegalMove);

/// A round has made way for another.
#[derive(Event)]
pub struct Left(pub Round);

impl Request {
    pub fn begin(puzzle: Puzzle) -> Self {
        Self::Switch(Box::new(Round::new(puzzle)))
    }
}

impl Round {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { id: seed::fresh(), puzzle, history: History::default() }
    }

    pub fn opening(&self) -> State {
        State { position: self.puzzle.start(), moves: 0 }
    }

    pub fn state(&self) -> State {
        self.history.done.last().map_or(self.opening(), |stretch| stretch.end)
    }

    pub fn position(&self) -> Position {
        self.state().position
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved(&self.position())
    }

    pub fn is_under_way(&self) -> bool {
        self.state() != self.opening() && !self.is_solved()
    }

    fn add(&mut self, deed: Deed, end: State) {
        self.history.push(Stretch { deed, end });
        self.history.effort.assisted |= matches!(deed, Deed::Run(_) | Deed::Jump);
    }

    /// Carries out a request and says what changed, if anything did.
    fn answer(&mut self, request: &Request) -> Result<Option<Changed>, IllegalMove> {
        let State { position, moves } = self.state();
        let changed = |cause, carry| Some(Changed { cause, carry });
        let carry_of =
            |deed| if let Deed::Hand(made) = deed { Some(Carry::from(made)) } else { None };
        Ok(match *request {
            Request::Move { from, to } => {
                let made = self.puzzle.check_move(&position, from, to)?;
                self.add(Deed::Hand(made), self.state().after(made));
                changed(Cause::Hand(made), Some(made.into()))
            }
            Request::Run { runner, end, carry } => {
                self.add(Deed::Run(runner), end);
                changed(Cause::Run(runner), carry)
            }
            Request::Jump(position) => {
                self.add(Deed::Jump, State { position, moves });
                changed(Cause::Jump, None)
            }
            Request::Undo => (self.history.undo())
                .and_then(|deed| changed(Cause::UndoOrRedo, carry_of(deed).map(Carry::reversed))),
            Request::Redo => {
                self.history.redo().and_then(|deed| changed(Cause::UndoOrRedo, carry_of(deed)))
            }
            Request::Rewind(stretches) => {
                while self.history.done.len() > stretches {
                    self.history.undo();
                }
                changed(Cause::UndoOrRedo, None)
            }
            Request::Restart => {
                if self.state() != self.opening() || self.history.effort != Effort::default() {
                    self.add(Deed::Restart(Effort::default()), self.opening());
                }
                changed(Cause::Restart, None)
            }
            Request::Assist => {
                self.history.effort.assisted = true;
                None
            }
            Request::Switch(ref round) => {
                self.clone_from(round);
                changed(Cause::Switch, None)
            }
        })
    }
}

fn carry_out(request: On<Request>, mut round: ResMut<Round>, mut commands: Commands) {
    if let Request::Switch(_) = *request {
        commands.trigger(Left(round.clone()));
    }
    match round.answer(&request) {
        Ok(Some(changed)) => commands.trigger(changed),
        Ok(None) => {}
        Err(reason) => commands.trigger(Refused(reason)),
    }
}
