//! The latest values of a rating, for its graph.

use crate::game::rating::Rating;
use jiff::civil::Date;

/// How many values are kept.
const HISTORY_LENGTH: usize = 100;

/// A rating as it stood after a result on some day.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RatingOn {
    pub date: Date,
    pub points: u16,
}

/// Adds a change of rating. An empty history begins with the rating before it.
pub fn note_rating(history: &mut Vec<RatingOn>, before: Rating, after: Rating, date: Date) {
    let on_date = |rating: Rating| RatingOn {
        date,
        points: rating.whole_points(),
    };
    if history.is_empty() {
        history.push(on_date(before));
    }
    history.push(on_date(after));
    if history.len() > HISTORY_LENGTH {
        history.remove(0);
    }
}
