//! The changes that wait for `records.json`, and the replays that go with them.

use crate::game::{Change, Game, Records};
use crate::store::file::Files;
use crate::store::formats::{Format, Replay};
use crate::store::{Folders, Report, StoreError};
use std::collections::BTreeSet;
use std::io;

#[derive(Default)]
pub struct PendingRecords {
    changes: Vec<Change>,
    replays: Vec<Replay>,
    /// Replays from another computer.
    imported: Vec<Replay>,
    /// How many of this copy's changes have reached the disk.
    changes_written: usize,
}

impl PendingRecords {
    pub fn add(&mut self, change: Change, replay: Option<Box<Game>>) {
        self.changes.push(change);
        if let Some(game) = replay {
            self.replays.push(Replay(*game));
        }
    }

    pub fn import(&mut self, games: Vec<Game>) {
        self.imported.extend(games.into_iter().map(Replay));
    }

    pub fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    pub fn has_work(&self) -> bool {
        self.has_changes() || !self.replays.is_empty() || !self.imported.is_empty()
    }

    /// Applies the changes to what is on disk now, which another running copy may have added to.
    pub fn write(
        &mut self,
        files: &mut Files,
        folders: &Folders,
        notes: &mut Vec<StoreError>,
    ) -> Result<Report, StoreError> {
        let path = folders.records();
        let mut records: Records = files.load(&path, notes)?.unwrap_or_default();
        let timed_before: BTreeSet<u64> = records.timed_games().collect();
        for change in &self.changes {
            records.apply(change);
        }
        self.write_replays(&records, files, folders, notes);
        if let Err(error) = self.write_imported(files, folders) {
            notes.push(error);
        }
        if self.has_changes() {
            files.save(&path, &records)?;
        }
        files.mark_as_read(&path);
        self.changes_written += self.changes.len();
        self.changes.clear();

        let timed_now: BTreeSet<u64> = records.timed_games().collect();
        for &id in timed_before.difference(&timed_now) {
            if let Err(error) = files.remove_alone(&folders.replay(id)) {
                log::warn!("a replay that has left its table was not removed: {error}");
            }
        }
        Ok(Report::Records {
            profile: folders.profile(),
            records: Box::new(records),
            changes_written: self.changes_written,
        })
    }

    fn write_imported(&mut self, files: &Files, folders: &Folders) -> Result<(), StoreError> {
        while let Some(replay) = self.imported.last() {
            let path = folders.replay(replay.0.id);
            if files.read(&path)?.is_none() {
                files.replace(&path, &replay.encode()?)?;
            }
            self.imported.pop();
        }
        Ok(())
    }

    /// A time is worth keeping even while its replay finds no room, so a failure here stops nothing.
    fn write_replays(
        &mut self,
        records: &Records,
        files: &Files,
        folders: &Folders,
        notes: &mut Vec<StoreError>,
    ) {
        for replay in std::mem::take(&mut self.replays) {
            if let Err(error) = write_replay(&replay, records, files, folders) {
                notes.push(error.into());
                self.replays.push(replay);
            }
        }
    }
}

/// Writes a replay, if its game has a place in the records.
fn write_replay(
    replay: &Replay,
    records: &Records,
    files: &Files,
    folders: &Folders,
) -> io::Result<()> {
    let Replay(game) = replay;
    let Some(id) = game.rules().replay_id(game, records) else {
        return Ok(());
    };
    files.replace(&folders.replay(id), &replay.encode()?)
}
