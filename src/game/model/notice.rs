//! Things to tell the player.

use bevy::prelude::*;

use super::round::MoveRefused;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>().init_resource::<Alerts>().add_observer(explain_refusal);
}

/// The line above the board. It stands until the board changes, so it needs no timer.
#[derive(Resource, Default)]
pub struct Notice(pub Option<(Tone, String)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Info,
    Good,
    Bad,
}

/// Problems that stay on show until they are dismissed.
#[derive(Resource, Default)]
pub struct Alerts(pub Vec<String>);

impl Notice {
    pub fn inform(&mut self, text: impl ToString) {
        self.0 = Some((Tone::Info, sentence(text)));
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.0 = Some((Tone::Bad, sentence(text)));
    }

    /// A hint stays up while the player acts on it; a complaint about the last try does not.
    pub fn clear_refusal(&mut self) {
        self.0.take_if(|(tone, _)| *tone == Tone::Bad);
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }
}

/// Errors are phrases; on screen they get a capital and a full stop.
pub fn sentence(phrase: impl ToString) -> String {
    let mut text = capitalised(phrase);
    if !text.ends_with(['.', '!', '?']) {
        text.push('.');
    }
    text
}

pub fn capitalised(phrase: impl ToString) -> String {
    let mut text = phrase.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

fn explain_refusal(refused: On<MoveRefused>, mut notice: ResMut<Notice>) {
    notice.warn(refused.0);
}
