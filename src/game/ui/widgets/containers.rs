//! Rows, cards and folds that hold other widgets.

use bevy_egui::egui::{
    self, Align, CollapsingHeader, Frame, Id, Layout, Rect, Response, RichText, ScrollArea, Sense,
    Ui, UiBuilder, scroll_area::ScrollSource, vec2,
};

use crate::game::ui::style::{BODY, CORNER, bold, control_height};

/// A row of equal cells whose contents are centred and fill them.
pub fn cells(ui: &mut Ui, count: usize, cell: impl FnMut(&mut Ui, usize)) {
    cells_at_least(ui, &vec![0.0; count], cell);
}

/// The cells are equal if that gives each its least width, and else share what is over.
pub fn cells_at_least(ui: &mut Ui, widths: &[f32], mut cell: impl FnMut(&mut Ui, usize)) {
    let (row, _) = ui
        .allocate_exact_size(vec2(ui.available_width(), control_height(ui) + 2.0), Sense::hover());
    let (gap, centred) = (4.0, Layout::centered_and_justified(egui::Direction::TopDown));
    let equal = (row.width() + gap) / widths.len() as f32 - gap;
    let mean = widths.iter().sum::<f32>() / widths.len() as f32;
    let (all_fit, mut corner) = (widths.iter().all(|&least| least <= equal), row.min);
    for (index, least) in widths.iter().enumerate() {
        let width = (if all_fit { equal } else { equal + least - mean }).max(0.0);
        let rect = Rect::from_min_size(corner, vec2(width, row.height()));
        corner.x += width + gap;
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(centred));
        ui.spacing_mut().button_padding.x = 2.0;
        cell(ui, index);
    }
}

/// A faint caption, and beside it a control that takes the rest of the row.
pub fn labelled<R>(ui: &mut Ui, caption: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = |ui: &mut Ui| {
        let (rect, _) =
            ui.allocate_exact_size(vec2(44.0, control_height(ui) + 2.0), Sense::hover());
        ui.new_child(UiBuilder::new().max_rect(rect)).weak(caption);
        control(ui)
    };
    ui.horizontal(row).inner
}

/// A row whose words stand level with its controls, even words that come before them.
pub fn control_row(ui: &mut Ui, direction: egui::Direction, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), control_height(ui));
    let layout = Layout::from_main_dir_and_cross_align(direction, Align::Center);
    ui.allocate_ui_with_layout(size, layout, contents);
}

/// Fills the rest of a row from its right end.
pub fn from_the_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

/// Fills from its left end what [`from_the_right`] has left of a row.
pub fn from_the_left<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::left_to_right(Align::Center), contents).inner
}

/// Lends `contents` a value that egui keeps from frame to frame: a choice that the game need not know.
pub fn remembering<T: Clone + Send + Sync + 'static>(
    ui: &mut Ui,
    name: &str,
    at_first: T,
    contents: impl FnOnce(&mut Ui, &mut T),
) {
    let id = Id::new(name);
    let mut value = ui.data(|data| data.get_temp(id)).unwrap_or(at_first);
    contents(ui, &mut value);
    ui.data_mut(|data| data.insert_temp(id, value));
}

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame =
        Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(CORNER + 2).inner_margin(10);
    let filled = |ui: &mut Ui| {
        ui.take_available_width();
        contents(ui)
    };
    frame.show(ui, filled).inner
}

pub fn fold(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    let caret = |ui: &mut Ui, openness: f32, response: &Response| {
        let turn = egui::emath::Rot2::from_angle(openness * std::f32::consts::FRAC_PI_2);
        let points = [vec2(-2.0, -4.0), vec2(2.0, 0.0), vec2(-2.0, 4.0)]
            .map(|point| response.rect.center() + turn * point);
        ui.painter().line(points.into(), (1.5, ui.visuals().weak_text_color()));
    };
    CollapsingHeader::new(RichText::new(title).font(bold(BODY))).icon(caret).show_unindented(
        ui,
        |ui| {
            contents(ui);
            ui.add_space(4.0);
        },
    );
}

/// A scrolling column that keeps the keyboard's focus in view.
pub fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    // By default egui lets a drag scroll only once it has seen a touch, so the first swipe is lost.
    ScrollArea::vertical().scroll_source(ScrollSource::ALL).auto_shrink(false).show(ui, |ui| {
        let column = Frame::new().inner_margin(14).show(ui, contents).response.rect;
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
        if let Some(widget) = focused.filter(|widget| {
            widget.gained_focus() && column.x_range().contains(widget.rect.center().x)
        }) {
            ui.scroll_to_rect(widget.rect.expand(8.0), None);
        }
    });
}
