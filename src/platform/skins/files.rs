//! The files of a skin, whether it is a folder, a zip or one file.
//!
//! A zip is only ever read into memory, and the names in it are never used as paths, so none can
//! lead anywhere.

use super::error::{MAX_FILE_BYTES, MAX_ZIP_BYTES, MAX_ZIP_FILES};
use super::{SkinError, SkipReason, kde};
use crate::platform::files::{entries, read_at_most};
use crate::rules::text::unicode;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use zip::ZipArchive;

const PICTURE_ENDINGS: [&str; 8] = ["png", "jpg", "jpeg", "webp", "gif", "bmp", "svg", "svgz"];

/// A skin's files. Each is known by its index in `names`.
pub struct Files {
    /// The files' names without their folders. Those of a folder or a zip are sorted character by
    /// character.
    pub names: Vec<String>,
    storage: Storage,
}

enum Storage {
    /// The path of each file.
    Disk(Vec<PathBuf>),
    Zip {
        archive: ZipArchive<BufReader<File>>,
        /// The index in the archive of each file.
        indexes: Vec<usize>,
    },
}

/// A file in a zip. These sort by name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ZipEntry {
    name: String,
    index: usize,
}

impl Files {
    /// Lists the files of a folder or a zip, or else one file and those that belong with it.
    pub fn open(path: &Path) -> Result<Self, SkinError> {
        let metadata = fs::metadata(path).map_err(cannot_read)?;
        if metadata.is_dir() {
            // `entries` would take a folder that cannot be read for an empty one.
            fs::read_dir(path).map_err(cannot_read)?;
            Ok(Self::on_disk(entries(path)))
        } else if metadata.is_file() && is_zip(path) {
            let file = File::open(path).map_err(cannot_read)?;
            Self::in_zip(file, metadata.len())
        } else {
            Ok(Self::on_disk(with_companions(path)))
        }
    }

    fn on_disk(paths: Vec<PathBuf>) -> Self {
        Self {
            names: paths.iter().map(|path| file_name(path)).collect(),
            storage: Storage::Disk(paths),
        }
    }

    fn in_zip(file: File, packed_size: u64) -> Result<Self, SkinError> {
        if packed_size > MAX_ZIP_BYTES as u64 {
            return Err(SkinError::ZipTooLarge);
        }
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(cannot_read)?;
        let listed = list_zip(&mut archive)?;
        let indexes = listed.iter().map(|entry| entry.index).collect();
        Ok(Self {
            names: listed.into_iter().map(|entry| entry.name).collect(),
            storage: Storage::Zip { archive, indexes },
        })
    }

    /// The index of the first file with this name.
    pub fn find(&self, wanted: &str) -> Option<usize> {
        self.names.iter().position(|name| name == wanted)
    }

    pub fn read(&mut self, index: usize) -> Result<Vec<u8>, SkipReason> {
        match &mut self.storage {
            Storage::Disk(paths) => read_file(&paths[index]),
            Storage::Zip { archive, indexes } => {
                let file = archive.by_index(indexes[index]).map_err(broken)?;
                let claimed_size = file.size();
                read_within_limit(file, claimed_size)
            }
        }
    }

    /// Reads the first file with this name. One that is missing counts as broken.
    pub fn read_named(&mut self, name: &str) -> Result<Vec<u8>, SkipReason> {
        let index = self.find(name).ok_or(SkipReason::Broken)?;
        self.read(index)
    }
}

/// The files at any depth of a zip, by name, without folders and hidden files.
fn list_zip(archive: &mut ZipArchive<BufReader<File>>) -> Result<Vec<ZipEntry>, SkinError> {
    let mut listed = Vec::new();
    let mut unpacked_size = 0u64;
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(cannot_read)?;
        unpacked_size = unpacked_size.saturating_add(file.size());
        if index >= MAX_ZIP_FILES || unpacked_size > MAX_ZIP_BYTES as u64 {
            return Err(SkinError::ZipTooLarge);
        }
        // Zips made on Chinese Windows have their names in GB18030.
        let path = unicode(file.name_raw()).unwrap_or_default();
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        if !name.is_empty() && !name.starts_with('.') {
            listed.push(ZipEntry {
                name: name.to_owned(),
                index,
            });
        }
    }
    listed.sort();
    Ok(listed)
}

/// A file, and then those beside it that it may need: a tile set's drawing, or a sheet's mask.
fn with_companions(path: &Path) -> Vec<PathBuf> {
    let folder = match path.parent() {
        Some(parent) if parent != "" => parent,
        _ => Path::new("."),
    };
    let mut paths = vec![path.to_owned()];
    for other in entries(folder) {
        let is_companion = if kde::is_desktop_file(path) {
            has_ending(&other, &["svg", "svgz"])
        } else {
            is_mask_of(&file_name(&other), &file_name(path))
        };
        if is_companion {
            paths.push(other);
        }
    }
    paths
}

/// Reads an ordinary file that is within the limit on size.
pub fn read_file(path: &Path) -> Result<Vec<u8>, SkipReason> {
    let metadata = fs::metadata(path).map_err(|_| SkipReason::Broken)?;
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(SkipReason::Broken);
    }
    let file = File::open(path).map_err(broken)?;
    read_within_limit(file, metadata.len())
}

/// Reads a file that says it has `claimed_size` bytes. One that turns out longer is broken.
fn read_within_limit(source: impl Read, claimed_size: u64) -> Result<Vec<u8>, SkipReason> {
    if claimed_size > MAX_FILE_BYTES as u64 {
        return Err(SkipReason::TooManyBytes);
    }
    let bytes = read_at_most(source, claimed_size as usize).map_err(broken)?;
    if bytes.len() as u64 > claimed_size {
        return Err(SkipReason::Broken);
    }
    Ok(bytes)
}

fn cannot_read(error: impl Display) -> SkinError {
    SkinError::CannotRead(error.to_string())
}

/// Logs why a file cannot be read, since the player is only told that it is broken.
fn broken(error: impl Display) -> SkipReason {
    log::debug!("cannot read one of a skin's files: {error}");
    SkipReason::Broken
}

/// Whether a file's extension is one of `endings`, in any letter case.
pub fn has_ending(name: impl AsRef<Path>, endings: &[&str]) -> bool {
    let Some(extension) = name.as_ref().extension() else {
        return false;
    };
    endings
        .iter()
        .any(|ending| extension.eq_ignore_ascii_case(ending))
}

/// Whether a file's name is that of a picture in a format that the game reads.
pub fn is_picture(name: impl AsRef<Path>) -> bool {
    has_ending(name, &PICTURE_ENDINGS)
}

pub fn is_zip(path: &Path) -> bool {
    has_ending(path, &["zip"])
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

/// A file's name in lower case, without its extension.
pub fn lowercase_stem(name: &str) -> String {
    match name.rsplit_once('.') {
        Some((stem, _extension)) => stem.to_lowercase(),
        None => name.to_lowercase(),
    }
}

/// Whether a file is named as a sheet's mask: `tiles_mask.bmp` or `mask.bmp` for `tiles.bmp`.
pub fn is_mask_of(mask_name: &str, sheet_name: &str) -> bool {
    let mask_stem = lowercase_stem(mask_name);
    if !is_picture(mask_name) || mask_name == sheet_name || !mask_stem.contains("mask") {
        return false;
    }
    let rest = mask_stem.replace("mask", "");
    let subject = rest.trim_matches(['_', '-', ' ', '.']);
    lowercase_stem(sheet_name).contains(subject)
}
