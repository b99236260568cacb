//! The pieces that a line is cut into.

use crate::notation::{
    label::Label,
    vocabulary::{Key, Place},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A number or a single letter.
    Value(Label),
    Name(Label, Place),
    /// Two letters that may be a whole move, such as `AC`.
    Pair(Label, Label),
    Key(Key),
    /// Any other word.
    Word,
    /// `[`, `(` or `{`.
    Open(u8),
    Close,
    /// What stands between columns: `,`, `;`, `|`, a tab, `-` or `/`.
    Separator(u8),
    /// `:` or `=`.
    Colon,
    /// The end of a sentence.
    Stop,
    BackArrow,
    /// `#` or `//`.
    Comment,
    /// The edge of a Markdown code block.
    Fence,
    /// An echo of the board, which takes the place of its tokens.
    Board,
}

/// A token and the bytes of the line that it covers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

impl Token {
    pub fn label(&self) -> Option<Label> {
        match self.kind {
            Kind::Value(label) | Kind::Name(label, _) => Some(label),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<u8> {
        self.label()?.number()
    }

    pub fn is_any_of(&self, words: &[&str], text: &[u8]) -> bool {
        words.iter().any(|word| text[self.start..self.end].eq_ignore_ascii_case(word.as_bytes()))
    }
}
