//! Scrubbing to any move, or typing its number.

use bevy_egui::egui::{Direction, Ui};

use crate::{
    game::{
        input::actions::Action,
        solving::solution::Solution,
        ui::{
            commands::PanelCommands,
            widgets::{Field, control_row, slider},
        },
    },
    numbers::{compact, grouped, parse_whole},
};

/// The box's caption, and a slider long enough to drag.
const ROOM_FOR_THE_REST: f32 = 170.0;

pub fn show(ui: &mut Ui, solution: &Solution, commands: &mut PanelCommands) {
    let timeline = solution.timeline();
    let (cursor, total) = timeline.map_or((0, 0), |it| (it.cursor, it.plan.move_count()));
    control_row(ui, Direction::RightToLeft, |ui| {
        if total == 0 {
            ui.disable();
        }
        let typed = move_number(ui, cursor, total, commands);
        ui.add_space(6.0);
        let share = slider(ui, "Timeline", cursor as f64 / total.max(1) as f64, 0.0..=1.0, 0.0);
        // A float cannot hold the last move's number, so the far end stands for it.
        let index =
            |share: f64| if share < 1.0 { (share * total as f64).round() as u128 } else { total };
        if let Some(index) = typed.or(share.map(index)) {
            commands.act(Action::Seek(index));
        }
    });
}

/// `Move 12 of 31`, from the right.
fn move_number(
    ui: &mut Ui,
    cursor: u128,
    total: u128,
    commands: &mut PanelCommands,
) -> Option<u128> {
    ui.weak(format!("of {}", compact(total))).on_hover_text(grouped(total));
    let widest = (ui.available_width() - ROOM_FOR_THE_REST).max(52.0);
    let width = (grouped(total).len() as f32 * 7.8 + 22.0).clamp(52.0, widest);
    let typed = Field::new("Move number", grouped(cursor), width).read(ui, commands, |text| {
        let index = parse_whole(text).filter(|&index| index <= total);
        index.ok_or(format!("a move number is a whole number from 0 to {}", grouped(total)))
    });
    ui.weak("Move");
    typed
}
