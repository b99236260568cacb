//! Below the board: the timeline, and one tabbed area that folds away.

mod chain;
mod code;
mod experiment;
mod heat_map;
mod histogram;
mod map;
mod moves;
mod next_moves;
mod odds;
mod plot;
mod review;
mod stack;
mod timeline;
mod tree;

use bevy_egui::egui::{Align, Button, Color32, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};

use super::{
    action_buttons::action_icon,
    commands::PanelCommands,
    icon,
    style::{BODY, ToEgui, bold, control_height},
    view::View,
    widgets::{ToolButton, absent, from_the_right, remembering},
};
use crate::game::{
    input::actions::Action,
    model::{
        mode::Mode,
        ui_state::{Tab, UiState},
    },
    solving::timeline::Timeline,
};

/// Two views stand side by side in a dock at least this wide, and one above the other if not.
const ROOM_FOR_TWO: f32 = 440.0;

fn tabs(mode: Mode) -> &'static [(Tab, &'static str)] {
    match mode {
        Mode::Play => &[(Tab::Review, "Review"), (Tab::Map, "Map")],
        Mode::Solve => {
            &[(Tab::Code, "Code and stack"), (Tab::Tree, "Call tree"), (Tab::Map, "Map")]
        }
        Mode::Random => &[
            (Tab::Map, "Map"),
            (Tab::Odds, "Odds"),
            (Tab::Experiment, "Experiment"),
            (Tab::Chain, "Chain"),
        ],
        Mode::SetUp => &[(Tab::Map, "Map")],
    }
}

pub fn folded_height(ui: &Ui, view: &View) -> f32 {
    let rows = if *view.mode == Mode::Solve { 2.0 } else { 1.0 };
    rows * (control_height(ui) + 6.0) + 12.0
}

/// In a column that scrolls, and so sets no height.
pub fn show_in_column(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let body = match view.ui_state.tab(*view.mode) {
        None => 0.0,
        Some(Tab::Tree) => 220.0,
        Some(_) if ui.available_width() >= ROOM_FOR_TWO => 240.0,
        Some(_) => 380.0,
    };
    let size = vec2(ui.available_width(), folded_height(ui, view) + body);
    let dock = ui.allocate_ui(size, |ui| show(ui, view, commands)).response;
    // A tab that has just been opened may lie below the fold.
    let now = (*view.mode, view.ui_state.tab(*view.mode));
    remembering(ui, "open tab", now, |ui, before| {
        if before.0 == now.0 && before.1 != now.1 {
            ui.scroll_to_rect(dock.rect, None);
        }
        *before = now;
    });
}

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    if *view.mode == Mode::Solve {
        timeline::show(ui, &view.solution, commands);
    }
    ui.horizontal(|ui| tab_bar(ui, view, commands));
    let Some(tab) = view.ui_state.tab(*view.mode) else { return };
    // A view gets the room that is left, and never makes the dock grow.
    let (body, _) = ui.allocate_exact_size(ui.available_size().max(vec2(1.0, 1.0)), Sense::hover());
    let ui = &mut within(ui, body);
    match tab {
        Tab::Code if let Some(list) = listed_plan(view) => moves::show(ui, list, view, commands),
        Tab::Map if view.visits.counts.is_empty() && *view.mode == Mode::Random => {
            next_moves::show(ui, view)
        }
        Tab::Code | Tab::Tree if view.call_stack.frames.is_empty() => {
            absent(ui, why_no_calls(view))
        }
        Tab::Code => {
            let [left, right] = &mut halves(ui, (body.width() * 0.57).min(460.0));
            if let Some(timeline) = view.solution.timeline() {
                code::show(left, &timeline.plan, &view.call_stack, &view.colours);
            }
            stack::show(
                right,
                &view.call_stack,
                &view.recursion_view,
                &view.colours,
                view.settings.labels,
                commands,
            );
        }
        Tab::Tree => tree::show(ui, view, commands),
        Tab::Map => {
            let [left, right] =
                &mut halves(ui, body.width() - (body.width() * 0.4).clamp(220.0, 340.0));
            map::show(left, view, commands);
            next_moves::show(right, view);
        }
        Tab::Odds => odds::show(ui, &view.exact_odds, commands),
        Tab::Experiment => experiment::show(ui, view, commands),
        Tab::Chain => chain::show(ui, view, commands),
        Tab::Review => review::show(ui, view, commands),
    }
}

fn tab_bar(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let (mode, open) = (*view.mode, view.ui_state.tab(*view.mode));
    let mut choose = |tab| commands.edit(move |ui_state: &mut UiState| ui_state.open(mode, tab));
    ui.spacing_mut().item_spacing.x = 2.0;
    for &(tab, name) in tabs(mode) {
        let is_open = open == Some(tab);
        let name = if tab == Tab::Code && listed_plan(view).is_some() { "Moves" } else { name };
        let text = RichText::new(name).font(bold(BODY));
        let button =
            Button::new(if is_open { text } else { text.weak() }).frame_when_inactive(false);
        let response = ui.add(button.min_size(vec2(0.0, control_height(ui))));
        if is_open {
            let underline = response.rect.shrink2(vec2(8.0, 0.0));
            ui.painter().hline(
                underline.x_range(),
                underline.bottom() - 1.0,
                (2.0, view.colours.accent.egui()),
            );
        }
        if response.clicked() {
            choose((!is_open).then_some(tab));
        }
    }
    from_the_right(ui, |ui| {
        ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        ui.spacing_mut().button_padding.x = 6.0;
        action_icon(ui, Action::Help, &view.availability, commands);
        if open.is_some() && ToolButton::icon(icon::CARET_DOWN, "Fold away").clicked(ui) {
            commands.edit(move |ui_state: &mut UiState| ui_state.open(mode, None));
        }
    });
}

/// The timeline, if it holds a replay or the result of a search.
fn listed_plan<'a>(view: &'a View) -> Option<&'a Timeline> {
    let has_entries =
        |timeline: &Timeline| timeline.plan.move_count() > 0 || view.solution.replay.is_some();
    view.solution
        .timeline()
        .filter(|timeline| timeline.plan.root().is_none() && has_entries(timeline))
}

fn why_no_calls(view: &View) -> String {
    match (view.solution.timeline(), view.solution.remaining) {
        _ if view.solution.replay.is_some() => "a list of moves has no calls to show".into(),
        (None, Err(why)) => why.to_string(),
        (Some(timeline), _) if timeline.moves_left() > 0 => {
            "this way was found by search, so it has no calls to show".into()
        }
        _ => "every call has returned. Drag the timeline back to look inside".into(),
    }
}

fn within(ui: &mut Ui, rect: Rect) -> Ui {
    let mut child =
        ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)));
    child.set_clip_rect(rect.expand(2.0).intersect(ui.clip_rect()));
    child
}

/// Splits the room in two, the first part `width` wide if they fit side by side.
fn halves(ui: &mut Ui, width: f32) -> [Ui; 2] {
    let room = ui.available_rect_before_wrap();
    let (first, second) = if room.width() >= ROOM_FOR_TWO {
        let (left, right) = room.split_left_right_at_x(room.left() + width);
        (left, right.with_min_x(right.left() + 12.0))
    } else {
        let (top, bottom) = room.split_top_bottom_at_fraction(0.5);
        (top, bottom.with_min_y((bottom.top() + 8.0).min(bottom.bottom())))
    };
    [within(ui, first), within(ui, second)]
}
