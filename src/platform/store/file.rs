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
fn read<T: Document>(path: &Path) -> io::Result<Option<Reading<T>>> {
    match File::open(path).and_then(|file| read_at_most(file, MAX_BYTES)) {
        Ok(bytes) => Ok(Some(T::decode(&bytes))),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// The file's contents if they are whole. Changes nothing.
pub fn peek<T: Document>(path: &Path) -> Option<T> {
    match read(path) {
        Ok(Some(Reading::Whole(value))) => Some(value),
        _ => None,
    }
}

/// The best contents there are. A damaged file is kept aside and mended where the folder allows.
pub fn load<T: Document>(path: &Path, troubles: &mut Vec<Trouble>) -> Option<T> {
    let (file, kept) = (name_of(path), || name_of(&aside(path)));
    let (value, trouble) = match read::<T>(path) {
        Ok(Some(Reading::Whole(value))) => return Some(value),
        Ok(None) => (Some(peek(&spare(path))?), Trouble::Missing { file }),
        Ok(Some(Reading::Partial(value, keys))) => (
            Some(value),
            Trouble::BadEntries { keys: keys[..keys.len().min(5)].join(", "), kept: kept() },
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

/// Refuses a file from a newer version, and copies a damaged one aside.
fn make_way<T: Document>(path: &Path) -> Result<(), Trouble> {
    match read::<T>(path)? {
        None | Some(Reading::Whole(_)) => Ok(()),
        Some(Reading::Newer) => Err(Trouble::Newer { file: name_of(path) }),
        Some(Reading::Partial(..) | Reading::Damaged(_)) => {
            let kept = aside(path);
            // A link needs no room on a full disk, but not every file system has links.
            Ok(fs::hard_link(path, &kept).or_else(|_| fs::copy(path, &kept).map(drop))?)
        }
    }
}

/// The first name not yet taken among `NAME.damaged-1`, `NAME.damaged-2`, …
fn aside(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number: u64| path.with_added_extension(format!("damaged-{number}")));
    names.find(|name| !name.exists()).unwrap_or_default()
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
