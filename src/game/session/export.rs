//! What leaves the game, by the clipboard or as a file.

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use super::{clipboard::CopyText, daily, records::Records};
use crate::{
    function::Function,
    game::{
        autoplay::experiment::Experiments,
        engine::{download::download, screenshot::to_png},
        model::{
            history::{EntryKind, HistoryEntry},
            mode::Mode,
            notice::Notice,
            round::Round,
            settings::Settings,
            ui_state::UiState,
        },
        random::{exact_odds::ExactOdds, player::ChosenPlayer},
        solving::writing::Writing,
    },
    notation::export_moves,
    odds::{NumberFormat, PlayerKind, lengths_csv},
    puzzle::Labels,
};

pub fn plugin(app: &mut App) {
    app.add_observer(choose_text).add_observer(choose_file).add_observer(choose_table);
}

/// Apart from [`plugin`], because tests click every button and must not fill a real folder.
pub fn download_plugin(app: &mut App) {
    app.add_observer(save_file);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Export {
    /// Of the exercise in Write, and else of the puzzle.
    CopyId,
    CopyLink,
    CopyMoves,
    CopyDailyResult,
    CopyProgram,
    CopyAnswer,
    SaveMoves,
    SaveTable(Table),
    /// Of this part of the window, in physical pixels.
    SavePicture(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Table {
    /// The one on show.
    Matrix(NumberFormat),
    Growth(NumberFormat),
    /// Of the last experiment's games.
    Lengths,
}

#[derive(Event)]
pub struct Download {
    pub stem: String,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

/// Why the attempt cannot be written as a list of moves, if it cannot.
pub fn why_no_move_list(round: &Round) -> Option<&'static str> {
    match round.history.attempt() {
        [] => Some("You have made no move yet"),
        entries if entries.iter().all(|entry| matches!(entry.kind, EntryKind::Hand(_))) => None,
        _ => Some("Only moves made by hand are kept. Undo the automatic ones, or restart"),
    }
}

/// The attempt's moves by hand, under the name of their puzzle.
pub fn move_list(round: &Round, labels: Labels) -> String {
    let by_hand = |entry: &HistoryEntry| match entry.kind {
        EntryKind::Hand(made) => Some(made),
        _ => None,
    };
    export_moves(&round.puzzle, round.history.attempt().iter().filter_map(by_hand), labels)
}

fn choose_text(
    export: On<Export>,
    round: Res<Round>,
    mode: Res<Mode>,
    settings: Res<Settings>,
    records: Res<Records>,
    writing: Res<Writing>,
    mut commands: Commands,
) {
    let is_writing = *mode == Mode::Write;
    let (what, text) = match *export {
        Export::CopyId if is_writing => ("the exercise’s ID", writing.exercise.to_string()),
        Export::CopyId => ("the puzzle’s ID", round.puzzle.to_string()),
        Export::CopyAnswer => ("your answer’s ID", writing.answer_id()),
        Export::CopyMoves => ("your list of moves", move_list(&round, settings.labels)),
        Export::CopyDailyResult if let Some(line) = daily::result_line(&round, &records) => {
            ("your result", line)
        }
        Export::CopyProgram => {
            let classic = Function::classic(settings.base_case);
            let function = if is_writing { &writing.function } else { &classic };
            ("the program", function.program(settings.language, round.puzzle.disks()))
        }
        _ => return,
    };
    commands.trigger(CopyText { what, text });
}

fn choose_file(
    export: On<Export>,
    round: Res<Round>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let stem = format!("hanoi-{}", round.puzzle);
    match *export {
        Export::SaveMoves => {
            commands.trigger(Download {
                stem,
                extension: "txt",
                bytes: move_list(&round, settings.labels).into(),
            });
        }
        Export::SavePicture(part) => {
            let save = move |captured: On<ScreenshotCaptured>,
                             mut notice: ResMut<Notice>,
                             mut commands: Commands| {
                match to_png(&captured, part) {
                    Some(bytes) => {
                        commands.trigger(Download { stem: stem.clone(), extension: "png", bytes })
                    }
                    None => notice.warn("could not take a picture of this window"),
                }
            };
            commands.spawn(Screenshot::primary_window()).observe(save);
        }
        _ => {}
    }
}

fn choose_table(
    export: On<Export>,
    round: Res<Round>,
    player: Res<ChosenPlayer>,
    ui_state: Res<UiState>,
    exact: Res<ExactOdds>,
    experiments: Res<Experiments>,
    mut commands: Commands,
) {
    let Export::SaveTable(table) = *export else { return };
    let (name, text) = match table {
        Table::Matrix(format) if let Some(Ok(matrix)) = exact.matrix.get() => {
            (ui_state.matrix.symbol().into(), matrix.to_csv(format))
        }
        Table::Growth(format) if let Some(growth) = exact.growth.get() => {
            ("growth".into(), growth.to_csv(format))
        }
        // Of a very long run only the first games are kept, so the name says how many there are.
        Table::Lengths if let Some(run) = experiments.run_on_show() => (
            format!("seed-{}-first-{}-games", run.seed, experiments.lengths.len()),
            lengths_csv(&experiments.lengths),
        ),
        _ => return,
    };
    let player = match player.0 {
        PlayerKind::UNIFORM => String::new(),
        other => format!("-{other}").replace(' ', "-"),
    };
    let stem = format!("hanoi-{}{player}-{name}", round.puzzle);
    commands.trigger(Download { stem, extension: "csv", bytes: text.into() });
}

fn save_file(file: On<Download>, mut notice: ResMut<Notice>) {
    match download(&file.stem, file.extension, &file.bytes) {
        Ok(place) => notice.inform(format!("saved as {place}")),
        Err(cause) => notice.warn(format!("could not save it: {cause}")),
    }
}
