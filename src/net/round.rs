//! A round as it travels, and the checks that the host and every guest make of it alike.

use super::message::encode;
use crate::i18n::short_name;
use crate::player::PlayerId;
use crate::versus::rivals::{self, TOP_OF_LADDER};
use crate::versus::{
    Action, Attendance, COUNT_IN, Dealing, Driver, Entry, HeadStart, Luck, Map, Match, MatchSetup,
    NumberedAction, Origin, Refusal, Room, RoundResult, SeatEvent, SeatId, SeatSetup, Team,
};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Duration;

/// From the start of a round, nobody keeps up more than a pair in this time.
const LEAST_TIME_A_PAIR: Duration = Duration::from_millis(200);
/// So many pairs may have been seen during the count.
const PAIRS_SEEN_AT_ONCE: u32 = 3;
/// After so many actions a seat's picks are no longer passed on, so that the log fits in a message.
const MOST_ACTIONS: u32 = 3000;
const LONGEST_LOG: usize = 24_000;
/// The stand-in for a person who has not taken a pair yet.
const USUAL_STAND_IN: u8 = 3;

/// A time on the wire. It is at most 49 days, so that no sum of them overflows a `Duration`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Millis(pub u32);

impl Millis {
    pub fn of(time: Duration) -> Self {
        Self(time.as_millis().try_into().unwrap_or(u32::MAX))
    }

    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0.into())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SentEntry {
    pub at: Millis,
    pub numbered: NumberedAction,
}

impl SentEntry {
    pub fn of(entry: &Entry) -> Self {
        Self {
            at: Millis::of(entry.at),
            numbered: entry.numbered,
        }
    }

    /// Plays a line of the host's log, and says what happened. `None` means that it breaks the rules.
    pub fn play(self, game: &mut Match) -> Option<Vec<SeatEvent>> {
        if self.at.duration() < game.time() || game.log().len() >= LONGEST_LOG {
            return None;
        }
        let mut events = game.advance(self.at.duration());
        check_pace(game, self.numbered).ok()?;
        events.extend(game.apply(self.numbered).ok()?);
        Some(events)
    }
}

/// A seat, but for which computer it is played at.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct SentSeat {
    name: String,
    rank: Option<u8>,
    team: Team,
    head_start: HeadStart,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct SentSetup {
    seed: u64,
    maps: Vec<Map>,
    dealing: Dealing,
    earlier_rounds: Vec<RoundResult>,
    seats: Vec<SentSeat>,
    coop_time_a_pair: Option<Millis>,
    has_props: bool,
}

impl SentSetup {
    fn of(setup: &MatchSetup) -> Self {
        let seat_of = |seat: &SeatSetup| SentSeat {
            name: seat.name.clone(),
            rank: seat.rank(),
            team: seat.team,
            head_start: seat.head_start,
        };
        Self {
            seed: setup.seed,
            maps: setup.maps.clone(),
            dealing: setup.dealing,
            earlier_rounds: setup.earlier_rounds.clone(),
            seats: setup.seats.iter().map(seat_of).collect(),
            coop_time_a_pair: setup.coop_time_a_pair.map(Millis::of),
            has_props: setup.has_props,
        }
    }
}

/// A whole round, for one guest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// Counts the rounds of a room.
    pub serial: u32,
    /// With none, the guest watches.
    pub own_seat: Option<SeatId>,
    /// The portrait for each seat that is a person's.
    faces: Vec<u8>,
    setup: SentSetup,
    pub log: Vec<SentEntry>,
    pub age: Millis,
    digest: Digest,
}

impl Snapshot {
    pub fn of(room: &Room, serial: u32, own_seat: Option<SeatId>, faces: Vec<u8>) -> Self {
        let game = room.game();
        Self {
            serial,
            own_seat,
            faces,
            setup: SentSetup::of(game.setup()),
            log: game.log().iter().map(SentEntry::of).collect(),
            age: Millis::of(room.age()),
            digest: Digest::of(game),
        }
    }

    /// Deals the round and plays its log. `None` means that it breaks the rules.
    pub fn replay(&self) -> Option<Match> {
        let mut game = Match::new(self.own_setup()?).ok()?;
        for entry in &self.log {
            entry.play(&mut game)?;
        }
        game.advance(self.age.duration().saturating_sub(COUNT_IN));
        (Digest::of(&game) == self.digest).then_some(game)
    }

    /// The setup in which the guest's own seat is the first player's.
    fn own_setup(&self) -> Option<MatchSetup> {
        let sent = self.setup.clone();
        let mut seats = Vec::new();
        for (seat, &face) in sent.seats.into_iter().zip(&self.faces) {
            let driver = match seat.rank {
                Some(rank) => Driver::Computer { rank },
                None => Driver::Remote { face },
            };
            seats.push(SeatSetup {
                name: short_name(&seat.name),
                team: seat.team,
                driver,
                head_start: seat.head_start,
            });
        }
        if let Some(own_seat) = self.own_seat {
            seats.get_mut(own_seat.index())?.driver = Driver::Person(PlayerId::FIRST);
        }
        Some(MatchSetup {
            seed: sent.seed,
            origin: Origin::Lobby,
            maps: sent.maps,
            dealing: sent.dealing,
            earlier_rounds: sent.earlier_rounds,
            seats,
            coop_time_a_pair: sent.coop_time_a_pair.map(Millis::duration),
            has_props: sent.has_props,
            luck: Luck::PerSeat,
        })
    }
}

/// A short hash of a round's setup, its whole log, and the boards that have come of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(pub [u8; 8]);

impl Digest {
    pub fn of(game: &Match) -> Self {
        let log: Vec<SentEntry> = game.log().iter().map(SentEntry::of).collect();
        let mut hasher = blake3::Hasher::new();
        hasher.update(&encode(&SentSetup::of(game.setup())));
        hasher.update(&encode(&log));
        for id in game.seat_ids() {
            let seat = game.seat(id);
            hasher.update(&seat.board().fingerprint().to_le_bytes());
            hasher.update(&[seat.is_out.into(), game.is_over().into()]);
        }
        let mut bytes = [0; 8];
        hasher.finalize_xof().fill(&mut bytes);
        Self(bytes)
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", u64::from_be_bytes(self.0))
    }
}

/// Refuses a pace that no person could keep. It counts from the start of the round, so the pairs that
/// arrive together after a break in a link are let through.
pub fn check_pace(game: &Match, numbered: NumberedAction) -> Result<(), Refusal> {
    if numbered.seat.index() >= game.setup().seats.len() {
        return Err(Refusal::NotNow);
    }
    let seat = game.seat(numbered.seat);
    let is_too_fast = match numbered.action {
        Action::Take(_) => {
            let pairs = u32::from(seat.pairs_taken).saturating_sub(PAIRS_SEEN_AT_ONCE);
            // The quickest rival is quicker than any person.
            let is_computer = game.rank_of(numbered.seat).is_some();
            let least_time = if is_computer {
                LEAST_TIME_A_PAIR / 2
            } else {
                LEAST_TIME_A_PAIR
            };
            game.time() < least_time * pairs
        }
        Action::Hold(_) => {
            seat.actions_made >= MOST_ACTIONS && game.rank_of(numbered.seat).is_none()
        }
        Action::Use(_) | Action::Send { .. } | Action::Attend(_) => false,
    };
    if is_too_fast {
        return Err(Refusal::TooFast);
    }
    Ok(())
}

/// Numbers an action for a seat, and carries it out if the rules and the pace allow it.
pub fn act(game: &mut Match, seat: SeatId, action: Action) -> Result<Vec<SeatEvent>, Refusal> {
    let numbered = game.number(seat, action).ok_or(Refusal::NotNow)?;
    check_pace(game, numbered)?;
    game.apply(numbered)
}

/// Notes who plays a seat. Nothing comes of it where the seat is out or the round is over.
pub fn attend(game: &mut Match, seat: SeatId, attendance: Attendance) -> Vec<SeatEvent> {
    act(game, seat, Action::Attend(attendance)).unwrap_or_default()
}

/// The rank of the rival whose pace is nearest to that of the person in a seat.
pub fn stand_in_for(game: &Match, id: SeatId) -> u8 {
    let seat = game.seat(id);
    if seat.pairs_taken == 0 {
        return USUAL_STAND_IN;
    }
    let pace = seat.last_pair_at.as_secs_f32() / f32::from(seat.pairs_taken);
    let distance = |rank: &u8| (1000.0 * (rivals::of_rank(*rank).pace - pace).abs()) as u32;
    (0..=TOP_OF_LADDER)
        .min_by_key(distance)
        .unwrap_or(USUAL_STAND_IN)
}
