//! As many puzzles as can be solved in three minutes. The clock runs only while the player can move.

use super::{Course, Figure, Progress, solved_figure};
use crate::game::modes::Card;
use crate::game::{Game, PuzzleChange};
use crate::i18n::{Phrase, t};
use crate::puzzles::{Puzzle, library};
use crate::screens::{Context, World};
use std::time::Duration;

const LENGTH: Duration = Duration::from_secs(180);
const PRICE_OF_MISS: Duration = Duration::from_secs(10);
/// Each so many right moves in a row earn the bonus.
const MOVES_FOR_BONUS: usize = 5;
const BONUS: Duration = Duration::from_secs(5);
const LAST_SECONDS: Duration = Duration::from_secs(10);
/// How many points harder each puzzle is than the one before.
const STEP: u16 = 35;

#[derive(Default)]
pub struct Storm {
    seed: u64,
    time_left: Duration,
    solved: u16,
    missed: u16,
    /// The right moves since the last wrong one or the last bonus.
    moves_in_a_row: usize,
    best_before: u16,
}

impl Storm {
    fn count_right(&mut self, moves: usize, cx: &mut Context<'_>) {
        self.moves_in_a_row += moves;
        if self.moves_in_a_row >= MOVES_FOR_BONUS {
            self.moves_in_a_row -= MOVES_FOR_BONUS;
            self.time_left += BONUS;
            let seconds = BONUS.as_secs() as usize;
            cx.outbox.reply(t!("clock-gained", seconds = seconds));
        }
    }
}

impl Course for Storm {
    fn title(&self) -> Phrase {
        t!("storm")
    }

    fn next_puzzle(&mut self, cx: &mut Context<'_>) -> Option<Puzzle> {
        // No time is left before the first run either.
        if self.time_left.is_zero() {
            *self = Self {
                seed: cx.outbox.fresh_seed(),
                time_left: LENGTH,
                best_before: cx.profile.records().puzzles.best_storm,
                ..Self::default()
            };
        }
        let place = usize::from(self.solved) + usize::from(self.missed);
        library::climb(self.seed, STEP).nth(place)?.puzzle()
    }

    fn record(&mut self, progress: Progress, _: &Puzzle, cx: &mut Context<'_>) {
        match progress {
            Progress::Right { moves } => self.count_right(moves, cx),
            Progress::Ended {
                is_solved: true, ..
            } => {
                self.count_right(1, cx);
                self.solved = self.solved.saturating_add(1);
                if self.solved > self.best_before {
                    let change = PuzzleChange::Storm(self.solved);
                    cx.profile.record_puzzle(change, cx.outbox);
                }
            }
            Progress::Ended { .. } => {
                self.missed = self.missed.saturating_add(1);
                self.moves_in_a_row = 0;
                self.spend_time(PRICE_OF_MISS);
            }
        }
    }

    fn figures(&self, _: World<'_>) -> Vec<Figure> {
        let seconds = self.time_left.as_millis().div_ceil(1000) as u64;
        let clock = Figure {
            is_urgent: self.time_left <= LAST_SECONDS,
            ..Figure::new(Duration::from_secs(seconds), t!("hud-time-left"))
        };
        vec![solved_figure(self.solved), clock]
    }

    fn card(&self, _: &Game, world: World<'_>) -> Card {
        if !self.time_left.is_zero() {
            return Card {
                notes: vec![t!("storm-explained")],
                ..Card::default()
            };
        }
        let count = |count: u16| Phrase::from(u32::from(count));
        let title = if self.solved > self.best_before {
            t!("end-high-score")
        } else {
            t!("end-time-up")
        };
        Card {
            title: Some(title),
            totals: Some([
                (count(self.solved), t!("puzzle-count")),
                (count(self.missed), t!("storm-misses")),
                (count(world.records().puzzles.best_storm), t!("end-best")),
            ]),
            ..Card::default()
        }
    }

    fn next_label(&self, _: World<'_>) -> Option<Phrase> {
        Some(t!("storm-new"))
    }

    fn advances_by_itself(&self) -> bool {
        !self.time_left.is_zero()
    }

    fn time_left(&self) -> Option<Duration> {
        Some(self.time_left)
    }

    fn spend_time(&mut self, time: Duration) {
        self.time_left = self.time_left.saturating_sub(time);
    }
}
