//! The clauses of a line in their order: what is in brackets, and what only explains a move.

use super::{Break, Clause, Columns, Cut, Form, Item, Kind, Kind::*, Role, TEXT, rows::first_row};
use crate::notation::{Confidence, Flaw, LARGE, Label};

/// The rule for a bracket that holds no others. It may be a move, a part of one, or an aside.
pub fn brackets(before: &[Kind], rest: &[Kind], columns: Option<&Columns>) -> Option<Cut> {
    let [Open(_), after @ ..] = rest else { return None };
    let length = after.iter().position(|kind| matches!(kind, Open(_) | Close));
    let inside = &after[..length.filter(|&length| after[length] == Close)?];
    // Where a move of a list would stand, a bracket that is nearly one was meant as one.
    let is_in_list = matches!(
        before,
        [] | [Separator(_) | Field(Role::Step, _)]
            | [.., Open(_)]
            | [.., Move(..) | Read(_), Separator(',')]
    );
    let doubt = |flaw| is_in_list.then_some(Read(Item::Doubt(flaw)));
    let kind = match *inside {
        // `A -> C (disk 1)`, `to C (from A)`, `(x2)`
        [only @ (Field(Role::Disk | Role::From, _) | Flawed(Flaw::Shorthand) | Ellipsis)] => {
            Some(only).filter(|only| !before.contains(only))
        }
        // `{"to": 2, "note": "fine", "from": 0}`
        _ if Clause(inside).is_keyed() => {
            Clause(inside).fields().to_move().map_or_else(doubt, |it| Some(Move(it, Form::Marked)))
        }
        _ => match item(&[], inside, columns) {
            Some((used, Some(Read(first)))) => match first {
                // The rest may be more moves.
                Item::Move(_) | Item::Break(Break::Title) if used < inside.len() => return None,
                Item::Move(it) if it.confidence == Confidence::Plain => {
                    Some(Move(it.written, it.form))
                }
                Item::Doubt(flaw) => doubt(flaw),
                Item::Mention | Item::Lone(Label(..=LARGE)) => doubt(Flaw::Values),
                Item::Interruption(_) => Some(Read(first)),
                _ if is_in_list && Clause(inside).fields().to.is_some() => return None,
                _ => None,
            },
            _ => None,
        },
    };
    Some((inside.len() + 2, kind))
}

/// The rule that reads the next clause, or the sign between two.
pub fn item(before: &[Kind], rest: &[Kind], columns: Option<&Columns>) -> Option<Cut> {
    let (length, item) = match rest.first()? {
        Stop | Comment | Read(_) => return None,
        Separator(_) | Colon => return Some((1, None)),
        Open(_) => (1, Item::Open),
        Close => (1, Item::Close),
        Fence => (1, Item::Fence),
        Board => (1, Item::Board),
        Moves => (1, Item::Break(Break::Title)),
        Answer => (1, Item::Break(Break::Answer)),
        Ellipsis => (1, Item::Interruption(Flaw::Gap)),
        _ => clause(before, rest, columns),
    };
    Some((length, Some(Read(item))))
}

fn clause(before: &[Kind], rest: &[Kind], columns: Option<&Columns>) -> (usize, Item) {
    let clause = Clause::first(rest);
    let form = |kind: &Kind| if let Read(Item::Move(it)) = kind { Some(it.form) } else { None };
    let previous = before.last().and_then(form);
    let width = if let Some(Form::Row(width)) = previous { Some(width.into()) } else { None };
    let (length, item) = match clause.is_row() {
        true => first_row(clause.0, width, columns),
        false => (clause.0.len(), clause.read()),
    };
    let is_bare = clause.is_row() || item.as_move().is_some_and(|it| it.form.is_bare());
    let is_repeat = is_bare && before.iter().any(|it| form(it) == Some(Form::Marked));
    let is_first = matches!(before, [] | [Read(Item::Open)]);
    let is_puzzle = clause.is_keyed() && clause.fields().disk.is_none();
    let is_remark = match (item, &rest[length - 1..]) {
        // `Moves: 15`; `"from": "A", "to": "C", "moves": [`; `Disk 2: move it`
        (Item::Lone(_), _) if !is_first && previous.is_none() => return (length, TEXT),
        // `How many disks? -> 3`
        (Item::Doubt(_), _) if before.ends_with(&[Stop]) && clause.0.len() == 1 => {
            return (length, TEXT);
        }
        (_, [_, Moves | Open(_), ..]) if is_puzzle => return (length, TEXT),
        (Item::Doubt(_), [Colon, _, ..]) => return (length, TEXT),
        // `Move disk 3 from A to C:` heads what follows.
        (Item::Move(_), [Colon]) => true,
        // `Disks: 1, 2, 3`; but `How many disks: 1 3` may be the first move.
        (_, _) if is_bare && before.last() == Some(&Read(TEXT)) => {
            return (
                length,
                if item.as_move().is_some() { item.at_most(Confidence::Wordy) } else { TEXT },
            );
        }
        // `A -> C, which frees disk 2`
        _ if previous.is_some() && clause.opens_with_words() => true,
        // `# A -> C`; `A -> C [1, 0, 2]`
        _ => before.contains(&Comment) || is_repeat && !clause.has(Verb),
    };
    let confidence = if is_remark { Confidence::Remark } else { Confidence::Plain };
    (length, Clause(&rest[..length]).weigh(item).at_most(confidence))
}
