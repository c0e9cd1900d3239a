//! A saved file and its spare copy. Callers hold the lock.
//!
//! A read that fails says nothing of what is in the file, so it ends whatever was being done.

use super::disk::{Disk, Lock, is_in_use, is_unsupported};
use super::formats::{Decoded, Format};
use super::{Folders, StoreError};
use crate::i18n::excerpt;
use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const KEYS_NAMED: usize = 5;
const TRIES_AT_LAUNCH: usize = 3;
/// The milliseconds to wait before each further try of an operation that may fail for a moment.
const PATIENCE: [u64; 5] = [5, 20, 50, 150, 400];

pub struct Files {
    disk: Arc<dyn Disk>,
    /// What each file and its spare were last given. Finding that again spares decoding it.
    written: HashMap<PathBuf, Vec<u8>>,
    /// The files that could not be read at launch, so that the player has not seen what they hold.
    unread: HashSet<PathBuf>,
}

fn spare(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

fn name_of(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or_default().to_string_lossy())
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

impl Files {
    pub fn new(disk: Arc<dyn Disk>) -> Self {
        Self {
            disk,
            written: HashMap::new(),
            unread: HashSet::new(),
        }
    }

    pub fn lock(&self, folders: &Folders) -> io::Result<Lock> {
        self.disk.create_folder(folders.data())?;
        let may_pass = |error: &io::Error| error.kind() == ErrorKind::Interrupted;
        self.patiently(may_pass, || self.disk.lock(&folders.data().join("lock")))
    }

    pub fn is_unread(&self, path: &Path) -> bool {
        self.unread.contains(path)
    }

    /// The file's contents if they are whole. Changes nothing.
    pub fn peek<T: Format>(&self, path: &Path) -> Option<T> {
        match self.decode(path) {
            Ok(Some(Decoded::Whole(value))) => Some(value),
            _ => None,
        }
    }

    /// As [`Self::load`], but where that keeps failing the spare will do to play with.
    pub fn load_at_launch<T: Format>(
        &mut self,
        path: &Path,
        errors: &mut Vec<StoreError>,
    ) -> Option<T> {
        let mut result = self.load(path, errors);
        for _ in 1..TRIES_AT_LAUNCH {
            result = result.or_else(|_| self.load(path, errors));
        }
        result.unwrap_or_else(|error| {
            let is_newer = matches!(error, StoreError::Newer { .. });
            errors.push(error);
            self.unread.insert(path.into());
            self.peek(&spare(path)).filter(|_| !is_newer)
        })
    }

    /// The best contents there are, or `None` if it is certain that there are none. A damaged file
    /// is kept aside and mended where the folder allows, and `notes` says so.
    pub fn load<T: Format>(
        &mut self,
        path: &Path,
        notes: &mut Vec<StoreError>,
    ) -> Result<Option<T>, StoreError> {
        let (file, spare) = (name_of(path), spare(path));
        // Where it cannot be set aside it cannot be written over either, and so keeps its name.
        let kept = |path: &Path| name_of(&self.keep_aside(path, "damaged").unwrap_or(path.into()));
        let (value, note) = match self.decode::<T>(path)? {
            Some(Decoded::Whole(value)) => return Ok(Some(value)),
            Some(Decoded::Newer) => return Err(StoreError::Newer { file }),
            Some(Decoded::Partial(value, keys)) => {
                let keys = keys[..keys.len().min(KEYS_NAMED)].join(", ");
                (
                    Some(value),
                    StoreError::BadEntries {
                        keys,
                        kept: kept(path),
                    },
                )
            }
            Some(Decoded::Damaged(remains)) => match self.decode(&spare)? {
                Some(Decoded::Whole(value) | Decoded::Partial(value, _)) => (
                    Some(value),
                    StoreError::Restored {
                        file,
                        kept: kept(path),
                    },
                ),
                _ => (
                    remains,
                    StoreError::Lost {
                        file,
                        kept: kept(path),
                    },
                ),
            },
            None => match self.decode(&spare)? {
                None => return Ok(None),
                Some(Decoded::Newer) => {
                    return Err(StoreError::Newer {
                        file: name_of(&spare),
                    });
                }
                Some(Decoded::Whole(value) | Decoded::Partial(value, _)) => {
                    (Some(value), StoreError::Missing { file })
                }
                Some(Decoded::Damaged(remains)) => (
                    remains,
                    StoreError::Lost {
                        file,
                        kept: kept(&spare),
                    },
                ),
            },
        };
        notes.push(note);
        // If this fails, so will the next save, and that is reported.
        _ = match &value {
            Some(value) => self.save(path, value),
            None => self.remove::<T>(path),
        };
        Ok(value)
    }

    /// The spare is written second, so a file of an older format lasts until the new one is safe.
    pub fn save<T: Format>(&mut self, path: &Path, value: &T) -> Result<(), StoreError> {
        self.make_way::<T>(path)?;
        let bytes = value.encode()?;
        if !self.written.contains_key(path) && !matches!(T::decode(&bytes), Decoded::Whole(_)) {
            return Err(io::Error::from(ErrorKind::InvalidData).into());
        }
        self.replace(path, &bytes)?;
        self.replace(&spare(path), &bytes)?;
        self.written.insert(path.into(), bytes);
        Ok(())
    }

    /// What the player has not seen, because it could not be read at launch, is kept aside first.
    pub fn save_beside_unread<T: Format>(
        &mut self,
        path: &Path,
        value: &T,
        notes: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        if self.is_unread(path) && self.load::<T>(path, notes)?.is_some() {
            notes.push(StoreError::KeptUnread {
                kept: self.keep_unread(path)?,
            });
        }
        self.mark_as_read(path);
        self.save(path, value)
    }

    pub fn remove<T: Format>(&self, path: &Path) -> Result<(), StoreError> {
        self.make_way::<T>(path)?;
        // The spare goes first, or a kill in between would bring the file back.
        self.remove_alone(&spare(path))?;
        Ok(self.remove_alone(path)?)
    }

    /// Keeps a copy of a file that [`Self::is_unread`], and returns its name.
    pub fn keep_unread(&mut self, path: &Path) -> Result<String, StoreError> {
        let kept = self.keep_aside(path, "unread")?;
        self.unread.remove(path);
        Ok(name_of(&kept))
    }

    pub fn mark_as_read(&mut self, path: &Path) {
        self.unread.remove(path);
    }

    /// Writes a file that has no spare.
    pub fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // One fixed name, safe under the lock, so that kills leave no pile of drafts.
        let draft = path.with_added_extension("new");
        let replace = || {
            self.disk.create_folder(path.parent().unwrap_or(path))?;
            self.disk.write(&draft, bytes)?;
            self.disk
                .sync(&draft)
                .or_else(|error| is_unsupported(&error).then_some(()).ok_or(error))?;
            self.patiently(is_in_use, || self.disk.rename(&draft, path))
        };
        replace().inspect_err(|_| _ = self.disk.remove(&draft))
    }

    pub fn remove_alone(&self, path: &Path) -> io::Result<()> {
        self.patiently(is_in_use, || self.disk.remove(path))
            .or_else(|error| is_absent(&error).then_some(()).ok_or(error))
    }

    /// `None` if there is no such file.
    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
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
        Ok(self.read(path)?.map(|bytes| T::decode(&bytes)))
    }

    /// Of a file and its spare, refuses one from a newer version and keeps a damaged one aside.
    fn make_way<T: Format>(&self, path: &Path) -> Result<(), StoreError> {
        for copy in [path, &spare(path)] {
            let unknown = self
                .read(copy)?
                .filter(|bytes| self.written.get(path) != Some(bytes));
            match unknown.map(|bytes| T::decode(&bytes)) {
                None | Some(Decoded::Whole(_)) => {}
                Some(Decoded::Newer) => {
                    return Err(StoreError::Newer {
                        file: name_of(copy),
                    });
                }
                Some(Decoded::Partial(..) | Decoded::Damaged(_)) => {
                    self.keep_aside(copy, "damaged")?;
                }
            }
        }
        Ok(())
    }

    /// Copies a file to the first free name among `NAME.WHY-1`, `NAME.WHY-2`, … unless one of them
    /// holds it already, as it does each time that a failed save is tried again.
    fn keep_aside(&self, path: &Path, why: &str) -> Result<PathBuf, StoreError> {
        let bytes = self
            .read(path)?
            .ok_or(io::Error::from(ErrorKind::NotFound))?;
        let mut number = 0u64;
        loop {
            number += 1;
            let kept = path.with_added_extension(format!("{why}-{number}"));
            match self.read(&kept)? {
                Some(earlier) if earlier != bytes => continue,
                Some(_) => {}
                // A link needs no room on a full disk, but not every file system has links.
                None => self
                    .disk
                    .link(path, &kept)
                    .or_else(|_| self.replace(&kept, &bytes))?,
            }
            return Ok(kept);
        }
    }

    fn patiently<T>(
        &self,
        may_pass: impl Fn(&io::Error) -> bool,
        operation: impl Fn() -> io::Result<T>,
    ) -> io::Result<T> {
        for millis in PATIENCE {
            match operation() {
                Err(error) if may_pass(&error) => self.disk.wait(Duration::from_millis(millis)),
                result => return result,
            }
        }
        operation()
    }
}
