//! The changes that wait for the folder of packs. They are made in order, and tried until they succeed.

use crate::pack::Pack;
use crate::store::file::Files;
use crate::store::{Folders, PackChange, StoreError};
use std::collections::VecDeque;

#[derive(Default)]
pub struct PendingPacks {
    changes: VecDeque<PackChange>,
}

impl PendingPacks {
    pub fn add(&mut self, change: PackChange) {
        self.changes.push_back(change);
    }

    pub fn has_work(&self) -> bool {
        !self.changes.is_empty()
    }

    pub fn write(&mut self, files: &mut Files, folders: &Folders, notes: &mut Vec<StoreError>) {
        while let Some(change) = self.changes.front() {
            match make(change, files, folders, notes) {
                Ok(()) => {}
                // No later try could do better, and the other packs must not wait for it.
                Err(error @ StoreError::Newer { .. }) => notes.push(error),
                Err(error) => {
                    notes.push(error);
                    return;
                }
            }
            self.changes.pop_front();
        }
    }
}

fn make(
    change: &PackChange,
    files: &mut Files,
    folders: &Folders,
    notes: &mut Vec<StoreError>,
) -> Result<(), StoreError> {
    let skin_path = |id| folders.skins().join(Folders::pack_skin_name(id));
    match change {
        PackChange::Keep {
            pack,
            replacing,
            skin,
        } => {
            let path = folders.pack(pack.id);
            if let Some(on_disk) = files.load::<Pack>(&path, notes)?
                && on_disk.is_own
                && on_disk != **pack
                && Some(&on_disk) != replacing.as_deref()
            {
                keep_as_another_pack(on_disk, files, folders)?;
            }
            if let Some(zip) = skin {
                files.replace(&skin_path(pack.id), zip)?;
            }
            files.save(&path, &**pack)
        }
        PackChange::Remove { id } => {
            files.remove::<Pack>(&folders.pack(*id))?;
            Ok(files.remove_alone(&skin_path(*id))?)
        }
    }
}

/// Keeps work that this copy of the game has not seen, as when another copy has done it.
fn keep_as_another_pack(
    mut pack: Pack,
    files: &mut Files,
    folders: &Folders,
) -> Result<(), StoreError> {
    loop {
        pack.id = pack.id.wrapping_add(1);
        let path = folders.pack(pack.id);
        if files.read(&path)?.is_none() || files.peek(&path).as_ref() == Some(&pack) {
            return files.save(&path, &pack);
        }
    }
}
