//! The words for each thing that can go wrong. The window and the command line share them.

use super::{Phrase, phrase};
use crate::platform::{SkipReason, Skipped, Trouble, Unreadable, skins};
use crate::rules::text::{MAX_BYTES, TextError, UnknownKey};
use crate::rules::{MAX_COLS, MAX_KINDS, MAX_ROWS, Shift, SizeError};
use crate::solver::DealError;

impl Phrase {
    pub fn unknown_rule(rule: &str) -> Self {
        phrase!("error-rule", rule = rule, rules = Shift::ALL.map(Shift::name).join(", "))
    }
}

impl From<TextError> for Phrase {
    fn from(error: TextError) -> Self {
        let (line, problem) = match error {
            TextError::TooLarge => return phrase!("error-too-large", limit = MAX_BYTES >> 20),
            TextError::NotText => return phrase!("error-not-text"),
            TextError::TooWide { line } => (line, SizeError::TooWide.into()),
            TextError::TooTall { line } => (line, SizeError::TooTall.into()),
            TextError::TooManyKinds { line } => {
                (line, phrase!("error-kinds-limit", limit = MAX_KINDS))
            }
            TextError::Ragged { line, found, expected } => {
                (line, phrase!("error-ragged", found = found, expected = expected))
            }
            TextError::OddKind { line, kind, count } => {
                (line, phrase!("error-odd-kind", kind = kind, count = count))
            }
            TextError::UnknownRule { line, rule } => (line, Self::unknown_rule(&rule)),
            TextError::NoTiles { line } => (line, phrase!("error-no-tiles")),
            TextError::Unfilled { line } => (line, phrase!("error-unfilled")),
        };
        phrase!("error-at-line", line = line, problem = problem)
    }
}

impl From<UnknownKey> for Phrase {
    fn from(UnknownKey { line, key }: UnknownKey) -> Self {
        phrase!("error-at-line", line = line, problem = phrase!("warning-unknown-key", key = key))
    }
}

impl From<SizeError> for Phrase {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::Malformed => phrase!("error-size"),
            SizeError::TooWide => phrase!("error-too-wide", limit = MAX_COLS),
            SizeError::TooTall => phrase!("error-too-tall", limit = MAX_ROWS),
        }
    }
}

impl From<DealError> for Phrase {
    fn from(error: DealError) -> Self {
        match error {
            DealError::OddCells { cells } => phrase!("error-odd-cells", cells = cells),
            DealError::OddCopies { copies } => phrase!("error-odd-copies", copies = copies),
            DealError::NoKinds => phrase!("error-no-kinds"),
            DealError::TooManyKinds { kinds, most, tiles } => {
                phrase!("error-too-many-kinds", kinds = kinds, most = most, tiles = tiles)
            }
            DealError::NoWinFound => phrase!("error-no-win"),
        }
    }
}

impl From<Unreadable> for Phrase {
    fn from(error: Unreadable) -> Self {
        let (file, problem) = match error {
            Unreadable::Io { file, reason } => {
                (file, phrase!("error-cannot-read", reason = reason))
            }
            Unreadable::Text { file, error } => (file, error.into()),
            Unreadable::TooManyShapes { left_out, limit } => {
                return phrase!("error-too-many-shapes", count = left_out, limit = limit);
            }
        };
        phrase!("error-in-file", file = file, problem = problem)
    }
}

impl From<Trouble> for Phrase {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Restored { file, kept } => {
                phrase!("trouble-restored", file = file, kept = kept)
            }
            Trouble::Missing { file } => phrase!("trouble-missing", file = file),
            Trouble::Lost { file, kept } => phrase!("trouble-lost", file = file, kept = kept),
            Trouble::Newer { file } => phrase!("trouble-newer", file = file),
            Trouble::BadEntries { keys, kept } => {
                phrase!("trouble-settings", keys = keys, kept = kept)
            }
            Trouble::CannotSave { reason } => phrase!("trouble-cannot-save", reason = reason),
        }
    }
}

impl From<Skipped> for Phrase {
    fn from(Skipped { file, reason }: Skipped) -> Self {
        let problem = match reason {
            SkipReason::Broken => phrase!("skip-broken"),
            SkipReason::Blank => phrase!("skip-blank"),
            SkipReason::Repeated => phrase!("skip-repeated"),
            SkipReason::TooManyBytes => phrase!("skip-bytes", limit = skins::MAX_FILE_BYTES >> 20),
            SkipReason::TooManyPixels => {
                phrase!("skip-pixels", limit = skins::MAX_PIXELS / 1_000_000)
            }
            SkipReason::TooMany => phrase!("skip-count", limit = MAX_KINDS),
            SkipReason::Newer => phrase!("skip-newer"),
        };
        phrase!("error-in-file", file = file, problem = problem)
    }
}
