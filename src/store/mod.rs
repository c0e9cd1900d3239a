//! Saved data. A file is replaced atomically and has a spare copy. It is never written over or
//! removed unless it has just been read, and understood or kept aside.

mod disk;
mod error;
mod file;
mod folders;
mod formats;
mod saver;
mod writer;

pub use disk::{Disk, Lock, RealDisk};
pub use error::StoreError;
pub use folders::Folders;
pub use formats::Placement;
pub use saver::Saver;
pub use writer::{Report, Save, Writer};

use crate::editor::Draft;
use crate::game::{Category, Game, Records, Settings};
use crate::versus::Match;
use file::Files;
use formats::Replay;
use std::collections::BTreeMap;
use std::sync::Arc;

/// An unfinished game.
#[derive(Debug, Clone, PartialEq)]
pub struct SavedGame {
    pub game: Game,
    /// Whether it was on screen when it was saved.
    pub on_screen: bool,
    /// Higher for the game played more lately. A count, because the system's clock can be changed.
    pub recency: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SavedMatch {
    pub game: Match,
    pub on_screen: bool,
}

/// What there was at launch.
#[derive(Debug, Clone, Default)]
pub struct Saved {
    pub settings: Settings,
    pub records: Records,
    pub games: BTreeMap<Category, SavedGame>,
    pub draft: Option<Draft>,
    pub versus: Option<SavedMatch>,
    pub errors: Vec<StoreError>,
}

#[derive(Clone)]
pub struct Store {
    pub folders: Folders,
    disk: Arc<dyn Disk>,
}

impl Store {
    pub fn new(folders: Folders) -> Self {
        Self::on(Arc::new(RealDisk), folders)
    }

    pub fn on(disk: Arc<dyn Disk>, folders: Folders) -> Self {
        Self { folders, disk }
    }

    /// Also returns the writer for what follows, which knows what could not be read.
    pub fn open(&self) -> (Saved, Writer) {
        let (folders, mut files) = (&self.folders, Files::new(self.disk.clone()));
        let _lock = files.lock(folders);
        let mut errors = Vec::new();
        let settings = files
            .load_at_launch(&folders.settings(), &mut errors)
            .unwrap_or_default();
        let records = files
            .load_at_launch(&folders.records(), &mut errors)
            .unwrap_or_default();
        let draft = files.load_at_launch(&folders.draft(), &mut errors);
        let versus = files.load_at_launch(&folders.versus(), &mut errors);
        let games = Category::OF_GAMES.iter().filter_map(|&category| {
            let saved: SavedGame = files.load_at_launch(&folders.game(category), &mut errors)?;
            (saved.game.rules().category() == Some(category) && saved.game.is_unfinished())
                .then_some((category, saved))
        });
        let saved = Saved {
            settings,
            records,
            games: games.collect(),
            draft,
            versus,
            errors,
        };
        let writer = Writer::new(folders.clone(), files, saved.draft.clone());
        (saved, writer)
    }

    /// Needed before anything else, and not worth a word if it cannot be had.
    pub fn load_placement(&self) -> Option<Placement> {
        Files::new(self.disk.clone()).peek(&self.folders.window())
    }

    /// The game of a row of Best times.
    pub fn load_replay(&self, id: u64) -> Option<Game> {
        let Replay(mut game) = Files::new(self.disk.clone()).peek(&self.folders.replay(id))?;
        game.id = id;
        Some(game)
    }
}
