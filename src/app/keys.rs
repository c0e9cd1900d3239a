//! Key bindings, and what each key does outside the menus.

use super::{App, Command, Dialog, Effect, Phase, ReviewCommand, Screen};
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
    Rewind,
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
            'b' => Self::Rewind,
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

impl App {
    pub(super) fn press_key(&mut self, key: Key) {
        match key {
            Key::FullScreen => self.effects.push(Effect::ToggleFullScreen),
            Key::Mute => self.toggle_mute(),
            Key::Escape => self.escape(),
            Key::Help if self.dialog.is_none() => self.dialog = Some(Dialog::Help),
            Key::Help if self.dialog == Some(Dialog::Help) => self.dialog = None,
            _ if self.dialog.is_some() => {}
            Key::Paste => self.effects.push(Effect::Paste),
            Key::Copy => self.copy_position(),
            _ if self.screen == Screen::Play => self.press_in_play(key),
            Key::Undo => self.command_review(ReviewCommand::Step(-1)),
            Key::Redo => self.command_review(ReviewCommand::Step(1)),
            Key::First => self.command_review(ReviewCommand::GoTo(0)),
            Key::Last => self.command_review(ReviewCommand::GoTo(usize::MAX)),
            Key::Pause => self.command_review(ReviewCommand::PlayPause),
            _ => {}
        }
    }

    fn escape(&mut self) {
        let is_playing = self.takes_presses();
        match &mut self.play {
            Some(play) if is_playing && (play.selected.is_some() || play.twins.is_some()) => {
                play.deselect()
            }
            _ => self.back(),
        }
    }

    fn press_in_play(&mut self, key: Key) {
        let Some(play) = &mut self.play else { return };
        let is_playing = play.phase() == Phase::Playing;
        let command = match key {
            Key::Arrow(direction) if is_playing => return play.move_cursor(direction),
            Key::Tab { backwards } if is_playing => return play.cursor_to_twin(backwards),
            Key::Pick if is_playing => return self.pick(),
            Key::Pause if play.phase() == Phase::Paused => Command::Resume,
            Key::Pause => Command::Pause,
            Key::Twins => Command::ShowTwins(play.selected.unwrap_or(play.cursor)),
            Key::Hint => {
                play.shows_cursor = true;
                Command::Hint
            }
            Key::Shuffle => Command::Shuffle,
            Key::Undo => Command::Undo,
            Key::Redo => Command::Redo,
            Key::Rewind => Command::Rewind,
            Key::Restart => Command::Restart,
            _ => return,
        };
        self.command(command);
    }
}
