//! Wakes the app for a screen reader. Bevy notes its requests, but leaves the app asleep.

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    a11y::AccessibilityRequested,
    prelude::*,
    window::WindowCreated,
    winit::{EventLoopProxyWrapper, WinitUserEvent, accessibility::WinitActionRequestHandlers},
};

const LOOK_FOR_A_READER: Duration = Duration::from_millis(500);
const LOOK_FOR_A_REQUEST: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch_for_requests.run_if(on_message::<WindowCreated>));
}

fn watch_for_requests(
    has_reader: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    event_loop: Res<EventLoopProxyWrapper>,
) {
    let Some(requests) = handlers.values().next().map(Arc::clone) else { return };
    let (has_reader, event_loop) = (has_reader.clone(), (**event_loop).clone());
    let wake = move || _ = event_loop.send_event(WinitUserEvent::WakeUp);
    thread::spawn(move || {
        while !has_reader.get() {
            thread::sleep(LOOK_FOR_A_READER);
        }
        wake();
        loop {
            thread::sleep(LOOK_FOR_A_REQUEST);
            if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
                wake();
            }
        }
    });
}
