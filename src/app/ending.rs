//! Judges a position, and enters the end of a game in the records.

use super::{App, Effect, Phase, Play};
use crate::game::arcade::Bonus;
use crate::game::{Change, Feat, Game, Round};
use crate::platform::{sound::Cue, store::Save};
use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Won,
    /// A level of the arcade or a step of the lesson, with more to come.
    StageCleared,
    TimeUp,
    OutOfLives,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ending {
    pub finish: Finish,
    /// In the table of best times or high scores, from 1.
    pub place: Option<usize>,
    pub stars: Option<u8>,
    pub bonus: Option<Bonus>,
}

impl Play {
    pub fn is_unfinished(&self) -> bool {
        self.ending.is_none_or(|ending| ending.finish == Finish::StageCleared)
    }

    fn finish(&self) -> Option<Finish> {
        let run = self.game.run();
        let has_more = run.is_some_and(|run| run.next_level().is_some()) || self.game.is_lesson();
        if self.board().is_cleared() {
            Some(if has_more { Finish::StageCleared } else { Finish::Won })
        } else if self.game.time_left() == Some(Duration::ZERO) {
            Some(Finish::TimeUp)
        } else {
            run.filter(|run| self.open_pairs == 0 && run.lives <= 1).map(|_| Finish::OutOfLives)
        }
    }
}

impl App {
    /// Ends the game if it is over. In the arcade, a stuck board is shuffled unasked.
    pub(super) fn judge(&mut self) {
        let Some(play) = self.play.as_ref().filter(|play| play.ending.is_none()) else { return };
        match play.finish() {
            Some(finish) => self.end(finish),
            None if play.phase() == Phase::Stuck && play.game.run().is_some() => self.ask_shuffle(),
            None => {}
        }
    }

    fn end(&mut self, finish: Finish) {
        let Some(play) = &mut self.play else { return };
        let is_cleared = matches!(finish, Finish::Won | Finish::StageCleared);
        let time_left = play.game.time_left().unwrap_or_default();
        let bonus = play.game.run().filter(|_| is_cleared).map(|run| run.bonus(time_left));
        match (play.game.run_mut(), finish) {
            (Some(run), Finish::Won) => {
                run.score = run.score.saturating_add(bonus.map_or(0, Bonus::total))
            }
            (Some(run), Finish::OutOfLives) => run.lives = 0,
            _ => {}
        }
        self.revision += 1;
        play.move_on(self.now.instant);
        play.motion.confetti = (is_cleared && !play.game.is_lesson()).then_some(self.now.instant);
        let mut ending = Ending { finish, place: None, stars: None, bonus };
        let outcome =
            play.game.outcome(is_cleared, self.now.date).filter(|_| finish != Finish::StageCleared);
        if let Some(outcome) = outcome {
            let replay = outcome.ranking.is_some().then(|| Box::new(play.game.round.clone()));
            self.record(Change::Ended(outcome.clone()), replay);
            ending.place = self.records.place(&outcome);
            ending.stars =
                if let Some(Feat::Stars { stars, .. }) = outcome.feat { Some(stars) } else { None };
        }
        self.play.iter_mut().for_each(|play| play.ending = Some(ending));
        self.sound(if is_cleared { Cue::Win } else { Cue::Loss });
        self.save_play();
    }

    /// A game given up after a pair was taken counts as lost.
    pub(super) fn abandon(&mut self, game: &Game) {
        if let Some(outcome) = game.outcome(false, self.now.date).filter(|_| game.has_progress()) {
            self.record(Change::Ended(outcome), None);
        }
    }

    pub(super) fn record(&mut self, change: Change, replay: Option<Box<Round>>) {
        self.records.apply(&change);
        self.changes_sent += 1;
        self.effects.push(Effect::Save(Save::Change(change, replay)));
    }

    pub(super) fn go_into_overtime(&mut self) {
        let is_out_of_time =
            |play: &&mut Play| play.ending.is_some_and(|ending| ending.finish == Finish::TimeUp);
        if let Some(play) =
            self.play.as_mut().filter(is_out_of_time).filter(|play| play.game.run().is_none())
        {
            (play.game.overtime, play.ending) = (true, None);
            self.save_play();
        }
    }
}
