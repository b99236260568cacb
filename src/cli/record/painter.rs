//! Paints a shot, from the shapes and the layout that the window uses.

use bevy_color::{ColorToPacked, Srgba};
use bevy_math::{Rect, Vec2};
use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use super::film::{Game, Shot};
use crate::{
    numbers::{count, grouped},
    puzzle::{Goal, Labels, Peg, Position, Puzzle},
    scene::{Layout, Palette, Shape, paint_text},
};

/// As shares of the picture's height.
const COUNTER_HEIGHT: f32 = 0.19;
const MARGIN: f32 = 0.04;

pub(super) struct Painter {
    puzzle: Puzzle,
    total: Option<u128>,
    layout: Layout,
    palette: Palette,
    /// All that never moves.
    backdrop: Pixmap,
    /// Smallest first. Each is painted once, and so has the same colours wherever it is.
    disks: Vec<Pixmap>,
}

impl Painter {
    pub fn new(game: &Game, palette: Palette, labels: Labels, width: u16) -> Self {
        let (width, height) = (u32::from(width), u32::from(width) * 9 / 32 * 2);
        let size = Vec2::new(width as f32, height as f32);
        let (margin, top) = (size.y * MARGIN, size.y * COUNTER_HEIGHT);
        let area = Rect::new(margin, top, size.x - margin, size.y - margin);
        let layout = Layout::new(area, &game.puzzle, 1);
        let disks = game.puzzle.start().all().iter().rev();
        let mut painter = Self {
            puzzle: game.puzzle,
            total: game.total,
            layout,
            palette,
            backdrop: Pixmap::new(width, height).expect("the width is in its range"),
            disks: disks.map(|disk| Shape::disk(&layout, &palette, disk).to_pixmap(1.0)).collect(),
        };
        painter.paint_backdrop(labels);
        painter
    }

    pub fn size(&self) -> [u16; 2] {
        [self.backdrop.width(), self.backdrop.height()].map(|pixels| pixels as u16)
    }

    fn paint_backdrop(&mut self, labels: Labels) {
        let Self { layout, palette, backdrop, puzzle, .. } = self;
        let [red, green, blue] = palette.desk.to_u8_array_no_alpha();
        backdrop.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        let mut place = |shape: Shape, centre: Vec2| {
            shape.paint(backdrop, Transform::from_translate(centre.x, centre.y));
        };
        let base = layout.base();
        place(Shape::shadow(layout, palette), layout.foot());
        for peg in puzzle.pegs().iter() {
            place(Shape::peg(layout, palette, puzzle, peg), layout.peg(peg).center());
        }
        place(Shape::base(layout, palette).with_labels(labels), base.center());
        match puzzle.goal() {
            Goal::Position(goal) => goal.all().iter().for_each(|disk| {
                place(Shape::ghost(layout, palette, disk), layout.resting(&goal, disk));
            }),
            Goal::Tower(pegs) => pegs.iter().for_each(|peg| self.mark_goal(peg)),
        }
    }

    fn mark_goal(&mut self, peg: Peg) {
        let size = (self.backdrop.height() as f32 * 0.036).clamp(9.0, 22.0);
        let centre = self.layout.caption(peg) + Vec2::Y * size * 0.4;
        text(&mut self.backdrop, "Goal", centre, size, self.palette.accent);
    }

    pub fn paint(&self, shot: &Shot) -> Pixmap {
        let mut canvas = self.backdrop.clone();
        for disk in shot.position.all().iter() {
            let mut centre = self.layout.resting(&shot.position, disk);
            if let Some((made, flown)) = shot.flight.filter(|(made, _)| made.disk == disk) {
                let from = self.layout.resting(&shot.position.after(made.reversed()), disk);
                centre = self.layout.path(from, centre, 0).at(flown);
            }
            let sprite = &self.disks[disk.index()];
            let x = centre.x.round() as i32 - sprite.width() as i32 / 2;
            let y = centre.y.round() as i32 - sprite.height() as i32 / 2;
            let (paint, as_it_is) = (PixmapPaint::default(), Transform::identity());
            canvas.draw_pixmap(x, y, sprite.as_ref(), &paint, as_it_is, None);
        }
        self.paint_counter(&mut canvas, shot);
        canvas
    }

    /// The number stands alone on its line, so that no word shifts as its digits change.
    fn paint_counter(&self, canvas: &mut Pixmap, shot: &Shot) {
        let is_solved = shot.flight.is_none() && self.puzzle.is_solved(&shot.position);
        let Palette { text: ink, faint_text, accent, .. } = self.palette;
        let noun = if self.total.is_some() { "move" } else { "random move" };
        let (figure, caption) = match self.total {
            _ if is_solved => ("Solved".into(), format!("in {}", count(shot.moves, noun))),
            Some(total) => (grouped(shot.moves), format!("of {}", count(total, noun))),
            None => {
                (grouped(shot.moves), format!("{noun}{}", if shot.moves == 1 { "" } else { "s" }))
            }
        };
        let (middle, height) = (canvas.width() as f32 / 2.0, canvas.height() as f32);
        let ink = if is_solved { accent } else { ink };
        let at = |share: f32| Vec2::new(middle, (height * share).round());
        text(canvas, &figure, at(0.085), height * 0.075, ink);
        text(canvas, &caption, at(0.155), (height * 0.034).max(9.0), faint_text);
    }

    /// Pictures that between them have the colours of any frame.
    pub fn samples(&self) -> Vec<Pixmap> {
        let (start, goal) = (self.puzzle.start(), self.puzzle.goal_positions()[0]);
        let still =
            |position: Position| self.paint(&Shot { moves: 1_234_567_890, position, flight: None });
        vec![self.backdrop.clone(), still(start), still(goal)]
    }
}

fn text(canvas: &mut Pixmap, words: &str, centre: Vec2, size: f32, colour: Srgba) {
    paint_text(canvas, Transform::identity(), words, centre, size, colour);
}
