//! What a seat can use on itself, give to a partner, or send at an opponent.

use crate::i18n::Phrase;
use crate::solver::quick::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use strum::{Display, EnumString, VariantArray};

/// A seat that earns more of one prop than this does not get it.
const MOST_OF_A_PROP: u8 = 3;

/// A one-time help or attack. `boards.rs` has what each does to a board.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Prop {
    /// Points at a pair that is safe to take.
    Compass,
    Shuffle,
    /// Takes a pair that is safe to take.
    Bomb,
    /// Stops the next attack.
    Shield,
    /// Flips a rival's board from left to right. One whose shift has no mirror image is shuffled.
    Mirror,
    /// Adds pairs to a rival's board.
    Obstacle,
    /// Keeps a rival from acting for a while.
    Rope,
    /// Hides the faces of a rival's tiles for a while.
    Blindfold,
}

impl Prop {
    /// Every prop, in the order of their keys.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The prop that a digit key uses.
    pub fn of_key(digit: u8) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|prop| prop.key() == usize::from(digit))
    }

    pub(super) fn random(rng: &mut Rng) -> Self {
        *Self::ALL.choose(rng).expect("there are props")
    }

    /// The digit key that uses it.
    pub fn key(self) -> usize {
        self as usize + 1
    }

    pub fn is_attack(self) -> bool {
        matches!(
            self,
            Self::Mirror | Self::Obstacle | Self::Rope | Self::Blindfold
        )
    }

    /// How long an attack goes on after it has landed.
    pub fn lasts(self) -> Duration {
        match self {
            Self::Rope => Duration::from_secs(3),
            Self::Blindfold => Duration::from_secs(5),
            _ => Duration::ZERO,
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::Compass => "compass",
            Self::Shuffle => "shuffle",
            Self::Bomb => "bomb",
            Self::Shield => "shield",
            Self::Mirror => "mirror",
            Self::Obstacle => "crate",
            Self::Rope => "rope",
            Self::Blindfold => "blindfold",
        }
    }

    pub fn name(self) -> Phrase {
        Phrase::keyed(format!("prop-{self}"))
    }

    /// What it does, in a few words.
    pub fn explained(self) -> Phrase {
        Phrase::keyed(format!("prop-{self}-explained"))
    }
}

/// The props that a seat holds.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PropBag {
    counts: [u8; Prop::ALL.len()],
}

impl PropBag {
    pub fn count(&self, prop: Prop) -> u8 {
        self.counts[prop as usize]
    }

    pub fn holds(&self, prop: Prop) -> bool {
        self.count(prop) > 0
    }

    pub fn has_room_for(&self, prop: Prop) -> bool {
        self.count(prop) < MOST_OF_A_PROP
    }

    pub(super) fn add(&mut self, prop: Prop) {
        self.counts[prop as usize] = MOST_OF_A_PROP.min(self.count(prop) + 1);
    }

    pub(super) fn remove(&mut self, prop: Prop) {
        self.counts[prop as usize] = self.count(prop).saturating_sub(1);
    }
}
