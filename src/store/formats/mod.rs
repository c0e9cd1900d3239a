//! The formats of saved files, as plain types that change only with a file's version.
//!
//! What one release saved opens in every later one. `tests/fixtures` has files of every version.
//!
//! # Changing a format
//!
//! 1. Add a type for the new version, and a migration from the old one. Leave the old type as it is.
//! 2. Raise that file's `VERSION`, and its row in `docs/saved-data.md`.
//! 3. Add a folder to `tests/fixtures`. Those that are there stay as they are.
//!
//! Levels are saved by number and shapes by name. So add levels only at the end of the main road or
//! of the side paths, which count from 101. Rename no shape. A level that gets another board or a
//! shorter countdown keeps its old clock under `earlier`.

mod board;
mod draft;
mod expedition;
mod game;
mod game_v1;
mod household;
mod json;
mod mode;
mod pack;
mod records;
mod records_challenges;
mod records_puzzles;
mod records_rating;
mod records_versus;
mod settings;
mod ticket;
mod versus;
mod versus_v2;
mod window;

pub use game::Replay;
pub use household::ProfileMark;
pub use settings::SettingsChanges;
pub use window::Placement;

use std::io;
use std::time::Duration;

/// What a file turned out to hold.
pub enum Decoded<T> {
    Whole(T),
    /// The file can be used, but for the entries that are named.
    Partial(T, Vec<String>),
    /// The file is damaged. What could be made of it serves when there is no spare copy.
    Damaged(Option<T>),
    /// The file is from a newer version of the game.
    Newer,
}

/// A value that has a file of its own.
pub trait Format: Sized {
    fn encode(&self) -> io::Result<Vec<u8>>;
    fn decode(bytes: &[u8]) -> Decoded<Self>;
}

/// A saved time. It is at most 49 days, so that no sum of them overflows a `Duration`.
type Millis = u32;

fn millis(time: Duration) -> Millis {
    time.as_millis().try_into().unwrap_or(Millis::MAX)
}

fn duration(millis: Millis) -> Duration {
    Duration::from_millis(millis.into())
}
