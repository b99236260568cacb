//! One clause of a line: where it ends, and the move that it makes.

use super::{Fields, Form, Found, Item, Kind, Kind::*, Role, TEXT};
use crate::notation::{Confidence, DiskLabel, Flaw, Label, Place, WrittenMove};

/// With more unknown words than this, a move is a part of a longer sentence.
const MOST_PLAIN_WORDS: usize = 2;
const MOST_TOKENS: usize = 64;

#[derive(Clone, Copy)]
pub struct Clause<'a>(pub &'a [Kind]);

impl<'a> Clause<'a> {
    /// The clause that `kinds` start with.
    pub fn first(kinds: &'a [Kind]) -> Self {
        let most = kinds.len().min(MOST_TOKENS);
        let end = (1..most).find(|&at| Self(&kinds[..at]).ends_before(&kinds[at..]));
        Self(&kinds[..end.unwrap_or(most)])
    }

    fn ends_before(self, next: &[Kind]) -> bool {
        let Fields { disk, from, to } = self.fields();
        let is_whole = self.0.iter().any(|kind| matches!(kind, Move(..)))
            || to.is_some() && (from.is_some() || disk.is_some() || self.loose().next().is_some());
        let (is_labelled, has_verb) = (matches!(self.0, [.., Word | Whole, Colon]), self.has(Verb));
        let is_aside = matches!(self.0, [.., Word, Separator(_)]) && disk.is_some() && !has_verb;
        match next[0] {
            Stop | Comment | Open(_) | Close | Fence | Moves | Answer | Ellipsis | Read(_) => true,
            Field(role, _) | Keyed(role, _) if role != Role::On && self.value(role).is_some() => {
                true
            }
            // `Result: A -> C`
            _ if is_labelled && disk.is_none() && !self.is_keyed() => true,
            // `From A to C, move disk 1`
            Verb if matches!(next, [_, Field(Role::Disk, _)]) && !has_verb && disk.is_none() => {
                false
            }
            // `Since disk 2 is not free, move disk 1`, `move A C move A B`
            Verb => is_whole || is_aside || has_verb && self.loose().count() > 1,
            Size(_) => is_whole && disk.is_some(),
            Field(Role::Step, _) => is_whole,
            Field(..) | Keyed(..) | Separator(_) | Colon | Flawed(_) | Via | Disk | Board => false,
            _ => is_whole,
        }
    }

    pub fn has(self, kind: Kind) -> bool {
        self.0.contains(&kind)
    }

    fn value(self, wanted: Role) -> Option<Label> {
        self.0.iter().find_map(|kind| match *kind {
            Field(role, label) | Keyed(role, label) if role == wanted => Some(label),
            _ => None,
        })
    }

    /// The first value with each role. A number names a disk better than a size does.
    pub fn fields(self) -> Fields {
        let size =
            self.0.iter().find_map(|kind| if let Size(size) = *kind { Some(size) } else { None });
        let [disk, from, to] = [Role::Disk, Role::From, Role::To].map(|role| self.value(role));
        Fields { disk: disk.and_then(DiskLabel::from_label).or(size), from, to }
    }

    pub fn is_keyed(self) -> bool {
        self.0.iter().any(|kind| matches!(kind, Keyed(..)))
    }

    fn loose(self) -> impl Iterator<Item = Label> {
        self.0.iter().filter_map(|kind| kind.label())
    }

    fn words(self) -> usize {
        self.0.iter().filter(|kind| matches!(kind, Word | Not | On)).count()
    }

    /// Whether unknown words come before anything that belongs to a move.
    pub fn opens_with_words(self) -> bool {
        let is_lead = |kind: &&Kind| matches!(kind, Separator(_) | Colon | Field(Role::Step, _));
        let first = self.0.iter().find(|kind| !is_lead(kind));
        matches!(first, Some(Word | Whole | On | To | Not | Step))
    }

    /// Whether no word gives its values a meaning, so that their order must.
    pub fn is_row(self) -> bool {
        let fits = |kind: &Kind| match kind {
            Separator(_) | Colon | Verb | Disk | Step | Board | Field(Role::Step, _) => true,
            other => other.is_value(),
        };
        self.0.iter().all(fits) && self.loose().next().is_some()
    }

    /// `item` as it counts among the words of this clause.
    pub fn weigh(self, item: Item) -> Item {
        let step = self.value(Role::Step).and_then(Label::number);
        let item = item.as_move().map_or(item, |found| Item::Move(Found { step, ..found }));
        item.at_most(match self.words() {
            _ if self.has(Not) => Confidence::Remark,
            words if words > MOST_PLAIN_WORDS && step.is_none() => Confidence::Wordy,
            _ => Confidence::Plain,
        })
    }

    pub fn read(self) -> Item {
        let (fields, words, is_step) =
            (self.fields(), self.words(), self.value(Role::Step).is_some());
        let is_many = self.has(Whole) || self.has(Via) && !self.has(Disk);
        match self.written() {
            // `Move 2 disks from A to B`, `From A to C using B`
            _ if is_many && self.value(Role::Disk).is_none() => {
                if self.has(Verb) && fields.to.is_some() { Item::Mention } else { TEXT }
            }
            Ok((written, form)) => Item::plain_move(written, form).at_most(match written.from {
                // `Disk 3 needs to go to C` says less, in more words, than a move of a list would.
                Label::MISSING if words > 0 && !is_step => Confidence::Remark,
                // `input -> output`, `the key move is [3, 0, 2]`
                _ if fields.disk.is_none() && self.has(Name(written.from, Place::Unknown)) => {
                    Confidence::Wordy
                }
                _ if form.is_bare() && words > 1 => Confidence::Wordy,
                _ => Confidence::Plain,
            }),
            Err(Flaw::NoTarget | Flaw::NoSource)
                if self.is_keyed() && words + self.loose().count() == 0 =>
            {
                Item::Fields(fields)
            }
            Err(flaw) => self.doubt(flaw),
        }
    }

    /// Gives each empty field the loose value that suits it.
    fn written(self) -> Result<(WrittenMove, Form), Flaw> {
        let (mut fields, mut loose, mut on) =
            (self.fields(), Vec::from_iter(self.loose()), Vec::new());
        let (mut form, is_terse) = (Form::Marked, self.words() == 0);
        for kind in self.0 {
            match *kind {
                Flawed(flaw) => return Err(flaw),
                Field(Role::On, label) => on.push(label),
                // `Disk 1 (A -> C)`, `1: AC`
                Move(WrittenMove { disk, from, to }, its_form) => {
                    let disk =
                        Some(disk).filter(|&disk| disk != DiskLabel::Unnamed).or(fields.disk);
                    (fields, form) = (Fields { disk, from: Some(from), to: Some(to) }, its_form);
                }
                _ => {}
            }
        }
        // `take the disk on A and put it on C`; `disk 1: A C`; but `disk 1 left` is a direction.
        fields.to = match (fields.to, fields.from, &loose[..]) {
            (None, _, []) if self.has(Verb) => on.pop(),
            (None, None, [only]) if only.is_name() && is_terse => return Err(Flaw::Direction),
            (None, Some(_), _) | (None, _, [_, _, ..]) if is_terse && !self.has(To) => loose.pop(),
            (to, ..) => to,
        };
        let to = fields.to.ok_or(Flaw::NoTarget)?;
        if fields.from.is_none() {
            let alike = loose.iter().rposition(|label| label.is_number() == to.is_number());
            fields.from = alike.map(|at| loose.remove(at)).or(on.first().copied());
        }
        // `disk 1 from somewhere to C`, `A B -> C`, `de 1 a 3 [2, 0, 1]`
        let has_stray_peg = is_terse && loose.iter().any(|label| label.letter().is_some())
            || form.is_bare() && loose.len() > 1;
        if fields.from.is_none() && self.has(From) || has_stray_peg {
            return Err(Flaw::Values);
        }
        fields.disk =
            fields.disk.or(loose.last().and_then(|it| it.number()).map(DiskLabel::Leading));
        Ok((fields.to_move()?, form))
    }

    /// Something that sets out as a move must be one. Prose that only comes near is noted.
    fn doubt(self, flaw: Flaw) -> Item {
        let (Fields { disk, from, to }, words) = (self.fields(), self.words());
        let (loose, has_peg) = (self.loose().count(), from.or(to).is_some());
        let has_flaw = self.0.iter().any(|kind| matches!(kind, Flawed(_)));
        let has_marker = has_peg || has_flaw || self.has(To) || self.has(From);
        let has_value = has_peg || has_flaw || disk.is_some() || loose > 0;
        let is_move_like = match (self.has(Verb), disk.is_some() || self.has(Disk)) {
            (true, _) if disk.is_some() => has_peg || words <= 1 || self.has(From),
            (true, _) => has_peg || has_value && words <= 1,
            (_, true) => has_peg || words == 0 && (has_marker || loose > 0),
            // `3 -> ?`, `2, oops, 2`
            _ => words <= 1 && (has_marker && has_value || loose > 1),
        };
        match is_move_like {
            true if !self.opens_with_words() => {
                Item::Doubt(if loose > 1 { Flaw::Values } else { flaw })
            }
            true if has_peg && disk.is_some() => Item::Mention,
            _ if loose > 2 || words == 0 && self.has(Verb) && self.has(Disk) => Item::Mention,
            _ => TEXT,
        }
    }
}
