//! Scrubbing to any move, or typing its number.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align, Layout, Ui, vec2};

use crate::{
    game::{
        autoplay::Control,
        panel::{
            View,
            style::control_height,
            widgets::{Field, slider},
        },
    },
    numbers::{compact, grouped, parse_whole},
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands) {
    let timeline = view.guide.timeline();
    let (cursor, total) = timeline.map_or((0, 0), |it| (it.cursor, it.plan.move_count()));
    let row = vec2(ui.available_width(), control_height(ui));
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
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
            commands.trigger(Control::Seek(index));
        }
    });
}

/// `Move 12 of 31`, from the right.
fn move_number(ui: &mut Ui, cursor: u128, total: u128, commands: &mut Commands) -> Option<u128> {
    let widest = (ui.available_width() * 0.45).max(52.0);
    ui.weak(format!("of {}", compact(total))).on_hover_text(grouped(total));
    let width = (grouped(total).len() as f32 * 7.8 + 22.0).clamp(52.0, widest);
    let typed = Field::new("Move number", grouped(cursor), width).read(ui, commands, |text| {
        let index = parse_whole(text).filter(|&index| index <= total);
        index.ok_or(format!("a move number is a whole number from 0 to {}", grouped(total)))
    });
    ui.weak("Move");
    typed
}
