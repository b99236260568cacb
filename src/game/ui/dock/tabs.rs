//! The dock's row of tabs, and the buttons that act on the open view.

use bevy::math::Rect as WindowRect;
use bevy_egui::egui::{Button, Color32, Id, Rect, RichText, Ui, vec2};

use super::listed_plan;
use crate::game::{
    input::actions::Action,
    model::{
        mode::Mode,
        ui_state::{Tab, UiState},
    },
    session::export::Export,
    ui::{
        action_buttons::{action_button, action_icon},
        commands::PanelCommands,
        icon,
        style::{BODY, SMALL, ToEgui, bold, control_height},
        view::View,
        widgets::{ToolButton, from_the_right},
    },
};

/// In a narrower row only the button that fills the window has room. The rest come with that.
const ROOM_FOR_ALL_BUTTONS: f32 = 470.0;
/// In a narrower row the names are in smaller type.
const ROOM_FOR_ALL_NAMES: f32 = 350.0;

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let is_roomy = ui.available_width() >= ROOM_FOR_ALL_BUTTONS;
    let size = if ui.available_width() >= ROOM_FOR_ALL_NAMES { BODY } else { SMALL };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = if is_roomy { 10.0 } else { size - 8.0 };
        // A view that fills a narrow window needs the row for its buttons.
        if is_roomy || !view.ui_state.view_fills_window {
            for &(tab, name) in Tab::of(*view.mode) {
                tab_button(ui, tab, name, size, view, commands);
            }
        }
        from_the_right(ui, |ui| buttons(ui, is_roomy, view, commands));
    });
}

fn tab_button(
    ui: &mut Ui,
    tab: Tab,
    name: &str,
    size: f32,
    view: &View,
    commands: &mut PanelCommands,
) {
    let (mode, is_open) = (*view.mode, view.ui_state.tab(*view.mode) == Some(tab));
    let name = if tab == Tab::Code && listed_plan(view).is_some() { "Moves" } else { name };
    let text = RichText::new(name).font(bold(size));
    let button = Button::new(if is_open { text } else { text.weak() }).frame_when_inactive(false);
    let response = ui.add(button.min_size(vec2(0.0, control_height(ui))));
    if is_open {
        let underline = response.rect.shrink2(vec2(6.0, 0.0));
        ui.painter().hline(
            underline.x_range(),
            underline.bottom() - 1.0,
            (2.0, view.colours.accent.egui()),
        );
    }
    if response.clicked() {
        commands.edit(move |ui_state: &mut UiState| ui_state.open(mode, (!is_open).then_some(tab)));
    }
}

fn buttons(ui: &mut Ui, is_roomy: bool, view: &View, commands: &mut PanelCommands) {
    ui.visuals_mut().widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
    ui.spacing_mut().button_padding.x = 6.0;
    let (mode, is_full) = (*view.mode, view.ui_state.view_fills_window);
    let is_open = view.ui_state.tab(mode).is_some();
    if !is_full && (is_roomy || !is_open) {
        action_icon(ui, Action::Help, &view.availability, commands);
    }
    if !is_open {
        return;
    }
    if is_roomy && !is_full && ToolButton::icon(icon::CARET_DOWN, "Fold away").clicked(ui) {
        commands.edit(move |ui_state: &mut UiState| ui_state.open(mode, None));
    }
    action_icon(
        ui,
        if is_full { Action::ShrinkView } else { Action::EnlargeView },
        &view.availability,
        commands,
    );
    if let Some(rect) =
        ui.data(|data| data.get_temp(Id::new("view"))).filter(|_| is_roomy || is_full)
    {
        action_icon(ui, Action::Export(Export::SavePicture(rect)), &view.availability, commands);
    }
    if is_full && mode.is_automatic() {
        action_icon(ui, Action::Step, &view.availability, commands);
        if mode != Mode::Random {
            action_icon(ui, Action::StepBack, &view.availability, commands);
        }
        let reveal = action_button(&Action::Reveal, &view.availability).primary();
        if view.availability.applies(&Action::Reveal) && reveal.clicked(ui) {
            commands.act(Action::Reveal);
        }
    }
}

/// For the button that saves a picture, which is drawn before the view is.
pub fn remember_view_rect(ui: &Ui, view: Rect) {
    let Rect { min, max } = view.expand(4.0).intersect(ui.clip_rect()) * ui.pixels_per_point();
    ui.data_mut(|data| {
        data.insert_temp(Id::new("view"), WindowRect::new(min.x, min.y, max.x, max.y))
    });
}
