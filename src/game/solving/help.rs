//! What counts as help, after which a try earns no stars and sets no record.
//!
//! An automatic player's move and a jump on the map are help by their place in the history. All
//! else is told by `Request::Assist`:
//!
//! - a hint;
//! - a slip that the coach points out or gives away;
//! - the review or the map, before the end;
//! - going on from a moment of the review;
//! - a move by hand beside an automatic player's views.

use crate::game::model::{history::Effort, mode::Mode, round::Round};

/// Whether a view that shows the shortest way must ask before it opens.
pub fn would_spoil_the_try(round: &Round, mode: Mode) -> bool {
    mode == Mode::Play && !round.is_solved() && !round.history.effort.assisted
}

/// One for solving, two for the fewest moves, three for that without undo.
pub fn stars_earned(effort: Effort, in_fewest_moves: bool) -> u8 {
    match (effort.assisted, in_fewest_moves, effort.used_undo) {
        (true, ..) => 0,
        (false, false, _) => 1,
        (false, true, true) => 2,
        (false, true, false) => 3,
    }
}
