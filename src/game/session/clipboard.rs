//! Puts text on the clipboard, and tells the player.

use bevy::prelude::*;
use bevy_egui::EguiContexts;

use crate::game::model::notice::Notice;

pub fn plugin(app: &mut App) {
    app.add_observer(copy);
}

#[derive(Event)]
pub struct CopyText {
    /// Such as "the ID".
    pub what: &'static str,
    pub text: String,
}

fn copy(copy: On<CopyText>, mut contexts: EguiContexts, mut notice: ResMut<Notice>) -> Result {
    contexts.ctx_mut()?.copy_text(copy.text.clone());
    notice.inform(format!("{} is copied", copy.what));
    Ok(())
}
