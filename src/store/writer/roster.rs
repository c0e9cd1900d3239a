//! The changes that wait for `household.json`, and the removal of a profile that has expired.

use crate::game::{Category, Settings};
use crate::store::file::Files;
use crate::store::{Folders, ProfileId, Roster, RosterChange, StoreError};
use std::path::PathBuf;

#[derive(Default)]
pub struct PendingRoster {
    changes: Vec<RosterChange>,
}

impl PendingRoster {
    pub fn add(&mut self, change: RosterChange) {
        self.changes.push(change);
    }

    pub fn has_work(&self) -> bool {
        !self.changes.is_empty()
    }

    pub fn write(
        &mut self,
        files: &mut Files,
        folders: &Folders,
        notes: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        if !self.has_work() {
            return Ok(());
        }
        let path = folders.household();
        let before: Roster = files.load(&path, notes)?.unwrap_or_default();
        let mut roster = before.clone();
        for &change in &self.changes {
            roster.apply(change);
        }
        // The files go first, so that after a kill the roster still says that they have to.
        for member in before.members {
            if roster.member(member.id).is_none() {
                remove_profile(files, &folders.of(member.id))?;
            }
        }
        files.save(&path, &roster)?;
        self.changes.clear();
        Ok(())
    }
}

/// Removes a profile's files, with their spares and any copies that were kept aside.
fn remove_profile(files: &mut Files, folders: &Folders) -> Result<(), StoreError> {
    let mut paths = files.list(&folders.replays())?;
    let mut originals = vec![
        folders.records(),
        folders.versus(),
        folders.ticket(),
        folders.draft(),
        folders.background(),
    ];
    originals.extend(
        Category::OF_GAMES
            .iter()
            .map(|&category| folders.game(category)),
    );
    if folders.profile() == ProfileId::FIRST {
        keep_only_sound(files, folders)?;
    } else {
        originals.push(folders.settings());
    }
    for original in originals {
        let name = original.to_string_lossy().into_owned();
        let is_copy = |path: &PathBuf| path.to_string_lossy().starts_with(&name);
        let beside = files.list(original.parent().unwrap_or(&original))?;
        paths.extend(beside.into_iter().filter(is_copy));
    }
    for path in paths {
        files.remove_alone(&path)?;
    }
    Ok(())
}

/// The first profile's settings hold those of the computer too.
fn keep_only_sound(files: &mut Files, folders: &Folders) -> Result<(), StoreError> {
    let mut settings = Settings::default();
    if let Some(old) = files.peek_with_spare(&folders.settings()) {
        settings.take_sound_from(&old);
    }
    files.save(&folders.settings(), &settings)
}
