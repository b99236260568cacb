//! A key press as the game understands it, on any keyboard layout.

use std::fmt;

use bevy::{input::keyboard::Key, prelude::KeyCode};

use crate::game::engine::modifiers::{Modifiers, is_mac};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// A digit, a sign or a letter in lower case.
    Symbol(char),
    /// With Ctrl, or with Cmd on a Mac.
    Command(char),
    /// With Shift, whether or not Ctrl is down too.
    Shifted(char),
    Named(Key),
}

impl Shortcut {
    /// None for a key that is the system's or the browser's, such as any with Alt.
    pub fn read(key: &Key, place: KeyCode, held: &Modifiers) -> Option<Self> {
        let typed = if let Key::Character(text) = key { text.parse::<char>().ok() } else { None };
        if held.third_level() {
            // Many layouts have [ and ] there.
            return typed.filter(char::is_ascii_punctuation).map(Self::Symbol);
        }
        match (symbol(typed, place, held.shift()), held.command()) {
            _ if held.alt() => None,
            (Some('z'), _) if held.shift() => Some(Self::Shifted('z')),
            (Some(symbol), true) => Some(Self::Command(symbol)),
            (Some(symbol), false) => Some(Self::Symbol(symbol)),
            (None, true) => None,
            (None, false) => Some(Self::Named(key.clone())),
        }
    }
}

fn symbol(typed: Option<char>, place: KeyCode, shift: bool) -> Option<char> {
    let by_place = symbol_on_us_keyboard(place);
    match (typed, by_place) {
        // French and Czech keyboards need Shift for digits, and the keypad needs Num Lock.
        (_, Some('0'..='9')) if !shift => by_place,
        // The French minus is under the 6, so the key in the usual place stands in for it.
        (Some(')'), Some('-')) => by_place,
        (Some(typed), _) if typed.is_ascii() => Some(typed.to_ascii_lowercase()),
        // Russian and Greek keyboards type no Latin letters.
        (Some(_), _) => by_place,
        (None, _) => None,
    }
}

fn symbol_on_us_keyboard(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    #[rustfmt::skip]
    const PLACES: [KeyCode; 52] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
        KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        Minus, Equal, BracketLeft, BracketRight, Comma, Period,
    ];
    let symbols = "abcdefghijklmnopqrstuvwxyz01234567890123456789-=[],.".chars();
    PLACES.into_iter().zip(symbols).find_map(|(key, symbol)| (key == place).then_some(symbol))
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let command = if is_mac() { "Cmd" } else { "Ctrl" };
        match self {
            Self::Symbol(',') => f.write_str("Comma"),
            Self::Symbol('.') => f.write_str("Dot"),
            Self::Symbol('-') => f.write_str("−"),
            Self::Symbol(symbol) => write!(f, "{}", symbol.to_ascii_uppercase()),
            Self::Command(letter) => write!(f, "{command}+{}", letter.to_ascii_uppercase()),
            Self::Shifted(letter) => write!(f, "Shift+{}", letter.to_ascii_uppercase()),
            Self::Named(Key::ArrowLeft) => f.write_str("←"),
            Self::Named(Key::ArrowRight) => f.write_str("→"),
            Self::Named(Key::ArrowUp) => f.write_str("↑"),
            Self::Named(Key::ArrowDown) => f.write_str("↓"),
            Self::Named(Key::Escape) => f.write_str("Esc"),
            Self::Named(key) => write!(f, "{key:?}"),
        }
    }
}
