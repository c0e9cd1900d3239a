//! Why a whole pack cannot be opened.

use super::MOST_LEVELS;
use super::files::{MOST_FILES, MOST_PACKED_MEBIBYTES, MOST_UNPACKED_MEBIBYTES};
use crate::i18n::{Phrase, t};
use std::fmt::Display;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum PackError {
    CannotRead {
        reason: String,
    },
    NoManifest,
    /// `pack.toml` is no TOML, or a key of the pack has a wrong value.
    BadManifest {
        line: usize,
        reason: String,
    },
    NoName,
    NoLevels,
    Newer,
    TooManyLevels,
    TooLarge,
}

impl PackError {
    pub(super) fn cannot_read(error: impl Display) -> Self {
        Self::CannotRead {
            reason: error.to_string(),
        }
    }
}

impl From<PackError> for Phrase {
    fn from(error: PackError) -> Self {
        match error {
            PackError::CannotRead { reason } => t!("error-cannot-read", reason = reason),
            PackError::NoManifest => t!("pack-no-manifest"),
            PackError::BadManifest { line, reason } => {
                t!("pack-bad-manifest", line = line, reason = reason)
            }
            PackError::NoName => t!("pack-no-name"),
            PackError::NoLevels => t!("pack-no-levels"),
            PackError::Newer => t!("pack-newer"),
            PackError::TooManyLevels => t!("pack-too-many-levels", limit = MOST_LEVELS),
            PackError::TooLarge => t!(
                "pack-too-large",
                files = MOST_FILES,
                packed = MOST_PACKED_MEBIBYTES,
                unpacked = MOST_UNPACKED_MEBIBYTES
            ),
        }
    }
}
