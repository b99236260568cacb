//! What a list calls its pegs and disks, before anything is known of the puzzle.

/// Numbers from here up all count as this one: no peg or disk has them, so they are step numbers,
/// totals or mistakes.
pub(super) const LARGE: u8 = 100;

const FIRST_LETTER: u8 = LARGE + 1;
const FIRST_NAME: u8 = FIRST_LETTER + 26;
const MOST_NAMES: usize = 126;
/// Leaves room for every name in the vocabulary.
const MOST_GUESSES: usize = 64;
const LONGEST_NAME: usize = 24;

/// A number, a letter or a name, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label(pub u8);

impl Label {
    /// Stands in for a source peg that the move does not give.
    pub const MISSING: Self = Self(u8::MAX);

    pub fn from_letter(letter: u8) -> Self {
        Self(FIRST_LETTER + letter.to_ascii_lowercase() - b'a')
    }

    pub fn number(self) -> Option<u8> {
        (self.0 <= LARGE).then_some(self.0)
    }

    /// The letter's place in the alphabet, from 0.
    pub fn letter(self) -> Option<u8> {
        (FIRST_LETTER..FIRST_NAME).contains(&self.0).then(|| self.0 - FIRST_LETTER)
    }

    pub fn is_number(self) -> bool {
        self.number().is_some()
    }

    pub fn is_name(self) -> bool {
        self.0 >= FIRST_NAME && self != Self::MISSING
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The words behind the labels that are names.
#[derive(Default)]
pub(super) struct Names(Vec<String>);

impl Names {
    /// The label of a word that the vocabulary knows as a peg.
    pub fn label(&mut self, word: &[u8]) -> Option<Label> {
        self.find_or_add(word, MOST_NAMES)
    }

    /// The label of any other word, while there are labels left.
    pub fn guess(&mut self, word: &[u8]) -> Option<Label> {
        self.find_or_add(word, MOST_GUESSES)
    }

    fn find_or_add(&mut self, word: &[u8], most: usize) -> Option<Label> {
        let is_word = |name: &String| name.as_bytes().eq_ignore_ascii_case(word);
        let index = self.0.iter().position(is_word).or_else(|| {
            let name = str::from_utf8(word).ok().filter(|name| name.len() <= LONGEST_NAME)?;
            (self.0.len() < most).then(|| self.0.push(name.to_ascii_lowercase()))?;
            Some(self.0.len() - 1)
        })?;
        Some(Label(FIRST_NAME + index as u8))
    }

    pub fn spell(&self, label: Label) -> String {
        match (label.number(), label.letter()) {
            (Some(number), _) => spell_number(number),
            (_, Some(letter)) => char::from(b'A' + letter).into(),
            _ => self.0.get(usize::from(label.0 - FIRST_NAME)).cloned().unwrap_or_default(),
        }
    }
}

pub(super) fn spell_number(number: u8) -> String {
    if number < LARGE { number.to_string() } else { "with that number".into() }
}

/// How a move names its disk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum DiskLabel {
    #[default]
    Unnamed,
    Number(u8),
    /// A number at the front of the move. The whole list shows whether it is a disk or a step.
    Leading(u8),
    Smallest,
    Largest,
}

impl DiskLabel {
    /// Disks that are lettered count from A as 1.
    pub fn from_label(label: Label) -> Option<Self> {
        label.number().or(label.letter().map(|letter| letter + 1)).map(Self::Number)
    }

    pub fn to_byte(self) -> u8 {
        match self {
            Self::Number(number) => number,
            Self::Leading(number) => 128 + number,
            Self::Smallest => 253,
            Self::Largest => 254,
            Self::Unnamed => 255,
        }
    }

    pub fn from_byte(byte: u8) -> Self {
        match byte {
            0..128 => Self::Number(byte),
            128..253 => Self::Leading(byte - 128),
            253 => Self::Smallest,
            254 => Self::Largest,
            255 => Self::Unnamed,
        }
    }
}

/// How surely some words are a move of the list, and not talk about one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Voice {
    /// A move and little else.
    #[default]
    Plain,
    /// A move within a longer sentence.
    Wordy,
    /// A heading, a comment, or an afterthought to another move.
    Remark,
}

/// A move as the list has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Written {
    pub disk: DiskLabel,
    pub from: Label,
    pub to: Label,
    pub voice: Voice,
}

impl Written {
    /// The same three numbers as from, to and disk, if it is a bare row.
    pub fn with_disk_last(self) -> Self {
        match (self.disk, self.to.number()) {
            (DiskLabel::Leading(first), Some(last)) => {
                Self { disk: DiskLabel::Number(last), from: Label(first), to: self.from, ..self }
            }
            _ => self,
        }
    }

    pub fn same_pegs(self, other: Self) -> bool {
        (self.from, self.to) == (other.from, other.to)
    }
}
