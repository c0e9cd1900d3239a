//! Key bindings.

use crate::rules::Direction;
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Modifiers};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Pick,
    Tab {
        backwards: bool,
    },
    Escape,
    First,
    Last,
    Pause,
    Hint,
    Shuffle,
    Twins,
    Undo,
    Redo,
    GoBack,
    Restart,
    Copy,
    Challenge,
    Paste,
    /// In or out by a step.
    Zoom(i8),
    ResetZoom,
    Digit(u8),
    /// Has a screen reader read something out.
    Read(Topic),
    Delete,
    Mute,
    FullScreen,
    Help,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Row,
    Column,
    Tile,
    Game,
}

impl Key {
    pub fn of(event: &keyboard::Event) -> Option<Self> {
        let keyboard::Event::KeyPressed {
            key,
            physical_key,
            modifiers,
            repeat,
            ..
        } = event
        else {
            return None;
        };
        let letter = key
            .to_latin(*physical_key)
            .map(|letter| letter.to_ascii_lowercase());
        let code = if let Physical::Code(code) = physical_key {
            Some(*code)
        } else {
            None
        };
        let bound = match key {
            _ if modifiers.alt() => return None,
            keyboard::Key::Named(Named::Insert) => Self::insert(*modifiers),
            _ if modifiers.command() => letter
                .and_then(|letter| Self::shortcut(letter, modifiers.shift()))
                .or(code.and_then(Self::zoom_place)),
            _ if modifiers.control() || modifiers.logo() => None,
            keyboard::Key::Named(named) => Self::named(*named, modifiers.shift()),
            // Letters go first, or a layout such as Colemak would lose a command.
            _ => letter
                .and_then(Self::letter)
                .or(code.and_then(Self::arrow_place))
                .or(code.and_then(Self::digit_place)),
        };
        bound.filter(|key| {
            !repeat
                || matches!(
                    key,
                    Self::Arrow(_) | Self::Tab { .. } | Self::Undo | Self::Redo | Self::Zoom(_)
                )
        })
    }

    fn named(key: Named, shift: bool) -> Option<Self> {
        Some(match key {
            Named::ArrowUp => Self::Arrow(Direction::Up),
            Named::ArrowDown => Self::Arrow(Direction::Down),
            Named::ArrowLeft => Self::Arrow(Direction::Left),
            Named::ArrowRight => Self::Arrow(Direction::Right),
            Named::Enter | Named::Space => Self::Pick,
            Named::Tab => Self::Tab { backwards: shift },
            Named::Escape => Self::Escape,
            Named::Delete | Named::Backspace => Self::Delete,
            Named::Home => Self::First,
            Named::End => Self::Last,
            Named::Pause => Self::Pause,
            Named::F1 => Self::Help,
            Named::F2 => Self::Read(Topic::Row),
            Named::F3 => Self::Read(Topic::Column),
            Named::F4 => Self::Read(Topic::Tile),
            Named::F5 => Self::Read(Topic::Game),
            Named::F11 => Self::FullScreen,
            _ => return None,
        })
    }

    fn insert(modifiers: Modifiers) -> Option<Self> {
        modifiers
            .shift()
            .then_some(Self::Paste)
            .or(modifiers.control().then_some(Self::Copy))
    }

    /// W A S D are places, whatever letters the layout puts there.
    fn arrow_place(code: Code) -> Option<Self> {
        Some(Self::Arrow(match code {
            Code::KeyW => Direction::Up,
            Code::KeyS => Direction::Down,
            Code::KeyA => Direction::Left,
            Code::KeyD => Direction::Right,
            _ => return None,
        }))
    }

    /// On some layouts the digits need Shift.
    fn digit_place(code: Code) -> Option<Self> {
        use Code::{
            Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        };
        let digits = [
            Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        ];
        digits
            .iter()
            .position(|&digit| digit == code)
            .map(|digit| Self::Digit(digit as u8))
    }

    /// For layouts on which these need Shift, and for the number pad.
    fn zoom_place(code: Code) -> Option<Self> {
        Some(match code {
            Code::Equal | Code::NumpadAdd => Self::Zoom(1),
            Code::Minus | Code::NumpadSubtract => Self::Zoom(-1),
            Code::Digit0 | Code::Numpad0 => Self::ResetZoom,
            _ => return None,
        })
    }

    fn letter(letter: char) -> Option<Self> {
        Some(match letter {
            'p' => Self::Pause,
            'h' => Self::Hint,
            'x' => Self::Shuffle,
            't' => Self::Twins,
            'b' => Self::GoBack,
            'r' => Self::Restart,
            'm' => Self::Mute,
            _ => return None,
        })
    }

    fn shortcut(letter: char, shift: bool) -> Option<Self> {
        Some(match letter {
            'z' if shift => Self::Redo,
            'z' => Self::Undo,
            'y' => Self::Redo,
            'c' if shift => Self::Challenge,
            'c' => Self::Copy,
            'v' => Self::Paste,
            '+' | '=' => Self::Zoom(1),
            '-' => Self::Zoom(-1),
            '0' => Self::ResetZoom,
            _ => return None,
        })
    }
}
