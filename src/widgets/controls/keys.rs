//! The key bindings, which turn a press on the keyboard into a command.

use super::shared_keys::PlayerKey;
use crate::player::PlayerId;
use crate::rules::Direction;
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Modifiers};

/// The places of the digits in the keyboard's top row, in order of their value.
const DIGIT_PLACES: [Code; 10] = [
    Code::Digit0,
    Code::Digit1,
    Code::Digit2,
    Code::Digit3,
    Code::Digit4,
    Code::Digit5,
    Code::Digit6,
    Code::Digit7,
    Code::Digit8,
    Code::Digit9,
];

/// What a key press means to the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// Presses the control or picks the tile that the keyboard is on.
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
    /// Zooms in by a step with 1, and out with -1.
    Zoom(i8),
    ResetZoom,
    Digit(u8),
    /// Aims props at the next seat of a match.
    Aim,
    /// A key of one of two players who share the keyboard.
    Of(PlayerId, PlayerKey),
    /// Has a screen reader read something out.
    Read(Topic),
    Delete,
    Mute,
    FullScreen,
    Help,
}

/// What a screen reader can be asked to read out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Row,
    Column,
    Tile,
    Game,
}

impl Key {
    /// The command that an event stands for, if it is the press of a key that has one.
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
        let command = Self::bound_to(key, *physical_key, *modifiers)?;
        if *repeat && !command.repeats_while_held() {
            return None;
        }
        Some(command)
    }

    fn repeats_while_held(self) -> bool {
        matches!(
            self,
            Self::Arrow(_) | Self::Tab { .. } | Self::Undo | Self::Redo | Self::Zoom(_)
        )
    }

    fn bound_to(key: &keyboard::Key, place: Physical, modifiers: Modifiers) -> Option<Self> {
        if modifiers.alt() {
            return None;
        }
        if *key == keyboard::Key::Named(Named::Insert) {
            return Self::insert(modifiers);
        }
        let letter = key
            .to_latin(place)
            .map(|letter| letter.to_ascii_lowercase());
        if modifiers.command() {
            let by_letter = letter.and_then(|letter| Self::shortcut(letter, modifiers.shift()));
            return by_letter.or_else(|| Self::zoom_place(place));
        }
        if modifiers.control() || modifiers.logo() {
            return None;
        }
        if let keyboard::Key::Named(named) = key {
            return Self::named(*named, modifiers.shift());
        }
        // Letters go first, or a layout such as Colemak would lose a command.
        let by_letter = letter.and_then(Self::letter);
        by_letter
            .or_else(|| Self::arrow_place(place))
            .or_else(|| Self::digit_place(place))
            .or_else(|| Self::aim_place(place))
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

    /// Shift+Insert pastes, and Ctrl+Insert copies.
    fn insert(modifiers: Modifiers) -> Option<Self> {
        if modifiers.shift() {
            Some(Self::Paste)
        } else if modifiers.control() {
            Some(Self::Copy)
        } else {
            None
        }
    }

    /// The arrow at the place of W, A, S or D, whatever letter the layout puts there.
    fn arrow_place(place: Physical) -> Option<Self> {
        let direction = match code_of(place)? {
            Code::KeyW => Direction::Up,
            Code::KeyS => Direction::Down,
            Code::KeyA => Direction::Left,
            Code::KeyD => Direction::Right,
            _ => return None,
        };
        Some(Self::Arrow(direction))
    }

    /// Aiming is at the place of E, beside the keys that move.
    fn aim_place(place: Physical) -> Option<Self> {
        (code_of(place)? == Code::KeyE).then_some(Self::Aim)
    }

    /// The digit at a place. Digits go by place because on some layouts they need Shift.
    fn digit_place(place: Physical) -> Option<Self> {
        let code = code_of(place)?;
        let digit = DIGIT_PLACES.iter().position(|&other| other == code)?;
        Some(Self::Digit(digit as u8))
    }

    /// The zoom at a place, for the number pad and for layouts on which these signs need Shift.
    fn zoom_place(place: Physical) -> Option<Self> {
        Some(match code_of(place)? {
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

    /// The command of a letter that is pressed with Ctrl, or with Command on macOS.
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

fn code_of(place: Physical) -> Option<Code> {
    match place {
        Physical::Code(code) => Some(code),
        Physical::Unidentified(_) => None,
    }
}
