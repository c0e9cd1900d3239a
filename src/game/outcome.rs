//! What the records are told when a game begins or ends.

use super::{
    Category, ChallengeChange, Deeds, Finish, Game, MatchResult, PuzzleChange, Ranking, Records,
    RunResult,
};
use crate::pack::LevelKey;
use crate::rules::Size;
use jiff::civil::Date;
use std::time::Duration;

/// How a game ended.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    /// The id of the game, by which a result that comes twice is known.
    pub id: u64,
    pub category: Category,
    pub won: bool,
    pub date: Date,
    /// The time played plus the price of help.
    pub time: Duration,
    /// How many pairs were taken.
    pub pairs: u32,
    pub helped: bool,
    /// The table of best times that the game enters, if any.
    pub ranking: Option<Ranking>,
    pub mode_result: Option<ModeResult>,
}

impl Outcome {
    /// The change that counts `game` as it stands.
    ///
    /// There is none in a mode with no category. Nor is there in overtime: that game was counted
    /// when its time ran out.
    pub fn of(game: &Game, date: Date, mode_result: Option<ModeResult>) -> Option<Change> {
        if game.is_overtime() {
            return None;
        }
        let category = game.rules().category()?;
        let won = game.finish() == Some(Finish::Won);
        let ranking = if won { game.ranking() } else { None };
        let outcome = Self {
            id: game.id,
            category,
            won,
            date,
            time: game.time(),
            pairs: game.pairs_taken() as u32,
            helped: game.help().any(),
            ranking,
            mode_result,
        };
        Some(Change::Ended(outcome))
    }
}

/// What a mode keeps of a game besides its time.
#[derive(Debug, Clone, PartialEq)]
pub enum ModeResult {
    /// A level of the Journey was cleared.
    Stars {
        level: u8,
        stars: u8,
        /// Whether the task for its seal was done.
        has_seal: bool,
    },
    /// A level of a pack was cleared.
    PackStars {
        level: LevelKey,
        stars: u8,
    },
    /// The daily board of `date` was cleared.
    Daily {
        date: Date,
        late: bool,
        retry: bool,
    },
    /// An Arcade run ended on `level`.
    Score {
        size: Size,
        level: u8,
        points: u32,
    },
    Match(MatchResult),
    Expedition(RunResult),
}

/// A change to the records.
///
/// Records change only by these. Applying one twice is harmless, and they can be applied to what
/// another running copy has saved meanwhile.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    /// A game was won or lost.
    Ended(Outcome),
    /// The player has begun the board with this fingerprint, which can be dealt again at will.
    Saw(u64),
    /// A board was played to its end. `id` stands for that board of that game.
    Did {
        id: u64,
        deeds: Deeds,
    },
    /// The lesson was finished or skipped.
    Taught,
    Puzzle(Box<PuzzleChange>),
    Challenge(Box<ChallengeChange>),
    /// The records get this number as their [`Records::origin`], unless they have one.
    Identified(u64),
    /// The player's records from another computer join these.
    Merged(Box<Records>),
}

impl Change {
    /// The change that counts what was done in `game`, which is a board of the game or match with this id.
    pub fn deeds(id: u64, game: &Game) -> Self {
        Self::Did {
            id: id ^ game.history().start().fingerprint(),
            deeds: Deeds::of(game),
        }
    }
}
