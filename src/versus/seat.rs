//! How one seat of a match stands: its board, its props, and what is being done to it.

use super::{Attendance, HeadStart, Prop, PropBag, SeatId};
use crate::game::Game;
use crate::game::modes::MatchBoard;
use crate::rules::{Board, Kind, Move, Pos};
use std::time::Duration;

/// A seat that takes no pair for this long is put out.
const IDLE_LIMIT: Duration = Duration::from_secs(30);
/// Each percent of a head start adds this much to that limit, since a slow player needs both.
const IDLE_TIME_A_PERCENT: Duration = Duration::from_secs(1);
/// The time from the warning until an attack lands.
pub const FLIGHT_TIME: Duration = Duration::from_millis(1200);
/// In co-op, a picked tile is kept from the others for this long.
const HOLD_TIME: Duration = Duration::from_secs(4);
/// A seat with no more pairs left than this is about to finish.
pub const LAST_PAIRS: usize = 5;
/// After an attack has run its course, its victim plays in peace for this long.
const PEACE: Duration = Duration::from_secs(8);

/// One seat's part of a match. Every time in it is a time played.
#[derive(Debug, Clone, PartialEq)]
pub struct Seat {
    /// In co-op, every seat has a copy of the same game.
    pub game: Game,
    pub props: PropBag,
    /// The badges that are still to be won.
    pub badges: Vec<Badge>,
    pub has_shield: bool,
    /// The move that a compass points at.
    pub compass_hint: Option<Move>,
    /// The latest attack on this seat, which may be long over.
    pub attack: Option<Attack>,
    /// In co-op, the tile that the seat has picked.
    pub hold: Option<Hold>,
    /// In co-op, the cell that the seat last reached for.
    pub cursor: Option<Pos>,
    /// How long the seat may go without a pair.
    pub idle_limit: Duration,
    /// When the seat is put out, unless it takes a pair first.
    pub idle_deadline: Duration,
    pub is_out: bool,
    pub attendance: Attendance,
    pub last_pair_at: Duration,
    /// When the seat last did something, or had its board changed.
    pub last_activity: Duration,
    /// When the seat last took a pair, or had its board changed.
    pub looking_since: Duration,
    /// The earliest board version since which no tile has changed its cell.
    pub(super) settled_since: u32,
    pub actions_made: u32,
    pub pairs_taken: u16,
    pub best_chain: u16,
    pub props_used: u16,
}

/// A tile of the shared board that a seat has picked.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hold {
    pub pos: Pos,
    pub since: Duration,
}

impl Hold {
    /// When the others may take the tile, so that a forgotten pick blocks nobody.
    pub fn ends_at(self) -> Duration {
        self.since + HOLD_TIME
    }
}

/// A sign on the tiles of one kind. The first pair of that kind brings its prop.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Badge {
    pub kind: Kind,
    pub prop: Prop,
}

/// A prop that has been used on a seat by another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Attack {
    pub prop: Prop,
    pub attacker: SeatId,
    pub lands_at: Duration,
    pub has_landed: bool,
    pub was_shielded: bool,
    pub ends_at: Duration,
}

impl Attack {
    pub(super) fn launch(prop: Prop, attacker: SeatId, now: Duration) -> Self {
        let lands_at = now + FLIGHT_TIME;
        Self {
            prop,
            attacker,
            lands_at,
            has_landed: false,
            was_shielded: false,
            ends_at: lands_at + prop.lasts(),
        }
    }
}

impl Seat {
    pub(super) fn new(board: Board, badges: Vec<Badge>, head_start: HeadStart) -> Self {
        let idle_limit = IDLE_LIMIT + IDLE_TIME_A_PERCENT * head_start.percent().into();
        Self {
            game: Game::new(0, MatchBoard.into(), board),
            props: PropBag::default(),
            badges,
            has_shield: false,
            compass_hint: None,
            attack: None,
            hold: None,
            cursor: None,
            idle_limit,
            idle_deadline: idle_limit,
            is_out: false,
            attendance: Attendance::Present,
            last_pair_at: Duration::ZERO,
            last_activity: Duration::ZERO,
            looking_since: Duration::ZERO,
            settled_since: 0,
            actions_made: 0,
            pairs_taken: 0,
            best_chain: 0,
            props_used: 0,
        }
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// The board as it was dealt.
    pub fn first_board(&self) -> &Board {
        self.game.history().start()
    }

    /// How much of its own first board the seat has cleared, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        self.game.pairs_taken() as f32 / self.first_board().pairs_left() as f32
    }

    /// Whether the seat is down to its last few pairs.
    pub fn is_finishing(&self) -> bool {
        (1..=LAST_PAIRS).contains(&self.board().pairs_left()) && !self.is_out
    }

    /// How many times the board has changed, by a pair, a shuffle or an attack.
    pub fn board_version(&self) -> u32 {
        self.game.history().steps().len() as u32
    }

    /// The prop that the next pair of this kind would bring.
    pub fn badge_on(&self, kind: Kind) -> Option<Prop> {
        let badge = self.badges.iter().find(|badge| badge.kind == kind)?;
        Some(badge.prop)
    }

    /// When the attack with `prop` ends, if one holds the seat at the time `now`.
    pub fn attack_ends_at(&self, prop: Prop, now: Duration) -> Option<Duration> {
        let attack = self.attack?;
        let holds = attack.prop == prop && attack.has_landed && now < attack.ends_at;
        holds.then_some(attack.ends_at)
    }

    pub fn is_tied(&self, now: Duration) -> bool {
        self.attack_ends_at(Prop::Rope, now).is_some()
    }

    pub fn is_blindfolded(&self, now: Duration) -> bool {
        self.attack_ends_at(Prop::Blindfold, now).is_some()
    }

    /// Takes the badge off a kind, and returns its prop.
    pub(super) fn win_badge(&mut self, kind: Kind) -> Option<Prop> {
        let prop = self.badge_on(kind)?;
        self.badges.retain(|badge| badge.kind != kind);
        Some(prop)
    }

    /// Whether an attack may be launched at the seat. One cannot follow straight on another.
    pub fn can_be_attacked(&self, now: Duration) -> bool {
        let has_had_peace = self
            .attack
            .is_none_or(|attack| now >= attack.ends_at + PEACE);
        !self.is_out && has_had_peace
    }

    /// When the attack that is on its way will land.
    pub fn next_landing(&self) -> Option<Duration> {
        let attack = self.attack?;
        (!attack.has_landed && !self.is_out).then_some(attack.lands_at)
    }

    /// When the seat will be put out, unless it is out already or its person is away.
    pub(super) fn out_at(&self) -> Option<Duration> {
        let is_waited_for = self.attendance == Attendance::Away;
        (!self.is_out && !is_waited_for).then_some(self.idle_deadline)
    }

    /// When an attack will land on the seat or it will be put out, whichever comes first.
    pub(super) fn next_due(&self) -> Option<Duration> {
        [self.next_landing(), self.out_at()]
            .into_iter()
            .flatten()
            .min()
    }
}
