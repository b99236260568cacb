//! Reads one line by its known words, and by what only the whole line shows: that it is a title,
//! a numbered step, shorthand or a part of a program.

use super::{
    Break, Claim, Clause, Columns, Form, Item, Items,
    Kind::*,
    Role, TEXT, Tokens,
    phrases::{field, meaning, padding},
    rows::digits,
    sentences::{brackets, item},
};
use crate::notation::{Confidence, DiskLabel, Flaw, Label, Place};

/// The user's `columns` hold for every row, in brackets too.
pub fn read_line(raw: &Tokens, columns: Option<&Columns>) -> Items {
    let fields = raw
        .rewrite(|before, rest, _| meaning(before, rest))
        .rewrite(|before, rest, _| padding(before, rest))
        .rewrite(|before, rest, _| field(before, rest));
    let line = fields
        .rewrite(|before, _, at| digits(&fields, before, at))
        .rewrite(|before, rest, _| brackets(before, rest, columns));
    let Tokens { kinds, spans, .. } = line.rewrite(|before, rest, _| item(before, rest, columns));
    let read = |(kind, span): (_, std::ops::Range<_>)| {
        if let Read(it) = kind { Some((it, span.end)) } else { None }
    };
    let mut items = Vec::from_iter(kinds.into_iter().zip(spans).filter_map(read));
    items.dedup_by(|one, other| (one.0, other.0) == (TEXT, TEXT));

    // `### Step 2` is no break in a list.
    if let [Field(Role::Step, Label(2..))] | [Comment, Field(Role::Step, Label(2..))] =
        line.kinds[..]
    {
        return Items::new();
    }
    let (step, body) = match line.kinds[..] {
        [Field(Role::Step, step), ref body @ ..] => (Some(step.0), body),
        _ => (None, &line.kinds[..]),
    };
    weigh_moves(&mut items, step, &line, raw);
    let words = line.kinds.iter().filter(|kind| matches!(kind, Word | Whole)).take(99).count();
    for (item, _) in &mut items {
        if let Item::Move(found) = item {
            found.words = words as u8;
        }
    }
    let has = |wanted: fn(&Item) -> bool| items.iter().any(|(item, _)| wanted(item));
    let has_move = has(|item| matches!(item, Item::Move(_)));
    let is_settled = has(|item| match item {
        Item::Move(found) => found.confidence == Confidence::Plain,
        _ => matches!(item, Item::Doubt(_) | Item::Fields(_)),
    });
    let is_command = !has_move
        && opens_with(&line, 1 + usize::from(step.is_some()), "undo redo revert reverse repeat");
    let claims = Claim::all_in(raw.text);
    let only = |all: &[Item]| all.iter().map(|&item| (item, 0)).collect();
    match claims[..] {
        // Should it be a move after all, no list is judged illegal for the lack of it.
        _ if is_code(raw.text) && has_move => {
            return only(&[Item::Interruption(Flaw::Wording), Item::Code]);
        }
        _ if is_code(raw.text) => return only(&[Item::Code]),
        // `Undo the last move`; a longer line is talk.
        _ if is_command && body.len() <= 4 && !body.contains(&Whole) => {
            return only(&[Item::Doubt(Flaw::Shorthand)]);
        }
        [Claim::Puzzle(_)] => return only(&[Item::Claim, Item::Break(Break::Answer)]),
        // `n = 3`, `For 3 disks:`
        [Claim::Disks(_)] if raw.kinds.len() <= 4 && !is_settled => {
            return only(&[Item::Break(Break::Title), Item::Claim]);
        }
        _ if !has_move && is_garbled(raw.text) => return only(&[Item::Lone(Label::MISSING)]),
        [Claim::Ellipsis] if !has_move => items.push((Item::Interruption(Flaw::PerhapsGap), 0)),
        _ => {}
    }
    let step = step.filter(|_| !is_settled && !body.is_empty());
    let empty_step =
        step.map(|step| Item::EmptyStep(step, has_move || body[0] == Verb || is_command));
    // Beside a move, a number of moves is only the count so far.
    let has_claim = claims.iter().any(|&claim| !is_settled || claim == Claim::Ellipsis);
    let more = [is_command.then_some(Item::Mention), empty_step, has_claim.then_some(Item::Claim)];
    items.extend(more.into_iter().flatten().map(|item| (item, 0)));
    items
}

/// Whether any of `words` is among the first so many tokens.
fn opens_with(line: &Tokens, tokens: usize, words: &str) -> bool {
    (0..line.kinds.len().min(tokens))
        .any(|at| words.split(' ').any(|word| word == line.words(at, 1)))
}

/// Corrects how sure the moves of a line are, by what stands around them.
fn weigh_moves(items: &mut Items, step: Option<u8>, line: &Tokens, raw: &Tokens) {
    let mut moves = items.iter_mut().filter_map(|item| match item {
        (Item::Move(found), _) if found.confidence != Confidence::Remark => Some(found),
        _ => None,
    });
    let (Some(first), whole) = (moves.next(), Clause(&line.kinds)) else { return };
    // `Start: A, Goal: C`, `The task: A -> C`
    let is_task = matches!(raw.kinds[..], [Name(_, Place::Source), Colon, ..]) && whole.is_keyed()
        || opens_with(line, 4, "goal task objective problem aim") && !first.written.to.is_name();
    // `Result: A -> C` and `n = 3, from A to C`, but not `Also move A to B`
    let is_framed = whole.opens_with_words() && !opens_with(line, 2, "move")
        || matches!(Claim::all_in(raw.text)[..], [Claim::Disks(_)]);
    match moves.next() {
        // The words that lead up to several moves do not make the first less of one.
        Some(second) => first.confidence = first.confidence.min(second.confidence),
        None if first.form != Form::Marked => {}
        // A line's number makes its move a step, however wordy.
        None if step.is_some() => (first.step, first.confidence) = (step, Confidence::Plain),
        None if first.written.disk != DiskLabel::Unnamed || raw.kinds.contains(&Disk) => {}
        None if is_task => first.confidence = Confidence::Remark,
        None if is_framed && first.step.is_none() => first.form = Form::Framed,
        None => {}
    }
}

/// A pair with a slip of the finger: `AX`, `ABC`.
fn is_garbled(text: &[u8]) -> bool {
    let word = text.trim_ascii();
    let known = word.iter().filter(|byte| b"ABCabc0123456789".contains(byte)).count();
    (2..=4).contains(&word.len())
        && word.iter().all(u8::is_ascii_alphanumeric)
        && 2 * known >= word.len()
        && word[0].is_ascii_alphabetic()
}

/// `def hanoi(n):`, `printf("%d -> %d", a, b);`, `Traceback (most recent call last):`
fn is_code(text: &[u8]) -> bool {
    const OPENERS: &str = "def |#include|import |return;|return (|void |int |function |func |fn |\
        public |private |static |for (|if (|if(|else:|else {|} else|Traceback (|File \"|\
        Exception in |at java.|thread '|(def|Segmentation fault";
    const SIGNS: &str = "%d|%c|%s|%i|\" +|\"+|' +|\" <<|\"<<|(f\"|(f'|${|#{|\".format(|(n-1,|\
        (n - 1,|n == |n==|n > 0|n>0|) => {| :: | :- |Error: |: error|: warning";
    let line = String::from_utf8_lossy(text);
    OPENERS.split('|').any(|opener| line.trim_start().starts_with(opener))
        || SIGNS.split('|').any(|sign| line.contains(sign))
}
