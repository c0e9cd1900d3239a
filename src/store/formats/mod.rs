//! The formats of saved files, as plain types that change only with a file's version.
//!
//! What one release saved opens in every later one. `tests/fixtures` has files of every version.

mod board;
mod draft;
mod game;
mod game_v1;
mod json;
mod mode;
mod records;
mod settings;
mod versus;
mod window;

pub use game::Replay;
pub use settings::SettingsChanges;
pub use window::Placement;

use std::io;
use std::time::Duration;

pub enum Decoded<T> {
    Whole(T),
    /// Usable, without the entries named.
    Partial(T, Vec<String>),
    /// With whatever could be made of it, for when there is no spare copy.
    Damaged(Option<T>),
    Newer,
}

pub trait Format: Sized {
    fn encode(&self) -> io::Result<Vec<u8>>;
    fn decode(bytes: &[u8]) -> Decoded<Self>;
}

/// At most 49 days, so that no sum of them overflows a `Duration`.
type Millis = u32;

fn millis(time: Duration) -> Millis {
    time.as_millis().try_into().unwrap_or(Millis::MAX)
}

fn duration(millis: Millis) -> Duration {
    Duration::from_millis(millis.into())
}
