//! A round together with its contest: what is saved as an unfinished game.

use super::arcade::Run;
use super::{Contest, Feat, Outcome, Ranking, Round, journey};
use crate::rules::Board;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// Random. It names the replay, and keeps a result from being counted twice.
    pub id: u64,
    pub contest: Contest,
    pub round: Round,
    /// The player has seen this board before, so its time enters no table.
    pub retry: bool,
    /// The time ran out, and play goes on for its own sake.
    pub overtime: bool,
    /// Whether it was on screen when it was saved.
    pub on_screen: bool,
    /// Higher for the game played more lately. A count, because the system's clock can be changed.
    pub recency: u32,
}

impl Game {
    pub fn new(id: u64, contest: Contest, board: Board) -> Self {
        Self {
            id,
            contest,
            round: Round::new(board),
            retry: false,
            overtime: false,
            on_screen: true,
            recency: 0,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        if let Contest::Arcade(run) = &self.contest { Some(run) } else { None }
    }

    pub fn run_mut(&mut self) -> Option<&mut Run> {
        if let Contest::Arcade(run) = &mut self.contest { Some(run) } else { None }
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.contest, Contest::Lesson { .. })
    }

    pub fn level(&self) -> Option<&'static journey::Level> {
        if let Contest::Journey { level } = self.contest { journey::level(level) } else { None }
    }

    /// The time on the clock. In the arcade, help is paid for in hints and lives instead.
    pub fn time(&self) -> Duration {
        if self.run().is_some() { self.round.played() } else { self.round.time() }
    }

    /// The whole of the countdown, if there is one.
    pub fn limit(&self) -> Option<Duration> {
        let limit = match &self.contest {
            Contest::Journey { .. } => self.level().map(journey::Level::limit),
            Contest::Free(setup) => setup.limit(self.round.start().pairs_left()),
            Contest::Arcade(run) => Some(run.full_bar()),
            Contest::Brought { .. } | Contest::Daily { .. } | Contest::Lesson { .. } => None,
        };
        limit.filter(|_| !self.overtime)
    }

    pub fn time_left(&self) -> Option<Duration> {
        let refilled = self.run().map_or(Duration::ZERO, |run| run.refilled);
        Some((self.limit()? + refilled).saturating_sub(self.time()))
    }

    /// The time left as a clock shows it: 0:01 until the last second has run out.
    pub fn countdown(&self) -> Option<Duration> {
        self.time_left().map(|left| Duration::from_secs(left.as_millis().div_ceil(1000) as u64))
    }

    /// Whether replacing this game would throw away something that the player did.
    pub fn has_progress(&self) -> bool {
        self.round.has_progress() || self.run().is_some_and(|run| run.score > 0)
    }

    /// The table that a win would enter.
    pub fn ranking(&self) -> Option<Ranking> {
        let ranking = match &self.contest {
            Contest::Journey { level } => Ranking::Level(*level),
            Contest::Free(setup) => Ranking::Free(setup.clone()),
            _ => return None,
        };
        (!self.retry && !self.overtime).then_some(ranking)
    }

    /// What the records should learn if the game ends here.
    pub fn outcome(&self, won: bool, date: Date) -> Option<Outcome> {
        let (time, helped) = (self.time(), self.round.help.any());
        let feat = match &self.contest {
            Contest::Arcade(run) => {
                Some(Feat::Score { size: run.size, level: run.level, points: run.score })
            }
            &Contest::Journey { level } if won => {
                Some(Feat::Stars { level, stars: self.level()?.stars(time, helped || self.retry) })
            }
            &Contest::Daily { date: day, late } if won => {
                // A board begun on its day may run past midnight, but no further.
                let late = late || day.tomorrow().is_ok_and(|tomorrow| date > tomorrow);
                Some(Feat::Daily { date: day, late, retry: self.retry })
            }
            _ => None,
        };
        let (mode, ranking) = (self.contest.mode()?, self.ranking().filter(|_| won));
        let pairs = self.round.start().pairs_left() as u32;
        let outcome = Outcome { id: self.id, mode, won, date, time, pairs, helped, ranking, feat };
        // A game in overtime was counted when its time ran out.
        (!self.overtime).then_some(outcome)
    }
}
