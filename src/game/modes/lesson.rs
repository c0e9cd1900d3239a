//! The four small boards that teach the rule.

use super::{Card, Category, Clock, Guide, Journey, ModeRules, Offer, Presentation};
use crate::game::names::Name;
use crate::game::shapes::Shape;
use crate::game::{Change, Game, NewGame, Records};
use crate::i18n::{Phrase, t};
use crate::import;
use crate::rules::{Board, Pair, Pos};
use jiff::civil::Date;

/// How many boards the lesson has.
pub const STEPS: u8 = 4;
/// The line of three turns that the last step's pair would need, drawn to show why it fails.
const DETOUR: [Pos; 5] = [
    Pos::new(1, 1),
    Pos::new(0, 1),
    Pos::new(0, 4),
    Pos::new(2, 4),
    Pos::new(2, 3),
];

/// One board of the lesson.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lesson {
    /// Which board it is, where 1 is first.
    pub step: u8,
}

impl Lesson {
    /// The board of this step, or `None` if there is no such step.
    pub fn board(self) -> Option<Board> {
        let index = usize::from(self.step).checked_sub(1)?;
        let mut boards = import::boards_in(include_str!("../../../resources/lesson.txt"));
        let parsed = boards.nth(index)?.ok()?;
        parsed.into_board().ok()
    }

    /// A game of this step, or `None` if there is no such step.
    pub fn new_game(self) -> Option<NewGame> {
        let board = self.board()?;
        Some(NewGame::written(self, board))
    }
}

/// The way out of the lesson: on to the first level for a newcomer, and else back to the map.
fn way_out(label: Phrase, records: &Records) -> Offer {
    let is_newcomer = records.stars.is_empty();
    if is_newcomer && let Some(first_level) = Journey::new_game(1) {
        return Offer::play("next", label, first_level);
    }
    Offer::Menu {
        label,
        category: Category::Journey,
    }
}

impl ModeRules for Lesson {
    fn category(&self) -> Option<Category> {
        None
    }

    /// Skipping the lesson is as good as finishing it.
    fn result(&self, game: &Game, _: Date) -> Option<Change> {
        let goes_on = game.board().is_won() && self.step != STEPS;
        if goes_on {
            return None;
        }
        Some(Change::Taught)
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
        let next_step = Self {
            step: self.step.saturating_add(1),
        };
        let mut card = Card::default();
        if let Some(next) = next_step.new_game() {
            card.title = Some(t!("end-lesson-step"));
            card.offers.push(Offer::play("next", t!("next"), next));
        } else {
            card.title = Some(t!("end-lesson"));
            card.offers.push(way_out(t!("lesson-done"), records));
        }
        card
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
        let (first, _) = tiles.next()?;
        let (second, _) = tiles.next()?;
        let pair = Pair(first, second);
        let path = board.path(pair).ok();
        let line = match &path {
            Some(path) => path.points().to_vec(),
            None => DETOUR.to_vec(),
        };
        Some(Guide {
            pair,
            line,
            is_open: path.is_some(),
        })
    }
}
