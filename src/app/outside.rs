//! The model's dealings with the world: settings, skins, the clipboard and news of saved data.

use super::{App, Effect, Outside, Screen};
use crate::game::{Settings, shapes};
use crate::platform::skins::{ImportError, Loaded, Skin};
use crate::platform::store::{Report, Save};
use crate::platform::{Trouble, sound::Cue};
use crate::rules::text::Sheet;
use crate::words::{self, ENGLISH, Phrase, Words, phrase};
use jiff::civil::Date;
use std::time::Duration;

const LONG_TOAST: Duration = Duration::from_secs(12);

impl App {
    /// A choice made on a screen. Picking a shape also leaves the picker.
    pub(super) fn choose_settings(&mut self, settings: Settings) {
        self.change_settings(settings);
        if matches!(self.screen, Screen::Shapes { .. }) {
            self.screen = Screen::FreePlay;
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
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

    /// Takes the chosen language, or the system's. Without a font for it, says so in English.
    pub(super) fn choose_language(&mut self) {
        let tag =
            words::language_for(self.settings.language.as_ref().unwrap_or(&self.machine.locale));
        self.words = Words::new(tag);
        if tag != ENGLISH && !(self.machine.can_draw)(&self.words.say("language-sample")) {
            let language = self.words.say("language-in-english");
            self.words = Words::new(ENGLISH);
            self.show_toast_for(phrase!("toast-no-font", language = language), LONG_TOAST);
        }
    }

    pub(super) fn choose_skin(&mut self) {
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

    pub(super) fn hear(&mut self, news: Outside) {
        match news {
            // Records that lack a change still on its way to the disk would undo that change.
            Outside::Saver(Report::Records(records, changes)) if changes == self.changes_sent => {
                self.records = *records
            }
            Outside::Saver(Report::Records(..)) => {}
            Outside::Saver(Report::Trouble(trouble)) => self.tell_trouble(trouble),
            Outside::Pasted(text) => match text.filter(|text| !text.trim().is_empty()) {
                Some(text) => self.open_sheet(Sheet::first_of(text.as_bytes())),
                None => self.show_toast("toast-clipboard-empty"),
            },
            Outside::Dropped(sheet) => self.open_sheet(sheet.map(|sheet| *sheet)),
            Outside::Folders { shapes, unreadable, skins } => {
                (self.shapes, self.own_skins) = ([shapes::all_built_in(), shapes].concat(), skins);
                if !unreadable.is_empty() && matches!(self.screen, Screen::Shapes { .. }) {
                    self.tell("notice-shapes-skipped", unreadable.into_iter().map(Phrase::from));
                }
            }
            Outside::Skin(id, _) if id != self.settings.skin => {}
            Outside::Skin(_, Some(Loaded { skin, skipped })) => {
                self.wear(skin);
                if !skipped.is_empty() && self.screen == Screen::Settings {
                    self.tell("notice-pictures-skipped", skipped.into_iter().map(Phrase::from));
                }
            }
            Outside::Skin(_, None) => {
                self.wear(Skin::default());
                self.show_toast("toast-skin-missing");
            }
            Outside::Imported(result) => self.imported(result),
            Outside::NoFolderChosen => self.show_toast("toast-drop-folder"),
            Outside::Replay(Some(round)) if matches!(self.screen, Screen::BestTimes { .. }) => {
                self.open_review(round)
            }
            Outside::Replay(Some(_)) => {}
            Outside::Replay(None) => self.show_toast("toast-no-replay"),
        }
    }

    fn open_sheet(&mut self, sheet: Result<Sheet, impl Into<Phrase>>) {
        match sheet {
            Ok(sheet) => self.bring(sheet),
            Err(error) => self.tell("notice-not-a-board", [error.into()]),
        }
    }

    fn imported(&mut self, result: Result<Loaded, ImportError>) {
        match result {
            Ok(Loaded { skin, skipped }) => {
                self.show_toast(phrase!("toast-skin-added", count = skin.face_count()));
                self.settings.skin.clone_from(&skin.id);
                self.wear(skin);
                self.effects.extend([
                    Effect::Save(Save::Settings(self.settings.clone())),
                    Effect::ScanFolders,
                ]);
                if !skipped.is_empty() {
                    self.tell("notice-pictures-skipped", skipped.into_iter().map(Phrase::from));
                }
            }
            Err(ImportError::NoPictures(skipped)) => {
                self.tell(
                    "notice-no-skin",
                    [phrase!("error-no-pictures")]
                        .into_iter()
                        .chain(skipped.into_iter().map(Phrase::from)),
                );
            }
            Err(ImportError::CannotCopy(reason)) => {
                self.tell("notice-no-skin", [phrase!("error-cannot-copy", reason = reason)])
            }
        }
    }

    /// Each trouble is told once. A failure to save does not interrupt play.
    pub(super) fn tell_trouble(&mut self, trouble: Trouble) {
        let cannot_save = |trouble: &Trouble| matches!(trouble, Trouble::CannotSave { .. });
        if self
            .told
            .iter()
            .any(|told| *told == trouble || (cannot_save(told) && cannot_save(&trouble)))
        {
            return;
        }
        self.told.push(trouble.clone());
        if cannot_save(&trouble) || self.frame > 0 && self.takes_presses() {
            self.show_toast_for(trouble, LONG_TOAST);
        } else {
            self.tell("notice-saved-data", [trouble.into()]);
        }
    }

    pub(super) fn copy_position(&mut self) {
        let board = match (&self.screen, &self.play) {
            (Screen::Review(review), _) => &review.round().boards()[review.at],
            (Screen::Play, Some(play)) if self.is_board_visible() => play.board(),
            _ => return,
        };
        // A board with no tile is not board text, so a won game gives the board that it began as.
        let start =
            self.play.as_ref().map(|play| play.game.round.start()).filter(|_| board.is_cleared());
        self.effects.push(Effect::Copy(start.unwrap_or(board).to_string()));
        self.show_toast("toast-copied");
    }

    pub(super) fn copy_daily(&mut self, date: Date) {
        let Some(result) = self.records.daily.get(&date) else { return };
        let line = phrase!(
            "daily-share",
            date = date.to_string(),
            time = result.time,
            helped = if result.helped { "yes" } else { "no" },
            streak = if result.late { 0 } else { self.records.daily_streak(date) },
        );
        self.effects.push(Effect::Copy(self.words.say(line)));
        self.show_toast("toast-copied");
    }
}
