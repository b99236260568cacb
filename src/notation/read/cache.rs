//! A long list is the same few lines again and again, so each is read once and then looked up.

use foldhash::HashMap;

use super::{
    item::Item,
    line::{Context, read_line},
    scan::run,
};

/// The cache starts afresh when it holds this much text, which bounds its memory.
const MOST_BYTES: usize = 1 << 17;
/// A step number usually stands within this many bytes of the front.
const STEP_REACH: usize = 16;

pub(super) struct Cache {
    /// With the standard hasher, this would take longer than all else together.
    places: HashMap<Box<[u8]>, usize>,
    items: Vec<Vec<Item>>,
    bytes: usize,
    /// How far into a line large numbers are looked for.
    reach: usize,
    scratch: Vec<u8>,
}

impl Default for Cache {
    fn default() -> Self {
        let (places, items, bytes, scratch) = Default::default();
        Self { places, items, bytes, reach: STEP_REACH, scratch }
    }
}

impl Cache {
    /// What [`read_line`] makes of `line`, but for the offsets.
    #[inline]
    pub fn items(&mut self, line: &[u8], context: &mut Context) -> &[Item] {
        let line = line.trim_ascii_end();
        let place = match self.places.get(with_numbers_capped(line, self.reach, &mut self.scratch))
        {
            Some(&place) => place,
            None => self.add(line, context),
        };
        &self.items[place]
    }

    fn add(&mut self, line: &[u8], context: &mut Context) -> usize {
        if self.bytes > MOST_BYTES {
            self.places.clear();
            self.items.clear();
            self.bytes = 0;
            // So many lines differ that it is worth looking through the whole of each.
            self.reach = usize::MAX;
        }
        let line = with_numbers_capped(line, self.reach, &mut self.scratch);
        self.bytes += line.len();
        self.places.insert(line.into(), self.items.len());
        self.items.push(read_line(line, context));
        self.items.len() - 1
    }
}

/// Numbered lines all differ, but every number from 100 up reads the same. This writes 100 for
/// those that start within the first `reach` bytes.
#[inline]
fn with_numbers_capped<'a>(line: &'a [u8], reach: usize, scratch: &'a mut Vec<u8>) -> &'a [u8] {
    let (reach, mut at, mut copied) = (reach.min(line.len()), 0, 0);
    scratch.clear();
    while let Some(gap) =
        line.get(at..reach).and_then(|rest| rest.iter().position(u8::is_ascii_digit))
    {
        let start = at + gap;
        at = start + run(&line[start..], u8::is_ascii_digit);
        // After a letter, the digits may be those of an escape such as `\u2192`.
        let is_in_word = line[..start].last().is_some_and(u8::is_ascii_alphabetic);
        if at - start >= 3 && line[start] != b'0' && !is_in_word {
            scratch.extend_from_slice(&line[copied..start]);
            scratch.extend_from_slice(b"100");
            copied = at;
        }
    }
    if copied == 0 {
        return line;
    }
    scratch.extend_from_slice(&line[copied..]);
    scratch
}
