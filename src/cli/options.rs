//! Options and value parsers that several commands share.

use clap::Args;

use crate::puzzle::{Puzzle, Rules, Setup, SetupError, Start, Target};

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub(super) struct PuzzleOptions {
    /// Number of disks, 1 to 64; a position in --from or --to implies it
    #[arg(short = 'n', long, value_name = "N", value_parser = disks, allow_negative_numbers = true)]
    disks: Option<u8>,

    /// Number of pegs, 3 to 6
    #[arg(long, value_name = "P", value_parser = pegs, allow_negative_numbers = true)]
    pegs: Option<u8>,

    /// classic, cyclic (1 to 2 to 3 to 1 only) or adjacent (only to a neighbour)
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,

    /// The start: a peg (2, B), or a position, one peg for each disk, largest first (3121)
    #[arg(long, value_name = "X")]
    from: Option<Start>,

    /// The goal: a peg, several (2,3), any, or a position
    #[arg(long, value_name = "X")]
    to: Option<Target>,

    /// A whole puzzle by its ID, as the game shows it (h5-1-3)
    #[arg(long, conflicts_with_all = ["disks", "pegs", "rules", "from", "to"])]
    id: Option<Puzzle>,
}

impl PuzzleOptions {
    /// What was given, with no defaults filled in.
    pub fn setup(&self) -> Setup {
        let Self { disks, pegs, rules, from: start, to: target, id } = *self;
        id.map_or(Setup { disks, pegs, rules, start, target }, Setup::from)
    }

    pub fn puzzle(&self) -> Result<Puzzle, SetupError> {
        self.setup().build()
    }
}

fn disks(text: &str) -> Result<u8, SetupError> {
    let disks = text.trim().parse().map_err(|_| SetupError::DiskCount)?;
    Setup::new().disks(disks).build().map(|_| disks)
}

fn pegs(text: &str) -> Result<u8, SetupError> {
    let pegs = text.trim().parse().map_err(|_| SetupError::PegCount)?;
    Setup::new().pegs(pegs).build().map(|_| pegs)
}
