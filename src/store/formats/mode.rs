//! A game's mode, in format 2.

use crate::game::modes::{Arcade, Daily, Free, Imported, Journey};
use crate::game::{Mode, Setup};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The same in every version, and in the records.
#[derive(Serialize, Deserialize)]
pub struct SetupV1 {
    size: String,
    shape: Option<String>,
    kinds: u8,
    shift: String,
    difficulty: String,
    countdown: bool,
}

impl SetupV1 {
    pub fn of(setup: &Setup) -> Self {
        Self {
            size: setup.size.to_string(),
            shape: setup.shape.clone(),
            kinds: setup.kinds,
            shift: setup.shift.to_string(),
            difficulty: setup.difficulty.to_string(),
            countdown: setup.countdown,
        }
    }

    pub fn read(self) -> Option<Setup> {
        Some(Setup {
            size: self.size.parse().ok()?,
            shape: self.shape,
            kinds: self.kinds,
            shift: self.shift.parse().ok()?,
            difficulty: self.difficulty.parse().ok()?,
            countdown: self.countdown,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ModeV2 {
    Journey {
        level: u8,
    },
    Free {
        setup: SetupV1,
        seeded: bool,
    },
    Imported {
        name: Option<String>,
    },
    /// As the run stood when this level began.
    Arcade {
        size: String,
        level: u8,
        score: u32,
        lives: u8,
        hints: u8,
    },
    Daily {
        date: Date,
        late: bool,
    },
}

impl ModeV2 {
    /// `None` for a mode that is never saved.
    pub fn of(mode: &Mode) -> Option<Self> {
        Some(match *mode {
            Mode::Journey(Journey { level }) => Self::Journey { level },
            Mode::Free(Free { ref setup, is_seeded }) => {
                Self::Free { setup: SetupV1::of(setup), seeded: is_seeded }
            }
            Mode::Imported(Imported { ref name }) => Self::Imported { name: name.clone() },
            Mode::Arcade(Arcade { size, level, score, lives, hints }) => {
                Self::Arcade { size: size.to_string(), level, score, lives, hints }
            }
            Mode::Daily(Daily { date, is_late }) => Self::Daily { date, late: is_late },
            Mode::Lesson(_) => return None,
        })
    }

    pub fn read(self) -> Option<Mode> {
        Some(match self {
            Self::Journey { level } => Journey { level }.into(),
            Self::Free { setup, seeded } => Free { setup: setup.read()?, is_seeded: seeded }.into(),
            Self::Imported { name } => Imported { name }.into(),
            Self::Arcade { size, level, score, lives, hints } => {
                Arcade { size: size.parse().ok()?, level, score, lives, hints }.into()
            }
            Self::Daily { date, late } => Daily { date, is_late: late }.into(),
        })
    }
}
