//! Cuts a stream of bytes into the lines to parse.

use std::{io::Read, mem};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr2};

use super::{Columns, Item, Sink, cache::Cache, parser::Parser, records::Records};
use crate::{
    notation::{Flaw, Refusal},
    steps::pause,
};

const BLOCK_BYTES: u64 = 1 << 15;
/// A step ends after a block, or sooner if it has had to parse this much.
const STEP_BYTES: usize = 2048;
/// The most of a line that is read at once, and so also the longest word.
const WINDOW_BYTES: usize = 8192;
/// A window this small comes again and again in a long list, so the cache knows it.
const SMALL_WINDOW_BYTES: usize = 160;
/// A move this near the end of a window may have been cut short.
const MARGIN_BYTES: usize = 48;

/// Gives `sink` the items of `input`, and returns what was learnt of how the text is written.
pub async fn parse(
    mut input: impl Read,
    columns: Option<Columns>,
    sink: &mut impl Sink,
) -> Result<Parser, Refusal> {
    let mut head = Vec::new();
    input.by_ref().take(64).read_to_end(&mut head).map_err(Refusal::Input)?;
    let input = missing_byte_order_mark(&head).chain(&head[..]).chain(input);
    let mut input =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let mut unread = Vec::new();
    let mut has_more = read_block(&mut input, &mut unread)?;
    let (cache, records) = (Cache::default(), Records::new(sink));
    let mut stream = Stream { cache, records, line: 1, after_return: false, wrapped: Vec::new() };
    stream.cache.parser = Parser::new(&unread, columns);
    while has_more || !unread.is_empty() {
        pause().await;
        let used = stream.lines(&unread)?;
        stream.records.sink.end_block()?;
        unread.drain(..used);
        if mem::take(&mut stream.cache.parsed_bytes) <= STEP_BYTES && has_more {
            has_more = read_block(&mut input, &mut unread)?;
            unread.extend(if has_more { &b""[..] } else { b"\n\n\n" });
        }
    }
    stream.records.close(None)?;
    stream.records.sink.end_block()?;
    Ok(stream.cache.parser)
}

/// The decoder knows UTF-16 only by its mark, which `iconv -t UTF-16LE` leaves out.
fn missing_byte_order_mark(head: &[u8]) -> &'static [u8] {
    let zeros = |half| head.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    match head {
        [0xfe | 0xff, ..] => b"",
        _ if zeros(1) > 2 * zeros(0) + 1 => b"\xff\xfe",
        _ if zeros(0) > 2 * zeros(1) + 1 => b"\xfe\xff",
        _ => b"",
    }
}

/// Adds a block to `unread`, and says whether there was one.
fn read_block(input: &mut impl Read, unread: &mut Vec<u8>) -> Result<bool, Refusal> {
    let length = input.take(BLOCK_BYTES).read_to_end(unread).map_err(Refusal::Input)?;
    if memchr(0, unread).is_some() { Err(Refusal::Binary) } else { Ok(length > 0) }
}

struct Stream<'a, S> {
    cache: Cache,
    records: Records<'a, S>,
    line: u64,
    /// The last line ended with a carriage return, so a line feed now ends no other.
    after_return: bool,
    /// The line before, if it stopped in the middle of a move.
    wrapped: Vec<u8>,
}

impl<S: Sink> Stream<'_, S> {
    /// Reads `block` for one step, or up to what depends on the next, and says how much that was.
    fn lines(&mut self, block: &[u8]) -> Result<usize, Refusal> {
        let (mut rest, mut copy) = (block, Vec::new());
        let line_end = |text: &[u8]| memchr2(b'\n', b'\r', text).unwrap_or(text.len());
        let mut length = line_end(rest);
        while (length > WINDOW_BYTES || length < rest.len())
            && self.cache.parsed_bytes <= STEP_BYTES
        {
            // A very long line is read from its front, until what is left fits a window.
            if length > WINDOW_BYTES {
                if !self.wrapped.is_empty() {
                    self.unwrap(b"")?;
                }
                let used = self.window(rest, SMALL_WINDOW_BYTES)?;
                (rest, length, self.after_return) = (&rest[used..], length - used, false);
                continue;
            }
            if !(self.after_return && rest[0] == b'\n') {
                self.whole_line(&rest[..length], &mut copy)?;
                self.line += 1;
            }
            self.after_return = rest[length] == b'\r';
            rest = &rest[length + 1..];
            length = line_end(rest);
        }
        Ok(block.len() - rest.len())
    }

    #[inline]
    fn whole_line(&mut self, text: &[u8], copy: &mut Vec<u8>) -> Result<(), Refusal> {
        if !self.wrapped.is_empty() && self.unwrap(text)? {
            return Ok(());
        }
        let key = self.cache.with_numbers_capped(text, copy);
        match self.cache.items(key) {
            // Only a sentence is wrapped; `disk,from` is a header that lacks a column.
            [.., (Item::Doubt(Flaw::NoTarget), _)] if text.contains(&b' ') => {
                self.wrapped.extend(text)
            }
            items => items.iter().try_for_each(|it| self.records.take(it.0, self.line, text))?,
        }
        Ok(())
    }

    /// Reads a line that stopped in the middle of a move, with `next` if that finishes it:
    /// `Move disk 1 from A` and `to C`. Says whether it did.
    fn unwrap(&mut self, next: &[u8]) -> Result<bool, Refusal> {
        let first = mem::take(&mut self.wrapped);
        let joined = [&first, next].join(&b' ');
        let at = self.cache.items(&first).len().saturating_sub(1);
        let is_whole = joined.len() <= WINDOW_BYTES
            && matches!(self.cache.items(&joined).get(at), Some((Item::Move(_), _)))
            && !matches!(self.cache.items(next), [(Item::Move(found), _)] if found.step.is_some());
        let text = if is_whole { joined } else { first };
        match self.cache.items(&text) {
            [.., (Item::Doubt(Flaw::NoTarget), _)] if is_whole => self.wrapped = text,
            items => {
                items.iter().try_for_each(|it| self.records.take(it.0, self.line - 1, &text))?
            }
        }
        Ok(is_whole)
    }

    /// Takes the moves in the first `size` bytes that the cut cannot have spoilt, and says where
    /// they end.
    fn window(&mut self, line: &[u8], size: usize) -> Result<usize, Refusal> {
        let items = self.cache.items(&line[..size]);
        let is_sure =
            |&(item, end): &(Item, usize)| item.as_move().is_some() && end < size - MARGIN_BYTES;
        // A bracket that is still open may hold the rest of its move.
        let open = items.iter().rposition(|it| it.0 == Item::Open).unwrap_or(items.len());
        let last = items[..open].iter().rposition(is_sure);
        let (items, used) =
            match last.or(items.iter().rposition(is_sure).filter(|_| size == WINDOW_BYTES)) {
                Some(last) => (&items[..=last], items[last].1),
                None if size < WINDOW_BYTES => return self.window(line, WINDOW_BYTES),
                // Any moves are at the very end, so the next window starts well before them.
                None => {
                    let is_gap = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric();
                    let endless = Refusal::EndlessWord { line: self.line, limit: WINDOW_BYTES };
                    let gap = line[..size / 2].iter().rposition(is_gap);
                    let used = 1 + gap.or(line[..size].iter().position(is_gap)).ok_or(endless)?;
                    (self.cache.items(&line[..used]), used)
                }
            };
        let mut start = 0;
        for &(item, end) in items {
            self.records.take(item, self.line, &line[start..used])?;
            start = end.clamp(start, used);
        }
        Ok(used)
    }
}
