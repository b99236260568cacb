//! Ending the game: closing its window, and Ctrl-C in its terminal.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::FrameStep;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, exit.run_if(on_message::<WindowCloseRequested>).in_set(FrameStep::Exit));
}

/// Bevy would despawn a closed window first, and then panic if the cursor's shape changed in
/// that frame. So the window stays until the app has ended.
pub fn window_plugin(window: Window) -> WindowPlugin {
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
}

fn exit(mut exits: MessageWriter<AppExit>) {
    exits.write(AppExit::Success);
}

/// In place of Bevy's `TerminalCtrlCHandlerPlugin`, which leaves a sleeping app asleep.
#[cfg(not(target_family = "wasm"))]
pub fn ctrl_c_plugin(app: &mut App) {
    use bevy::{
        app::TerminalCtrlCHandlerPlugin as CtrlC,
        winit::{EventLoopProxyWrapper, WinitUserEvent},
    };
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // Without a handler Ctrl-C still ends the game, only with no last save.
    _ = ctrlc::set_handler(move || {
        CtrlC::gracefully_exit();
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    app.add_systems(Last, CtrlC::exit_on_flag.in_set(FrameStep::Exit));
}
