//! Text that leaves the game: the player's moves and the chain's matrices.

use bevy::prelude::*;

use crate::game::{
    engine::download::download,
    model::{history::EntryKind, notice::Notice, round::Round},
};

pub fn plugin(app: &mut App) {
    app.add_observer(save_file);
}

#[derive(Event)]
pub struct Download {
    pub stem: String,
    pub extension: &'static str,
    pub text: String,
}

/// This attempt's moves as `hanoi solve` would print them, or why there is no such list.
pub fn moves_by_hand(round: &Round) -> Result<impl Iterator<Item = String>, &'static str> {
    let kinds = round.history.attempt().iter().map(|entry| entry.kind);
    if kinds.len() == 0 {
        return Err("You have made no move yet.");
    }
    if kinds.clone().any(|kind| !matches!(kind, EntryKind::Hand(_))) {
        return Err("Only moves made by hand are kept. Undo the automatic ones, or restart.");
    }
    Ok(kinds.filter_map(|kind| {
        if let EntryKind::Hand(made) = kind { Some(format!("{made}\n")) } else { None }
    }))
}

fn save_file(file: On<Download>, mut notice: ResMut<Notice>) {
    match download(&file.stem, file.extension, &file.text) {
        Ok(place) => notice.inform(format!("saved as {place}")),
        Err(cause) => notice.warn(format!("could not save it: {cause}")),
    }
}
