//! `match.json`: the setup, and every seat's timed actions. Reading it plays them.
//!
//! In format 1 the player had the first seat and computers the others, all seats drew on one
//! generator, and actions had no numbers. Format 2 says who is in each seat, and which luck it has.

use super::game::{PairV1, decode_pair, encode_pair};
use super::{Decoded, Format, Millis, duration, json, millis};
use crate::player::PlayerId;
use crate::store::SavedMatch;
use crate::versus::{
    Action, Driver, Entry, Luck, Match, MatchSetup, NumberedAction, SeatId, SeatSetup, Team,
};
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u64 = 2;

#[derive(Deserialize)]
struct MatchV1 {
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

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ActionV1 {
    Take(PairV1),
    Use(String),
}

#[derive(Serialize, Deserialize)]
struct MatchV2 {
    seed: u64,
    size: String,
    seats: Vec<SeatV2>,
    props: bool,
    shared_luck: bool,
    log: Vec<EntryV2>,
    played: Millis,
    on_screen: bool,
}

#[derive(Serialize, Deserialize)]
struct SeatV2 {
    name: String,
    team: u8,
    driver: DriverV2,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum DriverV2 {
    Person(u8),
    Computer(u8),
}

#[derive(Serialize, Deserialize)]
struct EntryV2 {
    at: Millis,
    seat: u8,
    number: u32,
    board: u32,
    action: ActionV1,
}

impl Format for SavedMatch {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let setup = self.game.setup();
        let file = MatchV2 {
            seed: setup.seed,
            size: setup.size.to_string(),
            seats: setup.seats.iter().map(SeatV2::of).collect(),
            props: setup.has_props,
            shared_luck: setup.luck == Luck::Shared,
            log: self.game.log().iter().map(EntryV2::of).collect(),
            played: millis(self.game.time()),
            on_screen: self.on_screen,
        };
        json::encode(VERSION, file)
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |file| match file.version {
            1 => file.data::<MatchV1>()?.replay(),
            _ => file.data::<MatchV2>()?.replay(),
        })
    }
}

impl MatchV1 {
    fn replay(self) -> Option<SavedMatch> {
        let mut drivers = vec![Driver::Person(PlayerId::FIRST)];
        drivers.extend(self.rivals.iter().map(|&rank| Driver::Computer { rank }));
        let mut game = Match::new(MatchSetup {
            seed: self.seed,
            size: self.size.parse().ok()?,
            seats: SeatSetup::each_for_themselves(drivers),
            has_props: self.props,
            luck: Luck::Shared,
        })?;
        for (at, seat, action) in self.log {
            game.advance(duration(at));
            let numbered = game.number(SeatId(seat), action.decode()?)?;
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
    fn replay(self) -> Option<SavedMatch> {
        let setup = MatchSetup {
            seed: self.seed,
            size: self.size.parse().ok()?,
            seats: self.seats.into_iter().map(SeatV2::decode).collect(),
            has_props: self.props,
            luck: if self.shared_luck {
                Luck::Shared
            } else {
                Luck::PerSeat
            },
        };
        let log: Option<Vec<Entry>> = self.log.into_iter().map(EntryV2::decode).collect();
        let game = Match::replay(setup, &log?, duration(self.played))?;
        Some(SavedMatch {
            game,
            on_screen: self.on_screen,
        })
    }
}

impl SeatV2 {
    fn of(seat: &SeatSetup) -> Self {
        let driver = match seat.driver {
            Driver::Person(PlayerId(player)) => DriverV2::Person(player),
            Driver::Computer { rank } => DriverV2::Computer(rank),
        };
        let Team(team) = seat.team;
        Self {
            name: seat.name.clone(),
            team,
            driver,
        }
    }

    fn decode(self) -> SeatSetup {
        let driver = match self.driver {
            DriverV2::Person(player) => Driver::Person(PlayerId(player)),
            DriverV2::Computer(rank) => Driver::Computer { rank },
        };
        SeatSetup {
            name: self.name,
            team: Team(self.team),
            driver,
        }
    }
}

impl EntryV2 {
    fn of(entry: &Entry) -> Self {
        let NumberedAction {
            seat: SeatId(seat),
            number,
            board_version,
            action,
        } = entry.numbered;
        Self {
            at: millis(entry.at),
            seat,
            number,
            board: board_version,
            action: ActionV1::of(action),
        }
    }

    fn decode(self) -> Option<Entry> {
        let numbered = NumberedAction {
            seat: SeatId(self.seat),
            number: self.number,
            board_version: self.board,
            action: self.action.decode()?,
        };
        Some(Entry {
            at: duration(self.at),
            numbered,
        })
    }
}

impl ActionV1 {
    fn of(action: Action) -> Self {
        match action {
            Action::Take(play) => Self::Take(encode_pair(play.pair)),
            Action::Use(prop) => Self::Use(prop.to_string()),
        }
    }

    fn decode(self) -> Option<Action> {
        match self {
            Self::Take(pair) => Some(Action::Take(decode_pair(pair).into())),
            Self::Use(name) => Some(Action::Use(name.parse().ok()?)),
        }
    }
}
