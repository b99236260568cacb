//! Rules that boil the tokens of a line down to fields, such as `from peg A`, and loose values.
//! Each sees the tokens before and after a place, and the first that matches wins.

use super::{Cut, Form, Kind, Kind::*, REACH, Role};
use crate::notation::{DiskLabel, Flaw, Label, Place, WrittenMove};

const A: Label = Label::from_letter(b'a');
const DE: Kind = Pair(Label::from_letter(b'd'), Label::from_letter(b'e'));
const I: Label = Label::from_letter(b'i');

/// Settles the words that have several meanings.
pub fn meaning(before: &[Kind], rest: &[Kind]) -> Option<Cut> {
    let rest = &rest[..rest.len().min(REACH)];
    let is_peg_due = matches!(before, [.., From | To | BackArrow | On | Via | Peg]);
    let after_value = before.last().is_some_and(|kind| kind.is_value() || matches!(kind, Move(..)));
    let sentence = before.rsplit(|kind| matches!(kind, Stop | Colon)).next().unwrap_or_default();
    let values = || rest.iter().filter(|kind| matches!(kind, Pair(..)) || kind.is_value()).count();
    let (length, kind) = match *rest {
        // `hanoi(3, A, C)` is a line of a trace.
        [Call, Open(_), ..] => (rest.iter().position(|&kind| kind == Close)? + 1, Whole),
        [Call, ..] => (1, Whole),
        // `move a disk`, `I move`, `onto a larger disk`, `the smallest free disk`
        [Letter(A | I), Word | Disk | Verb, ..] if !is_peg_due && !after_value => {
            return Some((1, None));
        }
        [Letter(A), Size(_) | Word, Disk, ..] | [Size(_), Word, ..] => (1, Word),
        // `de A a C`
        [DE, Letter(_), Letter(A), Letter(_), ..] => (1, From),
        [Letter(A), Letter(_), ..] if matches!(before, [.., From, Letter(_)]) => (1, To),
        // `AC` is a move, but `be` and `de` are words in a sentence.
        [Pair(..), Word | Letter(_) | Name(..) | Verb | Disk | Peg | Tower | To, ..] => (1, Word),
        [Pair(..), ..] if sentence.iter().any(|kind| matches!(kind, Word | From | To)) => (1, Word),
        [Pair(..), Number(_), ..] if sentence.contains(&Disk) => (1, Word),
        [Pair(from, to), ..] => {
            (1, Move(WrittenMove::new(DiskLabel::Unnamed, from, to), Form::Row(2)))
        }
        // `A to C twice`, `A to C 3 times`
        [Times] | [Times, Stop] if after_value => (1, Flawed(Flaw::Shorthand)),
        [Number(_), Times] | [Number(_), Times, Stop] if after_value => {
            (2, Flawed(Flaw::Shorthand))
        }
        [Times, ..] => (1, Word),
        // `A -> B, ...` and `AB ... BC` leave moves out, but `Moving A to B...` does not.
        [Ellipsis, ..] if before.ends_with(&[Word]) || after_value && values() == 0 => (1, Stop),
        // `Tower: A -> C` and `Goal: A -> C` are labels.
        [Peg | Tower | Name(..), Colon, _, To, next, ..] if !is_peg_due && next != Colon => {
            (1, Word)
        }
        // `the 3-disk tower` and `move the tower` are many disks; `to tower B` is a peg.
        [Tower, next, ..] | [Tower, Open(_) | Colon, next, ..] if next.is_value() => (1, Peg),
        [Disk, Tower, ..] if !rest.get(2).is_some_and(|kind| kind.is_value()) => (2, Whole),
        [Tower, ..] if is_peg_due || after_value || sentence.contains(&Disk) => (1, Peg),
        [Tower, ..] => (1, Whole),
        // `from source A`, `to target peg 3`
        [Name(..), Letter(_), ..]
        | [Name(..), Number(_), To, ..]
        | [Name(..), Number(_)]
        | [Name(..), Peg | Tower, Letter(_) | Number(_), ..]
            if is_peg_due =>
        {
            (1, Peg)
        }
        [Name(..), ..] if is_peg_due => return None,
        // `source: A`, `target_peg: 3`
        [Name(_, place), Colon, ..] | [Name(_, place), Peg | Tower, Colon, ..] => match place {
            Place::Source => (1, From),
            Place::Target => (1, To),
            _ => (1, Word),
        },
        // `the second disk`, `the second largest`, `Start with`, `First, move`
        [Name(_, Place::Row(row)), Disk, ..] => (1, Size(DiskLabel::Number(row + 1))),
        [Name(..), Size(_), ..] => (2, Flawed(Flaw::Values)),
        [Name(_, place), Word | Verb, ..] | [Name(_, place), Separator(','), Verb, ..]
            if place != Place::Unknown =>
        {
            (1, Word)
        }
        // `Disk 1 moves`, `Ann moves disk 1`
        [Moves, ..] if sentence.contains(&Disk) => (1, Verb),
        [Moves, Disk, ..] if before.ends_with(&[Word]) => (1, Verb),
        // `Moves:` is a title. `The moves are AB, AC, BC` lists them, and `7 moves` does not.
        [Moves] | [Moves, Colon, ..] => return None,
        [Moves, ..] => (1, if values() < 3 { Whole } else { Word }),
        // The clause of `do not, however, move` goes on past its commas.
        [Not, Separator(','), Word, Separator(','), ..] => (4, Not),
        _ => return None,
    };
    Some((length, Some(kind)))
}

/// Drops what adds nothing to a move.
pub fn padding(before: &[Kind], rest: &[Kind]) -> Option<Cut> {
    let awaits_value = matches!(before, [.., From | To | On | Disk | Step | Colon | Via]);
    match (before, rest) {
        // `Step 1 of 7`, `1/7 A -> C`
        ([.., Step, Number(_)], [Peg | Separator('/'), Number(_), ..])
        | ([.., Verb, Number(_)], [Peg | Separator('/'), Number(_), Colon | Close, ..]) => {
            Some((2, None))
        }
        ([Number(_)], [Separator('/'), Number(_), _, To, ..]) => Some((2, Some(Stop))),
        // `from peg A`, `--> -->`, `[1, 0, 2] -> [[3, 2], [], [1]]`
        (_, [Peg, ..] | [To, Board, ..]) | ([.., To], [To, ..]) => Some((1, None)),
        // `from [A]`, `[A] -> [C]`, `A(1) -> C`
        (_, &[Open(_), value, Close, ref after @ ..])
            if value.is_value() && (awaits_value || after.starts_with(&[To])) =>
        {
            Some((3, Some(value)))
        }
        // `[1] A -> C`
        ([], &[Open(_), Number(step), Close, next, ..])
            if !matches!(next, Separator(',') | Close) =>
        {
            Some((3, Some(Field(Role::Step, Label(step)))))
        }
        _ => None,
    }
}

/// Joins each known word to its value.
pub fn field(before: &[Kind], rest: &[Kind]) -> Option<Cut> {
    let step = |number| Field(Role::Step, Label(number));
    let is_at_front = matches!(
        before,
        [] | [Separator(_)]
            | [.., Stop | Colon | Comment | Field(..) | Move(..)]
            | [.., Field(..) | Move(..) | Close, Separator(_)]
    );
    let bracket = || before.iter().rfind(|kind| matches!(kind, Open(_) | Close));
    let has_target = || before.iter().any(|kind| matches!(kind, Field(Role::To, _)));
    let (length, kind) = match *rest {
        // `Step 1:`, `Move 1.`, `Step 1 => A to C`, `Move 1 - disk 2`
        [Step | Verb, Number(n), Colon | Stop, ..] | [Step, Number(n), To, _, To, ..] => {
            (3, step(n))
        }
        [Step, Number(n), ..] | [Verb, Number(n), Separator(_) | Open(_), Disk, ..] => (2, step(n)),
        [Step, Colon, Number(n), ..] => (3, step(n)),
        // `1. A -> C`, `1) A -> C`, `1: Move`
        [Number(n), Stop, _, ..] | [Number(n), Colon | Separator(_), Verb, ..] if is_at_front => {
            (2, step(n))
        }
        [Number(n), Close, _, ..] if is_at_front && !matches!(bracket(), Some(Open(_))) => {
            (2, step(n))
        }
        [Number(n), Verb, ..] if is_at_front => (1, step(n)),
        // `(move d1 d2 peg3)`, `onto disk 2`; but after its peg, `on top of disk 2` only explains.
        [Disk, Number(_), Disk, Number(_), ..] => (4, Flawed(Flaw::Planner)),
        [To, Disk, Number(_), ..] if !has_target() => (3, Flawed(Flaw::Planner)),
        [To | On, Disk, Number(_), ..] | [To | On, Size(_), Disk, ..] => return Some((3, None)),
        // `A => 1 => C` has its disk in the middle.
        [To, Number(disk), To, Letter(_) | Name(..), ..]
            if matches!(before, [.., Letter(_) | Name(..)]) =>
        {
            (2, Field(Role::Disk, Label(disk)))
        }
        // `disk 1.5`, `to B or C`, `A -> B -> C`
        [Disk | From | To, Fraction, ..] => (2, Flawed(Flaw::Values)),
        [Or, value, ..] if value.is_value() && has_target() => (2, Flawed(Flaw::Values)),
        [To, value, To, next, ..] if value.is_value() && next.is_value() => {
            (4, Flawed(Flaw::Values))
        }
        [Fraction | Or, ..] => (1, Word),
        // In `move 1 disk` the number counts; in `move 2 disk` and `put 2 on peg 3` it names.
        [Number(1), Disk, From | To | On, ..] if before.ends_with(&[Verb]) => (2, Disk),
        [Number(disk), On, ..] | [Number(disk), Disk, From | To | On, ..]
            if before.ends_with(&[Verb]) =>
        {
            (1, Field(Role::Disk, Label(disk)))
        }
        // `Disk: 1 -> 3` and `disk A to C` have two pegs, and `disk left` has no disk.
        [Disk, Colon, _, To, next, ..] if next != Colon => (2, Disk),
        [Disk, Letter(_), To, Letter(_) | Name(..), ..] | [Disk, Name(..), ..] => return None,
        // `C <- A`
        [value, BackArrow, ..] => (1, Field(Role::To, value.label()?)),
        // `using B` names the spare peg, which is no part of a move.
        [Via, Colon, value, ..] if value.is_value() => return Some((3, None)),
        [Via, value, ..] if value.is_value() => (2, Via),
        [key, Colon, value, ..] => (3, Keyed(role(key)?, value.label()?)),
        [key, value, ..] => (2, Field(role(key)?, value.label()?)),
        _ => return None,
    };
    Some((length, Some(kind)))
}

fn role(key: Kind) -> Option<Role> {
    match key {
        Disk => Some(Role::Disk),
        From | BackArrow => Some(Role::From),
        To => Some(Role::To),
        On => Some(Role::On),
        _ => None,
    }
}
