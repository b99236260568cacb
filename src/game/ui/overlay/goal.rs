//! The pattern to make, above the board.

use bevy_egui::egui::{Align2, Id, Rect, Sense, Ui, vec2};

use super::to_points;
use crate::{
    game::ui::{
        icon,
        style::{BODY, ToEgui, bold},
        view::View,
        widgets::{Thumbnail, describe},
    },
    puzzle::Goal,
};

/// Room at each side for the caption.
const SIDE: f32 = 64.0;

pub fn show(ui: &Ui, view: &View) {
    let (puzzle, colours, labels) = (&view.round.puzzle, &**view.colours, view.settings.labels);
    // After a win the board itself shows the pattern, and the card needs the room.
    let (Goal::Position(position), None) = (puzzle.goal(), view.victory.0) else { return };
    let room = view.board_area.goal_picture(puzzle);
    let room = Rect::from_min_max(to_points(ui, room.min), to_points(ui, room.max));
    let width = (room.height() * f32::from(puzzle.pegs().count())).min(room.width() - 2.0 * SIDE);
    let frame = Rect::from_center_size(room.center(), vec2(width.max(1.0), room.height()));
    let painter = ui.painter();
    painter.rect_filled(frame, 10, colours.panel.egui());
    let picture = frame.shrink((room.height() * 0.09).min(12.0));
    Thumbnail { puzzle, position, colours, labels: Some(labels) }.paint(painter, picture);
    let (beside, caption) = (frame.left_center() - vec2(8.0, 0.0), format!("{} goal", icon::FLAG));
    painter.text(beside, Align2::RIGHT_CENTER, caption, bold(BODY), colours.accent.egui());
    let goal = puzzle.goal().in_words(labels);
    describe(&ui.interact(frame, Id::new("goal"), Sense::hover()), format!("The goal is {goal}"));
}
