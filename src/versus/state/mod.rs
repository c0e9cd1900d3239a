//! A match as a state machine: the time and numbered actions go in, and events come out.
//!
//! This file has the [`Match`] and what can be asked of it. `actions.rs` carries out what a seat
//! does, and `time.rs` what happens by itself.

mod actions;
mod time;

use super::luck::Generators;
use super::{Action, Badge, Entry, Event, MatchSetup, NumberedAction, Seat, SeatEvent, SeatId};
use crate::deal::{Difficulty, Request, Variety, deal};
use crate::game::Command;
use crate::rules::{Board, Kind, Layout, Shift};
use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;

const SEAT_COUNTS: RangeInclusive<usize> = 2..=4;
/// A board has one badge for so many pairs.
const PAIRS_FOR_A_BADGE: usize = 8;

/// A race on one deal. It changes only through [`Match::apply`] and [`Match::advance`].
#[derive(Debug, Clone, PartialEq)]
pub struct Match {
    setup: MatchSetup,
    seats: Vec<Seat>,
    generators: Generators,
    log: Vec<Entry>,
    time: Duration,
    winner: Option<SeatId>,
    /// What has happened in the present call. It is handed out as that call ends.
    events: Vec<SeatEvent>,
}

/// What the seats are placed by. The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    /// Those who are out come last, and the first to go last of all.
    put_out_at: Option<Reverse<Duration>>,
    pairs_left: usize,
    /// Of two with as many pairs left, the one that got there first is ahead.
    idle_deadline: Duration,
}

impl Match {
    /// Deals the board. Returns `None` unless there are two to four seats, and the size can be dealt.
    pub fn new(setup: MatchSetup) -> Option<Self> {
        if !SEAT_COUNTS.contains(&setup.seats.len()) {
            return None;
        }
        let request = Request {
            layout: Layout::rectangle(setup.size, Shift::None),
            variety: Variety::Copies(4),
            difficulty: Difficulty::Normal,
            seed: setup.seed,
        };
        let board = deal(&request).ok()?.board;

        let mut generators = Generators::new(&setup);
        let badge_count = if setup.has_props {
            board.pairs_left() / PAIRS_FOR_A_BADGE
        } else {
            0
        };
        let mut badges = Vec::new();
        for (index, prop) in (0..badge_count).zip(generators.props_for_badges()) {
            badges.push(Badge {
                kind: Kind::nth(index),
                prop,
            });
        }
        Some(Self {
            seats: vec![Seat::new(board, badges); setup.seats.len()],
            setup,
            generators,
            log: Vec::new(),
            time: Duration::ZERO,
            winner: None,
            events: Vec::new(),
        })
    }

    /// Plays a log from the start, and then lets time pass until `played`.
    ///
    /// Returns `None` if the setup or any action is refused.
    pub fn replay(setup: MatchSetup, log: &[Entry], played: Duration) -> Option<Self> {
        let mut game = Self::new(setup)?;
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

    /// The actions that have been carried out, the earliest first.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    /// The time played, which leaves out pauses.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Whether any seat has done anything.
    pub fn has_begun(&self) -> bool {
        !self.log.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.winner.is_some()
    }

    /// The seat that cleared its board, or the best placed one of the last team in play.
    pub fn winner(&self) -> Option<SeatId> {
        self.winner
    }

    /// Whether a seat is the winner, or in the winner's team.
    pub fn has_won(&self, seat: SeatId) -> bool {
        self.winner
            .is_some_and(|winner| self.setup.are_teammates(winner, seat))
    }

    /// The seats from first place to last.
    pub fn standings(&self) -> Vec<SeatId> {
        let mut ids: Vec<SeatId> = self.seat_ids().collect();
        ids.sort_by_key(|&id| {
            let seat = self.seat(id);
            Standing {
                put_out_at: seat.is_out.then_some(Reverse(seat.idle_deadline)),
                pairs_left: seat.board().pairs_left(),
                idle_deadline: seat.idle_deadline,
            }
        });
        ids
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
        self.winner = Some(seat);
        self.announce(seat, Event::Won);
    }

    /// Gives a seat another board, after a shuffle or an attack.
    fn replace_board(&mut self, id: SeatId, board: Board) {
        let now = self.time;
        let seat = self.seat_mut(id);
        if let Err(refusal) = seat.game.apply(Command::Replace(board.into()), now) {
            log::error!("a seat's game has refused another board: {refusal}");
        }
        seat.compass_hint = None;
        seat.last_activity = now;
    }
}
