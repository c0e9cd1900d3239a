//! Finds the code in a message, among talk, quotes, markup and line breaks.

use super::envelope::{self, END, PREFIX};
use super::{CodeError, run};
use crate::game::Ghost;
use std::cmp::Reverse;

/// Letters that fail as a code are taken for talk unless so many of them stood together.
const FEWEST_TOGETHER: usize = 12;
/// The search ends after so many failures, so that no text can make it slow.
const MOST_FAILURES: usize = 64;

/// How far a line is set off. A reply may quote the challenge, so the least comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Plain,
    Indented,
    Quoted,
}

/// A text without what chats add to it.
struct Joined {
    text: String,
    /// Where in it each line begins that is set off otherwise than the one before.
    depths: Vec<(usize, Depth)>,
}

/// Reads the last code of those that are least set off. If that one is damaged, it says so.
pub fn find(text: &str) -> Result<Ghost, CodeError> {
    let joined = Joined::of(text);
    let mut damaged = None;
    let mut doubtful = CodeError::Missing;
    let mut failures = 0;
    for start in joined.starts() {
        let error = match joined.decode_at(start) {
            Ok(ghost) => match damaged {
                Some((inner, error)) if !joined.encloses(start, inner) => return Err(error),
                _ => return Ok(ghost),
            },
            Err(CodeError::Missing) => continue,
            Err(error) => error,
        };
        let first_letters = joined.text.get(start..start + FEWEST_TOGETHER);
        let is_one_word = first_letters.is_some_and(|letters| text.contains(letters));
        if is_one_word && envelope::states_a_length(joined.after_prefix(start)) {
            damaged = damaged.or(Some((start, error)));
        } else if is_one_word {
            doubtful = error;
        }
        failures += 1;
        if failures == MOST_FAILURES {
            break;
        }
    }
    Err(damaged.map_or(doubtful, |(_, error)| error))
}

impl Joined {
    fn of(text: &str) -> Self {
        let mut joined = Self {
            text: String::new(),
            depths: Vec::new(),
        };
        for line in text.lines() {
            let depth = depth_of(line);
            if joined.depths.last().is_none_or(|&(_, last)| last != depth) {
                joined.depths.push((joined.text.len(), depth));
            }
            joined.text.extend(
                line.chars()
                    .filter(|&character| !is_added_by_chats(character)),
            );
        }
        joined
    }

    /// Where a code may begin, the likeliest place first.
    fn starts(&self) -> Vec<usize> {
        let depth_at = |start: usize| {
            let lines_before = self.depths.partition_point(|&(offset, _)| offset <= start);
            self.depths[lines_before - 1].1
        };
        let mut starts: Vec<usize> = self
            .text
            .match_indices(PREFIX)
            .map(|(start, _)| start)
            .collect();
        starts.sort_by_cached_key(|&start| (depth_at(start), Reverse(start)));
        starts
    }

    fn after_prefix(&self, start: usize) -> &[u8] {
        &self.text.as_bytes()[start + PREFIX.len()..]
    }

    fn decode_at(&self, start: usize) -> Result<Ghost, CodeError> {
        let (version, bytes) = envelope::open(self.after_prefix(start))?;
        run::read(version, &bytes).ok_or(CodeError::Illegal)
    }

    /// Whether the code at `start` is still going on at `inner`, where its letters spell the prefix by chance.
    fn encloses(&self, start: usize, inner: usize) -> bool {
        self.text
            .get(start..inner)
            .is_some_and(|between| !between.contains(char::from(END)))
    }
}

fn depth_of(line: &str) -> Depth {
    if line.trim_start().starts_with(['>', '|']) {
        Depth::Quoted
    } else if line.starts_with(char::is_whitespace) {
        Depth::Indented
    } else {
        Depth::Plain
    }
}

/// Whether a chat may put this into a long word, to wrap it or to mark it up.
fn is_added_by_chats(character: char) -> bool {
    const MARKUP: &str = "*_`~>|\\-";
    /// The soft hyphen, the space of no width, and the word joiner.
    const INVISIBLE: [char; 3] = ['\u{ad}', '\u{200b}', '\u{2060}'];
    character.is_whitespace() || MARKUP.contains(character) || INVISIBLE.contains(&character)
}
