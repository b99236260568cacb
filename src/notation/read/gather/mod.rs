//! Takes the items of each line in turn: puts the moves on the tape, and notes the lists they form.

mod framing;
mod script;
mod spread;
mod steps;

use super::{
    item::{Fields, Form, Found, Item},
    list::{Doubt, List, Seam},
};
use crate::notation::{
    claim::Claim,
    error::{Flaw, Refusal, quote},
    label::{Label, Names, Voice, Written},
    tape::Tape,
};
pub(in crate::notation) use script::Script;
use steps::EmptySteps;

const MOST_LISTS: usize = 10_000;
/// How many of the lines that may be passed over are remembered, to name one.
const MOST_ASIDES_KEPT: usize = 1000;

pub(super) struct Gatherer<'a, 'b> {
    pub line: u64,
    tape: &'a mut Tape<'b>,
    script: Script,
    /// The run of moves that is being read.
    run: Option<List>,
    /// What has come since its last move.
    seam: Option<Seam>,
    last_step: Option<u8>,
    last_target: Label,
    empty_steps: Option<EmptySteps>,
    depth: usize,
    /// How deep in brackets the moves are.
    move_depth: usize,
    in_fence: bool,
    /// A move that is spread over lines, and the line where it starts.
    fields: Option<(Fields, u64)>,
    /// Values on lines of their own, and the first such line.
    lone: Vec<Label>,
    lone_line: u64,
    /// A first move that may turn out to be a count, a header or the task, and its line.
    held: Option<(Found, u64)>,
    /// The text of those fields or lone values, to quote.
    spread_text: Vec<u8>,
}

impl<'a, 'b> Gatherer<'a, 'b> {
    pub fn new(tape: &'a mut Tape<'b>) -> Self {
        Self {
            line: 1,
            tape,
            script: Script::default(),
            run: None,
            seam: None,
            last_step: None,
            last_target: Label::MISSING,
            empty_steps: None,
            depth: 0,
            move_depth: 0,
            in_fence: false,
            fields: None,
            lone: Vec::new(),
            lone_line: 0,
            held: None,
            spread_text: Vec::new(),
        }
    }

    #[inline]
    pub fn take(&mut self, item: &Item, text: &[u8]) -> Result<(), Refusal> {
        match item {
            Item::Move(found) if self.is_routine(found) && !self.is_summary(found, text) => {
                self.append(found, self.line)
            }
            _ => self.take_with_care(item, text),
        }
    }

    /// Whether a move is one more of the same, as nearly all are.
    #[inline]
    fn is_routine(&self, found: &Found) -> bool {
        self.opening().is_some_and(|opening| opening.form == found.form)
            && found.written.voice == Voice::Plain
            && found.step.is_none_or(|step| step > 1)
            && (self.seam.is_none() && self.fields.is_none() && self.lone.is_empty())
            && self.empty_steps.is_none()
    }

    #[inline]
    fn append(&mut self, found: &Found, line: u64) -> Result<(), Refusal> {
        self.tape.push(found.written, line)?;
        self.script.move_like += 1;
        self.script.by_voice[found.written.voice as usize] += 1;
        if let (Some(run), Voice::Plain) = (&mut self.run, found.written.voice) {
            run.marks.end = self.tape.end();
            run.moves += 1;
            (self.last_step, self.last_target) = (found.step, found.written.to);
        }
        Ok(())
    }

    fn take_with_care(&mut self, item: &Item, text: &[u8]) -> Result<(), Refusal> {
        if self.is_drawing(item, text) {
            return Ok(());
        }
        match *item {
            Item::Move(found) if self.is_summary(&found, text) => {
                self.take(&item.as_remark(), text)?
            }
            Item::Move(found) => self.found(found, text)?,
            Item::Fields(fields) => self.add_fields(fields, text)?,
            Item::Lone(label) => self.add_lone(label, text),
            Item::Doubt(flaw) => self.doubt(flaw, self.line, text)?,
            Item::Mention => self.mention(self.line),
            // Like a lone value, it stops the check only if the list goes straight on.
            Item::Garbled if self.run.is_some() && self.seam.is_none() => {
                self.add_lone(Label::MISSING, text);
            }
            Item::Garbled => self.mention(self.line),
            Item::EmptyStep(step, is_move_like) => self.add_empty_step(step, is_move_like, text),
            Item::Claim => self.add_claims(text),
            Item::Board => self.script.has_boards = true,
            Item::Open => self.open()?,
            Item::Close => self.close()?,
            Item::Fence => {
                self.mark(Seam::Edge)?;
                (self.in_fence, self.depth, self.move_depth) = (!self.in_fence, 0, 0);
            }
            Item::Header(_) => self.mark(Seam::Text)?,
            Item::Text => {
                self.script.has_words = true;
                // Other keys may stand between the fields of a move.
                if self.fields.is_none() {
                    self.mark(Seam::Text)?;
                }
            }
            Item::Title | Item::Answer => {
                self.script.has_words = true;
                // Fields before `moves:` state the puzzle.
                self.fields = self.fields.filter(|_| self.run.is_some());
                self.mark(if *item == Item::Title { Seam::Title } else { Seam::Answer })?;
            }
        }
        Ok(())
    }

    /// The first move of the run that is being read.
    #[inline]
    fn opening(&self) -> Option<&Found> {
        self.run.as_ref()?.opening.as_ref()
    }

    fn mark(&mut self, seam: Seam) -> Result<(), Refusal> {
        self.end_fields()?;
        self.end_lone();
        self.seam = self.seam.max(Some(seam));
        Ok(())
    }

    fn found(&mut self, found: Found, text: &[u8]) -> Result<(), Refusal> {
        if self.repeats_fields(found.written) {
            return Ok(());
        }
        // `Source: A` and `Target: C` above a list state its puzzle.
        self.fields.take_if(|(fields, _)| self.run.is_none() && !fields.has_disk());
        self.end_fields()?;
        if self.sets_aside(found)? {
            return Ok(());
        }
        let Written { from, to, .. } = found.written;
        let form = self.opening().map(|opening| opening.form);
        match (form, found.form) {
            (Some(form), Form::Digits) if form != Form::Digits && self.seam < Some(Seam::Edge) => {
                self.add_lone(Label(10 * from.0 + to.0), text);
                Ok(())
            }
            (
                Some(Form::Row(usual) | Form::Tuple(usual)),
                Form::Row(width) | Form::Tuple(width),
            ) if usual != width && self.seam.is_none() => {
                self.doubt(Flaw::Columns, self.line, text)
            }
            _ => self.plain(found, self.line),
        }
    }

    /// Keeps a move that may be only talk, for the judge to weigh.
    fn aside(&mut self, mut found: Found, line: u64) -> Result<(), Refusal> {
        found.written.voice = found.written.voice.max(Voice::Wordy);
        self.remember_aside(line, Some(found.written.voice));
        self.append(&found, line)
    }

    fn plain(&mut self, found: Found, line: u64) -> Result<(), Refusal> {
        if found.step.zip(self.last_step).is_some_and(|(step, last)| step <= 1 && step < last) {
            self.seam = self.seam.max(Some(Seam::Edge));
        }
        if self.seam.is_none() && self.run.is_some() && !self.lone.is_empty() {
            self.doubt_spread(Flaw::Values, self.lone_line)?;
        }
        self.lone.clear();
        self.move_depth = self.depth;
        self.run_at(line)?.opening.get_or_insert(found);
        self.end_empty_steps(Some(&found));
        self.append(&found, line)
    }

    fn doubt(&mut self, flaw: Flaw, line: u64, text: &[u8]) -> Result<(), Refusal> {
        self.release_held()?;
        self.mention(line);
        let doubt = || Doubt { line, flaw, quote: quote(text) };
        self.script.first_doubt.get_or_insert_with(doubt);
        self.run_at(line)?.doubt.get_or_insert_with(doubt);
        Ok(())
    }

    /// From the text, since the cache of items does not tell large numbers apart.
    fn add_claims(&mut self, text: &[u8]) {
        if self.script.claims.len() < MOST_ASIDES_KEPT {
            let claims = Claim::all_in(text).into_iter();
            self.script.claims.extend(claims.map(|claim| (self.line, claim)));
        }
    }

    fn mention(&mut self, line: u64) {
        self.script.has_words = true;
        self.script.move_like += 1;
        self.remember_aside(line, None);
    }

    fn remember_aside(&mut self, line: u64, voice: Option<Voice>) {
        if self.script.asides.len() < MOST_ASIDES_KEPT {
            self.script.asides.push((line, voice));
        }
    }

    /// The run that a move on `line` belongs to.
    fn run_at(&mut self, line: u64) -> Result<&mut List, Refusal> {
        let seam = self.seam.take();
        if seam.is_some() {
            self.end_run()?;
        }
        Ok(self.run.get_or_insert_with(|| List {
            marks: self.tape.end()..self.tape.end(),
            first_line: line,
            moves: 0,
            opening: None,
            seam: seam.unwrap_or(Seam::Text),
            is_enclosed: self.in_fence || self.depth > 0,
            doubt: None,
            opens_with_hole: false,
        }))
    }

    fn end_run(&mut self) -> Result<(), Refusal> {
        let Some(run) = self.run.take() else { return Ok(()) };
        let lists = &mut self.script.lists;
        match lists.last_mut() {
            Some(earlier) if run.continues(earlier) => earlier.absorb(run),
            _ if run.moves == 0 => {}
            _ => lists.push(run),
        }
        if lists.len() > MOST_LISTS {
            return Err(Refusal::TooManyLists { limit: MOST_LISTS });
        }
        Ok(())
    }

    pub fn finish(mut self, names: Names) -> Result<Script, Refusal> {
        self.mark(Seam::Text)?;
        self.seam = None;
        self.release_held()?;
        self.end_empty_steps(None);
        // Talk after the last list cannot be a hole in it.
        self.run = self.run.filter(|run| run.moves > 0 || run.seam == Seam::Answer);
        self.end_run()?;
        self.tape.flush()?;
        Ok(Script { names, end: self.tape.end(), ..self.script })
    }
}
