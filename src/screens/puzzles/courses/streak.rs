//! Ever harder puzzles, until the first mistake. One may be skipped, and a run that is left goes on later.

use super::{Course, Figure, Progress, solved_figure};
use crate::game::modes::Card;
use crate::game::{Game, PuzzleChange, StreakRun};
use crate::i18n::{Phrase, t};
use crate::puzzles::{Puzzle, library};
use crate::screens::{Context, World};

/// How many points harder each puzzle is than the one before.
const STEP: u16 = 70;
/// After so many, the hardest puzzles are used up, and the climb begins again.
const LONGEST_CLIMB: usize = 200;

#[derive(Default)]
pub struct Streak {
    run: StreakRun,
}

impl Streak {
    fn save(&self, cx: &mut Context<'_>) {
        cx.profile
            .record_puzzle(PuzzleChange::Streak(self.run), cx.outbox);
    }
}

impl Course for Streak {
    fn title(&self) -> Phrase {
        t!("streak")
    }

    fn next_puzzle(&mut self, cx: &mut Context<'_>) -> Option<Puzzle> {
        self.run = match cx.profile.records().puzzles.open_streak() {
            Some(run) => run,
            None => StreakRun {
                seed: cx.outbox.fresh_seed(),
                ..StreakRun::default()
            },
        };
        let place = usize::from(self.run.solved) + usize::from(self.run.has_skipped);
        library::climb(self.run.seed, STEP)
            .nth(place % LONGEST_CLIMB)?
            .puzzle()
    }

    fn record(&mut self, progress: Progress, _: &Puzzle, cx: &mut Context<'_>) {
        match progress.result_of_first_try() {
            Some(true) => self.run.solved = self.run.solved.saturating_add(1),
            Some(false) => self.run.is_over = true,
            None => return,
        }
        self.save(cx);
    }

    fn figures(&self, world: World<'_>) -> Vec<Figure> {
        let best = u32::from(world.records().puzzles.best_streak);
        vec![
            solved_figure(self.run.solved),
            Figure::new(best, t!("end-best")),
        ]
    }

    fn remark(&self) -> Option<Phrase> {
        if self.run.is_over {
            return Some(t!("streak-over", count = u32::from(self.run.solved)));
        }
        if self.run.solved == 0 {
            return Some(t!("streak-explained"));
        }
        None
    }

    fn card(&self, _: &Game, _: World<'_>) -> Card {
        Card {
            notes: self.remark().into_iter().collect(),
            ..Card::default()
        }
    }

    fn next_label(&self, _: World<'_>) -> Option<Phrase> {
        Some(t!("streak-new"))
    }

    fn advances_by_itself(&self) -> bool {
        !self.run.is_over
    }

    fn can_skip(&self) -> bool {
        !self.run.has_skipped && !self.run.is_over
    }

    fn skip(&mut self, cx: &mut Context<'_>) {
        self.run.has_skipped = true;
        self.save(cx);
    }
}
