//! `match.json` in formats 1 and 2, which are only read. They hold one race on a rectangle.
//!
//! In format 1 the player had the first seat and computers the others, all seats drew on one
//! generator, and actions had no numbers. Format 2 says who is in each seat, and which luck it has.

use super::game::{PairV1, decode_pair};
use super::{Millis, duration};
use crate::player::PlayerId;
use crate::store::SavedMatch;
use crate::versus::{
    Action, Driver, HeadStart, Luck, Map, Match, MatchSetup, NumberedAction, Origin, Prop, SeatId,
    SeatSetup, Team,
};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub struct MatchV1 {
    seed: u64,
    size: String,
    /// The rank of the computer in each seat after the first.
    rivals: Vec<u8>,
    props: bool,
    /// The time, the seat and the action.
    log: Vec<(Millis, u8, ActionV1)>,
    played: Millis,
    on_screen: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ActionV1 {
    Take(PairV1),
    /// An attack names no target.
    Use(String),
}

#[derive(Deserialize)]
pub struct MatchV2 {
    seed: u64,
    size: String,
    seats: Vec<SeatV2>,
    props: bool,
    shared_luck: bool,
    log: Vec<EntryV2>,
    played: Millis,
    on_screen: bool,
}

#[derive(Deserialize)]
struct SeatV2 {
    name: String,
    team: u8,
    driver: DriverV2,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DriverV2 {
    Person(u8),
    Computer(u8),
}

#[derive(Deserialize)]
struct EntryV2 {
    at: Millis,
    seat: u8,
    number: u32,
    board: u32,
    action: ActionV1,
}

impl MatchV1 {
    pub fn replay(self) -> Option<SavedMatch> {
        let mut drivers = vec![Driver::Person(PlayerId::FIRST)];
        drivers.extend(self.rivals.iter().map(|&rank| Driver::Computer { rank }));
        let map = Map::rectangle(self.size.parse().ok()?);
        let setup = MatchSetup {
            origin: Origin::Ladder,
            has_props: self.props,
            luck: Luck::Shared,
            ..MatchSetup::race(self.seed, map, SeatSetup::each_for_themselves(drivers))
        };
        let mut game = Match::new(setup).ok()?;
        for (at, seat, action) in self.log {
            game.advance(duration(at));
            let numbered = action.decode(&game, SeatId(seat))?;
            game.apply(numbered).ok()?;
        }
        game.advance(duration(self.played));
        Some(SavedMatch {
            game,
            on_screen: self.on_screen,
        })
    }
}

impl MatchV2 {
    pub fn replay(self) -> Option<SavedMatch> {
        let map = Map::rectangle(self.size.parse().ok()?);
        let seats = self.seats.into_iter().map(SeatV2::decode).collect();
        let setup = MatchSetup {
            origin: Origin::Ladder,
            has_props: self.props,
            luck: if self.shared_luck {
                Luck::Shared
            } else {
                Luck::PerSeat
            },
            ..MatchSetup::race(self.seed, map, seats)
        };
        let mut game = Match::new(setup).ok()?;
        for entry in self.log {
            game.advance(duration(entry.at));
            let numbered = NumberedAction {
                number: entry.number,
                board_version: entry.board,
                ..entry.action.decode(&game, SeatId(entry.seat))?
            };
            game.apply(numbered).ok()?;
        }
        game.advance(duration(self.played));
        Some(SavedMatch {
            game,
            on_screen: self.on_screen,
        })
    }
}

impl SeatV2 {
    fn decode(self) -> SeatSetup {
        SeatSetup {
            name: self.name,
            team: Team(self.team),
            driver: self.driver.decode(),
            head_start: HeadStart::NONE,
        }
    }
}

impl DriverV2 {
    pub fn of(driver: Driver) -> Option<Self> {
        match driver {
            Driver::Person(PlayerId(player)) => Some(Self::Person(player)),
            Driver::Computer { rank } => Some(Self::Computer(rank)),
            Driver::Remote { .. } => None,
        }
    }

    pub fn decode(self) -> Driver {
        match self {
            Self::Person(player) => Driver::Person(PlayerId(player)),
            Self::Computer(rank) => Driver::Computer { rank },
        }
    }
}

impl ActionV1 {
    /// The action as the next one of a seat, in the match as it stands.
    fn decode(self, game: &Match, seat: SeatId) -> Option<NumberedAction> {
        let prop: Prop = match self {
            Self::Take(pair) => return game.number(seat, Action::Take(decode_pair(pair).into())),
            Self::Use(name) => name.parse().ok()?,
        };
        let mut numbered = game.number(seat, Action::Use(prop))?;
        if prop.is_attack() {
            // It went to the best placed of those who could be attacked.
            let is_open = |to: &SeatId| game.check_send(seat, prop, *to).is_ok();
            let to = game.standings().into_iter().find(is_open)?;
            numbered.action = Action::Send { prop, to };
        }
        Some(numbered)
    }
}
