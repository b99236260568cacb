//! The chosen call's code, with its running line lit and its arguments filled in.

use bevy::color::Mix;
use bevy_egui::egui::{Align2, FontId, Sense, TextFormat, Ui, text::LayoutJob, vec2};

use crate::{
    game::{
        autoplay::call_stack::CallStack,
        ui::{
            style::{CORNER, ToEgui},
            widgets::describe,
        },
    },
    scene::Palette,
    solver::{Frame, Line, Plan, listing},
};

const KEYWORDS: [&str; 4] = ["if", "else", "return", "without"];
/// A line of code and the arguments beside it take up to this many characters, each 0.6 em wide.
const COLUMNS: f32 = 38.0;
/// In a page this wide there is also room to repeat the function's name before its arguments.
const ROOM_FOR_NAMES: f32 = 380.0;
const LEAST_PITCH: f32 = 15.0;

pub fn show(ui: &mut Ui, plan: &Plan, call_stack: &CallStack, colours: &Palette) {
    let Some(frame) = call_stack.chosen_frame() else { return };
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    describe(&response, format!("{} is running {}", frame.call.task, frame.running_part().action));
    let painter = ui.painter();
    painter.rect_filled(rect, CORNER, colours.sunken.egui());

    let page = rect.shrink2(vec2(10.0, 6.0));
    let lines = lines_that_fit(listing(plan, frame.call.task), frame, page.height());
    let pitch = (page.height() / lines.len() as f32).min(30.0);
    let named = page.width() >= ROOM_FOR_NAMES;
    let columns = if named { COLUMNS + 6.0 } else { COLUMNS };
    let font = FontId::monospace((pitch * 0.76).min(page.width() / columns / 0.6).clamp(6.0, 18.0));
    for (number, (code, role)) in lines.into_iter().enumerate() {
        let row = page.with_max_y(page.top() + pitch).translate(vec2(0.0, pitch * number as f32));
        let part = frame.parts.iter().position(|part| Some(part.role) == role);
        let running = part == Some(frame.running) && !call_stack.is_piece(call_stack.chosen);
        if running {
            let light = colours.sunken.mix(&colours.accent_fill, 0.2);
            painter.rect_filled(row.expand2(vec2(6.0, 0.0)), 4, light.egui());
        }
        let galley = painter.layout_job(highlighted(code, &font, colours));
        let corner = row.left_center() - vec2(0.0, galley.size().y / 2.0);
        painter.galley(corner, galley, colours.text.egui());
        let (filled_in, ink) = match part.map(|part| frame.parts[part].action) {
            _ if number == 0 => (frame.call.task.to_string(), colours.focus),
            Some(action) if running => (action.to_string(), colours.accent),
            Some(action) => (action.to_string(), colours.faint_text),
            None => continue,
        };
        let filled_in = filled_in.trim_start_matches(|symbol| !named && symbol != '(');
        painter.text(row.right_center(), Align2::RIGHT_CENTER, filled_in, font.clone(), ink.egui());
    }
}

/// Where not all lines fit, the heading stays and the rest scroll to the running one.
fn lines_that_fit(mut lines: Vec<Line>, frame: &Frame, height: f32) -> Vec<Line> {
    let fitting = ((height / LEAST_PITCH) as usize).clamp(2, lines.len());
    let lit = lines.iter().position(|line| line.1 == Some(frame.running_part().role)).unwrap_or(0);
    lines.drain(1..1 + (lit + 2).min(lines.len()).saturating_sub(fitting));
    lines.truncate(fitting);
    lines
}

fn highlighted(code: &str, font: &FontId, colours: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    for word in code.split_inclusive([' ', ':']) {
        let is_keyword = KEYWORDS.contains(&word.trim_end_matches([' ', ':']));
        let colour = if is_keyword { colours.keyword } else { colours.text };
        job.append(word, 0.0, TextFormat::simple(font.clone(), colour.egui()));
    }
    job
}
