//! The live calls, one row each, outermost first.

use std::cmp::Ordering;

use bevy::color::Mix;
use bevy_egui::egui::{Align2, FontId, Rect, Response, ScrollArea, Sense, Ui, vec2};

use crate::{
    game::{
        autoplay::call_stack::{CallStack, LiveCall},
        model::recursion_view::RecursionView,
        ui::{
            commands::PanelCommands,
            icon,
            style::{BODY, CORNER, SMALL, ToEgui},
            widgets::{absent, aside, describe},
        },
    },
    scene::Palette,
};

const MOST_AT_A_GLANCE: usize = 6;
const GAP: f32 = 3.0;
const PIP: f32 = 11.0;

pub fn show(
    ui: &mut Ui,
    call_stack: &CallStack,
    pinned: Option<usize>,
    colours: &Palette,
    commands: &mut PanelCommands,
) {
    let calls = &call_stack.calls;
    if calls.is_empty() {
        return absent(ui, "the stack is empty");
    }
    if calls.len() > MOST_AT_A_GLANCE {
        ui.label(aside(format!("{} calls deep", calls.len())));
    }
    let height = (ui.available_height() / 4.0 - GAP).clamp(19.0, 29.0);
    ui.spacing_mut().item_spacing.y = GAP;
    let scroll =
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true);
    scroll.show_rows(ui, height, calls.len(), |ui, depths| {
        for depth in depths {
            let response = ui.allocate_response(vec2(ui.available_width(), height), Sense::click());
            row(
                ui,
                &response,
                &calls[depth],
                depth == call_stack.chosen,
                pinned == Some(depth),
                colours,
            );
            if response.hovered() {
                commands.edit(move |view: &mut RecursionView| view.pointed = Some(depth));
            }
            if response.clicked() {
                let pinned = Some(depth).filter(|_| pinned != Some(depth));
                commands.edit(move |view: &mut RecursionView| view.pinned = pinned);
            }
        }
    });
}

fn row(
    ui: &Ui,
    response: &Response,
    call: &LiveCall,
    is_chosen: bool,
    is_pinned: bool,
    colours: &Palette,
) {
    let LiveCall { name, promise, doing, parts, parts_done, .. } = call;
    describe(response, format!("{name}, to {promise}: {doing}"));
    let (painter, inner) = (ui.painter(), response.rect.shrink2(vec2(9.0, 0.0)));
    let (fill, ink) = match is_chosen || response.has_focus() {
        true => (colours.sunken.mix(&colours.focus, 0.18), colours.focus),
        false => (colours.sunken, colours.text),
    };
    painter.rect_filled(response.rect, CORNER, fill.egui());
    let name = if is_pinned { format!("{name} {}", icon::PUSH_PIN) } else { name.clone() };
    let font = FontId::monospace(if inner.width() < 260.0 { SMALL } else { BODY - 0.5 });
    let name = painter.text(inner.left_center(), Align2::LEFT_CENTER, name, font, ink.egui());

    let pips = inner.right_center() - vec2(PIP * *parts as f32, 0.0);
    let faint = colours.faint_text.egui();
    let doing = painter.layout_no_wrap(doing.clone(), FontId::proportional(SMALL + 0.5), faint);
    let corner = pips - vec2(doing.size().x + 6.0, doing.size().y / 2.0);
    if corner.x > name.right() + 6.0 {
        painter.galley(corner, doing, faint);
    }
    for part in (0..*parts).filter(|_| pips.x > name.right() + 3.0) {
        let (colour, height) = match part.cmp(parts_done) {
            Ordering::Less => (colours.good, 5.0),
            Ordering::Equal => (colours.accent, 10.0),
            Ordering::Greater => (colours.hovered, 5.0),
        };
        let centre = pips + vec2(PIP * (part as f32 + 0.5), 0.0);
        painter.rect_filled(
            Rect::from_center_size(centre, vec2(PIP - 3.0, height)),
            2,
            colour.egui(),
        );
    }
}
