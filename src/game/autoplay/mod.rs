//! The automatic players, and the clock that they share.

pub mod call_stack;
pub mod experiment;
mod function;
pub mod guess;
mod piece_steps;
pub mod print_moves;
pub mod random;
pub mod solver;

use bevy::prelude::*;

use super::{
    engine::{FrameStep, redraw::StayAwake},
    model::{
        mode::Mode,
        round::{BoardChanged, Cause},
        settings::Settings,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Autoplay>()
        .add_plugins((
            solver::plugin,
            random::plugin,
            function::plugin,
            guess::plugin,
            call_stack::plugin,
            experiment::plugin,
            print_moves::plugin,
        ))
        .add_observer(on_control)
        .add_observer(pause_on_other_changes)
        .add_systems(Update, count_due_moves.in_set(FrameStep::Clock));
}

#[derive(Resource, Default)]
pub struct Autoplay {
    pub running: Option<Direction>,
    /// Moves that the clock has made due, and a fraction of the next.
    moves_due: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forwards,
    Backwards,
}

/// The controls of a debugger. The random player has only those that go forwards.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play(Direction),
    Pause,
    /// Pause if running, and play forwards if not.
    Toggle,
    Step(Direction),
    StepOver,
    FinishCall,
    /// Go to the position after this many of the plan's moves.
    Seek(u128),
}

impl Autoplay {
    pub fn pause(&mut self) {
        self.running = None;
    }

    /// Moves that could not be made in time are dropped, not carried over.
    fn take_due(&mut self) -> u128 {
        self.take_due_in_parts(1.0)
    }

    /// For a player who takes this many steps in the time of a move.
    fn take_due_in_parts(&mut self, parts: f64) -> u128 {
        let due = (self.moves_due * parts).floor().max(0.0);
        self.moves_due -= due / parts;
        due as u128
    }
}

pub fn is_paused(mode: Res<Mode>, autoplay: Res<Autoplay>) -> bool {
    mode.is_automatic() && autoplay.running.is_none()
}

fn is_running(in_mode: Mode) -> impl Fn(Res<Mode>, Res<Autoplay>) -> bool {
    move |mode, autoplay| *mode == in_mode && autoplay.running.is_some()
}

/// Starts and stops the clock. Each player observes the same event to make its own moves.
fn on_control(
    control: On<Control>,
    mode: Res<Mode>,
    mut autoplay: ResMut<Autoplay>,
    mut commands: Commands,
) {
    match *control {
        // With a move already due, so that the button answers at once at any speed.
        Control::Play(direction) if mode.is_automatic() => {
            *autoplay = Autoplay { running: Some(direction), moves_due: 1.0 };
        }
        Control::Toggle if autoplay.running.is_none() => {
            commands.trigger(Control::Play(Direction::Forwards));
        }
        _ => autoplay.pause(),
    }
}

fn count_due_moves(
    time: Res<Time>,
    settings: Res<Settings>,
    mut autoplay: ResMut<Autoplay>,
    mut awake: StayAwake,
) {
    if autoplay.running.is_some() {
        autoplay.moves_due += settings.speed * time.delta_secs_f64();
        awake.one_more_frame();
    }
}

fn pause_on_other_changes(changed: On<BoardChanged>, mut autoplay: ResMut<Autoplay>) {
    if !matches!(changed.cause, Cause::Run(_)) {
        autoplay.pause();
    }
}
