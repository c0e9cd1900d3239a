//! What the app asks of whichever screen is up.

use super::{Action, Layers, Message, Shared, Ui};
use crate::game::Game;
use crate::widgets::Key;
use std::any::{Any, type_name};
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub trait Screen: Any {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a>;

    /// A message that is another screen's is to be ignored.
    fn update(&mut self, _message: Message, _shared: &mut Shared) -> Option<Action> {
        None
    }

    /// A key that the menu's own ring had no use for.
    fn press_key(&mut self, key: Key, _shared: &mut Shared) -> Option<Action> {
        (key == Key::Escape).then_some(Action::Back)
    }

    /// Called before every message: lets time pass, and collects the answers of jobs.
    fn advance(&mut self, _elapsed: Elapsed, _shared: &mut Shared) -> Option<Action> {
        None
    }

    /// When the picture will next change by itself. With `None`, the program can sleep.
    fn next_wake(&self, _shared: &Shared) -> Option<Instant> {
        None
    }

    fn activity(&self, _shared: &Shared) -> Activity {
        Activity::default()
    }

    /// Whether it has a use of its own for a file or for pasted text.
    fn open_import(&mut self, _import: &Import, _shared: &mut Shared) -> bool {
        false
    }

    /// The game in play here.
    fn game(&self) -> Option<&Game> {
        None
    }

    /// The window has been minimised.
    fn pause(&mut self, _shared: &mut Shared) {}

    /// The player has gone elsewhere, and the screen is about to be dropped.
    fn close(&mut self, _shared: &mut Shared) {}

    /// Tells one menu from another, for the keyboard to find its place again.
    fn name(&self) -> &'static str {
        type_name::<Self>()
    }
}

/// What the player has dropped, chosen or pasted.
#[derive(Clone)]
pub enum Import {
    File(PathBuf),
    Text(String),
}

/// The time since the last message.
#[derive(Debug, Clone, Copy, Default)]
pub struct Elapsed {
    pub time: Duration,
    /// It was so long, by either clock, that a running game must have been asleep or frozen.
    pub is_long: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Activity {
    /// Keys go to the screen, and not to a menu's ring.
    pub takes_keys: bool,
    /// A sound may be wanted at any moment.
    pub shows_board: bool,
    pub has_music: bool,
    /// The chapter whose music and colours it has. With `None` the last music goes on.
    pub scene: Option<u8>,
    pub is_clock_running: bool,
    /// Something moves, and needs a frame after this one.
    pub is_moving: bool,
}
