//! Typing by touch in a browser. A phone opens its keyboard only for a real input, and only during
//! a tap. So `web/fields.js` is told where the fields are, and opens a dialog for one that is tapped.

use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./fields.js")]
extern "C" {
    #[wasm_bindgen(js_name = forgetFields)]
    fn forget_fields();
    #[wasm_bindgen(js_name = addField)]
    fn add_field(name: &str, text: &str, left: f32, top: f32, right: f32, bottom: f32);
    #[wasm_bindgen(js_name = takeTyped)]
    fn take_typed(name: &str) -> Option<String>;
    /// Whether a finger or a pen was the last thing to be used.
    #[wasm_bindgen(js_name = isInUse)]
    pub fn is_in_use() -> bool;
}

pub fn plugin(app: &mut App) {
    app.add_systems(First, forget_fields);
}

/// Offers the dialog for a field that has just been drawn, and returns what was typed into it.
pub fn offer(ui: &Ui, field: &Response, name: &str, text: &str) -> Option<String> {
    let on_top = ui.ctx().layer_id_at(field.interact_rect.center());
    if field.enabled() && on_top.is_none_or(|layer| layer == ui.layer_id()) {
        let rect = field.interact_rect * ui.zoom_factor();
        add_field(name, text, rect.left(), rect.top(), rect.right(), rect.bottom());
    }
    take_typed(name)
}
