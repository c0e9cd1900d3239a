//! Everything that can happen to the model.

use super::{Answer, Effect, ReviewCommand, Screen, Start, Ticket, keys::Key};
use crate::game::shapes::Shape;
use crate::game::{Round, Settings};
use crate::platform::skins::{ImportError, Loaded, OwnSkin};
use crate::platform::{Unreadable, store::Report};
use crate::rules::{Pos, text::Sheet};
use jiff::civil::Date;

#[derive(Debug, Clone, PartialEq)]
pub enum Message {
    /// The moment that `App::next_wake` asked for has come.
    Tick,
    Key(Key),
    Open(Box<Screen>),
    Back,
    Start(Start),
    Play(Command),
    Review(ReviewCommand),
    Settings(Box<Settings>),
    /// Yes, to the dialog's question.
    Confirm,
    /// A request that needs nothing of the model.
    Do(Box<Effect>),
    CopyDaily(Date),
    Answer(Ticket, Box<Answer>),
    Window(WindowEvent),
    Outside(Box<Outside>),
}

impl From<Screen> for Message {
    fn from(screen: Screen) -> Self {
        Self::Open(Box::new(screen))
    }
}

impl From<Start> for Message {
    fn from(start: Start) -> Self {
        Self::Start(start)
    }
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Play(command)
    }
}

impl From<ReviewCommand> for Message {
    fn from(command: ReviewCommand) -> Self {
        Self::Review(command)
    }
}

impl From<Effect> for Message {
    fn from(effect: Effect) -> Self {
        Self::Do(Box::new(effect))
    }
}

impl From<Outside> for Message {
    fn from(news: Outside) -> Self {
        Self::Outside(Box::new(news))
    }
}

/// What a player can do to the game in play. Mouse and keys both come down to these.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Press(Pos),
    ShowTwins(Pos),
    Hint,
    Shuffle,
    Undo,
    Redo,
    /// Back to the last winnable move.
    Rewind,
    Restart,
    Pause,
    Resume,
    /// Play on after the time has run out.
    Overtime,
    /// Another board of the same kind.
    NewBoard,
    /// The next level, or the next step of the lesson.
    Next,
    SkipLesson,
    Review,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum WindowEvent {
    Resized(f32, f32),
    Rescaled(f32),
    Focused(bool),
    Minimised,
    PrefersDark(bool),
    Closing,
}

/// What an effect brought back.
#[derive(Debug, Clone, PartialEq)]
pub enum Outside {
    Saver(Report),
    Pasted(Option<String>),
    Dropped(Result<Box<Sheet>, Unreadable>),
    Folders { shapes: Vec<Shape>, unreadable: Vec<Unreadable>, skins: Vec<OwnSkin> },
    Skin(String, Option<Loaded>),
    Imported(Result<Loaded, ImportError>),
    NoFolderChosen,
    Replay(Option<Round>),
}
