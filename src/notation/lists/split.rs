//! Takes the items of a text in turn: stores the moves, and notes the lists that they form.

use std::io::Read;

use super::{Contents, List, MoveStore, list::Doubt, numbering::EmptySteps};
use crate::notation::{
    Confidence, Flaw, Label, Refusal, WrittenMove,
    parse::{Break, Claim, Columns, Form, Found, Item, Sink, parse},
};

const MOST_LISTS: usize = 10_000;
/// How many claims, and lines that may be passed over, are remembered for the notes.
const MOST_KEPT: usize = 1000;

pub async fn split(
    input: impl Read,
    columns: Option<Columns>,
    store: &mut MoveStore<'_>,
) -> Result<Contents, Refusal> {
    let (contents, run, since) = Default::default();
    let mut splitter =
        Splitter { store, contents, run, since, in_fence: false, in_brackets: false };
    let parser = parse(input, columns, &mut splitter).await?;
    if let Some(steps) = splitter.since.steps.take().filter(EmptySteps::is_hole_at_end) {
        splitter.since.strongest = None;
        splitter.doubt(steps.doubt, 0)?;
    }
    // Talk after the last list cannot be a hole in it.
    splitter.run.take_if(|run| run.moves == 0 && run.after < Break::Answer);
    splitter.end_run()?;
    let Splitter { mut contents, store, .. } = splitter;
    contents.whole.span.marks.end = store.end;
    Ok(Contents { is_order_assumed: parser.is_order_assumed(), names: parser.names, ..contents })
}

struct Splitter<'a, 'b> {
    store: &'a mut MoveStore<'b>,
    contents: Contents,
    /// The moves since the last break.
    run: Option<List>,
    since: SinceLastMove,
    in_fence: bool,
    in_brackets: bool,
}

#[derive(Default)]
struct SinceLastMove {
    strongest: Option<Break>,
    /// `...`
    interruption: Option<Doubt>,
    /// A value by itself, which is a slip if the list goes straight on.
    lone: Option<Doubt>,
    steps: Option<EmptySteps>,
}

impl Sink for Splitter<'_, '_> {
    #[inline]
    fn take(&mut self, item: Item, line: u64, text: &[u8]) -> Result<(), Refusal> {
        let SinceLastMove { strongest, interruption, lone, steps } = &self.since;
        let is_unbroken = strongest.is_none() && interruption.is_none() && lone.is_none();
        match (item, self.last()) {
            // Nearly every move is one more of the same.
            (Item::Move(found), Some(last))
                if (found.form, found.words) == (last.form, last.words)
                    && found.written.to.is_number() == last.written.to.is_number()
                    && (found.written.from != Label::MISSING
                        || last.written.from == Label::MISSING)
                    && found.confidence == Confidence::Plain
                    && found.step.is_none_or(|step| step > 1 && last.step.is_some())
                    && (is_unbroken && steps.is_none() && self.contents.move_like > 1) =>
            {
                self.store_move(found, line);
                Ok(())
            }
            _ => self.take_other(item, line, text),
        }
    }

    fn end_block(&mut self) -> Result<(), Refusal> {
        self.store.flush()
    }
}

impl Splitter<'_, '_> {
    #[inline]
    fn last(&self) -> Option<Found> {
        self.run.as_ref()?.last
    }

    fn take_other(&mut self, item: Item, line: u64, text: &[u8]) -> Result<(), Refusal> {
        let doubt = |flaw| Doubt::new(flaw, line, text);
        match self.in_context(item, text) {
            Item::Move(found) if found.confidence == Confidence::Plain => {
                self.plain_move(found, line, text)?;
            }
            Item::Move(found) => {
                self.note_aside(line, Some(found.confidence));
                if found.form == Form::Prompted {
                    self.contents.prompt = Some(line);
                } else if found.confidence == Confidence::Wordy && !found.is_spelt_out() {
                    // The last is always kept, since it may be a summary.
                    self.contents.unsure.truncate(MOST_KEPT);
                    self.contents.unsure.push(doubt(Flaw::Talk));
                }
                self.store_move(found, line);
            }
            Item::Lone(label) => {
                self.since.lone.get_or_insert_with(|| doubt(Flaw::Values));
                self.contents.has_boards |= self.contents.moves == [0; 3] && text.len() > 2;
                self.contents.has_words = true;
                if !label.is_number() {
                    self.mention(line);
                }
            }
            Item::Doubt(flaw) => {
                self.mention(line);
                self.doubt(doubt(flaw), line)?;
            }
            Item::Interruption(flaw) => doubt(flaw).add_to(&mut self.since.interruption),
            Item::Mention | Item::Fields(_) => self.mention(line),
            Item::EmptyStep(step, is_move_like) => {
                let last_step = self.last().and_then(|last| last.step);
                let next = EmptySteps::new(step, is_move_like, last_step, doubt(Flaw::Step));
                let steps = self.since.steps.take().into_iter().chain([next]);
                self.since.steps = steps.reduce(EmptySteps::then);
            }
            // From the text, since the cache of items does not tell large numbers apart.
            Item::Claim if self.contents.claims.len() < MOST_KEPT => {
                self.contents.claims.extend(Claim::all_in(text).iter().map(|&claim| (line, claim)));
            }
            Item::Claim => {}
            Item::Board => self.contents.has_boards = true,
            Item::Code => {
                self.contents.first_code.get_or_insert(line);
                self.add_break(Break::Text);
            }
            Item::Open | Item::Close => {
                self.in_brackets = item == Item::Open;
                self.add_break(if self.in_brackets { Break::Title } else { Break::Edge });
            }
            Item::Fence => {
                (self.in_fence, self.in_brackets) = (!self.in_fence, false);
                self.add_break(Break::Edge);
            }
            Item::Break(kind) => {
                self.contents.has_words |= kind != Break::Edge;
                self.add_break(kind);
            }
        }
        Ok(())
    }

    /// What a move comes to beside the moves before it.
    fn in_context(&self, item: Item, text: &[u8]) -> Item {
        let Item::Move(found) = item else { return item };
        let (Some(List { first: Some(first), last: Some(last), .. }), true) =
            (&self.run, found.confidence == Confidence::Plain)
        else {
            // `We must get from A to C` may be the task or the first move.
            return if found.form == Form::Framed { item.at_most(Confidence::Wordy) } else { item };
        };
        let list_first = self.contents.whole.first.unwrap_or(*first);
        let leaves_start = [found.written.from, Label::MISSING].contains(&list_first.written.from);
        let sums_up = found.written.to == last.written.to || last.step.is_some();
        match found.form {
            // `Result: A -> C`
            Form::Framed if leaves_start && last.form != Form::Framed => {
                item.at_most(if sums_up { Confidence::Remark } else { Confidence::Wordy })
            }
            // `15` after moves of another form is their count.
            Form::Digits
                if last.form != Form::Digits && self.since.strongest < Some(Break::Edge) =>
            {
                Item::Lone(Label(0))
            }
            // `Disk 1 is moved to C` only repeats `Move disk 1 from A to C`.
            _ if found.written == WrittenMove { from: Label::MISSING, ..last.written }
                && last.written.from != Label::MISSING
                && found.step.is_none() =>
            {
                item.at_most(Confidence::Remark)
            }
            // `**Step 2: Move disk 3 from A to C**` heads moves that have no numbers.
            _ if found.step.is_some() && first.step.is_none() && text.starts_with(b"**") => {
                item.at_most(Confidence::Remark)
            }
            _ => item,
        }
    }

    fn plain_move(&mut self, found: Found, line: u64, text: &[u8]) -> Result<(), Refusal> {
        if self.contents.moves == [1, 0, 0] && self.last().is_some_and(|first| heads(first, found))
        {
            (self.run, self.contents.moves, self.contents.whole) = Default::default();
            self.contents.whole.span.marks.start = self.store.end;
            self.contents.move_like -= 1;
        }
        let last_step = self.last().and_then(|last| last.step);
        if found.step.zip(last_step).is_some_and(|(step, last)| step <= 1 && step < last) {
            self.add_break(Break::Edge);
        }
        // An empty line and another way of speaking.
        let is_apart = line > self.store.end.line + 1;
        let is_unlike = |last: Found| last.is_wordier_than(found) || found.is_wordier_than(last);
        if is_apart && self.last().is_some_and(is_unlike) {
            self.add_break(Break::Text);
        }
        // `[3, 2, 1]` or `(y/n)` after a list in another style is hardly a move of it.
        let style = |it: Found| (it.form.is_bare(), it.written.to.is_number());
        let is_odd = |last| style(last) != style(found) && found.written.from != Label::MISSING;
        if self.last().is_some_and(is_odd) && self.contents.moves[0] > 2 {
            Doubt::new(Flaw::Wording, line, text).add_to(&mut self.since.interruption);
        }
        let (lone, steps) = (self.since.lone.take(), self.since.steps.take());
        let mut doubts = Vec::new();
        if let (Some(last), None) = (self.last(), self.since.strongest) {
            let is_ragged =
                matches!((last.form, found.form), (Form::Row(_) | Form::Tabled, Form::Row(_)))
                    && last.form != found.form;
            doubts.extend(self.since.interruption.take().into_iter().chain(lone));
            doubts.extend(is_ragged.then(|| Doubt::new(Flaw::Columns, line, text)));
        }
        doubts
            .extend(steps.filter(|it| it.is_hole_before(found.step, last_step)).map(|it| it.doubt));
        doubts.into_iter().try_for_each(|doubt| self.doubt(doubt, line))?;
        self.run_at(line)?.first.get_or_insert(found);
        self.contents.whole.first.get_or_insert(found);
        self.store_move(found, line);
        Ok(())
    }

    #[inline]
    fn store_move(&mut self, found: Found, line: u64) {
        self.store.push(found.written, found.confidence, line);
        self.contents.move_like += 1;
        self.contents.moves[found.confidence as usize] += 1;
        if let (Some(run), Confidence::Plain) = (&mut self.run, found.confidence) {
            (run.span.marks.end, run.last) = (self.store.end, Some(found));
            run.moves += 1;
        }
    }

    fn add_break(&mut self, kind: Break) {
        self.since.strongest = self.since.strongest.max(Some(kind));
    }

    fn doubt(&mut self, doubt: Doubt, line: u64) -> Result<(), Refusal> {
        doubt.clone().add_to(&mut self.contents.whole.doubt);
        doubt.add_to(&mut self.run_at(line)?.doubt);
        Ok(())
    }

    fn mention(&mut self, line: u64) {
        self.contents.has_words = true;
        self.contents.move_like += 1;
        self.note_aside(line, None);
    }

    fn note_aside(&mut self, line: u64, confidence: Option<Confidence>) {
        if self.contents.asides.len() < MOST_KEPT {
            self.contents.asides.push((line, confidence));
        }
    }

    /// The run that a move on `line` belongs to.
    fn run_at(&mut self, line: u64) -> Result<&mut List, Refusal> {
        let (after, interruption) = (self.since.strongest.take(), self.since.interruption.take());
        if let (Some(doubt), Some(_)) = (&interruption, self.contents.whole.first) {
            doubt.clone().add_to(&mut self.contents.whole.doubt);
        }
        if after.is_some() {
            self.end_run()?;
        }
        Ok(self.run.get_or_insert_with(|| {
            let (after, is_enclosed) =
                (after.unwrap_or_default(), self.in_fence || self.in_brackets);
            let mut run =
                List { first_line: line, after, is_enclosed, interruption, ..List::default() };
            run.span.marks = self.store.end..self.store.end;
            run
        }))
    }

    fn end_run(&mut self) -> Result<(), Refusal> {
        let Some(mut run) = self.run.take() else { return Ok(()) };
        let lists = &mut self.contents.lists;
        run.span.confidence = run.confidence();
        match lists.last_mut() {
            // Its moves stay in the store, so they count if the list goes on after them.
            Some(earlier) if run.doubt.is_none() && run.is_talk_about(earlier) => {}
            Some(earlier) if run.continues(earlier) => earlier.absorb(run),
            _ if run.moves == 0 => {}
            _ => lists.push(List { index: Some(lists.len()), ..run }),
        }
        if lists.len() > MOST_LISTS {
            return Err(Refusal::TooManyLists { limit: MOST_LISTS });
        }
        Ok(())
    }
}

/// Whether what read as the first move only counts the moves (`15`) or names their columns
/// (`source, target`).
fn heads(first: Found, second: Found) -> bool {
    let (one, other) = (first.written, second.written);
    // More likely the count for four disks than a move to a fifth peg.
    let is_fifteen = (one.from, one.to) == (Label(1), Label(5)) && other.to < Label(4);
    match first.form {
        Form::Digits => second.form != Form::Digits || is_fifteen,
        form => {
            form == Form::Row(2) && one.to.is_name() && !other.from.is_name() && !other.to.is_name()
        }
    }
}
