//! What a match is made from: its maps, and who sits in each seat.

use super::{Driver, HeadStart, Luck, Map, RoundResult, Team};
use crate::deal::{DealError, Difficulty, Variety};
use crate::i18n::{Phrase, t};
use crate::player::PlayerId;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Keeps the seeds of a series' rounds far apart.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// A seat's place in the list of a match's seats, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SeatId(pub u8);

impl SeatId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Who sits in a seat.
#[derive(Debug, Clone, PartialEq)]
pub struct SeatSetup {
    /// An empty name stands for the driver's usual one, in the language of whoever is looking.
    pub name: String,
    pub team: Team,
    pub driver: Driver,
    pub head_start: HeadStart,
}

/// How a match came about, which decides what playing again means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    Ladder,
    QuickMatch,
    SetupScreen,
    /// A room on the network.
    Lobby,
}

/// How a map is filled with tiles. Only the command line asks for anything but the default.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Dealing {
    /// With none, there are four tiles of each kind, or as few as the kinds allow.
    pub variety: Option<Variety>,
    pub difficulty: Difficulty,
}

/// All that is settled before a round begins.
#[derive(Debug, Clone, PartialEq)]
pub struct MatchSetup {
    /// The deals and all luck follow from this. It is also the match's id.
    pub seed: u64,
    pub origin: Origin,
    /// A map for each round.
    pub maps: Vec<Map>,
    pub dealing: Dealing,
    /// The results of the rounds that have been played before this one.
    pub earlier_rounds: Vec<RoundResult>,
    pub seats: Vec<SeatSetup>,
    /// In co-op, the time on the clock for each pair of the board. A race has `None`.
    pub coop_time_a_pair: Option<Duration>,
    pub has_props: bool,
    pub luck: Luck,
}

/// Why no match can be made of a setup.
#[derive(Debug, Clone, PartialEq)]
pub enum SetupError {
    /// The seats, the rounds or the earlier results are too few or too many.
    Malformed,
    MapTooLarge {
        map: Phrase,
        limit: usize,
    },
    Deal {
        map: Phrase,
        error: DealError,
    },
}

impl From<SetupError> for Phrase {
    fn from(error: SetupError) -> Self {
        let (map, problem) = match error {
            SetupError::Malformed => return t!("refusal-not-allowed"),
            SetupError::MapTooLarge { map, limit } => (map, t!("versus-too-large", limit = limit)),
            SetupError::Deal { map, error } => (map, error.into()),
        };
        t!("error-in-file", file = map, problem = problem)
    }
}

impl SeatSetup {
    /// A seat for each driver, in a team of its own and under its usual name.
    pub fn each_for_themselves(drivers: impl IntoIterator<Item = Driver>) -> Vec<Self> {
        let mut seats = Vec::new();
        for (number, driver) in (0..=u8::MAX).zip(drivers) {
            seats.push(Self {
                name: String::new(),
                team: Team(number),
                driver,
                head_start: HeadStart::NONE,
            });
        }
        seats
    }

    /// The rank of the computer in this seat, or `None` for a person.
    pub fn rank(&self) -> Option<u8> {
        match self.driver {
            Driver::Computer { rank } => Some(rank),
            Driver::Person(_) | Driver::Remote { .. } => None,
        }
    }

    pub fn is_person(&self) -> bool {
        self.rank().is_none()
    }
}

impl MatchSetup {
    /// A race of one round on a map, with props.
    pub fn race(seed: u64, map: Map, seats: Vec<SeatSetup>) -> Self {
        Self {
            seed,
            origin: Origin::SetupScreen,
            maps: vec![map],
            dealing: Dealing::default(),
            earlier_rounds: Vec::new(),
            seats,
            coop_time_a_pair: None,
            has_props: true,
            luck: Luck::PerSeat,
        }
    }

    /// The same seats and maps from the first round on, with other deals.
    pub fn restarted(&self, seed: u64) -> Self {
        Self {
            seed,
            earlier_rounds: Vec::new(),
            luck: Luck::PerSeat,
            ..self.clone()
        }
    }

    /// The round that is being played, where 0 is the first.
    pub fn round(&self) -> usize {
        self.earlier_rounds.len()
    }

    pub fn is_series(&self) -> bool {
        self.maps.len() > 1
    }

    pub fn is_last_round(&self) -> bool {
        self.round() + 1 >= self.maps.len()
    }

    /// The map of the round that is being played.
    pub fn map(&self) -> &Map {
        &self.maps[self.round()]
    }

    pub(super) fn seed_of_round(&self, round: usize) -> u64 {
        self.seed.wrapping_add(SEED_STEP.wrapping_mul(round as u64))
    }

    pub fn is_coop(&self) -> bool {
        self.coop_time_a_pair.is_some()
    }

    /// Whether it is a race in which some seats are partners.
    pub fn has_teams(&self) -> bool {
        let has_partner = |id: SeatId| self.partners_of(id).next().is_some();
        !self.is_coop() && self.seat_ids().any(has_partner)
    }

    pub fn seat_ids(&self) -> impl Iterator<Item = SeatId> + use<> {
        (0..=u8::MAX).take(self.seats.len()).map(SeatId)
    }

    pub fn seat(&self, id: SeatId) -> &SeatSetup {
        &self.seats[id.index()]
    }

    /// The seat that answers to a player.
    pub fn seat_of(&self, player: PlayerId) -> Option<SeatId> {
        self.seat_ids()
            .find(|&id| self.seat(id).driver == Driver::Person(player))
    }

    pub fn count_people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_person()).count()
    }

    /// Whether two people play at this computer.
    pub fn is_shared(&self) -> bool {
        self.seat_of(PlayerId::SECOND).is_some()
    }

    /// The highest rank of any computer in the match.
    pub fn strongest_rival(&self) -> Option<u8> {
        self.seats.iter().filter_map(SeatSetup::rank).max()
    }

    /// Whether two seats are of one team. A seat is its own teammate.
    pub fn are_teammates(&self, first: SeatId, second: SeatId) -> bool {
        self.seat(first).team == self.seat(second).team
    }

    /// The other seats of a seat's team.
    pub fn partners_of(&self, id: SeatId) -> impl Iterator<Item = SeatId> {
        self.seat_ids()
            .filter(move |&other| other != id && self.are_teammates(id, other))
    }

    /// Whether the result says how strong the player is: alone against computers, on the game's own
    /// maps, with no head start. Only such a match counts for the rating and the ladder.
    pub fn is_rated(&self) -> bool {
        let is_level = self
            .seats
            .iter()
            .all(|seat| seat.head_start == HeadStart::NONE);
        let has_own_map = self.maps.iter().any(Map::is_own);
        let is_alone = self.count_people() == 1 && !self.is_coop() && !self.has_teams();
        is_level && is_alone && !has_own_map && self.origin != Origin::Lobby
    }
}
