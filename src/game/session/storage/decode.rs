//! Reads a save piece by piece, so that a mistake costs only the piece that it is in.
//!
//! Every move and position is checked: a file cannot put the board in a state that the rules
//! could not.

use std::{fmt::Display, io::Read, str::FromStr, time::Duration};

use encoding_rs_io::DecodeReaderBytes;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{
    format::{FORMAT, StoredEntry, StoredState, undo_in_format_1},
    lenient::{read_as, spellings},
    save::Save,
};
use crate::{
    game::{
        model::{
            history::{AutoPlayer, BoardState, Effort, EntryKind, History, HistoryEntry},
            round::{Origin, Round},
            settings::Settings,
        },
        session::records::{MOST_STARS, Record},
    },
    puzzle::{Setup, Start},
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
        // Format 2 only adds keys, and each has a default.
        Some(1..=FORMAT) => {}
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
        for (puzzle, record) in self.records(file, "records") {
            save.records.add(puzzle, record);
        }
        for (date, record) in self.records(file, "daily") {
            save.records.add_daily(date, record);
        }
        let exercises = &file["exercises"];
        save.records.exercises = self.field(exercises, "proved");
        save.workbook.open = self.field(exercises, "open");
        save.workbook.answers = self.field(exercises, "answers");
        save.round = Some(&file["round"]).filter(|it| !it.is_null()).and_then(|it| self.round(it));
        let shelf: Vec<Value> = self.field(file, "shelf");
        save.set_aside = shelf.iter().filter_map(|stored| self.round(stored)).collect();
        save
    }

    fn records<Key: FromStr>(&mut self, file: &Value, name: &str) -> Vec<(Key, Record)> {
        let stored: Map<_, _> = self.field(file, name);
        let read = stored.iter().map(|(key, stored)| key.parse().ok().zip(record(stored)));
        read.filter_map(|read| self.note(read, "a record".into())).collect()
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
        let origin = match self.field::<String>(stored, "origin").as_str() {
            "level" => Origin::Level,
            "exercise" => Origin::Exercise,
            other => other.parse().map_or(Origin::FreePlay, Origin::Daily),
        };
        let mut round = Round { id, origin, ..Round::new(puzzle) };
        let time = Duration::from_millis(self.field(stored, "milliseconds"));
        let entries: Vec<Value> = self.field(stored, "history");
        let used_undo = read_as(&stored["used_undo"]);
        let used_undo = used_undo.unwrap_or(!entries.is_empty() && undo_in_format_1());
        round.history.effort = Effort { time, assisted: self.field(stored, "assisted"), used_undo };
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

fn record(stored: &Value) -> Option<Record> {
    let stars_in_format_1 = if read_as(&stored["perfect"]) == Some(true) { 2 } else { 1 };
    Some(Record {
        moves: parse_value(&stored["moves"])?,
        time: Duration::from_millis(read_as(&stored["milliseconds"])?),
        stars: read_as(&stored["stars"]).unwrap_or(stars_in_format_1).clamp(1, MOST_STARS),
    })
}

fn decode_entry(entry: StoredEntry, round: &Round) -> Result<HistoryEntry, String> {
    let ending_at = |kind, stored: StoredState| {
        let on_this_board =
            Setup::from(round.puzzle).start(Start::Position(parse(&stored.position)?));
        let position = on_this_board.build().map_err(|error| error.to_string())?.start();
        let end = BoardState { position, moves: parse(&stored.moves)? };
        Ok(HistoryEntry { kind, end, effort_to_restore: stored.effort_to_restore.map(Into::into) })
    };
    match entry {
        StoredEntry::Solver(stored) => ending_at(EntryKind::Run(AutoPlayer::Solver), stored),
        StoredEntry::Random(stored) => ending_at(EntryKind::Run(AutoPlayer::Random), stored),
        StoredEntry::Jump(stored) => ending_at(EntryKind::Jump, stored),
        StoredEntry::Restart(effort) => Ok(HistoryEntry {
            kind: EntryKind::Restart,
            end: round.start_state(),
            effort_to_restore: Some(effort.into()),
        }),
        StoredEntry::Hand(pegs) => {
            let (from, to) = pegs.split_at_checked(1).ok_or("a move needs two pegs")?;
            let before = round.state();
            let made = round.puzzle.check_move(&before.position, parse(from)?, parse(to)?);
            let made = made.map_err(|error| error.to_string())?;
            Ok(HistoryEntry {
                kind: EntryKind::Hand(made),
                end: before.after(made),
                effort_to_restore: None,
            })
        }
    }
}

fn parse_value<T: FromStr>(value: &Value) -> Option<T> {
    read_as::<String>(value)?.parse().ok()
}

fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}
