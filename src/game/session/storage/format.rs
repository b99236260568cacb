//! The save file, as `docs/formats.md` describes it.
//!
//! Apart from `Settings`, whose names the sample file pins, these types are the file's alone, so
//! the game's own can change freely.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::{lenient::as_meant, save::Save};
use crate::game::{
    model::{
        history::{AutoPlayer, BoardState, Effort, EntryKind, HistoryEntry},
        round::{Origin, Round},
        settings::Settings,
    },
    session::records::Record,
};

pub const FORMAT: u64 = 2;

#[derive(Serialize)]
struct File {
    format: u64,
    settings: Settings,
    records: BTreeMap<String, StoredRecord>,
    daily: BTreeMap<String, StoredRecord>,
    exercises: StoredExercises,
    round: Option<StoredRound>,
    shelf: Vec<StoredRound>,
}

#[derive(Serialize)]
struct StoredExercises {
    open: String,
    answers: BTreeMap<String, String>,
    proved: Vec<String>,
}

#[derive(Serialize)]
struct StoredRecord {
    moves: String,
    milliseconds: u64,
    perfect: bool,
    stars: u8,
}

#[derive(Serialize)]
struct StoredRound {
    id: String,
    puzzle: String,
    origin: String,
    #[serde(flatten)]
    effort: StoredEffort,
    history: Vec<StoredEntry>,
    /// How many entries at the end of the history are waiting to be redone.
    undone: usize,
}

#[derive(Serialize, Deserialize)]
pub struct StoredEffort {
    #[serde(deserialize_with = "as_meant")]
    pub milliseconds: u64,
    #[serde(deserialize_with = "as_meant")]
    pub assisted: bool,
    #[serde(default = "undo_in_format_1", deserialize_with = "as_meant")]
    pub used_undo: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StoredEntry {
    Solver(StoredState),
    Random(StoredState),
    Jump(StoredState),
    Restart(StoredEffort),
    /// A move by hand, as its two pegs: `"13"`.
    #[serde(untagged)]
    Hand(#[serde(deserialize_with = "as_meant")] String),
}

#[derive(Serialize, Deserialize)]
pub struct StoredState {
    #[serde(deserialize_with = "as_meant")]
    pub position: String,
    #[serde(deserialize_with = "as_meant")]
    pub moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effort_to_restore: Option<StoredEffort>,
}

/// Format 1 did not record undos, so its games cannot earn the star for doing without.
pub fn undo_in_format_1() -> bool {
    true
}

pub fn encode(save: &Save) -> String {
    let file = File {
        format: FORMAT,
        settings: save.settings,
        records: save.records.by_puzzle.iter().map(encode_record).collect(),
        daily: save.records.daily.iter().map(encode_record).collect(),
        exercises: StoredExercises {
            open: save.workbook.open.clone(),
            answers: save.workbook.answers.clone(),
            proved: save.records.exercises.iter().cloned().collect(),
        },
        round: save.round.as_ref().map(encode_round),
        shelf: save.set_aside.iter().map(encode_round).collect(),
    };
    serde_json::to_string_pretty(&file).expect("strings and numbers always serialise") + "\n"
}

fn encode_record((key, record): (&impl ToString, &Record)) -> (String, StoredRecord) {
    let Record { moves, time, stars } = *record;
    let (moves, milliseconds) = (moves.to_string(), milliseconds(time));
    (key.to_string(), StoredRecord { moves, milliseconds, perfect: stars >= 2, stars })
}

fn encode_round(Round { id, puzzle, origin, history }: &Round) -> StoredRound {
    let stored = |entry: &HistoryEntry| {
        let BoardState { position, moves } = entry.end;
        let state = || StoredState {
            position: position.to_string(),
            moves: moves.to_string(),
            effort_to_restore: entry.effort_to_restore.map(Into::into),
        };
        match entry.kind {
            EntryKind::Hand(made) => StoredEntry::Hand(format!("{}{}", made.from, made.to)),
            EntryKind::Run(AutoPlayer::Solver) => StoredEntry::Solver(state()),
            EntryKind::Run(AutoPlayer::Random) => StoredEntry::Random(state()),
            EntryKind::Jump => StoredEntry::Jump(state()),
            EntryKind::Restart => {
                StoredEntry::Restart(entry.effort_to_restore.unwrap_or_default().into())
            }
        }
    };
    StoredRound {
        id: id.to_string(),
        puzzle: puzzle.to_string(),
        origin: match origin {
            Origin::FreePlay => "free".into(),
            Origin::Level => "level".into(),
            Origin::Exercise => "exercise".into(),
            Origin::Daily(date) => date.to_string(),
        },
        effort: history.effort.into(),
        history: history.entries().map(stored).collect(),
        undone: history.undone.len(),
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

impl From<Effort> for StoredEffort {
    fn from(Effort { time, assisted, used_undo }: Effort) -> Self {
        Self { milliseconds: milliseconds(time), assisted, used_undo }
    }
}

impl From<StoredEffort> for Effort {
    fn from(StoredEffort { milliseconds, assisted, used_undo }: StoredEffort) -> Self {
        Self { time: Duration::from_millis(milliseconds), assisted, used_undo }
    }
}
