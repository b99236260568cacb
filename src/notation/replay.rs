//! A judged list with its moves, for the window to play.

use std::io::Cursor;

use super::{CheckError, Hints, Illegal, Report, error::Refusal, judge::Judge, spelling::Spelling};
use crate::{
    numbers::grouped,
    puzzle::{Move, Puzzle, Setup},
};

/// A replay holds all its moves in memory.
const MOST_REPLAY_MOVES: u64 = 5_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub puzzle: Puzzle,
    /// The moves before the illegal one, if there is one.
    pub moves: Vec<Move>,
    /// Its reason numbers pegs and disks as the game does.
    pub illegal: Option<Illegal>,
    /// One sentence.
    pub verdict: String,
    /// One sentence, in the list's own names for pegs and disks.
    pub reading: String,
    /// What was passed over, and other readings; usually none.
    pub notes: Vec<String>,
}

pub(crate) fn read_replay(
    bytes: &[u8],
    stated: Setup,
    hints: &Hints,
) -> Result<Replay, CheckError> {
    let mut store = Cursor::new(Vec::new());
    let mut judge = Judge::read(bytes, &mut store, stated, hints)?;
    let trial = judge.choose_list()?;
    if trial.ending.moves > MOST_REPLAY_MOVES {
        return Err(Refusal::TooManyMoves { limit: grouped(MOST_REPLAY_MOVES) }.into());
    }
    let mut report = judge.report(&trial)?;
    if let (Some(illegal), Some(foul)) = (&mut report.illegal, trial.ending.foul) {
        illegal.reason = Spelling::of_game(&report.puzzle).reason(foul.fault, &judge.script.names);
    }
    let verdict = report.headline();
    let Report { puzzle, illegal, read_as, mut notes, spelling, .. } = report;
    if puzzle.pegs().iter().any(|peg| spelling.peg(peg) != peg.to_string()) {
        notes.insert(0, format!("on the board the pegs are 1 to {}", puzzle.pegs().count()));
    }
    let (moves, reading) = (judge.legal_moves(&trial)?, format!("Read as {read_as}."));
    Ok(Replay { puzzle, moves, illegal, verdict, reading, notes })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::peg;

    #[test]
    fn a_replay_stops_before_the_illegal_move_and_speaks_as_the_game_does() {
        let list = b"[[1, 0, 2],\n[2, 0, 1],\n[2, 2, 1], [1, 2, 1]]";
        let replay = read_replay(list, Setup::new(), &Hints::default()).unwrap();
        let moves = Vec::from_iter(replay.moves.iter().map(|made| (made.from, made.to)));
        assert_eq!(moves, [(peg(1), peg(3)), (peg(1), peg(2))]);
        let reason = "disk 2 is on peg 2, not on peg 3".into();
        let illegal = Illegal { number: 3, line: 3, reason, from: Some(peg(3)), to: Some(peg(2)) };
        assert_eq!(replay.illegal, Some(illegal));
        assert_eq!(replay.notes, ["on the board the pegs are 1 to 3"]);
    }
}
