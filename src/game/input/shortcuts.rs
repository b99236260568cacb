//! What the keys do. Each does what a button or the pointer also does.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    hand::{Gesture, Hand},
    keyboard::KeyPressed,
};
use crate::{
    game::{
        autoplay::{Control, Direction, call_stack::CallStack},
        model::{
            mode::Mode,
            recursion_view::RecursionView,
            round::{Request, Round},
            settings::Settings,
            speed,
            ui_state::UiState,
        },
        session::{change_mode::ChangeMode, records::Victory},
        solving::solution::AskForHint,
    },
    puzzle::Peg,
};

/// What the help overlay lists, by heading.
pub const KEYS: [(&str, &[(&str, &str)]); 3] = [
    (
        "Play",
        &[
            ("1–6 or A–F", "Lift from a peg, or drop on it"),
            ("← →, Space", "Choose a peg, then lift or drop"),
            ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
            ("R", "Restart"),
            ("H", "Hint"),
            ("+ −", "A disk more or fewer"),
            ("Enter", "After a win, one more disk"),
        ],
    ),
    (
        "Autosolve and the random player",
        &[
            ("Space", "Run or pause"),
            ("→ ←", "Step, step back"),
            ("↓ ↑", "Step over a call, finish a call"),
            ("Comma, dot", "Choose an outer or inner call"),
            ("V", "Play backwards"),
            ("Home, End", "First move, last move"),
            ("[ ]", "Slower, faster"),
        ],
    ),
    (
        "Anywhere",
        &[
            ("P, S, W", "Play, Autosolve, random walk"),
            ("Ctrl+V", "Paste a puzzle ID or a move list"),
            ("Tab, Esc", "Into the panel, back to the board"),
            ("T", "Hide or show the panel"),
            ("M, F11", "Mute, full screen"),
            ("? or F1", "This help"),
        ],
    ),
];

pub fn plugin(app: &mut App) {
    app.add_observer(game_keys).add_observer(mode_keys).add_observer(view_keys);
}

fn game_keys(
    pressed: On<KeyPressed>,
    round: Res<Round>,
    mut hand: ResMut<Hand>,
    mut commands: Commands,
) {
    let mut resize = |change: i8| {
        let disks = round.puzzle.disks().saturating_add_signed(change);
        if let Some(puzzle) = round.puzzle.resized(disks) {
            commands.trigger(Request::begin(puzzle));
        }
    };
    match (&pressed.key, pressed.symbol()) {
        (_, Some('+' | '=')) => resize(1),
        (_, Some('-')) => resize(-1),
        (Key::Undo, _) => commands.trigger(Request::Undo),
        (Key::Redo, _) => commands.trigger(Request::Redo),
        _ if pressed.repeat => {}
        (Key::Escape, _) => commands.trigger(Gesture::Cancel),
        (_, Some('r')) => commands.trigger(Request::Restart),
        (_, Some('h')) => commands.trigger(AskForHint),
        (_, Some('p')) => commands.trigger(ChangeMode(Mode::Play)),
        (_, Some('s')) => commands.trigger(ChangeMode(Mode::Solve)),
        (_, Some('w')) => commands.trigger(ChangeMode(Mode::Random)),
        (_, Some(symbol)) => {
            if let Some(peg) =
                Peg::from_char(symbol).filter(|&peg| round.puzzle.pegs().contains(peg))
            {
                (hand.aim, hand.pointer) = (None, None);
                tap(peg, &mut commands);
            }
        }
        _ => {}
    }
}

fn tap(peg: Peg, commands: &mut Commands) {
    commands.trigger(Gesture::Press(peg, None));
    commands.trigger(Gesture::Release(peg));
}

/// The arrows and the space bar work the hand or the automatic player, according to the mode.
fn mode_keys(
    pressed: On<KeyPressed>,
    mode: Res<Mode>,
    round: Res<Round>,
    victory: Res<Victory>,
    mut hand: ResMut<Hand>,
    mut commands: Commands,
) {
    // Enter also drops a disk, and may still be down from the winning move.
    if let (Key::Enter, false, Some(next)) = (&pressed.key, pressed.repeat, victory.offer(&round)) {
        commands.trigger(Request::begin(next));
    } else if matches!(*mode, Mode::Play | Mode::SetUp) {
        let pegs = usize::from(round.puzzle.pegs().count());
        let aim = hand.aim.or(hand.held.map(|held| held.peg)).unwrap_or(Peg::FIRST);
        let steps_right = match pressed.key {
            Key::ArrowLeft => pegs - 1,
            Key::ArrowRight => 1,
            Key::Space | Key::Enter | Key::ArrowUp | Key::ArrowDown if !pressed.repeat => {
                tap(aim, &mut commands);
                0
            }
            _ => return,
        };
        (hand.aim, hand.pointer) =
            (Some(Peg::from_index((aim.index() + steps_right) % pegs)), None);
    } else {
        commands.trigger(match (&pressed.key, pressed.symbol()) {
            (Key::ArrowRight, _) => Control::Step(Direction::Forwards),
            (Key::ArrowLeft, _) => Control::Step(Direction::Backwards),
            (Key::ArrowDown, _) => Control::StepOver,
            (Key::ArrowUp, _) => Control::FinishCall,
            _ if pressed.repeat => return,
            (Key::Space, _) => Control::Toggle,
            (Key::Home, _) => Control::Seek(0),
            (Key::End, _) => Control::Seek(u128::MAX),
            (_, Some('v')) => Control::ToggleBackwards,
            _ => return,
        });
    }
}

fn view_keys(
    pressed: On<KeyPressed>,
    call_stack: Res<CallStack>,
    mut settings: ResMut<Settings>,
    mut ui_state: ResMut<UiState>,
    mut recursion_view: ResMut<RecursionView>,
    mut victory: ResMut<Victory>,
) {
    match (&pressed.key, pressed.symbol()) {
        (_, Some('[')) => settings.speed = speed::nudged(settings.speed, -1.0),
        (_, Some(']')) => settings.speed = speed::nudged(settings.speed, 1.0),
        (_, Some(',')) => {
            recursion_view.pinned = Some(
                recursion_view
                    .pinned
                    .unwrap_or(call_stack.chosen)
                    .min(call_stack.chosen)
                    .saturating_sub(1),
            )
        }
        (_, Some('.')) => {
            recursion_view.pinned =
                recursion_view.pinned.map(|depth| depth + 1).filter(|&d| d < call_stack.stack.len())
        }
        _ if pressed.repeat => {}
        (_, Some('m')) => settings.muted ^= true,
        (_, Some('t')) => ui_state.panel ^= true,
        (Key::F11, _) => settings.full_screen ^= true,
        (Key::F1, _) | (_, Some('?')) => ui_state.help = true,
        (Key::Escape, _) => (ui_state.panel, victory.0) = (true, None),
        _ => {}
    }
}
