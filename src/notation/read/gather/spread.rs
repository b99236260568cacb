//! Moves that are spread over several lines, as in YAML and indented JSON.

use std::mem;

use super::Gatherer;
use crate::notation::{
    error::{Flaw, Refusal},
    label::{LARGE, Label, Voice, Written},
    read::{
        item::{Fields, Form, Found},
        list::Seam,
        row::read_row,
    },
};

const DEEPEST_NESTING: usize = 64;

impl Gatherer<'_, '_> {
    pub(super) fn open(&mut self) -> Result<(), Refusal> {
        // The fields so far were those of an object around the list.
        self.fields = self.fields.filter(|_| self.run.is_some());
        self.end_lone();
        if self.depth == 0 {
            self.mark(Seam::Title)?;
        }
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            return Err(Refusal::TooDeep { line: self.line, limit: DEEPEST_NESTING });
        }
        Ok(())
    }

    pub(super) fn close(&mut self) -> Result<(), Refusal> {
        self.end_fields()?;
        if self.depth > 0 && self.lone.len() > 1 {
            let (values, line) = (mem::take(&mut self.lone), self.lone_line);
            let form = Form::Tuple(values.len() as u8);
            match read_row(&values, None) {
                Some(written) => self.spread(written, form, line)?,
                None => self.doubt_spread(Flaw::Values, line)?,
            }
        }
        if self.depth == 1 {
            self.mark(Seam::Text)?;
        }
        self.depth = self.depth.saturating_sub(1);
        Ok(())
    }

    /// Takes a move that was spread over lines.
    fn spread(&mut self, written: Written, form: Form, line: u64) -> Result<(), Refusal> {
        let now = mem::replace(&mut self.line, line);
        let text = mem::take(&mut self.spread_text);
        self.found(Found { written, form, step: None, end: 0 }, &text)?;
        (self.line, self.spread_text) = (now, text);
        Ok(())
    }

    pub(super) fn doubt_spread(&mut self, flaw: Flaw, line: u64) -> Result<(), Refusal> {
        let text = mem::take(&mut self.spread_text);
        self.doubt(flaw, line, &text)
    }

    fn keep_text(&mut self, text: &[u8], is_first: bool) {
        if is_first {
            self.spread_text.clear();
        }
        self.spread_text.push(b' ');
        self.spread_text.extend_from_slice(text.trim_ascii());
    }

    pub(super) fn add_fields(&mut self, fields: Fields, text: &[u8]) -> Result<(), Refusal> {
        let merged = self.fields.and_then(|(old, line)| Some((old.merged(fields)?, line)));
        if merged.is_none() {
            self.end_fields()?;
        }
        self.keep_text(text, merged.is_none());
        self.fields = merged.or(Some((fields, self.line)));
        Ok(())
    }

    /// An object may give its move twice, in fields and in words, and only the words its disk.
    pub(super) fn repeats_fields(&mut self, written: Written) -> bool {
        let Some((fields, _)) = &mut self.fields else { return false };
        let repeats = self.depth > 0 && fields.to_move().is_ok_and(|same| same.same_pegs(written));
        if repeats && !fields.has_disk() {
            fields.disk = written.disk;
        }
        repeats
    }

    pub(super) fn end_fields(&mut self) -> Result<(), Refusal> {
        let Some((fields, line)) = self.fields.take() else { return Ok(()) };
        // Beside a list, and not in it, `from: A` and `to: C` state its puzzle.
        let is_beside_list =
            self.depth < self.move_depth || self.is_in_line_list() && !fields.has_disk();
        match fields.to_move() {
            Ok(_) if is_beside_list => self.mention(line),
            Ok(written) => self.spread(written, Form::Marked, line)?,
            Err(_) if is_beside_list || self.run.is_none() && self.depth < 2 => {
                self.script.has_words = true
            }
            Err(flaw) => self.doubt_spread(flaw, line)?,
        }
        Ok(())
    }

    /// Whether the moves so far each stood within one line.
    fn is_in_line_list(&self) -> bool {
        self.opening().is_some_and(|opening| opening.end > 0)
    }

    pub(super) fn add_lone(&mut self, label: Label, text: &[u8]) {
        const MOST_VALUES: usize = 8;
        self.script.has_words = true;
        match self.lone.last() {
            None => self.lone_line = self.line,
            // Positions such as `113` follow one another.
            Some(&last) => self.script.has_boards |= last == label && label == Label(LARGE),
        }
        if self.lone.len() < MOST_VALUES {
            self.keep_text(text, self.lone.is_empty());
            self.lone.push(label);
        }
    }

    /// Lone values before a list, or one after it that counts its moves, need no remark.
    pub(super) fn end_lone(&mut self) {
        let moves = self.script.by_voice[Voice::Plain as usize];
        let total = Label(moves.min(LARGE.into()) as u8);
        if mem::take(&mut self.lone).iter().any(|&value| value != total) && moves > 0 {
            self.mention(self.lone_line);
        }
    }
}
