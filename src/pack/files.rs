//! The files of a pack, read into memory from a folder or a zip.
//!
//! A name in `pack.toml` is only ever looked up among them. So it cannot lead out of the pack.

use super::PackError;
use crate::import::zip_names;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

pub const MOST_FILES: usize = 2000;
pub const MOST_PACKED_MEBIBYTES: usize = 32;
pub const MOST_UNPACKED_MEBIBYTES: usize = 64;
const MEBIBYTE: u64 = 1 << 20;
/// Notepad gives a file the second name unless it is told not to.
const MANIFEST_NAMES: [&str; 2] = ["pack.toml", "pack.toml.txt"];

pub type Bytes = Cow<'static, [u8]>;

/// Each file, by its path from the folder of `pack.toml` in the form that [`folded`] gives.
#[derive(Debug, Default)]
pub struct PackFiles(BTreeMap<String, Bytes>);

/// Whether a path is a pack or its `pack.toml`. This reads no more than the names of its files.
pub fn is_pack(path: &Path) -> bool {
    let path = folder_if_manifest(path);
    let names = if path.is_dir() {
        let near_top = entries_in(path, 2).take(MOST_FILES).flatten();
        near_top.map(|entry| name_within(path, &entry)).collect()
    } else {
        open_zip(path).map(|(_, names)| names).unwrap_or_default()
    };
    root_among(&names).is_some()
}

impl PackFiles {
    /// Reads a folder, a zip, or the folder that a `pack.toml` is in.
    pub fn open(path: &Path) -> Result<Self, PackError> {
        let path = folder_if_manifest(path);
        if path.is_dir() {
            Self::in_folder(path)
        } else {
            Self::in_zip(path)
        }
    }

    /// The files of a folder that is compiled into the program.
    pub fn built_in(folder: &'static include_dir::Dir<'static>) -> Self {
        let mut files = BTreeMap::new();
        for file in folder.files() {
            files.insert(
                file.path().to_string_lossy().into_owned(),
                file.contents().into(),
            );
        }
        Self(files)
    }

    pub(super) fn manifest(&self) -> Option<&Bytes> {
        MANIFEST_NAMES.iter().find_map(|&name| self.0.get(name))
    }

    /// The file with this path. Its `.txt` may be left out, since Windows hides that.
    pub(super) fn get(&self, path: &str) -> Option<&Bytes> {
        let path = folded(path);
        self.0
            .get(&path)
            .or_else(|| self.0.get(&format!("{path}.txt")))
    }

    /// The names and bytes of the files in one of the pack's folders.
    pub(super) fn inside(&self, folder: &str) -> Vec<(String, Vec<u8>)> {
        let prefix = folded(folder) + "/";
        let mut files = Vec::new();
        for (path, bytes) in &self.0 {
            if let Some(name) = path.strip_prefix(&prefix) {
                files.push((name.to_owned(), bytes.to_vec()));
            }
        }
        files
    }

    /// Links are not followed, since they may lead anywhere.
    fn in_folder(folder: &Path) -> Result<Self, PackError> {
        let mut entries = Vec::new();
        let mut size = 0u64;
        for (count, entry) in entries_in(folder, usize::MAX).enumerate() {
            let entry = entry.map_err(PackError::cannot_read)?;
            size = size.saturating_add(entry.metadata().map_err(PackError::cannot_read)?.len());
            check_limits(count + 1, size)?;
            if entry.file_type().is_file() {
                entries.push(entry);
            }
        }
        let names: Vec<String> = entries
            .iter()
            .map(|entry| name_within(folder, entry))
            .collect();
        Self::gather(&names, |index| {
            fs::read(entries[index].path()).map_err(PackError::cannot_read)
        })
    }

    fn in_zip(path: &Path) -> Result<Self, PackError> {
        check_packed_size(fs::metadata(path).map_err(PackError::cannot_read)?.len())?;
        let (mut archive, names) = open_zip(path)?;
        let mut size = 0u64;
        for index in 0..archive.len() {
            size = size.saturating_add(
                archive
                    .by_index_raw(index)
                    .map_err(PackError::cannot_read)?
                    .size(),
            );
            check_limits(index + 1, size)?;
        }
        Self::gather(&names, |index| {
            let file = archive.by_index(index).map_err(PackError::cannot_read)?;
            // A file is not believed past the size that it has claimed.
            let claimed_size = file.size();
            let mut bytes = Vec::new();
            file.take(claimed_size)
                .read_to_end(&mut bytes)
                .map_err(PackError::cannot_read)?;
            Ok(bytes)
        })
    }

    /// Reads those of the named files that lie beside `pack.toml` or below it.
    fn gather(
        names: &[String],
        mut read: impl FnMut(usize) -> Result<Vec<u8>, PackError>,
    ) -> Result<Self, PackError> {
        let root = root_among(names).ok_or(PackError::NoManifest)?;
        let mut files = BTreeMap::new();
        for (index, name) in names.iter().enumerate() {
            if !is_clutter(name)
                && let Some(path) = name.strip_prefix(&root)
            {
                files.insert(path.to_owned(), read(index)?.into());
            }
        }
        Ok(Self(files))
    }
}

pub(super) fn check_packed_size(size: u64) -> Result<(), PackError> {
    if size > MOST_PACKED_MEBIBYTES as u64 * MEBIBYTE {
        return Err(PackError::TooLarge);
    }
    Ok(())
}

pub(super) fn check_limits(file_count: usize, size: u64) -> Result<(), PackError> {
    if file_count > MOST_FILES || size > MOST_UNPACKED_MEBIBYTES as u64 * MEBIBYTE {
        return Err(PackError::TooLarge);
    }
    Ok(())
}

fn folder_if_manifest(path: &Path) -> &Path {
    let name = folded(&path.file_name().unwrap_or_default().to_string_lossy());
    match path.parent() {
        _ if !MANIFEST_NAMES.contains(&name.as_str()) => path,
        Some(folder) if folder != "" => folder,
        _ => Path::new("."),
    }
}

fn entries_in(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let entries = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(depth)
        .into_iter();
    entries.filter_entry(|entry| !is_clutter(&folded(&entry.file_name().to_string_lossy())))
}

fn name_within(folder: &Path, entry: &DirEntry) -> String {
    let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
    folded(&path.to_string_lossy())
}

/// A zip, and the folded path of each of its entries.
fn open_zip(path: &Path) -> Result<(ZipArchive<BufReader<File>>, Vec<String>), PackError> {
    // Opening a pipe would wait for ever.
    if !path.is_file() {
        return Err(PackError::NoManifest);
    }
    let file = File::open(path).map_err(PackError::cannot_read)?;
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(PackError::cannot_read)?;
    let names = zip_names(&mut archive).map_err(PackError::cannot_read)?;
    let names = names.iter().map(|name| folded(name)).collect();
    Ok((archive, names))
}

/// What the paths of the pack's files begin with: nothing, or the one folder that has a `pack.toml`.
fn root_among(names: &[String]) -> Option<String> {
    if names
        .iter()
        .any(|name| MANIFEST_NAMES.contains(&name.as_str()))
    {
        return Some(String::new());
    }
    let mut folders = Vec::new();
    for name in names {
        if let Some((folder, file)) = name.split_once('/')
            && MANIFEST_NAMES.contains(&file)
            && !is_clutter(folder)
        {
            folders.push(folder);
        }
    }
    folders.dedup();
    match folders[..] {
        [only] => Some(format!("{only}/")),
        _ => None,
    }
}

/// Whether a path is hidden or leads upwards, or is in the folder that macOS adds to a zip.
fn is_clutter(path: &str) -> bool {
    path.split('/')
        .any(|part| part.starts_with('.') || part == "__macosx")
}

/// A path without what differs between systems: letter case, the form of accents, and the slashes.
fn folded(path: &str) -> String {
    let path: String = path.trim().to_lowercase().nfc().collect();
    let parts: Vec<&str> = path
        .split(['/', '\\'])
        .filter(|part| !["", "."].contains(part))
        .collect();
    parts.join("/")
}
