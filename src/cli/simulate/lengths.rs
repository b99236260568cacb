//! The file of game lengths. Batches end in any order, and are written in the schedule's.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::Path,
    sync::{Condvar, Mutex},
};

use crate::{
    cli::whole_file::WholeFile,
    odds::{LENGTHS_HEADER, length_rows},
};

/// A worker that gets this many batches ahead of the file waits, which bounds the memory.
const MOST_AHEAD: u64 = 64;
const POISONED: &str = "no worker panics";

pub(super) struct LengthsFile {
    queue: Mutex<Queue>,
    has_advanced: Condvar,
}

struct Queue {
    /// The first error takes the file's place.
    file: io::Result<WholeFile>,
    next_batch: u64,
    waiting: BTreeMap<u64, String>,
}

impl LengthsFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut file = WholeFile::create(path)?;
        file.write_all(LENGTHS_HEADER.as_bytes())?;
        let queue = Queue { file: Ok(file), next_batch: 0, waiting: BTreeMap::new() };
        Ok(Self { queue: Mutex::new(queue), has_advanced: Condvar::new() })
    }

    /// Every batch that was begun must be added, even with no games.
    pub fn add(&self, batch: u64, lengths: &[u64]) {
        let (rows, queue) = (length_rows(lengths), self.queue.lock().expect(POISONED));
        let is_too_early = |queue: &mut Queue| batch >= queue.next_batch + MOST_AHEAD;
        let queue = &mut *self.has_advanced.wait_while(queue, is_too_early).expect(POISONED);
        queue.waiting.insert(batch, rows);
        while let Some(rows) = queue.waiting.remove(&queue.next_batch) {
            if let Ok(file) = &mut queue.file
                && let Err(error) = file.write_all(rows.as_bytes())
            {
                queue.file = Err(error);
            }
            queue.next_batch += 1;
        }
        self.has_advanced.notify_all();
    }

    pub fn has_failed(&self) -> bool {
        self.queue.lock().expect(POISONED).file.is_err()
    }

    pub fn finish(self) -> io::Result<()> {
        self.queue.into_inner().expect(POISONED).file?.finish().map(drop)
    }
}
