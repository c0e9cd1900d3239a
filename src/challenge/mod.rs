//! Challenge codes: a won game as one word that survives a chat.
//!
//! [`encode`] makes a code and [`find`] reads one. `run` turns a game into bytes and back, and
//! `envelope` turns those bytes into letters. `docs/saved-data.md` has the layout of a code.

mod bytes;
mod envelope;
mod finding;
mod run;

pub use envelope::{Version, seal};
pub use finding::find;

use crate::game::shapes::Shape;
use crate::game::{Game, Prices};
use crate::i18n::{Phrase, t};
use std::time::Duration;

/// The most letters that the body of a code may have.
pub const LONGEST: usize = 20_000;

/// Why a code cannot be made or read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum CodeError {
    /// The text has no code in it.
    Missing,
    /// A part of the code is missing.
    Cut,
    /// Letters of the code were changed or added.
    Altered,
    /// The code is whole, but does not hold a game that is won by the rules.
    Illegal,
    /// The code is of a later version.
    Newer,
    /// The code, or what it unpacks to, is over the limit.
    TooLarge,
}

impl From<CodeError> for Phrase {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Missing => t!("code-missing"),
            CodeError::Cut => t!("code-cut"),
            CodeError::Altered => t!("code-altered"),
            CodeError::Illegal => t!("code-illegal"),
            CodeError::Newer => t!("code-newer"),
            CodeError::TooLarge => t!("code-too-large", limit = LONGEST),
        }
    }
}

/// Whether a game can be sent as a challenge.
///
/// Where help is not paid for in time, a time could not be raced fairly.
pub fn is_possible(game: &Game) -> bool {
    game.board().is_won()
        && game.rules().prices() == Prices::Time
        && game.rules().category().is_some()
}

/// The code of a game that was won by the player of this name, on a board that may have a title.
pub fn encode(game: &Game, name: &str, title: Option<&str>) -> Result<String, CodeError> {
    let (version, run) = run::write(game, name, title);
    seal(version, &run)
}

/// A won game that is to be sent.
#[derive(Debug, Clone)]
pub struct Outgoing {
    pub game: Game,
    pub title: Option<String>,
    /// The friend's time, if this answers a challenge.
    pub their_time: Option<Duration>,
}

impl Outgoing {
    pub fn of(game: &Game, shapes: &[Shape]) -> Self {
        let challenge = game
            .presentation()
            .ghost()
            .filter(|ghost| ghost.challenger().is_some());
        Self {
            game: game.clone(),
            title: game.presentation().board_title(shapes),
            their_time: challenge.map(|ghost| ghost.game.time()),
        }
    }

    /// What goes on the clipboard: a challenge or the reply to one, and then the game's code.
    pub fn message(&self, name: &str) -> Result<Phrase, CodeError> {
        let time = self.game.time();
        let words = if let Some(theirs) = self.their_time {
            t!("challenge-reply", time = time, theirs = theirs)
        } else {
            t!("challenge-message", time = time)
        };
        let code = encode(&self.game, name, self.title.as_deref())?;
        Ok(t!("challenge-lines", words = words, code = code))
    }
}
