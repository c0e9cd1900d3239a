//! One seat of a match.

use super::Prop;
use crate::game::{Game, modes};
use crate::rules::{Board, Kind, Move};
use std::time::Duration;

/// From the warning until an attack lands.
pub(super) const WARNING: Duration = Duration::from_millis(1200);
/// After an attack has run its course, its victim plays in peace for this long.
pub(super) const PEACE: Duration = Duration::from_secs(8);

#[derive(Debug, Clone, PartialEq)]
pub struct Seat {
    pub game: Game,
    /// How many it holds of each.
    pub props: [u8; Prop::ALL.len()],
    /// The first pair of each of these kinds brings a prop.
    pub carried: Vec<(Kind, Prop)>,
    pub has_shield: bool,
    /// What a compass points at.
    pub pointed: Option<Move>,
    /// The latest attack on it.
    pub attack: Option<Attack>,
    /// When it is put out, unless it takes a pair first.
    pub deadline: Duration,
    pub is_out: bool,
    /// When it last did something, or had its board changed.
    pub stirred_at: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Attack {
    pub prop: Prop,
    pub by: usize,
    pub lands_at: Duration,
    pub has_landed: bool,
    pub ends_at: Duration,
}

impl Seat {
    pub(super) fn new(board: Board, carried: Vec<(Kind, Prop)>, deadline: Duration) -> Self {
        let (props, has_shield, pointed, attack, is_out, stirred_at) = Default::default();
        Self {
            game: Game::new(0, modes::MatchBoard.into(), board),
            props,
            carried,
            has_shield,
            pointed,
            attack,
            deadline,
            is_out,
            stirred_at,
        }
    }

    pub fn holds(&self, prop: Prop) -> bool {
        self.props[prop as usize] > 0
    }

    /// Until when `prop` holds it, if it does at this time.
    pub fn suffers(&self, prop: Prop, time: Duration) -> Option<Duration> {
        self.attack
            .filter(|attack| attack.prop == prop && attack.has_landed && time < attack.ends_at)
            .map(|attack| attack.ends_at)
    }

    /// Attacks cannot be chained.
    pub(super) fn can_be_attacked(&self, time: Duration) -> bool {
        !self.is_out
            && self
                .attack
                .is_none_or(|attack| time >= attack.ends_at + PEACE)
    }

    /// When something will next happen to it by itself.
    pub(super) fn next_due(&self) -> Option<Duration> {
        let landing = self
            .attack
            .filter(|attack| !attack.has_landed)
            .map(|attack| attack.lands_at);
        (!self.is_out).then(|| landing.map_or(self.deadline, |at| at.min(self.deadline)))
    }
}
