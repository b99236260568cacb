//! The referee for move lists, in whatever form they come.
//!
//! ```
//! use hanoi::{notation::{Verdict, check}, puzzle::Setup};
//!
//! let report = check("1. A -> B\n2. A -> C\n3. B -> C", Setup::new())?;
//! assert_eq!((report.verdict(), report.puzzle().disks()), (Verdict::Solved, 2));
//! assert_eq!(report.is_optimal(), Some(true));
//!
//! let report = check("moves = [[1, 0, 2], [2, 0, 2]]", Setup::new().disks(3))?;
//! let headline = "Illegal at move 2, line 1: disk 2 cannot go on the smaller disk 1.";
//! assert_eq!(report.headline(), headline);
//! # Ok::<(), hanoi::notation::CheckError>(())
//! ```

// Text is read once, by `read`, into labels on a `tape`. A `survey` of the tape suggests a
// `reading`, under which the `referee` plays it; `judge` runs all that and fills in the `report`.
mod claim;
mod drawing;
mod error;
mod hints;
mod judge;
mod label;
mod pegs;
mod read;
mod reading;
mod referee;
mod replay;
mod report;
mod slip;
mod spelling;
mod survey;
mod tape;
mod vocabulary;
mod write;

pub use error::CheckError;
pub(crate) use hints::{Choice, DiskOrder, Hints};
pub(crate) use judge::judge;
pub(crate) use read::Columns;
pub(crate) use replay::{Replay, read_replay};
pub(crate) use report::Illegal;
pub use report::{Report, Verdict};
pub(crate) use write::{Format, write_moves};

use crate::puzzle::Setup;

/// Judges the move list in `text`, which may be UTF-8 or UTF-16.
///
/// What `stated` leaves open is inferred from the list, and not set to its default.
pub fn check(text: impl AsRef<[u8]>, stated: Setup) -> Result<Report, CheckError> {
    judge(text.as_ref(), &mut std::io::Cursor::new(Vec::new()), stated, &Hints::default())
}
