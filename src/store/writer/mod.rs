//! Brings the files up to date with this copy's changes, keeping what other running copies have
//! saved. What cannot be written stays pending, and is tried again.

mod boards;
mod records;
mod unfinished;

use super::file::Files;
use super::formats::{Placement, SettingsChanges};
use super::{Folders, Report, Save, SavedGame, SavedMatch, StoreError};
use crate::editor::Draft;
use crate::game::Category;
use crate::net::Ticket;
use boards::PendingBoards;
use records::PendingRecords;
use std::collections::BTreeMap;
use unfinished::PendingFile;

/// The only part of the game that changes saved data. Give it saves with [`Self::add`], and then
/// call [`Self::write`].
pub struct Writer {
    folders: Folders,
    files: Files,
    records: PendingRecords,
    games: BTreeMap<Category, PendingFile<SavedGame>>,
    versus: PendingFile<SavedMatch>,
    boards: PendingBoards,
    settings: SettingsChanges,
    window: Option<Placement>,
    ticket: Option<FileChange<Ticket>>,
    background: Option<FileChange<Vec<u8>>>,
    draft: Option<Draft>,
    /// The draft as this copy last read or wrote it.
    known_draft: Option<Draft>,
}

enum FileChange<T> {
    Keep(T),
    Remove,
}

impl<T> FileChange<T> {
    fn to(contents: Option<T>) -> Self {
        contents.map_or(Self::Remove, Self::Keep)
    }
}

impl Writer {
    pub(super) fn new(folders: Folders, files: Files, known_draft: Option<Draft>) -> Self {
        Self {
            folders,
            files,
            records: PendingRecords::default(),
            games: BTreeMap::new(),
            versus: PendingFile::default(),
            boards: PendingBoards::default(),
            settings: SettingsChanges::default(),
            window: None,
            ticket: None,
            background: None,
            draft: None,
            known_draft,
        }
    }

    pub fn add(&mut self, save: Save) {
        match save {
            Save::Settings { from, to } => self.settings.add(&from, &to),
            Save::Window(placement) => self.window = Some(placement),
            Save::Draft(draft) => self.draft = Some(*draft),
            Save::Game(category, saved) => self.game(category).replace(*saved),
            Save::GamePresence(category, presence) => self.game(category).set_presence(presence),
            Save::GameOver(category, id) => self.game(category).end(id),
            Save::Match(saved) => self.versus.replace(*saved),
            Save::MatchPresence(presence) => self.versus.set_presence(presence),
            Save::MatchOver(id) => self.versus.end(id),
            Save::Ticket(ticket) => self.ticket = Some(FileChange::to(ticket)),
            Save::Background(png) => self.background = Some(FileChange::to(png)),
            Save::Change(change, replay) => self.records.add(change, replay),
            Save::Board(change) => self.boards.add(change),
        }
    }

    pub fn has_work(&self) -> bool {
        self.has_records_work()
            || self.games.values().any(PendingFile::has_work)
            || self.versus.has_work()
            || self.boards.has_work()
            || !self.settings.is_empty()
            || self.window.is_some()
            || self.ticket.is_some()
            || self.background.is_some()
            || self.draft.is_some()
    }

    /// Writes all that is pending, under the lock.
    pub fn write(&mut self) -> Vec<Report> {
        if !self.has_work() {
            return Vec::new();
        }
        // Where no lock can be had, saving without one still beats not saving.
        let lock = self.files.lock(&self.folders);
        let mut reports = Vec::new();
        let mut errors = Vec::new();
        if self.has_records_work() {
            match self
                .records
                .write(&mut self.files, &self.folders, &mut errors)
            {
                Ok(report) => reports.push(report),
                Err(error) => errors.push(error),
            }
        }
        self.write_unfinished(&mut errors);
        if let Err(error) = self.write_background() {
            errors.push(error);
        }
        if let Err(error) = self.write_settings(&mut errors) {
            errors.push(error);
        }
        if let Err(error) = self.write_draft(&mut errors) {
            errors.push(error);
        }
        reports.extend(self.boards.write(&self.files, &self.folders));
        self.write_window();
        self.write_ticket();
        if let Err(error) = &lock
            && errors.is_empty()
        {
            errors.push(StoreError::CannotLock {
                reason: error.to_string(),
            });
        }
        reports.extend(errors.into_iter().map(Report::Error));
        reports
    }

    fn game(&mut self, category: Category) -> &mut PendingFile<SavedGame> {
        self.games.entry(category).or_default()
    }

    /// Records that could not be read at launch are read as soon as they can be.
    fn has_records_work(&self) -> bool {
        self.records.has_work() || self.files.is_unread(&self.folders.records())
    }

    /// Writes the games and the match. `errors` holds those of the records.
    fn write_unfinished(&mut self, errors: &mut Vec<StoreError>) {
        // A finished game leaves the disk only once its result is there, or has nowhere to go.
        let are_records_newer = errors
            .iter()
            .any(|error| matches!(error, StoreError::Newer { .. }));
        let may_remove = !self.records.has_changes() || are_records_newer;
        for (&category, game) in &mut self.games {
            game.write(
                &mut self.files,
                &self.folders.game(category),
                may_remove,
                errors,
            );
        }
        self.versus
            .write(&mut self.files, &self.folders.versus(), may_remove, errors);
    }

    fn write_settings(&mut self, notes: &mut Vec<StoreError>) -> Result<(), StoreError> {
        if self.settings.is_empty() {
            return Ok(());
        }
        let path = self.folders.settings();
        let on_disk = self.files.load(&path, notes)?.unwrap_or_default();
        self.files.save(&path, &self.settings.applied_to(on_disk))?;
        self.settings = SettingsChanges::default();
        Ok(())
    }

    /// Saves the draft. One that the player has not seen in this copy is kept aside first.
    fn write_draft(&mut self, notes: &mut Vec<StoreError>) -> Result<(), StoreError> {
        let Some(draft) = &self.draft else {
            return Ok(());
        };
        let path = self.folders.draft();
        if let Some(on_disk) = self.files.load::<Draft>(&path, notes)?
            && on_disk != *draft
        {
            if self.files.is_unread(&path) {
                let kept = self.files.keep_unread(&path)?;
                notes.push(StoreError::KeptUnread { kept });
            } else if Some(&on_disk) != self.known_draft.as_ref() {
                let kept = self.files.keep_copy(&path, "other")?;
                notes.push(StoreError::OtherDraft { kept });
            }
            self.known_draft = Some(on_disk);
        }
        self.files.mark_as_read(&path);
        let saved = self.files.save(&path, draft);
        // The file may have been written though its spare was not. Then it is no other copy's.
        if saved.is_ok() || self.files.peek::<Draft>(&path).as_ref() == Some(draft) {
            self.known_draft = Some(draft.clone());
        }
        saved?;
        self.draft = None;
        Ok(())
    }

    fn write_background(&mut self) -> Result<(), StoreError> {
        let path = self.folders.background();
        match &self.background {
            Some(FileChange::Keep(png)) => self.files.replace(&path, png)?,
            Some(FileChange::Remove) => self.files.remove_alone(&path)?,
            None => {}
        }
        self.background = None;
        Ok(())
    }

    /// A ticket is saved anew with each round, so a failure is not tried again.
    fn write_ticket(&mut self) {
        let path = self.folders.ticket();
        let written = match self.ticket.take() {
            Some(FileChange::Keep(ticket)) => self.files.save(&path, &ticket),
            Some(FileChange::Remove) => self.files.remove::<Ticket>(&path),
            None => return,
        };
        if let Err(error) = written {
            log::warn!("the way back into the room was not saved: {error}");
        }
    }

    /// A window's size that could not be saved is no loss, so it is not tried again.
    fn write_window(&mut self) {
        if let Some(placement) = self.window.take()
            && let Err(error) = self.files.save(&self.folders.window(), &placement)
        {
            log::warn!("the window's size was not saved: {error}");
        }
    }
}
