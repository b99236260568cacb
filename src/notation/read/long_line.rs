//! A line that is too long to hold, as when a whole list is on one.

use memchr::{memchr, memchr2, memchr3};

use super::{Reader, WINDOW_BYTES, item::Item, line::read_line};
use crate::notation::error::Refusal;

/// The most that one move of a very long line is expected to take.
const PIECE_BYTES: usize = 96;

impl Reader<'_, '_> {
    /// Reads from the front of a line until what is left fits the window.
    #[inline]
    pub(super) fn shorten<'t>(&mut self, mut line: &'t [u8]) -> Result<&'t [u8], Refusal> {
        while line.len() > WINDOW_BYTES {
            if !self.broken.is_empty() {
                self.mend(b".")?;
            }
            let used = match self.known_piece(&line[..PIECE_BYTES])? {
                Some(used) => used,
                None => self.window(&line[..WINDOW_BYTES])?,
            };
            line = &line[used..];
        }
        Ok(line)
    }

    /// The quick way through a long line: cut where a move is likely to end, and see if one does.
    fn known_piece(&mut self, text: &[u8]) -> Result<Option<usize>, Refusal> {
        let cuts: [fn(&[u8]) -> Option<usize>; 3] = [
            |text| memchr3(b']', b')', b'}', text).map(|at| at + 1),
            |text| memchr2(b',', b';', text).map(|at| at + 1),
            // Before the next `Move`.
            |text| memchr(b'M', &text[2..]).map(|at| at + 2),
        ];
        for length in cuts.into_iter().filter_map(|cut| cut(text)) {
            if let [item @ Item::Move(_)] = self.cache.items(&text[..length], &mut self.context) {
                self.gatherer.take(item, text)?;
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    /// The sure way: read a window, and keep the moves that its ragged end cannot have spoilt.
    fn window(&mut self, text: &[u8]) -> Result<usize, Refusal> {
        let is_gap = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric();
        let endless = Refusal::EndlessWord { line: self.gatherer.line, limit: WINDOW_BYTES };
        let text = &text[..=text.iter().rposition(is_gap).ok_or(endless)?];
        let items = read_line(text, &mut self.context);
        let move_ends = items.iter().enumerate().filter_map(|(index, item)| match item {
            Item::Move(found) => Some((index + 1, found.end)),
            _ => None,
        });
        let is_sure = |&(_, end): &(usize, usize)| end + PIECE_BYTES < text.len();
        let (sure, used) = match move_ends.take_while(is_sure).last() {
            Some(last_sure) => last_sure,
            // Any moves are at the very end, so the next window starts well before them.
            _ if text.len() > WINDOW_BYTES / 2 => return self.window(&text[..WINDOW_BYTES / 2]),
            _ => (items.len(), text.len()),
        };
        let mut start = 0;
        for item in &items[..sure] {
            self.gatherer.take(item, &text[start..])?;
            if let Item::Move(found) = item {
                start = found.end;
            }
        }
        Ok(used)
    }
}
