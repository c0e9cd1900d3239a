//! The games that can be started from more than one place.

use super::{Action, World};
use crate::deal::DealError;
use crate::game::modes::{Free, Journey, Lesson};
use crate::game::{Category, NewGame};
use crate::profile::Profile;

/// The game of Free play that the settings ask for, or why no such board can be dealt.
pub fn free_play(world: World<'_>) -> Result<NewGame, DealError> {
    let settings = world.settings();
    let setup = world.free_setup()?;
    let layout = settings.layout(world.shapes());
    Ok(Free::new_game(setup, layout))
}

/// Begins a level of the Journey or goes on with it, unless it is locked.
///
/// A newcomer gets the lesson first.
pub fn start_level(level: u8, profile: &Profile) -> Option<Action> {
    let unfinished = profile.unfinished_game(Category::Journey);
    if unfinished.is_some_and(|game| game.rules().level() == Some(level)) {
        return Some(Action::resume(Category::Journey));
    }
    let records = profile.records();
    let is_newcomer = !records.taught && records.stars.is_empty();
    if level == 1 && is_newcomer {
        return start_lesson();
    }
    if !records.is_open(level) {
        return None;
    }
    Journey::begin(level, records).map(Action::from)
}

/// Begins the lesson in the rules, at its first step.
pub fn start_lesson() -> Option<Action> {
    Lesson { step: 1 }.new_game().map(Action::from)
}
