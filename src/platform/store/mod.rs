//! Saved data. A file is replaced atomically, has a spare copy, and is never written over unless it
//! was understood or kept aside first.

mod document;
mod file;
mod saver;

pub use saver::{Report, Save, Saver};

use super::Folders;
use crate::game::{Game, Mode, Records, Round, Settings};
use std::collections::BTreeMap;

/// Something the player should be told about their saved data.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Trouble {
    /// The file was damaged, and its spare copy is used. `kept` names the damaged one.
    Restored {
        file: String,
        kept: String,
    },
    /// The file was gone, and its spare copy is used.
    Missing {
        file: String,
    },
    /// The file was damaged, and there is no good copy.
    Lost {
        file: String,
        kept: String,
    },
    Newer {
        file: String,
    },
    BadEntries {
        keys: String,
        kept: String,
    },
    CannotSave {
        reason: String,
    },
}

#[derive(Debug, Clone, Default)]
pub struct Saved {
    pub settings: Settings,
    pub records: Records,
    pub games: BTreeMap<Mode, Game>,
    pub troubles: Vec<Trouble>,
}

pub fn load(folders: &Folders) -> Saved {
    let _lock = file::lock(folders);
    let mut troubles = Vec::new();
    let settings = file::load(&folders.settings(), &mut troubles).unwrap_or_default();
    let records = file::load(&folders.records(), &mut troubles).unwrap_or_default();
    let games = Mode::ALL.into_iter().filter_map(|mode| {
        let game: Game = file::load(&folders.game(mode), &mut troubles)?;
        (game.contest.mode() == Some(mode)).then_some((mode, game))
    });
    Saved { settings, records, games: games.collect(), troubles }
}

pub fn load_replay(folders: &Folders, id: u64) -> Option<Round> {
    file::peek(&folders.replay(id))
}
