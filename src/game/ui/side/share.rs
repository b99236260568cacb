//! The puzzle's ID, and move lists in and out.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use crate::game::{
    model::{notice::Notice, round::Request},
    session::export::{Download, moves_by_hand},
    ui::{
        Edit, View, icon,
        widgets::{Field, ToolButton, labelled, note, toolbar},
    },
};

enum Destination {
    Clipboard,
    File,
}

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands) {
    let id = view.round.puzzle.to_string();
    labelled(ui, "ID", |ui| {
        if let Some(puzzle) =
            Field::beside_a_tool(ui, "Puzzle ID", &id).read(ui, commands, str::parse)
        {
            commands.trigger(Request::begin(puzzle));
        }
        if ToolButton::icon(icon::COPY, "Copy the puzzle’s ID").clicked(ui) {
            copy(ui, id.clone(), "the ID is copied", commands);
        }
    });
    let moves = moves_by_hand(&view.round);
    let tool = |symbol, name| ToolButton::captioned(symbol, name).unless(moves.as_ref().err());
    let tools = [
        (tool(icon::COPY, "Copy moves"), Destination::Clipboard),
        (tool(icon::DOWNLOAD_SIMPLE, "Save moves"), Destination::File),
    ];
    match (toolbar(ui, tools), moves) {
        (Some(Destination::Clipboard), Ok(moves)) => {
            copy(ui, moves.collect(), "your moves are copied", commands)
        }
        (Some(Destination::File), Ok(moves)) => {
            commands.trigger(Download {
                stem: format!("hanoi-{id}"),
                extension: "txt",
                text: moves.collect(),
            });
        }
        _ => {}
    }
    let or_drop =
        if cfg!(target_family = "wasm") { "" } else { ", or drop its file on the window" };
    note(ui, format!("To replay and judge any list of moves, paste it with Ctrl+V{or_drop}."));
}

fn copy(ui: &Ui, text: String, news: &'static str, commands: &mut Commands) {
    ui.copy_text(text);
    commands.edit(move |notice: &mut Notice| notice.inform(news));
}
