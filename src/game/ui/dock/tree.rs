//! The call tree: all of it for a small tower, and the part around the running call for a large one.

use bevy::color::Mix;
use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Rangef, Rect, RichText, Sense, StrokeKind, Ui, pos2, vec2,
};

use crate::{
    game::{
        autoplay::call_stack::CallStack,
        input::actions::Action,
        model::{recursion_view::RecursionView, round::Round},
        ui::{
            commands::PanelCommands,
            style::{SMALL, ToEgui, bold},
            view::View,
            widgets::{aside, describe, from_the_right, key},
        },
    },
    numbers::{compact, count, grouped},
    scene::Palette,
    solver::{self, Call, Frame, Plan},
};

const NARROWEST_CALL: f32 = 46.0;
const LEAST_PITCH: f32 = 37.0;
const CALL_HEIGHT: f32 = 30.0;
/// Narrower than this, a call is written `3: 1→2`.
const ROOM_FOR_CODE: f32 = 104.0;

struct Tree<'a> {
    call_stack: &'a CallStack,
    colours: &'a Palette,
    /// Towers of up to this many disks are one piece, with no calls to show.
    piece: u8,
    plan: &'a Plan,
    pitch: f32,
    floor: f32,
    clicked: Option<Call>,
}

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let (Some(timeline), Some(chosen)) = (view.solution.timeline(), view.call_stack.chosen_frame())
    else {
        return;
    };
    let stack = &view.call_stack.frames;
    let room = ui.available_rect_before_wrap().with_min_y(ui.cursor().top() + 26.0);
    let by_width = (room.width() / NARROWEST_CALL).log2() as usize + 1;
    let height = if view.round.puzzle.pegs().count() == 3 {
        stack[0].call.task.pile().count().into()
    } else {
        stack.len().max(3)
    };
    let levels = ((room.height() / LEAST_PITCH) as usize).min(by_width).min(height).max(1);
    let top = view.call_stack.chosen.saturating_sub(1).min(height - levels);
    heading(ui, chosen, top, &view.round, &view.colours);

    let pitch = (room.height() / levels as f32).min(64.0);
    let mut tree = Tree {
        call_stack: &view.call_stack,
        colours: &view.colours,
        piece: view.recursion_view.piece,
        plan: &timeline.plan,
        pitch,
        floor: room.bottom(),
        clicked: None,
    };
    tree.branch(ui, stack[top].call, room.x_range(), room.top());
    if let Some(call) = tree.clicked {
        commands.act(Action::Seek(call.first));
        commands.edit(move |recursion_view: &mut RecursionView| {
            recursion_view.pinned = Some(call.depth)
        });
    }
}

/// The chosen call's cost as the sum of its parts, and the key to the colours.
fn heading(ui: &mut Ui, chosen: &Frame, hidden_callers: usize, round: &Round, colours: &Palette) {
    let costs = chosen
        .parts
        .iter()
        .map(|part| part.action.span())
        .map(|span| compact(span.end - span.start));
    let disks = chosen.call.task.pile().count();
    let classic_tower = round.puzzle.is_classic() && chosen.call.task.carry().is_some();
    let mut sum = if classic_tower { format!("T({disks})") } else { chosen.call.task.to_string() };
    if chosen.parts.len() > 1 && chosen.call.cost < 1_000_000 {
        sum = format!("{sum} = {}", Vec::from_iter(costs).join(" + "));
    }
    let total = compact(chosen.call.cost);
    sum = format!("{sum} {}{total}", if total.starts_with('≈') { "" } else { "= " });
    ui.horizontal(|ui| {
        ui.label(RichText::new(sum).color(colours.focus.egui()));
        if classic_tower {
            ui.add_space(8.0);
            ui.weak("T(n) = 2 T(n−1) + 1 = 2ⁿ − 1");
        }
        from_the_right(ui, |ui| {
            let Palette { good, accent, faint_text, .. } = *colours;
            if ui.available_width() > 320.0 {
                key(ui, [("finished", good), ("running", accent), ("waiting", faint_text)]);
            }
            if hidden_callers > 0 && ui.available_width() > 100.0 {
                ui.label(aside(format!("{} above", count(hidden_callers, "caller"))));
            }
        });
    });
}

impl Tree<'_> {
    /// Draws a call within `span`, and under it as many of its own calls as fit.
    fn branch(&mut self, ui: &mut Ui, call: Call, span: Rangef, y: f32) {
        let callees: Vec<Call> = (self.plan.parts(&call).into_iter())
            .filter_map(|part| {
                if let solver::Action::Call(callee) = part.action { Some(callee) } else { None }
            })
            .collect();
        let width = span.span() / callees.len().max(1) as f32;
        let fits = width >= NARROWEST_CALL && y + self.pitch + CALL_HEIGHT <= self.floor;
        let foot = pos2(span.center(), y + CALL_HEIGHT);
        if fits && call.task.as_piece(self.piece).is_none() {
            for (place, callee) in callees.into_iter().enumerate() {
                let left = span.min + width * place as f32;
                let head = pos2(left + width / 2.0, y + self.pitch);
                let live = callee.span().contains(&self.call_stack.index);
                let stroke = if live {
                    (2.0, self.colours.accent.egui())
                } else {
                    (1.0, self.colours.line.mix(&self.colours.faint_text, 0.3).egui())
                };
                let between = foot.y.midpoint(head.y);
                ui.painter()
                    .line(vec![foot, pos2(foot.x, between), pos2(head.x, between), head], stroke);
                self.branch(ui, callee, Rangef::new(left, left + width), head.y);
            }
        } else if !callees.is_empty() {
            ui.painter().text(
                foot + vec2(0.0, -4.0),
                Align2::CENTER_TOP,
                "…",
                FontId::proportional(9.0),
                self.colours.faint_text.egui(),
            );
        }
        let size = vec2((span.span() - 4.0).min(150.0), CALL_HEIGHT);
        self.node(ui, call, Rect::from_center_size(foot - vec2(0.0, CALL_HEIGHT / 2.0), size));
    }

    fn node(&mut self, ui: &mut Ui, call: Call, rect: Rect) {
        let (colours, now) = (self.colours, self.call_stack.index);
        let (state, fill, ink) = match call.span() {
            span if span.end <= now => {
                ("finished", colours.panel.mix(&colours.good, 0.16), colours.good)
            }
            span if span.start <= now => ("running", colours.accent_fill, colours.on_accent),
            _ => ("waiting", colours.raised, colours.faint_text),
        };
        let response = ui.interact(rect, ui.id().with((call.depth, call.first)), Sense::click());
        describe(&response, format!("{} at move {}, {state}", call.task, call.first + 1));
        let painter = ui.painter();
        painter.rect_filled(rect, 6, fill.egui());
        if response.hovered()
            || response.has_focus()
            || self.call_stack.chosen_frame().is_some_and(|frame| frame.call == call)
        {
            painter.rect_stroke(rect, 6, (2.0, colours.focus.egui()), StrokeKind::Outside);
        }
        write_on(&painter.with_clip_rect(rect), rect, call, ink.egui());
        let tip = |ui: &mut Ui| {
            ui.label(format!(
                "{}: {}",
                call.task.in_words(crate::puzzle::Labels::Letters),
                count(call.cost, "move")
            ));
            ui.weak(format!("Click to go to its first, move {}.", grouped(call.first + 1)));
        };
        if response.on_hover_ui(tip).clicked() {
            self.clicked = Some(call);
        }
    }
}

/// A call and its cost, as fully as its box allows.
fn write_on(painter: &Painter, rect: Rect, call: Call, ink: Color32) {
    let name = match call.task.carry() {
        _ if rect.width() >= ROOM_FOR_CODE => call.task.to_string(),
        Some(carry) => format!("{}: {}→{}", carry.pile.count(), carry.from, carry.to),
        None => format!("{}…", &call.task.to_string()[..5]),
    };
    let cost = match rect.width() {
        ..70.0 => format!("T = {}", compact(call.cost)),
        _ if call.cost < 1000 => count(call.cost, "move"),
        _ => compact(call.cost),
    };
    let size = if rect.width() < 56.0 { SMALL - 1.5 } else { SMALL };
    for (text, font, drop) in
        [(name, bold(size), -6.0), (cost, FontId::proportional(SMALL - 1.0), 7.0)]
    {
        painter.text(rect.center() + vec2(0.0, drop), Align2::CENTER_CENTER, text, font, ink);
    }
}
