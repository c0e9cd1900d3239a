//! The computer rivals: a ladder of eight, and four legends beyond it.

use crate::game::line_up::RIVAL_COUNT;
use crate::i18n::Phrase;

/// How a computer plays. `computer/` turns these figures into actions.
pub struct Rival {
    /// Its name in the ids of its messages and in the names of its portraits.
    pub id: &'static str,
    /// The seconds that it takes for a pair, on average.
    pub pace: f32,
    /// How much it swings between bursts and lulls, from 0 to 1.
    pub(super) bursts: f32,
    /// The chance that it first tries a pair that is blocked.
    pub(super) mistakes: f32,
    /// The chance, with each pair, that it uses a prop when it has one.
    pub(super) mischief: f32,
    pub tactic: Tactic,
    /// About how many pairs a random map has, in a match in which it is the strongest.
    pub(super) map_pairs: usize,
}

/// What a rival does with its props.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Tactic {
    /// It attacks the leading opponent.
    Leader,
    /// It attacks whoever attacked it last, and else the leader.
    Revenge,
    /// It attacks any opponent, by chance.
    Anyone,
    /// It saves its attacks until the leading opponent is more than half way.
    Ambush,
    /// It gives helpful props to a partner, and attacks the leader.
    Share,
}

/// An occasion on which a rival says something.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Occasion {
    Greeting,
    Attack,
    Hit,
    Win,
    Loss,
}

impl Occasion {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

/// The rivals, from the weakest to the strongest. A rival's place here is its rank.
pub static ALL: [Rival; RIVAL_COUNT as usize] = [
    Rival {
        id: "tortoise",
        pace: 6.0,
        bursts: 0.1,
        mistakes: 0.04,
        mischief: 0.15,
        tactic: Tactic::Share,
        map_pairs: 24,
    },
    Rival {
        id: "panda",
        pace: 4.75,
        bursts: 0.3,
        mistakes: 0.08,
        mischief: 0.25,
        tactic: Tactic::Revenge,
        map_pairs: 28,
    },
    Rival {
        id: "duck",
        pace: 3.8,
        bursts: 0.4,
        mistakes: 0.25,
        mischief: 0.45,
        tactic: Tactic::Anyone,
        map_pairs: 30,
    },
    Rival {
        id: "rabbit",
        pace: 3.0,
        bursts: 0.8,
        mistakes: 0.12,
        mischief: 0.45,
        tactic: Tactic::Leader,
        map_pairs: 36,
    },
    Rival {
        id: "monkey",
        pace: 2.4,
        bursts: 0.5,
        mistakes: 0.12,
        mischief: 0.9,
        tactic: Tactic::Anyone,
        map_pairs: 40,
    },
    Rival {
        id: "crane",
        pace: 1.9,
        bursts: 0.1,
        mistakes: 0.01,
        mischief: 0.5,
        tactic: Tactic::Share,
        map_pairs: 46,
    },
    Rival {
        id: "tiger",
        pace: 1.5,
        bursts: 0.6,
        mistakes: 0.08,
        mischief: 0.9,
        tactic: Tactic::Ambush,
        map_pairs: 52,
    },
    Rival {
        id: "dragon",
        pace: 1.2,
        bursts: 0.3,
        mistakes: 0.02,
        mischief: 0.6,
        tactic: Tactic::Leader,
        map_pairs: 60,
    },
    Rival {
        id: "fox",
        pace: 0.95,
        bursts: 0.5,
        mistakes: 0.05,
        mischief: 0.9,
        tactic: Tactic::Revenge,
        map_pairs: 60,
    },
    Rival {
        id: "qilin",
        pace: 0.76,
        bursts: 0.1,
        mistakes: 0.0,
        mischief: 0.5,
        tactic: Tactic::Share,
        map_pairs: 60,
    },
    Rival {
        id: "phoenix",
        pace: 0.6,
        bursts: 0.7,
        mistakes: 0.03,
        mischief: 0.9,
        tactic: Tactic::Ambush,
        map_pairs: 60,
    },
    Rival {
        id: "lion",
        pace: 0.48,
        bursts: 0.3,
        mistakes: 0.01,
        mischief: 0.8,
        tactic: Tactic::Leader,
        map_pairs: 60,
    },
];

/// The rank of Dragon, who is at the top of the ladder.
pub const TOP_OF_LADDER: u8 = 7;

impl Rival {
    pub fn name(&self) -> Phrase {
        Phrase::keyed(format!("rival-{}", self.id))
    }

    /// A line about how it plays.
    pub fn temperament(&self) -> Phrase {
        Phrase::keyed(format!("rival-{}-note", self.id))
    }

    /// A line about how it uses props.
    pub fn tactic_explained(&self) -> Phrase {
        Phrase::keyed(format!("tactic-{}", self.tactic))
    }

    pub fn says(&self, occasion: Occasion) -> Phrase {
        Phrase::keyed(format!("rival-{}-{occasion}", self.id))
    }
}

/// The rival of a rank. A rank past the last is the last.
pub fn of_rank(rank: u8) -> &'static Rival {
    &ALL[usize::from(rank.min(RIVAL_COUNT - 1))]
}
