//! A rating and its history in `records.json`, from its format 3.

use crate::game::RatingOn;
use crate::game::rating::Rating;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct RatingV3 {
    points: f32,
    deviation: f32,
    volatility: f32,
}

impl RatingV3 {
    pub fn of(rating: Rating) -> Self {
        Self {
            points: rating.points,
            deviation: rating.deviation,
            volatility: rating.volatility,
        }
    }

    pub fn read(self) -> Rating {
        let rating = Rating {
            points: self.points,
            deviation: self.deviation,
            volatility: self.volatility,
        };
        rating.clamped()
    }
}

pub type HistoryV3 = Vec<(Date, u16)>;

pub fn write_history(history: &[RatingOn]) -> HistoryV3 {
    let write = |rating: &RatingOn| (rating.date, rating.points);
    history.iter().map(write).collect()
}

pub fn read_history(history: HistoryV3) -> Vec<RatingOn> {
    let read = |(date, points)| RatingOn { date, points };
    history.into_iter().map(read).collect()
}
