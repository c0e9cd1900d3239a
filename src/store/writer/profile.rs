//! What is still to be written to the files of one profile.

use super::records::PendingRecords;
use super::unfinished::PendingFile;
use crate::editor::Draft;
use crate::game::Category;
use crate::net::Ticket;
use crate::store::file::Files;
use crate::store::formats::SettingsChanges;
use crate::store::{Folders, Report, SavedGame, SavedMatch, StoreError};
use std::collections::BTreeMap;

pub struct PendingProfile {
    folders: Folders,
    pub records: PendingRecords,
    games: BTreeMap<Category, PendingFile<SavedGame>>,
    pub versus: PendingFile<SavedMatch>,
    pub settings: SettingsChanges,
    pub ticket: Option<FileChange<Ticket>>,
    pub background: Option<FileChange<Vec<u8>>>,
    pub draft: Option<Draft>,
    /// The draft as this copy last read or wrote it.
    pub known_draft: Option<Draft>,
}

pub enum FileChange<T> {
    Keep(T),
    Remove,
}

impl<T> FileChange<T> {
    pub fn to(contents: Option<T>) -> Self {
        contents.map_or(Self::Remove, Self::Keep)
    }
}

impl PendingProfile {
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            records: PendingRecords::default(),
            games: BTreeMap::new(),
            versus: PendingFile::default(),
            settings: SettingsChanges::default(),
            ticket: None,
            background: None,
            draft: None,
            known_draft: None,
        }
    }

    pub fn game(&mut self, category: Category) -> &mut PendingFile<SavedGame> {
        self.games.entry(category).or_default()
    }

    pub fn has_work(&self, files: &Files) -> bool {
        self.has_records_work(files)
            || self.games.values().any(PendingFile::has_work)
            || self.versus.has_work()
            || !self.settings.is_empty()
            || self.ticket.is_some()
            || self.background.is_some()
            || self.draft.is_some()
    }

    /// Records that could not be read at launch are read as soon as they can be.
    fn has_records_work(&self, files: &Files) -> bool {
        self.records.has_work() || files.is_unread(&self.folders.records())
    }

    /// Returns whether every result is now on the disk, or has nowhere to go.
    pub fn write_records(
        &mut self,
        files: &mut Files,
        reports: &mut Vec<Report>,
        errors: &mut Vec<StoreError>,
    ) -> bool {
        if !self.has_records_work(files) {
            return true;
        }
        match self.records.write(files, &self.folders, errors) {
            Ok(report) => {
                reports.push(report);
                true
            }
            Err(error) => {
                let are_records_newer = matches!(error, StoreError::Newer { .. });
                errors.push(error);
                are_records_newer || !self.records.has_changes()
            }
        }
    }

    /// Writes all but the records. Without `may_remove`, a game that is over keeps its file for now.
    pub fn write_rest(
        &mut self,
        files: &mut Files,
        may_remove: bool,
        errors: &mut Vec<StoreError>,
    ) {
        for (&category, game) in &mut self.games {
            game.write(files, &self.folders.game(category), may_remove, errors);
        }
        self.versus
            .write(files, &self.folders.versus(), may_remove, errors);
        if let Err(error) = self.write_background(files) {
            errors.push(error);
        }
        if let Err(error) = self.write_settings(files, errors) {
            errors.push(error);
        }
        if let Err(error) = self.write_draft(files, errors) {
            errors.push(error);
        }
        self.write_ticket(files);
    }

    fn write_settings(
        &mut self,
        files: &mut Files,
        notes: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        if self.settings.is_empty() {
            return Ok(());
        }
        let path = self.folders.settings();
        let on_disk = files.load(&path, notes)?.unwrap_or_default();
        files.save(&path, &self.settings.applied_to(on_disk))?;
        self.settings = SettingsChanges::default();
        Ok(())
    }

    /// Saves the draft. One that the player has not seen in this copy is kept aside first.
    fn write_draft(
        &mut self,
        files: &mut Files,
        notes: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let Some(draft) = &self.draft else {
            return Ok(());
        };
        let path = self.folders.draft();
        if let Some(on_disk) = files.load::<Draft>(&path, notes)?
            && on_disk != *draft
        {
            if files.is_unread(&path) {
                let kept = files.keep_unread(&path)?;
                notes.push(StoreError::KeptUnread { kept });
            } else if Some(&on_disk) != self.known_draft.as_ref() {
                let kept = files.keep_copy(&path, "other")?;
                notes.push(StoreError::OtherDraft { kept });
            }
            self.known_draft = Some(on_disk);
        }
        files.mark_as_read(&path);
        let saved = files.save(&path, draft);
        // The file may have been written though its spare was not. Then it is no other copy's.
        if saved.is_ok() || files.peek::<Draft>(&path).as_ref() == Some(draft) {
            self.known_draft = Some(draft.clone());
        }
        saved?;
        self.draft = None;
        Ok(())
    }

    fn write_background(&mut self, files: &Files) -> Result<(), StoreError> {
        let path = self.folders.background();
        match &self.background {
            Some(FileChange::Keep(png)) => files.replace(&path, png)?,
            Some(FileChange::Remove) => files.remove_alone(&path)?,
            None => {}
        }
        self.background = None;
        Ok(())
    }

    /// A ticket is saved anew with each round, so a failure is not tried again.
    fn write_ticket(&mut self, files: &mut Files) {
        let path = self.folders.ticket();
        let written = match self.ticket.take() {
            Some(FileChange::Keep(ticket)) => files.save(&path, &ticket),
            Some(FileChange::Remove) => files.remove::<Ticket>(&path),
            None => return,
        };
        if let Err(error) = written {
            log::warn!("the way back into the room was not saved: {error}");
        }
    }
}
