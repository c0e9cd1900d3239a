//! The skins that are not built in: listing them, loading one, adding one and removing one.

use super::atlas::{self, Atlas};
use super::files::{Files, is_picture, is_zip, read_file};
use super::kde::{self, TileSet};
use super::manifest::{self, Manifest};
use super::scan::{Purpose, scan_for};
use super::{Found, Progress, Skin, SkinError, SkipReason, decode};
use crate::i18n::{Phrase, t};
use crate::platform::files::{entries, own_id};
use crate::platform::sound::Recording;
use crate::solver::Cancel;
use crate::store::Folders;
use crate::store::name_of;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::{fs, io};

/// How the id of a skin begins if that came with a pack.
const OF_PACK: &str = "pack/";

/// The id of the skin that came with a pack. It is not listed, and goes when the pack does.
pub fn id_for_pack(pack_id: u64) -> String {
    format!("{OF_PACK}{pack_id:016x}")
}

/// Where skins are kept, and what draws them.
#[derive(Debug, Clone)]
pub struct Library {
    /// The folder of the player's skins, each of which is a folder in it.
    pub own: PathBuf,
    /// The folders that may hold KDE tile sets. The first set of a name wins.
    pub kde: Vec<PathBuf>,
    /// The game's own executable, which draws the pictures.
    pub program: PathBuf,
}

/// A skin as Settings lists it, before it is loaded.
#[derive(Debug, Clone, PartialEq)]
pub struct ListedSkin {
    pub id: String,
    pub title: String,
    /// Whether the skin is in the player's folder, and so can be removed.
    pub is_own: bool,
    path: PathBuf,
}

/// A skin that has been loaded, with what the player should be told about it.
#[derive(Debug, Clone, PartialEq)]
pub struct Loaded {
    pub skin: Skin,
    pub title: String,
    /// What was left out, and why.
    pub complaints: Vec<Phrase>,
}

impl ListedSkin {
    fn of_own_folder(path: PathBuf) -> Self {
        let title = Manifest::in_folder(&path).and_then(|manifest| manifest.title());
        Self {
            id: own_id(&path),
            title: title.unwrap_or_else(|| name_of(&path)),
            is_own: true,
            path,
        }
    }

    /// Returns `None` unless `path` is the `.desktop` file of a tile set.
    fn of_tile_set(path: PathBuf) -> Option<Self> {
        if !kde::is_desktop_file(&path) {
            return None;
        }
        let bytes = read_file(&path).ok()?;
        let Some(tile_set) = TileSet::parse(&bytes) else {
            log::debug!(
                "{} is not a tile set that the game can read",
                path.display()
            );
            return None;
        };
        Some(Self {
            id: format!("kde/{}", path.file_stem().unwrap_or_default().display()),
            title: format!("KDE {}", tile_set.name),
            is_own: false,
            path,
        })
    }
}

impl Library {
    /// The library of the player whose folders these are.
    pub fn of_user(folders: &Folders) -> Self {
        Self {
            own: folders.skins(),
            kde: kde::folders(),
            program: decode::this_program(),
        }
    }

    /// Whether a path that was dropped on the window is meant as a skin, and not as a board.
    pub fn takes(path: &Path) -> bool {
        let is_atlas = || read_file(path).is_ok_and(|bytes| Atlas::parse(&bytes).is_some());
        path.is_dir()
            || is_picture(path)
            || is_zip(path)
            || kde::is_desktop_file(path)
            || (atlas::may_describe(path) && is_atlas())
    }

    /// The player's skins, and then the installed tile sets.
    pub fn list(&self) -> Vec<ListedSkin> {
        let mut skins = Vec::new();
        for path in entries(&self.own) {
            if path.is_dir() {
                skins.push(ListedSkin::of_own_folder(path));
            }
        }
        for path in self.kde.iter().flat_map(|folder| entries(folder)) {
            let Some(tile_set) = ListedSkin::of_tile_set(path) else {
                continue;
            };
            let is_listed = skins.iter().any(|earlier| earlier.id == tile_set.id);
            if !is_listed {
                skins.push(tile_set);
            }
        }
        skins
    }

    /// A skin that is listed, or that came with a pack.
    fn find(&self, id: &str) -> Option<ListedSkin> {
        let Some(digits) = id.strip_prefix(OF_PACK) else {
            return self.list().into_iter().find(|skin| skin.id == id);
        };
        let path = self.own.join(Folders::pack_skin_name(
            u64::from_str_radix(digits, 16).ok()?,
        ));
        let skin = ListedSkin {
            id: id.to_owned(),
            title: name_of(&path),
            is_own: true,
            path,
        };
        skin.path.is_file().then_some(skin)
    }

    /// The name and the bytes of each file of a skin, for a pack to take along.
    pub fn files_of(&self, id: &str) -> Result<Vec<(String, Vec<u8>)>, Phrase> {
        let skin = self
            .find(id)
            .filter(|skin| skin.is_own)
            .ok_or(t!("pack-skin-gone"))?;
        let mut files = Files::open(&skin.path)?;
        let mut contents = Vec::new();
        for (index, name) in files.names.clone().into_iter().enumerate() {
            // What cannot be read is left out here as it is on the tiles.
            if let Ok(bytes) = files.read(index) {
                contents.push((name, bytes));
            }
        }
        Ok(contents)
    }

    /// Loads a skin, or returns `None` if none has this id. A skin with no usable picture is loaded
    /// with no faces of its own.
    pub fn load(&self, id: &str, cancel: &Cancel) -> Option<Loaded> {
        let listed = self.find(id)?;
        let progress = Progress::default();
        let scanned = scan_for(
            Purpose::Loading,
            &listed.path,
            &self.program,
            &progress,
            cancel,
        );
        let complaints = match &scanned {
            Ok(found) => complaints_about(found, listed.is_own),
            Err(error) => vec![error.clone().into()],
        };
        let found = scanned.unwrap_or_default();
        let mut skin = Skin::of_pictures(listed.id, found.faces());
        skin.families = kde::families(found.kept().map(|candidate| candidate.name.as_str()));
        skin.recordings = found.recordings;
        Some(Loaded {
            skin,
            title: listed.title,
            complaints,
        })
    }

    /// Adds a skin to the player's folder, and returns its id.
    ///
    /// The ticked pictures are copied as they were fitted, so that the skin loads quickly and
    /// outlives what it came from.
    pub fn add(&self, found: &Found) -> Result<String, SkinError> {
        // A hidden folder is filled and then renamed, so that no half-copied skin is ever listed.
        let draft = self.hidden_folder("adding");
        let added = write_skin(found, &draft).and_then(|()| self.move_in(&draft, &found.title));
        match added {
            Ok(folder) => Ok(own_id(&folder)),
            Err(error) => {
                remove_leftover(&draft);
                Err(SkinError::CannotCopy(error.to_string()))
            }
        }
    }

    /// Deletes one of the player's skins. Any other id is ignored.
    pub fn remove(&self, id: &str) -> Result<(), SkinError> {
        let skins = self.list();
        let Some(skin) = skins.iter().find(|skin| skin.id == id && skin.is_own) else {
            return Ok(());
        };
        let cannot_remove = |error: io::Error| SkinError::CannotRemove(error.to_string());
        // The folder is hidden first, so that half a skin is never listed.
        let hidden = self.hidden_folder("removing");
        fs::rename(&skin.path, &hidden).map_err(cannot_remove)?;
        fs::remove_dir_all(&hidden).map_err(cannot_remove)
    }

    /// A hidden path that no other work, in this copy of the game or another, is using.
    fn hidden_folder(&self, purpose: &str) -> PathBuf {
        static NEXT_NUMBER: AtomicU32 = AtomicU32::new(0);
        let process = std::process::id();
        let number = NEXT_NUMBER.fetch_add(1, Relaxed);
        let path = self.own.join(format!(".{purpose}-{process}-{number}"));
        // A game that was killed, and had the same process id, may have left it.
        remove_leftover(&path);
        path
    }

    /// Renames `draft` after the skin's title, with a number if that name is taken. Returns its new
    /// path.
    fn move_in(&self, draft: &Path, title: &str) -> io::Result<PathBuf> {
        let name = folder_name(title);
        let mut folder = self.own.join(&name);
        let mut number = 1u64;
        loop {
            if !folder.exists() {
                let Err(error) = fs::rename(draft, &folder) else {
                    return Ok(folder);
                };
                // Another import may take the name between the look and the move.
                let lost_the_name = folder.exists();
                if !lost_the_name {
                    return Err(error);
                }
            }
            number += 1;
            folder = self.own.join(format!("{name} {number}"));
        }
    }
}

/// What the player is told about the files that were left out in loading a skin.
fn complaints_about(found: &Found, is_own: bool) -> Vec<Phrase> {
    // It is in the nature of sheets and tile sets to have pictures to spare.
    let spares_are_expected = !is_own || found.sheet.is_some();
    let mut complaints = Vec::new();
    for candidate in &found.candidates {
        let is_fault = matches!(
            candidate.reason,
            Some(SkipReason::Broken | SkipReason::TooCostly | SkipReason::Unsupported(_))
        );
        if spares_are_expected && !is_fault {
            continue;
        }
        if let Some(complaint) = candidate.complaint() {
            complaints.push(complaint);
        }
    }
    complaints
}

/// Deletes a folder that unfinished work may have left.
fn remove_leftover(folder: &Path) {
    if let Err(error) = fs::remove_dir_all(folder)
        && error.kind() != io::ErrorKind::NotFound
    {
        log::warn!("cannot remove {}: {error}", folder.display());
    }
}

/// A title without the characters that could mean something in a path.
fn folder_name(title: &str) -> String {
    let is_safe = |character: &char| character.is_alphanumeric() || " -_".contains(*character);
    let safe_title: String = title.chars().filter(is_safe).collect();
    match safe_title.trim() {
        "" => "skin".into(),
        name => name.into(),
    }
}

/// Writes a skin's faces, sounds and manifest to a new folder. Every file's name is the game's own,
/// and none comes from the source.
fn write_skin(found: &Found, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for (i, face) in found.faces().iter().enumerate() {
        let file_name = format!("{:02}.png", i + 1);
        fs::write(folder.join(file_name), face.pixmap().encode_png()?)?;
    }
    let mut manifest = Manifest {
        version: manifest::VERSION,
        name: Some(found.title.clone()),
        ..Manifest::default()
    };
    if let Some(music) = &found.recordings.music {
        manifest.music = Some(write_recording(music, "music", folder)?);
    }
    for (cue, recording) in &found.recordings.cues {
        let file_name = write_recording(recording, cue, folder)?;
        manifest.sounds.insert(cue.clone(), file_name);
    }
    let text = toml::to_string(&manifest).map_err(io::Error::other)?;
    fs::write(folder.join(manifest::FILE_NAME), text)
}

/// Writes a sound file, and returns its name.
fn write_recording(recording: &Recording, stem: &str, folder: &Path) -> io::Result<String> {
    let file_name = format!("{stem}.sound");
    fs::write(folder.join(&file_name), recording.bytes())?;
    Ok(file_name)
}
