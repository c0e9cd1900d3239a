//! A model of a player, who plays whole runs by the game's own rules.
//!
//! It looks for a move as long as [`pace`] says on average, and of two moves that it sees takes the
//! one that its charms pay more for. It does not look ahead, and picks its way over the map at random.

use super::{BOARDS, Charm, Rank, Run};
use crate::deal::{careless_move, deal, reshuffle};
use crate::game::modes::Expedition;
use crate::game::{Command, Game, pace};
use crate::rules::{Mark, Move, Pair};
use crate::solver::Cancel;
use crate::solver::quick::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use std::collections::BTreeMap;
use std::time::Duration;

/// After looking for so many seconds, the model asks for a hint if it has one.
const PATIENCE: f64 = 4.0;

/// How a simulated run ended.
#[derive(Debug, Clone, Copy)]
pub struct Ending {
    pub is_won: bool,
    /// The boards that were cleared, with the share of a last one that was not.
    pub boards: f64,
    pub time: Duration,
}

/// How often a charm was offered, and how often it proved better than both others.
#[derive(Debug, Clone, Copy, Default)]
pub struct CharmScore {
    pub offered: u32,
    pub best: u32,
}

/// A player who takes so many times as long as the model in [`pace`].
#[derive(Debug, Clone, Copy)]
pub struct ModelPlayer {
    pub slowness: f64,
}

impl ModelPlayer {
    /// Plays a run from its present board to its end, with charms chosen at random.
    pub fn play_out(self, mut run: Run, rng: &mut Rng) -> Option<Ending> {
        loop {
            let game = self.play_board(&run, rng)?;
            if !game.board().is_won() || run.place().is_boss() {
                return Some(ending(&run, &game));
            }
            let charm = run.offer().choose(rng).copied();
            run = run
                .rested(&game, charm)
                .going_to(run.place().onward().choose(rng)?);
        }
    }

    /// Plays so many runs. At each offer, each charm is tried in `trials` plays of the rest of the run.
    pub fn score_charms(
        self,
        rank: Rank,
        runs: u64,
        trials: u64,
    ) -> Option<BTreeMap<Charm, CharmScore>> {
        let mut scores: BTreeMap<Charm, CharmScore> = BTreeMap::new();
        for seed in 0..runs {
            let mut rng = Rng::seed_from_u64(seed);
            let mut run = Run::new(seed, rank);
            while let Some(next) = run.place().onward().choose(&mut rng) {
                let game = self.play_board(&run, &mut rng)?;
                if !game.board().is_won() {
                    break;
                }
                let with = |charm| run.rested(&game, Some(charm)).going_to(next);
                let offer = run.offer();
                let mut boards = Vec::new();
                for &charm in &offer {
                    boards.push(self.boards_in_trials(&with(charm), trials)?);
                }
                for (&charm, own) in offer.iter().zip(&boards) {
                    let is_best = boards.iter().filter(|&other| other >= own).count() == 1;
                    let score = scores.entry(charm).or_default();
                    score.offered += 1;
                    score.best += u32::from(is_best);
                }
                run = with(*offer.choose(&mut rng)?);
            }
        }
        Some(scores)
    }

    /// The boards that so many plays of a run clear together. Every run gets the same luck.
    fn boards_in_trials(self, run: &Run, trials: u64) -> Option<f64> {
        let mut boards = 0.0;
        for trial in 0..trials {
            boards += self
                .play_out(run.clone(), &mut Rng::seed_from_u64(trial))?
                .boards;
        }
        Some(boards)
    }

    /// Plays the present board of a run to its end. Returns `None` if a board cannot be dealt.
    pub fn play_board(self, run: &Run, rng: &mut Rng) -> Option<Game> {
        let dealt = deal(&run.request()?).ok()?;
        let mut game = Game::new(run.seed, Expedition(run.clone()).into(), dealt.board);
        game.apply(Command::Start, Duration::ZERO).ok()?;
        while game.finish().is_none() {
            if game.is_stuck() {
                let start = game.history().start();
                let shuffled = reshuffle(
                    &game.board_to_shuffle(),
                    start,
                    rng.random(),
                    &Cancel::default(),
                )?;
                game.apply(Command::Shuffle(shuffled.board.into()), game.played())
                    .ok()?;
            } else {
                self.make_move(&mut game, rng)?;
            }
        }
        Some(game)
    }

    fn make_move(self, game: &mut Game, rng: &mut Rng) -> Option<()> {
        let board = game.board();
        let moves = board.moves();
        let tiles_a_pair = 2.0 * board.pairs_left() as f64 / moves.len() as f64;
        // The time until a move is seen is exponential, since each glance has the same chance.
        let luck = -(1.0 - rng.random::<f64>()).ln();
        let mut looking = self.slowness * luck * pace::looking_seconds(board, tiles_a_pair);
        let wants_hint = looking > PATIENCE && game.can_hint();
        if wants_hint {
            looking = PATIENCE;
        }

        let first = careless_move(board, &moves, rng)?;
        let second = careless_move(board, &moves, rng)?;
        let play = if appeal(game, second) > appeal(game, first) {
            second
        } else {
            first
        };
        let peeking = pace::PEEK_SECONDS * f64::from(marks_taken(game, play, Mark::Veil));
        let seconds = looking + self.slowness * (pace::handling_seconds(board) + peeking);
        let at = game.played() + Duration::from_millis((1000.0 * seconds) as u64);

        game.apply(Command::Wait, at).ok()?;
        if game.finish().is_some() {
            return Some(());
        }
        if wants_hint {
            game.apply(Command::Hint(play), at).ok()?;
        }
        game.apply(Command::Take(play), at).ok()?;
        Some(())
    }
}

/// How much the model likes a move: by the time that it gives, and a little for each goal.
fn appeal(game: &Game, play: Move) -> Duration {
    let mut after = game.clone();
    _ = after.apply(Command::Take(play), game.played());
    let for_goals = Duration::from_secs(marks_taken(game, play, Mark::Goal).into());
    after.time_left().unwrap_or_default() + for_goals
}

fn marks_taken(game: &Game, play: Move, mark: Mark) -> u8 {
    let Pair(first, second) = play.pair;
    let has_mark = |pos| u8::from(game.board().mark(pos) == Some(mark));
    has_mark(first) + has_mark(second)
}

fn ending(run: &Run, game: &Game) -> Ending {
    let result = run.result(game);
    let is_won = result.boards_cleared == BOARDS;
    let share_taken = game.pairs_taken() as f64 / game.history().start().pairs_left() as f64;
    Ending {
        is_won,
        boards: f64::from(run.place().stage) + if is_won { 1.0 } else { share_taken },
        time: result.time,
    }
}
