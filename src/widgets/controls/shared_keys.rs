//! The keyboard, split between two players.
//!
//! The second player has the left hand's keys and the left board. The first has the arrows and the
//! right board, on the side where the mouse usually lies. Keys go by place, whatever the layout, and
//! modifiers do not count, since they may be the other player's.

use super::keys::Key;
use crate::player::PlayerId;
use crate::rules::Direction;
use iced::keyboard;
use iced::keyboard::key::{Code, Physical};

/// What one of two players can do with a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayerKey {
    Move(Direction),
    Pick,
    Twin,
    Prop,
    Aim,
}

/// The command that an event stands for while two share the keyboard.
pub fn key_of(event: &keyboard::Event) -> Option<Key> {
    if let keyboard::Event::KeyPressed {
        physical_key,
        repeat,
        ..
    } = *event
        && let Physical::Code(code) = physical_key
        && let Some(key) = key_at(code)
    {
        let repeats_while_held = matches!(key, Key::Of(_, PlayerKey::Move(_)));
        return (!repeat || repeats_while_held).then_some(key);
    }
    Key::of(event)
}

fn key_at(code: Code) -> Option<Key> {
    let left = |key: PlayerKey| Some(Key::Of(PlayerId::SECOND, key));
    let right = |key: PlayerKey| Some(Key::Of(PlayerId::FIRST, key));
    match code {
        Code::KeyW => left(PlayerKey::Move(Direction::Up)),
        Code::KeyS => left(PlayerKey::Move(Direction::Down)),
        Code::KeyA => left(PlayerKey::Move(Direction::Left)),
        Code::KeyD => left(PlayerKey::Move(Direction::Right)),
        Code::Space => left(PlayerKey::Pick),
        Code::KeyQ | Code::Tab => left(PlayerKey::Twin),
        Code::KeyF => left(PlayerKey::Prop),
        Code::KeyE => left(PlayerKey::Aim),
        Code::ArrowUp => right(PlayerKey::Move(Direction::Up)),
        Code::ArrowDown => right(PlayerKey::Move(Direction::Down)),
        Code::ArrowLeft => right(PlayerKey::Move(Direction::Left)),
        Code::ArrowRight => right(PlayerKey::Move(Direction::Right)),
        Code::Enter | Code::NumpadEnter => right(PlayerKey::Pick),
        Code::Slash | Code::Numpad0 => right(PlayerKey::Twin),
        Code::Period | Code::NumpadDecimal => right(PlayerKey::Prop),
        Code::Comma | Code::NumpadAdd => right(PlayerKey::Aim),
        _ => None,
    }
}
