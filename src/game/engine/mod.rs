//! What the game needs of Bevy, egui and winit, and every workaround for them.

pub mod alarm;
pub mod download;
mod egui_input;
pub mod exit;
#[cfg(target_family = "wasm")]
pub mod field_dialog;
pub mod modifiers;
pub mod redraw;
pub mod screenshot;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use FrameStep::*;
    app.configure_sets(Update, (Clock, Input, Autoplay, Layout, LongWork, Board).chain())
        .configure_sets(Last, (Exit, Save, Sleep).chain())
        .add_plugins((
            redraw::plugin,
            alarm::plugin,
            modifiers::plugin,
            egui_input::plugin,
            #[cfg(target_family = "wasm")]
            field_dialog::plugin,
            exit::plugin,
            screenshot::plugin,
        ));
}

/// The order of a frame. The rules need no step of their own: a request is judged the moment
/// that it is made. The panel is drawn after `Board`, in bevy_egui's own schedule.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    Clock,
    Input,
    Autoplay,
    Layout,
    /// Searches and the like, a slice each frame.
    LongWork,
    Board,
    Exit,
    Save,
    Sleep,
}
