//! `hanoi code`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Args, ValueEnum};

use super::{Outcome, options};
use crate::function::{BaseSize, Function, Language};

const EXAMPLES: &str = "\
Examples:
  hanoi code --language python -n 4 | python3 | hanoi check
  hanoi code --language java --base-case 0 > Hanoi.java";

/// Print a whole program that solves the puzzle by recursion
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The language to write it in
    #[arg(long, value_enum, ignore_case = true)]
    language: LanguageName,

    /// The n at which the function stops calling itself
    #[arg(long, value_enum, value_name = "N", default_value = "1", allow_negative_numbers = true)]
    base_case: BaseName,

    /// Number of disks, 1 to 64
    #[arg(short = 'n', long, value_name = "N", default_value = "3", value_parser = options::disks, allow_negative_numbers = true)]
    disks: u8,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageName {
    Python,
    Java,
    C,
    Javascript,
}

#[derive(Clone, Copy, ValueEnum)]
enum BaseName {
    #[value(name = "0")]
    Zero,
    #[value(name = "1")]
    One,
}

pub(super) fn run(arguments: Arguments) -> Outcome {
    let language = match arguments.language {
        LanguageName::Python => Language::Python,
        LanguageName::Java => Language::Java,
        LanguageName::C => Language::C,
        LanguageName::Javascript => Language::JavaScript,
    };
    let base = match arguments.base_case {
        BaseName::Zero => BaseSize::Zero,
        BaseName::One => BaseSize::One,
    };
    let program = Function::classic(base).program(language, arguments.disks);
    io::stdout().write_all(program.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
