//! Key bindings.

use crate::rules::Direction;
use iced::keyboard::{self, key::Named};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Pick,
    Tab { backwards: bool },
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
    Paste,
    Mute,
    FullScreen,
    Help,
}

impl Key {
    pub fn of(event: &keyboard::Event) -> Option<Self> {
        let keyboard::Event::KeyPressed { key, physical_key, modifiers, repeat, .. } = event else {
            return None;
        };
        let letter = key.to_latin(*physical_key).map(|letter| letter.to_ascii_lowercase());
        let bound = match (key, letter) {
            _ if modifiers.alt() => return None,
            (_, Some(letter)) if modifiers.command() => Self::shortcut(letter, modifiers.shift()),
            _ if modifiers.control() || modifiers.logo() => None,
            (keyboard::Key::Named(named), _) => Self::named(*named, modifiers.shift()),
            (_, letter) => Self::letter(letter?),
        };
        bound.filter(|key| {
            !repeat || matches!(key, Self::Arrow(_) | Self::Tab { .. } | Self::Undo | Self::Redo)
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
            Named::Home => Self::First,
            Named::End => Self::Last,
            Named::Pause => Self::Pause,
            Named::F1 => Self::Help,
            Named::F11 => Self::FullScreen,
            _ => return None,
        })
    }

    fn letter(letter: char) -> Option<Self> {
        Some(match letter {
            'w' => Self::Arrow(Direction::Up),
            's' => Self::Arrow(Direction::Down),
            'a' => Self::Arrow(Direction::Left),
            'd' => Self::Arrow(Direction::Right),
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
            'c' => Self::Copy,
            'v' => Self::Paste,
            _ => return None,
        })
    }
}
