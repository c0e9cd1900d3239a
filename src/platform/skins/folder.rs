//! A folder of pictures as a skin, with its optional manifest.

use super::{Face, MAX_FILE_BYTES, OwnSkin, Skin, SkipReason, Skipped, picture};
use crate::platform::Folders;
use crate::platform::files::{entries, name_of, read_at_most};
use crate::platform::sound::{Cue, Recording, Recordings};
use crate::rules::{MAX_KINDS, text};
use image::RgbaImage;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::{collections::BTreeMap, fs, io, sync::Arc};

const MANIFEST: &str = "skin.toml";
const MANIFEST_VERSION: u32 = 1;
const PICTURE_ENDINGS: [&str; 5] = ["png", "jpg", "jpeg", "webp", "svg"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Manifest {
    version: u32,
    name: Option<String>,
    music: Option<String>,
    sounds: BTreeMap<String, String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Loaded {
    pub skin: Skin,
    pub skipped: Vec<Skipped>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ImportError {
    NoPictures(Vec<Skipped>),
    CannotCopy(String),
}

/// What was usable in a folder.
#[derive(Default)]
struct Contents {
    pictures: Vec<RgbaImage>,
    recordings: Recordings,
    /// The manifest and the recordings that it names.
    extras: Vec<PathBuf>,
    skipped: Vec<Skipped>,
}

fn id_of(folder: &Path) -> String {
    format!("own/{}", folder.file_name().unwrap_or_default().to_string_lossy())
}

fn skin_folders(folders: &Folders) -> impl Iterator<Item = PathBuf> {
    entries(&folders.skins()).into_iter().filter(|path| path.is_dir())
}

pub fn list(folders: &Folders) -> Vec<OwnSkin> {
    let own_skin = |folder: PathBuf| {
        let name = read_manifest(&folder.join(MANIFEST)).ok().and_then(|manifest| manifest.name);
        let title = name.map(|name| text::excerpt(name.trim())).filter(|name| !name.is_empty());
        OwnSkin { id: id_of(&folder), title: title.unwrap_or_else(|| name_of(&folder)) }
    };
    skin_folders(folders).map(own_skin).collect()
}

/// `None` if there is no such skin, or no usable picture in it.
pub fn load(folders: &Folders, id: &str) -> Option<Loaded> {
    let contents = Contents::of(&skin_folders(folders).find(|folder| id_of(folder) == id)?);
    (!contents.pictures.is_empty()).then(|| contents.into_loaded(id.into()))
}

/// Copies a folder's usable files among the player's skins. Pictures are copied as fitted, so the
/// skin loads quickly and outlives the folder that it came from.
pub fn import(folders: &Folders, source: &Path) -> Result<Loaded, ImportError> {
    let contents = Contents::of(source);
    if contents.pictures.is_empty() {
        return Err(ImportError::NoPictures(contents.skipped));
    }
    let is_ours = source.parent() == Some(&folders.skins());
    let home =
        if is_ours { Ok(source.into()) } else { contents.copy(&folders.skins(), &name_of(source)) };
    Ok(contents
        .into_loaded(id_of(&home.map_err(|error| ImportError::CannotCopy(error.to_string()))?)))
}

fn read(path: &Path) -> Result<Vec<u8>, SkipReason> {
    let size =
        fs::metadata(path).ok().filter(fs::Metadata::is_file).ok_or(SkipReason::Broken)?.len();
    if size > MAX_FILE_BYTES as u64 {
        return Err(SkipReason::TooManyBytes);
    }
    fs::File::open(path)
        .and_then(|file| read_at_most(file, MAX_FILE_BYTES))
        .map_err(|_| SkipReason::Broken)
}

fn read_manifest(path: &Path) -> Result<Manifest, SkipReason> {
    let bytes = read(path)?;
    let text = text::unicode(&bytes).ok_or(SkipReason::Broken)?;
    let manifest: Manifest = toml::from_str(&text).map_err(|_| SkipReason::Broken)?;
    if manifest.version > MANIFEST_VERSION { Err(SkipReason::Newer) } else { Ok(manifest) }
}

impl Contents {
    fn of(folder: &Path) -> Self {
        let (mut contents, files) = (Self::default(), entries(folder));
        for path in &files {
            let ending = path.extension().unwrap_or_default();
            if PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
                let added = contents.add_picture(path);
                contents.note(name_of(path), added);
            } else if name_of(path) == MANIFEST {
                let added =
                    read_manifest(path).map(|manifest| contents.add_sounds(manifest, &files));
                if contents.note(MANIFEST.into(), added).is_some() {
                    contents.extras.push(path.clone());
                }
            }
        }
        contents
    }

    fn note<T>(&mut self, file: String, result: Result<T, SkipReason>) -> Option<T> {
        result.map_err(|reason| self.skipped.push(Skipped { file, reason })).ok()
    }

    fn add_picture(&mut self, path: &Path) -> Result<(), SkipReason> {
        if self.pictures.len() == MAX_KINDS {
            return Err(SkipReason::TooMany);
        }
        let picture = picture::decode(&read(path)?)?;
        if self.pictures.iter().any(|known| looks_the_same(known, &picture)) {
            return Err(SkipReason::Repeated);
        }
        self.pictures.push(picture);
        Ok(())
    }

    fn add_sounds(&mut self, manifest: Manifest, files: &[PathBuf]) {
        self.recordings.music = manifest.music.and_then(|file| self.recording(&file, files));
        for (cue, file) in
            manifest.sounds.into_iter().filter(|(cue, _)| Cue::NAMES.contains(&cue.as_str()))
        {
            let recording = self.recording(&file, files);
            self.recordings.cues.extend(recording.map(|recording| (cue, recording)));
        }
    }

    /// The name is looked up among the folder's files, so that it cannot lead out of it.
    fn recording(&mut self, name: &str, files: &[PathBuf]) -> Option<Recording> {
        let path = files.iter().find(|path| path.file_name().is_some_and(|file| file == name));
        let bytes = path.ok_or(SkipReason::Broken).and_then(|path| read(path));
        let recording = bytes.and_then(|bytes| Recording::new(bytes).ok_or(SkipReason::Broken));
        self.note(text::excerpt(name), recording).inspect(|_| self.extras.extend(path.cloned()))
    }

    /// Fills a hidden folder and then renames it, so that no half-copied skin is ever listed.
    fn copy(&self, skins: &Path, name: &str) -> io::Result<PathBuf> {
        let draft = skins.join(format!(".adding-{}", std::process::id()));
        let name = Some(name.trim_matches(['.', '/', '\\', ':']))
            .filter(|name| !name.is_empty())
            .unwrap_or("skin");
        let numbered = (2..).map(|number: u64| skins.join(format!("{name} {number}")));
        let home = std::iter::once(skins.join(name))
            .chain(numbered)
            .find(|path| !path.exists())
            .unwrap_or_default();
        let fill = || {
            fs::create_dir_all(&draft)?;
            for (index, picture) in self.pictures.iter().enumerate() {
                picture
                    .save(draft.join(format!("{:02}.png", index + 1)))
                    .map_err(io::Error::other)?;
            }
            for path in &self.extras {
                fs::write(draft.join(path.file_name().unwrap_or_default()), fs::read(path)?)?;
            }
            fs::rename(&draft, &home)
        };
        fill().inspect_err(|_| _ = fs::remove_dir_all(&draft)).map(|()| home)
    }

    fn into_loaded(self, id: String) -> Loaded {
        let faces =
            self.pictures.into_iter().map(|picture| Face::Picture(Arc::new(picture))).collect();
        Loaded { skin: Skin { id, faces, recordings: self.recordings }, skipped: self.skipped }
    }
}

/// Allows for the noise of saving one picture again in another format or size.
fn looks_the_same(a: &RgbaImage, b: &RgbaImage) -> bool {
    let mut far_apart = a.iter().zip(b.iter()).filter(|(a, b)| a.abs_diff(**b) > 24);
    a.dimensions() == b.dimensions() && far_apart.nth(a.len() / 400).is_none()
}
