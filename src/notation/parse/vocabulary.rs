//! The kinds of token, and the words that mean something in a move list.

use Kind::*;

use super::item::{Form, Item};
use crate::notation::{DiskLabel, Flaw, Label, Place, WrittenMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(u8),
    /// `1.5`
    Fraction,
    Letter(Label),
    /// `left`, `spare`, or a name of the author's own.
    Name(Label, Place),
    /// Two letters that may be a whole move: `AC`.
    Pair(Label, Label),
    /// Any word that is not known.
    Word,

    // Known words: `keyword` has their spellings.
    Verb,
    Disk,
    Peg,
    /// A peg, or all the disks on it.
    Tower,
    From,
    /// Also an arrow.
    To,
    On,
    Via,
    Step,
    Size(DiskLabel),
    /// Speaks of many disks, or of the whole puzzle.
    Whole,
    /// The name of a recursive function.
    Call,
    Moves,
    Answer,
    Not,
    Or,
    /// `twice`
    Times,

    BackArrow,
    Open(char),
    Close,
    /// `,`, `;`, `|`, a tab, `-` or `/`.
    Separator(char),
    /// `:` or `=`.
    Colon,
    /// The end of a sentence.
    Stop,
    Ellipsis,
    /// `#` or `//`.
    Comment,
    /// The edge of a Markdown code block.
    Fence,

    // What rules put in the place of several tokens.
    /// `[[3, 2], [], [1]]`
    Board,
    /// `from peg A`
    Field(Role, Label),
    /// `from: A`
    Keyed(Role, Label),
    /// `AC`, or `[1, 0, 2]`
    Move(WrittenMove, Form),
    /// `onto disk 2`
    Flawed(Flaw),
    /// A whole clause.
    Read(Item),
}

/// What a value is to its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Step,
    Disk,
    From,
    To,
    /// A source or a target, by the rest of the sentence.
    On,
}

impl Kind {
    pub fn label(self) -> Option<Label> {
        match self {
            Number(number) => Some(Label(number)),
            Letter(label) | Name(label, _) => Some(label),
            _ => None,
        }
    }

    pub fn is_value(self) -> bool {
        self.label().is_some()
    }
}

/// Words that change nothing.
pub const FILLERS: &str =
    "the top topmost it and then next now finally number no nr id up back over text quot hline";

/// The meaning of a word in lower case. The few that are not English are those that a list of
/// one or two moves may be written in; longer lists are read by their template.
pub fn keyword(word: &str) -> Option<Kind> {
    let numbers = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    Some(match word {
        "move" | "moved" | "moving" | "mv" | "take" | "took" | "put" | "place" | "placed"
        | "pick" | "lift" | "drop" | "shift" | "transfer" | "transferred" | "carry" | "goes" => {
            Verb
        }
        "disk" | "disc" | "ring" | "plate" | "piece" | "block" | "size" | "disco" | "disque"
        | "scheibe" => Disk,
        "of" | "peg" | "rod" | "pole" | "post" | "pin" | "pillar" | "column" | "needle"
        | "stick" | "spindle" | "position" | "torre" | "tour" | "stab" | "turm" => Peg,
        "tower" | "stack" | "pile" => Tower,
        "from" | "frm" | "off" | "von" | "desde" => From,
        "to" | "onto" | "into" | "towards" | "nach" | "vers" | "hacia" | "hasta" | "rightarrow"
        | "longrightarrow" | "mapsto" | "rarr" => To,
        "leftarrow" | "longleftarrow" | "larr" => BackArrow,
        "on" | "at" => On,
        "using" | "via" => Via,
        "step" | "turn" | "index" => Step,
        "small" | "smallest" => Size(DiskLabel::Smallest),
        "medium" => Size(DiskLabel::Number(2)),
        "large" | "largest" | "big" | "biggest" => Size(DiskLabel::Largest),
        "clockwise" | "counterclockwise" | "anticlockwise" | "cw" | "ccw" => {
            Flawed(Flaw::Direction)
        }
        "disks" | "discs" | "rings" | "plates" | "pegs" | "rods" | "poles" | "towers" | "all"
        | "entire" | "whole" | "another" | "subtower" | "total" | "state" | "puzzle" | "discos"
        | "disques" | "scheiben" => Whole,
        "toh" | "solve" | "solving" | "gather" | "scatter" | "rearrange" => Call,
        _ if word.contains("hanoi") => Call,
        "moves" | "steps" | "solution" | "sequence" => Moves,
        "answer" | "boxed" => Answer,
        "not" | "cannot" | "can't" | "don't" | "never" | "if" | "would" => Not,
        "twice" | "thrice" | "times" => Times,
        "or" => Or,
        _ => Number(numbers.iter().position(|&name| name == word)? as u8),
    })
}
