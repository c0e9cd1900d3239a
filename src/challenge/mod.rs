//! A won game as one word that survives a chat. `docs/saved-data.md` has the layout of a code.

mod bytes;
mod run;

use crate::game::{Game, Ghost, Prices};
use crate::i18n::{Phrase, t};
use data_encoding::BASE64_NOPAD;
use std::io::{Read, Write};

const PREFIX: &str = "LLK";
const VERSION: u8 = b'1';
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Not in the alphabet, so that a code which was cut is told from one which was altered.
const END: u8 = b'=';
pub const LONGEST: usize = 20_000;
const MOST_BYTES: usize = 64 << 10;
/// Fewer letters than this after the prefix are chance, and no code.
const SHORTEST: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum CodeError {
    Missing,
    Cut,
    Altered,
    Illegal,
    Newer,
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

/// Where help is not paid for in time, a time could not be raced fairly.
pub fn is_possible(game: &Game) -> bool {
    game.board().is_won()
        && game.rules().prices() == Prices::Time
        && game.rules().category().is_some()
}

pub fn encode(game: &Game, name: &str) -> Result<String, CodeError> {
    seal(&run::write(game, name))
}

/// Packs any bytes as a code.
pub fn seal(run: &[u8]) -> Result<String, CodeError> {
    let mut packer = flate2::write::DeflateEncoder::new(
        crc32fast::hash(run).to_le_bytes().to_vec(),
        flate2::Compression::best(),
    );
    let packed = packer
        .write_all(run)
        .and_then(|()| packer.finish())
        .map_err(|_| CodeError::TooLarge)?;
    let body = BASE64_NOPAD.encode(&packed);
    let length: String = [12, 6, 0]
        .map(|shift| char::from(ALPHABET[(body.len() >> shift) % 64]))
        .iter()
        .collect();
    let code = format!(
        "{PREFIX}{}{length}{body}{}",
        char::from(VERSION),
        char::from(END)
    );
    if body.len() > LONGEST {
        Err(CodeError::TooLarge)
    } else {
        Ok(code)
    }
}

/// The last code in a text. One that is not quoted comes first, since a reply may quote the challenge.
pub fn find(text: &str) -> Result<Ghost, CodeError> {
    let unquoted: String = text.lines().filter(|line| !line.starts_with('>')).collect();
    match find_last(&unquoted) {
        Err(CodeError::Missing) => find_last(text),
        found => found,
    }
}

fn find_last(text: &str) -> Result<Ghost, CodeError> {
    const MOST_TRIED: usize = 8;
    let is_wrapping = |c: char| c.is_whitespace() || "*_`~>|\\-\u{ad}\u{200b}\u{2060}".contains(c);
    let text: String = text.chars().filter(|&c| !is_wrapping(c)).collect();
    let codes = text
        .rmatch_indices(PREFIX)
        .map(|(at, _)| (at, decode(&text.as_bytes()[at + PREFIX.len()..])));
    let mut codes = codes.filter(|(_, code)| code.as_ref().err() != Some(&CodeError::Missing));
    let (last, found) = codes.next().ok_or(CodeError::Missing)?;
    // The prefix may also turn up by chance inside a good code.
    let around = codes
        .take(MOST_TRIED)
        .take_while(|&(at, _)| !text[at..last].contains(char::from(END)));
    found.or_else(|error| around.filter_map(|(_, code)| code.ok()).next().ok_or(error))
}

fn decode(code: &[u8]) -> Result<Ghost, CodeError> {
    let [version @ (b'1'..=b'9'), rest @ ..] = code else {
        return Err(CodeError::Missing);
    };
    let letters = rest
        .iter()
        .take(LONGEST + 4)
        .take_while(|letter| ALPHABET.contains(letter))
        .count();
    if letters < SHORTEST {
        return Err(CodeError::Missing);
    } else if *version != VERSION {
        return Err(CodeError::Newer);
    }
    let length = rest[..3].iter().fold(0, |length, letter| {
        64 * length + ALPHABET.iter().position(|it| it == letter).unwrap_or(0)
    });
    match (letters - 3, rest.get(letters) == Some(&END)) {
        _ if length > LONGEST => return Err(CodeError::TooLarge),
        (found, true) if found == length => {}
        (found, has_end) if rest.get(3 + length) == Some(&END) || has_end && found > length => {
            return Err(CodeError::Altered);
        }
        _ => return Err(CodeError::Cut),
    }
    let packed = BASE64_NOPAD
        .decode(&rest[3..letters])
        .map_err(|_| CodeError::Altered)?;
    let (checksum, packed) = packed.split_first_chunk().ok_or(CodeError::Altered)?;
    let mut run = Vec::new();
    flate2::read::DeflateDecoder::new(packed)
        .take(MOST_BYTES as u64 + 1)
        .read_to_end(&mut run)
        .map_err(|_| CodeError::Altered)?;
    if run.len() > MOST_BYTES {
        return Err(CodeError::TooLarge);
    } else if crc32fast::hash(&run) != u32::from_le_bytes(*checksum) {
        return Err(CodeError::Altered);
    }
    run::read(&run).ok_or(CodeError::Illegal)
}

/// What goes on the clipboard.
pub fn message(game: &Game, name: &str) -> Result<Phrase, CodeError> {
    let words = match game
        .presentation()
        .ghost()
        .filter(|ghost| ghost.name.is_some())
    {
        Some(ghost) => t!(
            "challenge-reply",
            time = game.time(),
            theirs = ghost.game.time()
        ),
        None => t!("challenge-message", time = game.time()),
    };
    Ok(t!(
        "challenge-lines",
        words = words,
        code = encode(game, name)?
    ))
}
