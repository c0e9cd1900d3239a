//! What the app asks of whichever screen is up.
//!
//! # Adding a screen
//!
//! 1. Write a file in `screens` with a type that implements [`Screen`]. Only `view` is required.
//! 2. Name the file in `screens/mod.rs`, and its `Message` too if it has one.
//! 3. Add a [`Route`](super::Route) for it. The compiler then asks for a line in `app/router.rs`.
//! 4. Lead there with `Action::Go`, or with `Action::Push` if Back should return.
//! 5. Add the way there to `tour` in `tests/game/layout.rs`.
//!
//! Keyboard focus, the screen reader, dialogs, toasts and the monkey test come with that.

use super::environment::Environment;
use super::help::KeyHelp;
use super::{Action, Context, Layers, Message, Parcel, Ui, World};
use crate::game::Game;
use crate::widgets::Key;
use std::any::{Any, type_name};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// A page of the game, with its state. `Any` lets a test look inside the one that is up.
pub trait Screen: Any {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a>;

    /// Handles a control's message. One that is another screen's is to be ignored.
    fn update(&mut self, _message: Message, _cx: &mut Context<'_>) -> Option<Action> {
        None
    }

    /// Handles a key that did not move the focus or press a control.
    fn press_key(&mut self, key: Key, _cx: &mut Context<'_>) -> Option<Action> {
        (key == Key::Escape).then_some(Action::Back)
    }

    /// Lets time pass, and collects the answers of jobs. It is called before every message.
    fn advance(&mut self, _elapsed: Elapsed, _cx: &mut Context<'_>) -> Option<Action> {
        None
    }

    /// Takes what the screen before it has handed over.
    fn receive(&mut self, _parcel: Parcel, _cx: &mut Context<'_>) -> Option<Action> {
        None
    }

    /// When the picture will next change by itself. With `None`, the program can sleep.
    fn next_wake(&self, _world: World<'_>) -> Option<Instant> {
        None
    }

    fn activity(&self, _world: World<'_>) -> Activity {
        Activity::default()
    }

    /// Opens a file or pasted text, if it has a use of its own for it. Returns whether it had.
    fn open_import(&mut self, _import: &Import, _cx: &mut Context<'_>) -> bool {
        false
    }

    /// Learns that the player has closed the dialog for choosing a file, and chosen none.
    fn cancel_picking(&mut self) {}

    /// What to tell a player who has asked to choose a file, on a system with no dialog for that.
    fn explain_missing_picker(&self, _env: &Environment) -> Option<super::Dialog> {
        None
    }

    /// The keys that the help lists here, if the screen has keys of its own.
    fn keys(&self, _world: World<'_>) -> Option<Vec<KeyHelp>> {
        None
    }

    /// The game in play here.
    fn game(&self) -> Option<&Game> {
        None
    }

    /// The game whose special tiles the help explains.
    fn game_in_sight<'a>(&'a self, _world: World<'a>) -> Option<&'a Game> {
        self.game()
    }

    /// The id of the skin that takes the place of the player's here.
    fn skin<'a>(&'a self, _world: World<'a>) -> Option<&'a str> {
        self.game()?.presentation().skin()
    }

    /// Stops any clock, because the window has been minimised or is about to close.
    fn pause(&mut self, _cx: &mut Context<'_>) {}

    /// Saves what must outlive the screen, which is about to be dropped.
    fn close(&mut self, _cx: &mut Context<'_>) {}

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

/// What is going on in a screen, as far as keys, sound and frames depend on it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Activity {
    /// Keys go to the screen, and do not move the focus between controls.
    pub takes_keys: bool,
    /// Two players each have a part of those keys.
    pub shares_keyboard: bool,
    pub has_music: bool,
    /// The chapter whose music and colours it has. With `None` the last music goes on.
    pub scene: Option<u8>,
    pub is_clock_running: bool,
    /// Something moves, and needs a frame after this one.
    pub is_moving: bool,
}
