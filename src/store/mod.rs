//! Saved data. A file is replaced atomically and has a spare copy. It is never written over or
//! removed unless it has just been read, and understood or kept aside.
//!
//! [`Store::open`] reads everything at launch. After that, each change is a [`Save`] that goes to
//! the one [`Writer`], on the thread of the [`Saver`]. `docs/saved-data.md` describes the files.

mod boards;
mod disk;
mod error;
mod file;
mod folders;
mod formats;
mod save;
mod saver;
mod writer;

pub use boards::{OwnBoards, is_replaced_by};
pub use disk::{Disk, Lock, RealDisk};
pub use error::{BoardFileError, StoreError};
pub use folders::{Folders, is_clutter, name_of};
pub use formats::Placement;
pub use save::{BoardChange, BoardReport, Presence, Report, Save};
pub use saver::Saver;
pub use writer::Writer;

use crate::editor::Draft;
use crate::game::{Category, Game, Records, Settings};
use crate::net::Ticket;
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

/// An unfinished match.
#[derive(Debug, Clone, PartialEq)]
pub struct SavedMatch {
    pub game: Match,
    /// Whether it was on screen when it was saved.
    pub on_screen: bool,
}

/// What the files held at launch.
#[derive(Debug, Clone, Default)]
pub struct Saved {
    pub settings: Settings,
    pub records: Records,
    pub games: BTreeMap<Category, SavedGame>,
    pub draft: Option<Draft>,
    pub versus: Option<SavedMatch>,
    pub ticket: Option<Ticket>,
    pub errors: Vec<StoreError>,
}

/// The player's folders on a disk, for reading.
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

    /// Reads what is saved. It also returns the writer, which knows what could not be read.
    pub fn open(&self) -> (Saved, Writer) {
        let folders = &self.folders;
        let mut files = self.files();
        let _lock = files.lock(folders);
        let mut errors = Vec::new();
        let settings = files.load_at_launch(&folders.settings(), &mut errors);
        let records = files.load_at_launch(&folders.records(), &mut errors);
        let draft = files.load_at_launch(&folders.draft(), &mut errors);
        let versus = files.load_at_launch(&folders.versus(), &mut errors);
        // A ticket is good for minutes, so a damaged one is not worth a notice.
        let ticket = files.peek(&folders.ticket());
        let games = self.load_games(&mut files, &mut errors);
        let writer = Writer::new(folders.clone(), files, draft.clone());
        let saved = Saved {
            settings: settings.unwrap_or_default(),
            records: records.unwrap_or_default(),
            games,
            draft,
            versus,
            ticket,
            errors,
        };
        (saved, writer)
    }

    /// How the window was last shown. If that cannot be read, the player need not be told.
    pub fn load_placement(&self) -> Option<Placement> {
        self.files().peek(&self.folders.window())
    }

    /// The game of a row of Best times.
    pub fn load_replay(&self, id: u64) -> Option<Game> {
        let Replay(mut game) = self.files().peek(&self.folders.replay(id))?;
        game.id = id;
        Some(game)
    }

    /// The file of the player's background picture.
    pub fn load_background(&self) -> Option<Vec<u8>> {
        self.files().read(&self.folders.background()).ok()?
    }

    /// The player's own shapes and puzzles.
    pub fn load_own_boards(&self) -> OwnBoards {
        boards::read_all(&*self.disk, &self.folders)
    }

    fn files(&self) -> Files {
        Files::new(self.disk.clone())
    }

    fn load_games(
        &self,
        files: &mut Files,
        errors: &mut Vec<StoreError>,
    ) -> BTreeMap<Category, SavedGame> {
        let mut games = BTreeMap::new();
        for category in Category::OF_GAMES.iter().copied() {
            let path = self.folders.game(category);
            if let Some(saved) = files.load_at_launch::<SavedGame>(&path, errors)
                && saved.game.rules().category() == Some(category)
                && saved.game.is_unfinished()
            {
                games.insert(category, saved);
            }
        }
        games
    }
}
