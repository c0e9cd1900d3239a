//! Everything that can happen to the app.

use crate::game::NewGame;
use crate::platform::picker::Picked;
use crate::rules::text::Warning;
use crate::screens;
use crate::store::Report;
use crate::widgets::Input;
use crate::widgets::accessibility::reading::ReaderEvent;

/// What the window opens on.
#[derive(Debug, Clone)]
pub enum Launch {
    /// The game that was on screen last time, or else Home.
    Resume,
    FreePlay,
    /// With what was guessed in reading its board.
    Game(Box<NewGame>, Vec<Warning>),
}

#[derive(Debug, Clone)]
pub enum Message {
    Screen(screens::Message),
    Input(Input),
    /// Whoever waits for that job will find its answer, as at any other message.
    JobFinished,
    Store(Report),
    Pasted(Option<String>),
    Picked(Picked),
    Minimised,
    PrefersDark(bool),
    Reader(ReaderEvent),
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
