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
mod profile_file;
mod roster;
mod save;
mod saver;
mod writer;

pub use boards::{OwnBoards, is_replaced_by};
pub use disk::{Disk, Lock, RealDisk};
pub use error::{BoardFileError, StoreError};
pub use folders::{Folders, is_clutter, name_of};
pub use formats::Placement;
pub use profile_file::{PROFILE_ENDING, ProfileFile};
pub use roster::{DAYS_TO_UNDO, Membership, ProfileId, Roster, RosterChange};
pub use save::{BoardChange, BoardReport, PackChange, Presence, Report, Save};
pub use saver::Saver;
pub use writer::Writer;

use crate::editor::Draft;
use crate::game::{Category, Game, Records, Settings};
use crate::net::Ticket;
use crate::pack::Pack;
use crate::versus::Match;
use file::Files;
use folders::id_in_name;
use formats::{Decoded, Format, Replay};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;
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

/// What the files held at launch, for the profile that was used last.
#[derive(Debug, Clone, Default)]
pub struct Saved {
    pub id: ProfileId,
    pub settings: Settings,
    pub records: Records,
    pub games: BTreeMap<Category, SavedGame>,
    pub draft: Option<Draft>,
    pub versus: Option<SavedMatch>,
    pub ticket: Option<Ticket>,
    pub errors: Vec<StoreError>,
    pub roster: Roster,
    /// The other profiles of the roster. Their last three fields are left empty.
    pub others: Vec<Saved>,
}

/// The packs on this computer, and the names of the files of any that could not be read.
#[derive(Debug, Default)]
pub struct SavedPacks {
    pub packs: Vec<Pack>,
    pub unread: Vec<String>,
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

    /// The same folders, with the paths of another profile.
    #[must_use]
    pub fn of(&self, profile: ProfileId) -> Self {
        Self::on(self.disk.clone(), self.folders.of(profile))
    }

    /// Reads what is saved. It also returns the writer, which knows what could not be read.
    pub fn open(&self) -> (Saved, Writer) {
        let mut files = self.files();
        let _lock = files.lock(&self.folders);
        let mut errors = Vec::new();
        let roster: Roster = files
            .load_at_launch(&self.folders.household(), &mut errors)
            .unwrap_or_default();
        let mut saved = self
            .of(roster.current)
            .load_profile(&mut files, &mut errors);
        for member in &roster.members {
            if member.id != roster.current {
                saved
                    .others
                    .push(self.of(member.id).load_profile(&mut files, &mut errors));
            }
        }
        if saved.id != ProfileId::FIRST {
            let computers = files.peek_with_spare(&self.folders.of(ProfileId::FIRST).settings());
            saved
                .settings
                .take_sound_from(&computers.unwrap_or_default());
        }
        saved.errors = errors;
        saved.roster = roster;
        let writer = Writer::new(self.folders.clone(), files, &saved);
        (saved, writer)
    }

    fn load_profile(&self, files: &mut Files, errors: &mut Vec<StoreError>) -> Saved {
        let folders = &self.folders;
        Saved {
            id: folders.profile(),
            settings: files
                .load_at_launch(&folders.settings(), errors)
                .unwrap_or_default(),
            records: files
                .load_at_launch(&folders.records(), errors)
                .unwrap_or_default(),
            draft: files.load_at_launch(&folders.draft(), errors),
            versus: files.load_at_launch(&folders.versus(), errors),
            // A ticket is good for minutes, so a damaged one is not worth a notice.
            ticket: files.peek(&folders.ticket()),
            games: self.load_games(files, errors),
            ..Saved::default()
        }
    }

    pub fn load_packs(&self) -> SavedPacks {
        let files = self.files();
        let mut saved = SavedPacks::default();
        let Ok(paths) = files.list(&self.folders.packs()) else {
            saved.unread.push(name_of(&self.folders.packs()));
            return saved;
        };
        let ids: BTreeSet<u64> = paths.iter().filter_map(|path| id_in_name(path)).collect();
        for id in ids {
            let path = self.folders.pack(id);
            match files.peek_with_spare::<Pack>(&path) {
                Some(pack) => saved.packs.push(Pack { id, ..pack }),
                None => saved.unread.push(name_of(&path)),
            }
        }
        saved
    }

    /// Adds to a profile's export what only its files have: the replays and the background.
    pub fn complete(&self, export: &mut ProfileFile) -> Result<(), StoreError> {
        let files = self.files();
        export.background = files.read(&self.folders.background())?;
        for path in files.list(&self.folders.replays())? {
            if let Some(id) = id_in_name(&path)
                && let Some(bytes) = files.read(&path)?
                && let Decoded::Whole(Replay(mut game)) = Replay::decode(&bytes)
            {
                game.id = id;
                export.replays.push(game);
            }
        }
        Ok(())
    }

    /// Writes a file that the player has asked for, whole or not at all.
    pub fn export(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.files()
            .replace_through(&path.with_added_extension("part"), path, bytes)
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
