//! What the player should be told about their saved data.

use crate::i18n::{Phrase, t};
use crate::import::TextError;

/// Something that went wrong with a saved file. `kept` is the name under which a file has been kept aside.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum StoreError {
    /// The file was damaged, and its spare copy is used.
    Restored {
        file: String,
        kept: String,
    },
    /// The file was gone, and its spare copy is used.
    Missing {
        file: String,
    },
    /// The file was damaged, and there is no good copy.
    Lost {
        file: String,
        kept: String,
    },
    /// The file is from a newer version of the game, and is left alone.
    Newer {
        file: String,
    },
    /// Some settings could not be read, and are back at their defaults.
    BadEntries {
        keys: String,
        kept: String,
    },
    CannotRead {
        file: String,
        reason: String,
    },
    /// A game that could not be read at launch had to make way for a new one.
    KeptUnread {
        kept: String,
    },
    /// Another running copy had saved a different draft in the editor.
    OtherDraft {
        kept: String,
    },
    CannotSave {
        reason: String,
    },
    CannotLock {
        reason: String,
    },
}

impl StoreError {
    /// Whether this is the same news, whatever reason the system gives this time.
    pub fn repeats(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::CannotSave { .. }, Self::CannotSave { .. })
            | (Self::CannotLock { .. }, Self::CannotLock { .. }) => true,
            (Self::CannotRead { file, .. }, Self::CannotRead { file: same, .. }) => file == same,
            _ => self == earlier,
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::CannotSave {
            reason: error.to_string(),
        }
    }
}

impl From<StoreError> for Phrase {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Restored { file, kept } => t!("store-restored", file = file, kept = kept),
            StoreError::Missing { file } => t!("store-missing", file = file),
            StoreError::Lost { file, kept } => t!("store-lost", file = file, kept = kept),
            StoreError::Newer { file } => t!("store-newer", file = file),
            StoreError::BadEntries { keys, kept } => t!("store-settings", keys = keys, kept = kept),
            StoreError::CannotRead { file, reason } => {
                t!("store-cannot-read", file = file, reason = reason)
            }
            StoreError::KeptUnread { kept } => t!("store-kept-unread", kept = kept),
            StoreError::OtherDraft { kept } => t!("store-other-draft", kept = kept),
            StoreError::CannotSave { reason } => t!("store-cannot-save", reason = reason),
            StoreError::CannotLock { reason } => t!("store-cannot-lock", reason = reason),
        }
    }
}

/// Why a file of My boards is left out, or could not be changed.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", Phrase::from(self.clone()))]
pub enum BoardFileError {
    CannotRead {
        file: String,
        reason: String,
    },
    CannotWrite {
        file: String,
        reason: String,
    },
    /// The file is damaged, or from a newer version.
    Text {
        file: String,
        error: TextError,
    },
    TooMany {
        left_out: usize,
        limit: usize,
    },
}

impl From<BoardFileError> for Phrase {
    fn from(error: BoardFileError) -> Self {
        let in_file =
            |file: String, problem: Self| t!("error-in-file", file = file, problem = problem);
        match error {
            BoardFileError::CannotRead { file, reason } => {
                in_file(file, t!("error-cannot-read", reason = reason))
            }
            BoardFileError::CannotWrite { file, reason } => {
                in_file(file, t!("error-cannot-write", reason = reason))
            }
            BoardFileError::Text { file, error } => in_file(file, error.into()),
            BoardFileError::TooMany { left_out, limit } => {
                t!("error-too-many-shapes", count = left_out, limit = limit)
            }
        }
    }
}
