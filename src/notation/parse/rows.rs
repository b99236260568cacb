//! Moves that are only values in a row: `1 3`, `[1, 0, 2]`, `A,C,1`, `13 12 32`.

use super::{Columns, Cut, Form, Item, Kind, Kind::*, REACH, Tokens};
use crate::notation::{DiskLabel, Flaw, Label, WrittenMove};

/// The rule for `13` and `02`, which are moves where there is nothing else but more of the kind.
pub fn digits(tokens: &Tokens, before: &[Kind], at: usize) -> Option<Cut> {
    let pegs = |at: usize| match tokens.kinds[at] {
        Number(both) if tokens.spans[at].len() == 2 && both < 70 && both % 10 < 7 => Some(both),
        _ => None,
    };
    let both = pegs(at)?;
    let rest = (at + 1..tokens.kinds.len()).take(REACH);
    let mut rest =
        rest.filter(|&at| !matches!(tokens.kinds[at], Separator(_) | Close | Stop | Field(..)));
    // After a label, a single number is a count: `Moves: 15`.
    let is_move =
        match (before.iter().rfind(|kind| !matches!(kind, Separator(_) | Open(_))), rest.next()) {
            (Some(Colon | Moves | Answer), next) => next.is_some_and(|next| pegs(next).is_some()),
            (None | Some(Move(_, Form::Digits) | Field(..)), next) => {
                next.is_none_or(|it| pegs(it).is_some())
            }
            _ => false,
        };
    let written = WrittenMove::new(DiskLabel::Unnamed, Label(both / 10), Label(both % 10));
    is_move.then_some((1, Some(Move(written, Form::Digits))))
}

/// The first row among `kinds`, and how many tokens it takes. `width` is that of the row before.
pub fn first_row(kinds: &[Kind], width: Option<usize>, columns: Option<&Columns>) -> (usize, Item) {
    let places = Vec::from_iter((0..kinds.len()).filter(|&at| kinds[at].is_value()));
    let labels = Vec::from_iter(kinds.iter().filter_map(|kind| kind.label()));
    // In `1 3, 1 2` and in `1,3 1,2` the first separator is the one within a move.
    let separators = places.windows(2).map(|two| &kinds[two[0] + 1..two[1]]);
    let inner = separators.clone().find(|&separator| separator != [Colon]);
    let run = 1 + separators.take_while(|&it| it == [Colon] || Some(it) == inner).count();
    let numbers = labels.iter().take(6).filter(|label| label.is_number()).count();
    let length = match (columns.map(Columns::len).or(width), run) {
        _ if labels.len() == 1 => return (kinds.len(), Item::Lone(labels[0])),
        (Some(width), _) if run >= 2 * width => width,
        _ if labels.len() <= 3 => labels.len(),
        (_, 4) if numbers == 0 => 2,
        (_, ..=4) => run,
        // `1 A C 2 A B`
        _ if numbers == 2 => 3,
        _ => 2,
    };
    (
        places.get(length).map_or(kinds.len(), |_| places[length - 1] + 1),
        read_row(&labels[..length], columns),
    )
}

pub fn read_row(labels: &[Label], columns: Option<&Columns>) -> Item {
    let written = match columns {
        Some(columns) if labels.len() != columns.len() => None,
        Some(columns) => columns.read(&Vec::from_iter(labels.iter().copied().map(Some))),
        None => unheaded(labels),
    };
    written
        .map_or(Item::Doubt(Flaw::Values), |it| Item::plain_move(it, Form::Row(labels.len() as u8)))
}

/// Pegs are all numbers or all not, which often shows where the disk is: `A 1 C`.
fn unheaded(labels: &[Label]) -> Option<WrittenMove> {
    let alike = |one: Label, other: Label| one.is_number() == other.is_number();
    let (disk, from, to) = match *labels {
        [from, to] if alike(from, to) => (DiskLabel::Unnamed, from, to),
        [disk, to] => (DiskLabel::Number(disk.number()?), Label::MISSING, to),
        [first, from, to] if alike(from, to) && first.is_number() => {
            (DiskLabel::Leading(first.0), from, to)
        }
        [from, to, disk] | [from, disk, to] if alike(from, to) && !from.is_number() => {
            (DiskLabel::Number(disk.number()?), from, to)
        }
        [disk, from, to] if alike(from, to) => (DiskLabel::from_label(disk)?, from, to),
        [step, disk, from, to] | [step, from, to, disk] if step.is_number() && alike(from, to) => {
            (DiskLabel::Number(disk.number()?), from, to)
        }
        _ => return None,
    };
    Some(WrittenMove::new(disk, from, to))
}
