//! What things are called, wherever more than one screen names them.

use crate::game::{Contest, Game, Mode, Ranking, Setup, arcade, journey, lesson};
use crate::rules::{Shift, Size};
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
    name.char_indices()
        .find(&mut overflows)
        .map_or_else(|| name.into(), |(at, _)| format!("{}…", name[..at].trim_end()))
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
    let parts = [
        Some(phrase!("kinds", count = setup.kinds)),
        Some(phrase!(format!("difficulty-{}", setup.difficulty))),
        (setup.shift != Shift::None).then(|| shift(setup.shift)),
        setup.countdown.then(|| phrase!("clock-down")),
    ];
    parts.into_iter().flatten().map(|part| ui.say(part)).collect::<Vec<_>>().join(" · ")
}

/// A title, and a line to go under it.
pub fn ranking(ui: &Ui<'_>, ranking: &Ranking) -> (String, String) {
    match ranking {
        Ranking::Level(level) => {
            let known = (*level).clamp(1, journey::last_level());
            (ui.say(phrase!("level", level = *level)), ui.say(chapter(journey::chapter_of(known))))
        }
        Ranking::Free(setup) => (board(ui, setup), details(ui, setup)),
    }
}

pub fn game(ui: &Ui<'_>, game: &Game) -> (String, String) {
    let board = game.round.board();
    let rule = || ui.say(shift(board.shift()));
    match &game.contest {
        Contest::Journey { level } => ranking(ui, &Ranking::Level(*level)),
        Contest::Free(setup) => ranking(ui, &Ranking::Free(setup.clone())),
        Contest::Brought { name } => {
            (name.as_ref().map_or_else(|| ui.say("own-board"), |name| shortened(name, 24)), rule())
        }
        Contest::Arcade(run) => {
            (ui.say(phrase!("level-of", level = run.level, last = arcade::LEVELS.len())), rule())
        }
        Contest::Daily { date: day, .. } => (ui.say("mode-daily"), ui.say(date(*day))),
        Contest::Lesson { step } => (
            ui.say(phrase!(format!("lesson-{step}-title"))),
            ui.say(phrase!("lesson-step", step = *step, last = lesson::STEPS)),
        ),
    }
}
