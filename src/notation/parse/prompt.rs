//! The line just above a list. It may be a title. But when a program's input is piped in, nobody
//! presses Enter, so its first move follows the prompt on that line: `Enter n: 1 3`.

use super::{
    Claim, Form, Found, Item, Items,
    Kind::*,
    TEXT, Tokens,
    templates::{Line, Part},
};
use crate::notation::{Confidence, DiskLabel, Names};

pub struct Prompt {
    pub line: Vec<u8>,
    /// Where the form of the lines below starts in it, if it ends in that form.
    pub start: Option<usize>,
}

impl Prompt {
    /// Takes the line above the first two that are alike, and cuts its prompt out of `lines`.
    pub fn cut_from(lines: &mut [&[u8]]) -> Option<Self> {
        let tokens = |text| Tokens::of(text, &mut Names::default());
        let parts = |text| Line::new(tokens(text)).parts;
        let all = Vec::from_iter(lines.iter().map(|text| parts(text)));
        let has_pegs =
            |it: &[Part]| it.iter().filter(|it| !matches!(it, Part::Word(_))).count() > 1;
        // The second may have a label of its own: `End: B -> C`.
        let is_alike = |at: usize| match lines[at + 1].contains(&b':') {
            true => all[at + 1].ends_with(&all[at]),
            false => all[at + 1] == all[at],
        };
        let first =
            (0..all.len().checked_sub(1)?).find(|&at| is_alike(at) && has_pegs(&all[at]))?;
        let line = lines[first.checked_sub(1)?];
        let is_prompt = |&length: &usize| {
            let lead = tokens(&line[..length]).kinds;
            // `A -> B -> C` has no prompt, and `Tower: A -> C` and `3 disks, A -> C` are titles.
            lead.iter().any(|it| matches!(it, Word | Whole | Colon))
                && !matches!(
                    lead[..],
                    [.., From | Open(_) | Separator(',')] | [Call, ..] | [Tower, Colon]
                )
                && !matches!(Claim::all_in(&line[..length])[..], [Claim::Disks(_)])
        };
        let start = (1..line.len()).rfind(|&at| parts(&line[at..]) == all[first]).filter(is_prompt);
        lines[first - 1] = &line[start.unwrap_or(0)..];
        let is_unlike_the_rest = !all[first..].contains(&all[first - 1]);
        (start.is_some() || is_unlike_the_rest).then(|| Self { line: line.into(), start })
    }

    /// What its line says, given the items of the whole line and of what follows the prompt.
    pub fn read(&self, mut whole: Items, rest: &Items) -> Items {
        let moves = |items: &Items| Vec::from_iter(items.iter().filter_map(|it| it.0.as_move()));
        let is_terse = |it: Found| it.written.disk == DiskLabel::Unnamed && it.step.is_none();
        // A question may name pegs: `How many go from A to C?`
        let asks = self.line[..self.start.unwrap_or(0)].trim_ascii_end().ends_with(b"?");
        let first = match (&moves(&whole)[..], &moves(rest)[..]) {
            // `From A to C`, above moves in another form.
            (&[only], []) if is_terse(only) && !only.form.is_bare() => {
                return whole.iter().map(|it| (it.0.at_most(Confidence::Wordy), it.1)).collect();
            }
            (&[only], &[first])
                if only.form == Form::Framed || only.confidence == Confidence::Wordy =>
            {
                first
            }
            (all, &[first]) if all.is_empty() || asks => first,
            _ => return whole,
        };
        let prompted = Found { form: Form::Prompted, confidence: Confidence::Wordy, ..first };
        let first = Item::Move(if is_terse(first) { prompted } else { first });
        whole.retain(|it| matches!(it.0, Item::Claim | Item::Fence | Item::Break(_)));
        whole.extend([(TEXT, 0), (first, self.line.len())]);
        whole
    }
}
