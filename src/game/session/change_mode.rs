//! Going from one mode to another.

use bevy::prelude::*;

use crate::game::{
    autoplay::Control,
    model::{
        mode::{Mode, ModeChanged},
        notice::Notice,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(change_mode);
}

/// An automatic player starts at once; choosing it again pauses or resumes it.
#[derive(Event)]
pub struct ChangeMode(pub Mode);

fn change_mode(
    change: On<ChangeMode>,
    mut mode: ResMut<Mode>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    if mode.set_if_neq(change.0) {
        notice.clear();
        commands.trigger(ModeChanged);
        commands.trigger(Control::Pause);
    }
    if mode.starts_running() {
        commands.trigger(Control::Toggle);
    }
}
