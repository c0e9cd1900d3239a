//! The faces on the tiles: the game's own skins, KDE's tile sets, and the player's pictures.
//!
//! [`scan()`] looks through a folder, a zip or a file, and returns what it has [`Found`]: a
//! [`Candidate`] for each picture. The [`Library`] copies the pictures that the player keeps, and
//! later loads them as a [`Skin`].

mod atlas;
mod background;
mod bitmap;
mod built_in;
mod candidate;
mod choice;
pub mod decode;
mod error;
mod files;
mod found;
mod judge;
mod kde;
mod library;
mod manifest;
mod photo;
mod plate;
mod scan;
mod sheet;
mod size;
mod thumbnail;

pub use background::{ChosenBackground, kept_background};
pub use bitmap::Bitmap;
pub use built_in::IDS as BUILT_IN;
pub use candidate::Candidate;
pub use choice::FaceChoice;
pub use error::{SkinError, SkipReason};
pub use files::{is_picture, is_zip, picture_endings};
pub use found::Found;
pub use library::{Library, ListedSkin, Loaded, id_for_pack};
pub use photo::{Crop, Photo};
pub use scan::{Progress, scan};
pub use sheet::{Grid, Sheet};

use super::sound::Recordings;
use crate::i18n::{Phrase, t};
use crate::rules::{Kind, MAX_KINDS};
use choice::Families;
use std::sync::Arc;

/// What is shown on a tile.
#[derive(Debug, Clone, PartialEq)]
pub enum Face {
    /// An SVG document that comes with the game.
    Drawing(&'static [u8]),
    Picture(Bitmap),
}

/// A face for every kind of tile, and the sounds that go with them.
#[derive(Debug, Clone, PartialEq)]
pub struct Skin {
    /// How the settings name the skin.
    pub id: String,
    /// The skin's own faces, and then fillers from the game's, so that every kind has one.
    faces: Arc<[Face]>,
    /// How many faces are the skin's own.
    face_count: usize,
    families: Families,
    pub recordings: Recordings,
}

impl Skin {
    /// The skin with one of the ids in [`BUILT_IN`].
    pub fn built_in(id: &str) -> Option<Self> {
        let faces = built_in::faces(id)?;
        let mut skin = Self::new(id.into(), faces, built_in::fillers());
        skin.families = built_in::families(id);
        Some(skin)
    }

    /// Makes a skin of the player's pictures. Where they run short, the game's own faces fill in,
    /// but for any that look like one of the pictures.
    fn of_pictures(id: String, pictures: Vec<Bitmap>) -> Self {
        let subjects: Vec<Bitmap> = pictures.iter().map(Bitmap::cropped_to_subject).collect();
        let fillers = built_in::fillers().filter(|filler| is_unlike_all(filler, &subjects));
        let own_faces = pictures.into_iter().map(Face::Picture).collect();
        Self::new(id, own_faces, fillers)
    }

    fn new(id: String, own_faces: Vec<Face>, fillers: impl Iterator<Item = Face>) -> Self {
        let face_count = own_faces.len();
        let faces = own_faces.into_iter().chain(fillers).take(MAX_KINDS);
        Self {
            id,
            faces: faces.collect(),
            face_count,
            families: Families::default(),
            recordings: Recordings::default(),
        }
    }

    /// How many faces the skin has of its own, without fillers.
    pub fn face_count(&self) -> usize {
        self.face_count
    }

    /// Whether this is the player's own skin, and the game's faces fill in after its pictures.
    pub fn is_short_of_pictures(&self) -> bool {
        self.id.starts_with("own/") && self.face_count < MAX_KINDS
    }

    /// Whether the skin has several flowers, or several seasons, that could match each other.
    pub fn has_flowers(&self) -> bool {
        self.families.flowers.len() > 1 || self.families.seasons.len() > 1
    }

    /// Whether both skins come from one loading. A folder loaded again may have new pictures.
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
        let faces = built_in::faces(built_in::DEFAULT_ID).unwrap_or_default();
        Self::new(built_in::DEFAULT_ID.into(), faces, built_in::fillers())
    }
}

/// Whether a filler resembles none of `subjects`, which are pictures without their margins.
fn is_unlike_all(filler: &Face, subjects: &[Bitmap]) -> bool {
    let Face::Drawing(source) = filler else {
        return true;
    };
    let Some(drawn) = Bitmap::of_drawing(source) else {
        return false;
    };
    let filler_subject = drawn.cropped_to_subject();
    !subjects
        .iter()
        .any(|subject| subject.resembles(&filler_subject))
}
