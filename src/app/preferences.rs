//! Putting the settings into effect: language, skin and loudness.

use super::{App, Effect, Screen};
use crate::game::Settings;
use crate::platform::skins::{ImportError, Loaded, Skin, Skipped};
use crate::platform::sound::{Cue, Mix};
use crate::platform::store::Save;
use crate::words::{self, ENGLISH, Phrase, Words, phrase};

const SKIN_MISSING: &str = "toast-skin-missing";

impl App {
    /// A choice made on a screen. Picking a shape also leaves the picker.
    pub(super) fn choose_settings(&mut self, settings: Settings) {
        self.change_settings(settings);
        if matches!(self.screen, Screen::Shapes { .. }) {
            self.screen = Screen::FreePlay;
        }
    }

    pub(super) fn toggle_mute(&mut self) {
        self.change_settings(Settings { muted: !self.settings.muted, ..self.settings.clone() });
        self.show_toast(if self.settings.muted { "toast-muted" } else { "toast-unmuted" });
    }

    fn change_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings.clamped());
        if old.language != self.settings.language {
            self.choose_language();
        }
        if old.skin != self.settings.skin {
            self.choose_skin();
        }
        if old.volume != self.settings.volume {
            self.sound(Cue::Clear { combo: 0 });
        }
        self.effects.push(Effect::Save(Save::Settings(self.settings.clone())));
    }

    /// How loud things should be just now.
    pub(super) fn wanted_mix(&self) -> Mix {
        let volume =
            |level: u8, wanted: bool| if wanted && !self.settings.muted { level } else { 0 };
        let is_in_play = self.is_board_visible();
        // Settings plays it too, so that its volume can be set by ear.
        let has_music = is_in_play || self.screen == Screen::Settings;
        Mix {
            sounds: volume(self.settings.volume, true),
            music: volume(self.settings.music, has_music && self.window.is_focused),
            is_in_play,
        }
    }

    /// Takes the chosen language, or the system's. Without a font for it, says so in English.
    pub(super) fn choose_language(&mut self) {
        let tag =
            words::language_for(self.settings.language.as_ref().unwrap_or(&self.machine.locale));
        self.words = Words::new(tag);
        if tag != ENGLISH && !(self.machine.can_draw)(&self.words.say("language-sample")) {
            let language = self.words.say("language-in-english");
            self.words = Words::new(ENGLISH);
            self.show_warning(phrase!("toast-no-font", language = language));
        }
    }

    pub(super) fn choose_skin(&mut self) {
        self.toast.take_if(|toast| toast.phrase == SKIN_MISSING.into());
        match Skin::built_in(&self.settings.skin) {
            Some(skin) => self.wear(skin),
            None => self.effects.push(Effect::LoadSkin(self.settings.skin.clone())),
        }
    }

    fn wear(&mut self, skin: Skin) {
        if skin.recordings != self.skin.recordings {
            self.effects.push(Effect::UseRecordings(skin.recordings.clone()));
        }
        self.skin = skin;
    }

    pub(super) fn skin_loaded(&mut self, loaded: Option<Loaded>) {
        let Some(Loaded { skin, title, skipped }) = loaded else {
            self.wear(Skin::default());
            return self.show_toast(SKIN_MISSING);
        };
        self.wear(skin);
        if self.screen == Screen::Settings {
            self.tell_skipped(title, skipped);
        }
    }

    pub(super) fn skin_imported(&mut self, result: Result<Loaded, ImportError>) {
        match result {
            Ok(Loaded { skin, title, skipped }) => {
                self.show_toast(phrase!("toast-skin-added", count = skin.face_count()));
                self.settings.skin.clone_from(&skin.id);
                self.wear(skin);
                self.effects.extend([
                    Effect::Save(Save::Settings(self.settings.clone())),
                    Effect::ScanFolders,
                ]);
                self.tell_skipped(title, skipped);
            }
            Err(ImportError::NoPictures(skipped)) => {
                self.tell("notice-no-skin", ["error-no-pictures".into()]);
                self.tell("notice-no-skin", skipped.into_iter().map(Phrase::from));
            }
            Err(ImportError::CannotCopy(reason)) => {
                self.tell("notice-no-skin", [phrase!("error-cannot-copy", reason = reason)])
            }
        }
    }

    fn tell_skipped(&mut self, skin: String, skipped: Vec<Skipped>) {
        if !skipped.is_empty() {
            let title = phrase!("notice-pictures-skipped", skin = skin);
            self.tell(title, skipped.into_iter().map(Phrase::from));
        }
    }
}
