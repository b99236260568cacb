//! The chain of a small puzzle, written out as matrices of fractions.

use dashu_ratio::RBig;

use super::{Chain, Elimination, FRACTION_LIMIT, Figure};
use crate::puzzle::{Position, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("matrices of fractions stop at 81 positions (4 disks on 3 pegs, 3 on 4, 2 on 5 or 6)")]
pub(crate) struct MatrixTooLarge;

/// A square matrix whose rows and columns stand for the same positions.
#[derive(Clone, Debug)]
pub(crate) struct Matrix {
    positions: Vec<Position>,
    rows: Vec<Vec<Figure>>,
    largest: Option<Figure>,
}

impl Matrix {
    /// The chance that one move leads from the row's position to the column's. A game that has
    /// reached a goal stays there.
    pub fn transition(puzzle: &Puzzle) -> Result<Self, MatrixTooLarge> {
        let chain = Chain::new(puzzle, FRACTION_LIMIT).ok_or(MatrixTooLarge)?;
        let ranks = Vec::from_iter(0..chain.size());
        Ok(Self::from_fn(puzzle, &ranks, |from, to| match chain.exits(from) {
            [] => RBig::from(u8::from(from == to)),
            exits if exits.contains(&to) => RBig::ONE / RBig::from(exits.len()),
            _ => RBig::ZERO,
        }))
    }

    /// `N = (I - Q)⁻¹`, over the positions that are not goals: how often a game from the row's
    /// position is expected to stand on the column's. So a row sums to the mean from there.
    pub fn fundamental(puzzle: &Puzzle) -> Result<Self, MatrixTooLarge> {
        let chain = Chain::new(puzzle, FRACTION_LIMIT).ok_or(MatrixTooLarge)?;
        let system = Elimination::new(&chain);
        let visits_to = |to| system.expected_total(|rank| RBig::from(u8::from(rank == to)));
        let columns: Vec<_> = (0..chain.size()).map(visits_to).collect();
        let ranks: Vec<_> = (0..chain.size()).filter(|&rank| !chain.is_goal(rank)).collect();
        Ok(Self::from_fn(puzzle, &ranks, |from, to| columns[to][from].clone()))
    }

    fn from_fn(puzzle: &Puzzle, ranks: &[usize], entry: impl Fn(usize, usize) -> RBig) -> Self {
        let row = |&from: &usize| ranks.iter().map(|&to| Figure::exact(entry(from, to))).collect();
        let rows: Vec<Vec<Figure>> = ranks.iter().map(row).collect();
        let entries = rows.iter().flatten().map(|entry| (entry.to_f64(), entry));
        let largest = entries.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, entry)| entry.clone());
        Self { positions: ranks.iter().map(|&rank| puzzle.unrank(rank)).collect(), rows, largest }
    }

    /// The labels of the rows, and of the columns.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Every entry is an exact fraction.
    pub fn rows(&self) -> &[Vec<Figure>] {
        &self.rows
    }

    pub fn largest(&self) -> Option<&Figure> {
        self.largest.as_ref()
    }

    /// Fractions, with the positions in the first row and the first column.
    pub fn to_csv(&self) -> String {
        let labels = Vec::from_iter(self.positions.iter().map(Position::to_string));
        let mut csv = line("position", labels.iter().cloned());
        for (label, row) in labels.iter().zip(&self.rows) {
            csv += &line(label, row.iter().filter_map(Figure::fraction));
        }
        csv
    }
}

fn line(label: &str, cells: impl Iterator<Item = String>) -> String {
    cells.fold(label.to_owned(), |line, cell| line + "," + &cell) + "\n"
}
