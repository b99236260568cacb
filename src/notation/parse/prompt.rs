//! When a program's input is piped in, nobody presses Enter, so its first move follows the prompt
//! on the same line: `Enter n: 1 3`. The lines below show where the move starts.

use super::{
    Item, Items,
    Kind::*,
    TEXT, Tokens,
    templates::{Line, Part},
};
use crate::notation::{Confidence, DiskLabel, Names};

pub struct Prompt {
    line: Vec<u8>,
    length: usize,
}

impl Prompt {
    /// Looks for one above the first two lines that are alike, and cuts it out of `lines`.
    pub fn cut_from(lines: &mut [&[u8]]) -> Option<Self> {
        let tokens = |text| Tokens::of(text, &mut Names::default());
        let parts = |text| Line::new(tokens(text)).parts;
        let all = Vec::from_iter(lines.iter().map(|text| parts(text)));
        let has_pegs =
            |it: &[Part]| it.iter().filter(|it| !matches!(it, Part::Word(_))).count() > 1;
        let first = all.windows(2).position(|two| two[0] == two[1] && has_pegs(&two[0]))?;
        let line = lines[first.checked_sub(1)?];
        let length = (1..line.len()).rfind(|&at| parts(&line[at..]) == all[first])?;
        // `A -> B -> C` and `3 disks, A -> C` have no prompt.
        let lead = tokens(&line[..length]).kinds;
        let has_words = lead.iter().any(|it| matches!(it, Word | Whole | Colon));
        if !has_words || lead.ends_with(&[Separator(',')]) {
            return None;
        }
        lines[first - 1] = &line[length..];
        Some(Self { line: line.into(), length })
    }

    /// What follows the prompt, if `text` is its line.
    pub fn rest<'a>(&self, text: &'a [u8]) -> Option<&'a [u8]> {
        (text == self.line).then(|| &text[self.length..])
    }

    /// What its line says, given the items of the whole line and of the rest. A title may end like
    /// a move with no disk, so such a move counts only if the list needs it.
    pub fn read(&self, mut whole: Items, rest: &Items) -> Items {
        let [(item @ Item::Move(found), _)] = rest[..] else { return whole };
        let pegs = (found.written.from, found.written.to);
        let mut moves = whole.iter().filter_map(|it| it.0.as_move());
        let is_read = moves.any(|it| (it.written.from, it.written.to) == pegs);
        // A question may name pegs: `How many go from A to C?`
        if is_read && !self.line[..self.length].trim_ascii_end().ends_with(b"?") {
            return whole;
        }
        let has_disk = found.written.disk != DiskLabel::Unnamed;
        let confidence = if has_disk { Confidence::Plain } else { Confidence::Wordy };
        whole.retain(|it| matches!(it.0, Item::Claim | Item::Fence | Item::Break(_)));
        whole.extend([(TEXT, 0), (item.at_most(confidence), self.line.len())]);
        whole
    }
}
