//! Brings the files up to date with this copy's changes, keeping what other running copies have
//! saved. What cannot be written stays pending, and is tried again.

use super::file::Files;
use super::formats::{Format, Placement, Replay, SettingsChanges};
use super::{Folders, SavedGame, SavedMatch, StoreError};
use crate::editor::Draft;
use crate::game::{Category, Change, Game, Records, Settings};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, PartialEq)]
pub enum Save {
    /// Only what differs is written.
    Settings {
        from: Box<Settings>,
        to: Box<Settings>,
    },
    Window(Placement),
    Draft(Box<Draft>),
    Match(Box<SavedMatch>),
    /// The match with this seed is over.
    MatchOver(u64),
    Game(Category, Box<SavedGame>),
    /// The game with this id is no longer unfinished.
    GameOver(Category, u64),
    /// With the game, to keep as a replay if it enters a table.
    Change(Change, Option<Box<Game>>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Report {
    /// The records on disk, other copies' games included, after this many changes from this copy.
    Records(Box<Records>, usize),
    Error(StoreError),
}

pub struct Writer {
    folders: Folders,
    files: Files,
    settings: SettingsChanges,
    window: Option<Placement>,
    draft: Option<Box<Draft>>,
    /// The draft as this copy last read or wrote it.
    known_draft: Option<Draft>,
    versus: Option<Box<SavedMatch>>,
    match_over: Option<u64>,
    games: BTreeMap<Category, PendingGame>,
    changes: Vec<Change>,
    changes_written: usize,
    replays: Vec<Replay>,
}

#[derive(Default)]
struct PendingGame {
    latest: Option<Box<SavedGame>>,
    /// Only these may be removed: any other game in the file is another copy's.
    over: Vec<u64>,
}

impl Writer {
    pub(super) fn new(folders: Folders, files: Files, known_draft: Option<Draft>) -> Self {
        Self {
            folders,
            files,
            settings: SettingsChanges::default(),
            window: None,
            draft: None,
            known_draft,
            versus: None,
            match_over: None,
            games: BTreeMap::new(),
            changes: Vec::new(),
            changes_written: 0,
            replays: Vec::new(),
        }
    }

    pub fn add(&mut self, save: Save) {
        match save {
            Save::Settings { from, to } => self.settings.add(&from, &to),
            Save::Game(category, game) => {
                self.games.entry(category).or_default().latest = Some(game)
            }
            Save::Match(saved) => self.versus = Some(saved),
            Save::MatchOver(seed) => (self.versus, self.match_over) = (None, Some(seed)),
            Save::Draft(draft) => self.draft = Some(draft),
            Save::Window(placement) => self.window = Some(placement),
            Save::GameOver(category, id) => {
                let pending = self.games.entry(category).or_default();
                pending.latest.take_if(|latest| latest.game.id == id);
                pending.over.push(id);
            }
            Save::Change(change, game) => {
                self.changes.push(change);
                self.replays.extend(game.map(|game| Replay(*game)));
            }
        }
    }

    pub fn has_work(&self) -> bool {
        self.has_records_work()
            || !self.settings.is_empty()
            || !self.games.is_empty()
            || self.window.is_some()
            || self.draft.is_some()
            || self.versus.is_some()
            || self.match_over.is_some()
    }

    /// Records that could not be read at launch are read as soon as they can be.
    fn has_records_work(&self) -> bool {
        !self.changes.is_empty()
            || !self.replays.is_empty()
            || self.files.is_unread(&self.folders.records())
    }

    pub fn write(&mut self) -> Vec<Report> {
        if !self.has_work() {
            return Vec::new();
        }
        // Where no lock can be had, saving without one still beats not saving.
        let lock = self.files.lock(&self.folders);
        let (mut reports, mut errors) = (Vec::new(), Vec::new());
        if self.has_records_work() {
            match self.write_records(&mut errors) {
                Ok(records) => reports.push(Report::Records(records.into(), self.changes_written)),
                Err(error) => errors.push(error),
            }
        }
        // A finished game leaves the disk only once its result is there, or has nowhere to go.
        let may_remove =
            self.changes.is_empty() || errors.iter().any(|e| matches!(e, StoreError::Newer { .. }));
        let mut games = std::mem::take(&mut self.games);
        games.retain(|&category, game| {
            (game.latest.is_none() && !may_remove)
                || self
                    .write_game(category, game, &mut errors)
                    .map_err(|e| errors.push(e))
                    .is_err()
        });
        self.games = games;
        if !self.settings.is_empty() {
            _ = self
                .write_settings(&mut errors)
                .map_err(|error| errors.push(error));
        }
        _ = self
            .write_draft(&mut errors)
            .map_err(|error| errors.push(error));
        _ = self
            .write_match(may_remove, &mut errors)
            .map_err(|error| errors.push(error));
        // A size that could not be saved is no loss.
        _ = self
            .window
            .take()
            .map(|placement| self.files.save(&self.folders.window(), &placement));
        if let Some(error) = lock.as_ref().err().filter(|_| errors.is_empty()) {
            errors.push(StoreError::CannotLock {
                reason: error.to_string(),
            });
        }
        reports.extend(errors.into_iter().map(Report::Error));
        reports
    }

    /// Applies the changes to what is on disk now, which another running copy may have added to.
    fn write_records(&mut self, notes: &mut Vec<StoreError>) -> Result<Records, StoreError> {
        let path = self.folders.records();
        let mut records: Records = self.files.load(&path, notes)?.unwrap_or_default();
        let before: BTreeSet<u64> = records.timed_games().collect();
        self.changes.iter().for_each(|change| records.apply(change));
        let after: BTreeSet<u64> = records.timed_games().collect();
        self.write_replays(&records, notes);
        if !self.changes.is_empty() {
            self.files.save(&path, &records)?;
        }
        self.files.mark_as_read(&path);
        self.changes_written += self.changes.drain(..).count();
        before
            .difference(&after)
            .for_each(|&id| _ = self.files.remove_alone(&self.folders.replay(id)));
        Ok(records)
    }

    /// A time is worth keeping even while its replay finds no room, so a failure here stops nothing.
    fn write_replays(&mut self, records: &Records, notes: &mut Vec<StoreError>) {
        self.replays.retain(|replay| {
            let write = |id: u64| {
                self.files
                    .replace(&self.folders.replay(id), &replay.encode()?)
            };
            replay
                .0
                .rules()
                .replay_id(&replay.0, records)
                .is_some_and(|id| write(id).map_err(|error| notes.push(error.into())).is_err())
        });
    }

    fn write_game(
        &mut self,
        category: Category,
        pending: &PendingGame,
        notes: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let path = self.folders.game(category);
        let Some(latest) = &pending.latest else {
            return match self.files.load::<SavedGame>(&path, notes)? {
                Some(saved) if pending.over.contains(&saved.game.id) => {
                    self.files.remove::<SavedGame>(&path)
                }
                _ => Ok(()),
            };
        };
        if self.files.is_unread(&path) {
            // The player was never asked whether to give that game up.
            let is_ours = |id: u64| id == latest.game.id || pending.over.contains(&id);
            match self.files.load::<SavedGame>(&path, notes)? {
                Some(saved) if !is_ours(saved.game.id) => {
                    notes.push(StoreError::KeptUnread {
                        kept: self.files.keep_unread(&path)?,
                    });
                }
                _ => self.files.mark_as_read(&path),
            }
        }
        self.files.save(&path, &**latest)
    }

    fn write_draft(&mut self, notes: &mut Vec<StoreError>) -> Result<(), StoreError> {
        let Some(draft) = &self.draft else {
            return Ok(());
        };
        let path = self.folders.draft();
        // Another copy of the game may have drawn one since.
        let on_disk = self.files.peek::<Draft>(&path);
        if on_disk.is_some_and(|it| Some(&it) != self.known_draft.as_ref() && it != **draft) {
            notes.push(StoreError::KeptUnread {
                kept: self.files.keep_unread(&path)?,
            });
        }
        self.files.save_beside_unread(&path, &**draft, notes)?;
        self.known_draft = self.draft.take().map(|draft| *draft);
        Ok(())
    }

    fn write_match(
        &mut self,
        may_remove: bool,
        notes: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let path = self.folders.versus();
        match (&self.versus, self.match_over.filter(|_| may_remove)) {
            (Some(saved), _) => self.files.save_beside_unread(&path, &**saved, notes)?,
            (None, Some(seed))
                if self
                    .files
                    .load::<SavedMatch>(&path, notes)?
                    .is_some_and(|saved| saved.game.setup().seed == seed) =>
            {
                self.files.remove::<SavedMatch>(&path)?
            }
            (None, Some(_)) => {}
            (None, None) => return Ok(()),
        }
        (self.versus, self.match_over) = (None, None);
        Ok(())
    }

    fn write_settings(&mut self, notes: &mut Vec<StoreError>) -> Result<(), StoreError> {
        let path = self.folders.settings();
        let on_disk = self.files.load(&path, notes)?.unwrap_or_default();
        self.files.save(&path, &self.settings.applied_to(on_disk))?;
        self.settings = SettingsChanges::default();
        Ok(())
    }
}
