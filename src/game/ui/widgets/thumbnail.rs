//! A position in miniature.

use bevy_egui::egui::{self, Rect, Sense, Ui, pos2, vec2};

use super::describe;
use crate::{
    game::ui::style::ToEgui,
    puzzle::{Position, Puzzle},
    scene::Palette,
};

pub fn thumbnail(
    ui: &mut Ui,
    puzzle: &Puzzle,
    position: &Position,
    palette: &Palette,
    size: egui::Vec2,
) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    describe(&response, format!("Position {position}"));
    let (disks, painter) = (f32::from(puzzle.disks()), ui.painter());
    let (column, floor) = (rect.width() / f32::from(puzzle.pegs().count()), rect.bottom() - 4.0);
    let thickness = ((rect.height() - 8.0) / disks).min(9.0);
    for peg in puzzle.pegs().iter() {
        let x = rect.left() + (peg.index() as f32 + 0.5) * column;
        painter.vline(x, rect.top()..=floor, (2.0, palette.peg.egui()));
        for (level, disk) in position.stack(peg).enumerate() {
            let width = column * (0.2 + 0.72 * f32::from(disk.number()) / disks);
            let centre = pos2(x, floor - (level as f32 + 0.5) * thickness);
            let shape = Rect::from_center_size(centre, vec2(width, thickness * 0.9));
            painter.rect_filled(shape, 3, palette.disk(disk, puzzle.disks()).egui());
        }
    }
    painter.rect_filled(rect.with_min_y(floor), 2, palette.base.egui());
}
