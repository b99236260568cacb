//! Mouse and touch on the board.
//!
//! A press, a drag and a release can all arrive in one frame, so this reads the window's events
//! in order and not the state that they leave behind.

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::hand::{Gesture, Hand};
use crate::{
    game::{
        engine::FrameStep,
        model::{
            board_area::{BoardArea, BoardLayout},
            round::Round,
        },
    },
    puzzle::Peg,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read_pointers.in_set(FrameStep::Input));
}

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Mouse,
    Finger(u64),
}

/// The one pointer that is down on the board. Others are ignored until it lifts.
#[derive(Clone, Copy)]
struct Drag {
    pointer: Pointer,
    began_on: Peg,
    has_left_column: bool,
}

#[derive(SystemParam)]
struct BoardPointer<'w, 's> {
    drag: Local<'s, Option<Drag>>,
    board_area: Res<'w, BoardArea>,
    layout: Res<'w, BoardLayout>,
    round: Res<'w, Round>,
    hand: ResMut<'w, Hand>,
    commands: Commands<'w, 's>,
}

fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut cursor: Local<Vec2>,
    mut board: BoardPointer,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                *cursor = moved.position;
                board.point(Pointer::Mouse, *cursor);
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                match input.state.is_pressed() {
                    true => board.press(Pointer::Mouse, *cursor),
                    false => board.release(Pointer::Mouse, *cursor),
                }
            }
            WindowEvent::TouchInput(touch) => board.touch(touch),
            WindowEvent::CursorLeft(_) if board.drag.is_none() => board.point_nowhere(),
            WindowEvent::WindowFocused(focus) if !focus.focused => board.cancel(),
            _ => {}
        }
    }
}

impl BoardPointer<'_, '_> {
    fn touch(&mut self, touch: &TouchInput) {
        let finger = Pointer::Finger(touch.id);
        match touch.phase {
            TouchPhase::Started => self.press(finger, touch.position),
            TouchPhase::Moved => self.point(finger, touch.position),
            _ if self.is_busy_with_another(finger) => {}
            TouchPhase::Ended => {
                self.release(finger, touch.position);
                self.point_nowhere();
            }
            TouchPhase::Canceled => self.cancel(),
        }
    }

    fn is_busy_with_another(&self, pointer: Pointer) -> bool {
        self.drag.is_some_and(|drag| drag.pointer != pointer)
    }

    fn point(&mut self, pointer: Pointer, at: Vec2) {
        if self.is_busy_with_another(pointer) {
            return;
        }
        let (peg, on_board) = (self.layout.peg_at(at.x), self.board_area.is_on_board(at));
        self.hand.aim = on_board.then_some(peg);
        self.hand.pointer = (on_board || self.drag.is_some()).then_some(at);
        if let Some(drag) = &mut *self.drag {
            drag.has_left_column |= peg != drag.began_on;
        }
    }

    fn point_nowhere(&mut self) {
        (self.hand.aim, self.hand.pointer) = (None, None);
    }

    fn press(&mut self, pointer: Pointer, at: Vec2) {
        if self.is_busy_with_another(pointer) || !self.board_area.is_on_board(at) {
            return;
        }
        let peg = self.layout.peg_at(at.x);
        *self.drag = Some(Drag { pointer, began_on: peg, has_left_column: false });
        self.point(pointer, at);
        self.commands.trigger(Gesture::Press(peg, self.layout.disk_at(&self.round.position(), at)));
    }

    fn release(&mut self, pointer: Pointer, at: Vec2) {
        let Some(drag) = self.drag.take_if(|drag| drag.pointer == pointer) else { return };
        let peg = self.layout.peg_at(at.x);
        let came_back = drag.has_left_column && peg == drag.began_on;
        let lands = self.board_area.is_on_board(at) && !came_back;
        self.commands.trigger(if lands { Gesture::Release(peg) } else { Gesture::Cancel });
        self.point(pointer, at);
    }

    fn cancel(&mut self) {
        *self.drag = None;
        self.point_nowhere();
        self.commands.trigger(Gesture::Cancel);
    }
}
