//! The round's clock.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::{
    autoplay::is_paused,
    engine::{
        FrameStep,
        alarm::{Alarm, WindowInView},
    },
    model::round::Round,
};

pub fn plugin(app: &mut App) {
    let is_running = || is_under_way.and_then(not(is_paused));
    app.add_systems(Update, run_clock.run_if(is_running()).in_set(FrameStep::Clock))
        .add_systems(Last, wake_for_next_second.run_if(is_running()).before(FrameStep::Sleep));
}

fn is_under_way(round: Res<Round>) -> bool {
    round.is_under_way()
}

/// Real time, which goes on while the app sleeps. It counts whole milliseconds, as the save does.
fn run_clock(time: Res<Time<Real>>, mut round: ResMut<Round>) {
    let passed = time.elapsed().as_millis() - (time.elapsed() - time.delta()).as_millis();
    // Saving has its own, slower rule for the passing of time.
    let clock = &mut round.bypass_change_detection().history.effort.time;
    *clock = clock.saturating_add(Duration::from_millis(passed as u64));
}

fn wake_for_next_second(round: Res<Round>, in_view: Res<WindowInView>, mut alarm: ResMut<Alarm>) {
    if **in_view {
        let into_second = round.history.effort.time.subsec_millis();
        alarm.wake_in(Duration::from_millis((1000 - into_second).into()));
    }
}
