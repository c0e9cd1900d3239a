//! The limits on a skin, and the reasons why a picture or a whole skin cannot be used.

use crate::i18n::{Phrase, t};
use crate::rules::MAX_KINDS;
use serde::{Deserialize, Serialize};

const MEBIBYTE: usize = 1 << 20;

pub const MAX_FILE_BYTES: usize = 40 * MEBIBYTE;
/// The most pixels in a picture. A phone's "64 MP" photo has a little more than 64 million.
pub const MAX_PIXELS: usize = 70_000_000;
/// The most pictures, or cells of a sheet, that a skin's faces are chosen from.
pub const MAX_PICTURES: usize = 400;
/// The largest size of a zip, both packed and unpacked.
pub const MAX_ZIP_BYTES: usize = 256 * MEBIBYTE;
pub const MAX_ZIP_FILES: usize = 4000;

/// Why one of a skin's pictures or other files is left out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum SkipReason {
    /// The file cannot be read or decoded.
    Broken,
    /// The picture is in the format with this name, which the game cannot read.
    Unsupported(String),
    /// The picture seems to hold many, and has not been cut.
    UncutSheet,
    /// The picture is wholly transparent, or is an unused cell of a sheet.
    Blank,
    /// The picture looks like the one with this name.
    Repeats(String),
    /// The picture is the pressed or selected form of the one with this name.
    VariantOf(String),
    Background,
    Button,
    /// The picture says which parts of a sheet are transparent.
    Mask,
    TooManyBytes,
    TooManyPixels,
    /// The picture took too long or too much memory to draw.
    TooCostly,
    /// The skin has a face for every kind already.
    TooMany,
    /// The file is a manifest from a later version of the game.
    Newer,
    /// The player chose to leave the picture out.
    Unticked,
}

impl SkipReason {
    /// The reason in a word or two, to go under a tile.
    pub fn label(&self) -> Phrase {
        match self {
            Self::Broken | Self::Newer => t!("label-broken"),
            Self::Unsupported(format) => format.clone().into(),
            Self::UncutSheet => t!("label-sheet"),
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
            SkipReason::Unsupported(format) => t!("skip-format", format = format),
            SkipReason::UncutSheet => t!("skip-sheet"),
            SkipReason::Blank => t!("skip-blank"),
            SkipReason::Repeats(name) => t!("skip-repeated", name = name),
            SkipReason::VariantOf(name) => t!("skip-variant", name = name),
            SkipReason::Background => t!("skip-background"),
            SkipReason::Button => t!("skip-button"),
            SkipReason::Mask => t!("skip-mask"),
            SkipReason::TooManyBytes => t!("skip-bytes", limit = MAX_FILE_BYTES / MEBIBYTE),
            SkipReason::TooManyPixels => t!("skip-pixels", limit = MAX_PIXELS / 1_000_000),
            SkipReason::TooCostly => t!("skip-costly"),
            SkipReason::TooMany => t!("skip-count", limit = MAX_KINDS),
            SkipReason::Newer => t!("skip-newer"),
            SkipReason::Unticked => t!("skip-unticked"),
        }
    }
}

/// Why a whole skin cannot be read, added or removed. A string is the cause, to show the player.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum SkinError {
    CannotRead(String),
    NoPictures,
    TooManyPictures,
    ZipTooLarge,
    /// A `.desktop` file describes something other than a KDE tile set.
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
                    size = MAX_ZIP_BYTES / MEBIBYTE
                )
            }
            SkinError::NotATileSet => t!("error-not-a-tile-set"),
            SkinError::NoDecoder(reason) => t!("error-no-decoder", reason = reason),
            SkinError::CannotCopy(reason) => t!("error-cannot-copy", reason = reason),
            SkinError::CannotRemove(reason) => t!("error-cannot-remove", reason = reason),
        }
    }
}
