//! The board in plain characters, for a verdict in a terminal.

use super::spelling::Spelling;
use crate::puzzle::{Disk, Peg, PegSet, Position};

/// Taller boards are written out, a peg to a line.
const MOST_DISKS_DRAWN: u8 = 9;

/// Indented, with the pegs and disks named as the list names them.
pub fn drawing(position: &Position, pegs: PegSet, spelling: &Spelling) -> String {
    if position.disks() > MOST_DISKS_DRAWN {
        let line = |peg| {
            let disks = position.stack(peg).map(|disk| format!(" {}", spelling.disk(disk)));
            format!("  peg {}:{}\n", spelling.peg(peg), String::from_iter(disks))
        };
        return pegs.iter().map(line).collect();
    }
    let longest_name = pegs.iter().map(|peg| spelling.peg(peg).chars().count()).max().unwrap_or(0);
    let width = longest_name.max(2 * usize::from(position.disks()) + 1) + 2;
    let row = |cell: &dyn Fn(Peg) -> String| {
        let cells: String = pegs.iter().map(|peg| format!("{:^width$}", cell(peg))).collect();
        format!(" {}\n", cells.trim_end())
    };
    let disk = |disk: Disk| {
        let half = "=".repeat(disk.number().into());
        format!("{half}{}{half}", spelling.disk(disk))
    };
    let tallest = pegs.iter().map(|peg| position.stack(peg).count()).max().unwrap_or(0);
    let level = |height| row(&|peg| position.stack(peg).nth(height).map_or("|".into(), disk));
    let floor = format!("  {}\n", "-".repeat(width * usize::from(pegs.count()) - 2));
    (0..=tallest).rev().map(level).chain([floor, row(&|peg| spelling.peg(peg).into())]).collect()
}
