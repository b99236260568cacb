//! The live calls, one row each, outermost first.

use bevy::color::Mix;
use bevy_egui::egui::{Align2, FontId, Rect, Response, ScrollArea, Sense, Ui, vec2};

use crate::{
    game::{
        autoplay::call_stack::CallStack,
        model::recursion_view::RecursionView,
        ui::{
            commands::PanelCommands,
            icon,
            style::{BODY, CORNER, SMALL, ToEgui},
            widgets::describe,
        },
    },
    puzzle::Labels,
    scene::Palette,
};

/// Narrower than this, a row takes two lines.
const ROOM_FOR_ONE_LINE: f32 = 380.0;
const PIP: f32 = 13.0;

pub fn show(
    ui: &mut Ui,
    call_stack: &CallStack,
    recursion_view: &RecursionView,
    colours: &Palette,
    labels: Labels,
    commands: &mut PanelCommands,
) {
    let stack = &call_stack.frames;
    let two_lines = ui.available_width() < ROOM_FOR_ONE_LINE;
    let height = if two_lines { 35.0 } else { 29.0 };
    ui.spacing_mut().item_spacing.y = 3.0;
    let scroll = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
    scroll.show_rows(ui, height, stack.len(), |ui, depths| {
        for depth in depths {
            let response = ui.allocate_response(vec2(ui.available_width(), height), Sense::click());
            row(ui, &response, depth, call_stack, recursion_view, colours, labels);
            if response.hovered() {
                commands.edit(move |recursion_view: &mut RecursionView| {
                    recursion_view.pointed = Some(depth)
                });
            }
            if response.clicked() {
                commands.edit(move |recursion_view: &mut RecursionView| {
                    recursion_view.pinned =
                        Some(depth).filter(|_| recursion_view.pinned != Some(depth))
                });
            }
        }
    });
}

fn row(
    ui: &Ui,
    response: &Response,

    depth: usize,
    call_stack: &CallStack,
    recursion_view: &RecursionView,
    colours: &Palette,
    labels: Labels,
) {
    let two_lines = response.rect.width() < ROOM_FOR_ONE_LINE;
    let (painter, rect, frame) = (ui.painter(), response.rect, &call_stack.frames[depth]);
    let chosen = depth == call_stack.chosen || response.has_focus();
    let fill = if chosen { colours.sunken.mix(&colours.focus, 0.18) } else { colours.sunken };
    painter.rect_filled(rect, CORNER, fill.egui());

    let is_piece = call_stack.is_piece(depth);
    let doing = if is_piece { "as one piece" } else { frame.running_part().role.in_words() };
    let mut task = frame.call.task.in_words(labels);
    describe(response, format!("{task}: {doing}"));
    if recursion_view.pinned == Some(depth) {
        task = format!("{task}  {}", icon::PUSH_PIN);
    }
    let (inner, lift) =
        (rect.shrink2(vec2(10.0, 0.0)), vec2(0.0, if two_lines { 7.5 } else { 0.0 }));
    let colour = if chosen { colours.focus } else { colours.text };
    let font = FontId::proportional(if two_lines { BODY - 1.0 } else { BODY });
    painter.text(inner.left_center() - lift, Align2::LEFT_CENTER, task, font, colour.egui());

    let parts = if is_piece { 0 } else { frame.parts.len() };
    let pips = inner.right_center() + lift - vec2(PIP * parts.max(3) as f32, 0.0);
    let (at, anchor) = match two_lines {
        true => (inner.left_center() + lift, Align2::LEFT_CENTER),
        false => (pips - vec2(8.0, 0.0), Align2::RIGHT_CENTER),
    };
    painter.text(at, anchor, doing, FontId::proportional(SMALL + 0.5), colours.faint_text.egui());
    for part in 0..parts {
        let colour = match part.cmp(&frame.running) {
            std::cmp::Ordering::Less => colours.good,
            std::cmp::Ordering::Equal => colours.accent,
            std::cmp::Ordering::Greater => colours.hovered,
        };
        let centre = pips + vec2(PIP * (part as f32 + 0.5), 0.0);
        let size = vec2(PIP - 3.0, if part == frame.running { 10.0 } else { 5.0 });
        painter.rect_filled(Rect::from_center_size(centre, size), 2, colour.egui());
    }
}
