//! What is still to be done to the file of an unfinished game, or to that of the match.

use crate::store::file::Files;
use crate::store::formats::Format;
use crate::store::{Presence, SavedGame, SavedMatch, StoreError};
use std::path::Path;

/// A game or a match, as it is saved.
pub trait Unfinished: Format {
    fn presence(&self) -> Presence;
    fn set_presence(&mut self, presence: Presence);

    fn id(&self) -> u64 {
        self.presence().id
    }
}

impl Unfinished for SavedGame {
    fn presence(&self) -> Presence {
        Presence {
            id: self.game.id,
            on_screen: self.on_screen,
            recency: self.recency,
        }
    }

    fn set_presence(&mut self, presence: Presence) {
        self.on_screen = presence.on_screen;
        self.recency = presence.recency;
    }
}

impl Unfinished for SavedMatch {
    fn presence(&self) -> Presence {
        Presence {
            id: self.game.id(),
            on_screen: self.on_screen,
            recency: 0,
        }
    }

    fn set_presence(&mut self, presence: Presence) {
        self.on_screen = presence.on_screen;
    }
}

/// The changes that wait for one file.
pub struct PendingFile<T> {
    /// What the file is to hold.
    latest: Option<T>,
    /// What is to change in the file, if it still holds that game.
    presence: Option<Presence>,
    /// The ids of the games that are over. Any other game in the file is another copy's, and stays.
    over: Vec<u64>,
}

impl<T> Default for PendingFile<T> {
    fn default() -> Self {
        Self {
            latest: None,
            presence: None,
            over: Vec::new(),
        }
    }
}

impl<T: Unfinished> PendingFile<T> {
    pub fn replace(&mut self, saved: T) {
        self.latest = Some(saved);
        self.presence = None;
    }

    pub fn set_presence(&mut self, presence: Presence) {
        match &mut self.latest {
            Some(latest) if latest.id() == presence.id => latest.set_presence(presence),
            _ => self.presence = Some(presence),
        }
    }

    /// Notes that a game is over. A newer one that waits to be written is not affected.
    pub fn end(&mut self, id: u64) {
        self.latest.take_if(|latest| latest.id() == id);
        self.presence.take_if(|presence| presence.id == id);
        self.over.push(id);
    }

    pub fn has_work(&self) -> bool {
        self.latest.is_some() || self.presence.is_some() || !self.over.is_empty()
    }

    /// Makes the changes. They stay pending if that fails, or if a removal has to wait.
    pub fn write(
        &mut self,
        files: &mut Files,
        path: &Path,
        may_remove: bool,
        notes: &mut Vec<StoreError>,
    ) {
        let result = match &self.latest {
            Some(latest) => self.write_whole(latest, files, path, notes),
            None if !self.has_work() => return,
            None if !self.over.is_empty() && !may_remove => return,
            None => self.amend(files, path, notes),
        };
        match result {
            Ok(()) => *self = Self::default(),
            Err(error) => notes.push(error),
        }
    }

    fn write_whole(
        &self,
        latest: &T,
        files: &mut Files,
        path: &Path,
        notes: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        // The player was never asked whether to give up a game that could not be read at launch.
        if files.is_unread(path)
            && let Some(on_disk) = files.load::<T>(path, notes)?
            && on_disk.id() != latest.id()
            && !self.over.contains(&on_disk.id())
        {
            let kept = files.keep_unread(path)?;
            notes.push(StoreError::KeptUnread { kept });
        }
        files.mark_as_read(path);
        files.save(path, latest)
    }

    /// Removes the file if its game is over, or else changes that game's presence.
    fn amend(
        &self,
        files: &mut Files,
        path: &Path,
        notes: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let Some(mut on_disk) = files.load::<T>(path, notes)? else {
            return Ok(());
        };
        if self.over.contains(&on_disk.id()) {
            return files.remove::<T>(path);
        }
        if let Some(presence) = self.presence
            && presence.id == on_disk.id()
            && presence != on_disk.presence()
        {
            on_disk.set_presence(presence);
            files.save(path, &on_disk)?;
        }
        Ok(())
    }
}
