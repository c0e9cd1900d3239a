//! One board a day, the same for everyone.
//!
//! Golden tests pin these boards: a change here, to the shapes named here, or to how a normal deal
//! is made would give players of different releases different boards.

use super::{Card, Category, ModeRules, Offer, Presentation};
use crate::deal::{Difficulty, Request, Variety};
use crate::game::names::{self, Name};
use crate::game::rewards::medals::{self, Medal};
use crate::game::shapes::{self, Shape};
use crate::game::{Change, Game, ModeResult, NewGame, Outcome, Records, Source};
use crate::i18n::{Phrase, t};
use crate::rules::{Layout, Shift, Size};
use jiff::civil::{Date, Weekday};
use std::time::Duration;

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
const SHIFTS: [Shift; 5] = [
    Shift::Left,
    Shift::SplitVertical,
    Shift::Up,
    Shift::SplitHorizontal,
    Shift::Right,
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Daily {
    pub date: Date,
    /// A board that was opened after its day adds to no streak.
    pub is_late: bool,
}

impl Daily {
    /// `None` for a day that has not come yet.
    pub fn new_game(date: Date, today: Date) -> Option<NewGame> {
        let mode = Self {
            date,
            is_late: date < today,
        };
        (date <= today).then(|| NewGame::new(mode, Source::Seeded(request(date))))
    }
}

/// The seed of a day's board, and the id of its replay.
pub fn number(date: Date) -> u64 {
    (i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day()))
        .unsigned_abs()
}

fn week(date: Date) -> usize {
    (date.year().unsigned_abs() as usize * 366 + date.day_of_year() as usize) / 7
}

fn shape_of(date: Date) -> Option<&'static str> {
    let offset = match date.weekday() {
        Weekday::Tuesday => 0,
        Weekday::Thursday => 4,
        _ => return None,
    };
    Some(SHAPES[(week(date) + offset) % SHAPES.len()])
}

/// The week grows from a small plain board on Monday to the classic 18x8 on Sunday.
pub fn request(date: Date) -> Request {
    let rectangle = |cols, rows, shift| Layout::rectangle(Size::clamped(cols, rows), shift);

    let layout = match date.weekday() {
        Weekday::Monday => None,
        Weekday::Tuesday | Weekday::Thursday => shape_of(date).and_then(shapes::built_in),
        Weekday::Wednesday => Some(rectangle(12, 7, Shift::Down)),
        Weekday::Friday => Some(rectangle(14, 8, SHIFTS[week(date) % SHIFTS.len()])),
        Weekday::Saturday => Some(rectangle(16, 8, Shift::None)),
        Weekday::Sunday => Some(rectangle(18, 8, Shift::None)),
    };

    Request {
        layout: layout.unwrap_or_else(|| rectangle(12, 7, Shift::None)),
        variety: Variety::Copies(4),
        difficulty: Difficulty::Normal,
        seed: number(date),
    }
}

/// A day's result as a few lines to paste into a chat. With its game, the last shows the pace.
pub fn share(date: Date, records: &Records, game: Option<&Game>) -> Option<Phrase> {
    let result = records.daily.get(&date)?;
    let line = t!(
        "daily-share",
        date = date.to_string(),
        time = result.time,
        helped = String::from(if result.helped { "yes" } else { "no" }),
        streak = if result.late {
            0
        } else {
            records.daily_streak(date)
        },
    );
    let strip = game
        .filter(|game| game.time() == result.time)
        .map(|game| pace_strip(date, game));
    Some(t!(
        "daily-share-lines",
        line = line,
        medal = Medal::of(date, result).emoji().to_string(),
        par = medals::par(date),
        strip = strip.map_or_else(String::new, |strip| format!("\n{strip}")),
    ))
}

/// A square for each tenth of the pairs, by their time against par. It tells nothing of the board.
fn pace_strip(date: Date, game: &Game) -> String {
    const SQUARES: usize = 10;
    let steps = game
        .history()
        .steps()
        .iter()
        .filter(|step| step.play.is_some());
    let pauses: Vec<Duration> = steps.map(|step| step.pause).collect();
    let par_a_pair = medals::par(date).as_secs_f32() / pauses.len().max(1) as f32;
    let square = |nth: usize| {
        let part = &pauses[nth * pauses.len() / SQUARES..(nth + 1) * pauses.len() / SQUARES];
        match part.iter().sum::<Duration>().as_secs_f32() / (par_a_pair * part.len().max(1) as f32)
        {
            ..1.0 => '🟩',
            ..1.5 => '🟨',
            _ => '🟥',
        }
    };
    (0..SQUARES).map(square).collect()
}

impl ModeRules for Daily {
    fn category(&self) -> Option<Category> {
        Some(Category::Daily)
    }

    fn result(&self, game: &Game, today: Date) -> Option<Change> {
        // A board begun on its day may run past midnight, but no further.
        let late = self.is_late || self.date.tomorrow().is_ok_and(|tomorrow| today > tomorrow);
        let day = ModeResult::Daily {
            date: self.date,
            late,
            retry: game.is_retry,
        };
        Outcome::of(game, today, game.board().is_won().then_some(day))
    }

    fn replay_id(&self, game: &Game, records: &Records) -> Option<u64> {
        (records.daily.get(&self.date)?.time == game.time()).then(|| number(self.date))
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
        let date = names::date(self.date);
        let note = records
            .daily
            .get(&self.date)
            .map(|result| match result.late {
                true => date,
                false => t!(
                    "end-daily",
                    date = date,
                    days = records.daily_streak(self.date)
                ),
            });
        let calendar = Offer::Menu {
            label: t!("daily-calendar"),
            category: Category::Daily,
        };
        let copy = share(self.date, records, Some(game)).map(|text| Offer::Copy {
            label: t!("daily-copy"),
            text,
        });
        let offers = [calendar].into_iter().chain(copy).collect();
        // The medal is the first clear's, and would be no truth about a later one.
        let first = records
            .daily
            .get(&self.date)
            .filter(|result| result.time == game.time());
        let medal = first.map(|result| {
            Phrase::List(vec![
                Medal::of(self.date, result).name(),
                t!("daily-par", time = medals::par(self.date)),
            ])
        });
        Card {
            notes: medal.into_iter().chain(note).collect(),
            offers,
            ..Card::default()
        }
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        let par = t!("daily-par-explained", time = medals::par(self.date));
        (!game.has_started() && game.is_ranked()).then_some(("medal", par))
    }
}
