//! Format 1 of the save file, as `docs/formats.md` describes it.
//!
//! Apart from `Settings`, whose names the sample file pins, these types are the file's alone, so
//! the game's own can change freely.

use std::{collections::BTreeMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::save::Save;
use crate::{
    game::{
        model::{
            history::{AutoPlayer, BoardState, Effort, EntryKind, HistoryEntry},
            round::Round,
            settings::Settings,
        },
        session::records::Record,
    },
    puzzle::Puzzle,
};

pub const FORMAT: u64 = 1;

#[derive(Serialize)]
struct File {
    format: u64,
    settings: Settings,
    records: BTreeMap<String, StoredRecord>,
    round: Option<StoredRound>,
    shelf: Vec<StoredRound>,
}

#[derive(Serialize)]
struct StoredRecord {
    moves: String,
    milliseconds: u64,
    perfect: bool,
}

#[derive(Serialize)]
struct StoredRound {
    id: String,
    puzzle: String,
    #[serde(flatten)]
    effort: StoredEffort,
    history: Vec<StoredEntry>,
    /// How many entries at the end of the history are waiting to be redone.
    undone: usize,
}

#[derive(Serialize, Deserialize)]
pub struct StoredEffort {
    pub milliseconds: u64,
    pub assisted: bool,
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
    Hand(String),
}

#[derive(Serialize, Deserialize)]
pub struct StoredState {
    pub position: String,
    pub moves: String,
}

pub fn encode(save: &Save) -> String {
    let record = |(puzzle, record): (&Puzzle, &Record)| {
        let (moves, milliseconds) = (record.moves.to_string(), milliseconds(record.time));
        (puzzle.to_string(), StoredRecord { moves, milliseconds, perfect: record.perfect })
    };
    let file = File {
        format: FORMAT,
        settings: save.settings,
        records: save.records.0.iter().map(record).collect(),
        round: save.round.as_ref().map(encode_round),
        shelf: save.set_aside.iter().map(encode_round).collect(),
    };
    serde_json::to_string_pretty(&file).expect("strings and numbers always serialise") + "\n"
}

fn encode_round(Round { id, puzzle, history }: &Round) -> StoredRound {
    let stored = |entry: &HistoryEntry| {
        let BoardState { position, moves } = entry.end;
        let state = || StoredState { position: position.to_string(), moves: moves.to_string() };
        match entry.kind {
            EntryKind::Hand(made) => StoredEntry::Hand(format!("{}{}", made.from, made.to)),
            EntryKind::Run(AutoPlayer::Solver) => StoredEntry::Solver(state()),
            EntryKind::Run(AutoPlayer::Random) => StoredEntry::Random(state()),
            EntryKind::Jump => StoredEntry::Jump(state()),
            EntryKind::Restart(effort) => StoredEntry::Restart(effort.into()),
        }
    };
    StoredRound {
        id: id.to_string(),
        puzzle: puzzle.to_string(),
        effort: history.effort.into(),
        history: history.entries().map(stored).collect(),
        undone: history.undone.len(),
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

impl From<Effort> for StoredEffort {
    fn from(Effort { time, assisted }: Effort) -> Self {
        Self { milliseconds: milliseconds(time), assisted }
    }
}

impl From<StoredEffort> for Effort {
    fn from(StoredEffort { milliseconds, assisted }: StoredEffort) -> Self {
        Self { time: Duration::from_millis(milliseconds), assisted }
    }
}
