//! One small board that teaches a mechanic, before the level in which it first appears.

use super::{Card, Category, Clock, Guide, Journey, ModeRules, Offer, Presentation};
use crate::game::names::{self, Name};
use crate::game::shapes::Shape;
use crate::game::{Change, Game, NewGame, Records, levels};
use crate::i18n::{Phrase, t};
use crate::rules::{Board, Mechanic, text};
use jiff::civil::Date;
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct MechanicLesson {
    pub mechanic: Mechanic,
    /// Where it leads.
    pub level: u8,
}

impl MechanicLesson {
    pub fn new_game(self) -> Option<NewGame> {
        let mut boards = text::boards_in(include_str!("../../../resources/lessons.txt")).flatten();
        let board = boards.find(|board| board.name.as_deref() == Some(self.mechanic.name()))?;
        Some(NewGame::written(self, board.into_board().ok()?))
    }

    fn way_on(self, records: &Records) -> Option<Offer> {
        let next = Journey::go_on(self.level, Some(self.mechanic), records)?;
        let label = next
            .mode
            .rules()
            .level()
            .map_or(t!("next"), |level| names::level(level).title);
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

    /// What a clock gives shows only on a countdown. It is long enough for any player.
    fn clock(&self, _: usize) -> Clock {
        if self.mechanic == Mechanic::Clock {
            Clock::countdown(Duration::from_secs(600))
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
            offers: Vec::from_iter(self.way_on(records)),
            ..Card::default()
        }
    }

    fn skip(&self, records: &Records) -> Option<Offer> {
        self.way_on(records)
    }

    fn remark(&self, _: &Game) -> Option<(&'static str, Phrase)> {
        Some((
            self.mechanic.name(),
            names::mechanic_explained(self.mechanic),
        ))
    }

    /// A push is the one thing that is hard to see for the first time.
    fn guide(&self, board: &Board) -> Option<Guide> {
        let push = board
            .moves()
            .first()
            .copied()
            .filter(|play| play.push.is_some())?;
        Some(Guide {
            pair: push.pair,
            line: Vec::new(),
            is_open: true,
        })
    }

    fn scene(&self, _: &Game) -> u8 {
        levels::chapter_of(self.level)
    }
}
