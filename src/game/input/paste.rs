//! Text that is pasted or typed into the game: a link, an ID, a position or a list of moves.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use crate::{
    game::{
        model::{notice::Notice, round::Round},
        session::{
            begin::BeginRound,
            exercises::OpenExercise,
            link::{Link, OpenLink},
            replay::ReadList,
        },
    },
    puzzle::{Puzzle, Setup, SetupError, Start},
};

pub fn plugin(app: &mut App) {
    app.add_observer(on_paste).add_systems(EguiPrimaryContextPass, take_paste);
}

#[derive(Event)]
pub struct Pasted(pub String);

/// A paste that no text field takes is for the game.
pub fn take_paste(mut contexts: EguiContexts, mut commands: Commands) -> Result {
    let ctx = contexts.ctx_mut()?;
    if ctx.text_edit_focused() {
        return Ok(());
    }
    let mut after_shortcut = false;
    for event in ctx.input(|input| input.events.clone()) {
        // On the desktop bevy_egui sends a paste as typed text, straight after the shortcut's key.
        match &event {
            egui::Event::Paste(text) => commands.trigger(Pasted(text.clone())),
            egui::Event::Text(text) if after_shortcut => commands.trigger(Pasted(text.clone())),
            _ => {}
        }
        after_shortcut = matches!(event, egui::Event::Key { key: egui::Key::V, pressed: true, modifiers, .. } if modifiers.command);
    }
    Ok(())
}

fn on_paste(
    text: On<Pasted>,
    round: Res<Round>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if text.0.trim().is_empty() {
        return notice.warn("there is no text to paste");
    }
    if let Some(link) = link_in(&text.0) {
        return match link == Link::default() {
            true => notice.warn("this link names no puzzle, level, day, exercise or view"),
            false => commands.trigger(OpenLink(link)),
        };
    }
    if is_exercise_id(text.0.trim()) {
        match text.0.parse() {
            Ok(exercise) => commands.trigger(OpenExercise(exercise)),
            Err(problem) => notice.warn(problem),
        }
        return;
    }
    match puzzle_in(text.0.trim(), &round.puzzle) {
        Some(Ok(puzzle)) => commands.trigger(BeginRound::new(puzzle)),
        Some(Err(problem)) => notice.warn(problem),
        None => commands.trigger(ReadList(text.0.clone().into())),
    }
}

/// A link may come with the brackets or the full stop of the sentence that it stood in.
fn link_in(text: &str) -> Option<Link> {
    let word = text.trim().trim_matches(['<', '>', '(', ')', '"', '.', ',']);
    let is_link = word.contains("://") || word.contains('?') && !word.ends_with('?');
    (is_link && !word.contains(char::is_whitespace)).then(|| Link::read(word))
}

/// Such as `f1-edit-none`. A move such as `f-a` has no digit after the f.
fn is_exercise_id(text: &str) -> bool {
    matches!(text.as_bytes(), [b'f' | b'F', b'0'..=b'9', ..])
        && text.contains('-')
        && !text.contains(char::is_whitespace)
}

/// One word is a puzzle ID or a position; more are left to the reader of move lists.
fn puzzle_in(text: &str, present: &Puzzle) -> Option<Result<Puzzle, SetupError>> {
    if text.starts_with(['h', 'H']) && !text.contains(char::is_whitespace) {
        Some(text.parse())
    } else {
        text.chars().all(char::is_alphanumeric).then(|| starting_from(text, present))
    }
}

/// The present puzzle from a typed position, which may have another number of disks.
pub fn starting_from(position: &str, present: &Puzzle) -> Result<Puzzle, SetupError> {
    let start = Start::Position(position.parse()?);
    let same_goal = Setup { disks: None, ..Setup::from(*present) }.start(start);
    same_goal.build().or_else(|_| Setup { target: None, ..same_goal }.build())
}
