//! The formats of `hanoi solve`, with the pegs as A, B, C.

use std::{
    io::{self, Write},
    ops::Range,
};

use crate::{
    function::spell_task,
    notation::Format,
    puzzle::Labels,
    solver::{Action, Plan},
};

pub(super) fn write_moves(
    plan: &Plan,
    range: Range<u128>,
    format: Format,
    out: &mut impl Write,
) -> io::Result<()> {
    let (opening, closing) = match format {
        Format::Text | Format::Trace => ("", ""),
        Format::Csv => ("disk,from,to\n", ""),
        Format::Json => ("[", "\n]\n"),
    };
    out.write_all(opening.as_bytes())?;
    for (action, depth) in plan.walk(range.clone()) {
        let indent = if format == Format::Trace { 2 * depth } else { 0 };
        match action {
            Action::Call(call) if format == Format::Trace => {
                writeln!(out, "{:indent$}{}", "", spell_task(call.task, Labels::Letters))?;
            }
            Action::Call(_) => {}
            Action::Move { made, index } => {
                let [from, to] = [made.from, made.to].map(|peg| Labels::Letters.of(peg));
                let (disk, comma) = (made.disk, if index == range.start { "" } else { "," });
                match format {
                    Format::Text | Format::Trace => {
                        writeln!(out, "{:indent$}Move disk {disk} from peg {from} to peg {to}", "")
                    }
                    Format::Csv => writeln!(out, "{disk},{from},{to}"),
                    Format::Json => write!(out, "{comma}\n  [{disk}, \"{from}\", \"{to}\"]"),
                }?;
            }
        }
    }
    out.write_all(closing.as_bytes())
}
