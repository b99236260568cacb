//! Text that leaves the game: the player's moves and the chain's matrices.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use super::{daily, records::Records};
use crate::game::{
    engine::download::download,
    model::{
        history::{EntryKind, HistoryEntry},
        notice::Notice,
        round::Round,
    },
    random::exact_odds::{ExactOdds, MatrixKind},
};

pub fn plugin(app: &mut App) {
    app.add_observer(export);
}

/// Apart from [`plugin`], because tests click every button and must not fill a real folder.
pub fn download_plugin(app: &mut App) {
    app.add_observer(save_file);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Export {
    CopyId,
    CopyMoves,
    CopyDailyResult,
    SaveMoves,
    SaveMatrix(MatrixKind),
}

#[derive(Event)]
pub struct Download {
    pub stem: String,
    pub extension: &'static str,
    pub text: String,
}

/// Why the attempt cannot be written as a list of moves, if it cannot.
pub fn why_no_move_list(round: &Round) -> Option<&'static str> {
    match round.history.attempt() {
        [] => Some("You have made no move yet"),
        entries if entries.iter().all(|entry| matches!(entry.kind, EntryKind::Hand(_))) => None,
        _ => Some("Only moves made by hand are kept. Undo the automatic ones, or restart"),
    }
}

/// The attempt's moves by hand, as `hanoi solve` would print them.
pub fn move_list(round: &Round) -> String {
    let line = |entry: &HistoryEntry| match entry.kind {
        EntryKind::Hand(made) => format!("{made}\n"),
        _ => String::new(),
    };
    round.history.attempt().iter().map(line).collect()
}

fn export(
    export: On<Export>,
    round: Res<Round>,
    records: Res<Records>,
    exact_odds: Res<ExactOdds>,
    mut contexts: EguiContexts,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) -> Result {
    let stem = format!("hanoi-{}", round.puzzle);
    match *export {
        Export::CopyId => {
            contexts.ctx_mut()?.copy_text(round.puzzle.to_string());
            notice.inform("the ID is copied");
        }
        Export::CopyMoves => {
            contexts.ctx_mut()?.copy_text(move_list(&round));
            notice.inform("your moves are copied");
        }
        Export::CopyDailyResult => {
            if let Some(line) = daily::result_line(&round, &records) {
                contexts.ctx_mut()?.copy_text(line);
                notice.inform("your result is copied");
            }
        }
        Export::SaveMoves => {
            commands.trigger(Download { stem, extension: "txt", text: move_list(&round) });
        }
        Export::SaveMatrix(kind) => {
            if let Some(Ok(matrices)) = &exact_odds.matrices {
                let (stem, text) =
                    (format!("{stem}-{}", kind.name()), matrices[kind as usize].to_csv());
                commands.trigger(Download { stem, extension: "csv", text });
            }
        }
    }
    Ok(())
}

fn save_file(file: On<Download>, mut notice: ResMut<Notice>) {
    match download(&file.stem, file.extension, &file.text) {
        Ok(place) => notice.inform(format!("saved as {place}")),
        Err(cause) => notice.warn(format!("could not save it: {cause}")),
    }
}
