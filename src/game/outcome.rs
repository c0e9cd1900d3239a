//! What the records are told.

use super::{Mode, Ranking};
use crate::rules::Size;
use jiff::civil::Date;
use std::time::Duration;

/// How a game ended.
#[derive(Debug, Clone, PartialEq)]
pub struct Outcome {
    pub id: u64,
    pub mode: Mode,
    pub won: bool,
    pub date: Date,
    pub time: Duration,
    pub pairs: u32,
    pub helped: bool,
    pub ranking: Option<Ranking>,
    pub feat: Option<Feat>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Feat {
    Stars { level: u8, stars: u8 },
    Daily { date: Date, late: bool, retry: bool },
    Score { size: Size, level: u8, points: u32 },
}

/// Records change only by these. Applying one twice is harmless, and they can be applied to what
/// another running copy has saved meanwhile.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Ended(Outcome),
    /// A board that can be dealt again at will has been shown. With its fingerprint.
    Saw(u64),
    Taught,
}
