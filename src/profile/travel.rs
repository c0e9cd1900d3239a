//! A profile on its way to another computer, and its merging with what is there.

use super::Profile;
use crate::editor::Draft;
use crate::game::{Category, Change, Game};
use crate::outbox::Outbox;
use crate::store::{ProfileFile, Save, SavedGame, SavedMatch};
use crate::versus::Match;

impl Profile {
    /// Whether nothing has been played or begun with this profile.
    pub fn is_unused(&self) -> bool {
        let records = self.records();
        let has_records = !records.tallies.is_empty() || records.puzzles.rating.is_some();
        !has_records && self.latest_game().is_none() && self.unfinished_match().is_none()
    }

    /// All of the profile that is in memory. [`Store::complete`](crate::store::Store::complete) adds the rest.
    pub fn export(&mut self, outbox: &mut Outbox) -> ProfileFile {
        self.identify(outbox);
        let put_away = |game: &Game| SavedGame {
            game: game.clone(),
            on_screen: false,
            recency: 0,
        };
        let versus = self.unfinished_match().cloned();
        ProfileFile {
            settings: self.settings.clone(),
            records: self.records().clone(),
            games: self.unfinished.games().map(put_away).collect(),
            versus: versus.map(|game| SavedMatch {
                game,
                on_screen: false,
            }),
            draft: (*self.draft() != Draft::blank()).then(|| self.draft().clone()),
            ..ProfileFile::default()
        }
    }

    /// Merges a file into the profile. Nothing that is here gives way, so this returns the categories
    /// whose unfinished game had to stay in the file.
    pub fn import(&mut self, file: ProfileFile, outbox: &mut Outbox) -> Vec<Category> {
        let mut settings = self.settings.clone();
        if self.is_unused() {
            settings = file.settings.clone();
            settings.take_sound_from(&self.settings);
        }
        if !self.settings.has_own_background {
            settings.has_own_background = file.background.is_some();
            if file.background.is_some() {
                outbox.save(Save::Background(file.background));
            }
        }
        self.save_settings(settings, outbox);
        if let Some(draft) = file.draft
            && *self.draft() == Draft::blank()
        {
            self.replace_draft(
                Draft {
                    source: None,
                    ..draft
                },
                outbox,
            );
        }
        self.identify(outbox);
        outbox.save(Save::Replays(file.replays));
        self.progress
            .record(Change::Merged(file.records.into()), None, outbox);

        let mut left_out = Vec::new();
        for saved in file.games {
            if !self.import_game(&saved.game, outbox) {
                left_out.extend(saved.game.rules().category());
            }
        }
        if let Some(saved) = file.versus
            && !self.import_match(saved.game, outbox)
        {
            left_out.push(Category::Versus);
        }
        left_out
    }

    /// Returns false if the game is still to be played, and has no room here.
    fn import_game(&mut self, game: &Game, outbox: &mut Outbox) -> bool {
        let Some(category) = game.rules().category() else {
            return true;
        };
        if self.records().counted.contains(&game.id) {
            return true;
        }
        match self.unfinished_game(category) {
            Some(own) if own.id == game.id && own.mode() == game.mode() => {
                if game.played() > own.played() {
                    self.put_game_away(game, outbox);
                }
                true
            }
            Some(own) if own.has_progress() || own.has_started() => false,
            _ => {
                self.put_game_away(game, outbox);
                true
            }
        }
    }

    fn import_match(&mut self, game: Match, outbox: &mut Outbox) -> bool {
        if game.is_finished() || self.records().counted.contains(&game.id()) {
            return true;
        }
        if let Some(own) = self.unfinished_match() {
            return own.id() == game.id();
        }
        self.adopt_match(game, outbox);
        true
    }

    fn identify(&mut self, outbox: &mut Outbox) {
        if self.records().origin.is_none() {
            let origin = outbox.fresh_seed();
            self.progress
                .record(Change::Identified(origin), None, outbox);
        }
    }
}
