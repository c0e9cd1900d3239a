//! A saved file and its spare copy. Callers hold the lock.
//!
//! A read that fails says nothing of what is in the file, so it ends whatever was being done.

use super::disk::{Disk, Lock, is_absent, is_in_use, is_unsupported};
use super::formats::{Decoded, Format};
use super::{Folders, StoreError, name_of};
use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// A notice about bad settings names this many of them at most.
const MOST_KEYS_NAMED: usize = 5;
const TRIES_AT_LAUNCH: usize = 3;
/// The milliseconds to wait before each further try of an operation that may fail for a moment.
const RETRY_WAITS: [u64; 5] = [5, 20, 50, 150, 400];

/// The disk, and what this copy of the game knows about the files on it.
pub struct Files {
    disk: Arc<dyn Disk>,
    /// The bytes last written to each file and its spare. A file that still has them needs no decoding.
    written: HashMap<PathBuf, Vec<u8>>,
    /// The files that could not be read at launch, so that the player has not seen what they hold.
    unread: HashSet<PathBuf>,
}

/// The best that could be made of a file that was not whole.
struct Rescued<T> {
    value: Option<T>,
    /// What to tell the player.
    note: StoreError,
}

fn spare_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

impl Files {
    pub fn new(disk: Arc<dyn Disk>) -> Self {
        Self {
            disk,
            written: HashMap::new(),
            unread: HashSet::new(),
        }
    }

    pub fn disk(&self) -> &dyn Disk {
        &*self.disk
    }

    /// Keeps other running copies out, until the result is dropped.
    pub fn lock(&self, folders: &Folders) -> io::Result<Lock> {
        self.disk.create_folder(folders.data())?;
        let is_interrupted = |error: &io::Error| error.kind() == ErrorKind::Interrupted;
        self.patiently(is_interrupted, || self.disk.lock(&folders.lock()))
    }

    /// Whether a file could not be read at launch, and has not been dealt with since.
    pub fn is_unread(&self, path: &Path) -> bool {
        self.unread.contains(path)
    }

    pub fn mark_as_read(&mut self, path: &Path) {
        self.unread.remove(path);
    }

    /// The file's contents if they are whole. This changes nothing.
    pub fn peek<T: Format>(&self, path: &Path) -> Option<T> {
        match self.decode(path) {
            Ok(Some(Decoded::Whole(value))) => Some(value),
            _ => None,
        }
    }

    /// The contents of the file, or else of its spare, if either is whole.
    pub fn peek_with_spare<T: Format>(&self, path: &Path) -> Option<T> {
        self.peek(path).or_else(|| self.peek(&spare_of(path)))
    }

    /// The files in a folder. One that is missing has none.
    pub fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
        match self.disk.list(folder) {
            Ok(paths) => Ok(paths),
            Err(error) if is_absent(&error) => Ok(Vec::new()),
            Err(error) => Err(StoreError::CannotRead {
                file: name_of(folder),
                reason: error.to_string(),
            }),
        }
    }

    /// Does as [`Self::load`]. Where that keeps failing, the spare will do to play with.
    pub fn load_at_launch<T: Format>(
        &mut self,
        path: &Path,
        notes: &mut Vec<StoreError>,
    ) -> Option<T> {
        let mut tries = 1;
        let error = loop {
            match self.load(path, notes) {
                Ok(value) => return value,
                Err(error) if tries == TRIES_AT_LAUNCH => break error,
                Err(_) => tries += 1,
            }
        };
        let is_newer = matches!(error, StoreError::Newer { .. });
        notes.push(error);
        self.unread.insert(path.into());
        if is_newer {
            return None;
        }
        self.peek(&spare_of(path))
    }

    /// The best contents there are, or `None` if it is certain that there are none. A damaged file
    /// is kept aside and mended where the folder allows, and `notes` says so.
    pub fn load<T: Format>(
        &mut self,
        path: &Path,
        notes: &mut Vec<StoreError>,
    ) -> Result<Option<T>, StoreError> {
        let rescued = match self.decode::<T>(path)? {
            Some(Decoded::Whole(value)) => return Ok(Some(value)),
            Some(Decoded::Newer) => {
                return Err(StoreError::Newer {
                    file: name_of(path),
                });
            }
            Some(Decoded::Partial(value, bad_keys)) => self.rescue_partial(path, value, bad_keys),
            Some(Decoded::Damaged(remains)) => self.rescue_damaged(path, remains)?,
            None => match self.decode(&spare_of(path))? {
                Some(spare) => self.rescue_missing(path, spare)?,
                None => return Ok(None),
            },
        };
        notes.push(rescued.note);
        let mended = match &rescued.value {
            Some(value) => self.save(path, value),
            None => self.remove::<T>(path),
        };
        // The next save will fail in the same way, and that is reported to the player.
        if let Err(error) = mended {
            log::warn!("{} was not mended: {error}", path.display());
        }
        Ok(rescued.value)
    }

    /// Writes a file and then its spare, so that an older format lasts until the new one is safe.
    pub fn save<T: Format>(&mut self, path: &Path, value: &T) -> Result<(), StoreError> {
        self.make_way::<T>(path)?;
        let bytes = value.encode()?;
        let is_first_save = !self.written.contains_key(path);
        if is_first_save && !matches!(T::decode(&bytes), Decoded::Whole(_)) {
            return Err(io::Error::from(ErrorKind::InvalidData).into());
        }
        self.replace(path, &bytes)?;
        self.replace(&spare_of(path), &bytes)?;
        self.written.insert(path.into(), bytes);
        Ok(())
    }

    /// Removes a file and its spare.
    pub fn remove<T: Format>(&self, path: &Path) -> Result<(), StoreError> {
        self.make_way::<T>(path)?;
        // The spare goes first, or a kill in between would bring the file back.
        self.remove_alone(&spare_of(path))?;
        self.remove_alone(path)?;
        Ok(())
    }

    /// Keeps a copy of a file that [`Self::is_unread`], and returns the copy's name.
    pub fn keep_unread(&mut self, path: &Path) -> Result<String, StoreError> {
        let kept = self.keep_copy(path, "unread")?;
        self.mark_as_read(path);
        Ok(kept)
    }

    /// Copies a file to the first free name among `NAME.WHY-1`, `NAME.WHY-2` and so on, and returns
    /// that name. If one of them holds it already, as after a failed save, no second copy is made.
    pub fn keep_copy(&self, path: &Path, why: &str) -> Result<String, StoreError> {
        let bytes = self
            .read(path)?
            .ok_or(io::Error::from(ErrorKind::NotFound))?;
        let mut number = 1u64;
        loop {
            let copy = path.with_added_extension(format!("{why}-{number}"));
            let Some(earlier) = self.read(&copy)? else {
                // A link needs no room on a full disk, but not every file system has links.
                if self.disk.link(path, &copy).is_err() {
                    self.replace(&copy, &bytes)?;
                }
                return Ok(name_of(&copy));
            };
            if earlier == bytes {
                return Ok(name_of(&copy));
            }
            number += 1;
        }
    }

    /// Writes a file that has no spare, whole or not at all.
    pub fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // One fixed name is safe under the lock, and kills leave no pile of files.
        self.replace_through(&path.with_added_extension("new"), path, bytes)
    }

    /// Writes `temporary`, and renames it to `path` once it is safe on the disk.
    pub fn replace_through(&self, temporary: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let written = self.write_durably(temporary, bytes);
        let renamed =
            written.and_then(|()| self.patiently(is_in_use, || self.disk.rename(temporary, path)));
        if renamed.is_err() {
            // If this fails too, the next save writes over it.
            _ = self.disk.remove(temporary);
        }
        renamed
    }

    /// Removes a file that has no spare. It is no error if there is none.
    pub fn remove_alone(&self, path: &Path) -> io::Result<()> {
        match self.patiently(is_in_use, || self.disk.remove(path)) {
            Err(error) if is_absent(&error) => Ok(()),
            result => result,
        }
    }

    fn rescue_partial<T>(&self, path: &Path, value: T, mut bad_keys: Vec<String>) -> Rescued<T> {
        bad_keys.truncate(MOST_KEYS_NAMED);
        let kept = self.keep_damaged(path);
        let note = StoreError::BadEntries {
            keys: bad_keys.join(", "),
            kept,
        };
        Rescued {
            value: Some(value),
            note,
        }
    }

    /// Turns to the spare of a damaged file, or else to what `remains` of the file itself.
    fn rescue_damaged<T: Format>(
        &self,
        path: &Path,
        remains: Option<T>,
    ) -> Result<Rescued<T>, StoreError> {
        let spare = self.decode(&spare_of(path))?;
        let file = name_of(path);
        let kept = self.keep_damaged(path);
        if let Some(Decoded::Whole(value) | Decoded::Partial(value, _)) = spare {
            return Ok(Rescued {
                value: Some(value),
                note: StoreError::Restored { file, kept },
            });
        }
        Ok(Rescued {
            value: remains,
            note: StoreError::Lost { file, kept },
        })
    }

    /// Turns to the spare of a file that is gone.
    fn rescue_missing<T>(&self, path: &Path, spare: Decoded<T>) -> Result<Rescued<T>, StoreError> {
        let file = name_of(path);
        match spare {
            Decoded::Newer => Err(StoreError::Newer {
                file: name_of(&spare_of(path)),
            }),
            Decoded::Whole(value) | Decoded::Partial(value, _) => Ok(Rescued {
                value: Some(value),
                note: StoreError::Missing { file },
            }),
            Decoded::Damaged(remains) => {
                let kept = self.keep_damaged(&spare_of(path));
                Ok(Rescued {
                    value: remains,
                    note: StoreError::Lost { file, kept },
                })
            }
        }
    }

    /// Keeps a damaged file aside, and returns the name that it can be found under. Where it cannot
    /// be set aside it cannot be written over either, and so keeps its own name.
    fn keep_damaged(&self, path: &Path) -> String {
        self.keep_copy(path, "damaged")
            .unwrap_or_else(|_| name_of(path))
    }

    /// Of a file and its spare, refuses one from a newer version and keeps a damaged one aside.
    fn make_way<T: Format>(&self, path: &Path) -> Result<(), StoreError> {
        for copy in [path, &spare_of(path)] {
            let Some(bytes) = self.read(copy)? else {
                continue;
            };
            if self.written.get(path) == Some(&bytes) {
                continue;
            }
            match T::decode(&bytes) {
                Decoded::Whole(_) => {}
                Decoded::Newer => {
                    return Err(StoreError::Newer {
                        file: name_of(copy),
                    });
                }
                Decoded::Partial(..) | Decoded::Damaged(_) => {
                    self.keep_copy(copy, "damaged")?;
                }
            }
        }
        Ok(())
    }

    /// A file's bytes, or `None` if there is no such file.
    pub fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
        match self.disk.read(path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if is_absent(&error) => Ok(None),
            Err(error) => Err(StoreError::CannotRead {
                file: name_of(path),
                reason: error.to_string(),
            }),
        }
    }

    fn decode<T: Format>(&self, path: &Path) -> Result<Option<Decoded<T>>, StoreError> {
        let bytes = self.read(path)?;
        Ok(bytes.map(|bytes| T::decode(&bytes)))
    }

    fn write_durably(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.disk.create_folder(path.parent().unwrap_or(path))?;
        self.disk.write(path, bytes)?;
        match self.disk.sync(path) {
            Err(error) if is_unsupported(&error) => Ok(()),
            result => result,
        }
    }

    /// Runs an operation, and again after a wait for as long as its error is one that may pass.
    fn patiently<T>(
        &self,
        may_pass: impl Fn(&io::Error) -> bool,
        operation: impl Fn() -> io::Result<T>,
    ) -> io::Result<T> {
        for millis in RETRY_WAITS {
            match operation() {
                Err(error) if may_pass(&error) => self.disk.wait(Duration::from_millis(millis)),
                result => return result,
            }
        }
        operation()
    }
}
