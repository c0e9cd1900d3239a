//! The ladder of eight computer rivals, and the matches against them.

use super::{Driver, Luck, MatchSetup, SeatSetup};
use crate::i18n::Phrase;
use crate::player::PlayerId;
use crate::rules::Size;

/// How a computer plays. `computer.rs` turns these figures into actions.
pub struct Rival {
    id: &'static str,
    pub portrait: &'static str,
    /// The seconds that it takes for a pair, on average.
    pub pace: f32,
    /// How much it swings between bursts and lulls, from 0 to 1.
    pub(super) bursts: f32,
    /// The chance that it first tries a pair that is blocked.
    pub(super) mistakes: f32,
    /// The chance that it uses a prop when it has one.
    pub(super) mischief: f32,
    /// The board of a match in which it is the strongest, so that one takes one to three minutes.
    size: Size,
}

/// The rivals, from the weakest to the strongest. A rival's place here is its rank.
pub const LADDER: [Rival; 8] = [
    Rival {
        id: "tortoise",
        portrait: "rival-tortoise",
        pace: 6.0,
        bursts: 0.1,
        mistakes: 0.04,
        mischief: 0.1,
        size: Size::clamped(8, 6),
    },
    Rival {
        id: "panda",
        portrait: "rival-panda",
        pace: 4.75,
        bursts: 0.3,
        mistakes: 0.08,
        mischief: 0.2,
        size: Size::clamped(10, 6),
    },
    Rival {
        id: "duck",
        portrait: "rival-duck",
        pace: 3.8,
        bursts: 0.4,
        mistakes: 0.25,
        mischief: 0.4,
        size: Size::clamped(10, 6),
    },
    Rival {
        id: "rabbit",
        portrait: "rival-rabbit",
        pace: 3.0,
        bursts: 0.8,
        mistakes: 0.12,
        mischief: 0.4,
        size: Size::clamped(12, 7),
    },
    Rival {
        id: "monkey",
        portrait: "rival-monkey",
        pace: 2.4,
        bursts: 0.5,
        mistakes: 0.12,
        mischief: 0.9,
        size: Size::clamped(12, 7),
    },
    Rival {
        id: "crane",
        portrait: "rival-crane",
        pace: 1.9,
        bursts: 0.1,
        mistakes: 0.01,
        mischief: 0.3,
        size: Size::clamped(14, 8),
    },
    Rival {
        id: "tiger",
        portrait: "rival-tiger",
        pace: 1.5,
        bursts: 0.6,
        mistakes: 0.08,
        mischief: 0.7,
        size: Size::clamped(14, 8),
    },
    Rival {
        id: "dragon",
        portrait: "rival-dragon",
        pace: 1.2,
        bursts: 0.3,
        mistakes: 0.02,
        mischief: 0.6,
        size: Size::clamped(16, 8),
    },
];

/// The rank of the strongest rival.
pub const TOP_RANK: u8 = LADDER.len() as u8 - 1;

impl Rival {
    pub fn name(&self) -> Phrase {
        Phrase::keyed(format!("rival-{}", self.id))
    }

    /// A line about how it plays.
    pub fn temperament(&self) -> Phrase {
        Phrase::keyed(format!("rival-{}-note", self.id))
    }
}

/// The rival of a rank. A rank past the top is the top.
pub fn of_rank(rank: u8) -> &'static Rival {
    &LADDER[usize::from(rank.min(TOP_RANK))]
}

/// What the player chooses for a match on the ladder.
#[derive(Debug, Clone, Copy)]
pub struct LadderChoice {
    /// The rank of the strongest rival.
    pub rank: u8,
    pub rival_count: u8,
    pub has_props: bool,
}

impl LadderChoice {
    /// One rival, and no props.
    pub fn duel(rank: u8) -> Self {
        Self {
            rank,
            rival_count: 1,
            has_props: false,
        }
    }
}

/// A match of the first player against the chosen rival. Further seats go to the rivals below that
/// one, or to the weakest again.
pub fn ladder_match(choice: LadderChoice, seed: u64) -> MatchSetup {
    let mut drivers = vec![Driver::Person(PlayerId::FIRST)];
    for steps_down in 0..choice.rival_count {
        let rank = choice.rank.saturating_sub(steps_down);
        drivers.push(Driver::Computer { rank });
    }
    MatchSetup {
        seed,
        size: of_rank(choice.rank).size,
        seats: SeatSetup::each_for_themselves(drivers),
        has_props: choice.has_props,
        luck: Luck::PerSeat,
    }
}
