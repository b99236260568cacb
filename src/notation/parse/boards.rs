//! Finds the echoes of the board that programs print between moves, whose stacks of numbers would
//! otherwise read as moves: `[[3, 2], [], [1]]`, `A: [3, 2]`, `Peg 1: 3 2`.

use super::{Cut, Kind, Kind::*};
use crate::notation::{Label, Place};

/// The rule that turns each echo into one [`Board`].
pub fn board(before: &[Kind], rest: &[Kind]) -> Option<Cut> {
    const ABC: [Kind; 3] = [letter(b'a'), letter(b'b'), letter(b'c')];
    let mut signs = rest.iter().copied().filter(|kind| !matches!(kind, Separator(_)));
    let length = match (before, rest) {
        // The `A B C` under a drawing, and the first row of a table: `| 0 | - | - | 3 2 1 |`.
        ([], _) if signs.clone().eq(ABC) => Some(rest.len()),
        ([], [Separator('|'), Number(0), _, Separator('-') | Name(_, Place::Source), ..]) => {
            signs.all(|kind| kind != To).then_some(rest.len())
        }
        (_, [Open(_), inside @ ..]) => {
            let wrapped = stacks(inside).filter(|&length| inside.get(length) == Some(&Close));
            wrapped.map(|length| length + 2).or_else(|| stacks(rest))
        }
        ([.., From | To | BackArrow | Peg | Tower | Disk | Letter(_)], _) => None,
        // A source is waiting for its target: `z A na C: 1`.
        ([.., Word], [Letter(_), Colon] | [Letter(_), Colon, Number(_)])
            if before.iter().any(|kind| matches!(kind, Letter(_))) =>
        {
            None
        }
        _ => labelled_stack(rest).filter(|&length| rest.get(length) != Some(&To)),
    };
    Some((length?, Some(Board)))
}

const fn letter(letter: u8) -> Kind {
    Letter(Label::from_letter(letter))
}

/// A stack for each peg, with disks 1 to n once each. So many moves would repeat a number.
fn stacks(kinds: &[Kind]) -> Option<usize> {
    let (mut end, mut count, mut seen) = (0, 0, 0_u128);
    for _ in 0..crate::puzzle::MAX_PEGS {
        let mut start = end + usize::from(matches!(kinds[end..], [Separator(_), ..]));
        start += if matches!(kinds[start..], [_, Colon, ..]) { 2 } else { 0 };
        let Some(length) = bracketed_stack(&kinds[start..]) else { break };
        (end, count) = (start + length, count + 1);
        for disk in kinds[start..end].iter().filter_map(|kind| kind.label()) {
            seen = (seen >> disk.0 & 1 == 0).then_some(seen | 1 << disk.0)?;
        }
    }
    let disks = seen >> seen.trailing_zeros().min(1);
    (count >= 3 && disks & (disks + 1) == 0).then_some(end)
}

/// `A: 3 2`, `Peg 1: disks 3, 2` or `A [3, 2]`; but `source: 1` is a part of a move.
fn labelled_stack(kinds: &[Kind]) -> Option<usize> {
    let named = match kinds {
        [Name(_, Place::Source | Place::Target), Colon, Number(_), after @ ..]
        | [Name(_, Place::Source | Place::Target), Peg, Colon, Number(_), after @ ..]
            if !after[..numbers(after)].iter().any(|kind| kind.is_value()) =>
        {
            return None;
        }
        [Peg | Tower, Number(_) | Letter(_), ..] | [Letter(_) | Name(..), Peg | Tower, ..] => 2,
        [Letter(_) | Name(..), ..] => 1,
        _ => return None,
    };
    let length = match &kinds[named..] {
        [Colon, Disk | Whole, stack @ ..] => 2 + numbers(stack),
        [Colon, stack @ ..] if stack.is_empty() || numbers(stack) > 0 => 1 + numbers(stack),
        [Colon, stack @ ..] => 1 + bracketed_stack(stack)?,
        stack => bracketed_stack(stack)?,
    };
    Some(named + length)
}

fn bracketed_stack(kinds: &[Kind]) -> Option<usize> {
    let [Open(_), inside @ ..] = kinds else { return None };
    (inside.get(numbers(inside)) == Some(&Close)).then(|| numbers(inside) + 2)
}

fn numbers(kinds: &[Kind]) -> usize {
    kinds.iter().take_while(|kind| matches!(kind, Number(_) | Separator(_))).count()
}
