//! From text to a tape of moves, in one pass and in bounded memory.
//!
//! | step | from | to |
//! | --- | --- | --- |
//! | `decode` | bytes | UTF-8 |
//! | this file, `long_line`, `cache` | a stream | lines, or pieces of a very long one |
//! | `lexer`, `scan`, `board` | a line | tokens |
//! | `line`, `phrase`, `row`, `columns` | tokens | items: moves, doubts, titles... |
//! | `gather`, `list` | items | moves on the tape, and the lists that they form |

mod board;
mod cache;
mod columns;
mod decode;
mod gather;
mod item;
mod lexer;
mod line;
mod list;
mod long_line;
mod phrase;
mod row;
mod scan;
mod token;

use std::{io::Read, mem};

use memchr::memchr2;

use super::{
    error::{Flaw, Refusal},
    tape::Tape,
};
use cache::Cache;
pub(crate) use columns::Columns;
use gather::Gatherer;
pub(super) use gather::Script;
use item::Item;
use line::Context;

const BLOCK_BYTES: u64 = 1 << 16;
/// The most of a line that is read at once, and so also the longest word.
const WINDOW_BYTES: usize = 8192;

/// Puts the moves of `input` on `tape`, and returns what else is known of them.
pub(super) fn read(
    input: impl Read,
    columns: Option<Columns>,
    tape: &mut Tape,
) -> Result<Script, Refusal> {
    let mut text = decode::decode(input).map_err(Refusal::Input)?;
    let mut reader = Reader {
        cache: Cache::default(),
        context: Context { stated: columns, ..Context::default() },
        gatherer: Gatherer::new(tape),
        after_return: false,
        broken: Vec::new(),
    };
    let mut unread = Vec::new();
    loop {
        let old = unread.len();
        if text.by_ref().take(BLOCK_BYTES).read_to_end(&mut unread).map_err(Refusal::Input)? == 0 {
            reader.line(&unread)?;
            // A full stop ends any move that still waits for its next line.
            reader.gatherer.line += 1;
            reader.line(b".")?;
            return reader.gatherer.finish(reader.context.names);
        }
        decode::ensure_text(&unread[old..])?;
        let used = reader.lines(&unread)?;
        unread.drain(..used);
    }
}

struct Reader<'a, 'b> {
    cache: Cache,
    context: Context,
    gatherer: Gatherer<'a, 'b>,
    /// The last line ended with a carriage return, so a line feed now ends no other.
    after_return: bool,
    /// The line before, if it stopped in the middle of a move.
    broken: Vec<u8>,
}

impl Reader<'_, '_> {
    /// Reads all of `block` that does not depend on what comes next, and says how much that was.
    fn lines(&mut self, block: &[u8]) -> Result<usize, Refusal> {
        let mut rest = block;
        while let Some(length) = memchr2(b'\n', b'\r', rest) {
            if !(self.after_return && rest[0] == b'\n') {
                let tail = self.shorten(&rest[..length])?;
                self.line(tail)?;
                self.gatherer.line += 1;
            }
            self.after_return = rest[length] == b'\r';
            rest = &rest[length + 1..];
        }
        Ok(block.len() - self.shorten(rest)?.len())
    }

    #[inline]
    fn line(&mut self, text: &[u8]) -> Result<(), Refusal> {
        if !self.broken.is_empty() {
            return self.mend(text);
        }
        if text.is_empty() {
            return Ok(());
        }
        match self.cache.items(text, &mut self.context) {
            [] => Ok(()),
            [item @ Item::Move(_)] => self.gatherer.take(item, text),
            // Only a sentence is wrapped; `disk,from` is a header that lacks a column.
            [.., Item::Doubt(Flaw::NoTarget)] if text.contains(&b' ') => {
                self.broken.extend_from_slice(text);
                Ok(())
            }
            _ => self.take_items(text),
        }
    }

    /// Reads a line that stopped in the middle of a move, with the next if that finishes it.
    fn mend(&mut self, next: &[u8]) -> Result<(), Refusal> {
        let broken = mem::take(&mut self.broken);
        let joined = [&broken, next].join(&b' ');
        let at = self.cache.items(&broken, &mut self.context).len() - 1;
        let is_whole = joined.len() <= WINDOW_BYTES
            && matches!(self.cache.items(&joined, &mut self.context).get(at), Some(Item::Move(_)))
            && !matches!(self.cache.items(next, &mut self.context), [Item::Move(found)] if found.step.is_some());
        self.gatherer.line -= 1;
        if is_whole {
            self.line(&joined)?
        } else {
            self.take_items(&broken)?
        }
        self.gatherer.line += 1;
        if is_whole { Ok(()) } else { self.line(next) }
    }

    fn take_items(&mut self, text: &[u8]) -> Result<(), Refusal> {
        let items = self.cache.items(text, &mut self.context);
        let mut header = None;
        for item in items {
            match item {
                Item::Header(columns) => header = Some(Some((**columns).clone())),
                Item::Fence | Item::Title | Item::Answer => header = Some(None),
                _ => {}
            }
            self.gatherer.take(item, text)?;
        }
        if let Some(header) = header.filter(|header| *header != self.context.header) {
            self.context.header = header;
            self.cache = Cache::default();
        }
        Ok(())
    }
}
