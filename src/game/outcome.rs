//! What the records are told.

use super::{Category, Finish, Game, Ranking};
use crate::rules::Size;
use jiff::civil::Date;
use std::time::Duration;

/// How a game ended.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    pub id: u64,
    pub category: Category,
    pub won: bool,
    pub date: Date,
    pub time: Duration,
    pub pairs: u32,
    pub helped: bool,
    pub ranking: Option<Ranking>,
    pub mode_result: Option<ModeResult>,
}

impl Outcome {
    /// `None` in overtime: that game was counted when its time ran out.
    pub fn of(game: &Game, date: Date, mode_result: Option<ModeResult>) -> Option<Change> {
        let won = game.finish() == Some(Finish::Won);
        let outcome = Self {
            id: game.id,
            category: game.rules().category()?,
            won,
            date,
            time: game.time(),
            pairs: game.pairs_taken() as u32,
            helped: game.help().any(),
            ranking: game.ranking().filter(|_| won),
            mode_result,
        };
        (!game.is_overtime()).then_some(Change::Ended(outcome))
    }
}

/// What a mode keeps of a game besides its time.
#[derive(Debug, Clone, PartialEq)]
pub enum ModeResult {
    Stars {
        level: u8,
        stars: u8,
    },
    Daily {
        date: Date,
        late: bool,
        retry: bool,
    },
    Score {
        size: Size,
        level: u8,
        points: u32,
    },
    /// The strongest rival of a match, counted from 1.
    Rival(u8),
}

/// Records change only by these. Applying one twice is harmless, and they can be applied to what
/// another running copy has saved meanwhile.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Ended(Outcome),
    /// A board that can be dealt again at will has been begun. With its fingerprint.
    Saw(u64),
    Taught,
}
