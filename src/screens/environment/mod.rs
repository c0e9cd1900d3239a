//! What is not the player's own: the time, the window, the language in use, the skins, the shapes
//! and the notices on show.
//!
//! Screens can only read the [`Environment`]. They ask for a change with a [`Request`].

mod background;
mod notices;
mod pack_list;
mod shape_list;
mod skin_list;
mod time;
mod window;

pub use background::Background;
pub use notices::Notices;
pub use pack_list::PackList;
pub use shape_list::ShapeList;
pub use skin_list::SkinList;
pub use time::Now;
pub use window::Window;

use crate::game::Settings;
use crate::i18n::{ENGLISH, PSEUDO, Translator, best_language, t};
use crate::outbox::{Outbox, Request};
use crate::platform::skins::Library;
use crate::platform::sound::Cue;
use crate::platform::system::first_installed;
use crate::store::Store;
use crate::widgets::FONT;
use crate::widgets::accessibility::voice::Listener;
use iced::Font;

/// What the shell found out about the computer at launch.
#[derive(Debug, Clone)]
pub struct System {
    /// The player's languages, the favourite first.
    pub locales: Vec<String>,
    /// Whether the fonts can draw a text.
    pub can_draw: fn(&str) -> bool,
    /// Whether files can be dropped on the window.
    pub takes_drops: bool,
    pub skins: Library,
    pub seed: u64,
}

pub struct Environment {
    pub now: Now,
    pub window: Window,
    pub system: System,
    /// The saved files, for jobs to read. All writing goes through the outbox.
    pub store: Store,
    pub translator: Translator,
    pub font: Font,
    pub skins: SkinList,
    pub shapes: ShapeList,
    pub packs: PackList,
    pub background: Background,
    pub notices: Notices,
    /// The screen reader, while one runs.
    pub listener: Option<Listener>,
    /// Whether that reader has pressed or focused anything. Many Linux desktops say that one runs
    /// when none does.
    pub has_reader_acted: bool,
    /// Whether any control has been used since the launch.
    pub has_been_used: bool,
    /// Whether a board was last used by key, and not by pointer.
    was_keyboard_last: bool,
}

impl Environment {
    pub fn new(
        store: Store,
        system: System,
        settings: &Settings,
        now: Now,
        outbox: &mut Outbox,
    ) -> Self {
        let mut env = Self {
            now,
            window: Window {
                is_enlarged: settings.large_text,
                ..Window::default()
            },
            translator: Translator::new(ENGLISH),
            font: FONT,
            skins: SkinList::new(system.skins.clone()),
            shapes: ShapeList::new(store.clone()),
            packs: PackList::default(),
            background: Background::default(),
            notices: Notices::default(),
            listener: None,
            has_reader_acted: false,
            has_been_used: false,
            was_keyboard_last: false,
            system,
            store,
        };
        env.choose_language(settings);
        env.skins.choose(&settings.skin, outbox);
        env.shapes.scan(outbox);
        env.load_background(settings, outbox);
        env
    }

    /// Puts up the picture of the profile in use, if it has one.
    pub fn load_background(&mut self, settings: &Settings, outbox: &mut Outbox) {
        self.background = Background::default();
        if settings.has_own_background {
            self.background.load(self.store.clone(), outbox);
        }
    }

    pub fn has_dialog(&self) -> bool {
        self.notices.dialog().is_some()
    }

    pub fn has_screen_reader(&self) -> bool {
        self.listener.is_some()
    }

    /// Whether a board shows the keyboard's cursor: from a key press until the next click.
    pub fn shows_cursor(&self) -> bool {
        self.was_keyboard_last || self.has_reader_acted
    }

    /// Takes in the answers of any of its jobs that have finished.
    pub fn collect_answers(&mut self, outbox: &mut Outbox) {
        self.shapes.collect(outbox);
        self.packs.collect(outbox);
        self.skins.collect(outbox);
        self.background.collect(outbox);
    }

    /// Carries out every request in the outbox, and those that they lead to.
    pub fn carry_out_requests(&mut self, settings: &Settings, outbox: &mut Outbox) {
        while let Some(request) = outbox.next_request() {
            match request {
                Request::Tell { title, lines } => self.notices.tell(title, lines),
                Request::Reply(words) => self.notices.reply(words),
                Request::Warn(words) => self.notices.warn(words),
                Request::Retract(words) => self.notices.retract(&words),
                Request::Say(words) => {
                    if let Some(listener) = &self.listener {
                        listener.say(words);
                    }
                }
                Request::ShowCursor(is_shown) => self.was_keyboard_last = is_shown,
                Request::FollowSettings { old } => self.follow_settings(&old, settings, outbox),
                Request::ScanOwnBoards => self.shapes.scan_and_tell(outbox),
                Request::ShowBackground(picture) => self.background.set(picture),
                Request::ScanPacks => self.packs.scan(self.store.clone(), outbox),
                Request::KeepPack { pack, skin } => self.packs.keep(pack, skin, outbox),
                Request::RemovePack { id } => self.packs.remove(id, outbox),
                Request::ScanSkins => self.skins.scan(outbox),
                Request::RemoveSkin { id } => self.skins.remove(id, outbox),
                Request::TellSkinComplaints => self.skins.tell_complaints(outbox),
            }
        }
    }

    fn follow_settings(&mut self, old: &Settings, new: &Settings, outbox: &mut Outbox) {
        self.window.is_enlarged = new.large_text;
        if old.language != new.language {
            self.choose_language(new);
        }
        if old.skin != new.skin {
            self.skins.choose(&new.skin, outbox);
        }
        if old.volume != new.volume {
            outbox.sound(Cue::Clear { combo: 0 });
        }
    }

    /// Takes the chosen language, or the system's. Without a font for it, says so in English.
    fn choose_language(&mut self, settings: &Settings) {
        let tag = match settings.language.as_deref() {
            Some(PSEUDO) => PSEUDO,
            Some(chosen) => best_language(&[chosen]),
            None => best_language(&self.system.locales),
        };
        if tag != self.translator.tag() {
            self.translator = Translator::new(tag);
        }
        self.font = FONT;
        if tag == ENGLISH {
            return;
        }
        let sample = self.translator.translate(t!("language-sample"));
        if !(self.system.can_draw)(&sample) {
            let language = self.translator.translate(t!("language-in-english"));
            self.translator = Translator::new(ENGLISH);
            self.notices.warn(t!("toast-no-font", language = language));
            return;
        }
        let families = self.translator.translate(t!("language-fonts"));
        if let Some(font) = first_installed(&families) {
            self.font = font;
        }
    }
}
