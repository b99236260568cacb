use serde::{Deserialize, Serialize};

use super::{Peg, PegSet, Position};
use crate::numbers::any_of;

/// What the pegs are called in text and on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Labels {
    /// 1, 2, 3.
    #[default]
    Numbers,
    /// A, B, C.
    Letters,
}

impl Labels {
    pub fn of(self, peg: Peg) -> char {
        let first = match self {
            Self::Numbers => b'1',
            Self::Letters => b'A',
        };
        char::from(first + peg.index() as u8)
    }

    /// Such as `B or C`.
    pub fn of_any(self, pegs: PegSet) -> String {
        any_of(pegs.iter().map(|peg| self.of(peg)))
    }

    /// Such as `AAB`.
    pub fn of_position(self, position: &Position) -> String {
        position.pegs().map(|peg| self.of(peg)).collect()
    }
}
