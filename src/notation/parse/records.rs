//! What only neighbouring lines show: moves that are spread over lines, as in YAML and indented
//! JSON, the depth of brackets, drawings, and the body of a function.

use std::mem;

use super::{Break, Fields, Form, Found, Item, TEXT, rows::read_row};
use crate::notation::{Confidence, Flaw, Label, Refusal};

const DEEPEST_NESTING: usize = 64;
/// No move has more values than this.
const MOST_VALUES: usize = 8;

pub trait Sink {
    /// Takes the items of a text in order, each with its line and the text to quote for it.
    fn take(&mut self, item: Item, line: u64, text: &[u8]) -> Result<(), Refusal>;
    fn end_block(&mut self) -> Result<(), Refusal>;
}

/// The part of a move that has been read so far.
enum Partial {
    /// `from: A`
    Fields(Fields),
    /// `1,` and `0,` within brackets.
    Values(Vec<Label>),
}

pub struct Records<'a, S> {
    pub sink: &'a mut S,
    /// With its first line and its text.
    partial: Option<(Partial, u64, Vec<u8>)>,
    depth: usize,
    /// The form of the last plain move, and how deep in brackets it was.
    last: Option<(Form, usize)>,
    /// Indented calls after a line of a program belong to it: `print(a, "to", c)`.
    in_code: bool,
}

impl<'a, S: Sink> Records<'a, S> {
    pub fn new(sink: &'a mut S) -> Self {
        Self { sink, partial: None, depth: 0, last: None, in_code: false }
    }

    #[inline]
    pub fn take(&mut self, item: Item, line: u64, text: &[u8]) -> Result<(), Refusal> {
        let is_routine = item.as_move().is_some_and(|it| self.last == Some((it.form, self.depth)));
        if is_routine && self.partial.is_none() && !self.in_code {
            return self.sink.take(item, line, text);
        }
        let is_indented = matches!(text, [b' ' | b'\t' | b'{' | b'}', ..]);
        self.in_code = item == Item::Code || self.in_code && is_indented && item != Item::Fence;
        let is_call = || {
            text.contains(&b'(')
                && text.windows(2).any(|two| two.iter().all(u8::is_ascii_lowercase))
        };
        let item = if self.in_code && (is_call() || matches!(item, Item::Doubt(_))) {
            Item::Code
        } else {
            item
        };
        if self.is_drawing(item, text) || self.extends(item, text) {
            return Ok(());
        }
        if item != Item::Claim {
            self.close(Some(item))?;
        }
        let partial = match item {
            Item::Fields(fields) => Partial::Fields(fields),
            Item::Lone(value) if self.depth > 0 => Partial::Values(vec![value]),
            _ => return self.pass(item, line, text),
        };
        self.partial = Some((partial, line, text.trim_ascii().to_vec()));
        Ok(())
    }

    /// Between moves in words, numbers among upright bars are disks on their pegs.
    fn is_drawing(&self, item: Item, text: &[u8]) -> bool {
        let is_bare = matches!(item, Item::Lone(_) | Item::Doubt(Flaw::Values))
            || item.as_move().is_some_and(|found| found.form.is_bare());
        is_bare
            && matches!(self.last, Some((Form::Marked | Form::Framed, _)))
            && text.contains(&b'|')
            && !text.iter().any(u8::is_ascii_alphabetic)
    }

    /// Adds an item to the partial move, if it belongs there.
    fn extends(&mut self, item: Item, text: &[u8]) -> bool {
        let Some((partial, _, quoted)) = &mut self.partial else { return false };
        match (partial, item) {
            (Partial::Fields(old), Item::Fields(new)) if let Some(both) = old.with(new) => {
                *old = both
            }
            // An object may give its move twice, in fields and in words.
            (Partial::Fields(old), Item::Move(Found { written, .. }))
                if self.depth > 0
                    && (old.from, old.to) == (Some(written.from), Some(written.to)) =>
            {
                old.disk.get_or_insert(written.disk);
            }
            // Other keys may stand between the fields of a move.
            (Partial::Fields(_), TEXT | Item::Board) => return true,
            (Partial::Values(all), Item::Lone(value)) if all.len() < MOST_VALUES => all.push(value),
            _ => return false,
        }
        quoted.extend([b" ", text.trim_ascii()].concat());
        true
    }

    /// Hands an item on. Of brackets, only the outermost say anything about lists.
    fn pass(&mut self, item: Item, line: u64, text: &[u8]) -> Result<(), Refusal> {
        let depth = match item {
            Item::Open => self.depth + 1,
            Item::Close => self.depth.saturating_sub(1),
            Item::Fence => 0,
            _ => self.depth,
        };
        let is_outermost = mem::replace(&mut self.depth, depth) + depth == 1;
        match item {
            _ if depth > DEEPEST_NESTING => {
                return Err(Refusal::TooDeep { line, limit: DEEPEST_NESTING });
            }
            Item::Move(it) if it.confidence == Confidence::Plain => {
                self.last = Some((it.form, depth))
            }
            Item::Open | Item::Close if !is_outermost => return Ok(()),
            _ => {}
        }
        self.sink.take(item, line, text)
    }

    /// Settles the partial move, now that `next` has come, or the end of the text.
    pub fn close(&mut self, next: Option<Item>) -> Result<(), Refusal> {
        let Some((partial, line, text)) = self.partial.take() else { return Ok(()) };
        let item = match partial {
            Partial::Fields(fields) => self.record(fields, next),
            Partial::Values(all) if next == Some(Item::Close) && all.len() > 1 => {
                read_row(&all, None)
            }
            Partial::Values(values) => Item::Lone(values[0]),
        };
        self.pass(item, line, &text)
    }

    /// Above or beside a list, `from: A` and `to: C` are no move: they state its puzzle.
    fn record(&self, fields: Fields, next: Option<Item>) -> Item {
        let is_beside = match (self.last, next) {
            (Some((form, depth)), _) => {
                self.depth < depth || form != Form::Tabled && fields.disk.is_none()
            }
            (None, Some(Item::Open | Item::Break(Break::Title | Break::Answer))) => true,
            (None, next) => fields.disk.is_none() && matches!(next, Some(Item::Move(_))),
        };
        match fields.to_move() {
            Ok(_) if is_beside && self.last.is_some() => Item::Mention,
            Ok(written) if !is_beside => Item::plain_move(written, Form::Tabled),
            Err(flaw) if !is_beside && (self.last.is_some() || self.depth > 1) => Item::Doubt(flaw),
            _ => TEXT,
        }
    }
}
