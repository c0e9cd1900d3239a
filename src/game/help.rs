//! The help that a game has had, and what it costs.

use std::time::Duration;

/// What a hint adds to the clock, where help is paid for in time.
pub const HINT_PRICE: Duration = Duration::from_secs(15);
/// What a shuffle adds to the clock, where help is paid for in time.
pub const SHUFFLE_PRICE: Duration = Duration::from_secs(30);

/// An amount of help: all that a game has had, or what one command asks for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Help {
    pub hints: u16,
    pub shuffles: u16,
    /// Whether the coach, a review, a way back or a rehearsal said what the solver knows.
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

/// The hints and the lives that are left, in a mode that counts them.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stock {
    pub hints: u8,
    pub lives: u8,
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

    /// Whether this is any help at all.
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
            Self::Time => {
                let for_hints = HINT_PRICE * u32::from(help.hints);
                let for_shuffles = SHUFFLE_PRICE * u32::from(help.shuffles);
                for_hints + for_shuffles
            }
            Self::Stock { .. } => Duration::ZERO,
        }
    }

    /// The hints and the lives that are left after `help`, where they are counted.
    pub(super) fn stock_after(self, help: Help) -> Option<Stock> {
        let Self::Stock { hints, lives } = self else {
            return None;
        };
        Some(Stock {
            hints: left_of(hints, help.hints),
            lives: left_of(lives, help.shuffles),
        })
    }
}

impl Stock {
    /// Whether there is enough to pay for `help`. The last life buys no shuffle.
    pub(super) fn covers(self, help: Help) -> bool {
        let has_hints = help.hints <= u16::from(self.hints);
        let has_lives = help.shuffles == 0 || help.shuffles < u16::from(self.lives);
        has_hints && has_lives
    }
}

fn left_of(given: u8, used: u16) -> u8 {
    u16::from(given).saturating_sub(used) as u8
}
