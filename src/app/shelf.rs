//! Which game is on screen, and the unfinished ones that wait on the shelf.

use super::{App, Effect, Job, Order, Play, Screen};
use crate::game::{Change, Contest, Game, Mode, arcade::Run};
use crate::platform::store::Save;
use crate::solver::Deal;
use jiff::civil::Date;
use rand::RngExt;

impl App {
    /// The shelved game that was played last.
    pub fn latest_game(&self) -> Option<&Game> {
        self.shelf.values().max_by_key(|game| game.recency)
    }

    /// The unfinished game of a mode, in play or on the shelf.
    pub fn unfinished(&self, mode: Mode) -> Option<&Game> {
        let in_play = self.play.as_ref().filter(|play| play.is_unfinished()).map(|play| &play.game);
        in_play.filter(|game| game.contest.mode() == Some(mode)).or(self.shelf.get(&mode))
    }

    pub fn is_daily_begun(&self, day: Date) -> bool {
        let contest = self.unfinished(Mode::Daily).map(|game| &game.contest);
        matches!(contest, Some(&Contest::Daily { date, .. }) if date == day)
    }

    pub(super) fn begin(
        &mut self,
        contest: Contest,
        Deal { board, solution }: Deal,
        repeatable: bool,
    ) {
        let mut game = Game::new(self.dice.random(), contest, board);
        let shows_cursor = self.play.as_ref().is_some_and(|play| play.shows_cursor);
        self.shelve();
        let replaced = game.contest.mode().and_then(|mode| self.shelf.remove(&mode));
        // The next level of a run takes the place of the last without ending the run.
        if let Some(replaced) = replaced.filter(|_| game.run().is_none_or(|run| run.level == 1)) {
            self.abandon(&replaced);
        }
        if repeatable {
            let fingerprint = game.round.start().fingerprint();
            game.retry = self.records.has_seen(fingerprint);
            self.record(Change::Saw(fingerprint), None);
        }
        let check = solution.is_empty().then(|| Job::Check(Box::new(game.round.start().clone())));
        self.put_on_screen(Play { shows_cursor, ..Play::new(game, solution, self.now.instant) });
        check.into_iter().for_each(|job| self.think(job));
    }

    pub(super) fn resume(&mut self, mode: Mode, is_paused: bool) {
        self.shelve();
        if let Some(game) = self.shelf.remove(&mode) {
            self.put_on_screen(Play { is_paused, ..Play::new(game, Vec::new(), self.now.instant) });
        }
    }

    fn put_on_screen(&mut self, mut play: Play) {
        play.game.on_screen = true;
        play.game.recency = self.latest_game().map_or(0, |latest| latest.recency.saturating_add(1));
        self.revision += 1;
        (self.play, self.screen) = (Some(play), Screen::Play);
        self.judge();
        self.save_play();
    }

    /// Takes the game in play off the screen, and keeps it if it is unfinished.
    pub(super) fn shelve(&mut self) {
        self.revision += 1;
        let Some(Play { mut game, .. }) = self.play.take().filter(Play::is_unfinished) else {
            return;
        };
        if let Some(mode) = game.contest.mode() {
            game.on_screen = false;
            self.effects.push(Effect::Save(Save::Game(mode, Some(Box::new(game.clone())))));
            self.shelf.insert(mode, game);
        }
    }

    /// The same board from the start, or in the arcade a new run.
    pub(super) fn restart(&mut self) {
        let Some(Play { game, shows_cursor, .. }) = self.play.clone() else { return };
        if let Some(run) = game.run() {
            let seed = self.dice.random();
            return self.fill_order(Order::arcade(Run::new(run.size), seed));
        }
        // If it has ended it was counted then, and counting it again changes nothing.
        self.abandon(&game);
        let again = Game {
            retry: true,
            ..Game::new(self.dice.random(), game.contest, game.round.start().clone())
        };
        self.put_on_screen(Play { shows_cursor, ..Play::new(again, Vec::new(), self.now.instant) });
    }
}
