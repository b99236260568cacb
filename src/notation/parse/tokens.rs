//! Cuts a line into tokens. Quotes, emphasis, colours and other decoration leave no trace.

use std::ops::Range;

use super::vocabulary::{FILLERS, Kind, Kind::*, keyword};
use crate::notation::{Flaw, LARGE, Label, Names, Place};

pub struct Tokens<'a> {
    pub text: &'a [u8],
    pub kinds: Vec<Kind>,
    /// The bytes of the text that each covers.
    pub spans: Vec<Range<usize>>,
}

/// How many characters or tokens a rule has used, and the token that they make, if any.
pub type Cut = (usize, Option<Kind>);

/// How far a rule looks back, which keeps a long line quick to read.
pub const REACH: usize = 32;

impl<'a> Tokens<'a> {
    pub fn of(text: &'a [u8], names: &mut Names) -> Self {
        let (symbols, offsets) = characters(text);
        let (mut tokens, mut at) = (Self { text, kinds: Vec::new(), spans: Vec::new() }, 0);
        while at < symbols.len() {
            let (before, rest) = (&symbols[at.saturating_sub(REACH)..at], &symbols[at..]);
            let (length, kind) = match rest[0] {
                ' ' => (1, None),
                '0'..='9' => number(rest),
                first if first.is_alphabetic() => word(before, rest, names),
                _ => sign(before, rest),
            };
            tokens.kinds.extend(kind);
            tokens.spans.extend(kind.map(|_| offsets[at]..offsets[at + length]));
            at += length;
        }
        tokens
    }

    /// Applies `rule` from left to right. It sees what it has made so far, the rest, and the index
    /// where the rest starts.
    pub fn rewrite(&self, mut rule: impl FnMut(&[Kind], &[Kind], usize) -> Option<Cut>) -> Self {
        let (mut kinds, mut spans, mut at) = (Vec::new(), Vec::new(), 0);
        while let Some(&first) = self.kinds.get(at) {
            let before = &kinds[kinds.len().saturating_sub(REACH)..];
            let (length, kind) = rule(before, &self.kinds[at..], at).unwrap_or((1, Some(first)));
            kinds.extend(kind);
            spans.extend(kind.map(|_| self.spans[at].start..self.spans[at + length - 1].end));
            at += length;
        }
        Self { text: self.text, kinds, spans }
    }

    /// The text of `length` tokens, in lower case.
    pub fn words(&self, at: usize, length: usize) -> String {
        let bytes = &self.text[self.spans[at].start..self.spans[at + length - 1].end];
        String::from_utf8_lossy(bytes).to_lowercase()
    }
}

/// The characters of `text` and where each starts. Bytes that are no UTF-8 are decoration: the
/// letters and digits of a move are the same in every code page.
fn characters(text: &[u8]) -> (Vec<char>, Vec<usize>) {
    let (mut all, mut start) = ((Vec::new(), Vec::new()), 0);
    for chunk in text.utf8_chunks() {
        all.extend(chunk.valid().char_indices().map(|(at, symbol)| (plain(symbol), start + at)));
        start += chunk.valid().len();
        all.extend((!chunk.invalid().is_empty()).then_some((' ', start)));
        start += chunk.invalid().len();
    }
    all.1.push(text.len());
    all
}

/// The ASCII twin of `１`, `٣`, `：` or `–`.
fn plain(symbol: char) -> char {
    const ZEROS: [char; 5] = ['٠', '۰', '०', '০', '๐'];
    let digit = |&zero: &char| char::from_digit((symbol as u32).wrapping_sub(zero as u32), 10);
    match symbol {
        '\0'..='~' => symbol,
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        '‐'..='―' | '−' => '-',
        '、' => ',',
        '。' => '.',
        '│' => '|',
        '’' => '\'',
        '×' => 'x',
        _ if symbol.is_whitespace() => ' ',
        _ => ZEROS.iter().find_map(digit).unwrap_or(symbol),
    }
}

fn run(symbols: &[char], belongs: impl Fn(&char) -> bool) -> usize {
    symbols.iter().take_while(|symbol| belongs(symbol)).count()
}

fn number(rest: &[char]) -> Cut {
    let digits = run(rest, char::is_ascii_digit);
    let add = |sum: u8, &digit: &char| sum.saturating_mul(10).saturating_add(digit as u8 - b'0');
    let value = Some(Number(rest[..digits].iter().fold(0, add).min(LARGE)));
    let exponent = |at| if matches!(rest[at..], ['e' | 'E', '+', '0', '0', ..]) { 4 } else { 0 };
    match rest[digits..] {
        // A spreadsheet writes 3 as `3.0`, and NumPy as `3.000e+00`.
        ['.', '0'..='9', ..] => {
            let end = digits + 1 + run(&rest[digits + 1..], char::is_ascii_digit);
            let is_whole = rest[digits + 1..end].iter().all(|&digit| digit == '0');
            (end + exponent(end), if is_whole { value } else { Some(Fraction) })
        }
        ['s', 't', ' ', ..] | ['n' | 'r', 'd', ' ', ..] | ['t', 'h', ' ', ..] => {
            (digits + 2, value)
        }
        ['x', ')', ..] => (digits + 1, Some(Flawed(Flaw::Shorthand))),
        // `2025-01-31`, `12:30:05`
        [joint @ ('-' | '/' | ':'), '0'..='9', '0'..='9', again, ..]
            if digits >= 2 && joint == again =>
        {
            (run(rest, |&symbol| symbol.is_ascii_digit() || symbol == joint), None)
        }
        _ => (digits + exponent(digits), value),
    }
}

/// Scripts that have no spaces set a peg right against their own letters, so each of those is a
/// word: `从A到C`.
fn is_spaced_letter(symbol: &char) -> bool {
    symbol.is_alphabetic() && !matches!(symbol, '\u{e00}'..='\u{109f}' | '\u{2e80}'..)
}

fn word(before: &[char], rest: &[char], names: &mut Names) -> Cut {
    // A program that prints no line ends writes `to CMove disk`.
    let is_glued = matches!(rest, ['A'..='Z', 'A'..='Z', 'a'..='z', 'a'..='z', ..]);
    let mut length = if is_glued { 1 } else { run(rest, is_spaced_letter).max(1) };
    // `don't` and `it's` are one word, but Turkish `A'dan` is a peg and its ending.
    if let ['\'', ending @ ..] = &rest[length..]
        && (length > 1 || rest[0] == 'I')
    {
        length += Some(run(ending, is_spaced_letter)).filter(|&it| it > 0).map_or(0, |it| it + 1);
    }
    let lower = String::from_iter(&rest[..length]).to_lowercase();
    let place = Place::of(&lower);
    let is_numbered = rest.get(length).is_some_and(char::is_ascii_digit);
    let kind = match *lower.as_bytes() {
        [b'n', b'o' | b'r'] if rest.get(2) == Some(&'.') => return (3, None),
        _ if FILLERS.split(' ').any(|filler| filler == lower) => return (length, None),
        [b'd'] if is_numbered => Disk,
        [letter] if is_numbered && is_peg_prefix(letter.into(), before, rest) => Peg,
        [b'x'] if is_numbered => return (2, Some(Flawed(Flaw::Shorthand))),
        [letter] => Letter(Label::from_letter(letter)),
        [from @ b'a'..=b'f', to @ b'a'..=b'f']
        | [from @ (b'l' | b'm' | b'r'), to @ (b'l' | b'm' | b'r')]
        | [from @ b'x'..=b'z', to @ b'x'..=b'z'] => {
            Pair(Label::from_letter(from), Label::from_letter(to))
        }
        _ if let Some(kind) = keyword(&lower) => kind,
        _ if place != Place::Unknown => names.label(&lower).map_or(Word, |it| Name(it, place)),
        _ if let Some(cut) = compound(&lower) => return word(before, &rest[..cut], names),
        _ => Word,
    };
    (length, Some(kind))
}

/// Whether a letter before a digit only says "peg", as in `S1 to S2`. By itself, `A3` is a peg
/// and its disk.
fn is_peg_prefix(letter: char, before: &[char], rest: &[char]) -> bool {
    let is_twin = |two: &[char]| two[0] == rest[0] && two[1].is_ascii_digit();
    !"abcefx".contains(letter)
        || before.windows(2).chain(rest[1..].windows(2).take(REACH)).any(is_twin)
}

/// Where the first word of `frompeg`, `movedisk` or `pega` ends.
fn compound(word: &str) -> Option<usize> {
    (1..word.len().min(REACH)).filter(|_| word.is_ascii()).find(|&cut| {
        let (first, second) = word.split_at(cut);
        match keyword(first) {
            Some(Peg | Tower) => matches!(second, "a" | "b" | "c" | "d"),
            None if Place::of(first) == Place::Unknown => false,
            Some(From | To | Verb) | None => matches!(keyword(second), Some(Peg | Tower | Disk)),
            _ => false,
        }
    })
}

fn sign(before: &[char], rest: &[char]) -> Cut {
    let shaft = |from: usize| from + run(&rest[from..], |symbol| "-=~".contains(*symbol));
    let through = |end: fn(&char) -> bool| rest.iter().take(REACH).position(end).map(|at| at + 1);
    let last = before.iter().rev().find(|&&symbol| symbol != ' ');
    // What follows a `<` that is still open: a letter in a tag, a comma in a tuple.
    let opened = before.iter().rposition(|symbol| "<>".contains(*symbol)).map(|at| &before[at..]);
    match *rest {
        ['`', '`', '`', ..] | ['~', '~', '~', ..] if !matches!(rest.get(shaft(0)), Some('>')) => {
            (3, Some(Fence))
        }
        ['-' | '=' | '~', ..] if rest.get(shaft(0)) == Some(&'>') => (shaft(0) + 1, Some(To)),
        ['-' | '=', '-' | '=', ..] => (shaft(0), None),
        // `-2` is no peg and no disk, but `1-2` is a move and `-1 2` has a bullet.
        ['-', '0'..='9', ..] if last.is_some() && " ,([:=".contains(before[before.len() - 1]) => {
            (1 + run(&rest[1..], char::is_ascii_digit), Some(Number(LARGE)))
        }
        ['<', '-' | '=', ..] if rest.get(shaft(1)) == Some(&'>') => (shaft(1) + 1, Some(Word)),
        ['<', '-' | '=' | '~', ..] => (shaft(1), Some(BackArrow)),
        ['<', 'b' | 'B', 'r' | 'R', '>' | '/' | ' ', ..] => {
            (through(|&end| end == '>').unwrap_or(3), Some(Stop))
        }
        ['<', '/', ..] => (through(|&end| end == '>').unwrap_or(2), None),
        ['<', _, '>', ..] => (3, None),
        ['<', _, ',', ..] => (1, Some(Open('<'))),
        ['<', ' ' | '<', ..] if last.is_some_and(|last| last.is_alphanumeric()) => (2, Some(Word)),
        ['/', '>', ..] => (2, Some(Stop)),
        ['>', ..] => match opened {
            Some(['<', _, ',', ..]) => (1, Some(Close)),
            Some(['<', tag, ..]) if tag.is_ascii_alphabetic() => (1, Some(Colon)),
            // At the front it quotes or prompts.
            _ => (1, last.filter(|&&last| last != '>').map(|_| To)),
        },
        ['&', 'g', 't', ';', ..] => (4, Some(To)),
        ['&', 'l', 't', ';', '-', ..] => (5, Some(BackArrow)),
        ['&', ' ', ..] => (1, Some(Separator('|'))),
        ['\x1b', '[', ..] => (through(char::is_ascii_alphabetic).unwrap_or(2), None),
        // JSON writes `→` as `\u2192`.
        ['\\', 'u' | 'U', a, b, c, d, ..]
            if let Ok(code) = u32::from_str_radix(&String::from_iter([a, b, c, d]), 16) =>
        {
            (6, char::from_u32(code).and_then(arrow))
        }
        ['\\', 'n' | 'r', next, ..] if !"ie".contains(next) => (2, Some(Stop)),
        ['.', '.', '.', ..] => (run(rest, |&dot| dot == '.'), Some(Ellipsis)),
        ['…' | '⋮' | '⋯', ..] => (1, Some(Ellipsis)),
        // `2# A -> C` numbers its disk.
        ['#', ..] if before.last().is_some_and(char::is_ascii_digit) => (1, None),
        ['/', '/', ..] | ['#', ' ' | '\t', ..] => (2, Some(Comment)),
        [bracket @ ('[' | '(' | '{'), ..] => (1, Some(Open(bracket))),
        [']' | ')' | '}', ..] => (1, Some(Close)),
        [separator @ (',' | ';' | '|' | '\t' | '-' | '/'), ..] => (1, Some(Separator(separator))),
        [':' | '=', ..] => (1, Some(Colon)),
        ['.' | '!' | '?', ..] => (1, Some(Stop)),
        // Arithmetic, such as `2^3 - 1`, is about the whole solution.
        ['^' | '+' | '²' | '³' | '⁴'..='⁹', ..] if last.is_some_and(char::is_ascii_digit) => {
            (1, Some(Whole))
        }
        _ => (1, arrow(rest[0])),
    }
}

/// An arrow that may point either way is an unknown word, so that it gives no direction.
fn arrow(symbol: char) -> Option<Kind> {
    match symbol {
        _ if "←⇐⟵⟸⬅⇦⇠⇽↤⟻⭠◀◁◄◂👈".contains(symbol) => {
            Some(BackArrow)
        }
        _ if "→↦⇒⇨⇢⇾⇛⇝↝↠↣⟶⟹⟼⭢⮕➔▶▷►▸👉".contains(symbol) => {
            Some(To)
        }
        '➙'..='➾' => Some(To),
        '←'..='⇿' | '⟰'..='⟿' | '⤀'..='⥿' | '⬰'..='⮙' | '🠀'..='🣿' if symbol != '⭐' => {
            Some(Word)
        }
        _ => None,
    }
}
