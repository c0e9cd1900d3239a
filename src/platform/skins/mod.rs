//! The faces on the tiles: the game's own skins, KDE's tile sets, and the player's pictures.

mod bitmap;
mod built_in;
pub mod decode;
mod error;
mod files;
mod judge;
mod kde;
mod library;
mod manifest;
mod scan;
mod sheet;

pub use bitmap::Bitmap;
pub use built_in::IDS as BUILT_IN;
pub use error::{SkinError, SkipReason};
pub use library::{Library, ListedSkin, Loaded};
pub use scan::{Candidate, Found, Progress, scan};
pub use sheet::{Grid, Sheet};

use super::sound::Recordings;
use crate::rules::{Kind, MAX_KINDS};
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq)]
pub enum Face {
    /// SVG.
    Drawing(&'static [u8]),
    Picture(Bitmap),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Skin {
    pub id: String,
    /// One for every kind: the skin's own, and then what fills it up.
    faces: Arc<[Face]>,
    face_count: usize,
    pub recordings: Recordings,
}

/// Which of a skin's faces each kind of a board wears.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct FaceChoice {
    first: usize,
    count: usize,
}

impl FaceChoice {
    /// No two kinds get the same one.
    pub fn face_of(self, kind: Kind) -> Kind {
        match kind.index() {
            index if index < self.count => Kind::nth((index + self.first) % self.count),
            _ => kind,
        }
    }
}

impl Skin {
    pub fn built_in(id: &str) -> Option<Self> {
        Some(Self::new(id.into(), built_in::faces(id)?, built_in::fillers(), Recordings::default()))
    }

    /// Where the pictures run short, the game's own fill in, leaving out any that look like one of them.
    fn of_pictures(id: String, pictures: Vec<Bitmap>, recordings: Recordings) -> Self {
        let cropped: Vec<Bitmap> = pictures.iter().map(Bitmap::cropped_to_subject).collect();
        let fillers = built_in::fillers().filter(|filler| {
            let Face::Drawing(source) = filler else { return true };
            let filler = Bitmap::of_drawing(source).map(|filler| filler.cropped_to_subject());
            filler.is_some_and(|filler| !cropped.iter().any(|own| own.resembles(&filler)))
        });
        Self::new(id, pictures.into_iter().map(Face::Picture).collect(), fillers, recordings)
    }

    fn new(
        id: String,
        own: Vec<Face>,
        fillers: impl Iterator<Item = Face>,
        recordings: Recordings,
    ) -> Self {
        let face_count = own.len();
        Self {
            id,
            faces: own.into_iter().chain(fillers).take(MAX_KINDS).collect(),
            face_count,
            recordings,
        }
    }

    /// Without what fills it up.
    pub fn face_count(&self) -> usize {
        self.face_count
    }

    /// Each board of a series begins further along the skin's own faces.
    pub fn choice_for(&self, place_in_series: u8) -> FaceChoice {
        /// A prime, so that it takes long to come round to the same choice.
        const STRIDE: usize = 23;
        let is_fixed = built_in::IN_FIXED_ORDER.contains(&self.id.as_str());
        let count = if is_fixed { 0 } else { self.face_count.min(MAX_KINDS) };
        FaceChoice { first: usize::from(place_in_series) * STRIDE, count }
    }

    /// Whether both come from one loading. A folder that is loaded again may have new pictures.
    pub fn shares_faces_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.faces, &other.faces)
    }

    pub fn face(&self, kind: Kind) -> Option<&Face> {
        self.faces.get(kind.index())
    }
}

impl Default for Skin {
    fn default() -> Self {
        let faces = built_in::faces(BUILT_IN[0]).unwrap_or_default();
        Self::new(BUILT_IN[0].into(), faces, built_in::fillers(), Recordings::default())
    }
}
