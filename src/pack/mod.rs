//! Packs of levels: reading one, proving its levels, and writing one as a zip.
//!
//! [`PackFiles`] holds the files of a folder or a zip, and a [`Manifest`] is what its `pack.toml`
//! says. The Journey is read that way too, and is proved by its tests. Any other pack goes through
//! [`Opened::prove`], and is then kept as a [`Pack`]. `docs/boards.md` has the format and its limits.

mod error;
mod export;
mod files;
mod level;
mod manifest;
mod proving;

pub use error::PackError;
pub use export::{PackedSkin, zip_of, zip_of_files};
pub use files::{PackFiles, is_pack};
pub use level::{EarlierClock, Level, StarTimes};
pub use manifest::{BadLevel, Manifest};
pub use proving::{Opened, Progress};

use crate::deal::Request;
use crate::rules::Move;
use std::time::Duration;

pub const MOST_LEVELS: usize = 200;

/// A pack whose levels have all been proved.
#[derive(Debug, Clone, PartialEq)]
pub struct Pack {
    /// It is the same for every copy of the pack, old or new.
    pub id: u64,
    pub name: String,
    pub author: String,
    /// The chapter of the Journey whose painting and music it has.
    pub scene: u8,
    /// The id of the skin that its levels are played with, if not the player's.
    pub skin: Option<String>,
    /// Whether it was made or changed on this computer, and so may exist nowhere else.
    pub is_own: bool,
    pub levels: Vec<PackLevel>,
}

/// A level that has been proved winnable.
#[derive(Debug, Clone, PartialEq)]
pub struct PackLevel {
    /// Stars and times go by this, and not by the level's place.
    pub id: u64,
    /// It may be empty.
    pub name: String,
    /// Its seed is left for each game to choose.
    pub request: Request,
    /// Moves that win it, if its tiles are written out.
    pub proof: Vec<Move>,
    /// The seconds for three stars.
    pub par: u32,
    /// The seconds of its countdown, if it has one.
    pub limit: Option<u32>,
}

/// A level of a pack, as the records name it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelKey {
    pub pack: u64,
    pub level: u64,
}

impl Pack {
    pub fn key_of(&self, level: &PackLevel) -> LevelKey {
        LevelKey {
            pack: self.id,
            level: level.id,
        }
    }

    pub fn index_of(&self, level_id: u64) -> Option<usize> {
        self.levels.iter().position(|level| level.id == level_id)
    }

    /// Gives a level that has only been renamed since `earlier` the id that it had there.
    pub fn keep_ids_of(&mut self, earlier: &Self) {
        for old in &earlier.levels {
            if self.index_of(old.id).is_some() {
                continue;
            }
            let is_renamed = |new: &&mut PackLevel| {
                new.request == old.request && earlier.index_of(new.id).is_none()
            };
            if let Some(new) = self.levels.iter_mut().find(is_renamed) {
                new.id = old.id;
            }
        }
    }
}

impl PackLevel {
    /// With no countdown, two stars allow half as long again as three.
    pub fn star_times(&self) -> StarTimes {
        let par = u64::from(self.par);
        let limit = self.limit.map_or(2 * par, u64::from);
        StarTimes::new(par, limit.max(par), &self.request.layout.board)
    }

    pub fn countdown(&self) -> Option<Duration> {
        Some(Duration::from_secs(self.limit?.into()))
    }
}

/// The id that a text stands for. Sixteen hexadecimal digits are that id itself.
fn id_of(text: &str) -> u64 {
    if text.len() == 16
        && let Ok(id) = u64::from_str_radix(text, 16)
    {
        return id;
    }
    let mut bytes = [0; 8];
    blake3::Hasher::new()
        .update(text.as_bytes())
        .finalize_xof()
        .fill(&mut bytes);
    u64::from_le_bytes(bytes)
}
