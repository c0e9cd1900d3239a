//! What a run carries from board to board.

use super::{Charm, Draw, Place, Rank, Stop};
use crate::game::modes::{Expedition, daily};
use crate::game::{Game, NewGame, RunResult, Source};
use jiff::ToSpan;
use jiff::civil::Date;
use rand::seq::SliceRandom;
use std::time::Duration;

const FIRST_HINTS: u8 = 2;
const CHARMS_ON_OFFER: usize = 3;
/// No more of a countdown is carried on to the next board.
const MOST_TIME_CARRIED: Duration = Duration::from_secs(30);
const MOST_TIME_CARRIED_IN_GOURD: Duration = Duration::from_secs(150);
const PEACH_LIVES: u8 = 3;
const SPYGLASS_HINTS: u8 = 4;
/// The firework needs a chain of this length.
const FIREWORK_CHAIN: u16 = 6;

/// A run, as it stood when its present board began.
#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub seed: u64,
    pub rank: Rank,
    /// The Monday of its week, if it is the weekly run.
    pub week: Option<Date>,
    /// The places that it has gone on to from the start. The last is that of the present board.
    pub way: Vec<Place>,
    /// The charms that are held, in the order in which they were chosen.
    pub charms: Vec<Charm>,
    pub lives: u8,
    pub hints: u8,
    /// What the last board has left for this one's countdown.
    pub time_carried: Duration,
    /// The time that the earlier boards took.
    pub time_played: Duration,
}

/// The first day of the week that a date is in.
pub fn monday_of(date: Date) -> Date {
    date.saturating_sub(i64::from(date.weekday().to_monday_zero_offset()).days())
}

impl Run {
    pub fn new(seed: u64, rank: Rank) -> Self {
        Self {
            seed,
            rank,
            week: None,
            way: Vec::new(),
            charms: Vec::new(),
            lives: rank.lives(),
            hints: FIRST_HINTS,
            time_carried: Duration::ZERO,
            time_played: Duration::ZERO,
        }
    }

    /// The run that everyone has in the week of this date.
    pub fn weekly(date: Date) -> Self {
        let monday = monday_of(date);
        Self {
            week: Some(monday),
            ..Self::new(daily::number(monday), Rank::WEEKLY)
        }
    }

    /// The place of the present board.
    pub fn place(&self) -> Place {
        self.way.last().copied().unwrap_or(Place::START)
    }

    pub fn stop(&self) -> Stop {
        Stop::at(self.place(), self.seed)
    }

    pub fn has(&self, charm: Charm) -> bool {
        self.charms.contains(&charm)
    }

    /// A game of the present board.
    pub fn new_game(self) -> Option<NewGame> {
        let source = Source::Seeded(self.request()?);
        Some(NewGame::new(Expedition(self), source))
    }

    /// The charms to choose from once the present board is cleared.
    pub fn offer(&self) -> Vec<Charm> {
        let mut charms = Charm::ALL.to_vec();
        charms.shuffle(&mut Draw::Charms.rng(self.seed, self.place()));
        charms.retain(|&charm| !self.has(charm) && self.has_use_for(charm));
        charms.truncate(CHARMS_ON_OFFER);
        charms
    }

    /// Before the boss, a charm that acts only on other boards or after one would do nothing.
    fn has_use_for(&self, charm: Charm) -> bool {
        let is_boss_next = self.place().onward().all(Place::is_boss);
        let needs_more_boards = matches!(charm, Charm::Anchor | Charm::Lotus | Charm::Firework);
        !(is_boss_next && needs_more_boards)
    }

    /// The run with what it has after `game` has cleared the present board, and a new charm.
    ///
    /// It stands where it did, until it [goes on](Self::going_to).
    #[must_use]
    pub fn rested(&self, game: &Game, new_charm: Option<Charm>) -> Self {
        let mut run = self.clone();
        run.charms.extend(new_charm);
        let mut lives_gained = self.lives_earned(game);
        if new_charm == Some(Charm::Peach) {
            lives_gained += PEACH_LIVES;
        }
        let hints_gained = if run.has(Charm::Spyglass) {
            SPYGLASS_HINTS
        } else {
            1
        };
        let most_carried = if run.has(Charm::Gourd) {
            MOST_TIME_CARRIED_IN_GOURD
        } else {
            MOST_TIME_CARRIED
        };
        run.lives = game.lives_left().unwrap_or(0).saturating_add(lives_gained);
        run.hints = game.hints_left().unwrap_or(0).saturating_add(hints_gained);
        run.time_carried = game.time_left().unwrap_or_default().min(most_carried);
        run.time_played += game.time();
        run
    }

    fn lives_earned(&self, game: &Game) -> u8 {
        let reasons = [
            self.stop().is_perilous,
            self.has(Charm::Lotus) && game.help().shuffles == 0,
            self.has(Charm::Firework) && game.longest_chain() >= FIREWORK_CHAIN,
        ];
        reasons.into_iter().map(u8::from).sum()
    }

    #[must_use]
    pub fn going_to(mut self, place: Place) -> Self {
        self.way.push(place);
        self
    }

    /// How the run has ended, if it ends with `game` as that stands.
    pub fn result(&self, game: &Game) -> RunResult {
        let mut boards_cleared = self.place().stage;
        let mut time = self.time_played;
        if game.board().is_won() {
            boards_cleared += 1;
            time += game.time();
        }
        RunResult {
            rank: self.rank.number(),
            week: self.week,
            boards_cleared,
            time,
            charms: self.charms.clone(),
        }
    }
}
