//! What the player should be told about their saved data.

use crate::i18n::{Phrase, t};

/// `kept` is the name under which a file has been kept aside.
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
    Newer {
        file: String,
    },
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
            StoreError::CannotSave { reason } => t!("store-cannot-save", reason = reason),
            StoreError::CannotLock { reason } => t!("store-cannot-lock", reason = reason),
        }
    }
}
