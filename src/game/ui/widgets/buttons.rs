//! Buttons, alone and in rows.

use bevy_egui::egui::{
    self, Align2, Button, FontId, Response, RichText, Ui, WidgetInfo, WidgetType, vec2,
};

use super::{cells, containers::cells_at_least, tip};
use crate::game::ui::style::{BODY, FINGER_CONTROL_HEIGHT, SMALL, bold, control_height};

/// A button with an icon, a caption or both, and a name for tooltips and screen readers.
pub struct ToolButton<'a> {
    icon: &'a str,
    name: &'a str,
    caption: Caption,
    primary: bool,
    marked: bool,
    tip: Option<String>,
    /// Why it is greyed out, if it is.
    disabled: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Caption {
    None,
    Beside,
    Below,
}

impl<'a> ToolButton<'a> {
    pub fn icon(icon: &'a str, name: &'a str) -> Self {
        Self {
            icon,
            name,
            caption: Caption::None,
            primary: false,
            marked: false,
            tip: None,
            disabled: None,
        }
    }

    pub fn captioned(icon: &'a str, name: &'a str) -> Self {
        Self { caption: Caption::Beside, ..Self::icon(icon, name) }
    }

    pub fn without_caption(self) -> Self {
        Self { caption: Caption::None, ..self }
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    /// Outlines it, as the one of a few that is in use.
    pub fn marked(self, marked: bool) -> Self {
        Self { marked, ..self }
    }

    pub fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    pub fn tip(self, tip: impl ToString) -> Self {
        Self { tip: Some(tip.to_string()), ..self }
    }

    pub fn unless(self, reason: Option<impl ToString>) -> Self {
        Self { disabled: reason.map(|reason| reason.to_string()).or(self.disabled), ..self }
    }

    /// Draws it, and says whether it was clicked.
    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    /// Draws it, as wide as its column if it is in one.
    pub fn show(self, ui: &mut Ui) -> Response {
        let text = match self.caption {
            Caption::None => RichText::new(self.icon).size(16.0),
            Caption::Beside => RichText::new(format!("{} {}", self.icon, self.name).trim()),
            Caption::Below => RichText::default(),
        };
        let (enabled, captioned) = (self.disabled.is_none(), self.caption != Caption::None);
        let text = if self.primary && captioned { text.font(bold(BODY)) } else { text };
        let text = if enabled { text } else { text.color(faded(ui)) };
        let button = Button::new(text)
            .frame_when_inactive(enabled)
            .selected(self.primary && enabled)
            .min_size(egui::Vec2::splat(control_height(ui)));
        let outline = (1.0, ui.visuals().weak_text_color());
        let button = if self.marked { button.stroke(outline) } else { button };
        let response = ui.add_enabled(enabled, button.wrap_mode(egui::TextWrapMode::Extend));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, self.name));
        if self.caption == Caption::Below {
            self.paint_in_two_lines(ui, &response);
        }
        match (self.disabled, self.tip.or((!captioned).then(|| self.name.into()))) {
            (Some(reason), _) => tip(response.clone(), reason),
            (None, Some(tip)) => return response.on_hover_text(tip),
            (None, None) => {}
        }
        response
    }

    /// Measured in bold, so that a row does not shift when another of its buttons is chosen.
    fn least_width(&self, ui: &Ui) -> f32 {
        let text = format!("{} {}", self.icon, self.name).trim().into();
        let width = ui.painter().layout_no_wrap(text, bold(BODY), egui::Color32::WHITE).size().x;
        if self.caption == Caption::Beside { width + 6.0 } else { 0.0 }
    }

    fn paint_in_two_lines(&self, ui: &Ui, button: &Response) {
        let ink = if button.enabled() { ui.visuals().text_color() } else { faded(ui) };
        for (text, size, drop) in [(self.icon, 17.0, -7.0), (self.name, SMALL - 1.5, 11.0)] {
            let centre = button.rect.center() + vec2(0.0, drop);
            ui.painter().text(centre, Align2::CENTER_CENTER, text, FontId::proportional(size), ink);
        }
    }
}

fn faded(ui: &Ui) -> egui::Color32 {
    let visuals = ui.visuals();
    visuals
        .weak_text_color()
        .lerp_to_gamma(visuals.panel_fill, if visuals.dark_mode { 0.0 } else { 0.15 })
}

/// A row of tools of equal width. Returns the value that goes with the one that was clicked.
pub fn toolbar<T, const N: usize>(ui: &mut Ui, tools: [(ToolButton, T); N]) -> Option<T> {
    let widths = tools.each_ref().map(|(tool, _)| tool.least_width(ui));
    let (mut tools, mut clicked) = (tools.into_iter(), None);
    cells_at_least(ui, &widths, |ui, _| {
        if let Some((tool, value)) = tools.next()
            && tool.clicked(ui)
        {
            clicked = Some(value);
        }
    });
    clicked
}

/// A toolbar that fits more tools in its row, by putting each name under its icon.
pub fn strip<T, const N: usize>(ui: &mut Ui, tools: [(ToolButton, T); N]) -> Option<T> {
    let tools = tools.map(|(tool, value)| (ToolButton { caption: Caption::Below, ..tool }, value));
    let tall = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.x = FINGER_CONTROL_HEIGHT;
        toolbar(ui, tools)
    };
    ui.scope(tall).inner
}

/// One choice among a few. Returns the option that was clicked, unless it is the present one.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    present: T,
    options: &[(T, impl AsRef<str>)],
) -> Option<T> {
    let mut picked = None;
    cells(ui, options.len(), |ui, index| {
        let (value, name) = &options[index];
        let button = Button::new(name.as_ref()).selected(*value == present);
        if ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).clicked() && *value != present {
            picked = Some(*value);
        }
    });
    picked
}
