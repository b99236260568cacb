//! `hanoi` with no command: the game.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::{
    Failure, Outcome, input,
    options::{PuzzleOptions, ReadingOptions},
};
use crate::{
    game::{self, Mode, Options, load_replay, speed},
    seed,
};

#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Game", mut_group("ReadingOptions", |all| all.requires("replay")))]
pub(super) struct Arguments {
    /// Who plays; solve and random start running
    #[arg(long, value_enum, default_value = "play", conflicts_with = "replay")]
    mode: ModeName,

    /// The automatic players' speed, from 0.25 to 3e17
    #[arg(long, value_name = "MOVES_PER_SECOND", value_parser = speed::parse, allow_negative_numbers = true)]
    speed: Option<f64>,

    /// The random player's seed: the same seed plays the same games
    #[arg(long, value_name = "S", value_parser = seed::parse, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Show the board alone, for a projector; T or Esc brings the panel back
    #[arg(long)]
    hide_panel: bool,

    /// Also write each move to standard output as it is made
    #[arg(long)]
    print_moves: bool,

    /// Exit once the goal is reached
    #[arg(long)]
    exit_when_solved: bool,

    /// Open a list of moves on the timeline; - is standard input
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    reading: ReadingOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum ModeName {
    Play,
    Solve,
    Random,
}

pub(super) fn run(arguments: Arguments) -> Outcome {
    let Arguments { mode, speed, seed, hide_panel, print_moves, exit_when_solved, .. } = arguments;
    let setup = arguments.puzzle.setup();
    // Mistakes are reported here, in the terminal, before there is a window.
    let replay = match &arguments.replay {
        Some(path) => {
            let (list, hints) = (input::open(Some(path))?, arguments.reading.hints());
            Some(load_replay(list, setup, &hints).map_err(Failure::new)?)
        }
        None => setup.build().map(|_| None)?,
    };
    let mode = match mode {
        ModeName::Play => Mode::Play,
        ModeName::Solve => Mode::Solve,
        ModeName::Random => Mode::Random,
    };
    let options = Options {
        setup,
        mode,
        speed,
        seed,
        hide_panel,
        print_moves,
        exit_when_solved,
        replay,
        ..Options::default()
    };
    game::open(options).map_err(Failure::new)
}
