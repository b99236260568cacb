//! Words on the board: the goal, the pegs' roles, and the number of a disk too thin to bear it.

use bevy::color::{Mix, Srgba};
use bevy_egui::egui::{Pos2, Rect, Ui, vec2};

use super::to_points;
use crate::game::ui::{
    icon,
    style::{ToEgui, bold},
    view::View,
};

pub fn show(ui: &Ui, view: &View) {
    let (puzzle, colours) = (&view.round.puzzle, &view.colours);
    let roomy = view.layout.column_width() / ui.zoom_factor() > 130.0;
    for peg in puzzle.pegs().iter() {
        // While the next move is hidden the call on show is the last move's, and would mislead.
        let call = view.call_stack.chosen_call().filter(|_| !view.call_stack.hides_answer);
        let roles = call.into_iter().flat_map(|call| &call.roles);
        let role =
            roles.filter(|role| role.0 == peg).map(|role| (role.1.into(), colours.focus)).next();
        let is_goal = puzzle.goal().is_tower_on(peg);
        let flag = if roomy || role.is_none() {
            format!("{} goal", icon::FLAG)
        } else {
            icon::FLAG.into()
        };
        let chips =
            Vec::from_iter(role.into_iter().chain(is_goal.then_some((flag, colours.accent))));
        row_of_chips(ui, colours.desk, to_points(ui, view.layout.caption(peg)), chips);
    }
    let pointed = view
        .hand
        .pointer
        .and_then(|pointer| Some((pointer, view.layout.disk_at(&view.round.position(), pointer)?)));
    if let Some((pointer, disk)) =
        pointed.filter(|_| !view.layout.numbers_fit() && view.hand.held.is_none())
    {
        let beside =
            view.layout.peg_x(view.layout.peg_at(pointer.x)) + view.layout.disk_size(disk).x / 2.0;
        let centre = to_points(ui, pointer.with_x(beside)) + vec2(24.0, 0.0);
        row_of_chips(ui, colours.desk, centre, vec![(disk.to_string(), colours.text)]);
    }
}

fn row_of_chips(ui: &Ui, desk: Srgba, centre: Pos2, chips: Vec<(String, Srgba)>) {
    let (painter, padding, gap) = (ui.painter(), vec2(9.0, 3.0), 4.0);
    let chips =
        Vec::from_iter(chips.into_iter().map(|(text, colour)| {
            (painter.layout_no_wrap(text, bold(13.0), colour.egui()), colour)
        }));
    let width: f32 = chips.iter().map(|(text, _)| text.size().x + 2.0 * padding.x + gap).sum();
    let mut left = centre.x - (width - gap) / 2.0;
    for (text, colour) in chips {
        let size = text.size() + 2.0 * padding;
        let chip = Rect::from_min_size(Pos2::new(left, centre.y - size.y / 2.0), size);
        painter.rect_filled(chip, size.y / 2.0, desk.mix(&colour, 0.15).egui());
        painter.galley(chip.min + padding, text, colour.egui());
        left += size.x + gap;
    }
}
