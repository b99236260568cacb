//! Runs the student's function, a call, a move or a return at a time.

use bevy::prelude::*;

use super::{Autoplay, Control, Direction, is_running};
use crate::game::{engine::FrameStep, model::mode::Mode, solving::writing::Writing};

/// The speed is in moves, and a call or a return comes between any two.
const STEPS_A_MOVE: f64 = 2.0;

pub fn plugin(app: &mut App) {
    app.add_observer(on_control)
        .add_systems(Update, run.run_if(is_running(Mode::Write)).in_set(FrameStep::Autoplay));
}

fn run(mut autoplay: ResMut<Autoplay>, mut writing: ResMut<Writing>) {
    let due = autoplay.take_due_in_parts(STEPS_A_MOVE);
    let step = writing.step.saturating_add(due.try_into().unwrap_or(usize::MAX));
    writing.go_to(step);
    if writing.is_at_end() {
        autoplay.pause();
    }
}

fn on_control(control: On<Control>, mode: Res<Mode>, mut writing: ResMut<Writing>) {
    let step = match *control {
        _ if *mode != Mode::Write => return,
        Control::Play(_) if writing.is_at_end() => 0,
        Control::Step(Direction::Forwards) => writing.step + 1,
        Control::Step(Direction::Backwards) => writing.step.saturating_sub(1),
        Control::Seek(step) => step.try_into().unwrap_or(usize::MAX),
        _ => return,
    };
    writing.go_to(step);
}
