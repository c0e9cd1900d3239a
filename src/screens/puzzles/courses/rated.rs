//! Puzzles that the player's rating chooses, with those that were missed days ago in between.

use super::{Course, Figure, Progress};
use crate::game::modes::Card;
use crate::game::{Game, MissedPuzzle, PuzzleChange, PuzzleRecords, RatedTry};
use crate::i18n::{Phrase, signed, t};
use crate::puzzles::library::{self, Entry};
use crate::puzzles::{Puzzle, Theme};
use crate::screens::{Context, World};

pub struct Rated {
    /// The one theme that is practised, if any.
    theme: Option<Theme>,
    given: Option<Given>,
    is_missed: bool,
}

/// Where the puzzle on show came from.
enum Given {
    New {
        entry: &'static Entry,
        points_before: u16,
    },
    /// It has been seen and explained, so it is not rated again.
    Returned(Box<MissedPuzzle>),
}

impl Rated {
    pub fn new(theme: Option<Theme>) -> Self {
        Self {
            theme,
            given: None,
            is_missed: false,
        }
    }

    fn is_wanted(&self, theme: Theme) -> bool {
        self.theme.is_none_or(|practised| practised == theme)
    }

    /// The choice follows from the records alone, so leaving a puzzle does not get rid of it.
    fn choose(&self, records: &PuzzleRecords) -> Option<&'static Entry> {
        let points = records.rating().whole_points();
        let seed = records.tries();
        let is_wanted = |entry: &Entry| self.is_wanted(entry.theme);
        let is_new = |entry: &Entry| is_wanted(entry) && !records.seen.contains(&entry.number);
        library::near(points, seed, is_new).or_else(|| library::near(points, seed, is_wanted))
    }
}

impl Course for Rated {
    fn title(&self) -> Phrase {
        self.theme.map_or(t!("mode-puzzles"), Theme::name)
    }

    fn next_puzzle(&mut self, cx: &mut Context<'_>) -> Option<Puzzle> {
        self.is_missed = false;
        let records = &cx.profile.records().puzzles;
        let today = cx.env.now.date();
        let mut missed = records.missed.iter();
        let due = missed.find(|missed| missed.due <= today && self.is_wanted(missed.puzzle.theme));
        if let Some(due) = due {
            self.given = Some(Given::Returned(due.clone().into()));
            return Some(due.puzzle.clone());
        }
        let entry = self.choose(records)?;
        self.given = Some(Given::New {
            entry,
            points_before: records.rating().whole_points(),
        });
        entry.puzzle()
    }

    fn record(&mut self, progress: Progress, puzzle: &Puzzle, cx: &mut Context<'_>) {
        let (Some(is_solved), Some(given)) = (progress.result_of_first_try(), &self.given) else {
            return;
        };
        self.is_missed = !is_solved;
        let date = cx.env.now.date();
        let change = match given {
            Given::New { entry, .. } => PuzzleChange::Rated(RatedTry {
                id: cx.outbox.fresh_seed(),
                number: entry.number,
                puzzle: puzzle.clone(),
                date,
                is_solved,
            }),
            Given::Returned(missed) => PuzzleChange::Returned {
                missed: MissedPuzzle::clone(missed),
                date,
                is_solved,
            },
        };
        cx.profile.record_puzzle(change, cx.outbox);
    }

    fn figures(&self, world: World<'_>) -> Vec<Figure> {
        vec![Figure::new(u32::from(points(world)), t!("rating"))]
    }

    fn remark(&self) -> Option<Phrase> {
        if self.is_missed {
            return Some(t!("puzzle-comes-back"));
        }
        match self.given {
            Some(Given::Returned(_)) => Some(t!("puzzle-returning")),
            _ => None,
        }
    }

    fn card(&self, _: &Game, world: World<'_>) -> Card {
        let mut card = Card::default();
        card.notes.extend(self.remark());
        if let Some(Given::New {
            entry,
            points_before,
        }) = self.given
        {
            let change = i32::from(points(world)) - i32::from(points_before);
            card.totals = Some([
                (u32::from(entry.rating).into(), t!("puzzle-rated-at")),
                (u32::from(points(world)).into(), t!("puzzle-your-rating")),
                (signed(change).into(), t!("puzzle-change")),
            ]);
        }
        card
    }

    fn next_label(&self, _: World<'_>) -> Option<Phrase> {
        Some(t!("puzzle-next"))
    }
}

fn points(world: World<'_>) -> u16 {
    world.records().puzzles.rating().whole_points()
}
