//! News that waits to be dismissed: trouble with the save, or a game that was set aside.

use bevy_egui::egui::{
    Align, Align2, Area, Frame, Label, Layout, Rect, Ui, accesskit::Live, pos2, vec2,
};

use crate::game::{
    input::{actions::Action, availability::Availability},
    model::notice::sentence,
    ui::{
        action_buttons::{action_button, action_icon},
        commands::PanelCommands,
        style::control_height,
        view::View,
        widgets::from_the_left,
    },
};

pub fn show(ui: &Ui, board: Rect, view: &View, commands: &mut PanelCommands) {
    let offered = view.resume_offer.index_in(&view.set_aside).filter(|_| view.ui_state.panel);
    let (text, resume) = match (view.alerts.0.first(), offered) {
        (Some(alert), _) => (sentence(alert), None),
        (None, Some(index)) => {
            let puzzle = view.set_aside.0[index].puzzle.in_words(view.settings.labels);
            (format!("Your game ({puzzle}) is set aside."), Some(Action::Resume(index)))
        }
        (None, None) => return,
    };
    let top = view.board_area.goal_picture(&view.round.puzzle).max.y / ui.zoom_factor() + 4.0;
    let area =
        Area::new("alert".into()).pivot(Align2::CENTER_TOP).fixed_pos(pos2(board.center().x, top));
    let widest = if resume.is_some() { 420.0 } else { 620.0 };
    let size = vec2((board.width() - 48.0).clamp(120.0, widest), control_height(ui));
    area.show(ui.ctx(), |ui| {
        Frame::window(ui.style()).inner_margin(vec2(12.0, 5.0)).show(ui, |ui| {
            let from_the_right = Layout::right_to_left(Align::Center);
            ui.allocate_ui_with_layout(size, from_the_right, |ui| {
                row(ui, text, resume, &view.availability, commands)
            });
        });
    });
}

fn row(
    ui: &mut Ui,
    text: String,
    resume: Option<Action>,
    availability: &Availability,
    commands: &mut PanelCommands,
) {
    action_icon(ui, Action::DismissAlert, availability, commands);
    if let Some(action) = resume.filter(|action| action_button(action, availability).clicked(ui)) {
        commands.act(action);
    }
    let label = |ui: &mut Ui| ui.add(Label::new(text).wrap());
    let label = from_the_left(ui, label);
    ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}
