//! The four small boards that teach the rule.

use super::{Card, Category, Clock, Guide, Journey, ModeRules, Offer, Presentation};
use crate::game::names::Name;
use crate::game::shapes::Shape;
use crate::game::{Change, Game, NewGame, Records};
use crate::i18n::{Phrase, t};
use crate::rules::{Board, Pair, Pos, text};
use jiff::civil::Date;

pub const STEPS: u8 = 4;
/// The line of three turns that the last step's pair would need, drawn to show why it fails.
const DETOUR: [Pos; 5] = [
    Pos::new(1, 1),
    Pos::new(0, 1),
    Pos::new(0, 4),
    Pos::new(2, 4),
    Pos::new(2, 3),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lesson {
    /// From 1.
    pub step: u8,
}

impl Lesson {
    pub fn board(self) -> Option<Board> {
        let mut boards = text::boards_in(include_str!("../../../resources/lesson.txt"));
        boards
            .nth(usize::from(self.step).checked_sub(1)?)?
            .ok()?
            .into_board()
            .ok()
    }

    pub fn new_game(self) -> Option<NewGame> {
        Some(NewGame::written(self, self.board()?))
    }
}

/// On to the first level for a newcomer, and else back to the map.
fn way_out(label: Phrase, records: &Records) -> Offer {
    match Journey::new_game(1).filter(|_| records.stars.is_empty()) {
        Some(first) => Offer::play("next", label, first),
        None => Offer::Menu {
            label,
            category: Category::Journey,
        },
    }
}

impl ModeRules for Lesson {
    fn category(&self) -> Option<Category> {
        None
    }

    /// Skipping the lesson is as good as finishing it.
    fn result(&self, game: &Game, _: Date) -> Option<Change> {
        (self.step == STEPS || !game.board().is_won()).then_some(Change::Taught)
    }

    fn clock(&self, _: usize) -> Clock {
        Clock::Hidden
    }

    fn has_more_boards(&self) -> bool {
        true
    }

    fn is_ranked(&self) -> bool {
        false
    }
}

impl Presentation for Lesson {
    fn name(&self, _: &Game, _: &[Shape]) -> Name {
        Name {
            title: Phrase::keyed(format!("lesson-{}-title", self.step)),
            detail: t!("lesson-step", step = self.step, last = STEPS),
        }
    }

    fn card(&self, _: &Game, records: &Records) -> Card {
        let (title, offer) = match (Self {
            step: self.step.saturating_add(1),
        })
        .new_game()
        {
            Some(next) => (t!("end-lesson-step"), Offer::play("next", t!("next"), next)),
            None => (t!("end-lesson"), way_out(t!("lesson-done"), records)),
        };
        Card {
            title: Some(title),
            offers: vec![offer],
            ..Card::default()
        }
    }

    fn scene(&self, _: &Game) -> u8 {
        1
    }

    fn skip(&self, records: &Records) -> Option<Offer> {
        Some(way_out(t!("lesson-skip"), records))
    }

    fn remark(&self, game: &Game) -> Option<(&'static str, Phrase)> {
        let words = match self.guide(game.board()) {
            None => t!("lesson-finish"),
            Some(guide) if guide.is_open && self.step == STEPS => t!("lesson-opened"),
            Some(_) => Phrase::keyed(format!("lesson-{}", self.step)),
        };
        Some(("book", words))
    }

    /// Each step is about the two tiles of the first kind.
    fn guide(&self, board: &Board) -> Option<Guide> {
        let mut tiles = board.tiles().filter(|(_, kind)| kind.index() == 0);
        let pair = Pair(tiles.next()?.0, tiles.next()?.0);
        let path = board.path(pair).ok();
        let line = path.map_or(DETOUR.into(), |path| path.points().into());
        Some(Guide {
            pair,
            line,
            is_open: path.is_some(),
        })
    }
}
