//! Reads the keyboard, and turns the keys that are not the panel's into actions.

use bevy::{input::keyboard::Key, prelude::*, window::WindowEvent};

use super::{actions::Action, availability::Availability, shortcut::Shortcut};
use crate::game::{
    engine::{FrameStep, modifiers::Modifiers},
    model::{
        board_area::BoardArea,
        notice::{Tell, Tone},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(choose_action).add_systems(Update, read_keys.in_set(FrameStep::Input));
}

/// An event of its own, because what a key means depends on what the key before it has done.
#[derive(Event)]
struct KeyPressed {
    shortcut: Shortcut,
    repeat: bool,
}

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
            WindowEvent::KeyboardInput(input) => {
                held.follow(input);
                panel_has_keys |= input.logical_key == Key::Tab && input.state.is_pressed();
                if input.state.is_pressed()
                    && !panel_has_keys
                    && let Some(shortcut) =
                        Shortcut::read(&input.logical_key, input.key_code, &held)
                {
                    commands.trigger(KeyPressed { shortcut, repeat: input.repeat });
                }
            }
            _ => {}
        }
    }
}

fn choose_action(pressed: On<KeyPressed>, availability: Availability, mut commands: Commands) {
    let Some(action) = Action::with_keys()
        .find(|action| action.keys().contains(&pressed.shortcut) && availability.applies(action))
    else {
        return;
    };
    match (availability.why_disabled(&action), pressed.repeat) {
        (None, repeat) if !repeat || action.repeats() => commands.trigger(action),
        (Some(reason), false) => commands.trigger(Tell(Tone::Info, reason)),
        _ => {}
    }
}
