//! Below the board: the timeline, and one tabbed area that folds away.

mod chain;
mod code;
mod counter;
mod csv;
mod editor;
mod experiment;
mod heat_map;
mod histogram;
mod intervals;
mod map;
mod means;
mod moves;
mod next_moves;
mod odds;
mod plot;
mod review;
mod stack;
mod tabs;
mod timeline;
mod tree;

use bevy_egui::egui::{Align, Layout, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use super::{
    action_buttons::action_button,
    commands::PanelCommands,
    style::control_height,
    view::View,
    widgets::{absent, remembering},
};
use crate::game::{
    input::actions::Action,
    model::{mode::Mode, ui_state::Tab},
    solving::{help::would_spoil_the_try, timeline::Timeline},
};

/// Two views stand side by side in a dock at least this wide, and one above the other if not.
const ROOM_FOR_TWO: f32 = 440.0;

pub fn folded_height(ui: &Ui, view: &View) -> f32 {
    let rows = if *view.mode == Mode::Solve { 2.0 } else { 1.0 };
    rows * (control_height(ui) + 6.0) + 12.0
}

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    if *view.mode == Mode::Solve {
        timeline::show(ui, &view.solution, commands);
    }
    tabs::show(ui, view, commands);
    open_view(ui, ui.available_size(), view, commands);
}

/// In a column that scrolls, and so sets no height.
pub fn show_in_column(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let top = ui.cursor().top();
    tabs::show(ui, view, commands);
    // What is left of the screen before any scrolling: stepping needs its buttons in view too.
    let on_screen = ui.clip_rect().height() - (ui.cursor().top() - ui.min_rect().top()) - 20.0;
    let height = match view.ui_state.tab(*view.mode) {
        Some(Tab::Code | Tab::Tree | Tab::Counter) => on_screen.clamp(160.0, 380.0),
        Some(Tab::Map) if view.visits.counts.is_empty() => 200.0,
        Some(Tab::Function) => {
            (view.call_stack.code.len() + 2) as f32 * 34.0
                + if ui.available_width() >= ROOM_FOR_TWO { 0.0 } else { 110.0 }
        }
        _ if ui.available_width() >= ROOM_FOR_TWO => 260.0,
        Some(Tab::Experiment | Tab::Chain) => 520.0,
        _ => 420.0,
    };
    open_view(ui, vec2(ui.available_width(), height), view, commands);
    // A tab that has just been opened may lie below the fold.
    let now = (*view.mode, view.ui_state.tab(*view.mode));
    remembering(ui, "open tab", now, |ui, before| {
        if before.0 == now.0 && before.1 != now.1 {
            ui.scroll_to_rect(ui.min_rect().with_min_y(top), None);
        }
        *before = now;
    });
    if *view.mode == Mode::Solve {
        timeline::show(ui, &view.solution, commands);
    }
}

/// A view gets the room that it is given, and never makes the dock grow.
fn open_view(ui: &mut Ui, size: Vec2, view: &View, commands: &mut PanelCommands) {
    let Some(tab) = view.ui_state.tab(*view.mode) else { return };
    let (body, _) = ui.allocate_exact_size(size.max(vec2(1.0, 1.0)), Sense::hover());
    tabs::remember_view_rect(ui, body);
    let ui = &mut within(ui, body);
    let (stack, pinned) = (&view.call_stack, view.recursion_view.pinned);
    match tab {
        Tab::Review | Tab::Map if would_spoil_the_try(&view.round, *view.mode) => {
            ask_first(ui, view, commands)
        }
        Tab::Code if let Some(list) = listed_plan(view) => moves::show(ui, list, view, commands),
        Tab::Map if view.visits.counts.is_empty() && *view.mode == Mode::Random => {
            next_moves::show(ui, view, commands)
        }
        Tab::Code if stack.code.is_empty() => absent(ui, why_no_calls(view)),
        Tab::Tree if stack.calls.is_empty() => absent(ui, why_no_calls(view)),
        Tab::Code => {
            let [left, right] = &mut halves(ui, (body.width() * 0.6).min(580.0));
            code::show(left, stack, &view.colours);
            stack::show(right, stack, pinned, &view.colours, commands);
        }
        Tab::Function => {
            let [left, right] = &mut split(ui, (body.width() * 0.66).min(600.0), 0.72);
            editor::show(
                left,
                &stack.code,
                &view.writing,
                view.board_area.panel_has_keys,
                &view.colours,
                commands,
            );
            stack::show(right, stack, pinned, &view.colours, commands);
        }
        Tab::Tree => tree::show(ui, view, commands),
        Tab::Counter => counter::show(ui, view),
        Tab::Map => {
            let [left, right] =
                &mut halves(ui, body.width() - (body.width() * 0.4).clamp(220.0, 340.0));
            map::show(left, view, commands);
            next_moves::show(right, view, commands);
        }
        Tab::Odds => odds::show(ui, view, commands),
        Tab::Plots => means::show(ui, view, commands),
        Tab::Experiment => experiment::show(ui, view, commands),
        Tab::Chain => chain::show(ui, view, commands),
        Tab::Review => review::show(ui, view, commands),
    }
}

fn ask_first(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    ui.weak(
        "This shows the shortest way. Before the end that is help, and costs this try its stars.",
    );
    if action_button(&Action::AcceptHelp, &view.availability).clicked(ui) {
        commands.act(Action::AcceptHelp);
    }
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
        _ if *view.mode == Mode::Write => "run the function to see its calls".into(),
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
    split(ui, width, 0.5)
}

/// If they do not fit side by side, the first part takes `share` of the height.
fn split(ui: &mut Ui, width: f32, share: f32) -> [Ui; 2] {
    let room = ui.available_rect_before_wrap();
    let (first, second) = if room.width() >= ROOM_FOR_TWO {
        let (left, right) = room.split_left_right_at_x(room.left() + width);
        (left, right.with_min_x(right.left() + 12.0))
    } else {
        let (top, bottom) = room.split_top_bottom_at_fraction(share);
        (top, bottom.with_min_y((bottom.top() + 8.0).min(bottom.bottom())))
    };
    [within(ui, first), within(ui, second)]
}
