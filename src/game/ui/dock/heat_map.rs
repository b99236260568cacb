//! A matrix as a heat map, labelled with its positions.

use std::f32::consts::FRAC_PI_2;

use bevy::color::Luminance;
use bevy_egui::egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Sense, Shape, StrokeKind, Ui, Vec2,
    epaint::TextShape, vec2,
};

use crate::{
    game::{
        model::round::Round,
        ui::{
            style::{BODY, ToEgui},
            widgets::describe,
        },
    },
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

pub fn show(ui: &mut Ui, matrix: &Matrix, round: &Round, colours: &Palette) {
    let (room, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    describe(&response, "Heat map of the matrix");
    let (positions, puzzle) = (matrix.positions(), &round.puzzle);
    let margin =
        Vec2::splat(f32::from(puzzle.disks()) * LABEL_SIZE * 0.6 + 5.0).max(vec2(0.0, 16.0));
    let size = (room.size() - margin).max(Vec2::splat(1.0));
    let rect = Rect::from_min_size(room.min + margin, size.min(vec2(size.y * 2.2, size.y)));
    let cell = rect.size() / positions.len().max(1) as f32;
    let grid = Grid { matrix, rect, cell, painter: ui.painter(), colours };
    grid.cells();
    grid.fractions();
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

    /// The entries that are not zero, each with its cell and its share of the largest.
    fn entries(&self) -> impl Iterator<Item = (Rect, &Figure, f32)> {
        let largest = self.matrix.largest().map_or(1.0, Figure::to_f64);
        let rows = self.matrix.rows().iter().enumerate();
        let all = rows.flat_map(move |(row, entries)| {
            entries.iter().enumerate().map(move |(column, entry)| {
                (self.cell_at(row, column), entry, (entry.to_f64() / largest) as f32)
            })
        });
        all.filter(|&(.., heat)| heat > 0.0)
    }

    fn cells(&self) {
        let gap = if self.cell.y >= LABEL_SIZE { 0.5 } else { 0.0 };
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(self.rect, self.colours.sunken.egui());
        for (cell, _, heat) in self.entries() {
            mesh.add_colored_rect(cell.shrink(gap), self.colours.heat(heat).egui());
        }
        self.painter.add(mesh);
    }

    /// Written into the cells if all of them fit.
    fn fractions(&self) {
        let font = FontId::proportional((self.cell.y * 0.75).min(BODY));
        if font.size < LABEL_SIZE {
            return;
        }
        let fitted = |(cell, entry, heat): (Rect, &Figure, f32)| {
            let is_light = self.colours.heat(heat).luminance() > 0.22;
            let ink = if is_light { Color32::BLACK } else { Color32::WHITE };
            let text = self.painter.layout_no_wrap(entry.fraction()?, font.clone(), ink);
            let corner = cell.center() - text.size() / 2.0;
            (text.size().x < cell.width()).then(|| Shape::galley(corner, text, ink))
        };
        self.painter
            .extend(self.entries().map(fitted).collect::<Option<Vec<_>>>().unwrap_or_default());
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
            let (foot, size) =
                (self.cell_at(0, column).center_top() - vec2(0.0, 4.0), label.size());
            self.painter.add(if size.x + 4.0 < self.cell.x {
                TextShape::new(foot - vec2(size.x / 2.0, size.y), label, ink)
            } else {
                TextShape::new(foot - vec2(size.y / 2.0, 0.0), label, ink).with_angle(-FRAC_PI_2)
            });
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
