//! The unfinished games, one for each category.
//!
//! A game is written whole only when it has been played on. One that was only opened or put away may
//! have gone further in another running copy, so then only its [`Presence`] is saved.

use super::Profile;
use crate::game::{Category, Game};
use crate::outbox::{Effect, Outbox};
use crate::store::{Presence, Save, SavedGame};
use std::collections::BTreeMap;
use std::time::Duration;

/// The clock alone is worth a write every so many seconds.
const SAVE_CLOCK_EVERY: u64 = 5;

/// How far a game or a match has got. While this stays the same, only its [`Presence`] is saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stage {
    pub id: u64,
    pub log_length: usize,
    pub played: Duration,
}

impl Stage {
    fn of(game: &Game) -> Self {
        Self {
            id: game.id,
            log_length: game.log().len(),
            played: game.played(),
        }
    }
}

pub struct UnfinishedGames {
    /// The game on screen is here too, as it was at its last event.
    games: BTreeMap<Category, SavedGame>,
    /// How far each game had got when this copy last read or saved it.
    saved_stages: BTreeMap<Category, Stage>,
}

impl UnfinishedGames {
    pub fn new(games: BTreeMap<Category, SavedGame>) -> Self {
        let mut saved_stages = BTreeMap::new();
        for (&category, saved) in &games {
            saved_stages.insert(category, Stage::of(&saved.game));
        }
        Self {
            games,
            saved_stages,
        }
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.games.values().map(|saved| &saved.game)
    }

    /// Saves a game whose clock has only ticked: now if that is due, and else when the program ends.
    pub fn keep_clock(&mut self, game: &Game, outbox: &mut Outbox) {
        let Some(category) = saved_category(game) else {
            return;
        };
        let period = |played: Duration| played.as_secs() / SAVE_CLOCK_EVERY;
        let saved_period = self
            .saved_stages
            .get(&category)
            .map(|stage| period(stage.played));
        if saved_period != Some(period(game.played())) {
            self.keep(game, true, outbox);
            return;
        }
        let saved = self.remember(category, game, true).clone();
        outbox.push(Effect::SaveOnExit(Save::Game(category, Box::new(saved))));
    }

    pub fn forget(&mut self, game: &Game, outbox: &mut Outbox) {
        if let Some(category) = game.rules().category() {
            self.games.remove(&category);
            self.saved_stages.remove(&category);
            outbox.save(Save::GameOver(category, game.id));
        }
    }

    fn keep(&mut self, game: &Game, on_screen: bool, outbox: &mut Outbox) {
        let Some(category) = saved_category(game) else {
            return;
        };
        let stage = Stage::of(game);
        let stage_before = self.saved_stages.insert(category, stage);
        let saved = self.remember(category, game, on_screen);
        if stage_before == Some(stage) {
            let presence = Presence {
                id: game.id,
                on_screen,
                recency: saved.recency,
            };
            outbox.save(Save::GamePresence(category, presence));
        } else {
            outbox.save(Save::Game(category, Box::new(saved.clone())));
        }
    }

    /// Holds `game` as its category's, and as the one that was played last.
    fn remember(&mut self, category: Category, game: &Game, on_screen: bool) -> &SavedGame {
        let recency = match self.latest() {
            None => 0,
            Some((latest, saved)) if latest == category => saved.recency,
            Some((_, saved)) => saved.recency.saturating_add(1),
        };
        let saved = SavedGame {
            game: game.clone(),
            on_screen,
            recency,
        };
        self.games.insert(category, saved);
        &self.games[&category]
    }

    fn latest(&self) -> Option<(Category, &SavedGame)> {
        let (&category, saved) = self.games.iter().max_by_key(|(_, saved)| saved.recency)?;
        Some((category, saved))
    }
}

/// The category that a game is saved under. Lessons and games that are over have none.
fn saved_category(game: &Game) -> Option<Category> {
    if !game.is_unfinished() {
        return None;
    }
    game.rules().category()
}

impl Profile {
    pub fn unfinished_game(&self, category: Category) -> Option<&Game> {
        let saved = self.unfinished.games.get(&category)?;
        Some(&saved.game)
    }

    /// The unfinished game that was played last, and its category.
    pub fn latest_game(&self) -> Option<(Category, &SavedGame)> {
        self.unfinished.latest()
    }

    /// Saves an unfinished game, so that the next launch opens on it.
    pub fn keep_game_on_screen(&mut self, game: &Game, outbox: &mut Outbox) {
        self.unfinished.keep(game, true, outbox);
    }

    /// Saves an unfinished game that the player has left.
    pub fn put_game_away(&mut self, game: &Game, outbox: &mut Outbox) {
        self.unfinished.keep(game, false, outbox);
    }
}
