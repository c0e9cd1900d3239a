//! All the boards of a folder, a zip, a file or a pasted text, to be added to My boards at once.

use super::{MAX_BYTES, MEBIBYTE, MOST_BOARDS, TextError, boards_in, decode, zip_names};
use crate::i18n::{Phrase, excerpt, t};
use crate::rules::Layout;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;
use zip::ZipArchive;

// Past any of these, reading stops and says so.
const MOST_FILES: usize = 20_000;
const MOST_BYTES: usize = 256 * MEBIBYTE;
/// Folders that are nested more deeply are not entered, so a loop of links ends.
const DEEPEST_FOLDER: usize = 8;

/// Collections often have a picture or a description beside each layout. These are not read.
const PICTURE_ENDINGS: [&str; 9] = [
    "bmp", "gif", "heic", "jpeg", "jpg", "png", "svg", "svgz", "webp",
];
const OTHER_ENDINGS: [&str; 5] = ["db", "desktop", "ini", "md", "tsx"];

/// A board to be kept under a name.
#[derive(Debug, Clone, PartialEq)]
pub struct NamedLayout {
    pub name: String,
    pub layout: Layout,
}

/// The boards that were found, and what the player should know about the rest.
#[derive(Debug, Clone, Default)]
pub struct Collection {
    pub boards: Vec<NamedLayout>,
    /// Why files or boards were left out.
    pub refusals: Vec<Phrase>,
    /// What was guessed in reading the boards.
    pub warnings: Vec<Phrase>,
    /// How many pictures lay among the files.
    pub picture_count: usize,
    files_seen: usize,
    bytes_read: usize,
}

impl Collection {
    /// The boards of a pasted text. Those without a name are called `untitled`, with a number.
    pub fn in_text(text: &str, untitled: &str) -> Self {
        let mut collection = Self::default();
        collection.add_boards(untitled, untitled, text.as_bytes());
        collection.finished()
    }

    /// The boards of a folder, a zip or a file.
    pub fn at(path: &Path) -> Self {
        let mut collection = Self::default();
        collection.add_path(path, 0);
        collection.finished()
    }

    fn is_full(&self) -> bool {
        self.files_seen > MOST_FILES
            || self.bytes_read > MOST_BYTES
            || self.boards.len() > MOST_BOARDS
    }

    fn finished(mut self) -> Self {
        if self.is_full() {
            let size = MOST_BYTES / MEBIBYTE;
            let reason = t!(
                "error-collection",
                files = MOST_FILES,
                boards = MOST_BOARDS,
                size = size
            );
            self.refusals.insert(0, reason);
        }
        self
    }

    fn add_path(&mut self, path: &Path, depth: usize) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let added = if path.is_dir() {
            self.add_folder(path, depth)
        } else if !path.is_file() {
            // Opening a pipe would wait for ever.
            Err(io::ErrorKind::NotFound.into())
        } else if has_ending(&name, &["zip"]) {
            self.add_zip(path)
        } else {
            File::open(path).and_then(|file| self.add_file(&name, file))
        };
        if let Err(error) = added {
            self.refuse_unread(&name, error);
        }
    }

    fn add_folder(&mut self, folder: &Path, depth: usize) -> io::Result<()> {
        let mut entries: Vec<_> = fs::read_dir(folder)?
            .take(MOST_FILES + 1)
            .collect::<Result<_, _>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            if self.is_full() {
                break;
            }
            self.files_seen += 1;
            let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
            if !is_hidden && depth < DEEPEST_FOLDER {
                self.add_path(&entry.path(), depth + 1);
            }
        }
        Ok(())
    }

    /// A zip is only read into memory. Its names are never used as paths.
    fn add_zip(&mut self, path: &Path) -> io::Result<()> {
        let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
        for (index, path) in zip_names(&mut archive)?.iter().enumerate() {
            if self.is_full() {
                break;
            }
            self.files_seen += 1;
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            if name.is_empty() || name.starts_with('.') {
                continue;
            }
            let file = archive.by_index(index).map_err(io::Error::from);
            if let Err(error) = file.and_then(|file| self.add_file(name, file)) {
                self.refuse_unread(name, error);
            }
        }
        Ok(())
    }

    fn add_file(&mut self, name: &str, file: impl Read) -> io::Result<()> {
        if has_ending(name, &PICTURE_ENDINGS) {
            self.picture_count += 1;
            return Ok(());
        }
        if has_ending(name, &OTHER_ENDINGS) {
            return Ok(());
        }
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        self.bytes_read += bytes.len();
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        self.add_boards(name, stem, &bytes);
        Ok(())
    }

    /// Adds the boards of one text. `source` is what a message calls it.
    fn add_boards(&mut self, source: &str, untitled: &str, bytes: &[u8]) {
        let boards: Vec<Result<_, TextError>> = match decode(bytes) {
            Ok(text) => boards_in(&text).take(MOST_BOARDS + 1).collect(),
            Err(error) => vec![Err(error)],
        };
        let is_alone = boards.len() == 1;
        for (number, parsed) in (1..).zip(boards) {
            let parsed = match parsed {
                Ok(parsed) => parsed,
                Err(error) => {
                    self.refusals.push(about(source, error));
                    continue;
                }
            };
            let name = match parsed.name {
                Some(name) => name,
                None if is_alone => excerpt(untitled),
                None => excerpt(&format!("{untitled} {number}")),
            };
            for warning in parsed.warnings {
                self.warnings.push(about(&name, warning));
            }
            let layout = parsed.layout;
            self.boards.push(NamedLayout { name, layout });
        }
    }

    fn refuse_unread(&mut self, name: &str, error: impl Display) {
        let problem = t!("error-cannot-read", reason = error.to_string());
        self.refusals.push(about(name, problem));
    }
}

fn about(name: &str, problem: impl Into<Phrase>) -> Phrase {
    t!(
        "error-in-file",
        file = excerpt(name),
        problem = problem.into()
    )
}

fn has_ending(name: &str, endings: &[&str]) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    endings
        .iter()
        .any(|known| ending.eq_ignore_ascii_case(known))
}
