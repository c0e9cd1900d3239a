//! Which screen is up, and what the screens share. `update` takes a message and the time, and
//! returns effects as data.

mod message;
mod reader;
mod start;
mod view;

pub use message::{Launch, Message};

use crate::game::modes::{Imported, Race};
use crate::game::{Category, Game, NewGame, Settings};
use crate::i18n::{Phrase, t};
use crate::jobs::Pending;
use crate::platform::picker::Picked;
use crate::platform::skins::Library;
use crate::platform::sound::Mix;
use crate::platform::{Playable, ReadError};
use crate::rules::text::ParsedBoard;
use crate::screens::add_skin::AddSkin;
use crate::screens::editor::Editor;
use crate::screens::home::Home;
use crate::screens::play::Play;
use crate::screens::shared::{Dialog, Effect, Now, System};
use crate::screens::{
    self, Action, Activity, Elapsed, Import, Screen, Shared, push, settings, versus,
};
use crate::store::{Report, Saved, Store};
use crate::widgets::accessibility::voice::Listener;
use crate::widgets::{Input, Key};
use start::Starter;
use std::any::Any;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(16);
/// A running clock wakes the game every second, so a gap this long was sleep or a freeze.
const LONG_GAP: Duration = Duration::from_secs(5);

const RESIZE_TIME: Duration = Duration::from_millis(300);

pub struct App {
    shared: Shared,
    screen: Box<dyn Screen>,
    /// The screens that Back leads to, the nearest last.
    below: Vec<Box<dyn Screen>>,
    starter: Starter,
    dropped: Option<Pending<Dropped>>,
    last_tick: Instant,
    mix: Mix,
    focus_request: Option<(u32, String)>,
    /// When a window that is being resized will have come to rest.
    resized_by: Option<Instant>,
}

enum Dropped {
    Skin(PathBuf),
    Board(Result<Playable, ReadError>),
}

impl App {
    pub fn new(
        store: Store,
        saved: Saved,
        system: System,
        launch: Launch,
        now: Now,
    ) -> (Self, Vec<Effect>) {
        let mut app = Self {
            shared: Shared::new(store, saved, system, now),
            screen: Box::new(Home),
            below: Vec::new(),
            starter: Starter::default(),
            dropped: None,

            last_tick: now.instant,
            mix: Mix::default(),
            focus_request: None,
            resized_by: None,
        };
        match (launch, app.shared.progress.latest()) {
            (Launch::Resume, _)
                if app
                    .shared
                    .unfinished_match
                    .as_ref()
                    .is_some_and(|saved| saved.on_screen) =>
            {
                app.act(versus::resume())
            }
            (Launch::Resume, Some((category, saved))) if saved.on_screen => {
                app.resume(category, true)
            }
            (Launch::Resume, _) => {}
            (Launch::FreePlay, _) => app.starter.start_free_play(&mut app.shared),
            (Launch::Game(game, warnings), _) => {
                warnings
                    .into_iter()
                    .for_each(|warning| app.shared.notices.warn(warning));
                app.act((*game).into());
            }
        }
        let effects = app.take_effects();
        (app, effects)
    }

    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    pub fn screen(&self) -> &dyn Screen {
        &*self.screen
    }

    pub fn activity(&self) -> Activity {
        self.screen.activity(&self.shared)
    }

    pub fn update(&mut self, message: Message, now: Now) -> Vec<Effect> {
        if matches!(
            message,
            Message::Screen(_)
                | Message::Input(Input::Key(_))
                | Message::Reader(_)
                | Message::JobFinished
        ) {
            self.shared
                .listener
                .iter()
                .for_each(Listener::expect_change);
        }
        self.advance_to(now);
        match message {
            Message::Screen(message) => self.send(message),
            Message::Input(input) => self.input(input),
            Message::JobFinished => {}
            Message::Reader(event) => self.serve_reader(event),
            Message::Store(Report::Records(records, changes)) => {
                self.shared.progress.adopt(*records, changes)
            }
            Message::Store(Report::Error(error)) => {
                let may_interrupt = !self.activity().takes_keys;
                self.shared.notices.report(error, may_interrupt);
            }
            Message::Pasted(text) => match text.filter(|text| !text.trim().is_empty()) {
                Some(text)
                    if self
                        .screen
                        .open_import(&Import::Text(text.clone()), &mut self.shared) => {}
                Some(text) => self.import(Playable::pasted(&text)),
                None => self.shared.notices.reply(t!("toast-clipboard-empty")),
            },
            Message::Picked(Picked::Path(path))
                if self
                    .screen
                    .open_import(&Import::File(path.clone()), &mut self.shared) => {}
            Message::Picked(Picked::Path(path)) => self.add_skin(path),
            Message::Picked(Picked::NoPicker) => {
                self.shared
                    .notices
                    .show(match (&*self.screen as &dyn Any).is::<Editor>() {
                        true => Dialog::Notice {
                            title: t!("no-picker"),
                            lines: vec![t!("no-picker-editor")],
                        },
                        false => settings::no_picker(&self.shared),
                    })
            }
            Message::Picked(Picked::Nothing) => {}
            Message::Minimised => self.screen.pause(&mut self.shared),
            Message::PrefersDark(is_dark) => self.shared.window.prefers_dark = is_dark,
        }
        self.take_effects()
    }

    /// When the picture will next change by itself. `None` means that the game can sleep.
    pub fn next_wake(&self) -> Option<Instant> {
        let now = self.shared.now.instant;
        let is_moving = self.activity().is_moving && !self.shared.settings().reduced_motion;
        let frame = is_moving.then(|| (self.last_tick + FRAME).max(now + FRAME / 4));
        let toast = self.shared.notices.toast_time_left().map(|left| now + left);
        [
            frame,
            toast,
            self.resized_by,
            self.screen.next_wake(&self.shared),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn advance_to(&mut self, now: Now) {
        let then = self.shared.now;
        // Whole milliseconds, as they are saved. The remainder is left for the next time.
        let time = now.instant.saturating_duration_since(then.instant);
        let time = Duration::from_millis(time.as_millis() as u64);
        let is_long = time.max(now.wall.duration_since(then.wall).unwrap_or_default()) > LONG_GAP;
        self.shared.now = Now {
            instant: then.instant + time,
            ..now
        };
        // The screen goes first, since a notice that has only now come has stopped no clock yet.
        let action = self
            .screen
            .advance(Elapsed { time, is_long }, &mut self.shared);
        self.shared.advance(time);
        if self
            .resized_by
            .take_if(|due| *due <= self.shared.now.instant)
            .is_some()
        {
            self.shared.effects.push(Effect::SaveWindowPlacement);
        }
        // A screen may have been waiting for one of the shared jobs.
        let action = action.or_else(|| self.screen.advance(Elapsed::default(), &mut self.shared));
        let action = action.or_else(|| self.starter.collect(&mut self.shared));
        action.into_iter().for_each(|action| self.act(action));
        match self.shared.notices.answer(&mut self.dropped) {
            Some(Dropped::Skin(path)) => self.add_skin(path),
            Some(Dropped::Board(board)) => self.import(board),
            None => {}
        }
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        self.shared.shows_cursor |= self.shared.listener.is_some();
        let (settings, activity) = (self.shared.settings(), self.activity());
        let volume = |level: u8, wanted: bool| if wanted && !settings.muted { level } else { 0 };
        let mix = Mix {
            sounds: volume(settings.volume, true),
            music: volume(
                settings.music,
                activity.has_music && self.shared.window.is_focused,
            ),
            chapter: activity.scene.unwrap_or(self.mix.chapter),
            is_in_play: activity.shows_board,
        };
        let mix = (std::mem::replace(&mut self.mix, mix) != mix).then_some(Effect::Mix(mix));
        mix.into_iter()
            .chain(self.shared.effects.take())
            .chain(self.shared.progress.take_saves())
            .collect()
    }

    fn send(&mut self, message: screens::Message) {
        self.shared.has_been_used = true;
        let action = match message {
            screens::Message::Action(action) => Some(action),
            _ if self.shared.notices.dialog().is_some() => None,
            message => self.screen.update(message, &mut self.shared),
        };
        action.into_iter().for_each(|action| self.act(action));
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Go(link) => self.go(|shared| link.follow(shared)),
            Action::Push(link) => {
                self.stop_waiting();
                self.below.push(std::mem::replace(
                    &mut self.screen,
                    link.follow(&mut self.shared),
                ));
            }
            Action::Back if self.shared.notices.close_dialog().is_some() => {}
            Action::Back | Action::Leave => match self.below.pop() {
                Some(screen) => {
                    self.stop_waiting();
                    std::mem::replace(&mut self.screen, screen).close(&mut self.shared);
                }
                None => self.go(|_| Box::new(Home)),
            },
            Action::Confirm => {
                if let Some(Dialog::Question(question)) = self.shared.notices.close_dialog() {
                    self.send(question.if_yes);
                }
            }
            Action::BackWith(message) => {
                self.act(Action::Back);
                self.send(*message);
            }
            Action::Start(game, consent) => {
                if let Some(ready) = self.starter.start(*game, consent, &mut self.shared) {
                    self.go(|shared| Box::new(ready.begin(shared)));
                }
            }
            Action::Continue(category) => self.resume(category, false),
            Action::ChangeSettings(settings) => self.shared.change_settings(*settings),
            Action::Copy(text) => {
                self.shared
                    .effects
                    .push(Effect::Copy(self.shared.translator().translate(text)));
                self.shared.notices.reply(t!("toast-copied"));
            }
            Action::ShowHelp => {
                self.stop_waiting();
                self.shared.notices.show(Dialog::Help);
            }
        }
    }

    /// The old screens close first, so that the new one finds their game as they left it.
    fn go(&mut self, open: impl FnOnce(&mut Shared) -> Box<dyn Screen>) {
        self.stop_waiting();
        self.screen.close(&mut self.shared);
        self.below
            .drain(..)
            .for_each(|mut screen| screen.close(&mut self.shared));
        self.screen = open(&mut self.shared);
    }

    /// The player has gone elsewhere, so nothing that was asked for here may take over the screen.
    fn stop_waiting(&mut self) {
        (self.starter, self.dropped) = (Starter::default(), None);
        self.shared.notices.withdraw_questions();
    }

    fn resume(&mut self, category: Category, is_paused: bool) {
        self.go(
            |shared| match shared.progress.unfinished(category).cloned() {
                Some(game) => Box::new(Play::resume(game, is_paused, shared)),
                None => Box::new(Home),
            },
        );
    }

    /// The game in play, here or on a screen that this one was opened from.
    fn game(&self) -> Option<&Game> {
        self.below
            .iter()
            .chain([&self.screen])
            .find_map(|screen| screen.game())
    }

    fn add_skin(&mut self, path: PathBuf) {
        self.screen.pause(&mut self.shared);
        self.act(push(move |shared| AddSkin::open(path.clone(), shared)));
    }

    /// Plays a board or a challenge that was pasted or dropped.
    fn import(&mut self, parsed: Result<Playable, impl Into<Phrase>>) {
        let ParsedBoard {
            name,
            layout,
            warnings,
            ..
        } = match parsed {
            Ok(Playable::Board(parsed)) => *parsed,
            Ok(Playable::Challenge(Ok(ghost))) => return self.act(Race::new_game(*ghost).into()),
            Ok(Playable::Challenge(Err(error))) => {
                return self
                    .shared
                    .notices
                    .tell(t!("notice-bad-code"), [error.into()]);
            }
            Err(error) => {
                return self
                    .shared
                    .notices
                    .tell(t!("notice-not-a-board"), [error.into()]);
            }
        };
        warnings
            .into_iter()
            .for_each(|warning| self.shared.notices.warn(warning));
        let game: NewGame = Imported { name }.new_game(layout, self.shared.settings());
        self.act(game.into());
    }

    fn input(&mut self, input: Input) {
        if let Input::Dropped(path) = &input
            && self
                .screen
                .open_import(&Import::File(path.clone()), &mut self.shared)
        {
            return;
        }
        let window = &mut self.shared.window;
        match input {
            Input::Tick => self.tick(),
            Input::Key(key) => self.press_key(key),
            Input::Dropped(path) => {
                self.dropped =
                    Some(
                        self.shared
                            .effects
                            .load(move |_| match Library::takes(&path) {
                                true => Dropped::Skin(path),
                                false => Dropped::Board(Playable::in_file(&path)),
                            }),
                    );
            }
            Input::Resized(width, height) => {
                window.size = (width, height);
                self.resized_by = Some(self.shared.now.instant + RESIZE_TIME);
            }
            Input::Rescaled(scale) => window.scale = scale,
            Input::Focused(is_focused) => {
                window.is_focused = is_focused;
                self.tick();
            }
            Input::Closing => {
                self.screen.pause(&mut self.shared);
                self.shared.effects.push(Effect::Quit);
            }
        }
    }

    fn tick(&mut self) {
        self.last_tick = self.shared.now.instant;
        if !self.shared.window.is_focused && self.activity().is_clock_running {
            self.shared.effects.push(Effect::CheckMinimised);
        }
    }

    fn press_key(&mut self, key: Key) {
        let action = match (key, self.shared.notices.dialog()) {
            (Key::FullScreen, _) => return self.shared.effects.push(Effect::ToggleFullScreen),
            (Key::Mute, _) => {
                let muted = !self.shared.settings().muted;
                self.shared.notices.reply(if muted {
                    t!("toast-muted")
                } else {
                    t!("toast-unmuted")
                });
                Some(Action::ChangeSettings(
                    Settings {
                        muted,
                        ..self.shared.settings().clone()
                    }
                    .into(),
                ))
            }
            (Key::Read(_), _) if !self.activity().takes_keys => {
                return self.shared.listener.iter().for_each(Listener::repeat_page);
            }
            (Key::Escape, Some(_)) | (Key::Help, Some(Dialog::Help)) => Some(Action::Back),
            (_, Some(_)) => None,
            (Key::Help, None) => Some(Action::ShowHelp),
            (Key::Paste, None) => return self.shared.effects.push(Effect::Paste),
            (_, None) => self.screen.press_key(key, &mut self.shared),
        };
        action.into_iter().for_each(|action| self.act(action));
    }
}
