//! Reads what players bring, never more of it than a limit allows.

use crate::i18n::{Phrase, t};
use crate::import::{self, MAX_BYTES, ParsedBoard, TextError};
use crate::store::is_clutter;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Why a file that a player named could not be used.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum ReadError {
    Io { file: String, reason: String },
    Text { file: String, error: TextError },
}

impl From<ReadError> for Phrase {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io { file, reason } => {
                let problem = t!("error-cannot-read", reason = reason);
                t!("error-in-file", file = file, problem = problem)
            }
            ReadError::Text { file, error } => {
                t!("error-in-file", file = file, problem = Phrase::from(error))
            }
        }
    }
}

/// Reads one byte past `limit` at most, so that the caller can tell a file that is too long.
pub(super) fn read_at_most(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// How settings and records name one of the player's skins.
pub(super) fn own_id(path: &Path) -> String {
    format!("own/{}", path.file_name().unwrap_or_default().display())
}

/// What is in a folder, in the order of the names and without clutter. A missing folder is empty.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let Ok(listing) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut paths: Vec<PathBuf> = listing.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| !is_clutter(path));
    paths.sort();
    paths
}

/// Decodes a file, or standard input for `-`, and hands its text to `parse`.
pub fn read_text<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, TextError>,
) -> Result<T, ReadError> {
    let file = path.display().to_string();
    let bytes = match read_bytes(path) {
        Ok(bytes) => bytes,
        Err(error) => {
            return Err(ReadError::Io {
                file,
                reason: error.to_string(),
            });
        }
    };
    let parsed = import::decode(&bytes).and_then(|text| parse(&text));
    parsed.map_err(|error| ReadError::Text { file, error })
}

/// The first board of a file.
pub fn read_first_board(path: &Path) -> Result<ParsedBoard, ReadError> {
    read_text(path, ParsedBoard::first_in)
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    if path == "-" {
        return read_at_most(io::stdin().lock(), MAX_BYTES);
    }
    read_at_most(fs::File::open(path)?, MAX_BYTES)
}
