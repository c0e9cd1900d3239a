//! Challenge codes: a won game as one word that survives a chat.
//!
//! [`encode`] makes a code and [`find`] reads one. `run` turns a game into bytes and back, and
//! `envelope` turns those bytes into letters. `docs/saved-data.md` has the layout of a code.

mod bytes;
mod envelope;
mod run;

pub use envelope::seal;

use crate::game::{Game, Ghost, Prices};
use crate::i18n::{Phrase, t};
use envelope::{END, PREFIX};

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

/// The code of a game that was won by the player of this name.
pub fn encode(game: &Game, name: &str) -> Result<String, CodeError> {
    seal(&run::write(game, name))
}

/// What goes on the clipboard: a challenge or the reply to one, and then the game's code.
pub fn message(game: &Game, name: &str) -> Result<Phrase, CodeError> {
    // Only a ghost that came from a code has a name.
    let words = match game.presentation().ghost() {
        Some(ghost) if ghost.name.is_some() => t!(
            "challenge-reply",
            time = game.time(),
            theirs = ghost.game.time()
        ),
        _ => t!("challenge-message", time = game.time()),
    };
    let code = encode(game, name)?;
    Ok(t!("challenge-lines", words = words, code = code))
}

/// Reads the last code in a text.
///
/// A code that is not quoted comes first, since a reply may quote the challenge.
pub fn find(text: &str) -> Result<Ghost, CodeError> {
    let unquoted: String = text.lines().filter(|line| !line.starts_with('>')).collect();
    match find_last(&unquoted) {
        Err(CodeError::Missing) => find_last(text),
        found => found,
    }
}

fn find_last(text: &str) -> Result<Ghost, CodeError> {
    let text: String = text
        .chars()
        .filter(|&character| !is_added_by_chats(character))
        .collect();
    for (start, _) in text.rmatch_indices(PREFIX) {
        match decode_at(&text, start) {
            Ok(ghost) => return Ok(ghost),
            Err(CodeError::Missing) => {}
            Err(error) => return find_enclosing(&text, start).ok_or(error),
        }
    }
    Err(CodeError::Missing)
}

/// Looks for a good code that begins before `inner_start` and has not ended there, because the
/// prefix can turn up by chance inside a code.
fn find_enclosing(text: &str, inner_start: usize) -> Option<Ghost> {
    const MOST_FAILURES: usize = 8;
    let mut failures = 0;
    for (start, _) in text[..inner_start].rmatch_indices(PREFIX) {
        let decoded = decode_at(text, start);
        if matches!(decoded, Err(CodeError::Missing)) {
            continue;
        }
        let has_ended = text[start..inner_start].contains(char::from(END));
        if has_ended {
            return None;
        }
        if let Ok(ghost) = decoded {
            return Some(ghost);
        }
        failures += 1;
        if failures == MOST_FAILURES {
            return None;
        }
    }
    None
}

/// Whether a chat may put this into a long word, to wrap it or to mark it up.
fn is_added_by_chats(character: char) -> bool {
    const MARKUP: &str = "*_`~>|\\-";
    /// The soft hyphen, the space of no width, and the word joiner.
    const INVISIBLE: [char; 3] = ['\u{ad}', '\u{200b}', '\u{2060}'];
    character.is_whitespace() || MARKUP.contains(character) || INVISIBLE.contains(&character)
}

/// Reads the code whose prefix begins at the byte `start` of a text.
fn decode_at(text: &str, start: usize) -> Result<Ghost, CodeError> {
    let after_prefix = &text.as_bytes()[start + PREFIX.len()..];
    let bytes = envelope::open(after_prefix)?;
    run::read(&bytes).ok_or(CodeError::Illegal)
}
