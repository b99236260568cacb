//! Text that is pasted or typed into the game: a puzzle ID, a position or a list of moves.

use bevy::prelude::*;

use crate::{
    game::{
        model::{
            notice::Notice,
            round::{Request, Round},
        },
        session::replay::OpenReplay,
    },
    notation::read_replay,
    puzzle::{Puzzle, Setup, SetupError, Start},
};

pub fn plugin(app: &mut App) {
    app.add_observer(on_paste);
}

#[derive(Event)]
pub struct Pasted(pub String);

fn on_paste(
    text: On<Pasted>,
    round: Res<Round>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match puzzle_in(text.0.trim(), &round.puzzle) {
        Some(Ok(puzzle)) => commands.trigger(Request::begin(puzzle)),
        Some(Err(problem)) => notice.warn(problem),
        None => match read_replay(text.0.as_bytes(), Setup::new(), &default()) {
            Ok(replay) => commands.trigger(OpenReplay(replay)),
            Err(problem) => notice.warn(problem),
        },
    }
}

/// One word is a puzzle ID or a position; more are left to the reader of move lists.
fn puzzle_in(text: &str, present: &Puzzle) -> Option<Result<Puzzle, SetupError>> {
    if text.starts_with(['h', 'H']) && !text.contains(char::is_whitespace) {
        Some(text.parse())
    } else {
        text.chars().all(char::is_alphanumeric).then(|| starting_from(text, present))
    }
}

/// The present puzzle from a typed position, which may have another number of disks.
pub fn starting_from(position: &str, present: &Puzzle) -> Result<Puzzle, SetupError> {
    let start = Start::Position(position.parse()?);
    let same_goal = Setup { disks: None, ..Setup::from(*present) }.start(start);
    same_goal.build().or_else(|_| Setup { target: None, ..same_goal }.build())
}
