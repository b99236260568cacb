//! Tables: what each column holds, as a header or the user says.

use std::str::FromStr;

use super::{
    lexer::tokenize,
    token::{Kind, Token},
};
use crate::{
    notation::{
        label::{DiskLabel, Label, Names, Voice, Written},
        vocabulary::{Key, Place},
    },
    puzzle::MIN_PEGS,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Disk,
    From,
    To,
    Other,
}

/// The columns of a table. Parses from a header such as `step,from,to`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Columns {
    columns: Vec<Column>,
    /// `None` where spaces set the columns apart.
    separator: Option<u8>,
}

impl Columns {
    pub(super) fn from_header(tokens: &[Token]) -> Option<Self> {
        let separator = b"|\t;,"
            .iter()
            .copied()
            .find(|&separator| tokens.iter().any(|token| token.kind == Kind::Separator(separator)));
        let columns = cells(tokens, separator).map(heading).collect::<Option<Vec<_>>>()?;
        let count = |wanted| columns.iter().filter(|&&column| column == wanted).count();
        let (disks, sources) = (count(Column::Disk), count(Column::From));
        let is_header = count(Column::To) == 1 && disks <= 1 && sources <= 1 && disks + sources > 0;
        // `source, target` may be a move between pegs of those names, and so may a sentence.
        let has_key = tokens.iter().any(|token| matches!(token.kind, Kind::Key(_) | Kind::Word));
        let is_sentence = separator.is_none()
            && tokens.iter().any(|token| token.kind == Kind::Word || token.kind == Kind::Colon);
        // Letters may head the columns of a board, which has three or more; a move has two.
        let letters = tokens.iter().filter(|token| matches!(token.kind, Kind::Value(_))).count();
        let is_move =
            is_sentence || letters > 0 && (letters < MIN_PEGS.into() || separator.is_none());
        (is_header && has_key && !is_move).then_some(Self { columns, separator })
    }

    pub(super) fn len(&self) -> usize {
        self.columns.len()
    }

    /// The move in a line of the table.
    pub(super) fn read_line(&self, tokens: &[Token]) -> Option<Written> {
        let values: Vec<_> = cells(tokens, self.separator).map(only_value).collect();
        let (wanted, extra) = values.split_at(self.len().min(values.len()));
        // Commas in a last column of notes make more cells, but more values make another row.
        let overflows = self.columns.last() != Some(&Column::Other)
            && extra.iter().any(|value| value.is_some());
        self.read(wanted).filter(|_| !overflows)
    }

    /// The move in one value for each column.
    pub(super) fn read(&self, values: &[Option<Label>]) -> Option<Written> {
        let value = |wanted| {
            let index = self.columns.iter().position(|&column| column == wanted)?;
            Some(values.get(index).copied().flatten())
        };
        Some(Written {
            disk: value(Column::Disk)
                .map_or(Some(DiskLabel::Unnamed), |label| DiskLabel::from_label(label?))?,
            from: value(Column::From).unwrap_or(Some(Label::MISSING))?,
            to: value(Column::To)??,
            voice: Voice::Plain,
        })
    }
}

impl FromStr for Columns {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_header(&tokenize(text.as_bytes(), &mut Names::default()))
            .ok_or("name the columns in order, such as from,to,disk or step,from,to")
    }
}

fn cells(tokens: &[Token], separator: Option<u8>) -> Box<dyn Iterator<Item = &[Token]> + '_> {
    match separator.map(Kind::Separator) {
        Some(separator) => Box::new(tokens.split(move |token| token.kind == separator)),
        None => Box::new(tokens.chunks(1).filter(|cell| !is_padding(&cell[0]))),
    }
}

/// The column under this heading, or `None` if the cell cannot be a heading.
fn heading(cell: &[Token]) -> Option<Column> {
    const MOST_WORDS: usize = 5;
    let mut words = cell.iter().filter(|token| !is_padding(token));
    let is_field = |token: &Token| token.kind == Kind::Colon || token.kind == Kind::Open(b'[');
    if words.clone().count() > MOST_WORDS || cell.iter().any(is_field) {
        return None;
    }
    let column = |token: &Token| match token.kind {
        Kind::Key(Key::Disk) => Some(Column::Disk),
        Kind::Key(Key::From) | Kind::Name(_, Place::Source) => Some(Column::From),
        Kind::Key(Key::To) | Kind::Name(_, Place::Target) => Some(Column::To),
        _ => None,
    };
    let mut meanings = words.clone().filter_map(column);
    match meanings.next() {
        // `Peg A` may head a column of the board, but a bare value is data.
        None if cell.len() == 1 && cell[0].label().is_some_and(Label::is_number) => None,
        None if cell.len() == 1 && matches!(cell[0].kind, Kind::Name(..)) => None,
        None => Some(Column::Other),
        Some(_) if words.any(|token| matches!(token.kind, Kind::Value(_))) => None,
        Some(first) => meanings.all(|other| other == first).then_some(first),
    }
}

/// The value of a cell such as `2`, `Peg B` or `Disk 2`.
fn only_value(cell: &[Token]) -> Option<Label> {
    let is_noun = |token: &Token| {
        matches!(token.kind, Kind::Key(Key::Disk) | Kind::Stop | Kind::Open(_) | Kind::Close)
    };
    let mut rest = cell.iter().filter(|token| !is_padding(token) && !is_noun(token));
    rest.next()?.label().filter(|_| rest.next().is_none())
}

fn is_padding(token: &Token) -> bool {
    matches!(token.kind, Kind::Key(Key::Peg | Key::Filler) | Kind::Comment | Kind::Separator(b'\t'))
}
