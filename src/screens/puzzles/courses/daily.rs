//! The puzzle of a day, which is the same for everyone.

use super::{Course, Progress};
use crate::game::modes::Card;
use crate::game::{DailyPuzzle, Game, PuzzleChange, names};
use crate::i18n::{Phrase, t};
use crate::puzzles::{Puzzle, library};
use crate::screens::{Action, Context, World};
use jiff::civil::Date;

pub struct Daily {
    pub date: Date,
}

impl Course for Daily {
    fn title(&self) -> Phrase {
        t!("puzzle-daily")
    }

    fn next_puzzle(&mut self, _: &mut Context<'_>) -> Option<Puzzle> {
        library::of_day(self.date)?.puzzle()
    }

    fn record(&mut self, progress: Progress, _: &Puzzle, cx: &mut Context<'_>) {
        let Progress::Ended { is_solved, .. } = progress else {
            return;
        };
        // The records know of an earlier miss, even one before the screen was left.
        let result = if is_solved {
            DailyPuzzle::SolvedAtOnce
        } else {
            DailyPuzzle::Missed
        };
        let date = self.date;
        cx.profile
            .record_puzzle(PuzzleChange::Daily { date, result }, cx.outbox);
    }

    fn card(&self, _: &Game, world: World<'_>) -> Card {
        let result = world.records().puzzles.daily.get(&self.date);
        let facts = vec![names::date(self.date), names::daily_puzzle(result)];
        Card {
            notes: vec![Phrase::List(facts)],
            ..Card::default()
        }
    }

    /// It is reached from the calendar as well as from the menu.
    fn way_back(&self, _: &Game) -> Action {
        Action::Leave
    }
}
