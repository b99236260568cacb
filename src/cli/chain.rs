//! `hanoi chain`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Args, ValueEnum};

use super::{Outcome, options::PuzzleOptions};
use crate::odds::Matrix;

const EXAMPLES: &str = "\
Examples:
  hanoi chain -n 2                          the chance of each move, as a 9 x 9 matrix
  hanoi chain -n 3 --matrix fundamental     expected visits; the start's row sums to the mean
  hanoi chain -n 2 --pegs 4 > chain.csv     any variant with up to 81 positions";

/// Print the random player's Markov chain as CSV of fractions
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which matrix; its first row and column hold the positions
    #[arg(long, value_enum, default_value = "transition")]
    matrix: MatrixName,

    #[command(flatten)]
    puzzle: PuzzleOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum MatrixName {
    /// The chance of a move from the row to the column; a goal leads only to itself
    Transition,
    /// N = (I - Q)^-1: the expected visits to the column from the row, goals left out
    Fundamental,
}

pub(super) fn run(arguments: Arguments) -> Outcome {
    let puzzle = arguments.puzzle.puzzle()?;
    let matrix = match arguments.matrix {
        MatrixName::Transition => Matrix::transition(&puzzle)?,
        MatrixName::Fundamental => Matrix::fundamental(&puzzle)?,
    };
    io::stdout().write_all(matrix.to_csv().as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
