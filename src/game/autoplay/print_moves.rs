//! For scripts that drive the window: `--print-moves` and `--exit-when-solved`.

use std::io::{self, Write};

use bevy::prelude::*;

use crate::{
    game::model::{
        options::Options,
        round::{BoardChanged, Cause, Round, RoundBegan},
    },
    puzzle::{Labels, Move},
};

/// Printing every move caps the speed at this many a frame.
pub const MOST_PRINTED_A_FRAME: u128 = 20_000;

pub fn plugin(app: &mut App) {
    let options = app.world().resource::<Options>();
    let (printing, exit_when_solved) = (options.print_moves, options.exit_when_solved);
    let labels = options.labels.unwrap_or(Labels::Numbers);
    app.insert_resource(MovePrinter {
        printing,
        exit_when_solved,
        labels,
        text: Vec::new(),
        solved: false,
    })
    .add_observer(follow_board)
    .add_observer(note_empty_puzzle)
    .add_systems(PostUpdate, print);
}

#[derive(Resource)]
pub struct MovePrinter {
    printing: bool,
    exit_when_solved: bool,
    labels: Labels,
    text: Vec<u8>,
    solved: bool,
}

impl MovePrinter {
    pub fn is_on(&self) -> bool {
        self.printing
    }

    pub fn ends_when_solved(&self) -> bool {
        self.exit_when_solved
    }

    /// Reads `moves` only if they are to be printed.
    pub fn add(&mut self, moves: impl IntoIterator<Item = Move>) {
        if self.printing {
            moves
                .into_iter()
                .for_each(|made| _ = writeln!(self.text, "{}", made.in_words(self.labels)));
        }
    }
}

fn follow_board(changed: On<BoardChanged>, round: Res<Round>, mut printer: ResMut<MovePrinter>) {
    if let Cause::Hand(made) = changed.cause {
        printer.add([made]);
    }
    printer.solved |= round.is_solved();
}

/// A puzzle that starts at its goal is solved at once. A round that was won earlier is not won now.
fn note_empty_puzzle(_: On<RoundBegan>, round: Res<Round>, mut printer: ResMut<MovePrinter>) {
    printer.solved = round.is_solved() && round.state() == round.start_state();
}

fn print(mut printer: ResMut<MovePrinter>, mut exit: MessageWriter<AppExit>) {
    let text = std::mem::take(&mut printer.text);
    match io::stdout().write_all(&text) {
        // The reader has all that it wants, as `head` does.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => _ = exit.write(AppExit::Success),
        Err(error) => {
            _ = writeln!(io::stderr(), "error: cannot print the moves: {error}");
            exit.write(AppExit::from_code(2));
        }
        Ok(()) if printer.solved && printer.exit_when_solved => _ = exit.write(AppExit::Success),
        Ok(()) => {}
    }
}
