//! A game's mode, in formats 2 to 5. A field with a default is missing from the earlier ones.

use super::expedition::RunV4;
use super::game::PlayV2;
use super::pack::{LevelV1, PackV1};
use super::{Millis, duration, millis};
use crate::game::modes::{
    Arcade, Daily, EarlierLevel, Expedition, Free, Imported, InPack, Journey, OwnPuzzle, Race,
    Untimed,
};
use crate::game::{BoardSetup, Ghost, Mode, levels};
use crate::rules::Extra;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// A [`BoardSetup`] as it is saved, in a game and in the records.
#[derive(Serialize, Deserialize)]
pub struct SetupV1 {
    size: String,
    shape: Option<String>,
    kinds: u8,
    shift: String,
    difficulty: String,
    countdown: bool,
    /// A mechanic, and whether the dose is heavy. Format 1 of the records does not have it.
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
        let extra = match self.special {
            Some((mechanic, is_heavy)) => Some(Extra::new(mechanic.parse().ok()?, is_heavy)),
            None => None,
        };
        Some(BoardSetup {
            size: self.size.parse().ok()?,
            shape: self.shape,
            kinds: self.kinds,
            shift: self.shift.parse().ok()?,
            difficulty: self.difficulty.parse().ok()?,
            countdown: self.countdown,
            extra,
        })
    }
}

/// A [`Mode`] as it is saved.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ModeV2 {
    /// A level on the board that it first had.
    Journey {
        level: u8,
    },
    /// A level on its second board. Format 4 adds this and the next.
    RevisedLevel {
        level: u8,
    },
    Expedition(RunV4),
    Free {
        setup: SetupV1,
        seeded: bool,
    },
    Imported {
        name: Option<String>,
    },
    /// An arcade run as it stood when this level began.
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
    /// A race, with the name and the run of its ghost.
    Race {
        name: Option<String>,
        run: PlayV2,
        #[serde(default)]
        title: Option<String>,
        #[serde(default)]
        retry: bool,
        #[serde(default)]
        housemate: bool,
    },
    /// Format 5 adds this.
    Pack {
        pack: PackV1,
        level: LevelV1,
        number: usize,
        last: bool,
        untimed: bool,
    },
}

impl ModeV2 {
    /// Returns `None` for a mode that is never saved.
    pub fn of(mode: &Mode) -> Option<Self> {
        let saved = match mode {
            Mode::Journey(Journey { level }) if levels::is_revised(*level) => {
                Self::RevisedLevel { level: *level }
            }
            Mode::Expedition(Expedition(run)) => Self::Expedition(RunV4::of(run)),
            Mode::Journey(journey) | Mode::EarlierLevel(EarlierLevel(journey)) => Self::Journey {
                level: journey.level,
            },
            Mode::Free(free) => Self::Free {
                setup: SetupV1::of(&free.setup),
                seeded: free.is_seeded,
            },
            Mode::Imported(imported) => Self::Imported {
                name: imported.name.clone(),
            },
            Mode::Arcade(arcade) => Self::Arcade {
                size: arcade.size.to_string(),
                level: arcade.level,
                score: arcade.score,
                lives: arcade.lives,
                hints: arcade.hints,
                time: arcade.time.map(millis),
            },
            Mode::Daily(daily) => Self::Daily {
                date: daily.date,
                late: daily.is_late,
            },
            Mode::OwnPuzzle(puzzle) => Self::Puzzle {
                id: puzzle.id.clone(),
            },
            Mode::Untimed(Untimed(journey)) => Self::Untimed {
                level: journey.level,
            },
            Mode::Race(Race(ghost)) => Self::Race {
                name: ghost.name.clone(),
                run: PlayV2::of(&ghost.game),
                title: ghost.board_title.clone(),
                retry: ghost.game.is_retry,
                housemate: ghost.is_housemate,
            },
            Mode::InPack(mode) => Self::Pack {
                pack: PackV1::of(&mode.pack),
                level: LevelV1::of(&mode.level),
                number: mode.number,
                last: mode.is_last,
                untimed: mode.is_untimed,
            },
            Mode::MatchBoard(_)
            | Mode::PuzzleBoard(_)
            | Mode::Trial(_)
            | Mode::Lesson(_)
            | Mode::MechanicLesson(_) => {
                return None;
            }
        };
        Some(saved)
    }

    /// Returns `None` if a part of the mode cannot be read.
    pub fn read(self) -> Option<Mode> {
        let mode = match self {
            Self::Journey { level } if levels::is_revised(level) => {
                Mode::from(EarlierLevel(Journey { level }))
            }
            Self::Journey { level } | Self::RevisedLevel { level } => Mode::from(Journey { level }),
            Self::Expedition(run) => Mode::from(Expedition(run.read()?)),
            Self::Free { setup, seeded } => Mode::from(Free {
                setup: setup.read()?,
                is_seeded: seeded,
            }),
            Self::Imported { name } => Mode::from(Imported { name }),
            Self::Arcade {
                size,
                level,
                score,
                lives,
                hints,
                time,
            } => Mode::from(Arcade {
                size: size.parse().ok()?,
                level,
                score,
                lives,
                hints,
                time: time.map(duration),
            }),
            Self::Daily { date, late } => Mode::from(Daily {
                date,
                is_late: late,
            }),
            Self::Puzzle { id } => Mode::from(OwnPuzzle { id }),
            Self::Untimed { level } => Mode::from(Untimed(Journey { level })),
            Self::Race {
                name,
                run,
                title,
                retry,
                housemate,
            } => {
                let mut ghost = Ghost::new(name, run.read_as_replay()?);
                ghost.board_title = title;
                ghost.game.is_retry = retry;
                ghost.is_housemate = housemate;
                Mode::from(Race(ghost.into()))
            }
            Self::Pack {
                pack,
                level,
                number,
                last,
                untimed,
            } => Mode::from(InPack {
                pack: pack.read()?.into(),
                level: level.read()?.into(),
                number,
                is_last: last,
                is_untimed: untimed,
            }),
        };
        Some(mode)
    }
}
