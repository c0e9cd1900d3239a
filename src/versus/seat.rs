//! How one seat of a match stands: its board, its props, and what is being done to it.

use super::{Prop, PropBag, SeatId};
use crate::game::Game;
use crate::game::modes::MatchBoard;
use crate::rules::{Board, Kind, Move};
use std::time::Duration;

/// A seat that takes no pair for this long is put out.
pub const IDLE_LIMIT: Duration = Duration::from_secs(30);
/// The time from the warning until an attack lands.
const WARNING: Duration = Duration::from_millis(1200);
/// After an attack has run its course, its victim plays in peace for this long.
const PEACE: Duration = Duration::from_secs(8);

/// One seat's part of a match. Every time in it is a time played.
#[derive(Debug, Clone, PartialEq)]
pub struct Seat {
    pub game: Game,
    pub props: PropBag,
    /// The badges that are still to be won.
    pub badges: Vec<Badge>,
    pub has_shield: bool,
    /// The move that a compass points at.
    pub compass_hint: Option<Move>,
    /// The latest attack on this seat, which may be long over.
    pub attack: Option<Attack>,
    /// When the seat is put out, unless it takes a pair first.
    pub idle_deadline: Duration,
    pub is_out: bool,
    /// When the seat last did something, or had its board changed.
    pub last_activity: Duration,
    pub actions_made: u32,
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
    pub ends_at: Duration,
}

impl Attack {
    pub(super) fn launch(prop: Prop, attacker: SeatId, now: Duration) -> Self {
        let lands_at = now + WARNING;
        Self {
            prop,
            attacker,
            lands_at,
            has_landed: false,
            ends_at: lands_at + prop.lasts(),
        }
    }
}

impl Seat {
    pub(super) fn new(board: Board, badges: Vec<Badge>) -> Self {
        Self {
            game: Game::new(0, MatchBoard.into(), board),
            props: PropBag::default(),
            badges,
            has_shield: false,
            compass_hint: None,
            attack: None,
            idle_deadline: IDLE_LIMIT,
            is_out: false,
            last_activity: Duration::ZERO,
            actions_made: 0,
        }
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// The board as it was dealt.
    pub fn first_board(&self) -> &Board {
        self.game.history().start()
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
    pub(super) fn can_be_attacked(&self, now: Duration) -> bool {
        let has_had_peace = self
            .attack
            .is_none_or(|attack| now >= attack.ends_at + PEACE);
        !self.is_out && has_had_peace
    }

    /// When an attack will land on the seat or it will be put out, whichever comes first.
    pub(super) fn next_due(&self) -> Option<Duration> {
        if self.is_out {
            return None;
        }
        match self.attack {
            Some(attack) if !attack.has_landed => Some(attack.lands_at.min(self.idle_deadline)),
            _ => Some(self.idle_deadline),
        }
    }
}
