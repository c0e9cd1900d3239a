//! What things are called, wherever more than one screen names them.

use crate::app::Advice;
use crate::game::{Contest, Game, HINT_PRICE, Mode, Ranking, SHUFFLE_PRICE, Setup};
use crate::game::{arcade, journey, lesson};
use crate::rules::{Shift, Size};
use crate::solver::Difficulty;
use crate::view::ui::Ui;
use crate::words::{Phrase, phrase};
use jiff::civil::Date;

pub fn mode(mode: Mode) -> (&'static str, Phrase) {
    let icon = match mode {
        Mode::Journey => "map",
        Mode::Free => "grid",
        Mode::Arcade => "bolt",
        Mode::Daily => "calendar",
    };
    (icon, phrase!(format!("mode-{}", mode.name())))
}

/// Ends a name with an ellipsis if it is wider than `room` small letters. Wide ones count double.
pub fn shortened(name: &str, room: usize) -> String {
    let mut width = 0;
    let mut overflows = |(_, letter): &(usize, char)| {
        width += if letter.len_utf8() > 2 || letter.is_uppercase() { 2 } else { 1 };
        width > room
    };
    name.char_indices().find(&mut overflows).map_or_else(
        || name.into(),
        |(at, _)| format!("{}…", name[..at].trim_end_matches([' ', '·'])),
    )
}

/// The same, for text of this size in a box of this width.
pub fn fitted(name: &str, size: u32, width: f32) -> String {
    shortened(name, (2.0 * width) as usize / size as usize)
}

pub fn size(size: Size) -> String {
    format!("{} × {}", size.cols(), size.rows())
}

pub fn shift(shift: Shift) -> Phrase {
    phrase!(format!("shift-{shift}"))
}

pub fn shift_explained(shift: Shift) -> Phrase {
    phrase!(format!("shift-{shift}-explained"))
}

pub fn difficulty(difficulty: Difficulty) -> Phrase {
    phrase!(format!("difficulty-{difficulty}"))
}

pub fn advice(advice: Advice) -> Phrase {
    phrase!(match advice {
        Advice::SafeHint(_) => "advice-safe",
        Advice::UnprovenHint(_) => "advice-unproven",
        Advice::Lost => "advice-lost",
        Advice::LostFromStart => "advice-lost-from-start",
        Advice::StillWinnable => "advice-winnable",
        Advice::Rewound => "advice-rewound",
        Advice::NoShuffle => "advice-no-shuffle",
        Advice::NoWayBack => "advice-no-way-back",
    })
}

pub fn chapter(chapter: u8) -> Phrase {
    phrase!(format!("chapter-{chapter}"))
}

pub fn month(date: Date) -> Phrase {
    phrase!(format!("month-{}", date.month()))
}

pub fn date(date: Date) -> Phrase {
    phrase!(
        "date",
        year = date.year().to_string(),
        month = month(date),
        day = date.day().to_string()
    )
}

pub fn shape(ui: &Ui<'_>, id: &str) -> String {
    match ui.app.shapes.iter().find(|shape| shape.id == id) {
        Some(shape) => shape
            .title
            .as_ref()
            .map_or_else(|| ui.say(phrase!(format!("shape-{id}"))), |title| shortened(title, 15)),
        None => shortened(id.trim_start_matches("own/"), 15),
    }
}

fn board(ui: &Ui<'_>, setup: &Setup) -> String {
    setup.shape.as_ref().map_or_else(|| size(setup.size), |id| shape(ui, id))
}

/// What sets a free play setup apart, besides its board.
fn details(ui: &Ui<'_>, setup: &Setup) -> String {
    ui.list([
        Some(phrase!("kinds", count = setup.kinds)),
        Some(difficulty(setup.difficulty)),
        (setup.shift != Shift::None).then(|| shift(setup.shift)),
        setup.countdown.then(|| phrase!("clock-down")),
    ])
}

pub struct Name {
    pub title: String,
    /// A line to go under the title.
    pub detail: String,
}

pub fn ranking(ui: &Ui<'_>, ranking: &Ranking) -> Name {
    match ranking {
        &Ranking::Level(level) => Name {
            title: ui.say(phrase!("level", level = level)),
            detail: ui.say(chapter(journey::chapter_of(level.clamp(1, journey::last_level())))),
        },
        Ranking::Free(setup) => Name { title: board(ui, setup), detail: details(ui, setup) },
    }
}

pub fn game(ui: &Ui<'_>, game: &Game) -> Name {
    let rule = shift(game.round.board().shift());
    let (title, detail) = match &game.contest {
        &Contest::Journey { level } => return ranking(ui, &Ranking::Level(level)),
        Contest::Free(setup) => return ranking(ui, &Ranking::Free(setup.clone())),
        Contest::Brought { name: Some(name) } => {
            return Name { title: shortened(name, 24), detail: ui.say(rule) };
        }
        Contest::Brought { name: None } => (phrase!("own-board"), rule),
        Contest::Arcade(run) => {
            (phrase!("level-of", level = run.level, last = arcade::LEVELS.len()), rule)
        }
        &Contest::Daily { date: day, .. } => (phrase!("mode-daily"), date(day)),
        &Contest::Lesson { step } => (
            phrase!(format!("lesson-{step}-title")),
            phrase!("lesson-step", step = step, last = lesson::STEPS),
        ),
    };
    Name { title: ui.say(title), detail: ui.say(detail) }
}

/// What a hint and a shuffle cost.
pub fn prices(game: Option<&Game>) -> [Phrase; 2] {
    match game.and_then(Game::run) {
        Some(run) => [phrase!("price-hints", count = run.hints), phrase!("price-life")],
        None => [HINT_PRICE, SHUFFLE_PRICE]
            .map(|time| phrase!("price-seconds", seconds = time.as_secs() as usize)),
    }
}
