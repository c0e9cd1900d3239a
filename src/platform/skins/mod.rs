//! The faces on the tiles: the game's own skins, and folders of the player's pictures.

mod built_in;
mod contents;
mod drawing;
mod manifest;
mod own;
mod picture;

pub use built_in::IDS as BUILT_IN;
pub use own::{ImportError, Loaded, import, list, load};

use super::sound::Recordings;
use crate::i18n::{Phrase, t};
use crate::rules::{Kind, MAX_KINDS};
use image::RgbaImage;
use std::sync::Arc;

pub const MAX_FILE_BYTES: usize = 20 << 20;
pub const MAX_PIXELS: usize = 50_000_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Face {
    /// SVG.
    Drawing(&'static [u8]),
    Picture(Arc<RgbaImage>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Skin {
    pub id: String,
    faces: Arc<[Face]>,
    pub recordings: Recordings,
}

/// One of the player's skins, as Settings lists it.
#[derive(Debug, Clone, PartialEq)]
pub struct OwnSkin {
    pub id: String,
    pub title: String,
}

/// A file of a skin that was left out.
#[derive(Debug, Clone, PartialEq)]
pub struct Skipped {
    pub file: String,
    pub reason: SkipReason,
}

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum SkipReason {
    Broken,
    /// Wholly transparent.
    Blank,
    Repeated,
    TooManyBytes,
    TooManyPixels,
    TooMany,
    /// A manifest from a later version of the game.
    Newer,
}

impl From<SkipReason> for Phrase {
    fn from(reason: SkipReason) -> Self {
        match reason {
            SkipReason::Broken => t!("skip-broken"),
            SkipReason::Blank => t!("skip-blank"),
            SkipReason::Repeated => t!("skip-repeated"),
            SkipReason::TooManyBytes => t!("skip-bytes", limit = MAX_FILE_BYTES >> 20),
            SkipReason::TooManyPixels => t!("skip-pixels", limit = MAX_PIXELS / 1_000_000),
            SkipReason::TooMany => t!("skip-count", limit = MAX_KINDS),
            SkipReason::Newer => t!("skip-newer"),
        }
    }
}

impl From<Skipped> for Phrase {
    fn from(Skipped { file, reason }: Skipped) -> Self {
        t!("error-in-file", file = file, problem = reason)
    }
}

impl Skin {
    pub fn built_in(id: &str) -> Option<Self> {
        Some(Self {
            id: id.into(),
            faces: built_in::faces(id)?.into(),
            recordings: Recordings::default(),
        })
    }

    pub fn face_count(&self) -> usize {
        self.faces.len()
    }

    /// Whether both come from one loading. A folder that is loaded again may have new pictures.
    pub fn shares_faces_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.faces, &other.faces)
    }

    /// Where a skin runs short, the default fills in.
    pub fn face(&self, kind: Kind) -> Face {
        let filler = || built_in::default_face(kind.index() - self.faces.len());
        self.faces.get(kind.index()).cloned().unwrap_or_else(filler)
    }
}

impl Default for Skin {
    fn default() -> Self {
        let faces = built_in::faces(BUILT_IN[0]).unwrap_or_default().into();
        Self { id: BUILT_IN[0].into(), faces, recordings: Recordings::default() }
    }
}
