//! What is beaten, and what to try next.

use bevy_egui::egui::{Button, Grid, ScrollArea, Ui};

use super::ROOM_FOR_TWO;
use crate::{
    game::{
        input::actions::Action,
        model::{presets, round::Round},
        session::records::Records,
        ui::{
            commands::PanelCommands,
            icon,
            style::ToEgui,
            widgets::{ToolButton, aside, describe},
        },
    },
    numbers::{clock, compact},
    puzzle::Puzzle,
    scene::Palette,
    solver::moves_by_recursion,
};

pub fn show(
    ui: &mut Ui,
    round: &Round,
    records: &Records,
    colours: &Palette,
    commands: &mut PanelCommands,
) {
    if let Some(next) = records.suggestion()
        && ToolButton::captioned(icon::PLAY, &format!("Try next: {}", next.in_words()))
            .primary()
            .clicked(ui)
    {
        commands.act(Action::Begin(next.into()));
    }
    let mut puzzles = Vec::from_iter(presets::ladder());
    let mut others =
        Vec::from_iter(records.0.keys().copied().filter(|puzzle| !puzzles.contains(puzzle)));
    others.sort_by_cached_key(|puzzle| (puzzle.disks(), puzzle.to_string()));
    puzzles.append(&mut others);
    let is_roomy = ui.available_width() >= ROOM_FOR_TWO;
    let width = if is_roomy { (ui.available_width() / 6.5).min(130.0) } else { 16.0 };
    let yours = if is_roomy { ["Your fewest", "Best time"] } else { ["Yours", "Time"] };
    ui.spacing_mut().button_padding.y -= 3.0;
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        Grid::new("records").min_col_width(width).spacing([8.0, 2.0]).show(ui, |ui| {
            for heading in ["", "To match", yours[0], yours[1], ""] {
                ui.label(aside(heading));
            }
            for puzzle in puzzles {
                ui.end_row();
                row(ui, puzzle, is_roomy, round, records, colours, commands);
            }
        });
    });
}

fn row(
    ui: &mut Ui,
    puzzle: Puzzle,
    is_roomy: bool,
    round: &Round,
    records: &Records,
    colours: &Palette,
    commands: &mut PanelCommands,
) {
    let name = Button::new(puzzle.in_words()).frame_when_inactive(puzzle == round.puzzle);
    if ui.add(name).on_hover_text(format!("Play {puzzle}")).clicked() {
        commands.act(Action::Begin(puzzle.into()));
    }
    ui.weak(moves_by_recursion(&puzzle).map_or("–".into(), |fewest| compact(fewest.moves)));
    let Some(record) = records.0.get(&puzzle) else {
        ui.weak("–");
        return;
    };
    ui.label(compact(record.moves));
    ui.label(clock(record.time));
    let (symbol, word, colour) = match record.perfect {
        true => (icon::STAR, "perfect", colours.accent),
        false => (icon::CHECK, "solved", colours.good),
    };
    let badge = if is_roomy { format!("{symbol} {word}") } else { symbol.into() };
    describe(&ui.colored_label(colour.egui(), badge), word);
}
