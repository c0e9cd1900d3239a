//! A game's mode, in formats 2 and 3. What has a default came with 3.

use super::game::PlayV2;
use super::{Millis, duration, millis};
use crate::game::modes::{Arcade, Daily, Free, Imported, Journey, Puzzle, Race, Untimed};
use crate::game::{BoardSetup, Ghost, Mode};
use crate::rules::Extra;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// In the records too, where `special` came with format 2.
#[derive(Serialize, Deserialize)]
pub struct SetupV1 {
    size: String,
    shape: Option<String>,
    kinds: u8,
    shift: String,
    difficulty: String,
    countdown: bool,
    /// A mechanic, and whether the dose is heavy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    special: Option<(String, bool)>,
}

impl SetupV1 {
    pub fn of(setup: &BoardSetup) -> Self {
        Self {
            size: setup.size.to_string(),
            shape: setup.shape.clone(),
            kinds: setup.kinds,
            shift: setup.shift.to_string(),
            difficulty: setup.difficulty.to_string(),
            countdown: setup.countdown,
            special: setup
                .extra
                .map(|extra| (extra.mechanic.to_string(), extra.is_heavy)),
        }
    }

    pub fn read(self) -> Option<BoardSetup> {
        Some(BoardSetup {
            size: self.size.parse().ok()?,
            shape: self.shape,
            kinds: self.kinds,
            shift: self.shift.parse().ok()?,
            difficulty: self.difficulty.parse().ok()?,
            countdown: self.countdown,
            extra: match self.special {
                Some((mechanic, is_heavy)) => Some(Extra::new(mechanic.parse().ok()?, is_heavy)),
                None => None,
            },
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
        #[serde(default)]
        time: Option<Millis>,
    },
    Daily {
        date: Date,
        late: bool,
    },
    Puzzle {
        id: String,
    },
    Untimed {
        level: u8,
    },
    /// With the name and the run of its ghost.
    Race {
        name: Option<String>,
        run: PlayV2,
    },
}

impl ModeV2 {
    /// `None` for a mode that is never saved.
    pub fn of(mode: &Mode) -> Option<Self> {
        Some(match *mode {
            Mode::Journey(Journey { level }) => Self::Journey { level },
            Mode::Free(Free {
                ref setup,
                is_seeded,
            }) => Self::Free {
                setup: SetupV1::of(setup),
                seeded: is_seeded,
            },
            Mode::Imported(Imported { ref name }) => Self::Imported { name: name.clone() },
            Mode::Arcade(Arcade {
                size,
                level,
                score,
                lives,
                hints,
                time,
            }) => Self::Arcade {
                size: size.to_string(),
                level,
                score,
                lives,
                hints,
                time: time.map(millis),
            },
            Mode::Daily(Daily { date, is_late }) => Self::Daily {
                date,
                late: is_late,
            },
            Mode::Puzzle(Puzzle { ref id }) => Self::Puzzle { id: id.clone() },
            Mode::Race(Race(ref ghost)) => Self::Race {
                name: ghost.name.clone(),
                run: PlayV2::of(&ghost.game),
            },
            Mode::Untimed(Untimed(Journey { level })) => Self::Untimed { level },
            Mode::MatchBoard(_) | Mode::Trial(_) | Mode::Lesson(_) | Mode::MechanicLesson(_) => {
                return None;
            }
        })
    }

    pub fn read(self) -> Option<Mode> {
        Some(match self {
            Self::Journey { level } => Journey { level }.into(),
            Self::Free { setup, seeded } => Free {
                setup: setup.read()?,
                is_seeded: seeded,
            }
            .into(),
            Self::Imported { name } => Imported { name }.into(),
            Self::Arcade {
                size,
                level,
                score,
                lives,
                hints,
                time,
            } => Arcade {
                size: size.parse().ok()?,
                level,
                score,
                lives,
                hints,
                time: time.map(duration),
            }
            .into(),
            Self::Race { name, run } => {
                Race(Ghost::new(name, run.read(0, Imported::default().into())?).into()).into()
            }
            Self::Untimed { level } => Untimed(Journey { level }).into(),
            Self::Puzzle { id } => Puzzle { id }.into(),
            Self::Daily { date, late } => Daily {
                date,
                is_late: late,
            }
            .into(),
        })
    }
}
