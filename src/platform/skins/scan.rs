//! Looks through a folder, a zip, a sheet, an atlas or a tile set, and says what would make a skin.

use super::atlas::{self, Atlas};
use super::decode::{Decoded, Decoder, Request};
use super::error::MAX_PICTURES;
use super::files::{Files, is_mask_of, is_picture, lowercase_stem};
use super::kde::{self, TileSet};
use super::manifest::{self, Manifest};
use super::{Candidate, Found, Sheet, SkinError, SkipReason, judge};
use crate::i18n::excerpt;
use crate::platform::sound::{Cue, Recording};
use crate::solver::Cancel;
use std::panic::catch_unwind;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The name that the game gives to the first picture of a skin that it adds.
const FIRST_ADDED_PICTURE: &str = "01.png";
/// Among other pictures, a sheet is at least this many times as long as it is wide.
const SHORTEST_STRIP: u32 = 8;

/// How far a scan on another thread has come. Clones share their counts.
#[derive(Debug, Clone, Default)]
pub struct Progress {
    done: Arc<AtomicUsize>,
    total: Arc<AtomicUsize>,
}

impl Progress {
    /// How many pictures are done, and how many there are.
    pub fn get(&self) -> [usize; 2] {
        [self.done.load(Relaxed), self.total.load(Relaxed)]
    }

    fn set(&self, done: usize, total: usize) {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
    }
}

/// What a scan is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// The player will look at what is found, so guesses are welcome.
    Adding,
    /// The skin is the player's already, and keeps the order and the pictures that it has had.
    Loading,
}

/// Finds the pictures and sounds at `path`, for the player to choose from. `program` is the game's
/// own executable, which draws the pictures.
pub fn scan(
    path: &Path,
    program: &Path,
    progress: &Progress,
    cancel: &Cancel,
) -> Result<Found, SkinError> {
    scan_for(Purpose::Adding, path, program, progress, cancel)
}

pub(super) fn scan_for(
    purpose: Purpose,
    path: &Path,
    program: &Path,
    progress: &Progress,
    cancel: &Cancel,
) -> Result<Found, SkinError> {
    let found = Found {
        title: title_of(path),
        ..Found::default()
    };
    let mut scanner = Scanner {
        purpose,
        files: Files::open(path)?,
        decoder: Decoder::new(program, cancel)?,
        found,
        progress,
        cancel,
    };
    if let Some(tile_set) = scanner.read_tile_set() {
        scanner.add_tile_set(&tile_set)?;
    } else if kde::is_desktop_file(path) {
        return Err(SkinError::NotATileSet);
    } else {
        scanner.add_pictures()?;
    }
    scanner.add_manifest();
    judge::leave_out_repeats(&mut scanner.found.candidates);
    Ok(scanner.found)
}

/// What a skin is called if nothing in it gives a name.
fn title_of(path: &Path) -> String {
    let name = if path.is_dir() {
        path.file_name()
    } else {
        path.file_stem()
    };
    excerpt(&name.unwrap_or_default().to_string_lossy())
}

/// A scan that is under way.
struct Scanner<'a> {
    purpose: Purpose,
    files: Files,
    decoder: Decoder<'a>,
    found: Found,
    progress: &'a Progress,
    cancel: &'a Cancel,
}

impl Scanner<'_> {
    fn decode(&mut self, file: usize, request: Request) -> Result<Decoded, SkipReason> {
        let bytes = self.files.read(file)?;
        self.decoder
            .decode_file(request, &self.files.names[file], &bytes)
    }

    /// The tile set that the first `.desktop` file describes, if there is one.
    fn read_tile_set(&mut self) -> Option<TileSet> {
        let file = self.files.names.iter().position(kde::is_desktop_file)?;
        let bytes = self.files.read(file).ok()?;
        TileSet::parse(&bytes)
    }

    fn add_tile_set(&mut self, tile_set: &TileSet) -> Result<(), SkinError> {
        let Ok(drawing) = self.files.read_named(&tile_set.drawing_file) else {
            return Err(SkinError::CannotRead(excerpt(&tile_set.drawing_file)));
        };
        let plate_colour = kde::plate_colour(&drawing, &mut self.decoder);
        let ids = kde::face_ids();
        for (done, id) in ids.iter().enumerate() {
            if self.cancel.is_set() {
                break;
            }
            self.progress.set(done, ids.len());
            let face = tile_set.face(id, plate_colour, &drawing, &mut self.decoder);
            self.found.candidates.push(Candidate::new(id, face));
        }
        self.found.title.clone_from(&tile_set.name);
        Ok(())
    }

    fn add_pictures(&mut self) -> Result<(), SkinError> {
        let mut picture_files = self.picture_files()?;
        let mut frames = Vec::new();
        for (atlas, picture) in self.atlases() {
            // A second description of one picture, for another engine, adds nothing.
            if picture_files.contains(&picture) {
                picture_files.retain(|&file| file != picture);
                frames.extend(self.frames_of(&atlas, picture));
            }
            if frames.len() > MAX_PICTURES && self.purpose == Purpose::Adding {
                return Err(SkinError::TooManyPictures);
            }
        }
        for (done, &file) in picture_files.iter().enumerate() {
            if self.cancel.is_set() {
                return Ok(());
            }
            self.progress.set(done, picture_files.len());
            let decoded = self.decode(file, Request::Face);
            let candidate = Candidate::of_file(&self.files.names[file], decoded);
            self.found.candidates.push(candidate);
        }
        if !frames.is_empty() {
            self.found.candidates.splice(..0, frames);
        } else if let Some(index) = find_sheet(&self.found.candidates, self.purpose) {
            self.cut_sheet(index, &picture_files);
        }
        if self.purpose == Purpose::Adding {
            judge::leave_out_clutter(&mut self.found.candidates);
        }
        Ok(())
    }

    /// Each atlas among the files, with the index of its picture.
    fn atlases(&mut self) -> Vec<(Atlas, usize)> {
        let mut atlases = Vec::new();
        for file in 0..self.files.names.len() {
            if atlas::may_describe(&self.files.names[file])
                && !self.cancel.is_set()
                && let Ok(bytes) = self.files.read(file)
                && let Some(atlas) = Atlas::parse(&bytes)
                && let Some(picture) = self.files.picture_of(&atlas, &self.files.names[file])
            {
                atlases.push((atlas, picture));
            }
        }
        atlases
    }

    /// A candidate for each frame of an atlas, up to one past the limit on pictures.
    fn frames_of(&mut self, atlas: &Atlas, picture: usize) -> Vec<Candidate> {
        let sheet = match self.decode(picture, Request::Sheet) {
            Ok(sheet) => sheet,
            Err(reason) => return vec![Candidate::new(&self.files.names[picture], Err(reason))],
        };
        let mut candidates = Vec::new();
        for frame in atlas.frames.iter().take(MAX_PICTURES + 1) {
            if self.cancel.is_set() {
                break;
            }
            self.progress.set(candidates.len(), atlas.frames.len());
            candidates.push(Candidate::of_decoded(&frame.name, frame.cut_from(&sheet)));
        }
        candidates
    }

    /// The indexes of the files that are pictures, in the order that their faces will have.
    fn picture_files(&self) -> Result<Vec<usize>, SkinError> {
        let names = &self.files.names;
        let mut pictures: Vec<usize> = (0..names.len())
            .filter(|&file| is_picture(&names[file]))
            .collect();
        match self.purpose {
            Purpose::Adding => {
                if pictures.len() > MAX_PICTURES {
                    return Err(SkinError::TooManyPictures);
                }
                let stem = |file: usize| lowercase_stem(&names[file]);
                pictures.sort_by(|&one, &other| natord::compare(&stem(one), &stem(other)));
            }
            Purpose::Loading => pictures.truncate(MAX_PICTURES),
        }
        Ok(pictures)
    }

    /// Replaces the candidate at `index` with its cells. `picture_files` has each candidate's file.
    fn cut_sheet(&mut self, index: usize, picture_files: &[usize]) {
        let candidates = &self.found.candidates;
        let mask_index = candidates
            .iter()
            .position(|mask| is_mask_for(mask, &candidates[index]));
        let Ok(picture) = self.decode(picture_files[index], Request::Sheet) else {
            return;
        };
        let mut mask = None;
        if let Some(mask_index) = mask_index {
            self.found.candidates[mask_index].reason = Some(SkipReason::Mask);
            if let Ok(decoded) = self.decode(picture_files[mask_index], Request::Sheet) {
                mask = Some(decoded.pixmap);
            }
        }
        let whole = self.found.candidates.remove(index);
        let mut sheet = Sheet::new(whole, picture.pixmap, mask);
        if self.purpose == Purpose::Adding {
            sheet.doubt_if_crowded();
        }
        self.found.sheet = Some(sheet);
        self.found.put_cells_first();
    }

    /// Takes the title and the sounds from the skin's manifest, if it has one.
    fn add_manifest(&mut self) {
        let Some(file) = self.files.find(manifest::FILE_NAME) else {
            return;
        };
        let manifest = match self
            .files
            .read(file)
            .and_then(|bytes| Manifest::parse(&bytes))
        {
            Ok(manifest) => manifest,
            Err(reason) => {
                self.add_unusable_file(manifest::FILE_NAME, reason);
                return;
            }
        };
        if let Some(title) = manifest.title() {
            self.found.title = title;
        }
        if let Some(name) = &manifest.music {
            self.found.recordings.music = self.load_recording(name);
        }
        for (cue, name) in manifest.sounds {
            if !Cue::NAMES.contains(&cue.as_str()) {
                log::debug!("a skin names a sound for {cue:?}, which is no cue");
                continue;
            }
            if let Some(recording) = self.load_recording(&name) {
                self.found.recordings.cues.insert(cue, recording);
            }
        }
    }

    /// Reads a sound file, or lists it as unusable.
    fn load_recording(&mut self, name: &str) -> Option<Recording> {
        // The name is looked up among the skin's files, so that it cannot lead out of them.
        match self.files.read_named(name).and_then(decode_recording) {
            Ok(recording) => Some(recording),
            Err(reason) => {
                self.add_unusable_file(name, reason);
                None
            }
        }
    }

    /// Lists a file among the candidates, so that the player sees what is wrong with it.
    fn add_unusable_file(&mut self, name: &str, reason: SkipReason) {
        self.found
            .candidates
            .push(Candidate::new(name, Err(reason)));
    }
}

/// A file that makes the decoder panic counts as broken, like one that it refuses.
fn decode_recording(bytes: Vec<u8>) -> Result<Recording, SkipReason> {
    match catch_unwind(|| Recording::new(bytes)) {
        Ok(Some(recording)) => Ok(recording),
        Ok(None) | Err(_) => Err(SkipReason::Broken),
    }
}

fn is_mask_for(mask: &Candidate, sheet: &Candidate) -> bool {
    is_mask_of(&mask.name, &sheet.name) && mask.natural_size == sheet.natural_size
}

/// The index of the candidate that may be a sheet.
///
/// That is the only picture but for its mask, or, in adding, a long strip among a few others.
fn find_sheet(candidates: &[Candidate], purpose: Purpose) -> Option<usize> {
    let is_mask = |mask: &Candidate| candidates.iter().any(|sheet| is_mask_for(mask, sheet));
    let usable: Vec<usize> = (0..candidates.len())
        .filter(|&i| candidates[i].is_kept() && !is_mask(&candidates[i]))
        .collect();
    if let [only] = usable[..] {
        // A skin that the game has added is in its pieces already.
        if purpose == Purpose::Loading && candidates[only].name == FIRST_ADDED_PICTURE {
            return None;
        }
        return Some(only);
    }
    if purpose == Purpose::Loading {
        return None;
    }
    let elongation = |i: usize| candidates[i].natural_size.elongation();
    let longest = usable.iter().copied().max_by_key(|&i| elongation(i))?;
    let is_strip = elongation(longest) >= SHORTEST_STRIP.max(usable.len() as u32);
    is_strip.then_some(longest)
}
