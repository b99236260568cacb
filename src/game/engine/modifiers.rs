//! Ctrl, Cmd, Alt and Shift, followed key by key. A whole shortcut can begin and end within one
//! frame, so the state that a frame ends with is not enough.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, egui, input::ModifierKeysState};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            correct_egui_modifiers
                .after(EguiInputSet::InitReading)
                .before(EguiInputSet::ReadBevyMessages),
            drop_unchanged_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        ),
    );
}

/// The modifier keys that are down, each with its place: Alt+Shift can change the layout, and
/// then a key comes up under another name than it went down with.
#[derive(Clone, Default)]
pub struct Modifiers(Vec<(KeyCode, Key)>);

impl Modifiers {
    pub fn follow(&mut self, input: &KeyboardInput) {
        let KeyboardInput { key_code, logical_key: key, state, .. } = input;
        self.0.retain(|(place, name)| place != key_code && name != key);
        let modifiers = [Key::Control, Key::Super, Key::Meta, Key::Alt, Key::AltGraph, Key::Shift];
        if state.is_pressed() && modifiers.contains(key) {
            self.0.push((*key_code, key.clone()));
        }
    }

    pub fn shift(&self) -> bool {
        self.has(Key::Shift)
    }

    pub fn alt(&self) -> bool {
        self.has(Key::Alt)
    }

    /// Ctrl or Cmd.
    pub fn command(&self) -> bool {
        self.control() || self.logo()
    }

    /// Whether keys type their third symbol: by AltGr, by Ctrl+Alt on Windows, by Option on a Mac.
    pub fn third_level(&self) -> bool {
        self.has(Key::AltGraph) || self.alt() && (self.control() || is_mac())
    }

    /// A browser on Windows sends a false Control before AltGr.
    fn control(&self) -> bool {
        self.has(Key::Control) && !self.has(Key::AltGraph)
    }

    fn logo(&self) -> bool {
        self.has(Key::Super) || self.has(Key::Meta)
    }

    fn has(&self, key: Key) -> bool {
        self.0.iter().any(|(_, name)| *name == key)
    }
}

/// In a browser too. bevy_egui knows, but tells only by what it makes of the logo key.
pub fn is_mac() -> bool {
    let mut keys = ModifierKeysState::default();
    keys.win = true;
    keys.to_egui_modifiers().mac_cmd
}

/// bevy_egui gives all of a frame's keys the modifiers that the frame ends with, so a quick Ctrl+V
/// would type a v. This gives them those that were down at the frame's last letter.
fn correct_egui_modifiers(
    mut keys: MessageReader<KeyboardInput>,
    mut lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<Modifiers>,
    mut for_egui: ResMut<ModifierKeysState>,
) {
    if lost.read().count() > 0 {
        *held = Modifiers::default();
    }
    let mut at_last_letter = None;
    for key in keys.read() {
        held.follow(key);
        if matches!(key.logical_key, Key::Character(_)) && key.state.is_pressed() {
            at_last_letter = Some(held.clone());
        }
    }
    let modifiers = at_last_letter.as_ref().unwrap_or(&held);
    (for_egui.ctrl, for_egui.win) = (modifiers.control(), modifiers.logo());
}

/// bevy_egui reports the modifiers on every frame, and egui repaints after any event.
fn drop_unchanged_modifiers(mut last: Local<egui::Modifiers>, mut input: Single<&mut EguiInput>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
        _ => true,
    });
}
