//! One small board that teaches a mechanic, before the level in which it first appears.

use super::{Card, Category, Clock, Guide, Journey, ModeRules, Offer, Presentation};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{Change, Game, NewGame, Records, levels};
use crate::i18n::{Phrase, t};
use crate::import;
use crate::rules::{Board, Mechanic};
use jiff::civil::Date;
use std::time::Duration;

/// The countdown of the lesson on clocks, which is long enough for any player.
const CLOCK_LESSON_LIMIT: Duration = Duration::from_secs(600);

/// The lesson of one mechanic.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MechanicLesson {
    pub mechanic: Mechanic,
    /// The level that the lesson leads to.
    pub level: u8,
}

impl MechanicLesson {
    /// A game of the lesson, on the board that `resources/lessons.txt` names after its mechanic.
    pub fn new_game(self) -> Option<NewGame> {
        let lessons = import::boards_in(include_str!("../../../resources/lessons.txt"));
        let mut readable = lessons.filter_map(Result::ok);
        let parsed =
            readable.find(|lesson| lesson.name.as_deref() == Some(self.mechanic.name()))?;
        let board = parsed.into_board().ok()?;
        Some(NewGame::written(self, board))
    }

    /// The way to the level, or to the next lesson that it needs.
    fn way_on(self, records: &Records) -> Option<Offer> {
        let next = Journey::begin_after_lesson(self.level, Some(self.mechanic), records)?;
        let label = if let Some(level) = next.mode.rules().level() {
            names::level(level).title
        } else {
            t!("next")
        };
        Some(Offer::play("next", label, next))
    }
}

impl ModeRules for MechanicLesson {
    fn category(&self) -> Option<Category> {
        None
    }

    fn result(&self, _: &Game, _: Date) -> Option<Change> {
        None
    }

    /// Only the lesson on clocks has a countdown, since nothing else would show what they give.
    fn clock(&self, _: usize) -> Clock {
        if self.mechanic == Mechanic::Clock {
            Clock::countdown(CLOCK_LESSON_LIMIT)
        } else {
            Clock::Hidden
        }
    }

    fn has_more_boards(&self) -> bool {
        true
    }

    fn is_ranked(&self) -> bool {
        false
    }
}

impl Presentation for MechanicLesson {
    fn name(&self, _: &Game, _: &[Shape]) -> Name {
        Name {
            title: names::mechanic(self.mechanic),
            detail: t!("lesson"),
        }
    }

    fn card(&self, _: &Game, records: &Records) -> Card {
        Card {
            title: Some(t!("end-lesson-step")),
            ..Card::offering(self.way_on(records))
        }
    }

    fn skip(&self, records: &Records) -> Option<Offer> {
        self.way_on(records)
    }

    fn remark(&self, _: &Game) -> Option<(&'static str, Phrase)> {
        let icon = self.mechanic.name();
        Some((icon, names::mechanic_explained(self.mechanic)))
    }

    /// Only a push is pointed out, since it is the one thing that is hard to see for the first time.
    fn guide(&self, board: &Board) -> Option<Guide> {
        let moves = board.moves();
        let first_move = moves.first()?;
        let is_push = first_move.push.is_some();
        if !is_push {
            return None;
        }
        Some(Guide {
            pair: first_move.pair,
            line: Vec::new(),
            is_open: true,
        })
    }

    fn scene(&self, _: &Game) -> u8 {
        levels::chapter_of(self.level)
    }
}
