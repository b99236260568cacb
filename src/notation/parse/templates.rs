//! Reads a list in any language. A program prints one sentence over and over: the words that
//! never change are its template, and the values that do are the step, the disk and the pegs.

use super::{Form, Found, Item, Items, Kind, Kind::*, TEXT, Tokens, slots::Slots};
use crate::notation::{Confidence, DiskLabel, Flaw, Label, Names};

/// Fewer lines do not show which of their words change.
const FEWEST_LINES: usize = 3;
/// Enough to show a template, and few enough to compare each with all.
const MOST_LINES: usize = 128;
const LONGEST_LINE: usize = 300;

/// A token that is no punctuation, with its value left out.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Number,
    /// A letter or a name.
    Label,
    Word(String),
}

pub struct Line<'a> {
    pub tokens: Tokens<'a>,
    pub parts: Vec<Part>,
    /// The index of each part's token.
    pub places: Vec<usize>,
}

impl<'a> Line<'a> {
    pub fn new(mut tokens: Tokens<'a>) -> Self {
        // Beside pegs in capitals, a small letter is a word: `de A a C`.
        let Tokens { text, kinds, spans } = &mut tokens;
        let letters = kinds.iter_mut().zip(&*spans).filter(|(kind, _)| matches!(kind, Letter(_)));
        let (small, capitals): (Vec<_>, Vec<_>) =
            letters.partition(|(_, span)| text[span.start].is_ascii_lowercase());
        if capitals.iter().any(|(_, span)| span.start > 0) {
            small.into_iter().for_each(|(kind, _)| *kind = Word);
        }
        let part = |(at, kind): (usize, &Kind)| match kind {
            Open(_) | Close | Separator(_) | Colon | Stop | Ellipsis | Board | Fraction => None,
            Number(_) => Some((Part::Number, at)),
            Letter(_) | Name(..) => Some((Part::Label, at)),
            _ => Some((Part::Word(tokens.words(at, 1)), at)),
        };
        let (parts, places) = tokens.kinds.iter().enumerate().filter_map(part).unzip();
        Self { tokens, parts, places }
    }

    /// Whether its pegs are capitals and its words are not, so that an `A` is surely a peg.
    fn has_only_pegs_in_capitals(&self) -> bool {
        let runs = self.tokens.text.split(|byte| !byte.is_ascii_uppercase());
        runs.clone().all(|run| run.len() < 2) && runs.skip(1).any(|run| run.len() == 1)
    }

    /// Whether it shares at least half of its words with another line, and of the other's.
    pub fn resembles(&self, other: &[Part]) -> bool {
        let shared = words(&self.parts).filter(|word| other.contains(word)).count();
        2 * shared >= words(&self.parts).count().max(words(other).count()).max(1)
    }

    /// Whether known words settle what it says, as a move or as something else. They do not in
    /// `Ficha 2 -> palo 3`, where it is unknown words that say what each number is.
    fn is_understood(&self, items: &Items) -> bool {
        let Tokens { kinds, spans, .. } = &self.tokens;
        let is_talk = kinds.iter().any(|kind| matches!(kind, Not | Flawed(_)))
            || kinds.contains(&Whole) && kinds.contains(&Verb)
            || kinds.windows(2).any(|two| matches!(two, [Call, Open(_)]));
        let settles = |&(item, end): &(Item, usize)| match item {
            Item::Move(Found { written, confidence, form, .. }) => {
                let mut before = kinds.iter().zip(spans).filter(|(_, span)| span.end < end);
                let is_marked = kinds.contains(&From) && written.from != Label::MISSING;
                let is_sure = is_marked && !matches!(written.disk, DiskLabel::Leading(_));
                before.all(|(&kind, _)| kind != Word)
                    || confidence != Confidence::Remark && (is_sure || form == Form::Tabled)
            }
            Item::Fields(_) | Item::Code | Item::Doubt(Flaw::Planner | Flaw::Direction) => true,
            _ => false,
        };
        is_talk || !self.resembles(&self.parts) || items.iter().any(settles)
    }
}

fn words(parts: &[Part]) -> impl Iterator<Item = &Part> {
    parts.iter().filter(|part| matches!(part, Part::Word(_)))
}

fn values(kinds: &[Kind]) -> Vec<Label> {
    kinds.iter().filter_map(|kind| kind.label()).collect()
}

/// The first lines of `block`. A program that prints no line ends repeats one word in each move,
/// so a line is cut wherever a word comes again and again.
pub fn sample(block: &[u8]) -> Vec<&[u8]> {
    let lines = block.split(|byte| b"\r\n".contains(byte)).filter(|text| !text.is_empty());
    let pieces = lines.flat_map(|text| {
        let start = &text[..text.len().min(8 * LONGEST_LINE)];
        let line = Line::new(Tokens::of(start, &mut Names::default()));
        // Values before the first word belong to its move: `AからC`.
        let first = line.parts.iter().position(|part| matches!(part, Part::Word(_))).unwrap_or(0);
        let starts = |word: &Part| {
            let lead = if *word == line.parts[first] { first } else { 0 };
            let places = (0..line.parts.len()).filter(|&at| line.parts[at] == *word);
            Vec::from_iter(places.map(|at| line.tokens.spans[line.places[at - lead]].start))
        };
        let most = values(&line.tokens.kinds).len() / 2;
        let words = words(&line.parts).take(32);
        match words.map(starts).find(|cuts| (FEWEST_LINES..=most).contains(&cuts.len())) {
            Some(cuts) => {
                let ends = cuts.iter().skip(1).copied().chain([start.len()]);
                cuts.iter().zip(ends).map(|(&from, to)| &text[from..to]).collect()
            }
            None => vec![text],
        }
    });
    pieces.filter(|piece| piece.len() <= LONGEST_LINE).take(MOST_LINES).collect()
}

pub struct Template {
    parts: Vec<Part>,
    pub slots: Slots,
}

impl Template {
    /// The template of the lines that known words do not explain. Each line comes with what those
    /// words make of it.
    pub fn learn(mut lines: Vec<(Line, Items)>) -> Option<Self> {
        lines.sort_by(|one, other| one.0.parts.cmp(&other.0.parts));
        let (mut templates, mut marked) = (Vec::new(), 0);
        for group in lines.chunk_by(|one, other| one.0.parts == other.0.parts) {
            let known =
                Vec::from_iter(group.iter().filter(|(line, items)| line.is_understood(items)));
            let (first @ Line { tokens, parts, .. }, _) = &group[0];
            let rows = Vec::from_iter(group.iter().map(|(line, _)| values(&line.tokens.kinds)));
            // An echo of a peg has the same words with more or fewer disks: `Torre 1: 3 2`.
            let is_echo =
                |line: &&(Line, _)| line.0.parts != *parts && words(&line.0.parts).eq(words(parts));
            let echoes = lines.iter().filter(is_echo).count();
            if 2 * known.len() >= group.len() {
                let moves = known.iter().flat_map(|line| &line.1).filter_map(|it| it.0.as_move());
                marked += moves
                    .filter(|it| it.confidence == Confidence::Plain && !it.form.is_bare())
                    .count();
            } else if group.len() >= FEWEST_LINES && 2 * echoes < group.len() {
                let slots = Slots::find(&tokens.kinds, &rows, first.has_only_pegs_in_capitals());
                templates
                    .extend(slots.map(|slots| (rows.len(), Self { parts: parts.clone(), slots })));
            }
        }
        // `Take disk 1 off A` and `Put disk 1 on C` each look like a disk and its target.
        let is_alone = templates.len() == 1;
        let (_, template) =
            templates.into_iter().max_by_key(|(lines, it)| (it.slots.rank(), *lines))?;
        // Where known words find a list, such lines only talk about it.
        let is_sure = template.slots.rank().0 || is_alone && !template.slots.may_be_source;
        (marked < FEWEST_LINES && is_sure).then_some(template)
    }

    /// What a line says, given what known words make of it.
    pub fn read(&self, line: &Line, items: Items) -> Items {
        let (Tokens { kinds, spans, .. }, length) = (&line.tokens, self.parts.len());
        let (mut moves, mut at) = (Vec::new(), 0);
        while let Some(window) = line.parts.get(at..at + length) {
            if window == self.parts {
                let (first, last) = (line.places[at], line.places[at + length - 1]);
                let written = self.slots.read(&values(&kinds[first..=last]));
                moves.extend(
                    written.map(|it| (Item::plain_move(it, Form::Marked), spans[last].end)),
                );
            }
            at += if window == self.parts { length } else { 1 };
        }
        let is_marked = |item: &(Item, _)| item.0.as_move().is_some_and(|it| !it.form.is_bare());
        match (&moves[..], &items[..]) {
            (_, [.., (Item::Code, _)]) => items,
            ([], _) if items.iter().any(is_marked) && line.is_understood(&items) => items,
            ([], _) => self.read_other(line, items),
            _ => {
                moves.splice(
                    1..1,
                    items.into_iter().filter(|it| it.0 == Item::Interruption(Flaw::Gap)),
                );
                moves
            }
        }
    }

    /// A line in other words is a title, a total or a drawing. But the base case of a recursion
    /// may print its move so, and bare rows may be the real list: then only a solution is judged.
    fn read_other(&self, line: &Line, mut items: Items) -> Items {
        let is_row = items
            .iter()
            .any(|it| matches!(it.0, Item::Move(found) if matches!(found.form, Form::Row(_))));
        for (item, _) in &mut items {
            if matches!(item, Item::Move(_) | Item::Lone(_) | Item::Doubt(_)) {
                *item = TEXT;
            }
        }
        let (values, unsure) = (values(&line.tokens.kinds), Item::Interruption(Flaw::Wording));
        let written = self.slots.read_loosely(&values).filter(|_| line.resembles(&line.parts));
        if line.resembles(&self.parts) && self.slots.has_peg_in(&values) {
            let found = written.map_or(Item::Mention, |it| Item::plain_move(it, Form::Marked));
            return vec![(unsure, 0), (found.at_most(Confidence::Wordy), line.tokens.text.len())];
        }
        items.extend((is_row || written.is_some()).then_some((unsure, 0)));
        items
    }
}
