//! What the game needs of Bevy, egui and winit, and every workaround for them.

pub mod download;
pub mod redraw;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (FrameStep::Input, FrameStep::Autoplay, FrameStep::LongWork, FrameStep::Board).chain(),
    )
    .add_plugins(redraw::plugin);
}

/// The order of a frame. The rules need no step of their own: a request is judged the moment
/// that it is made. The panel is drawn last, in bevy_egui's own schedule.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    Input,
    Autoplay,
    /// Searches and other long work, a slice each frame.
    LongWork,
    Board,
}
