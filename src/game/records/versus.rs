//! What is remembered of matches: the rating, the score against each opponent, and feats.

use super::Records;
use super::rating_history::{RatingOn, note_rating};
use crate::game::rating::{RatedResult, Rating};
use jiff::civil::Date;
use std::collections::BTreeMap;
use strum::{Display, EnumString};

/// Someone whom the player has played against.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    /// A person, by name. The second player at this computer has an empty one.
    Person(String),
    /// The computer of this rank.
    Rival(u8),
}

/// The player's score against one opponent.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct HeadToHead {
    pub wins: u32,
    pub losses: u32,
}

/// Something done in a match that an achievement counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Feat {
    TeamWin,
    CoopWin,
    SeriesWin,
    /// A win against five others, each for themselves.
    FullTableWin,
    /// A win against a rival that is beyond the ladder.
    LegendBeaten,
}

/// Whether the player finished a match ahead of one opponent.
#[derive(Debug, Clone, PartialEq)]
pub struct Meeting {
    pub opponent: Opponent,
    pub is_win: bool,
}

/// What the records keep of a match, besides its time.
#[derive(Debug, Clone, PartialEq)]
pub struct MatchResult {
    pub meetings: Vec<Meeting>,
    pub is_rated: bool,
    /// How many steps of the ladder a win stands for.
    pub ladder_steps: u8,
    /// What a win counts as.
    pub feats: Vec<Feat>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct VersusRecords {
    /// There is none until the first rated match.
    pub rating: Option<Rating>,
    pub best_points: u16,
    /// The rating before the first rated match and after each, as far back as is kept.
    pub history: Vec<RatingOn>,
    pub opponents: BTreeMap<Opponent, HeadToHead>,
    /// How often each feat has been done.
    pub feats: BTreeMap<Feat, u32>,
}

impl VersusRecords {
    pub fn against(&self, opponent: &Opponent) -> HeadToHead {
        self.opponents.get(opponent).copied().unwrap_or_default()
    }

    pub fn times_done(&self, feat: Feat) -> usize {
        self.feats.get(&feat).copied().unwrap_or(0) as usize
    }
}

impl Records {
    /// The player's rating. Before any rated match, it follows from the ladder.
    pub fn rating(&self) -> Rating {
        self.versus.rating.unwrap_or(Rating::first(self.ladder))
    }

    /// Enters a match in the score against each opponent, and in the rating.
    pub(super) fn count_match(&mut self, result: &MatchResult, date: Date) {
        let mut rated = Vec::new();
        for Meeting { opponent, is_win } in result.meetings.iter().cloned() {
            if let Opponent::Rival(rank) = opponent {
                rated.push(RatedResult { rank, is_win });
            }
            let score = self.versus.opponents.entry(opponent).or_default();
            if is_win {
                score.wins = score.wins.saturating_add(1);
            } else {
                score.losses = score.losses.saturating_add(1);
            }
        }
        if result.is_rated {
            self.rate(&rated, date);
        }
    }

    fn rate(&mut self, results: &[RatedResult], date: Date) {
        let before = self.rating();
        let after = before.after(results);
        let versus = &mut self.versus;
        note_rating(&mut versus.history, before, after, date);
        versus.rating = Some(after);
        versus.best_points = versus.best_points.max(after.whole_points());
    }

    /// Enters what only a won match adds to.
    pub(super) fn enter_match_win(&mut self, result: &MatchResult) {
        self.ladder = self.ladder.max(result.ladder_steps);
        for &feat in &result.feats {
            let count = self.versus.feats.entry(feat).or_default();
            *count = count.saturating_add(1);
        }
    }
}
