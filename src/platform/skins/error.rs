//! Why a picture is left out, or a whole skin cannot be used; and the limits behind that.

use crate::i18n::{Phrase, t};
use crate::rules::MAX_KINDS;
use serde::{Deserialize, Serialize};

pub const MAX_FILE_BYTES: usize = 40 << 20;
/// A phone's "64 MP" is a little more than that.
pub const MAX_PIXELS: usize = 70_000_000;
pub const MAX_PICTURES: usize = 400;
/// Of a zip, packed and unpacked.
pub const MAX_ZIP_BYTES: usize = 256 << 20;
pub const MAX_ZIP_FILES: usize = 4000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum SkipReason {
    Broken,
    /// Wholly transparent.
    Blank,
    /// With the name of the picture that it looks like.
    Repeats(String),
    /// With the name of the picture that it is the pressed or selected form of.
    VariantOf(String),
    Background,
    Button,
    /// It says which parts of a sheet are transparent.
    Mask,
    TooManyBytes,
    TooManyPixels,
    /// It took too long or too much memory to draw.
    TooCostly,
    TooMany,
    /// A manifest from a later version of the game.
    Newer,
    /// The player's own choice.
    Unticked,
}

impl SkipReason {
    /// In a word, to go under a tile.
    pub fn label(&self) -> Phrase {
        match self {
            Self::Broken | Self::Newer => t!("label-broken"),
            Self::Blank => t!("label-blank"),
            Self::Repeats(_) => t!("label-repeat"),
            Self::VariantOf(_) => t!("label-variant"),
            Self::Background => t!("label-background"),
            Self::Button => t!("label-button"),
            Self::Mask => t!("label-mask"),
            Self::TooManyBytes | Self::TooManyPixels | Self::TooCostly => t!("label-too-large"),
            Self::TooMany => t!("label-too-many"),
            Self::Unticked => t!("label-unticked"),
        }
    }
}

impl From<SkipReason> for Phrase {
    fn from(reason: SkipReason) -> Self {
        match reason {
            SkipReason::Broken => t!("skip-broken"),
            SkipReason::Blank => t!("skip-blank"),
            SkipReason::Repeats(name) => t!("skip-repeated", name = name),
            SkipReason::VariantOf(name) => t!("skip-variant", name = name),
            SkipReason::Background => t!("skip-background"),
            SkipReason::Button => t!("skip-button"),
            SkipReason::Mask => t!("skip-mask"),
            SkipReason::TooManyBytes => t!("skip-bytes", limit = MAX_FILE_BYTES >> 20),
            SkipReason::TooManyPixels => t!("skip-pixels", limit = MAX_PIXELS / 1_000_000),
            SkipReason::TooCostly => t!("skip-costly"),
            SkipReason::TooMany => t!("skip-count", limit = MAX_KINDS),
            SkipReason::Newer => t!("skip-newer"),
            SkipReason::Unticked => t!("skip-unticked"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum SkinError {
    CannotRead(String),
    NoPictures,
    TooManyPictures,
    ZipTooLarge,
    NotATileSet,
    /// The program could not start the copy of itself that draws pictures.
    NoDecoder(String),
    CannotCopy(String),
    CannotRemove(String),
}

impl From<SkinError> for Phrase {
    fn from(error: SkinError) -> Self {
        match error {
            SkinError::CannotRead(reason) => t!("error-cannot-read-skin", reason = reason),
            SkinError::NoPictures => t!("error-no-pictures"),
            SkinError::TooManyPictures => t!("error-too-many-pictures", limit = MAX_PICTURES),
            SkinError::ZipTooLarge => {
                t!(
                    "error-zip",
                    files = MAX_ZIP_FILES,
                    size = MAX_ZIP_BYTES >> 20
                )
            }
            SkinError::NotATileSet => t!("error-not-a-tile-set"),
            SkinError::NoDecoder(reason) => t!("error-no-decoder", reason = reason),
            SkinError::CannotCopy(reason) => t!("error-cannot-copy", reason = reason),
            SkinError::CannotRemove(reason) => t!("error-cannot-remove", reason = reason),
        }
    }
}
