//! Cuts a line into tokens. Quotes, emphasis, colours and other decoration leave no trace.

use super::{
    scan::{escaped, first_char, letter_length, no_exponent, run, timestamp, word_length},
    token::{Kind, Token},
};
use crate::notation::{
    label::{LARGE, Label, Names},
    vocabulary::{self, Key},
};

pub(super) fn tokenize(text: &[u8], names: &mut Names) -> Vec<Token> {
    let tokens = Vec::with_capacity(text.len() / 2);
    let mut lexer = Lexer { text, names, tokens, at: 0, in_tag: false, in_angles: false };
    while let Some(&byte) = text.get(lexer.at) {
        let (kind, length) = match byte {
            b' ' => (None, 1),
            b'0'..=b'9' => lexer.number(),
            _ if letter_length(lexer.rest()) > 0 => lexer.word(),
            0x80.. => symbol(lexer.rest()),
            _ => lexer.punctuation(),
        };
        let (start, end) = (lexer.at, lexer.at + length);
        lexer.tokens.extend(kind.map(|kind| Token { kind, start, end }));
        lexer.at = end;
    }
    lexer.tokens
}

/// A token, or none for decoration, and its length in bytes.
type Cut = (Option<Kind>, usize);

/// Of a closing tag or a colour code.
const LONGEST_TAG: usize = 32;
const ARROW: Option<Kind> = Some(Kind::Key(Key::To));

struct Lexer<'a> {
    text: &'a [u8],
    names: &'a mut Names,
    tokens: Vec<Token>,
    at: usize,
    /// After the `<` of an HTML or XML tag, where `>` is no arrow.
    in_tag: bool,
    /// Likewise in a tuple such as `<A, C>`.
    in_angles: bool,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    fn number(&self) -> Cut {
        let rest = self.rest();
        let digits = run(rest, u8::is_ascii_digit);
        let add = |sum: u8, digit: &u8| sum.saturating_mul(10).saturating_add(digit - b'0');
        let value = Some(Kind::Value(Label(rest[..digits].iter().fold(0, add).min(LARGE))));
        match &rest[digits..] {
            // A spreadsheet may write 3 as 3.0.
            [b'.', decimals @ ..] if decimals.first().is_some_and(u8::is_ascii_digit) => {
                let length = run(decimals, u8::is_ascii_digit);
                let is_whole = decimals[..length].iter().all(|&digit| digit == b'0');
                let length = digits + 1 + length;
                (
                    if is_whole { value } else { Some(Kind::Word) },
                    length + no_exponent(&rest[length..]),
                )
            }
            after if no_exponent(after) > 0 => (value, digits + no_exponent(after)),
            [b's', b't', ..] | [b'n' | b'r', b'd', ..] | [b't', b'h', ..] => (value, digits + 2),
            _ => timestamp(rest).map_or((value, digits), |length| (None, length)),
        }
    }

    fn word(&mut self) -> Cut {
        let rest = self.rest();
        let length = word_length(rest);
        let mut buffer = [0; 24];
        let Some(lower) = buffer.get_mut(..length) else { return (Some(Kind::Word), length) };
        lower.copy_from_slice(&rest[..length]);
        lower.make_ascii_lowercase();
        let numbered = rest.get(length).is_some_and(u8::is_ascii_digit);
        let kind = match *lower {
            [b'n', b'o' | b'r'] if rest.get(2) == Some(&b'.') => return (None, 3),
            [b'd'] if numbered => Kind::Key(Key::Disk),
            [letter] if numbered && self.is_peg_prefix(letter) => Kind::Key(Key::Peg),
            [letter] => Kind::Value(Label::from_letter(letter)),
            [from @ b'a'..=b'f', to @ b'a'..=b'f']
            | [from @ (b'l' | b'm' | b'r'), to @ (b'l' | b'm' | b'r')]
            | [from @ b'x'..=b'z', to @ b'x'..=b'z'] => {
                Kind::Pair(Label::from_letter(from), Label::from_letter(to))
            }
            _ => return self.look_up(str::from_utf8(lower).unwrap_or_default()),
        };
        (Some(kind), length)
    }

    /// Whether a letter before a digit only says "peg", as in `S1 to S2`, and does not name one.
    fn is_peg_prefix(&self, letter: u8) -> bool {
        const REACH: usize = 32;
        let text = self.text;
        let starts_word = |at: usize| !text[..at].last().is_some_and(u8::is_ascii_alphabetic);
        let mut others = (self.at.saturating_sub(REACH)..(self.at + REACH).min(text.len() - 1))
            .filter(|&at| at != self.at && starts_word(at) && text[at + 1].is_ascii_digit())
            .map(|at| text[at].to_ascii_lowercase())
            .filter(|&other| other.is_ascii_alphabetic() && other != b'd');
        // By itself, `A3` is a peg and its disk, and `x2` a repeat.
        let may_stand_alone = !b"abcefx".contains(&letter);
        b"prt".contains(&letter)
            || may_stand_alone && others.clone().next().is_none()
            || others.any(|other| other == letter)
    }

    fn look_up(&mut self, word: &str) -> Cut {
        let kind = if let Some(key) = vocabulary::key(word) {
            Kind::Key(key)
        } else if let Some(place) = vocabulary::place(word) {
            self.names.label(word.as_bytes()).map_or(Kind::Word, |label| Kind::Name(label, place))
        } else if let Some(number) = vocabulary::number(word) {
            Kind::Value(Label(number))
        } else if let Some(cut) = vocabulary::split_compound(word) {
            return self.look_up(&word[..cut]);
        } else {
            Kind::Word
        };
        (Some(kind), word.len())
    }

    fn punctuation(&mut self) -> Cut {
        let rest = self.rest();
        let shaft = run(rest, |byte| b"-=".contains(byte));
        let through = |end: fn(&u8) -> bool| {
            rest[2..].iter().take(LONGEST_TAG).position(end).map_or(2, |at| at + 3)
        };
        match rest {
            [b'-' | b'=', ..] if rest.get(shaft) == Some(&b'>') => (ARROW, shaft + 1),
            [b'-' | b'=', _, ..] if shaft > 1 => (None, shaft),
            [b'-', b'0'..=b'9', ..] if self.may_be_negative() => {
                (Some(Kind::Value(Label(LARGE))), 1 + run(&rest[1..], u8::is_ascii_digit))
            }
            [b'<', b'-' | b'=', ..] => (Some(Kind::BackArrow), 2),
            [b'<', b'/', ..] => (None, through(|&byte| byte == b'>')),
            [b'<', _, b'>', ..] => (None, 3),
            [b'<', _, b',', ..] => {
                self.in_angles = true;
                (Some(Kind::Open(b'<')), 1)
            }
            [b'>', ..] if std::mem::take(&mut self.in_angles) => (Some(Kind::Close), 1),
            [b'<', next, ..] if next.is_ascii_alphabetic() => {
                self.in_tag = true;
                (None, 1)
            }
            [b'/', b'>', ..] if std::mem::take(&mut self.in_tag) => (Some(Kind::Stop), 2),
            [b'>', ..] if std::mem::take(&mut self.in_tag) => (Some(Kind::Colon), 1),
            [b'>', ..] if !self.tokens.is_empty() => (ARROW, 1),
            [b'&', b'g', b't', b';', ..] => (ARROW, 4),
            [b'&', b' ', ..] => (Some(Kind::Separator(b'|')), 1),
            [0x1B, b'[', ..] => (None, through(u8::is_ascii_alphabetic)),
            [b'\\', b'u' | b'U', after @ ..] if let Some(code) = escaped(after) => {
                (char::from_u32(code).and_then(meaning), 6)
            }
            [b'\\', b'n' | b'r', next, ..] if !matches!(next, b'i' | b'e') => (Some(Kind::Stop), 2),
            [b'`', b'`', b'`', ..] | [b'~', b'~', b'~', ..] => (Some(Kind::Fence), 3),
            [b'/', b'/', ..] => (Some(Kind::Comment), 2),
            [b'#', after @ ..] if first_char(after).is_some_and(char::is_whitespace) => {
                (Some(Kind::Comment), 1)
            }
            [byte @ (b'[' | b'(' | b'{'), ..] => (Some(Kind::Open(*byte)), 1),
            [b']' | b')' | b'}', ..] => (Some(Kind::Close), 1),
            [byte @ (b',' | b';' | b'|' | b'\t' | b'-' | b'/'), ..] => {
                (Some(Kind::Separator(*byte)), 1)
            }
            [b':' | b'=', ..] => (Some(Kind::Colon), 1),
            // Arithmetic, such as `2^3 - 1`, is about the whole solution.
            [b'^' | b'+', ..] if self.tokens.last().and_then(Token::number).is_some() => {
                (Some(Kind::Key(Key::Whole)), 1)
            }
            [b'.' | b'!' | b'?', ..] => (Some(Kind::Stop), 1),
            _ => (None, 1),
        }
    }

    /// Whether a dash here is a sign, and not a bullet or the dash in `1-3`.
    fn may_be_negative(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.end < self.at || last.label().is_none())
    }
}

fn symbol(text: &[u8]) -> Cut {
    let Some(symbol) = first_char(text) else { return (None, 1) };
    let length = symbol.len_utf8();
    // A dash before `>` is the shaft of an arrow.
    (meaning(symbol).filter(|_| !text[length..].starts_with(b">")), length)
}

fn meaning(symbol: char) -> Option<Kind> {
    match symbol {
        '←' | '⇐' | '⟵' | '⬅' => Some(Kind::BackArrow),
        '→' | '↦' | '⇒' | '⇨' | '⇾' | '⟶' | '⟹' | '⟼' | '⭢' | '⮕' | '➔' | '➙'..='➾' => {
            ARROW
        }
        '‐'..='―' | '−' => Some(Kind::Separator(b'-')),
        '，' | '、' => Some(Kind::Separator(b',')),
        '│' => Some(Kind::Separator(b'|')),
        '×' => Some(Kind::Value(Label::from_letter(b'x'))),
        '：' => Some(Kind::Colon),
        '。' => Some(Kind::Stop),
        _ => None,
    }
}
