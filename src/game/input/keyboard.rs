//! Reads the keyboard, and passes on the keys that are not the panel's.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use bevy_egui::{EguiInputSet, input::ModifierKeysState};

use crate::game::{engine::FrameStep, model::board_area::BoardArea};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(FrameStep::Input)).add_systems(
        PreUpdate,
        keep_quick_shortcuts
            .after(EguiInputSet::InitReading)
            .before(EguiInputSet::ReadBevyMessages),
    );
}

/// A key meant for the game. Letters are in lower case.
#[derive(Event)]
pub struct KeyPressed {
    pub key: Key,
    pub repeat: bool,
}

impl KeyPressed {
    pub fn symbol(&self) -> Option<char> {
        if let Key::Character(text) = &self.key { text.parse().ok() } else { None }
    }
}

#[derive(Default)]
struct Modifiers {
    command: bool,
    shift: bool,
}

/// Goes by the order of events, because a whole shortcut can begin and end within one frame.
fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut held: Local<Modifiers>,
    mut cursor: Local<Vec2>,
    board_area: Res<BoardArea>,
    mut commands: Commands,
) {
    let mut panel_has_keys = board_area.panel_has_keys;
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => *cursor = moved.position,
            // A click may give a text field the keys, or take them from it, before it is drawn.
            WindowEvent::MouseButtonInput(_) => panel_has_keys = !board_area.is_on_board(*cursor),
            WindowEvent::WindowFocused(_) => *held = Modifiers::default(),
            WindowEvent::KeyboardInput(KeyboardInput { logical_key, state, repeat, .. }) => {
                match logical_key {
                    Key::Control | Key::Super | Key::Meta => held.command = state.is_pressed(),
                    Key::Shift => held.shift = state.is_pressed(),
                    Key::Tab => panel_has_keys |= state.is_pressed(),
                    _ if panel_has_keys || !state.is_pressed() => {}
                    key => {
                        if let Some(key) = meaning(key, &held) {
                            commands.trigger(KeyPressed { key, repeat: *repeat });
                        }
                    }
                }
            }
            _ => {}
        }
    }
}

fn meaning(key: &Key, held: &Modifiers) -> Option<Key> {
    let Key::Character(text) = key else { return Some(key.clone()) };
    match (text.to_lowercase().as_str(), held.command) {
        ("z", _) if held.shift => Some(Key::Redo),
        ("z", _) | ("u", false) => Some(Key::Undo),
        ("y", _) => Some(Key::Redo),
        (_, true) => None,
        (letter, false) => Some(Key::Character(letter.into())),
    }
}

/// bevy_egui gives all of a frame's keys the modifiers that the frame ends with, so a quick Ctrl+V
/// would type a v. This gives them those that were down at the frame's last letter.
fn keep_quick_shortcuts(
    mut keys: MessageReader<KeyboardInput>,
    mut lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<bool>,
    mut modifiers: ResMut<ModifierKeysState>,
) {
    *held &= lost.read().count() == 0;
    let mut at_last_letter = None;
    for key in keys.read() {
        match key.logical_key {
            Key::Control => *held = key.state.is_pressed(),
            Key::Character(_) if key.state.is_pressed() => at_last_letter = Some(*held),
            _ => {}
        }
    }
    modifiers.ctrl = at_last_letter.unwrap_or(*held);
}
