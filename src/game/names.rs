//! What things are called, wherever more than one mode or screen names them.

use super::shapes::Shape;
use super::{BoardSetup, Ranking, levels};
use crate::deal::Difficulty;
use crate::i18n::{Phrase, shortened, t};
use crate::rules::{Extra, Mechanic, Shift, Size};
use jiff::civil::Date;

pub struct Name {
    pub title: Phrase,
    /// A line to go under the title.
    pub detail: Phrase,
}

pub fn size(size: Size) -> Phrase {
    format!("{} × {}", size.cols(), size.rows()).into()
}

pub fn shift(shift: Shift) -> Phrase {
    Phrase::keyed(format!("shift-{shift}"))
}

pub fn shift_explained(shift: Shift) -> Phrase {
    Phrase::keyed(format!("shift-{shift}-explained"))
}

/// The same words for a board that is shown turned, where its rule has another name.
pub fn turned(phrase: Phrase, rule: Shift) -> Phrase {
    match phrase {
        _ if phrase == shift(rule) => shift(rule.clockwise()),
        _ if phrase == shift_explained(rule) => shift_explained(rule.clockwise()),
        Phrase::List(facts) => {
            Phrase::List(facts.into_iter().map(|fact| turned(fact, rule)).collect())
        }
        other => other,
    }
}

pub fn mechanic(mechanic: Mechanic) -> Phrase {
    Phrase::keyed(format!("mechanic-{mechanic}"))
}

pub fn mechanic_explained(mechanic: Mechanic) -> Phrase {
    Phrase::keyed(format!("mechanic-{mechanic}-explained"))
}

pub fn extra(extra: Extra) -> Phrase {
    if extra.is_heavy {
        t!("extra-heavy", mechanic = mechanic(extra.mechanic))
    } else {
        mechanic(extra.mechanic)
    }
}

pub fn side_path(chapter: u8) -> Option<Phrase> {
    Some(Phrase::keyed(format!(
        "path-{}",
        levels::taught_beside(chapter)?
    )))
}

pub fn difficulty(difficulty: Difficulty) -> Phrase {
    match difficulty {
        Difficulty::Easy => t!("difficulty-easy"),
        Difficulty::Normal => t!("difficulty-normal"),
        Difficulty::Hard => t!("difficulty-hard"),
    }
}

pub fn chapter(chapter: u8) -> Phrase {
    Phrase::keyed(format!("chapter-{chapter}"))
}

pub fn month(date: Date) -> Phrase {
    Phrase::keyed(format!("month-{}", date.month()))
}

pub fn date(date: Date) -> Phrase {
    t!(
        "date",
        year = date.year().to_string(),
        month = month(date),
        day = date.day().to_string()
    )
}

pub fn shape(id: &str, shapes: &[Shape]) -> Phrase {
    match shapes
        .iter()
        .find(|shape| shape.id == id)
        .map(|shape| &shape.title)
    {
        Some(None) => Phrase::keyed(format!("shape-{id}")),
        Some(Some(title)) => shortened(title, 15).into(),
        None if levels::is_layout(id) => Phrase::keyed(format!("shape-{id}")),
        None if id.contains("/board-") => t!("own-board"),
        None => shortened(id.rsplit('/').next().unwrap_or(id), 15).into(),
    }
}

pub fn level(level: u8) -> Name {
    let number = levels::chapter_of(level).clamp(1, levels::last_chapter());
    let on_side = side_path(number).zip(levels::step_on_side(level));
    let title = on_side.map_or(t!("level", level = level), |(path, step)| {
        t!("level-side", path = path, step = step)
    });
    Name {
        title,
        detail: chapter(number),
    }
}

pub fn setup(setup: &BoardSetup, shapes: &[Shape]) -> Name {
    let title = setup
        .shape
        .as_ref()
        .map_or_else(|| size(setup.size), |id| shape(id, shapes));
    let detail = Phrase::list([
        Some(t!("kinds", count = setup.kinds)),
        Some(difficulty(setup.difficulty)),
        (setup.shift != Shift::None).then(|| shift(setup.shift)),
        setup.extra.map(extra),
        setup.countdown.then(|| t!("clock-down")),
    ]);
    Name { title, detail }
}

pub fn ranking(ranking: &Ranking, shapes: &[Shape]) -> Name {
    match ranking {
        Ranking::Level(number) => level(*number),
        Ranking::Puzzle(id) => Name {
            title: shape(id, shapes),
            detail: t!("level-puzzle"),
        },
        Ranking::Free(free) => setup(free, shapes),
    }
}
