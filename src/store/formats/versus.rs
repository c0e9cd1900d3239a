//! `match.json`, in format 3: the setup, the results of earlier rounds, and every seat's timed
//! actions in the present round. Reading it plays them.

use super::game::{PairV1, decode_pair, decode_push, encode_pair};
use super::versus_v2::{DriverV2, MatchV1, MatchV2};
use super::{Decoded, Format, Millis, board, duration, json, millis};
use crate::rules::{Along, Pos};
use crate::store::SavedMatch;
use crate::versus::{
    Action, Dealing, Entry, HeadStart, Luck, Map, Match, MatchSetup, NumberedAction, RoundResult,
    SeatId, SeatResult, SeatSetup, Team,
};
use serde::{Deserialize, Serialize};
use std::io;

const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
struct MatchV3 {
    seed: u64,
    origin: String,
    maps: Vec<MapV3>,
    earlier_rounds: Vec<Vec<ResultV3>>,
    seats: Vec<SeatV3>,
    coop_time_a_pair: Option<Millis>,
    props: bool,
    shared_luck: bool,
    log: Vec<EntryV3>,
    played: Millis,
    on_screen: bool,
}

#[derive(Serialize, Deserialize)]
struct MapV3 {
    id: String,
    title: Option<String>,
    board: String,
}

#[derive(Serialize, Deserialize)]
struct ResultV3 {
    place: u8,
    won: bool,
    pairs: u16,
    chain: u16,
    props: u16,
}

#[derive(Serialize, Deserialize)]
struct SeatV3 {
    name: String,
    team: u8,
    driver: DriverV2,
    head_start: u8,
}

#[derive(Serialize, Deserialize)]
struct EntryV3 {
    at: Millis,
    seat: u8,
    number: u32,
    board: u32,
    action: ActionV3,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ActionV3 {
    Take(PairV1),
    /// The pushing tile and its twin, and whether it goes along its row.
    Push(PairV1, bool),
    Use(String),
    /// The prop, and the seat that it goes to.
    Send(String, u8),
    Hold(Option<[u8; 2]>),
}

impl Format for SavedMatch {
    fn encode(&self) -> io::Result<Vec<u8>> {
        let setup = self.game.setup();
        let results_of = |round: &RoundResult| round.seats.iter().map(ResultV3::of).collect();
        // A match in a room on the network has seats and actions that no file holds.
        let seats: Option<Vec<SeatV3>> = setup.seats.iter().map(SeatV3::of).collect();
        let log: Option<Vec<EntryV3>> = self.game.log().iter().map(EntryV3::of).collect();
        let file = MatchV3 {
            seed: setup.seed,
            origin: setup.origin.to_string(),
            maps: setup.maps.iter().map(MapV3::of).collect(),
            earlier_rounds: setup.earlier_rounds.iter().map(results_of).collect(),
            seats: seats.ok_or(io::ErrorKind::Unsupported)?,
            coop_time_a_pair: setup.coop_time_a_pair.map(millis),
            props: setup.has_props,
            shared_luck: setup.luck == Luck::Shared,
            log: log.ok_or(io::ErrorKind::Unsupported)?,
            played: millis(self.game.time()),
            on_screen: self.on_screen,
        };
        json::encode(VERSION, file)
    }

    fn decode(bytes: &[u8]) -> Decoded<Self> {
        json::decode(bytes, VERSION, |file| match file.version {
            1 => file.data::<MatchV1>()?.replay(),
            2 => file.data::<MatchV2>()?.replay(),
            _ => file.data::<MatchV3>()?.replay(),
        })
    }
}

impl MatchV3 {
    fn replay(self) -> Option<SavedMatch> {
        let maps: Option<Vec<Map>> = self.maps.into_iter().map(MapV3::decode).collect();
        let round_of = |results: Vec<ResultV3>| RoundResult {
            seats: results.into_iter().map(ResultV3::decode).collect(),
        };
        let setup = MatchSetup {
            seed: self.seed,
            origin: self.origin.parse().ok()?,
            maps: maps?,
            dealing: Dealing::default(),
            earlier_rounds: self.earlier_rounds.into_iter().map(round_of).collect(),
            seats: self.seats.into_iter().map(SeatV3::decode).collect(),
            coop_time_a_pair: self.coop_time_a_pair.map(duration),
            has_props: self.props,
            luck: if self.shared_luck {
                Luck::Shared
            } else {
                Luck::PerSeat
            },
        };
        let log: Option<Vec<Entry>> = self.log.into_iter().map(EntryV3::decode).collect();
        let game = Match::replay(setup, &log?, duration(self.played))?;
        Some(SavedMatch {
            game,
            on_screen: self.on_screen,
        })
    }
}

impl MapV3 {
    fn of(map: &Map) -> Self {
        Self {
            id: map.id.clone(),
            title: map.title.clone(),
            board: board::encode_with(&map.layout.board, &map.layout.slots),
        }
    }

    fn decode(self) -> Option<Map> {
        Some(Map {
            id: self.id,
            title: self.title,
            layout: board::decode_any(&self.board)?,
        })
    }
}

impl ResultV3 {
    fn of(result: &SeatResult) -> Self {
        Self {
            place: result.place,
            won: result.has_won,
            pairs: result.pairs,
            chain: result.best_chain,
            props: result.props_used,
        }
    }

    fn decode(self) -> SeatResult {
        SeatResult {
            place: self.place,
            has_won: self.won,
            pairs: self.pairs,
            best_chain: self.chain,
            props_used: self.props,
        }
    }
}

impl SeatV3 {
    fn of(seat: &SeatSetup) -> Option<Self> {
        let Team(team) = seat.team;
        Some(Self {
            name: seat.name.clone(),
            team,
            driver: DriverV2::of(seat.driver)?,
            head_start: seat.head_start.percent(),
        })
    }

    fn decode(self) -> SeatSetup {
        SeatSetup {
            name: self.name,
            team: Team(self.team),
            driver: self.driver.decode(),
            head_start: HeadStart::nearest(self.head_start),
        }
    }
}

impl EntryV3 {
    fn of(entry: &Entry) -> Option<Self> {
        let NumberedAction {
            seat: SeatId(seat),
            number,
            board_version,
            action,
        } = entry.numbered;
        Some(Self {
            at: millis(entry.at),
            seat,
            number,
            board: board_version,
            action: ActionV3::of(action)?,
        })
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

impl ActionV3 {
    fn of(action: Action) -> Option<Self> {
        Some(match action {
            Action::Take(play) => match play.push {
                None => Self::Take(encode_pair(play.pair)),
                Some(along) => Self::Push(encode_pair(play.pair), along == Along::Row),
            },
            Action::Use(prop) => Self::Use(prop.to_string()),
            Action::Send {
                prop,
                to: SeatId(to),
            } => Self::Send(prop.to_string(), to),
            Action::Hold(cell) => Self::Hold(cell.map(|pos| [pos.row, pos.col])),
            Action::Attend(_) => return None,
        })
    }

    fn decode(self) -> Option<Action> {
        Some(match self {
            Self::Take(pair) => Action::Take(decode_pair(pair).into()),
            Self::Push(pair, is_in_row) => Action::Take(decode_push(pair, is_in_row)),
            Self::Use(prop) => Action::Use(prop.parse().ok()?),
            Self::Send(prop, to) => Action::Send {
                prop: prop.parse().ok()?,
                to: SeatId(to),
            },
            Self::Hold(cell) => Action::Hold(cell.map(|[row, col]| Pos::new(row, col))),
        })
    }
}
