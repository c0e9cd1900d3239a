//! One board a day, the same for everyone.
//!
//! Golden tests pin these boards: a change here, to the shapes named here, or to how a normal deal
//! is made would give players of different releases different boards.

use super::{Card, Category, ModeRules, Offer, Presentation};
use crate::deal::{Difficulty, Request, Variety};
use crate::game::names::{self, Name};
use crate::game::rewards::medals::{self, Medal};
use crate::game::shapes::{self, Shape};
use crate::game::{Change, DailyResult, Game, ModeResult, NewGame, Outcome, Records, Source};
use crate::i18n::{Phrase, t};
use crate::rules::{Layout, Shift, Size};
use jiff::civil::{Date, Weekday};
use std::time::Duration;

/// The shapes that Tuesdays and Thursdays take in turn.
const SHAPES: [&str; 9] = [
    "heart",
    "star",
    "fish",
    "ring",
    "teapot",
    "crown",
    "lantern",
    "butterfly",
    "cat",
];

/// How far along [`SHAPES`] a Thursday is from the Tuesday of the same week number.
const THURSDAY_SHAPE_OFFSET: usize = 4;

/// The shift rules that Fridays take in turn.
const SHIFTS: [Shift; 5] = [
    Shift::Left,
    Shift::SplitVertical,
    Shift::Up,
    Shift::SplitHorizontal,
    Shift::Right,
];

/// How many squares the strip of a shared result has.
const STRIP_SQUARES: usize = 10;
/// A part of a game that takes this many times its par, or more, gets a red square.
const SLOW_PACE: f32 = 1.5;

/// The board of one day.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Daily {
    pub date: Date,
    /// Whether the board was opened after its day, and so adds to no streak.
    pub is_late: bool,
}

impl Daily {
    /// A game of the board of `date`, or `None` for a day that has not come yet.
    pub fn new_game(date: Date, today: Date) -> Option<NewGame> {
        if date > today {
            return None;
        }
        let mode = Self {
            date,
            is_late: date < today,
        };
        Some(NewGame::new(mode, Source::Seeded(request(date))))
    }

    /// The lines that tell of the day's result on the card of `game`.
    fn notes(self, result: &DailyResult, game: &Game, records: &Records) -> Vec<Phrase> {
        let mut notes = Vec::new();
        // The medal belongs to the first clear, and would not be true of a later one.
        if is_result_of(result, game) {
            let medal = Medal::of(self.date, result).name();
            let par = t!("daily-par", time = medals::par(self.date));
            notes.push(Phrase::List(vec![medal, par]));
        }
        let date = names::date(self.date);
        if result.late {
            notes.push(date);
        } else {
            let streak = records.daily_streak(self.date);
            notes.push(t!("end-daily", date = date, days = streak));
        }
        notes
    }
}

/// Whether `game` is the first clear, which the day's result was kept from.
fn is_result_of(result: &DailyResult, game: &Game) -> bool {
    result.time == game.time()
}

/// A date as the number YYYYMMDD, which is the seed of its board and the id of its replay.
pub fn number(date: Date) -> u64 {
    let year = i64::from(date.year());
    let month = i64::from(date.month());
    let day = i64::from(date.day());
    (year * 10_000 + month * 100 + day).unsigned_abs()
}

/// A number that rises by one each week, give or take at the turn of a year.
fn week_number(date: Date) -> usize {
    let year = date.year().unsigned_abs() as usize;
    let days = year * 366 + date.day_of_year() as usize;
    days / 7
}

/// The id of a day's shape, unless its board is a rectangle.
fn shape_of(date: Date) -> Option<&'static str> {
    let offset = match date.weekday() {
        Weekday::Tuesday => 0,
        Weekday::Thursday => THURSDAY_SHAPE_OFFSET,
        _ => return None,
    };
    let index = (week_number(date) + offset) % SHAPES.len();
    Some(SHAPES[index])
}

/// A day's layout. The week grows from a small plain board on Monday to the classic 18x8 on Sunday.
fn layout_of(date: Date) -> Layout {
    if let Some(id) = shape_of(date)
        && let Some(layout) = shapes::built_in(id)
    {
        return layout;
    }
    let rectangle = |cols, rows, shift| Layout::rectangle(Size::clamped(cols, rows), shift);
    match date.weekday() {
        // A Tuesday or a Thursday comes here only if its shape is missing.
        Weekday::Monday | Weekday::Tuesday | Weekday::Thursday => rectangle(12, 7, Shift::None),
        Weekday::Wednesday => rectangle(12, 7, Shift::Down),
        Weekday::Friday => rectangle(14, 8, SHIFTS[week_number(date) % SHIFTS.len()]),
        Weekday::Saturday => rectangle(16, 8, Shift::None),
        Weekday::Sunday => rectangle(18, 8, Shift::None),
    }
}

/// What to ask of the dealer for a day's board, its seed included.
pub fn request(date: Date) -> Request {
    Request {
        layout: layout_of(date),
        variety: Variety::Copies(4),
        difficulty: Difficulty::Normal,
        seed: number(date),
    }
}

/// A day's result as a few lines to paste into a chat, or `None` if its board is not cleared.
///
/// If `game` is the one that gave the result, a last line shows its pace.
pub fn share(date: Date, records: &Records, game: Option<&Game>) -> Option<Phrase> {
    let result = records.daily.get(&date)?;
    let helped = if result.helped { "yes" } else { "no" };
    let streak = if result.late {
        0
    } else {
        records.daily_streak(date)
    };
    let line = t!(
        "daily-share",
        date = date.to_string(),
        time = result.time,
        helped = String::from(helped),
        streak = streak,
    );
    let strip = match game {
        Some(game) if is_result_of(result, game) => format!("\n{}", pace_strip(date, game)),
        _ => String::new(),
    };
    Some(t!(
        "daily-share-lines",
        line = line,
        medal = Medal::of(date, result).emoji().to_string(),
        par = medals::par(date),
        strip = strip,
    ))
}

/// A square for each tenth of the pairs, by their time against par. It tells nothing of the board.
fn pace_strip(date: Date, game: &Game) -> String {
    let steps = game.history().steps();
    let pairs = steps.iter().filter(|step| step.play.is_some());
    let pauses: Vec<Duration> = pairs.map(|step| step.pause).collect();
    let par_a_pair = medals::par(date).as_secs_f32() / pauses.len().max(1) as f32;

    let mut strip = String::new();
    for i in 0..STRIP_SQUARES {
        let start = i * pauses.len() / STRIP_SQUARES;
        let end = (i + 1) * pauses.len() / STRIP_SQUARES;
        strip.push(pace_square(&pauses[start..end], par_a_pair));
    }
    strip
}

/// The square for some pairs that took these pauses: green, yellow or red.
fn pace_square(pauses: &[Duration], par_a_pair: f32) -> char {
    let time: Duration = pauses.iter().sum();
    let par = par_a_pair * pauses.len().max(1) as f32;
    let pace = time.as_secs_f32() / par;
    if pace < 1.0 {
        '🟩'
    } else if pace < SLOW_PACE {
        '🟨'
    } else {
        '🟥'
    }
}

impl ModeRules for Daily {
    fn category(&self) -> Option<Category> {
        Some(Category::Daily)
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        if !game.board().is_won() {
            return Outcome::of(game, today, None);
        }
        // A board begun on its day may run past midnight, but no further.
        let has_run_over = self.date.tomorrow().is_ok_and(|next_day| today > next_day);
        let cleared = ModeResult::Daily {
            date: self.date,
            late: self.is_late || has_run_over,
            retry: game.is_retry,
        };
        Outcome::of(game, today, Some(cleared))
    }

    fn replay_id(&self, game: &Game, records: &Records) -> Option<u64> {
        let result = records.daily.get(&self.date)?;
        if !is_result_of(result, game) {
            return None;
        }
        Some(number(self.date))
    }

    fn is_repeatable(&self) -> bool {
        true
    }
}

impl Presentation for Daily {
    fn shape(&self) -> Option<String> {
        shape_of(self.date).map(String::from)
    }

    fn name(&self, _: &Game, _: &[Shape]) -> Name {
        Name {
            title: t!("mode-daily"),
            detail: names::date(self.date),
        }
    }

    fn card(&self, game: &Game, records: &Records) -> Card {
        let mut card = Card::default();
        card.offers.push(Offer::Menu {
            label: t!("daily-calendar"),
            category: Category::Daily,
        });
        if let Some(text) = share(self.date, records, Some(game)) {
            let label = t!("daily-copy");
            card.offers.push(Offer::Copy { label, text });
        }
        if let Some(result) = records.daily.get(&self.date) {
            card.notes = self.notes(result, game, records);
        }
        card
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        if game.has_started() || !game.is_ranked() {
            return None;
        }
        let par = medals::par(self.date);
        Some(("medal", t!("daily-par-explained", time = par)))
    }
}
