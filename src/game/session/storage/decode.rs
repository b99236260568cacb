//! Reads a save piece by piece, so that a mistake costs only the piece that it is in.
//!
//! Every move and position is checked: a file cannot put the board in a state that the rules
//! could not.

use std::{fmt::Display, io::Read, str::FromStr, time::Duration};

use encoding_rs_io::DecodeReaderBytes;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{
    format::{FORMAT, StoredEntry, StoredState},
    save::Save,
};
use crate::{
    game::{
        model::{
            history::{AutoPlayer, BoardState, Effort, EntryKind, History, HistoryEntry},
            round::Round,
            settings::Settings,
        },
        session::records::Record,
    },
    puzzle::{Puzzle, Setup, Start},
};

#[derive(Debug, Default, PartialEq)]
pub struct Decoded {
    pub save: Save,
    /// What could not be read, such as `the setting "theme"`.
    pub left_out: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer(u64),
    Damaged(String),
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, Unreadable> {
    // An editor on Windows may have added a byte-order mark, or saved it as UTF-16.
    let mut text = Vec::new();
    let read = DecodeReaderBytes::new(bytes).read_to_end(&mut text);
    read.map_err(|error| Unreadable::Damaged(error.to_string()))?;
    let file = serde_json::from_slice::<Map<_, _>>(&text)
        .map_err(|error| Unreadable::Damaged(format!("it goes wrong at line {}", error.line())))?;
    let (file, mut reader) = (Value::Object(file), Reader::default());
    match read_as(&file["format"]) {
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => return Err(Unreadable::Newer(newer)),
        _ => reader.left_out.push("the format number".into()),
    }
    let save = reader.save(&file);
    Ok(Decoded { save, left_out: reader.left_out })
}

#[derive(Default)]
struct Reader {
    left_out: Vec<String>,
}

impl Reader {
    /// A key that is missing takes its default, and is no loss.
    fn field<T: DeserializeOwned + Default>(&mut self, object: &Value, key: &str) -> T {
        let value = Some(&object[key]).filter(|value| !value.is_null());
        value.and_then(|value| self.note(read_as(value), format!("\"{key}\""))).unwrap_or_default()
    }

    fn note<T>(&mut self, read: Option<T>, what: String) -> Option<T> {
        self.left_out.extend(read.is_none().then_some(what));
        read
    }

    fn save(&mut self, file: &Value) -> Save {
        let settings = self.field(file, "settings");
        let mut save = Save { settings: self.settings(settings), ..Save::default() };
        for (id, stored) in self.field::<Map<_, _>>(file, "records") {
            if let Some((puzzle, record)) = self.note(record(&id, &stored), "a record".into()) {
                save.records.add(puzzle, record);
            }
        }
        save.round = Some(&file["round"]).filter(|it| !it.is_null()).and_then(|it| self.round(it));
        let shelf: Vec<Value> = self.field(file, "shelf");
        save.set_aside = shelf.iter().filter_map(|stored| self.round(stored)).collect();
        save
    }

    fn settings(&mut self, stored: Map<String, Value>) -> Settings {
        let mut settings = Settings::default();
        for (name, value) in stored {
            let read = spellings(&value).find_map(|value| settings.with(&name, value));
            settings = self.note(read, format!("the setting \"{name}\"")).unwrap_or(settings);
        }
        settings.in_range()
    }

    /// A history is kept up to its first bad entry.
    fn round(&mut self, stored: &Value) -> Option<Round> {
        let puzzle = self.note(parse_value(&stored["puzzle"]), "the puzzle of a game".into())?;
        // The same in every window that reads it, so that they agree on which game this is.
        let id = parse_value(&stored["id"]).unwrap_or(0);
        let mut round = Round { id, ..Round::new(puzzle) };
        let time = Duration::from_millis(self.field(stored, "milliseconds"));
        round.history.effort = Effort { time, assisted: self.field(stored, "assisted") };
        let entries: Vec<Value> = self.field(stored, "history");
        for (number, entry) in (1..).zip(&entries) {
            let Some(entry) = read_as(entry).and_then(|it| decode_entry(it, &round).ok()) else {
                self.left_out.push(format!("a game of {puzzle} from its entry {number} on"));
                break;
            };
            round.history.done.push(entry);
        }
        let done = entries.len().checked_sub(self.field(stored, "undone"));
        let done = self.note(done, "\"undone\"".into()).unwrap_or(entries.len());
        let History { done: all, undone, .. } = &mut round.history;
        undone.extend(all.drain(done.min(all.len())..).rev());
        Some(round)
    }
}

fn record(id: &str, stored: &Value) -> Option<(Puzzle, Record)> {
    let record = Record {
        moves: parse_value(&stored["moves"])?,
        time: Duration::from_millis(read_as(&stored["milliseconds"])?),
        perfect: read_as(&stored["perfect"]).unwrap_or(false),
    };
    Some((id.parse().ok()?, record))
}

fn decode_entry(entry: StoredEntry, round: &Round) -> Result<HistoryEntry, String> {
    let state = |stored: StoredState| {
        let on_this_board =
            Setup::from(round.puzzle).start(Start::Position(parse(&stored.position)?));
        let position = on_this_board.build().map_err(|error| error.to_string())?.start();
        Ok::<_, String>(BoardState { position, moves: parse(&stored.moves)? })
    };
    let (kind, end) = match entry {
        StoredEntry::Solver(stored) => (EntryKind::Run(AutoPlayer::Solver), state(stored)?),
        StoredEntry::Random(stored) => (EntryKind::Run(AutoPlayer::Random), state(stored)?),
        StoredEntry::Jump(stored) => (EntryKind::Jump, state(stored)?),
        StoredEntry::Restart(effort) => (EntryKind::Restart(effort.into()), round.start_state()),
        StoredEntry::Hand(pegs) => {
            let (from, to) = pegs.split_at_checked(1).ok_or("a move needs two pegs")?;
            let before = round.state();
            let made = round.puzzle.check_move(&before.position, parse(from)?, parse(to)?);
            let made = made.map_err(|error| error.to_string())?;
            (EntryKind::Hand(made), before.after(made))
        }
    };
    Ok(HistoryEntry { kind, end })
}

/// A value as it stands, and as it may have been meant: `"Dark"` as `"dark"`, `"true"` as `true`,
/// `7` as `"7"`.
fn spellings(value: &Value) -> impl Iterator<Item = Value> {
    let others = match value {
        Value::String(text) => {
            let text = text.trim().to_lowercase();
            [serde_json::from_str(&text).ok(), Some(text.into())]
        }
        Value::Number(number) => [Some(number.to_string().into()), None],
        _ => [None, None],
    };
    std::iter::once(value.clone()).chain(others.into_iter().flatten())
}

fn read_as<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok().or_else(|| spellings(value).find_map(|it| T::deserialize(it).ok()))
}

fn parse_value<T: FromStr>(value: &Value) -> Option<T> {
    read_as::<String>(value)?.parse().ok()
}

fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}
