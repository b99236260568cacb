//! A function's text in each language, in pieces that a window can colour and put menus on.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::definition::{Function, Line, Place, Size, Slot};

const BLANK: &str = "___";
const KEYWORDS: [&str; 13] = [
    "else",
    "without",
    "char",
    "def",
    "function",
    "if",
    "int",
    "pass",
    "procedure",
    "return",
    "static",
    "then",
    "void",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    #[default]
    Pseudocode,
    Python,
    Java,
    C,
    JavaScript,
}

/// One line of text. It prints with four spaces for each level of `indent`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub indent: usize,
    pub place: Option<Place>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub text: String,
    pub kind: PieceKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceKind {
    Keyword,
    Plain,
    /// A slot that has a value.
    Slot(Slot),
    /// A slot still to be filled in.
    Blank(Slot),
}

/// All that differs between the languages.
struct Spelling {
    heading: &'static str,
    /// The text before and after the size of the base case.
    test: [&'static str; 2],
    comment: &'static str,
    /// Statements end in `;` and blocks in `}`.
    has_braces: bool,
}

impl Language {
    pub const ALL: [Self; 5] =
        [Self::Pseudocode, Self::Python, Self::Java, Self::C, Self::JavaScript];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pseudocode => "Pseudocode",
            Self::Python => "Python",
            Self::Java => "Java",
            Self::C => "C",
            Self::JavaScript => "JavaScript",
        }
    }

    fn spelling(self) -> Spelling {
        let braces = |heading, test| Spelling { heading, test, comment: "//", has_braces: true };
        let indented = |heading, test| Spelling { heading, test, comment: "#", has_braces: false };
        match self {
            Self::Pseudocode => {
                indented("procedure hanoi(n, source, target, spare)", ["if n == ", " then"])
            }
            Self::Python => indented("def hanoi(n, source, target, spare):", ["if n == ", ":"]),
            Self::Java => braces(
                "static void hanoi(int n, char source, char target, char spare) {",
                ["if (n == ", ") {"],
            ),
            Self::C => braces(
                "void hanoi(int n, char source, char target, char spare) {",
                ["if (n == ", ") {"],
            ),
            Self::JavaScript => {
                braces("function hanoi(n, source, target, spare) {", ["if (n === ", ") {"])
            }
        }
    }
}

impl Function {
    /// The function's text. A part that is absent is a comment, so that a menu can bring it in.
    pub fn listing(&self, language: Language) -> Vec<Row> {
        let Spelling { heading, test: [before, after], comment, has_braces } = language.spelling();
        let end = if has_braces { ";" } else { "" };
        let absent = |indent, slot, words| {
            Row::new(indent, None).slot(slot, Some(format!("{comment} {words}")))
        };
        let close = |indent, place| has_braces.then(|| Row::new(indent, place).text("}"));

        let mut rows = vec![Row::new(0, Some(Place::Heading)).text(heading)];
        if let Some(base) = self.base {
            let size = self.base_size().map(|size| size.to_string());
            rows.push(Row::new(1, None).text(before).slot(Slot::BaseCase, size).text(after));
            rows.push(match base.line {
                Some(line) => {
                    let row = Row::new(2, Some(Place::BaseMove)).text("move(");
                    row.slot(Slot::BaseMove, line.peg_names()).text(")").text(end)
                }
                None => absent(2, Slot::BaseMove, "nothing to move"),
            });
            rows.push(Row::new(2, Some(Place::BaseReturn)).text("return").text(end));
            rows.extend(close(1, None));
        } else {
            rows.push(absent(1, Slot::BaseCase, "no base case"));
        }
        for (index, &line) in self.lines.iter().enumerate() {
            let row = Row::new(1, Some(Place::Line(index)));
            let row = match line {
                Line::Move(_) => row.text("move("),
                Line::Call(size, _) => {
                    let size = size.map(Size::text).map(String::from);
                    row.text("hanoi(").slot(Slot::Size(index), size).text(", ")
                }
            };
            rows.push(row.slot(Slot::Pegs(index), line.peg_names()).text(")").text(end));
        }
        if language == Language::Python && *self == Self::default() {
            rows.push(Row::new(1, None).text("pass"));
        }
        rows.extend(close(0, Some(Place::End)));
        rows
    }
}

impl Row {
    /// A line of one of the solver's own recursions, which has no slots.
    pub fn of_text(text: &str) -> Self {
        Self::new(0, None).text(text)
    }

    fn new(indent: usize, place: Option<Place>) -> Self {
        Self { indent, place, pieces: Vec::new() }
    }

    fn text(mut self, text: &str) -> Self {
        for word in text.split_inclusive([' ', '(']) {
            let is_keyword = KEYWORDS.contains(&word.trim_end_matches([' ', ':']));
            let kind = if is_keyword { PieceKind::Keyword } else { PieceKind::Plain };
            self.pieces.push(Piece { text: word.into(), kind });
        }
        self
    }

    fn slot(mut self, slot: Slot, value: Option<String>) -> Self {
        self.pieces.push(match value {
            Some(text) => Piece { text, kind: PieceKind::Slot(slot) },
            None => Piece { text: BLANK.into(), kind: PieceKind::Blank(slot) },
        });
        self
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&"    ".repeat(self.indent))?;
        self.pieces.iter().try_for_each(|piece| f.write_str(&piece.text))
    }
}
