//! Everything that can happen to the app.

use crate::game::{Ghost, NewGame};
use crate::import::Warning;
use crate::net::NetEvent;
use crate::platform::picker::Picked;
use crate::puzzles::Puzzle;
use crate::screens;
use crate::screens::RoomWish;
use crate::store::Report;
use crate::widgets::Input;
use crate::widgets::accessibility::reading::ReaderEvent;
use std::path::PathBuf;

/// What the window opens on.
#[derive(Debug, Clone)]
pub enum Launch {
    /// The game that was on screen last time, or else Home. A household is first asked who is playing.
    Resume,
    /// A fresh deal, as the settings of Free play ask.
    FreePlay,
    /// A game, and the guesses that were made in reading its board.
    Game(Box<NewGame>, Vec<Warning>),
    Puzzle(Box<Puzzle>),
    /// A room to host or to join.
    Room(Box<RoomWish>),
    Challenge(Box<Ghost>),
    /// The pack at this path.
    Pack(PathBuf),
    /// A file from the desktop, which is taken as if it had been dropped on Home.
    Dropped(PathBuf),
    /// The text of a link, which is taken as if it had been pasted. So no link joins a room unasked.
    Pasted(String),
    /// Any of the others, for the profile of this name. That is made if there is none.
    As(String, Box<Launch>),
}

#[derive(Debug, Clone)]
pub enum Message {
    /// A control has been used.
    Screen(screens::Message),
    Input(Input),
    /// A job has its answer. Every update collects answers, so this need only cause an update.
    JobFinished,
    /// The writer has saved something, or has failed to.
    Store(Report),
    Net(NetEvent),
    /// The clipboard's text, if it has any.
    Pasted(Option<String>),
    /// The system's dialog for choosing a file has closed.
    Picked(Picked),
    /// The same for the dialog that asks where to save an export.
    PickedDestination(Picked),
    Minimised,
    PrefersDark(bool),
    Reader(ReaderEvent),
}

impl Message {
    /// Whether text that is new after this is worth reading aloud. A clock that runs on is not.
    pub(super) fn may_change_text(&self) -> bool {
        matches!(
            self,
            Self::Screen(_) | Self::Input(Input::Key(_)) | Self::Reader(_) | Self::JobFinished
        )
    }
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
