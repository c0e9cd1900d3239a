//! The faces on the tiles: the game's own skins, KDE's tile sets, and the player's pictures.

mod bitmap;
mod built_in;
mod choice;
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
pub use choice::FaceChoice;
pub use error::{SkinError, SkipReason};
pub use files::is_picture;
pub use library::{Library, ListedSkin, Loaded};
pub use scan::{Candidate, Found, Progress, scan};
pub use sheet::{Grid, Sheet};

use super::sound::Recordings;
use crate::i18n::{Phrase, t};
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
    /// In a Mahjong set, the faces of the flowers and those of the seasons.
    families: [Vec<usize>; 2],
    pub recordings: Recordings,
}

impl Skin {
    pub fn built_in(id: &str) -> Option<Self> {
        let skin = Self::new(
            id.into(),
            built_in::faces(id)?,
            built_in::fillers(),
            Recordings::default(),
        );
        Some(Self {
            families: built_in::families(id),
            ..skin
        })
    }

    /// Where the pictures run short, the game's own fill in, leaving out any that look like one of them.
    fn of_pictures(id: String, pictures: Vec<Bitmap>, recordings: Recordings) -> Self {
        let cropped: Vec<Bitmap> = pictures.iter().map(Bitmap::cropped_to_subject).collect();
        let fillers = built_in::fillers().filter(|filler| {
            let Face::Drawing(source) = filler else {
                return true;
            };
            let filler = Bitmap::of_drawing(source).map(|filler| filler.cropped_to_subject());
            filler.is_some_and(|filler| !cropped.iter().any(|own| own.resembles(&filler)))
        });
        Self::new(
            id,
            pictures.into_iter().map(Face::Picture).collect(),
            fillers,
            recordings,
        )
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
            families: Default::default(),
            recordings,
        }
    }

    /// Without what fills it up.
    pub fn face_count(&self) -> usize {
        self.face_count
    }

    pub fn has_flowers(&self) -> bool {
        self.families.iter().any(|family| family.len() > 1)
    }

    /// Whether both come from one loading. A folder that is loaded again may have new pictures.
    pub fn shares_faces_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.faces, &other.faces)
    }

    /// What a screen reader calls a face.
    pub fn name_of(&self, face: Kind) -> Phrase {
        built_in::name(&self.id, face.index())
            .unwrap_or_else(|| t!("say-picture", number = face.index() + 1))
    }

    pub fn face(&self, kind: Kind) -> Option<&Face> {
        self.faces.get(kind.index())
    }
}

impl Default for Skin {
    fn default() -> Self {
        let faces = built_in::faces(BUILT_IN[0]).unwrap_or_default();
        Self::new(
            BUILT_IN[0].into(),
            faces,
            built_in::fillers(),
            Recordings::default(),
        )
    }
}
