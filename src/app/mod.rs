//! Which screen is up, and what the screens are given.
//!
//! [`App::update`] takes a message and the time, and returns effects as data. It reads no clock and
//! touches no file, so a test can drive the whole game.

mod actions;
mod export;
mod import;
mod input;
mod launch;
mod message;
mod profiles;
mod reader;
mod room;
mod router;
mod start;
mod view;

pub use message::{Launch, Message};

use crate::i18n::t;
use crate::jobs::Pending;
use crate::outbox::{Effect, Outbox};
use crate::platform::sound::Mix;
use crate::profile::{Household, Profile};
use crate::screens::environment::{Environment, Now, System};
use crate::screens::home::Home;
use crate::screens::{Activity, Context, Elapsed, Screen, World};
use crate::store::{BoardReport, Report, Saved, Store};
use export::Exporter;
use import::{Brought, Dropped};
use reader::FocusRequest;
use start::Starter;
use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_millis(16);
/// Even a frame that is overdue waits this long.
const LEAST_FRAME_WAIT: Duration = Duration::from_millis(4);
/// A running clock wakes the game every second, so a gap this long was sleep or a freeze.
const LONG_GAP: Duration = Duration::from_secs(5);

/// The whole model of the running game.
pub struct App {
    state: State,
    screen: Box<dyn Screen>,
    /// The screens that Back leads to, the nearest last.
    below: Vec<Box<dyn Screen>>,
    starter: Starter,
    /// A dropped file, while it is being read.
    dropped: Option<Pending<Dropped>>,
    /// The files that the player has brought, while each is looked at for being a pack or a profile.
    brought: Vec<Option<Pending<Brought>>>,
    exporter: Exporter,
    last_tick: Instant,
    /// The volumes and the music that the shell was last told of.
    mix: Mix,
    focus_request: Option<FocusRequest>,
    /// When a window that is being resized will have come to rest.
    resize_ends_at: Option<Instant>,
    /// Whether the command line has asked for a room, whose invitation is yet to be printed.
    prints_invitation: bool,
}

/// What the app lends to a screen.
struct State {
    env: Environment,
    profile: Profile,
    household: Household,
    outbox: Outbox,
}

impl State {
    /// Runs a step of a screen, and then carries out what that has requested.
    fn lend<T>(&mut self, step: impl FnOnce(&mut Context<'_>) -> T) -> T {
        let mut cx = Context {
            env: &self.env,
            profile: &mut self.profile,
            household: &mut self.household,
            outbox: &mut self.outbox,
        };
        let result = step(&mut cx);
        self.carry_out_requests();
        result
    }

    fn carry_out_requests(&mut self) {
        self.env
            .carry_out_requests(self.profile.settings(), &mut self.outbox);
    }
}

impl App {
    pub fn new(
        store: Store,
        mut saved: Saved,
        system: System,
        launch: Launch,
        now: Now,
    ) -> (Self, Vec<Effect>) {
        let errors = std::mem::take(&mut saved.errors);
        let mut outbox = Outbox::new(system.seed);
        let household = Household::new(&mut saved, now.date(), &mut outbox);
        let profile = Profile::new(saved);
        let store = store.of(profile.id());
        let mut env = Environment::new(store, system, profile.settings(), now, &mut outbox);
        for error in errors {
            env.notices.report(error, true);
        }
        let mut app = Self {
            state: State {
                env,
                profile,
                household,
                outbox,
            },
            screen: Box::new(Home),
            below: Vec::new(),
            starter: Starter::default(),
            dropped: None,
            brought: Vec::new(),
            exporter: Exporter::default(),
            last_tick: now.instant,
            mix: Mix::default(),
            focus_request: None,
            resize_ends_at: None,
            prints_invitation: false,
        };
        app.launch(launch);
        app.follow_room();
        let effects = app.take_effects();
        (app, effects)
    }

    pub fn env(&self) -> &Environment {
        &self.state.env
    }

    pub fn profile(&self) -> &Profile {
        &self.state.profile
    }

    pub fn world(&self) -> World<'_> {
        World {
            env: self.env(),
            profile: self.profile(),
            household: &self.state.household,
        }
    }

    pub fn screen(&self) -> &dyn Screen {
        &*self.screen
    }

    pub fn activity(&self) -> Activity {
        self.screen.activity(self.world())
    }

    pub fn update(&mut self, message: Message, now: Now) -> Vec<Effect> {
        if message.may_change_text()
            && let Some(listener) = &self.env().listener
        {
            listener.expect_change();
        }
        self.advance_to(now);
        match message {
            Message::Screen(message) => self.press_control(message),
            Message::Input(input) => self.handle_input(input),
            Message::JobFinished => {}
            Message::Reader(event) => self.serve_reader(event),
            Message::Store(report) => self.handle_report(report),
            Message::Net(event) => self.handle_net_event(event),
            Message::Pasted(text) => self.open_pasted(text.unwrap_or_default()),
            Message::Picked(picked) => self.open_picked(picked),
            Message::PickedDestination(picked) => self.export_to(picked),
            Message::Minimised => self.pause(),
            Message::PrefersDark(is_dark) => self.state.env.window.prefers_dark = is_dark,
        }
        self.follow_room();
        self.take_effects()
    }

    /// When the picture will next change by itself. `None` means that the game can sleep.
    pub fn next_wake(&self) -> Option<Instant> {
        let now = self.env().now.instant;
        let is_moving = self.activity().is_moving && !self.profile().settings().reduced_motion;
        let frame_due = (self.last_tick + FRAME).max(now + LEAST_FRAME_WAIT);
        let next_frame = is_moving.then_some(frame_due);
        let toast_ends = self.env().notices.toast_time_left().map(|left| now + left);
        let screen_changes = self.screen.next_wake(self.world());
        let moments = [
            next_frame,
            toast_ends,
            self.resize_ends_at,
            screen_changes,
            self.next_change_in_room(),
        ];
        moments.into_iter().flatten().min()
    }

    /// Lets time pass, and hands out the answers of any jobs that have finished.
    fn advance_to(&mut self, now: Now) {
        let elapsed = self.set_clock(now);
        self.state.env.notices.advance(elapsed.time);
        self.advance_room(elapsed.time);
        // The screen goes first. A dialog that the environment opens below stops the game's clock,
        // but was not up during the time that has just passed.
        let mut action = self.state.lend(|cx| self.screen.advance(elapsed, cx));
        self.state.env.collect_answers(&mut self.state.outbox);
        self.state.carry_out_requests();
        if action.is_none() {
            // The screen may have been waiting for one of the environment's jobs.
            action = self
                .state
                .lend(|cx| self.screen.advance(Elapsed::default(), cx));
        }
        if action.is_none() {
            action = self.state.lend(|cx| self.starter.collect(cx));
        }
        if let Some(action) = action {
            self.act(action);
        }
        self.collect_brought();
        self.collect_dropped();
        self.collect_exports();
        self.collect_mistakes();
        if let Some(end) = self.resize_ends_at
            && end <= self.env().now.instant
        {
            self.resize_ends_at = None;
            self.state.outbox.push(Effect::SaveWindowPlacement);
        }
    }

    /// Keeps any new mistake. A player who is back at a board is not told of it.
    fn collect_mistakes(&mut self) {
        let has_new = self.state.profile.collect_mistakes(&mut self.state.outbox);
        if has_new && !self.activity().takes_keys {
            self.state.outbox.reply(t!("toast-mistake-kept"));
        }
    }

    /// Moves the clock on by whole milliseconds, as they are saved. The rest is left for next time.
    fn set_clock(&mut self, now: Now) -> Elapsed {
        let before = self.env().now;
        let exact = now.instant.saturating_duration_since(before.instant);
        let time = Duration::from_millis(exact.as_millis() as u64);
        let wall_time = now.wall.duration_since(before.wall).unwrap_or_default();
        self.state.env.now = Now {
            instant: before.instant + time,
            ..now
        };
        Elapsed {
            time,
            is_long: time.max(wall_time) > LONG_GAP,
        }
    }

    fn pause(&mut self) {
        self.state.lend(|cx| self.screen.pause(cx));
    }

    fn handle_report(&mut self, report: Report) {
        match report {
            Report::Records {
                profile,
                records,
                changes_written,
            } => {
                if profile == self.profile().id() {
                    self.state.profile.adopt_records(*records, changes_written);
                } else {
                    self.state
                        .household
                        .adopt_records(profile, *records, changes_written);
                }
            }
            Report::Board(report) => self.handle_board_report(report),
            Report::Error(error) => {
                let may_interrupt = !self.activity().takes_keys;
                self.state.env.notices.report(error, may_interrupt);
            }
        }
    }

    fn handle_board_report(&mut self, report: BoardReport) {
        let State {
            env,
            profile,
            outbox,
            ..
        } = &mut self.state;
        match report {
            BoardReport::Saved { lineage, id } => {
                profile.note_board_saved(lineage, &id, outbox);
                outbox.reply(t!("toast-board-saved"));
            }
            BoardReport::Added { new, known, error } => {
                outbox.reply(t!("toast-boards-added", count = new, known = known));
                if let Some(error) = error {
                    outbox.tell(t!("notice-boards-skipped"), [error.into()]);
                }
            }
            BoardReport::Changed => {}
            BoardReport::Failed(error) => outbox.tell(t!("notice-board-not-saved"), [error.into()]),
        }
        env.shapes.scan(outbox);
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        self.settle_matches();
        self.follow_skin();
        self.state.carry_out_requests();
        let mut effects = self.state.outbox.take_effects();
        let mix = self.wanted_mix();
        if mix != self.mix {
            self.mix = mix;
            // It comes first, so that the sounds of this update have the new volume.
            effects.insert(0, Effect::Mix(mix));
        }
        effects
    }

    fn follow_skin(&mut self) {
        let own = &self.profile().settings().skin;
        let wanted = self.screen.skin(self.world()).unwrap_or(own).to_owned();
        self.state.env.skins.follow(&wanted, &mut self.state.outbox);
    }

    fn wanted_mix(&self) -> Mix {
        let settings = self.profile().settings();
        let activity = self.activity();
        let has_music = !settings.muted && activity.has_music && self.env().window.is_focused;
        Mix {
            sounds: if settings.muted { 0 } else { settings.volume },
            music: if has_music { settings.music } else { 0 },
            chapter: activity.scene.unwrap_or(self.mix.chapter),
        }
    }
}
