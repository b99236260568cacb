//! Reads one line: goes through its tokens, and tells where one phrase ends and the next begins.

mod brackets;
mod keys;
mod shape;
mod strangers;
mod values;

use std::mem;

use super::{
    Columns,
    board::{fold_boards, is_board_line},
    item::{Form, Found, Item},
    lexer::tokenize,
    phrase::{Phrase, Slot},
    token::{Kind, Token},
};
use crate::notation::{
    label::{Names, Voice},
    vocabulary::Key,
};
use strangers::name_strangers;

/// How many tokens after a word may bear on its meaning.
const LOOKAHEAD: usize = 32;

/// What reading a line needs to know of the rest of the text.
#[derive(Default)]
pub(super) struct Context {
    pub names: Names,
    /// The columns that the user gave.
    pub stated: Option<Columns>,
    /// The columns of the latest header.
    pub header: Option<Columns>,
}

pub(super) fn read_line(text: &[u8], context: &mut Context) -> Vec<Item> {
    let mut tokens = tokenize(text, &mut context.names);
    if let Some(columns) = Columns::from_header(&tokens) {
        return vec![Item::Header(Box::new(columns))];
    }
    let table = context.stated.as_ref().or(context.header.as_ref());
    if let Some(written) = table.and_then(|columns| columns.read_line(&tokens)) {
        return vec![Item::Move(Found {
            written,
            form: Form::Tabled,
            step: None,
            end: text.len(),
        })];
    }
    if is_board_line(&tokens) {
        return vec![Item::Board];
    }
    fold_boards(&mut tokens);
    let voice = if name_strangers(text, &mut tokens, &mut context.names) {
        Voice::Wordy
    } else {
        Voice::Plain
    };
    let mut parser = Parser::new(text, context);
    (parser.voice, parser.phrase.voice) = (voice, voice);
    let items = parser.read(&tokens);
    shape::revise(text, &tokens, items)
}

struct Parser<'a> {
    text: &'a [u8],
    context: &'a mut Context,
    items: Vec<Item>,
    phrase: Phrase,
    /// The separator since the last value.
    separator: u8,
    /// The voice that the next phrase starts in.
    voice: Voice,
    /// The line has had a move in words or with an arrow.
    after_move: bool,
    in_brackets: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a [u8], context: &'a mut Context) -> Self {
        let (items, phrase, voice, after_move, in_brackets) = Default::default();
        Self { text, context, items, phrase, separator: b' ', voice, after_move, in_brackets }
    }

    fn read(mut self, tokens: &[Token]) -> Vec<Item> {
        self.take_all(tokens);
        self.end_phrase();
        self.items
    }

    fn take_all(&mut self, mut tokens: &[Token]) {
        while !tokens.is_empty() {
            tokens = &tokens[self.take(tokens)..];
        }
    }

    /// Takes in the first token, and says how many it has used.
    fn take(&mut self, tokens: &[Token]) -> usize {
        let (token, rest) = (&tokens[0], &tokens[1..tokens.len().min(LOOKAHEAD)]);
        let next = rest.first().map(|next| next.kind);
        match token.kind {
            Kind::Value(label) if self.is_article(label, next) => {}
            Kind::Value(label) if self.is_preposition(label, rest) => self.key(Key::To, rest),
            Kind::Value(label) => self.value(label, token),
            Kind::Name(label, place) => self.name(label, place, token, rest),
            Kind::Pair(from, to) => self.pair(from, to, token, next),
            Kind::Key(Key::Call) if matches!(next, Some(Kind::Open(_))) => {
                return 1 + group(rest).map_or(0, |inside| inside.len() + 2);
            }
            Kind::Key(Key::Peg) if self.is_heap(token, rest) => self.key(Key::Whole, rest),
            Kind::Key(key) => self.key(key, rest),
            Kind::Word => self.word(token),
            Kind::Open(_) => return self.open(tokens),
            Kind::Stop if self.phrase.take_step() => {}
            Kind::Close if !rest.is_empty() && self.phrase.take_step() => {}
            Kind::Close => self.interrupt(Item::Close),

            Kind::Stop => self.end_phrase(),
            // As in `3/7 A -> C`.
            Kind::Separator(b'/') if has_arrow(rest) && self.phrase.take_step() => {
                self.phrase.awaited = Some(Slot::Beneath);
            }
            Kind::Separator(separator) => {
                self.separator = separator;
                if b",;-".contains(&separator) {
                    self.comma(rest);
                }
            }
            Kind::Colon => self.colon(rest),
            Kind::BackArrow => {
                self.key(Key::To, rest);
                self.phrase.is_backwards = true;
            }
            Kind::Comment => {
                self.voice = Voice::Remark;
                self.end_phrase();
            }
            Kind::Fence => self.interrupt(Item::Fence),
            Kind::Board => self.board(),
        }
        1
    }

    fn end_phrase(&mut self) {
        let fresh = Phrase { voice: self.voice, ..Phrase::default() };
        let mut phrase = mem::replace(&mut self.phrase, fresh);
        // Values that trail a move tell of the board, or count something.
        let is_bare = !phrase.has_marker && !phrase.has_verb;
        if self.after_move && is_bare && !phrase.fields.has_disk() {
            phrase.voice = Voice::Remark;
        }
        self.after_move |= phrase.is_complete();
        let header = self.context.header.as_ref().filter(|_| !self.in_brackets);
        phrase.finish(self.context.stated.as_ref().or(header), &mut self.items);
    }

    fn end_if(&mut self, is_over: bool) {
        if is_over {
            self.end_phrase();
        }
    }

    fn interrupt(&mut self, item: Item) {
        self.end_phrase();
        self.items.push(item);
    }

    fn board(&mut self) {
        // An arrow may lead from a move to the board that it makes.
        if self.phrase.awaited.take() == Some(Slot::To) && !self.phrase.is_complete() {
            self.phrase.is_general = true;
        }
        self.phrase.take_step();
        self.interrupt(Item::Board);
    }

    /// What follows a whole move in the same sentence explains it.
    fn begin_remark(&mut self) {
        self.end_phrase();
        self.phrase.voice = Voice::Remark;
    }
}

/// What is between the bracket that `tokens` starts with and its match, if that is no bracket.
fn group(tokens: &[Token]) -> Option<&[Token]> {
    let is_bracket = |token: &Token| matches!(token.kind, Kind::Open(_) | Kind::Close);
    let length = tokens[1..].iter().position(is_bracket)?;
    (tokens[1 + length].kind == Kind::Close).then(|| &tokens[1..=length])
}

/// Whether a token may stand between a word and its value.
fn is_glue(kind: Kind) -> bool {
    matches!(kind, Kind::Key(Key::Peg | Key::Filler) | Kind::Colon | Kind::Stop | Kind::Open(_))
}

fn has_arrow(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.kind == Kind::Key(Key::To))
}
