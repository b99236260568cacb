//! Pegs with names of the author's own, such as `Paris`, `origen` or `左`.

use super::{
    Kind::*,
    Tokens,
    templates::{Line, Part},
};
use crate::notation::{Names, Place};

/// The most tokens in one name. In Chinese each character is one.
const LONGEST_NAME: usize = 5;

/// Turns the `learnt` names into pegs, and other words where one line is enough to show it.
pub fn name_pegs<'a>(tokens: &Tokens<'a>, learnt: &[String], names: &mut Names) -> Tokens<'a> {
    // `[(1, 'red', 'blue'), (2, 'red', 'green')]`
    let is_in_tuple = |at: usize| match tokens.kinds[at] {
        Word | Name(..) => matches!(tokens.text[..tokens.spans[at].start], [.., b'\'' | b'"']),
        other => matches!(other, Open(_) | Close | Separator(',') | Number(_)),
    };
    let is_tuples = tokens.kinds.contains(&Close) && (0..tokens.kinds.len()).all(is_in_tuple);
    tokens.rewrite(|before, rest, at| {
        let is_peg = match (before, rest) {
            // `Paris -> Rome`
            ([] | [Number(_), Stop | Close | Colon], [Word, To, Word | Name(..)])
            | ([Name(..), To] | [Number(_), _, Name(..), To], [Word]) => true,
            // `Move disk 1 from Paris to Rome`
            ([.., Disk, Number(_), From], [Word, To, Word | Name(..)] | [Word, To, Word, Stop])
            | ([.., Disk, Number(_), From, Name(..), To], [Word] | [Word, Stop]) => true,
            _ => is_tuples && rest[0] == Word,
        };
        let is_learnt = |&length: &usize| learnt.contains(&tokens.words(at, length));
        let longest = if learnt.is_empty() { 0 } else { rest.len().min(LONGEST_NAME) };
        let length = (1..=longest).rfind(is_learnt).or(is_peg.then_some(1))?;
        let name = tokens.words(at, length);
        Some((length, Some(Name(names.label(&name)?, Place::of(&name)))))
    })
}

/// The names that similar lines take turns to use, two in each: `de origen a destino`.
pub fn learn_names(mut left: Vec<Line>) -> Vec<String> {
    let mut learnt = Vec::new();
    while let Some(first) = left.pop() {
        let mut similar = Vec::from_iter(left.extract_if(.., |line| line.resembles(&first.parts)));
        similar.push(first);
        // A peg is in about two lines of three, and a word of the template in nearly all.
        let uses = |part: &Part| similar.iter().filter(|line| line.parts.contains(part)).count();
        let parts = similar.iter().take(3).flat_map(|line| &line.parts);
        let fixed = Vec::from_iter(parts.filter(|part| 5 * uses(part) > 4 * similar.len()));
        let pairs = Vec::from_iter(similar.iter().filter_map(|line| changing_pair(line, &fixed)));
        let mut all = Vec::from_iter(pairs.iter().flatten());
        all.sort();
        let repeated = all.chunk_by(|one, other| one == other).filter(|same| same.len() > 1);
        let found = Vec::from_iter(repeated.map(|same| same[0].clone()));
        let is_on_both_sides =
            |name| (0..2).all(|side| pairs.iter().any(|pair| &pair[side] == name));
        if 3 * pairs.len() > 2 * similar.len()
            && (3..=6).contains(&found.len())
            && found.iter().any(is_on_both_sides)
        {
            learnt.extend(found.into_iter().filter(|name| name.len() > 1));
        }
    }
    learnt
}

/// The text of the two runs of words in `line` that are not `fixed`, if there are two.
fn changing_pair(line: &Line, fixed: &[&Part]) -> Option<[String; 2]> {
    let changes = |&(part, &at): &(&Part, &usize)| match line.tokens.kinds[at] {
        Word | Pair(..) | Name(..) => !fixed.contains(&part) || *part == Part::Label,
        _ => false,
    };
    let places =
        Vec::from_iter(line.parts.iter().zip(&line.places).filter(changes).map(|(_, &at)| at));
    // Two words side by side are one name, unless they are all that there is: `rojo azul`.
    let runs = places.chunk_by(|one, next| one + 1 == *next && places.len() > 2);
    let text = |run: &[usize]| line.tokens.words(run[0], run.len());
    Vec::from_iter(runs.map(text)).try_into().ok()
}
