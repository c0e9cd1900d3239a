//! What things are called, wherever more than one mode or screen names them.

use super::shapes::Shape;
use super::{BoardSetup, DailyPuzzle, Game, Ranking, levels};
use crate::deal::Difficulty;
use crate::i18n::{Phrase, shortened, t};
use crate::pack::{LevelKey, Pack, PackLevel};
use crate::rules::{Extra, Mechanic, Shift, Size};
use jiff::civil::Date;

/// The title of a shape is shortened to this length.
const LONGEST_SHAPE_TITLE: usize = 20;

/// The names of a pack and of its levels are shortened to this length.
const LONGEST_IN_PACK: usize = 30;

/// What a game or a table of best times is called.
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

/// A sentence that explains a shift rule.
pub fn shift_explained(shift: Shift) -> Phrase {
    Phrase::keyed(format!("shift-{shift}-explained"))
}

/// Rewords a phrase for a board that is shown turned, where its shift rule has another name.
pub fn turned(phrase: Phrase, rule: Shift) -> Phrase {
    if phrase == shift(rule) {
        return shift(rule.clockwise());
    }
    if phrase == shift_explained(rule) {
        return shift_explained(rule.clockwise());
    }
    let Phrase::List(facts) = phrase else {
        return phrase;
    };
    let turned_facts = facts.into_iter().map(|fact| turned(fact, rule));
    Phrase::List(turned_facts.collect())
}

pub fn mechanic(mechanic: Mechanic) -> Phrase {
    Phrase::keyed(format!("mechanic-{mechanic}"))
}

/// A sentence that explains a mechanic.
pub fn mechanic_explained(mechanic: Mechanic) -> Phrase {
    Phrase::keyed(format!("mechanic-{mechanic}-explained"))
}

/// The name of what Free play adds to a board, and of how much.
pub fn extra(extra: Extra) -> Phrase {
    if extra.is_heavy {
        t!("extra-heavy", mechanic = mechanic(extra.mechanic))
    } else {
        mechanic(extra.mechanic)
    }
}

/// The name of a chapter's side path, if it has one.
pub fn side_path(chapter: u8) -> Option<Phrase> {
    let taught = levels::taught_beside(chapter)?;
    Some(Phrase::keyed(format!("path-{taught}")))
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

/// The name of the shape, puzzle or level's board with this id, even if its file has gone.
pub fn shape(id: &str, shapes: &[Shape]) -> Phrase {
    if let Some(shape) = shapes.iter().find(|shape| shape.id == id) {
        return match &shape.title {
            Some(title) => shortened(title, LONGEST_SHAPE_TITLE).into(),
            None => built_in_shape(id),
        };
    }
    if levels::is_layout(id) {
        return built_in_shape(id);
    }
    // The player's file has gone, so only its id is left to name it by.
    if id.contains("/board-") {
        return t!("own-board");
    }
    let file_name = id.rsplit('/').next().unwrap_or(id);
    shortened(file_name, LONGEST_SHAPE_TITLE).into()
}

/// The name of a board that comes with the game.
pub fn built_in_shape(id: &str) -> Phrase {
    Phrase::keyed(format!("shape-{id}"))
}

/// The name of a level, with its chapter under it.
pub fn level(level: u8) -> Name {
    let chapter_number = levels::chapter_of(level).clamp(1, levels::last_chapter());
    let title = if let Some(step) = levels::step_on_side(level)
        && let Some(path) = side_path(chapter_number)
    {
        t!("level-side", path = path, step = step)
    } else {
        t!("level", level = level)
    };
    Name {
        title,
        detail: chapter(chapter_number),
    }
}

/// The name of a level that has this place in a pack, with the pack's name under it.
pub fn level_in_pack(pack: &Pack, level: &PackLevel, number: usize) -> Name {
    let title = if level.name.is_empty() {
        t!("level", level = number)
    } else {
        shortened(&level.name, LONGEST_IN_PACK).into()
    };
    Name {
        title,
        detail: shortened(&pack.name, LONGEST_IN_PACK).into(),
    }
}

/// The name of a sort of board in Free play: its shape or size, with the other choices under it.
pub fn setup(setup: &BoardSetup, shapes: &[Shape]) -> Name {
    let title = match &setup.shape {
        Some(id) => shape(id, shapes),
        None => size(setup.size),
    };
    let mut facts = vec![
        t!("kinds", count = setup.kinds),
        difficulty(setup.difficulty),
    ];
    if setup.shift != Shift::None {
        facts.push(shift(setup.shift));
    }
    if let Some(added) = setup.extra {
        facts.push(extra(added));
    }
    if setup.countdown {
        facts.push(t!("clock-down"));
    }
    Name {
        title,
        detail: Phrase::List(facts),
    }
}

/// The name of a table of best times.
pub fn ranking(ranking: &Ranking, shapes: &[Shape], packs: &[Pack]) -> Name {
    match ranking {
        Ranking::Level(number) => level(*number),
        Ranking::EarlierLevel(number) => Name {
            detail: t!("level-earlier"),
            ..level(*number)
        },
        Ranking::Puzzle(id) => Name {
            title: shape(id, shapes),
            detail: t!("level-puzzle"),
        },
        Ranking::Free(free) => setup(free, shapes),
        Ranking::InPack(key) => table_in_pack(*key, packs),
    }
}

fn table_in_pack(key: LevelKey, packs: &[Pack]) -> Name {
    if let Some(pack) = packs.iter().find(|pack| pack.id == key.pack)
        && let Some(index) = pack.index_of(key.level)
    {
        return level_in_pack(pack, &pack.levels[index], index + 1);
    }
    Name {
        title: t!("pack-level-gone"),
        detail: t!("packs"),
    }
}

/// What is left of an unfinished game: its pairs, or between two boards the next of those.
pub fn left_to_play(game: &Game) -> Phrase {
    if game.board().is_won() {
        t!("board-is-cleared")
    } else {
        t!("pairs-to-go", count = game.board().pairs_left())
    }
}

/// How the puzzle of a day stands.
pub fn daily_puzzle(result: Option<&DailyPuzzle>) -> Phrase {
    match result {
        None | Some(DailyPuzzle::Missed) => t!("puzzle-daily-open"),
        Some(DailyPuzzle::SolvedAfterMiss) => t!("puzzle-solved-late"),
        Some(DailyPuzzle::SolvedAtOnce) => t!("puzzle-daily-first"),
    }
}
