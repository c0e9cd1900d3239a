//! Reads what players bring, never more of it than a limit allows.

use crate::i18n::{Phrase, excerpt, t};
use crate::rules::text::{self, MAX_BYTES, ParsedBoard, TextError};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum ReadError {
    Io { file: String, reason: String },
    Text { file: String, error: TextError },
    CannotWrite { file: String, reason: String },
    TooManyShapes { left_out: usize, limit: usize },
}

impl ReadError {
    pub(super) fn in_file(mut self, name: String) -> Self {
        if let Self::Io { file, .. } | Self::Text { file, .. } = &mut self {
            *file = name;
        }
        self
    }
}

impl From<ReadError> for Phrase {
    fn from(error: ReadError) -> Self {
        let (file, problem) = match error {
            ReadError::Io { file, reason } => (file, t!("error-cannot-read", reason = reason)),
            ReadError::CannotWrite { file, reason } => {
                (file, t!("error-cannot-write", reason = reason))
            }
            ReadError::Text { file, error } => (file, error.into()),
            ReadError::TooManyShapes { left_out, limit } => {
                return t!("error-too-many-shapes", count = left_out, limit = limit);
            }
        };
        t!("error-in-file", file = file, problem = problem)
    }
}

/// Reads one byte past `limit` at most, so that the caller can tell a file that is too long.
pub(super) fn read_at_most(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map(|_| bytes)
}

/// What a message calls a file.
pub(super) fn name_of(path: &Path) -> String {
    excerpt(
        &path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy(),
    )
}

/// How settings and records name one of the player's skins.
pub(super) fn own_id(path: &Path) -> String {
    format!("own/{}", path.file_name().unwrap_or_default().display())
}

/// What is in a folder, by name, without hidden files and those that Windows leaves about.
/// A missing folder is empty.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let is_clutter =
        |name: &str| name.starts_with('.') || matches!(name, "desktop.ini" | "thumbs.db");
    let mut paths: Vec<PathBuf> = paths
        .filter(|path| !is_clutter(&name_of(path).to_lowercase()))
        .collect();
    paths.sort();
    paths
}

/// Decodes a file, or standard input for `-`, and hands its text to `parse`.
pub fn read_text<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, TextError>,
) -> Result<T, ReadError> {
    let file = path.display().to_string();
    let bytes = if path == "-" {
        read_at_most(io::stdin().lock(), MAX_BYTES)
    } else {
        fs::File::open(path).and_then(|source| read_at_most(source, MAX_BYTES))
    };
    let bytes = bytes.map_err(|error| ReadError::Io {
        file: file.clone(),
        reason: error.to_string(),
    })?;
    text::decode(&bytes)
        .and_then(|text| parse(&text))
        .map_err(|error| ReadError::Text { file, error })
}

/// The first board of a file.
pub fn read_first_board(path: &Path) -> Result<ParsedBoard, ReadError> {
    read_text(path, ParsedBoard::first_in)
}
