//! One board a day, the same for everyone.
//!
//! Golden tests pin these boards: a change here, to the shapes named here, or to how a normal deal
//! is made would give players of different releases different boards.

use super::shapes;
use crate::rules::{Layout, Shift, Size};
use crate::solver::{Difficulty, Request, Variety};
use jiff::civil::{Date, Weekday};

const SHAPES: [&str; 9] =
    ["heart", "star", "fish", "ring", "teapot", "crown", "lantern", "butterfly", "cat"];
const SHIFTS: [Shift; 5] =
    [Shift::Left, Shift::SplitVertical, Shift::Up, Shift::SplitHorizontal, Shift::Right];

/// The week grows from a small plain board on Monday to the classic 18x8 on Sunday.
pub fn request(date: Date) -> Request {
    let turn = (date.year().unsigned_abs() as usize * 366 + date.day_of_year() as usize) / 7;
    let rectangle = |cols, rows, shift| Layout::rectangle(Size::clamped(cols, rows), shift);
    let shape = |offset: usize| shapes::built_in(SHAPES[(turn + offset) % SHAPES.len()]);
    let layout = match date.weekday() {
        Weekday::Monday => None,
        Weekday::Tuesday => shape(0),
        Weekday::Wednesday => Some(rectangle(12, 7, Shift::Down)),
        Weekday::Thursday => shape(4),
        Weekday::Friday => Some(rectangle(14, 8, SHIFTS[turn % SHIFTS.len()])),
        Weekday::Saturday => Some(rectangle(16, 8, Shift::None)),
        Weekday::Sunday => Some(rectangle(18, 8, Shift::None)),
    };
    let seed =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Request {
        layout: layout.unwrap_or_else(|| rectangle(12, 7, Shift::None)),
        variety: Variety::Copies(4),
        difficulty: Difficulty::Normal,
        seed: seed.unsigned_abs(),
    }
}
