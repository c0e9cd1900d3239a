//! Who plays a match and how, as the setup screen remembers it.

use crate::player::PlayerId;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use strum::{Display, EnumString, VariantArray};

pub const SEAT_COUNTS: RangeInclusive<usize> = 2..=6;
/// How many rounds a match may have.
pub const ROUND_COUNTS: [u8; 3] = [1, 3, 5];
pub const MOST_ROUNDS: usize = 5;
/// How many computer rivals there are.
pub const RIVAL_COUNT: u8 = 12;
/// The id that stands for a map chosen by chance.
pub const RANDOM_MAP: &str = "random";

/// Who plays against whom.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Contest {
    /// Each plays for themselves.
    Solo,
    Teams,
    /// Everyone plays on one board, against the clock.
    Coop,
}

/// Seats of one team win together, and do not attack each other. A lone player is a team of one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Team(pub u8);

impl Team {
    pub const BLUE: Self = Self(0);
    pub const RED: Self = Self(1);

    /// The other of two teams.
    pub fn other(self) -> Self {
        if self == Self::BLUE {
            Self::RED
        } else {
            Self::BLUE
        }
    }
}

/// Who chooses a seat's actions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Driver {
    Person(PlayerId),
    /// The rival of this rank, where 0 is the weakest.
    Computer {
        rank: u8,
    },
    /// A person at another computer, who is shown with the portrait of this number.
    Remote {
        face: u8,
    },
}

/// A seat's handicap: the percentage of its pairs that are gone before it begins.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct HeadStart(u8);

impl From<u8> for HeadStart {
    fn from(percent: u8) -> Self {
        Self::nearest(percent)
    }
}

impl HeadStart {
    pub const NONE: Self = Self(0);
    const STEP: u8 = 10;
    const MOST: u8 = 70;

    /// Every head start, from none to the largest.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::MOST).step_by(Self::STEP.into()).map(Self)
    }

    /// The head start that is nearest to a percentage.
    pub fn nearest(percent: u8) -> Self {
        let steps = (percent.min(Self::MOST) + Self::STEP / 2) / Self::STEP;
        Self(steps * Self::STEP)
    }

    pub fn percent(self) -> u8 {
        self.0
    }
}

/// What is chosen for one seat. It is written as in `rival-3 team-2 start-20`, counting from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeatChoice {
    pub driver: Driver,
    /// The seat's team, whenever there are teams.
    pub team: Team,
    pub head_start: HeadStart,
}

impl fmt::Display for SeatChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let driver = match self.driver {
            Driver::Person(PlayerId(number)) => format!("player-{}", number + 1),
            Driver::Computer { rank } => format!("rival-{}", rank + 1),
            Driver::Remote { .. } => "remote".into(),
        };
        let Team(team) = self.team;
        let start = self.head_start.percent();
        write!(formatter, "{driver} team-{} start-{start}", team + 1)
    }
}

/// The error for a text that is no [`SeatChoice`].
#[derive(Debug)]
pub struct NotASeat;

impl FromStr for SeatChoice {
    type Err = NotASeat;

    fn from_str(text: &str) -> Result<Self, NotASeat> {
        let mut driver = None;
        let mut team = Team::BLUE;
        let mut head_start = HeadStart::NONE;
        for word in text.split_whitespace() {
            let (name, number) = word.split_once('-').ok_or(NotASeat)?;
            let number: u8 = number.parse().map_err(|_| NotASeat)?;
            match (name, number) {
                ("player", 1..=2) => driver = Some(Driver::Person(PlayerId(number - 1))),
                ("rival", 1..=RIVAL_COUNT) => driver = Some(Driver::Computer { rank: number - 1 }),
                ("team", 1..=2) => team = Team(number - 1),
                ("start", _) => head_start = HeadStart::nearest(number),
                _ => return Err(NotASeat),
            }
        }
        Ok(Self {
            driver: driver.ok_or(NotASeat)?,
            team,
            head_start,
        })
    }
}

/// The first player and so many of the weakest rivals, in teams by turns.
pub fn against_rivals(count: u8) -> Vec<SeatChoice> {
    let mut seats = vec![SeatChoice {
        driver: Driver::Person(PlayerId::FIRST),
        team: Team::BLUE,
        head_start: HeadStart::NONE,
    }];
    let mut team = Team::RED;
    for rank in 0..count {
        seats.push(SeatChoice {
            driver: Driver::Computer { rank },
            team,
            head_start: HeadStart::NONE,
        });
        team = team.other();
    }
    seats
}

/// Whether there are two to six seats, with the first player in the first and nobody in two.
pub fn is_valid(seats: &[SeatChoice]) -> bool {
    if !SEAT_COUNTS.contains(&seats.len()) || seats[0].driver != Driver::Person(PlayerId::FIRST) {
        return false;
    }
    for (index, seat) in seats.iter().enumerate() {
        if seats[..index]
            .iter()
            .any(|other| other.driver == seat.driver)
        {
            return false;
        }
    }
    true
}

/// Whether the seat with this index can be taken away from so many.
pub fn can_remove(index: usize, seat_count: usize) -> bool {
    (1..seat_count).contains(&index) && seat_count > *SEAT_COUNTS.start()
}

/// The second player and the rivals, as far as they have no seat.
pub fn free_drivers(seats: &[SeatChoice]) -> Vec<Driver> {
    let mut drivers = vec![Driver::Person(PlayerId::SECOND)];
    drivers.extend((0..RIVAL_COUNT).map(|rank| Driver::Computer { rank }));
    drivers.retain(|&driver| seats.iter().all(|seat| seat.driver != driver));
    drivers
}

/// Seats the weakest rival that is free, in the smaller team.
pub fn add_seat(seats: &mut Vec<SeatChoice>) {
    let is_computer = |driver: &Driver| matches!(driver, Driver::Computer { .. });
    let Some(driver) = free_drivers(seats).into_iter().find(is_computer) else {
        return;
    };
    let blues = seats.iter().filter(|seat| seat.team == Team::BLUE).count();
    let team = if 2 * blues > seats.len() {
        Team::RED
    } else {
        Team::BLUE
    };
    seats.push(SeatChoice {
        driver,
        team,
        head_start: HeadStart::NONE,
    });
}
