//! One saved file and its spare copy. Callers hold the [`lock`].

use super::Trouble;
use super::document::{Document, Reading};
use crate::platform::Folders;
use crate::platform::files::{name_of, read_at_most};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Far above what the game writes. A longer file reads as damaged.
const MAX_BYTES: usize = 64 << 20;
const KEYS_NAMED: usize = 5;

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::CannotSave { reason: error.to_string() }
    }
}

/// Keeps other running copies out until it is dropped. Where no lock can be had, work goes on.
pub fn lock(folders: &Folders) -> Option<File> {
    fs::create_dir_all(folders.data()).ok()?;
    let file = File::options().create(true).append(true).open(folders.data().join("lock")).ok()?;
    file.lock().ok().map(|()| file)
}

fn spare(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// `None` if there is no such file.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match File::open(path).and_then(|file| read_at_most(file, MAX_BYTES)) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

fn decode<T: Document>(path: &Path) -> io::Result<Option<Reading<T>>> {
    Ok(read(path)?.map(|bytes| T::decode(&bytes)))
}

/// The file's contents if they are whole. Changes nothing.
pub fn peek<T: Document>(path: &Path) -> Option<T> {
    match decode(path) {
        Ok(Some(Reading::Whole(value))) => Some(value),
        _ => None,
    }
}

/// The best contents there are. A damaged file is kept aside and mended where the folder allows.
pub fn load<T: Document>(path: &Path, troubles: &mut Vec<Trouble>) -> Option<T> {
    let file = name_of(path);
    // Where it cannot be set aside it cannot be written over either, and so keeps its name.
    let kept = || name_of(&keep_aside(path).unwrap_or_else(|_| path.into()));
    let (value, trouble) = match decode::<T>(path) {
        Ok(Some(Reading::Whole(value))) => return Some(value),
        Ok(None) => (Some(peek(&spare(path))?), Trouble::Missing { file }),
        Ok(Some(Reading::Partial(value, keys))) => (
            Some(value),
            Trouble::BadEntries {
                keys: keys[..keys.len().min(KEYS_NAMED)].join(", "),
                kept: kept(),
            },
        ),
        Ok(Some(Reading::Damaged(remains))) => match peek(&spare(path)) {
            Some(value) => (Some(value), Trouble::Restored { file, kept: kept() }),
            None => (remains, Trouble::Lost { file, kept: kept() }),
        },
        Ok(Some(Reading::Newer)) => (None, Trouble::Newer { file }),
        Err(error) => {
            (peek(&spare(path)), Trouble::CannotSave { reason: format!("{file}: {error}") })
        }
    };
    troubles.push(trouble);
    // If this fails, so will the next save, and that is reported.
    _ = save(path, value.as_ref());
    value
}

/// Writes the file and its spare, or with `None` removes both.
pub fn save<T: Document>(path: &Path, value: Option<&T>) -> Result<(), Trouble> {
    let (main, spare) = (path, &spare(path));
    make_way::<T>(main)?;
    make_way::<T>(spare)?;
    match value {
        Some(value) => {
            let bytes = value.encode()?;
            Ok(replace(main, &bytes).and_then(|()| replace(spare, &bytes))?)
        }
        // The spare goes first, or a kill in between would bring the file back.
        None => Ok(remove(spare).and_then(|()| remove(main))?),
    }
}

/// Refuses a file from a newer version, and keeps a damaged one aside.
fn make_way<T: Document>(path: &Path) -> Result<(), Trouble> {
    match decode::<T>(path)? {
        None | Some(Reading::Whole(_)) => Ok(()),
        Some(Reading::Newer) => Err(Trouble::Newer { file: name_of(path) }),
        Some(Reading::Partial(..) | Reading::Damaged(_)) => Ok(keep_aside(path).map(drop)?),
    }
}

/// Copies a file to the first free name among `NAME.damaged-1`, `NAME.damaged-2`, … unless one of
/// them holds it already, as it does each time that a failed save is tried again.
fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let (bytes, mut number) = (read(path)?, 0u64);
    loop {
        number += 1;
        let kept = path.with_added_extension(format!("damaged-{number}"));
        if kept.symlink_metadata().is_err() {
            // A link needs no room on a full disk, but not every file system has links.
            return fs::hard_link(path, &kept)
                .or_else(|_| fs::copy(path, &kept).map(drop))
                .map(|()| kept.clone())
                .inspect_err(|_| _ = fs::remove_file(&kept));
        } else if read(&kept).is_ok_and(|earlier| earlier == bytes) {
            return Ok(kept);
        }
    }
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // One fixed name, safe under the lock, so that kills leave no pile of drafts.
    let draft = path.with_added_extension("new");
    let written = File::create(&draft)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
