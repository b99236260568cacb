use std::{fmt, str::FromStr};

use super::{Labels, Peg, SetupError};

/// Which pegs a disk may move between. Under all rules a disk never rests on a smaller one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// From any peg to any other.
    #[default]
    Classic,
    /// Three pegs; only from 1 to 2, from 2 to 3 and from 3 to 1.
    Cyclic,
    /// Three pegs; only to a neighbour in the row.
    Adjacent,
}

impl Rules {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Cyclic, Self::Adjacent];

    /// Whether a disk may go straight from one peg to another.
    #[inline]
    pub(crate) fn allow(self, from: Peg, to: Peg) -> bool {
        match self {
            Self::Classic => from != to,
            Self::Cyclic => (from.index() + 1) % 3 == to.index(),
            Self::Adjacent => from.index().abs_diff(to.index()) == 1,
        }
    }

    pub(crate) fn restriction(self, labels: Labels) -> &'static str {
        match (self, labels) {
            (Self::Classic, _) => "disks go to any other peg",
            (Self::Cyclic, Labels::Numbers) => "disks go only from 1 to 2, 2 to 3 and 3 to 1",
            (Self::Cyclic, Labels::Letters) => "disks go only from A to B, B to C and C to A",
            (Self::Adjacent, _) => "disks go only to a neighbouring peg",
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "classic",
            Self::Cyclic => "cyclic",
            Self::Adjacent => "adjacent",
        })
    }
}

impl FromStr for Rules {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let named = |rules: &Self| rules.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(SetupError::UnknownRules)
    }
}
