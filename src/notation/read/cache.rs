//! A long list is the same few lines again and again, so each is read once and then looked up.

use foldhash::HashMap;

use super::{
    item::Item,
    line::{Context, read_line},
};

/// The cache starts afresh when it holds this much text, which bounds its memory.
const MOST_BYTES: usize = 1 << 17;
/// How far into a line a step number is looked for.
const STEP_REACH: usize = 16;

#[derive(Default)]
pub(super) struct Cache {
    /// With the standard hasher, this would take longer than all else together.
    places: HashMap<Box<[u8]>, usize>,
    items: Vec<Vec<Item>>,
    bytes: usize,
    scratch: Vec<u8>,
}

impl Cache {
    /// What [`read_line`] makes of `line`, but for the offsets.
    #[inline]
    pub fn items(&mut self, line: &[u8], context: &mut Context) -> &[Item] {
        let line = without_step(line.trim_ascii_end(), &mut self.scratch);
        if let Some(&place) = self.places.get(line) {
            return &self.items[place];
        }
        if self.bytes > MOST_BYTES {
            self.places.clear();
            self.items.clear();
            self.bytes = 0;
        }
        self.bytes += line.len();
        self.places.insert(line.into(), self.items.len());
        self.items.push_mut(read_line(line, context))
    }
}

/// Numbered lines all differ, but every number from 100 up reads the same.
#[inline]
fn without_step<'a>(line: &'a [u8], scratch: &'a mut Vec<u8>) -> &'a [u8] {
    let Some(start) = line.iter().take(STEP_REACH).position(|byte| matches!(byte, b'1'..=b'9'))
    else {
        return line;
    };
    let digits = line[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    // After a letter, the digits may be those of an escape such as `\u2192`.
    if digits < 3 || line[..start].last().is_some_and(u8::is_ascii_alphabetic) {
        return line;
    }
    scratch.clear();
    for part in [&line[..start], b"100", &line[start + digits..]] {
        scratch.extend_from_slice(part);
    }
    scratch
}
