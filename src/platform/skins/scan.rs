//! Looks through a folder, a zip, a sheet or a tile set, and says what would make a skin.

use super::decode::{Decoded, Decoder, Request};
use super::error::MAX_PICTURES;
use super::files::{Files, has_ending, is_mask_of, is_picture, stem};
use super::kde::{self, TileSet};
use super::manifest::{self, Manifest};
use super::{Bitmap, Grid, Sheet, SkinError, SkipReason, judge};
use crate::i18n::{Phrase, excerpt, t};
use crate::platform::sound::{Cue, Recording, Recordings};
use crate::rules::MAX_KINDS;
use crate::solver::Cancel;
use std::panic::catch_unwind;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// A picture, or a file that should have been one.
#[derive(Debug, Clone)]
pub struct Candidate {
    pub name: String,
    pub face: Option<Bitmap>,
    /// Why it is left out.
    pub reason: Option<SkipReason>,
    pub(super) natural_size: (u32, u32),
    /// Whether it was cut from the sheet.
    pub(super) is_cell: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Found {
    pub title: String,
    pub candidates: Vec<Candidate>,
    /// The picture that has been cut up, or could be.
    pub sheet: Option<Sheet>,
    pub recordings: Recordings,
}

/// How far a scan on another thread has come. Clones share it.
#[derive(Debug, Clone, Default)]
pub struct Progress(Arc<[AtomicUsize; 2]>);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// The player will look at what is found, so guesses are welcome.
    Adding,
    /// It is among the player's skins, and keeps the order and the pictures that it has had.
    Loading,
}

impl Progress {
    /// The pictures done, and all that there are.
    pub fn get(&self) -> [usize; 2] {
        self.0.each_ref().map(|count| count.load(Relaxed))
    }

    fn set(&self, done: usize, all: usize) {
        self.0
            .iter()
            .zip([done, all])
            .for_each(|(count, value)| count.store(value, Relaxed));
    }
}

impl Candidate {
    pub(super) fn new(
        name: &str,
        face: Result<Bitmap, SkipReason>,
        natural_size: (u32, u32),
    ) -> Self {
        let reason = face.as_ref().err().cloned();
        Self {
            name: excerpt(name),
            face: face.ok(),
            reason,
            natural_size,
            is_cell: false,
        }
    }

    pub(super) fn of(name: &str, decoded: Result<Decoded, SkipReason>) -> Self {
        let natural_size = decoded
            .as_ref()
            .map_or((0, 0), |decoded| decoded.natural_size);
        let face = decoded.and_then(|Decoded { pixmap, .. }| {
            let is_visible = pixmap.pixels().iter().any(|pixel| pixel.alpha() > 0);
            is_visible
                .then(|| Bitmap::legible(pixmap))
                .ok_or(SkipReason::Blank)
        });
        Self::new(name, face, natural_size)
    }

    pub fn is_kept(&self) -> bool {
        self.reason.is_none()
    }

    /// Its name and why it is left out.
    pub fn complaint(&self) -> Option<Phrase> {
        Some(t!(
            "error-in-file",
            file = self.name.clone(),
            problem = self.reason.clone()?
        ))
    }

    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.face
            .as_ref()
            .zip(other.face.as_ref())
            .is_some_and(|(ours, theirs)| ours.looks_like(theirs))
    }
}

impl Found {
    pub fn faces(&self) -> Vec<Bitmap> {
        self.candidates
            .iter()
            .filter(|it| it.is_kept())
            .filter_map(|it| it.face.clone())
            .collect()
    }

    /// Ticks a picture in or out. Ticking one in ticks out those that look like it.
    pub fn toggle(&mut self, index: usize) {
        let Some(chosen) = self
            .candidates
            .get(index)
            .filter(|it| it.face.is_some())
            .cloned()
        else {
            return;
        };
        if chosen.is_kept() {
            self.candidates[index].reason = Some(SkipReason::Unticked);
            return;
        }
        for other in self
            .candidates
            .iter_mut()
            .filter(|other| other.is_kept() && other.looks_like(&chosen))
        {
            other.reason = Some(SkipReason::Repeats(chosen.name.clone()));
        }
        self.candidates[index].reason =
            (self.faces().len() == MAX_KINDS).then_some(SkipReason::TooMany);
    }

    /// Cuts the sheet by another grid.
    pub fn cut(&mut self, grid: Grid) {
        let Some(sheet) = &mut self.sheet else { return };
        sheet.grid = grid;
        self.candidates.retain(|candidate| !candidate.is_cell);
        self.candidates.splice(..0, sheet.cells());
        judge::leave_out_clutter(&mut self.candidates);
        judge::leave_out_repeats(&mut self.candidates);
    }
}

/// `program` is the game's own, which draws the pictures.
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
    let name = if path.is_dir() {
        path.file_name()
    } else {
        path.file_stem()
    };
    let found = Found {
        title: excerpt(&name.unwrap_or_default().to_string_lossy()),
        ..Found::default()
    };
    let (files, decoder) = (Files::open(path)?, Decoder::new(program, cancel)?);
    let mut scanner = Scanner {
        files,
        decoder,
        found,
        progress,
        cancel,
    };
    match scanner.tile_set() {
        Some(set) => scanner.add_tile_set(&set)?,
        None if has_ending(path, &["desktop"]) => return Err(SkinError::NotATileSet),
        None => scanner.add_pictures(purpose)?,
    }
    scanner.add_manifest();
    judge::leave_out_repeats(&mut scanner.found.candidates);
    Ok(scanner.found)
}

struct Scanner<'a> {
    files: Files,
    decoder: Decoder<'a>,
    found: Found,
    progress: &'a Progress,
    cancel: &'a Cancel,
}

impl Scanner<'_> {
    fn decode(&mut self, index: usize, request: Request) -> Result<Decoded, SkipReason> {
        self.decoder.decode(request, &self.files.read(index)?)
    }

    fn tile_set(&mut self) -> Option<TileSet> {
        let index = self
            .files
            .names
            .iter()
            .position(|name| has_ending(name, &["desktop"]))?;
        TileSet::parse(&self.files.read(index).ok()?)
    }

    fn add_tile_set(&mut self, set: &TileSet) -> Result<(), SkinError> {
        let drawing = self
            .files
            .find(&set.file)
            .and_then(|index| self.files.read(index).ok());
        let drawing = drawing.ok_or_else(|| SkinError::CannotRead(excerpt(&set.file)))?;
        let (ids, plate) = (kde::elements(), set.plate(&drawing, &mut self.decoder));
        for (done, id) in ids.iter().enumerate().take_while(|_| !self.cancel.is_set()) {
            self.progress.set(done, ids.len());
            let face = set.face(id, plate, &drawing, &mut self.decoder);
            self.found.candidates.push(Candidate::new(id, face, (0, 0)));
        }
        self.found.title.clone_from(&set.name);
        Ok(())
    }

    fn add_pictures(&mut self, purpose: Purpose) -> Result<(), SkinError> {
        let names = self.files.names.clone();
        let mut pictures: Vec<usize> = (0..names.len())
            .filter(|&at| is_picture(&names[at]))
            .collect();
        if purpose == Purpose::Adding {
            (pictures.len() <= MAX_PICTURES)
                .then_some(())
                .ok_or(SkinError::TooManyPictures)?;
            pictures.sort_by(|&a, &b| natord::compare(&stem(&names[a]), &stem(&names[b])));
        }
        pictures.truncate(MAX_PICTURES);
        for (done, &index) in pictures.iter().enumerate() {
            if self.cancel.is_set() {
                return Ok(());
            }
            self.progress.set(done, pictures.len());
            let candidate = Candidate::of(&names[index], self.decode(index, Request::Face));
            self.found.candidates.push(candidate);
        }
        self.find_sheet(&pictures, purpose);
        if purpose == Purpose::Adding {
            judge::leave_out_clutter(&mut self.found.candidates);
        }
        Ok(())
    }

    /// A sheet is the only picture but for its mask, or, in adding, a long strip among a few others.
    /// `pictures` has the file of each candidate.
    fn find_sheet(&mut self, pictures: &[usize], purpose: Purpose) -> Option<()> {
        let all = &self.found.candidates;
        let is_mask = |at: usize, of: usize| {
            is_mask_of(&all[at].name, &all[of].name) && all[at].natural_size == all[of].natural_size
        };
        let usable: Vec<usize> = (0..all.len())
            .filter(|&at| all[at].is_kept() && !(0..all.len()).any(|of| is_mask(at, of)))
            .collect();
        let length = |&at: &usize| {
            all[at].natural_size.0.max(all[at].natural_size.1)
                / all[at].natural_size.0.min(all[at].natural_size.1).max(1)
        };
        let at = match usable[..] {
            // A skin that the game has added is in its pieces already.
            [only] => {
                Some(only).filter(|_| purpose == Purpose::Adding || all[only].name != "01.png")?
            }
            _ if purpose == Purpose::Adding => usable
                .iter()
                .copied()
                .max_by_key(length)
                .filter(|at| length(at) >= 8.max(usable.len() as u32))?,
            _ => return None,
        };
        let mask_at = (0..all.len()).find(|&mask| is_mask(mask, at));
        let picture = self.decode(pictures[at], Request::Sheet).ok()?;
        let mask = mask_at.and_then(|mask| self.decode(pictures[mask], Request::Sheet).ok());
        mask_at
            .into_iter()
            .for_each(|mask| self.found.candidates[mask].reason = Some(SkipReason::Mask));
        let sheet = Sheet::new(
            self.found.candidates.remove(at),
            picture.pixmap,
            mask.map(|mask| mask.pixmap),
        );
        self.found.candidates.splice(..0, sheet.cells());
        self.found.sheet = Some(sheet);
        Some(())
    }

    fn add_manifest(&mut self) {
        let Some(index) = self.files.find(manifest::FILE_NAME) else {
            return;
        };
        let manifest = self
            .files
            .read(index)
            .and_then(|bytes| Manifest::parse(&bytes));
        let Some(manifest) = self.noted(manifest::FILE_NAME, manifest) else {
            return;
        };
        self.found.title = manifest.title().unwrap_or(self.found.title.clone());
        self.found.recordings.music = manifest.music.and_then(|file| self.recording(&file));
        for (cue, file) in manifest
            .sounds
            .into_iter()
            .filter(|(cue, _)| Cue::NAMES.contains(&cue.as_str()))
        {
            let recording = self.recording(&file);
            self.found
                .recordings
                .cues
                .extend(recording.map(|recording| (cue, recording)));
        }
    }

    /// The name is looked up among the skin's files, so that it cannot lead out of them.
    fn recording(&mut self, name: &str) -> Option<Recording> {
        let bytes = self
            .files
            .find(name)
            .ok_or(SkipReason::Broken)
            .and_then(|index| self.files.read(index));
        let decode = |bytes: Vec<u8>| {
            catch_unwind(|| Recording::new(bytes))
                .ok()
                .flatten()
                .ok_or(SkipReason::Broken)
        };
        self.noted(name, bytes.and_then(decode))
    }

    fn noted<T>(&mut self, name: &str, result: Result<T, SkipReason>) -> Option<T> {
        result
            .map_err(|reason| {
                self.found
                    .candidates
                    .push(Candidate::new(name, Err(reason), (0, 0)))
            })
            .ok()
    }
}
