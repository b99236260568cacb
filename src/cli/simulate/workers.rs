//! Playing a schedule on several threads, with a progress bar, until it ends or is interrupted.

use std::{
    panic,
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::Duration,
};

use indicatif::ProgressBar;

use super::lengths::LengthsFile;
use crate::{
    cli::progress::{self, Stop},
    odds::{Schedule, Tally},
};

/// A worker looks up from its batch after this many moves.
const MOVES_PER_STEP: u64 = 1 << 21;
/// How long the batches in play get to end after Ctrl-C. To drop them would favour short games.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Played {
    pub tally: Tally,
    /// Whether games that had begun were left unfinished.
    pub dropped_games: bool,
}

/// What the workers share.
struct Work<'a> {
    schedule: &'a Schedule,
    stop: &'a Stop,
    file: Option<&'a LengthsFile>,
    next_batch: AtomicU64,
    bar: ProgressBar,
}

pub(super) fn play(
    schedule: &Schedule,
    threads: usize,
    stop: &Stop,
    file: Option<&LengthsFile>,
) -> Played {
    let bar = progress::bar(schedule.games(), "games");
    let work = Work { schedule, stop, file, next_batch: AtomicU64::new(0), bar };
    let played = thread::scope(|scope| {
        // If the system refuses a thread, the rest take over its batches.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, || work.play_batches()).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut played = work.play_batches();
        for other in others {
            let share = other.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            played.tally.merge(&share.tally);
            played.dropped_games |= share.dropped_games;
        }
        played
    });
    work.bar.finish_and_clear();
    played
}

impl Work<'_> {
    fn play_batches(&self) -> Played {
        let mut tally = Tally::default();
        while !self.stop.is_requested()
            && !self.file.is_some_and(LengthsFile::has_failed)
            && let index = self.next_batch.fetch_add(1, Ordering::Relaxed)
            && let Some(mut batch) = self.schedule.batch(index)
        {
            let games = loop {
                match batch.advance(MOVES_PER_STEP) {
                    Some(games) => break games,
                    None if self.stop.is_older_than(GRACE) => {
                        self.write(index, &[]);
                        return Played { tally, dropped_games: true };
                    }
                    None => self.bar.inc(0),
                }
            };
            tally.record(games);
            self.write(index, &games.lengths);
            self.bar.inc(games.lengths.len() as u64);
        }
        Played { tally, dropped_games: false }
    }

    fn write(&self, batch: u64, lengths: &[u64]) {
        if let Some(file) = self.file {
            file.add(batch, lengths);
        }
    }
}
