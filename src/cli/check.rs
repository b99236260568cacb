//! `hanoi check`

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::Args;
use serde_json::{Value, json};

use super::{
    Outcome, input,
    options::{PuzzleOptions, ReadingOptions},
};
use crate::notation::{Report, Verdict, judge};

/// The moves of a longer list wait in a temporary file.
const MOST_BYTES_IN_MEMORY: usize = 1 << 20;

const EXAMPLES: &str = "\
Examples:
  hanoi check moves.txt                     infer the puzzle from the list
  hanoi check answer.md -n 8 --to C --json  hold it to this puzzle, and report for a script
  echo 'AB AC BC' | hanoi check             from standard input
  hanoi check rows.csv --columns from,to,disk

Exit code: 0 if solved, 1 if unfinished or illegal, 2 if there is no verdict.";

/// Judge a move list, in whatever form it comes
///
/// It reads sentences, arrows, pairs, tuples, JSON, CSV and tables, also within prose. What the
/// options leave open is inferred from the list, and the verdict says how it was read.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The list; standard input if left out or -
    file: Option<PathBuf>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    reading: ReadingOptions,
}

pub(super) fn run(arguments: Arguments) -> Outcome {
    let hints = arguments.reading.hints();
    let mut store = tempfile::spooled_tempfile(MOST_BYTES_IN_MEMORY);
    let list = input::open(arguments.file.as_deref())?;
    let report = judge(list, &mut store, arguments.puzzle.setup(), &hints)?;

    let text = if arguments.json { to_json(&report).to_string() } else { report.to_string() };
    match writeln!(io::stdout(), "{text}") {
        // A closed pipe must not turn the exit code of an illegal list into success.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if report.verdict == Verdict::Solved => Ok(ExitCode::SUCCESS),
        _ => Ok(ExitCode::FAILURE),
    }
}

fn to_json(report: &Report) -> Value {
    json!({
        "verdict": report.verdict.to_string(),
        "puzzle": report.puzzle.to_string(),
        "disks": report.puzzle.disks(),
        "pegs": report.puzzle.pegs().count(),
        "moves": report.moves,
        "moves_listed": report.listed,
        "position": report.position.to_string(),
        "fewest_moves": report.fewest.map(|fewest| fewest.moves.to_string()),
        "fewest_proved": report.fewest.map(|fewest| fewest.proved),
        "optimal": report.is_optimal(),
        "remaining": report.remaining.map(|remaining| remaining.moves.to_string()),
        "first_slip": report.slip.map(|slip| json!({"move": slip.number, "line": slip.line})),
        "error": report.illegal.as_ref().map(|illegal| {
            json!({"move": illegal.number, "line": illegal.line, "reason": illegal.reason})
        }),
        "read_as": report.read_as,
        "notes": report.notes,
    })
}
