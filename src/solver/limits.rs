//! How large a board can be searched.

use std::fmt;

use crate::puzzle::Puzzle;

/// The most disks on four, five and six pegs. Three pegs need no search.
pub(super) struct Limit([u8; 3]);

/// A search for the way from one position stays under 256 MB up to here. Each further disk takes
/// three to four times as much.
pub(super) const ONE_POSITION: Limit = Limit([15, 12, 11]);

/// A search of every position takes about ten megabytes and a tenth of a second up to here.
pub(super) const WHOLE_BOARD: Limit = Limit([12, 10, 9]);

impl Limit {
    pub fn covers(&self, board: &Puzzle) -> bool {
        (4..).zip(self.0).any(|(pegs, most)| board.pegs().count() == pegs && board.disks() <= most)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [four, five, six] = self.0;
        write!(f, "{four} disks on 4 pegs, {five} on 5 and {six} on 6")
    }
}
