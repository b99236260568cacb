//! The game in a web page.

use bevy::{
    app::PluginGroupBuilder,
    diagnostic::FrameCount,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Document, UrlSearchParams};

use crate::{
    game::{
        engine::FrameStep,
        model::{mode::Mode, options::Options, settings::Settings, speed},
    },
    puzzle::{Puzzle, SetupError},
};

/// By this frame the shaders have loaded and the board is on the screen.
const FIRST_WHOLE_FRAME: u32 = 10;

/// From an address such as `?puzzle=h5-1-3&mode=solve&speed=2&seed=7`.
pub fn options() -> Options {
    let query = web_sys::window().and_then(|window| window.location().search().ok());
    let query = UrlSearchParams::new_with_str(&query.unwrap_or_default()).ok();
    let mut options = Options { for_fingers: is_worked_by_touch(), ..default() };
    for name in ["puzzle", "mode", "speed", "seed"] {
        let value = query.as_ref().and_then(|query| query.get(name));
        if let Some(Err(problem)) = value.map(|value| set(&mut options, name, &value)) {
            options
                .problems
                .push(format!("\"{name}\" in the page's address was ignored: {problem}"));
        }
    }
    options
}

fn is_worked_by_touch() -> bool {
    let query =
        web_sys::window().and_then(|window| window.match_media("(pointer: coarse)").ok()?);
    query.is_some_and(|query| query.matches())
}

fn set(options: &mut Options, name: &str, value: &str) -> Result<(), String> {
    match (name, value) {
        ("puzzle", id) => {
            options.setup = id.parse::<Puzzle>().map_err(|e: SetupError| e.to_string())?.into()
        }
        ("speed", text) => options.speed = Some(speed::parse(text)?),
        ("seed", text) => options.seed = Some(crate::seed::parse(text)?),
        (_, "play") => options.mode = Mode::Play,
        (_, "solve") => options.mode = Mode::Solve,
        (_, "random") => options.mode = Mode::Random,
        _ => return Err("the modes are play, solve and random".into()),
    }
    Ok(())
}

/// The page checks for WebGL 2 before it starts the game.
pub fn start_engine(app: &mut App, engine: PluginGroupBuilder) -> Result<(), String> {
    app.add_plugins(engine)
        .add_systems(Startup, wake_on_page_events)
        .add_systems(Update, follow_full_screen.in_set(FrameStep::Clock))
        .add_systems(
            Last,
            hide_loading_screen.run_if(|frames: Res<FrameCount>| frames.0 == FIRST_WHOLE_FRAME),
        );
    Ok(())
}

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

/// The clipboard and a phone's keyboard reach egui past winit, so they would leave the app asleep.
fn wake_on_page_events(event_loop: Res<EventLoopProxyWrapper>) {
    let Some(window) = web_sys::window() else { return };
    let proxy = (**event_loop).clone();
    let wake = Closure::<dyn Fn()>::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
    for event in ["paste", "copy", "cut", "input", "compositionend", "keydown"] {
        _ = window.add_event_listener_with_callback(event, wake.as_ref().unchecked_ref());
    }
    wake.forget();
}

/// Takes away the page's loading screen.
fn hide_loading_screen() {
    if let Some(cover) = document().and_then(|document| document.get_element_by_id("cover")) {
        _ = cover.set_attribute("hidden", "");
    }
}

/// A browser enters full screen only on a click or a key, and leaves it without asking. So the
/// saved setting is dropped, and from then on the setting follows whatever the browser does.
fn follow_full_screen(mut was_full: Local<Option<bool>>, mut settings: ResMut<Settings>) {
    let is_full = document().is_some_and(|document| document.fullscreen_element().is_some());
    if was_full.replace(is_full) != Some(is_full) && settings.full_screen != is_full {
        settings.full_screen = is_full;
    }
}
