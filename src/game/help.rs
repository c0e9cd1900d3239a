//! The help that a game has had, and what it costs.

use std::time::Duration;

pub const HINT_PRICE: Duration = Duration::from_secs(15);
pub const SHUFFLE_PRICE: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Help {
    pub hints: u16,
    pub shuffles: u16,
    /// The coach, a review, a way back or a rehearsal said what the solver knows.
    pub advised: bool,
}

/// What a mode takes for hints and shuffles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prices {
    /// [`HINT_PRICE`] and [`SHUFFLE_PRICE`] go on the clock.
    Time,
    /// The board begins with so many of each. A shuffle takes a life, but never the last.
    Stock { hints: u8, lives: u8 },
}

impl Help {
    pub(super) const HINT: Self = Self {
        hints: 1,
        shuffles: 0,
        advised: false,
    };
    pub(super) const SHUFFLE: Self = Self {
        hints: 0,
        shuffles: 1,
        advised: false,
    };
    pub(super) const ADVICE: Self = Self {
        hints: 0,
        shuffles: 0,
        advised: true,
    };

    pub fn any(self) -> bool {
        self != Self::default()
    }

    pub(super) fn plus(self, more: Self) -> Self {
        Self {
            hints: self.hints.saturating_add(more.hints),
            shuffles: self.shuffles.saturating_add(more.shuffles),
            advised: self.advised || more.advised,
        }
    }
}

impl Prices {
    /// What `help` adds to the clock.
    pub(super) fn time_for(self, help: Help) -> Duration {
        match self {
            Self::Time => HINT_PRICE * help.hints.into() + SHUFFLE_PRICE * help.shuffles.into(),
            Self::Stock { .. } => Duration::ZERO,
        }
    }

    /// The hints and the lives that are left after `help`, where they are counted.
    pub(super) fn stock_after(self, help: Help) -> Option<(u8, u8)> {
        let Self::Stock { hints, lives } = self else {
            return None;
        };
        let less = |stock: u8, used: u16| u16::from(stock).saturating_sub(used) as u8;
        Some((less(hints, help.hints), less(lives, help.shuffles)))
    }
}
