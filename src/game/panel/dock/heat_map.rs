//! A matrix as a heat map, labelled with its positions.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{
    Align2, FontId, Mesh, Painter, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, epaint::TextShape,
    pos2, vec2,
};

use crate::{
    game::panel::{View, style::ToEgui, widgets::describe},
    odds::{Figure, Matrix},
    scene::Palette,
};

const LABEL_SIZE: f32 = 9.5;

struct Grid<'a> {
    matrix: &'a Matrix,
    rect: Rect,
    cell: Vec2,
    painter: &'a Painter,
    colours: &'a Palette,
}

pub fn show(ui: &mut Ui, matrix: &Matrix, view: &View) {
    let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    describe(&response, "Heat map of the matrix");
    let (positions, colours, puzzle) = (matrix.positions(), &view.colours, &view.round.puzzle);
    let margin = Vec2::splat(f32::from(puzzle.disks()) * LABEL_SIZE * 0.6 + 5.0);
    let size = (room.size() - margin).max(Vec2::splat(1.0));
    let rect = Rect::from_min_size(room.min + margin, size.min(vec2(size.y * 2.2, size.y)));
    let cell = rect.size() / positions.len().max(1) as f32;
    let grid = Grid { matrix, rect, cell, painter: ui.painter(), colours };
    grid.cells();
    grid.labels();
    if let Some(row) = positions.iter().position(|&position| position == puzzle.start()) {
        let row = grid.cell_at(row, 0).with_max_x(rect.right());
        grid.painter.rect_stroke(row, 0, (1.0, colours.focus.egui()), StrokeKind::Outside);
    }
    if let Some(entry) = response.hover_pos().and_then(|pointer| grid.point_at(pointer)) {
        response.on_hover_text_at_pointer(entry);
    }
}

impl Grid<'_> {
    fn cell_at(&self, row: usize, column: usize) -> Rect {
        Rect::from_min_size(self.rect.min + self.cell * vec2(column as f32, row as f32), self.cell)
    }

    fn cells(&self) {
        let largest = self.matrix.largest().map_or(1.0, Figure::to_f64);
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(self.rect, self.colours.sunken.egui());
        for (row, entries) in self.matrix.rows().iter().enumerate() {
            let heats = entries.iter().map(|entry| (entry.to_f64() / largest) as f32).enumerate();
            for (column, heat) in heats.filter(|&(_, heat)| heat > 0.0) {
                mesh.add_colored_rect(self.cell_at(row, column), self.colours.heat(heat).egui());
            }
        }
        self.painter.add(mesh);
    }

    /// Where there is no room to label every position, every third or ninth is, as the blocks fall.
    fn labels(&self) {
        let labelled = |pitch: f32| {
            let step = [1, 3, 9, 27].into_iter().find(|&step| pitch * step as f32 >= LABEL_SIZE);
            self.matrix.positions().iter().enumerate().step_by(step.unwrap_or(81))
        };
        let (font, ink) = (FontId::monospace(LABEL_SIZE), self.colours.faint_text.egui());
        for (row, position) in labelled(self.cell.y) {
            let end = self.cell_at(row, 0).left_center() - vec2(4.0, 0.0);
            self.painter.text(end, Align2::RIGHT_CENTER, position, font.clone(), ink);
        }
        for (column, position) in labelled(self.cell.x) {
            let label = self.painter.layout_no_wrap(position.to_string(), font.clone(), ink);
            let left = self.cell_at(0, column).center().x - label.size().y / 2.0;
            let foot = pos2(left, self.rect.top() - 4.0);
            self.painter.add(TextShape::new(foot, label, ink).with_angle(-FRAC_PI_2));
        }
    }

    /// Outlines the cell under the pointer, and returns its entry in words.
    fn point_at(&self, pointer: Pos2) -> Option<String> {
        let place = self.rect.contains(pointer).then(|| (pointer - self.rect.min) / self.cell)?;
        let (row, column) = (place.y as usize, place.x as usize);
        let entry = self.matrix.rows().get(row)?.get(column)?;
        let outline = (1.5, self.colours.text.egui());
        self.painter.rect_stroke(self.cell_at(row, column), 0, outline, StrokeKind::Outside);
        let (fraction, positions) = (entry.fraction()?, self.matrix.positions());
        let decimal = if fraction.contains('/') { format!("  ({entry})") } else { String::new() };
        Some(format!("{} → {}:  {fraction}{decimal}", positions[row], positions[column]))
    }
}
