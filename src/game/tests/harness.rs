//! A headless game, and hands to work it with.

use std::{fs, path::PathBuf, rc::Rc, thread::sleep, time::Duration};

use bevy::{
    a11y::AccessibilityPlugin,
    camera::RenderTargetInfo,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{
        PrimaryWindow, RequestRedraw, WindowCloseRequested, WindowEvent, WindowFocused,
        WindowResized,
    },
};
use bevy_egui::{EguiContext, EguiOutput, EguiPlugin};
use tempfile::TempDir;

use crate::{
    game::{
        board::{
            pieces::{DiskPiece, PegPiece, Stack},
            to_scene,
        },
        engine::exit::window_plugin,
        model::{
            board_area::{BoardArea, BoardLayout},
            options::Options,
            round::Round,
        },
        session::storage::{Saver, Store},
    },
    puzzle::{
        Disk,
        testing::{peg, puzzle},
    },
    solver::solve,
};

pub const FRAME: Duration = Duration::from_millis(20);
/// Only a hang takes this many.
const MOST_FRAMES: usize = 20_000;

/// A folder for the save, which several windows may share.
#[derive(Clone)]
pub struct Home(Rc<TempDir>);

impl Home {
    pub fn new() -> Self {
        Self(Rc::new(TempDir::new().unwrap()))
    }

    pub fn with_save(text: &str) -> Self {
        let home = Self::new();
        fs::write(home.path("save.json"), text).unwrap();
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn save(&self) -> serde_json::Value {
        serde_json::from_slice(&fs::read(self.path("save.json")).unwrap()).unwrap()
    }

    /// As `hanoi --id ID` would.
    pub fn open(&self, id: &str) -> Harness {
        self.open_with(Options { setup: puzzle(id).into(), seed: Some(1), ..default() })
    }

    /// As a bare `hanoi` would.
    pub fn reopen(&self) -> Harness {
        self.open_with(Options::default())
    }

    pub fn open_with(&self, options: Options) -> Harness {
        Harness::start(self.clone(), options)
    }
}

pub struct Harness {
    pub app: App,
    pub window: Entity,
    pub home: Home,
}

impl Harness {
    pub fn new(id: &str) -> Self {
        Home::new().open(id)
    }

    pub fn with(options: Options) -> Self {
        Home::new().open_with(options)
    }

    fn start(home: Home, options: Options) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), InputPlugin, AccessibilityPlugin))
            .add_plugins(window_plugin(Window::default()))
            .init_asset::<Image>()
            .init_asset::<Shader>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Store { folder: home.path("") })
            .insert_resource(options)
            .add_plugins((EguiPlugin::default(), crate::game::plugin));
        app.update();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().enable_accesskit();
        let mut harness = Self { app, window, home };
        harness.resize(1280, 900, 1.0);
        harness.frames(3);
        harness
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn trigger<'a>(&mut self, event: impl Event<Trigger<'a>: Default>) {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
    }

    pub fn position(&self) -> String {
        self.get::<Round>().position().to_string()
    }

    pub fn moves(&self) -> u128 {
        self.get::<Round>().state().moves
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs frames until `is_over`. Some work is done in real time, on other threads.
    #[track_caller]
    pub fn wait_until(&mut self, mut is_over: impl FnMut(&mut Self) -> bool) {
        for _ in 0..MOST_FRAMES {
            if is_over(self) {
                return;
            }
            self.app.update();
            sleep(Duration::from_millis(1));
        }
        panic!("it did not happen in {MOST_FRAMES} frames");
    }

    #[track_caller]
    pub fn wait_until_saved(&mut self) {
        self.frames(1);
        self.wait_until(|game| !game.get::<Saver>().is_busy());
    }

    #[track_caller]
    pub fn wait_until_asleep(&mut self) {
        self.wait_until_saved();
        self.wait_until(|game| !game.wants_another_frame());
    }

    /// One long frame, as after a sleep.
    pub fn pass_seconds(&mut self, seconds: u64) {
        self.pace(Duration::from_secs(seconds));
        self.frames(1);
        self.pace(FRAME);
    }

    pub fn pace(&mut self, frame: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    }

    /// Runs a frame and says whether anything asked for another.
    pub fn wants_another_frame(&mut self) -> bool {
        let mut requests = self.get::<Messages<RequestRedraw>>().get_cursor_current();
        self.app.update();
        requests.read(self.get()).count() > 0
    }

    /// Does what the window system and the renderer would.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let world = self.app.world_mut();
        let physical_size = (UVec2::new(width, height).as_vec2() * scale_factor).as_uvec2();
        let resolution = &mut world.get_mut::<Window>(self.window).unwrap().resolution;
        resolution.set_scale_factor(scale_factor);
        resolution.set_physical_resolution(physical_size.x, physical_size.y);
        let mut camera = world.query::<&mut Camera>().single_mut(world).unwrap();
        camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
        self.send(WindowResized {
            window: self.window,
            width: width as f32,
            height: height as f32,
        });
    }

    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone().into());
        self.app.world_mut().write_message(message);
    }

    pub fn point(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn button(&mut self, button: MouseButton, pressed: bool) {
        self.send(bevy::input::mouse::MouseButtonInput {
            window: self.window,
            button,
            state: state(pressed),
        });
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { window: self.window, id, phase, position, force: None });
    }

    pub fn close(&mut self) {
        self.send(WindowCloseRequested { window: self.window });
        self.wait_until(|game| game.app.should_exit().is_some());
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.send(WindowFocused { window: self.window, focused });
    }

    pub fn hold_key(&mut self, key: Key, pressed: bool) {
        self.send_key(usual_place(&key), key, pressed, false);
    }

    /// What the system sends while a key stays down.
    pub fn repeat_key(&mut self, key: Key) {
        self.send_key(usual_place(&key), key, true, true);
        self.frames(1);
    }

    /// A key of any layout: where it is, and what it types there.
    pub fn key_at(&mut self, place: KeyCode, key: Key) {
        self.send_key(place, key.clone(), true, false);
        self.send_key(place, key, false, false);
        self.frames(1);
    }

    fn send_key(&mut self, key_code: KeyCode, logical_key: Key, pressed: bool, repeat: bool) {
        let (window, state) = (self.window, state(pressed));
        self.send(KeyboardInput { window, key_code, logical_key, state, text: None, repeat });
    }

    pub fn key(&mut self, key: Key) {
        self.key_at(usual_place(&key), key);
    }

    /// Types all of it within one frame.
    pub fn type_text(&mut self, text: &str) {
        for symbol in text.chars() {
            for pressed in [true, false] {
                self.hold_key(Key::Character(symbol.to_string().into()), pressed);
            }
        }
        self.frames(1);
    }

    /// Plays a shortest way from the board, by keys.
    pub fn win(&mut self) {
        let round = self.get::<Round>();
        let plan = solve(&round.puzzle.starting_at(round.position())).unwrap();
        self.type_text(&String::from_iter(plan.moves().map(|it| format!("{}{}", it.from, it.to))));
    }

    pub fn over_peg(&self, number: u8) -> Vec2 {
        Vec2::new(
            self.get::<BoardLayout>().peg_x(peg(number)),
            self.get::<BoardArea>().area.max.y - 30.0,
        )
    }

    /// Where a disk is drawn.
    pub fn centre_of(&mut self, number: u8) -> Vec2 {
        let world = self.app.world_mut();
        let mut disks = world.query::<(&DiskPiece, &Transform)>();
        let (_, transform) =
            disks.iter(world).find(|(disk, _)| Some(disk.0) == Disk::new(number)).unwrap();
        to_scene(transform)
    }

    /// The events of a whole drag, with no frame between them.
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.point(from);
        self.button(MouseButton::Left, true);
        self.point(to);
        self.button(MouseButton::Left, false);
    }

    pub fn drag_disk(&mut self, from: u8, to: u8) {
        self.drag(self.over_peg(from), self.over_peg(to));
    }

    /// Every widget as a screen reader knows it: its words, and the middle of it.
    pub fn widgets(&mut self) -> Vec<(String, Vec2)> {
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let nodes = &output.platform_output.accesskit_update.as_ref().unwrap().nodes;
        let named = nodes
            .iter()
            .filter(|(_, node)| node.role() != bevy_egui::egui::accesskit::Role::TextRun);
        let widget = |(_, node): &(_, bevy_egui::egui::accesskit::Node)| {
            let centre = node
                .bounds()
                .map(|b| Vec2::new(b.x0.midpoint(b.x1) as f32, b.y0.midpoint(b.y1) as f32))?;
            Some((Vec::from_iter(node.label().into_iter().chain(node.value())).join(" = "), centre))
        };
        let mut widgets = Vec::from_iter(named.filter_map(widget));
        widgets.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.y.total_cmp(&b.1.y)));
        widgets
    }

    /// The name of the widget that has the keys.
    pub fn focused(&mut self) -> Option<String> {
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let update = output.platform_output.accesskit_update.as_ref()?;
        let (_, node) = update.nodes.iter().find(|(id, _)| *id == update.focus)?;
        node.label().map(Into::into)
    }

    #[track_caller]
    pub fn find(&mut self, name: &str) -> Vec2 {
        let widgets = self.widgets();
        let field = widgets.iter().find(|(words, _)| words.starts_with(&format!("{name} = ")));
        // A control comes after the caption that shares its name.
        let found = field.or(widgets.iter().rfind(|(words, _)| words == name));
        found.unwrap_or_else(|| panic!("no {name:?} among {widgets:?}")).1
    }

    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) {
        let words = self.words();
        assert!(words.contains(text), "no {text:?} in:\n{words}");
    }

    #[track_caller]
    pub fn assert_hides(&mut self, text: &str) {
        let words = self.words();
        assert!(!words.contains(text), "{text:?} is in:\n{words}");
    }

    pub fn words(&mut self) -> String {
        self.frames(2);
        self.widgets().into_iter().map(|(words, _)| words + "\n").collect()
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.frames(2);
        let at = self.find(name);
        self.click_at(at);
    }

    pub fn click_at(&mut self, at: Vec2) {
        self.point(at);
        self.frames(1);
        self.drag(at, at);
        self.frames(2);
    }

    #[track_caller]
    pub fn unfold(&mut self, section: &str) {
        self.click(section);
        self.frames(10);
    }

    #[track_caller]
    pub fn fill_in(&mut self, field: &str, text: &str) {
        self.click(field);
        self.type_text(text);
        self.key(Key::Enter);
        self.frames(1);
    }

    /// Every disk is an entity on the peg where the round has it, in order.
    #[track_caller]
    pub fn assert_entities_agree(&mut self) {
        let round = self.get::<Round>().clone();
        let world = self.app.world_mut();
        assert_eq!(
            world.query::<&DiskPiece>().iter(world).count(),
            usize::from(round.puzzle.disks())
        );
        assert_eq!(
            world.query::<&PegPiece>().iter(world).count(),
            usize::from(round.puzzle.pegs().count())
        );
        for (peg, stack) in world.query::<(&PegPiece, Option<&Stack>)>().iter(world) {
            let disks = stack
                .into_iter()
                .flat_map(|stack| stack.iter())
                .map(|disk| world.get::<DiskPiece>(disk).unwrap().0);
            assert_eq!(Vec::from_iter(disks), Vec::from_iter(round.position().stack(peg.0)));
        }
    }

    /// Once the tweens have ended, every disk is drawn in its place.
    #[track_caller]
    pub fn assert_settles(&mut self) {
        self.pace(Duration::from_millis(200));
        self.frames(9);
        self.pace(FRAME);
        self.assert_entities_agree();
        let (position, layout) = (self.get::<Round>().position(), **self.get::<BoardLayout>());
        let world = self.app.world_mut();
        for (disk, transform) in world.query::<(&DiskPiece, &Transform)>().iter(world) {
            assert_eq!(to_scene(transform), layout.resting(&position, disk.0), "disk {}", disk.0);
        }
    }
}

/// Only a modifier's place matters on a keyboard that types Latin letters and digits.
fn usual_place(key: &Key) -> KeyCode {
    match key {
        Key::Control => KeyCode::ControlLeft,
        Key::Shift => KeyCode::ShiftLeft,
        Key::Alt => KeyCode::AltLeft,
        Key::AltGraph => KeyCode::AltRight,
        Key::Super => KeyCode::SuperLeft,
        _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
    }
}

fn state(pressed: bool) -> ButtonState {
    if pressed { ButtonState::Pressed } else { ButtonState::Released }
}
