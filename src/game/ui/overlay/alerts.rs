//! News that waits to be dismissed: trouble with the save, or a game that was set aside.

use bevy::prelude::Commands;
use bevy_egui::egui::{Align, Align2, Area, Frame, Label, Layout, Rect, Ui, vec2};

use crate::game::{
    model::{
        board_area::STATUS_HEIGHT,
        notice::{Alerts, sentence},
    },
    session::set_aside::{SetAside, TakeDown},
    ui::{Edit, View, icon, style::control_height, widgets::ToolButton},
};

pub fn show(ui: &Ui, board: Rect, view: &View, commands: &mut Commands) {
    let set_aside =
        view.set_aside.rounds.last().filter(|_| view.set_aside.offering && view.ui_state.panel);
    let (text, resume) = match (view.alerts.0.first(), set_aside) {
        (Some(alert), _) => (sentence(alert), None),
        (None, Some(round)) => {
            (format!("Your game ({}) is set aside.", round.puzzle.in_words()), Some(round.id))
        }
        (None, None) => return,
    };
    let area = Area::new("alert".into())
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(board.center_top() + vec2(0.0, STATUS_HEIGHT));
    let widest = if resume.is_some() { 420.0 } else { 620.0 };
    let size = vec2((board.width() - 48.0).clamp(120.0, widest), control_height(ui));
    area.show(ui.ctx(), |ui| {
        Frame::window(ui.style()).inner_margin(vec2(12.0, 5.0)).show(ui, |ui| {
            let from_the_right = Layout::right_to_left(Align::Center);
            ui.allocate_ui_with_layout(size, from_the_right, |ui| row(ui, text, resume, commands));
        });
    });
}

/// `resume` is the ID of the round that the news is about, if it is about one.
fn row(ui: &mut Ui, text: String, resume: Option<u64>, commands: &mut Commands) {
    if ToolButton::icon(icon::X, "Dismiss").clicked(ui) {
        match resume {
            None => commands.edit(|alerts: &mut Alerts| _ = alerts.0.remove(0)),
            Some(_) => commands.edit(|set_aside: &mut SetAside| set_aside.offering = false),
        }
    }
    if let Some(id) = resume.filter(|_| ToolButton::captioned("", "Resume").clicked(ui)) {
        commands.trigger(TakeDown::Resume(id));
    }
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(text).wrap()));
}
