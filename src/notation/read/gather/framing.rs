//! Lines that read as a move but only frame the list: its task, its count, a summary, a drawing.

use super::Gatherer;
use crate::notation::{
    error::{Flaw, Refusal},
    label::{Label, Voice, Written},
    read::item::{Form, Found, Item},
};

impl Gatherer<'_, '_> {
    /// Takes a move that is, or may turn out to be, no part of the list, and says whether it did.
    /// A first move is held back until the second shows what it was.
    pub(super) fn sets_aside(&mut self, found: Found) -> Result<bool, Refusal> {
        if let Some((task, line)) = self.held.take_if(|(first, _)| states_task(first, &found)) {
            self.aside(task, line)?;
        }
        if found.written.voice != Voice::Plain || self.sums_up(&found) {
            self.release_held()?;
            self.aside(found, self.line)?;
            return Ok(true);
        }
        if self.held.is_none() && self.run.is_none() && may_be_heading(&found) {
            self.held = Some((found, self.line));
            return Ok(true);
        }
        self.drop_heading(&found);
        self.release_held()?;
        Ok(false)
    }

    /// Forgets the first move if the second shows that it was none.
    fn drop_heading(&mut self, second: &Found) {
        let Some((first, line)) = self.held else { return };
        let Written { from, to, .. } = second.written;
        let is_unlike = match first.form {
            Form::Digits => second.form != Form::Digits,
            Form::Framed => false,
            _ => !from.is_name() && !to.is_name(),
        };
        // More likely the count for four disks than a move to a fifth peg.
        let is_fifteen =
            (first.written.from, first.written.to) == (Label(1), Label(5)) && to < Label(4);
        if is_fifteen && !is_unlike {
            self.mention(line);
        }
        self.held.take_if(|_| is_unlike || is_fifteen);
    }

    pub(super) fn release_held(&mut self) -> Result<(), Refusal> {
        let Some((held, line)) = self.held.take() else { return Ok(()) };
        self.plain(held, line)
    }

    /// Whether a move in words, after moves with none, goes from their start to their end.
    fn sums_up(&self, found: &Found) -> bool {
        let (Some(run), Some(opening)) = (&self.run, self.opening()) else { return false };
        let Written { from, to, .. } = found.written;
        let is_within = run.is_enclosed && (self.in_fence || self.depth > 0);
        (found.form == Form::Framed && opening.form != Form::Framed && !is_within)
            && [from, Label::MISSING].contains(&opening.written.from)
            && (to == self.last_target || opening.step.is_some())
    }

    /// A step in bold, among moves that have no numbers, sums up the ones below it.
    #[inline]
    pub(super) fn is_summary(&self, found: &Found, text: &[u8]) -> bool {
        found.step.is_some()
            && found.written.voice == Voice::Plain
            && text.starts_with(b"**")
            && self.opening().is_some_and(|opening| opening.step.is_none())
    }

    /// Between moves in words, numbers among upright bars are disks on their pegs.
    pub(super) fn is_drawing(&self, item: &Item, text: &[u8]) -> bool {
        let is_bare = match item {
            Item::Move(found) => matches!(found.form, Form::Row(_) | Form::Digits),
            other => matches!(other, Item::Lone(_) | Item::Doubt(Flaw::Values)),
        };
        is_bare
            && self
                .opening()
                .is_some_and(|opening| matches!(opening.form, Form::Marked | Form::Framed))
            && text.contains(&b'|')
            && !text.iter().any(u8::is_ascii_alphabetic)
    }
}

/// `15` may count the moves, `source, target` may head them, and `Goal: A -> C` may set the task.
fn may_be_heading(found: &Found) -> bool {
    matches!(found.form, Form::Digits | Form::Framed)
        || found.form == Form::Row(2) && found.written.to.is_name()
}

/// Whether `first` only sets the task, since `next` is talk or starts from the beginning again.
fn states_task(first: &Found, next: &Found) -> bool {
    let Written { from, voice, .. } = next.written;
    let starts_afresh = next.form != Form::Framed
        && (first.written.from == from || from == Label::MISSING || next.step == Some(1));
    first.form == Form::Framed && (voice != Voice::Plain || starts_afresh)
}
