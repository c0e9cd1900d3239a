//! A match as a state machine: the time and numbered actions go in, and events come out.
//!
//! This file has the [`Match`] and what can be asked of it. `start.rs` deals a round, `actions.rs`
//! and `props.rs` carry out what a seat does, and `time.rs` what happens by itself.

mod actions;
mod props;
mod start;
mod time;

use super::luck::Generators;
use super::{
    Action, Attendance, Entry, Event, Hold, MatchSetup, NumberedAction, RoundResult, Seat,
    SeatEvent, SeatId, SeatResult, boards,
};
use crate::game::Command;
use crate::rules::{Board, Pos};
use rand::RngExt;
use std::cmp::Reverse;
use std::time::Duration;

/// One round of a match. It changes only through [`Match::apply`] and [`Match::advance`].
#[derive(Debug, Clone, PartialEq)]
pub struct Match {
    setup: MatchSetup,
    seats: Vec<Seat>,
    generators: Generators,
    log: Vec<Entry>,
    time: Duration,
    ending: Option<Ending>,
    /// What has happened in the present call. It is handed out as that call ends.
    events: Vec<SeatEvent>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Ending {
    WonBy(SeatId),
    OutOfTime,
}

/// What the seats of a race are placed by. The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    /// Those who are out come last, and the first to go last of all.
    put_out_at: Option<Reverse<Duration>>,
    /// In ten thousandths of the seat's own first board, so that a head start is no lead.
    share_left: usize,
    /// Of two who are as far, the one that got there first is ahead.
    last_pair_at: Duration,
}

impl Standing {
    fn of(seat: &Seat) -> Self {
        // A board with goals is won while pairs are left.
        let pairs_left = if seat.board().is_won() {
            0
        } else {
            seat.board().pairs_left()
        };
        Self {
            put_out_at: seat.is_out.then_some(Reverse(seat.idle_deadline)),
            share_left: 10_000 * pairs_left / seat.first_board().pairs_left(),
            last_pair_at: seat.last_pair_at,
        }
    }
}

impl Match {
    /// Plays a log from the start, and then lets time pass until `played`.
    ///
    /// Returns `None` if the setup or any action is refused.
    pub fn replay(setup: MatchSetup, log: &[Entry], played: Duration) -> Option<Self> {
        let mut game = Self::new(setup).ok()?;
        for entry in log {
            game.advance(entry.at);
            game.apply(entry.numbered).ok()?;
        }
        game.advance(played);
        Some(game)
    }

    /// The match's id, which is its seed. It keeps the result from being counted twice.
    pub fn id(&self) -> u64 {
        self.setup.seed
    }

    pub fn setup(&self) -> &MatchSetup {
        &self.setup
    }

    pub fn seat_ids(&self) -> impl Iterator<Item = SeatId> + use<> {
        self.setup.seat_ids()
    }

    /// The seat with this id, which must be one of [`Self::seat_ids`].
    pub fn seat(&self, id: SeatId) -> &Seat {
        &self.seats[id.index()]
    }

    /// The rank of the computer that plays a seat, as its own or as a stand-in.
    pub fn rank_of(&self, id: SeatId) -> Option<u8> {
        match self.seat(id).attendance {
            Attendance::StandIn { rank } => Some(rank),
            Attendance::Present | Attendance::Away => self.setup.seat(id).rank(),
        }
    }

    /// The actions that have been carried out, the earliest first.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The time played, which leaves out pauses.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// In co-op, the time played at which the clock runs out.
    pub fn time_limit(&self) -> Option<Duration> {
        let time_a_pair = self.setup.coop_time_a_pair?;
        Some(time_a_pair * self.setup.map().pairs() as u32)
    }

    /// Whether any seat has done anything, in this round or an earlier one.
    pub fn has_begun(&self) -> bool {
        !self.log.is_empty() || self.setup.round() > 0
    }

    /// Whether this round has ended.
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// Whether the last round has ended.
    pub fn is_finished(&self) -> bool {
        self.is_over() && self.setup.is_last_round()
    }

    /// The seat that cleared this round's board, or the best placed one of the last team in play.
    pub fn winner(&self) -> Option<SeatId> {
        match self.ending? {
            Ending::WonBy(seat) => Some(seat),
            Ending::OutOfTime => None,
        }
    }

    /// Whether a seat is the winner of this round, or in the winner's team.
    pub fn has_won(&self, seat: SeatId) -> bool {
        self.winner()
            .is_some_and(|winner| self.setup.are_teammates(winner, seat))
    }

    /// The seats from first place to last in this round. In co-op they go by the pairs taken.
    pub fn standings(&self) -> Vec<SeatId> {
        let mut ids: Vec<SeatId> = self.seat_ids().collect();
        if self.setup.is_coop() {
            ids.sort_by_key(|&id| Reverse(self.seat(id).pairs_taken));
        } else {
            ids.sort_by_cached_key(|&id| Standing::of(self.seat(id)));
        }
        ids
    }

    /// The best placed seat that is in play and not of this seat's team.
    pub fn leading_opponent(&self, seat: SeatId) -> Option<SeatId> {
        let is_opponent =
            |other: &SeatId| !self.setup.are_teammates(seat, *other) && !self.seat(*other).is_out;
        self.standings().into_iter().find(is_opponent)
    }

    /// The seat other than `asker` that keeps a tile of the shared board from it, with its hold.
    pub fn holder_of(&self, pos: Pos, asker: SeatId) -> Option<(SeatId, Hold)> {
        for id in self.setup.partners_of(asker) {
            if let Some(hold) = self.seat(id).hold
                && hold.pos == pos
                && self.time < hold.ends_at()
            {
                return Some((id, hold));
            }
        }
        None
    }

    /// How each seat did in this round, once it has ended.
    pub fn round_result(&self) -> Option<RoundResult> {
        if !self.is_over() {
            return None;
        }
        let result_of = |id: SeatId| SeatResult {
            place: self.place_of(id) as u8,
            has_won: self.has_won(id),
            pairs: self.seat(id).pairs_taken,
            best_chain: self.seat(id).best_chain,
            props_used: self.seat(id).props_used,
        };
        Some(RoundResult {
            seats: self.seat_ids().map(result_of).collect(),
        })
    }

    /// The seat's place, where 1 is first.
    pub fn place_of(&self, seat: SeatId) -> usize {
        let ahead = self
            .standings()
            .into_iter()
            .take_while(|&other| other != seat);
        ahead.count() + 1
    }

    /// Gives an action the seat's next number, and names the board that the seat has now.
    ///
    /// Returns `None` if the match has no such seat.
    pub fn number(&self, id: SeatId, action: Action) -> Option<NumberedAction> {
        let seat = self.seats.get(id.index())?;
        Some(NumberedAction {
            seat: id,
            number: seat.actions_made,
            board_version: seat.board_version(),
            action,
        })
    }

    fn seat_mut(&mut self, id: SeatId) -> &mut Seat {
        &mut self.seats[id.index()]
    }

    fn announce(&mut self, seat: SeatId, event: Event) {
        self.events.push(SeatEvent { seat, event });
    }

    fn declare_winner(&mut self, seat: SeatId) {
        self.ending = Some(Ending::WonBy(seat));
        self.announce(seat, Event::Won);
    }

    /// The seats that play on a seat's board: all of them in co-op, and else only itself.
    fn seats_on_board_of(&self, id: SeatId) -> Vec<SeatId> {
        if self.setup.is_coop() {
            self.seat_ids().collect()
        } else {
            vec![id]
        }
    }

    fn shuffle(&mut self, id: SeatId) {
        let seed = self.generators.of(id).random();
        let seat = self.seat(id);
        if let Some(board) = boards::shuffled(seat.board(), seat.first_board(), seed) {
            self.replace_board(id, &board);
        }
    }

    /// Gives a seat another board, after a shuffle or an attack.
    fn replace_board(&mut self, id: SeatId, board: &Board) {
        let now = self.time;
        for sharer in self.seats_on_board_of(id) {
            let seat = self.seat_mut(sharer);
            if let Err(refusal) = seat.game.apply(Command::Replace(board.clone().into()), now) {
                log::error!("a seat's game has refused another board: {refusal}");
            }
            seat.compass_hint = None;
            seat.hold = None;
            seat.last_activity = now;
            seat.looking_since = now;
            seat.settled_since = seat.board_version();
        }
    }
}
