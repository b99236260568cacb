//! Format 1 of the save file, as `docs/formats.md` describes it.
//!
//! Apart from `Settings`, whose names the sample file pins, these types are the file's alone, so
//! the game's own can change freely. Reading checks every move and position: a file cannot put the
//! board in a state that the rules could not.

use std::{collections::BTreeMap, fmt::Display, io::Read, str::FromStr, time::Duration};

use encoding_rs_io::DecodeReaderBytes;
use serde::{Deserialize, Serialize};

use super::save::Save;
use crate::{
    game::{
        model::{
            history::{AutoPlayer, BoardState, Effort, EntryKind, History, HistoryEntry},
            round::Round,
            settings::Settings,
        },
        session::records::{Record, Records},
    },
    puzzle::{Puzzle, Setup, Start},
};

const FORMAT: u64 = 1;

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer(u64),
    Damaged(String),
}

#[derive(Deserialize)]
struct Header {
    format: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u64,
    settings: Settings,
    records: BTreeMap<String, StoredRecord>,
    round: Option<StoredRound>,
    shelf: Vec<StoredRound>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    moves: String,
    milliseconds: u64,
    perfect: bool,
}

#[derive(Serialize, Deserialize)]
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
struct StoredEffort {
    milliseconds: u64,
    assisted: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredEntry {
    Solver(StoredState),
    Random(StoredState),
    Jump(StoredState),
    Restart(StoredEffort),
    /// A move by hand, as its two pegs: `"13"`.
    #[serde(untagged)]
    Hand(String),
}

#[derive(Serialize, Deserialize)]
struct StoredState {
    position: String,
    moves: String,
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
        shelf: save.shelf.iter().map(encode_round).collect(),
    };
    serde_json::to_string_pretty(&file).expect("strings and numbers always serialise") + "\n"
}

fn encode_round(Round { id, puzzle, history }: &Round) -> StoredRound {
    let entry = |entry: &HistoryEntry| {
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
        history: history.done.iter().chain(history.undone.iter().rev()).map(entry).collect(),
        undone: history.undone.len(),
    }
}

pub fn decode(bytes: &[u8]) -> Result<Save, Unreadable> {
    // An editor on Windows may have added a byte-order mark, or saved it as UTF-16.
    let mut text = Vec::new();
    let read = DecodeReaderBytes::new(bytes).read_to_end(&mut text);
    let bytes = &text[..read.map_err(|error| Unreadable::Damaged(error.to_string()))?];
    let damaged = |error: serde_json::Error| {
        Unreadable::Damaged(format!("it goes wrong at line {}", error.line()))
    };
    match serde_json::from_slice::<Header>(bytes).map_err(damaged)?.format {
        FORMAT => decode_file(serde_json::from_slice(bytes).map_err(damaged)?)
            .map_err(Unreadable::Damaged),
        0 => Err(Unreadable::Damaged("there is no format 0".into())),
        newer => Err(Unreadable::Newer(newer)),
    }
}

fn decode_file(file: File) -> Result<Save, String> {
    let mut records = Records::default();
    for (id, StoredRecord { moves, milliseconds, perfect }) in file.records {
        let time = Duration::from_millis(milliseconds);
        records.add(parse(&id)?, Record { moves: parse(&moves)?, time, perfect });
    }
    let round = file.round.map(decode_round).transpose()?;
    let shelf = file.shelf.into_iter().map(decode_round).collect::<Result<_, _>>()?;
    Ok(Save { settings: file.settings.in_range(), records, round, shelf })
}

fn decode_round(stored: StoredRound) -> Result<Round, String> {
    let history = History { effort: stored.effort.into(), ..History::default() };
    let mut round = Round { id: parse(&stored.id)?, puzzle: parse(&stored.puzzle)?, history };
    for entry in stored.history {
        let entry = decode_entry(entry, &round)?;
        round.history.done.push(entry);
    }
    let done = round
        .history
        .done
        .len()
        .checked_sub(stored.undone)
        .ok_or("more is undone than was done")?;
    round.history.undone = round.history.done.drain(done..).rev().collect();
    Ok(round)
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

fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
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
