//! A position in miniature.

use bevy_egui::egui::{self, Align2, Painter, Pos2, Rect, Sense, Ui, pos2, vec2};

use super::describe;
use crate::{
    game::ui::style::{ToEgui, bold},
    puzzle::{Labels, Peg, Position, Puzzle},
    scene::Palette,
};

/// A thinner disk cannot bear its number.
const NUMBERED_FROM: f32 = 10.0;

pub struct Thumbnail<'a> {
    pub puzzle: &'a Puzzle,
    pub position: Position,
    pub colours: &'a Palette,
    /// With these the pegs are named, and the disks numbered if they are thick enough.
    pub labels: Option<Labels>,
}

impl Thumbnail<'_> {
    /// Returns where it was drawn.
    pub fn show(&self, ui: &mut Ui, size: egui::Vec2) -> Rect {
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let position = self.labels.unwrap_or_default().of_position(&self.position);
        describe(&response, format!("Position {position}"));
        self.paint(ui.painter(), rect);
        rect
    }

    pub fn peg_tip(&self, rect: Rect, peg: Peg) -> Pos2 {
        rect.lerp_inside(vec2(
            (peg.index() as f32 + 0.5) / f32::from(self.puzzle.pegs().count()),
            0.0,
        ))
    }

    pub fn paint(&self, painter: &Painter, rect: Rect) {
        let Self { puzzle, position, colours, labels } = *self;
        let column = rect.width() / f32::from(puzzle.pegs().count());
        let base_height =
            if labels.is_some() { (rect.height() * 0.17).clamp(12.0, 24.0) } else { 3.0 };
        let base = rect.with_min_y(rect.bottom() - base_height);
        let tallest = puzzle.pegs().iter().map(|peg| position.pile(peg).count()).max().unwrap_or(1);
        let thickness = ((base.top() - rect.top()) / (f32::from(tallest) + 0.4))
            .min((column * 0.22).max((column * 0.3).min(16.0)));
        painter.rect_filled(base, base_height * 0.25, colours.base.egui());
        let write = |centre, text: String, size, ink| {
            painter.text(centre, Align2::CENTER_CENTER, text, bold(size), ink);
        };
        for peg in puzzle.pegs().iter() {
            let x = self.peg_tip(rect, peg).x;
            let colour =
                if puzzle.goal().is_tower_on(peg) { colours.accent_fill } else { colours.peg };
            painter.vline(x, rect.top()..=base.top(), ((column * 0.04).max(2.0), colour.egui()));
            if let Some(labels) = labels {
                let name = labels.of(peg).into();
                write(pos2(x, base.center().y), name, base_height * 0.8, colours.engraving.egui());
            }
            for (level, disk) in position.stack(peg).enumerate() {
                let width =
                    column * (0.26 + 0.68 * f32::from(disk.number()) / f32::from(puzzle.disks()));
                let centre = pos2(x, base.top() - (level as f32 + 0.5) * thickness);
                let shape = Rect::from_center_size(centre, vec2(width, thickness * 0.92));
                painter.rect_filled(
                    shape,
                    thickness * 0.4,
                    colours.disk(disk, puzzle.disks()).egui(),
                );
                if labels.is_some() && thickness >= NUMBERED_FROM {
                    let size = (thickness * 0.66).max(NUMBERED_FROM - 1.0);
                    write(centre, disk.to_string(), size, colours.disk_number.egui());
                }
            }
        }
    }
}
