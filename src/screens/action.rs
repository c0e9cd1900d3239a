//! What a screen asks of the app.

use super::{Message, Screen, Shared};
use crate::game::{Category, NewGame, Settings};
use crate::i18n::Phrase;
use std::fmt;
use std::sync::Arc;

#[derive(Debug, Clone)]
pub enum Action {
    /// Closes every screen, and shows this one.
    Go(Link),
    /// Shows a screen over the present one.
    Push(Link),
    /// Closes the dialog, or else goes to the screen underneath, or else to Home.
    Back,
    /// The same, whether or not a dialog is up.
    Leave,
    /// Yes, to the question that is up.
    Confirm,
    /// Goes back, and then sends a message there.
    BackWith(Box<Message>),
    /// Deals a board, asks whatever has not been agreed to, and plays it.
    Start(Box<NewGame>, Consent),
    /// Goes on with an unfinished game.
    Continue(Category),
    ChangeSettings(Box<Settings>),
    Copy(Phrase),
    ShowHelp,
}

/// What the player has agreed that a new game may cost.
#[derive(Debug, Clone, Copy, Default)]
pub struct Consent {
    /// The id of an unfinished game that may be given up.
    pub to_replace: Option<u64>,
    /// The board may count as help for the games that it is a position of.
    pub to_rehearse: bool,
}

/// Opens a screen when it is followed, so that nothing is baked into a button.
#[derive(Clone)]
pub struct Link(Arc<Opener>);

type Opener = dyn Fn(&mut Shared) -> Box<dyn Screen> + Send + Sync;

impl Link {
    fn to<S: Screen>(open: impl Fn(&mut Shared) -> S + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |shared| Box::new(open(shared))))
    }

    /// For a link that finds out only then which screen it leads to.
    pub fn to_any(open: impl Fn(&mut Shared) -> Box<dyn Screen> + Send + Sync + 'static) -> Self {
        Self(Arc::new(open))
    }

    pub fn follow(&self, shared: &mut Shared) -> Box<dyn Screen> {
        (self.0)(shared)
    }
}

pub fn go<S: Screen>(open: impl Fn(&mut Shared) -> S + Send + Sync + 'static) -> Action {
    Action::Go(Link::to(open))
}

pub fn push<S: Screen>(open: impl Fn(&mut Shared) -> S + Send + Sync + 'static) -> Action {
    Action::Push(Link::to(open))
}

impl From<NewGame> for Action {
    fn from(game: NewGame) -> Self {
        Self::Start(Box::new(game), Consent::default())
    }
}

impl fmt::Debug for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Link")
    }
}
