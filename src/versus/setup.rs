//! What a match is made from: a deal, and who sits in each seat.

use super::Luck;
use crate::player::PlayerId;
use crate::rules::Size;

/// A seat's place in the list of a match's seats, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeatId(pub u8);

impl SeatId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Seats of one team win together, and do not attack each other. A lone player is a team of one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Team(pub u8);

/// Who chooses a seat's actions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Driver {
    Person(PlayerId),
    /// The rival at this place on the ladder, where 0 is the weakest.
    Computer {
        rank: u8,
    },
}

/// Who sits in a seat.
#[derive(Debug, Clone, PartialEq)]
pub struct SeatSetup {
    /// An empty name stands for the driver's usual one, in the language of whoever is looking.
    pub name: String,
    pub team: Team,
    pub driver: Driver,
}

/// All that is settled before a match begins.
#[derive(Debug, Clone, PartialEq)]
pub struct MatchSetup {
    /// The deal and all luck follow from this. It is also the match's id.
    pub seed: u64,
    pub size: Size,
    pub seats: Vec<SeatSetup>,
    pub has_props: bool,
    pub luck: Luck,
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
            });
        }
        seats
    }

    /// The place on the ladder of the computer in this seat, or `None` for a person.
    pub fn rank(&self) -> Option<u8> {
        match self.driver {
            Driver::Computer { rank } => Some(rank),
            Driver::Person(_) => None,
        }
    }
}

impl MatchSetup {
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

    /// The highest place on the ladder of any computer in the match.
    pub fn strongest_rival(&self) -> Option<u8> {
        self.seats.iter().filter_map(SeatSetup::rank).max()
    }

    /// Whether two seats are of one team. A seat is its own teammate.
    pub fn are_teammates(&self, first: SeatId, second: SeatId) -> bool {
        self.seat(first).team == self.seat(second).team
    }
}
