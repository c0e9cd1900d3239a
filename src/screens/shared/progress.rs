//! The records and the unfinished games. They follow from a game's events here, and so does saving.

use super::Effect;
use crate::game::{Category, Change, Command, Event, Game, Records, rewards};
use crate::i18n::Phrase;
use crate::rules::Board;
use crate::store::{Save, SavedGame};
use jiff::civil::Date;
use std::collections::BTreeMap;

/// The clock alone is worth a write every so many seconds.
const SAVE_CLOCK_EVERY: u64 = 5;

pub struct Progress {
    records: Records,
    /// The game on screen is here too, as it was at its last event.
    unfinished: BTreeMap<Category, SavedGame>,
    changes_sent: usize,
    /// The id of the game that ended last, and what it earned.
    news: (u64, Vec<Phrase>),
    /// Whether that game's level had stars already, if only from a retry that entered no table.
    was_cleared_before: bool,
    saves: Vec<Effect>,
}

impl Progress {
    pub fn new(records: Records, unfinished: BTreeMap<Category, SavedGame>) -> Self {
        Self {
            records,
            unfinished,
            changes_sent: 0,
            news: Default::default(),
            was_cleared_before: false,
            saves: Vec::new(),
        }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn unfinished(&self, category: Category) -> Option<&Game> {
        self.unfinished.get(&category).map(|saved| &saved.game)
    }

    /// The unfinished game that was played last.
    pub fn latest(&self) -> Option<(Category, &SavedGame)> {
        let latest = self
            .unfinished
            .iter()
            .max_by_key(|(_, saved)| saved.recency);
        latest.map(|(&category, saved)| (category, saved))
    }

    pub fn news(&self, id: u64) -> &[Phrase] {
        if self.news.0 == id { &self.news.1 } else { &[] }
    }

    pub fn was_cleared_before(&self, id: u64) -> bool {
        self.news.0 == id && self.was_cleared_before
    }

    /// In turn with the changes to the records.
    pub fn save(&mut self, save: Save) {
        self.saves.push(Effect::Save(save));
    }

    pub fn take_saves(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.saves)
    }

    /// Takes the records as they are on disk, unless they lack a change that is still on its way.
    pub fn adopt(&mut self, records: Records, changes_written: usize) {
        if changes_written == self.changes_sent {
            self.records = records;
        }
    }

    pub fn follow(&mut self, game: &Game, events: &[Event], today: Date) {
        self.note_start(game, events);
        let is_kept = game.is_unfinished() && game.rules().category().is_some();
        match events {
            [] => {}
            [.., Event::Ended(_)] if !is_kept => self.finish(game, today),
            [Event::Ticked] => self.keep_clock(game),
            _ => self.keep(game, true),
        }
    }

    /// Saves a game as it stands, if it is unfinished.
    pub fn keep(&mut self, game: &Game, on_screen: bool) {
        let save = self.remember(game, on_screen);
        self.saves.extend(save.map(Effect::Save));
    }

    /// Enters a game in the records as it stands, and forgets it.
    pub fn finish(&mut self, game: &Game, today: Date) {
        if let Some(change) = game.rules().result(game, today) {
            let is_won = matches!(&change, Change::Ended(outcome) if outcome.won);
            self.enter(game.id, change, is_won.then(|| game.clone().into()));
        }
        self.forget(game);
    }

    /// Changes the records, and notes what that has earned the game with this id.
    pub fn enter(&mut self, id: u64, change: Change, replay: Option<Box<Game>>) {
        let before = rewards::earned(&self.records);
        let level = replay.as_ref().and_then(|game| game.rules().level());
        self.was_cleared_before =
            level.is_some_and(|level| self.records.stars.contains_key(&level));
        self.record(change, replay);
        self.news = (id, rewards::earned(&self.records));
        self.news.1.retain(|reward| !before.contains(reward));
    }

    /// A game given up after a pair was taken counts as lost.
    pub fn give_up(&mut self, category: Category, today: Date) {
        match self.unfinished(category).cloned() {
            Some(game) if game.has_progress() => self.finish(&game, today),
            Some(game) => self.forget(&game),
            None => {}
        }
    }

    /// The ranked games without help so far that `board` is a position of.
    pub fn games_rehearsed_by(&self, board: &Board) -> impl Iterator<Item = &Game> {
        let games = self.unfinished.values().map(|saved| &saved.game);
        games.filter(|game| {
            game.finish().is_none()
                && game.is_ranked()
                && !game.help().any()
                && game.has_been_at(board)
        })
    }

    pub fn count_as_help(&mut self, board: &Board) {
        for mut game in self.games_rehearsed_by(board).cloned().collect::<Vec<_>>() {
            let events = game
                .apply(Command::Advice, game.played())
                .unwrap_or_default();
            self.note_start(&game, &events);
            self.keep(&game, false);
        }
    }

    /// Only a board whose clock has started counts as seen: looking at one costs nothing.
    fn note_start(&mut self, game: &Game, events: &[Event]) {
        if events.contains(&Event::Started) && game.rules().is_repeatable() {
            self.note_seen(game.history().start());
        }
    }

    /// It may be a daily board, or a seed's, which is then no longer new to the player.
    pub fn note_seen(&mut self, board: &Board) {
        self.record(Change::Saw(board.fingerprint()), None);
    }

    fn keep_clock(&mut self, game: &Game) {
        let period = |game: &Game| game.played().as_secs() / SAVE_CLOCK_EVERY;
        let kept = game
            .rules()
            .category()
            .and_then(|category| self.unfinished(category));
        let is_due = kept.map(period) != Some(period(game));
        let save = self.remember(game, true);
        self.saves.extend(save.map(if is_due {
            Effect::Save
        } else {
            Effect::SaveOnExit
        }));
    }

    fn remember(&mut self, game: &Game, on_screen: bool) -> Option<Save> {
        let category = game.rules().category().filter(|_| game.is_unfinished())?;
        let recency = self.latest().map_or(0, |(latest, saved)| {
            saved.recency.saturating_add((latest != category).into())
        });
        let saved = SavedGame {
            game: game.clone(),
            on_screen,
            recency,
        };
        self.unfinished.insert(category, saved.clone());
        Some(Save::Game(category, saved.into()))
    }

    fn forget(&mut self, game: &Game) {
        if let Some(category) = game.rules().category() {
            self.unfinished.remove(&category);
            self.saves
                .push(Effect::Save(Save::GameOver(category, game.id)));
        }
    }

    fn record(&mut self, change: Change, replay: Option<Box<Game>>) {
        self.records.apply(&change);
        self.changes_sent += 1;
        self.saves.push(Effect::Save(Save::Change(change, replay)));
    }
}
