//! Everything that can happen to the app.

use crate::game::NewGame;
use crate::{screens, store::Report, widgets::Input};
use std::path::PathBuf;

/// What the window opens on.
#[derive(Debug, Clone)]
pub enum Launch {
    /// The game that was on screen last time, or else Home.
    Resume,
    FreePlay,
    Game(Box<NewGame>),
}

#[derive(Debug, Clone)]
pub enum Message {
    Screen(screens::Message),
    Input(Input),
    /// Whoever waits for that job will find its answer, as at any other message.
    JobFinished,
    Store(Report),
    Pasted(Option<String>),
    FolderChosen(Option<PathBuf>),
    Minimised,
    PrefersDark(bool),
}

impl From<screens::Message> for Message {
    fn from(message: screens::Message) -> Self {
        Self::Screen(message)
    }
}

impl From<Input> for Message {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}
