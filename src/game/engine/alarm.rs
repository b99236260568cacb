//! Wakes a sleeping app at a set time, for one frame.
//!
//! `WinitSettings` has a timer too, but each change to its length costs a frame of its own.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use bevy::{
    ecs::system::NonSendMarker,
    platform::time::Instant,
    prelude::*,
    window::WindowOccluded,
    winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent},
};

use super::FrameStep;

/// An alarm that is set already will do if it is no later than this.
const TOLERANCE: Duration = Duration::from_millis(10);

pub fn plugin(app: &mut App) {
    app.init_resource::<Alarm>()
        .insert_resource(WindowInView(true))
        .add_systems(First, clear_alarm)
        .add_systems(PreUpdate, track_window)
        .add_systems(Last, start_timer.in_set(FrameStep::Sleep));
}

/// A system that wants a frame later says so on every frame until then.
#[derive(Resource, Default)]
pub struct Alarm {
    /// From the start of this frame.
    pub delay: Option<Duration>,
}

/// False while the window is minimised or covered, or its tab is hidden.
#[derive(Resource, Deref)]
pub struct WindowInView(bool);

impl Alarm {
    pub fn wake_in(&mut self, delay: Duration) {
        self.delay = Some(self.delay.map_or(delay, |other| other.min(delay)));
    }
}

fn clear_alarm(mut alarm: ResMut<Alarm>) {
    alarm.delay = None;
}

fn track_window(
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_covered: Local<bool>,
    mut in_view: ResMut<WindowInView>,
    _main_thread: NonSendMarker,
) {
    *is_covered = occlusions.read().last().map_or(*is_covered, |last| last.occluded);
    let is_minimised = WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().any(|window| window.is_minimized() == Some(true)));
    in_view.0 = !*is_covered && !is_minimised;
}

fn start_timer(
    alarm: Res<Alarm>,
    time: Res<Time<Real>>,
    event_loop: If<Res<EventLoopProxyWrapper>>,
    // The timer holds the other end, and lets go of it when it fires.
    mut running: Local<Weak<Instant>>,
) {
    let (Some(delay), Some(frame_began)) = (alarm.delay, time.last_update()) else { return };
    let due = frame_began + delay;
    if running.upgrade().is_some_and(|earlier| *earlier <= due + TOLERANCE) {
        return;
    }
    let (timer, event_loop) = (Arc::new(due), (***event_loop).clone());
    *running = Arc::downgrade(&timer);
    call_after(due.saturating_duration_since(Instant::now()), move || {
        drop(timer);
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
}

#[cfg(not(target_family = "wasm"))]
fn call_after(delay: Duration, call: impl FnOnce() + Send + 'static) {
    std::thread::spawn(move || {
        std::thread::sleep(delay);
        call();
    });
}

#[cfg(target_family = "wasm")]
fn call_after(delay: Duration, call: impl FnOnce() + 'static) {
    use wasm_bindgen::{JsCast, closure::Closure};
    let Some(window) = web_sys::window() else { return };
    let (call, milliseconds) = (Closure::once_into_js(call), delay.as_millis() as i32 + 1);
    _ = window
        .set_timeout_with_callback_and_timeout_and_arguments_0(call.unchecked_ref(), milliseconds);
}
