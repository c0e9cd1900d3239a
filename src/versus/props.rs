//! What a seat can use on itself or on a rival.

use crate::i18n::Phrase;
use std::time::Duration;
use strum::{Display, EnumString, VariantArray};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Prop {
    Compass,
    Shuffle,
    Bomb,
    Shield,
    Mirror,
    Obstacle,
    Rope,
    Blindfold,
}

impl Prop {
    /// In the order of their keys.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn is_attack(self) -> bool {
        matches!(
            self,
            Self::Mirror | Self::Obstacle | Self::Rope | Self::Blindfold
        )
    }

    /// How long it goes on after it has landed.
    pub fn lasts(self) -> Duration {
        Duration::from_secs(match self {
            Self::Rope => 3,
            Self::Blindfold => 5,
            _ => 0,
        })
    }

    pub fn icon(self) -> &'static str {
        [
            "compass",
            "shuffle",
            "bomb",
            "shield",
            "mirror",
            "crate",
            "rope",
            "blindfold",
        ][self as usize]
    }

    pub fn name(self) -> Phrase {
        Phrase::keyed(format!("prop-{self}"))
    }

    pub fn explained(self) -> Phrase {
        Phrase::keyed(format!("prop-{self}-explained"))
    }
}
