//! The player's strength in Versus or in puzzles, as a Glicko-2 rating, and the ranks of Versus.

use crate::i18n::Phrase;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use strum::{Display, VariantArray};

const WEAKEST_RIVAL: u16 = 800;
/// A lead of this many points means winning 76 % of the time, as each rival does against the one
/// below it.
const POINTS_BETWEEN_RIVALS: u16 = 200;
/// A computer's strength is known, so its deviation is small.
const RIVAL_DEVIATION: f64 = 40.0;
/// A puzzle's rating comes from a model, so it is less sure.
const PUZZLE_DEVIATION: f64 = 120.0;
const FIRST_DEVIATION: f32 = 250.0;
const FIRST_VOLATILITY: f32 = 0.06;

/// The fixed rating of the rival of this rank.
pub fn of_rival(rank: u8) -> u16 {
    WEAKEST_RIVAL + POINTS_BETWEEN_RIVALS * u16::from(rank)
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    pub points: f32,
    /// How far the true strength may be from `points`.
    pub deviation: f32,
    /// How erratic the results have been.
    pub volatility: f32,
}

/// How the player did against one rival of a rated match.
#[derive(Debug, Clone, Copy)]
pub struct RatedResult {
    pub rank: u8,
    pub is_win: bool,
}

impl Rating {
    /// The rating in puzzles before the first one.
    pub const FIRST_IN_PUZZLES: Self = Self {
        points: 800.0,
        deviation: FIRST_DEVIATION,
        volatility: FIRST_VOLATILITY,
    };

    /// The rating before any rated match, which is that of the next rival on the ladder.
    pub fn first(rivals_beaten: u8) -> Self {
        Self {
            points: of_rival(rivals_beaten).into(),
            deviation: FIRST_DEVIATION,
            volatility: FIRST_VOLATILITY,
        }
        .clamped()
    }

    /// The rating with each figure in a range in which the formulas converge.
    pub fn clamped(self) -> Self {
        Self {
            points: self.points.clamp(100.0, 4000.0),
            deviation: self.deviation.clamp(30.0, 350.0),
            volatility: self.volatility.clamp(0.01, 0.2),
        }
    }

    /// The points as they are shown.
    pub fn whole_points(self) -> u16 {
        self.points.round() as u16
    }

    /// The rating after one match.
    pub fn after(self, results: &[RatedResult]) -> Self {
        let games: Vec<_> = results
            .iter()
            .map(|result| game_against(of_rival(result.rank), RIVAL_DEVIATION, result.is_win))
            .collect();
        self.after_games(&games)
    }

    /// The rating after a first try at a puzzle with so many points.
    pub fn after_puzzle(self, points: u16, is_solved: bool) -> Self {
        self.after_games(&[game_against(points, PUZZLE_DEVIATION, is_solved)])
    }

    fn after_games(self, games: &[(Glicko2Rating, Outcomes)]) -> Self {
        let before = Glicko2Rating {
            rating: self.points.into(),
            deviation: self.deviation.into(),
            volatility: self.volatility.into(),
        };
        let after = glicko2_rating_period(&before, games, &Glicko2Config::new());
        Self {
            points: after.rating as f32,
            deviation: after.deviation as f32,
            volatility: after.volatility as f32,
        }
        .clamped()
    }
}

fn game_against(points: u16, deviation: f64, is_win: bool) -> (Glicko2Rating, Outcomes) {
    let opponent = Glicko2Rating {
        rating: points.into(),
        deviation,
        volatility: FIRST_VOLATILITY.into(),
    };
    let outcome = if is_win {
        Outcomes::WIN
    } else {
        Outcomes::LOSS
    };
    (opponent, outcome)
}

/// The name of a range of ratings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Rank {
    Pebble,
    Bamboo,
    Bronze,
    Silver,
    Gold,
    Jade,
    Legend,
}

impl Rank {
    /// Every rank, the lowest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn of(points: u16) -> Self {
        let reached = Self::ALL.iter().rfind(|rank| rank.least_points() <= points);
        reached.copied().unwrap_or(Self::Pebble)
    }

    /// Never raise one of these numbers: it would lock a style that a player has.
    pub const fn least_points(self) -> u16 {
        match self {
            Self::Pebble => 0,
            Self::Bamboo => 1000,
            Self::Bronze => 1300,
            Self::Silver => 1600,
            Self::Gold => 1900,
            Self::Jade => 2200,
            Self::Legend => 2600,
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|&other| other > self)
    }

    pub fn name(self) -> Phrase {
        Phrase::keyed(format!("rank-{self}"))
    }
}
