//! The moves of a text at four bytes each, so that they can be played more than once while the
//! text is read only once.

use std::{
    io::{Read, Seek, SeekFrom, Write},
    ops::{ControlFlow, Range},
};

use super::{
    error::Refusal,
    label::{DiskLabel, Label, Voice, Written},
};

/// A disk, two pegs, and a byte for the voice and the lines since the entry before.
type Entry = [u8; 4];

const ENTRY_BYTES: u64 = size_of::<Entry>() as u64;
const BLOCK_ENTRIES: usize = 1 << 14;
const LINE_BITS: u8 = 6;
const MOST_LINES: u8 = (1 << LINE_BITS) - 1;
/// An entry that only moves on through the lines. Its voice is none of the three.
const GAP: Entry = [u8::MAX; 4];

/// Where a tape is kept: a file, or a vector under a cursor.
pub(crate) trait Spool: Read + Write + Seek {}

impl<T: Read + Write + Seek> Spool for T {}

/// A place between two entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mark {
    entry: u64,
    /// The line of the move before it.
    pub line: u64,
}

/// The moves between two marks whose voice is no fainter than `voice`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub marks: Range<Mark>,
    pub voice: Voice,
    /// Whether to take bare rows of three numbers as from, to and disk.
    pub disk_last: bool,
}

impl Span {
    pub fn new(marks: Range<Mark>, voice: Voice) -> Self {
        Self { marks, voice, disk_last: false }
    }
}

pub(super) struct Tape<'a> {
    store: &'a mut dyn Spool,
    unwritten: Vec<Entry>,
    end: Mark,
}

impl<'a> Tape<'a> {
    pub fn new(store: &'a mut dyn Spool) -> Self {
        Self { store, unwritten: Vec::new(), end: Mark::default() }
    }

    pub fn end(&self) -> Mark {
        self.end
    }

    #[inline]
    pub fn push(&mut self, written: Written, line: u64) -> Result<(), Refusal> {
        while line.saturating_sub(self.end.line) > MOST_LINES.into() {
            self.push_entry(GAP)?;
        }
        let Written { disk, from, to, voice } = written;
        let lines = line.saturating_sub(self.end.line) as u8;
        self.push_entry([disk.to_byte(), from.0, to.0, (voice as u8) << LINE_BITS | lines])
    }

    #[inline]
    fn push_entry(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.unwritten.push(entry);
        self.end.entry += 1;
        self.end.line += u64::from(entry[3] & MOST_LINES);
        if self.unwritten.len() < BLOCK_ENTRIES { Ok(()) } else { self.flush() }
    }

    /// Must follow the last `push`.
    pub fn flush(&mut self) -> Result<(), Refusal> {
        self.store.write_all(self.unwritten.as_flattened()).map_err(Refusal::Tape)?;
        self.unwritten.clear();
        Ok(())
    }

    /// Shows `visit` each move and its line, until it breaks off with an answer.
    pub fn play<T>(
        &mut self,
        span: &Span,
        mut visit: impl FnMut(Written, u64) -> ControlFlow<T>,
    ) -> Result<Option<T>, Refusal> {
        let Mark { mut entry, mut line } = span.marks.start;
        self.store.seek(SeekFrom::Start(entry * ENTRY_BYTES)).map_err(Refusal::Tape)?;
        let mut block = Vec::new();
        while entry < span.marks.end.entry {
            let entries = (span.marks.end.entry - entry).min(BLOCK_ENTRIES as u64);
            block.resize(entries as usize, GAP);
            self.store.read_exact(block.as_flattened_mut()).map_err(Refusal::Tape)?;
            entry += entries;
            for &[disk, from, to, rest] in &block {
                line += u64::from(rest & MOST_LINES);
                if rest >> LINE_BITS > span.voice as u8 {
                    continue;
                }
                let (disk, voice) = (DiskLabel::from_byte(disk), span.voice);
                let written = Written { disk, from: Label(from), to: Label(to), voice };
                let written = if span.disk_last { written.with_disk_last() } else { written };
                if let ControlFlow::Break(answer) = visit(written, line) {
                    return Ok(Some(answer));
                }
            }
        }
        Ok(None)
    }
}
