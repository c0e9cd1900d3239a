//! What every screen can see and use. Each part keeps its own state, and saves it.

mod effects;
mod environment;
mod notices;
mod progress;
mod shape_list;
mod skin_list;

pub use effects::{Effect, Effects};
pub use environment::{Now, System, Window};
pub use notices::{Dialog, Notices, Question};
pub use progress::Progress;
pub use shape_list::ShapeList;
pub use skin_list::SkinList;

use crate::editor::{Draft, Drafts};
use crate::game::shapes::Shape;
use crate::game::{Records, Settings};
use crate::i18n::{ENGLISH, PSEUDO, Phrase, Translator, best_language, t};
use crate::platform::skins::FaceChoice;
use crate::platform::sound::Cue;
use crate::platform::system::first_installed;
use crate::rules::Board;
use crate::store::{Save, Saved, SavedMatch, Store};
use crate::widgets::FONT;
use crate::widgets::accessibility::voice::Listener;
use iced::Font;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::time::Duration;

pub struct Shared {
    pub now: Now,
    pub window: Window,
    pub system: System,
    /// For jobs to read from. All writing goes through [`Effect::Save`].
    pub store: Store,
    pub effects: Effects,
    pub notices: Notices,
    pub progress: Progress,
    pub shape_list: ShapeList,
    /// Here, so that undo still works after a trial.
    pub drafts: Drafts,
    pub unfinished_match: Option<SavedMatch>,
    pub skins: SkinList,
    /// The keyboard's cursor shows on a board from a key press until the next click.
    pub shows_cursor: bool,
    /// Whether any control has been used since the launch.
    pub has_been_used: bool,
    pub font: Font,
    /// `None` while no screen reader runs.
    pub listener: Option<Listener>,
    settings: Settings,
    translator: Translator,
    rng: Xoshiro256PlusPlus,
}

impl Shared {
    pub fn new(store: Store, saved: Saved, system: System, now: Now) -> Self {
        let mut shared = Self {
            now,
            window: Window::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(system.seed),
            skins: SkinList::new(system.skins.clone()),
            system,
            effects: Effects::default(),
            notices: Notices::default(),
            progress: Progress::new(saved.records, saved.games),
            unfinished_match: saved.versus.filter(|saved| saved.game.winner().is_none()),
            drafts: Drafts::new(saved.draft.unwrap_or_else(Draft::blank)),
            shape_list: ShapeList::new(store.folders.clone()),
            store,
            shows_cursor: false,
            has_been_used: false,
            font: FONT,
            listener: None,
            settings: saved.settings,
            translator: Translator::new(ENGLISH),
        };
        shared.window.is_enlarged = shared.settings.large_text;
        shared.choose_language();
        shared.skins.choose(
            &shared.settings.skin,
            &mut shared.effects,
            &mut shared.notices,
        );
        shared.shape_list.scan(&mut shared.effects);
        saved
            .errors
            .into_iter()
            .for_each(|error| shared.notices.report(error, true));
        shared
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn translator(&self) -> &Translator {
        &self.translator
    }

    pub fn records(&self) -> &Records {
        self.progress.records()
    }

    pub fn shapes(&self) -> &[Shape] {
        self.shape_list.all()
    }

    pub fn faces_for(&self, start: &Board, place_in_series: u8) -> FaceChoice {
        self.skins
            .current()
            .choice_for(start, place_in_series, self.settings.flowers_match)
    }

    /// `words` is not called unless a screen reader runs.
    pub fn say(&self, words: impl FnOnce(&Self) -> Phrase) {
        if let Some(listener) = &self.listener {
            listener.say(words(self));
        }
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.rng.random()
    }

    /// Lets time pass, and collects the answers of jobs.
    pub fn advance(&mut self, elapsed: Duration) {
        self.notices.advance(elapsed);
        self.shape_list
            .collect(&mut self.effects, &mut self.notices);
        self.skins.collect(&mut self.effects, &mut self.notices);
    }

    pub fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings.clamped());
        self.window.is_enlarged = self.settings.large_text;
        if old.language != self.settings.language {
            self.choose_language();
        }
        if old.skin != self.settings.skin {
            self.skins
                .choose(&self.settings.skin, &mut self.effects, &mut self.notices);
        }
        if old.volume != self.settings.volume {
            self.effects.sound(Cue::Clear { combo: 0 });
        }
        let (from, to) = (old.into(), self.settings.clone().into());
        self.effects.push(Effect::Save(Save::Settings { from, to }));
    }

    /// Takes the chosen language, or the system's. Without a font for it, says so in English.
    fn choose_language(&mut self) {
        let chosen = self.settings.language.as_ref().map(std::slice::from_ref);
        let is_pseudo = self.settings.language.as_deref() == Some(PSEUDO);
        let tag = if is_pseudo {
            PSEUDO
        } else {
            best_language(chosen.unwrap_or(&self.system.locales))
        };
        if tag != self.translator.tag() {
            self.translator = Translator::new(tag);
        }
        if tag != ENGLISH
            && !(self.system.can_draw)(&self.translator.translate(t!("language-sample")))
        {
            let language = self.translator.translate(t!("language-in-english"));
            self.translator = Translator::new(ENGLISH);
            self.notices.warn(t!("toast-no-font", language = language));
        }
        let families = (self.translator.tag() != ENGLISH)
            .then(|| self.translator.translate(t!("language-fonts")));
        self.font = families
            .and_then(|families| first_installed(&families))
            .unwrap_or(FONT);
    }
}
