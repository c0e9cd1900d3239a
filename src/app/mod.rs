//! The model, and `update`: a message and the time go in, effects come out as plain data.

mod assist;
mod copy;
mod effect;
mod ending;
mod job;
pub mod keys;
mod message;
pub mod motion;
mod navigate;
mod notices;
mod outside;
mod play;
mod preferences;
mod review;
mod shelf;
mod start;
mod timing;
mod turns;

pub use effect::Effect;
pub use ending::{Ending, Finish};
pub use job::{Answer, Job, Ticket};
pub use message::{Command, Message, Outside, WindowEvent};
pub use navigate::{Dialog, Screen};
pub use notices::Toast;
pub use play::{Advice, Phase, Play};
pub use review::{Findings, Review, ReviewCommand};
pub use start::{Launch, Order, Source, Start};
pub use timing::{LAST_SECONDS, Now};

use crate::game::shapes::{self, Shape};
use crate::game::{Game, Mode, Records, Settings};
use crate::platform::skins::{OwnSkin, Skin};
use crate::platform::sound::{Cue, Mix};
use crate::platform::{Trouble, store::Saved};
use crate::words::{ENGLISH, Words};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::{collections::BTreeMap, time::Instant};

/// What the model needs to know of the machine.
#[derive(Debug, Clone)]
pub struct Machine {
    pub locale: String,
    /// Whether the fonts can draw a text.
    pub can_draw: fn(&str) -> bool,
    /// Whether files can be dropped on the window.
    pub takes_drops: bool,
    pub seed: u64,
    /// Shown to the player, and nothing more.
    pub data_folder: String,
}

#[derive(Debug, Clone, Copy)]
pub struct Window {
    /// In the system's logical pixels.
    pub size: (f32, f32),
    pub scale: f32,
    pub is_focused: bool,
    pub prefers_dark: bool,
}

impl Window {
    pub const FIRST_SIZE: (f32, f32) = (1100.0, 740.0);
}

pub struct App {
    pub settings: Settings,
    pub records: Records,
    /// The unfinished games that are not in `play`.
    pub shelf: BTreeMap<Mode, Game>,
    /// The game on screen, or behind the screen that was opened from it.
    pub play: Option<Play>,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub toast: Option<Toast>,
    pub words: Words,
    pub shapes: Vec<Shape>,
    pub skin: Skin,
    pub own_skins: Vec<OwnSkin>,
    pub window: Window,
    pub machine: Machine,
    pub now: Now,
    /// Counts ticks, so that the view can tell one frame from the next.
    pub frame: u32,
    last_tick: Instant,
    dice: Xoshiro256PlusPlus,
    /// Rises whenever the position in question changes, which makes earlier jobs stale.
    revision: u64,
    /// The same for deals, which outlive changes of position.
    order_number: u64,
    deals_once_shapes_are_read: bool,
    changes_sent: usize,
    told: Vec<Trouble>,
    mix: Mix,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(saved: Saved, machine: Machine, launch: Launch, now: Now) -> (Self, Vec<Effect>) {
        let mut app = Self {
            settings: saved.settings,
            records: saved.records,
            shelf: saved.games,
            play: None,
            screen: Screen::Home,
            dialog: None,
            toast: None,
            words: Words::new(ENGLISH),
            shapes: shapes::all_built_in(),
            skin: Skin::default(),
            own_skins: Vec::new(),
            window: Window {
                size: Window::FIRST_SIZE,
                scale: 1.0,
                is_focused: true,
                prefers_dark: false,
            },
            now,
            frame: 0,
            last_tick: now.instant,
            dice: Xoshiro256PlusPlus::seed_from_u64(machine.seed),
            machine,
            revision: 0,
            order_number: 0,
            deals_once_shapes_are_read: false,
            changes_sent: 0,
            told: Vec::new(),
            mix: Mix::default(),
            effects: vec![Effect::ScanFolders],
        };
        app.choose_language();
        app.choose_skin();
        app.launch(launch);
        saved.troubles.into_iter().for_each(|trouble| app.tell_trouble(trouble, true));
        let effects = app.take_effects();
        (app, effects)
    }

    pub fn update(&mut self, message: Message, now: Now) -> Vec<Effect> {
        self.advance_to(now);
        match message {
            Message::Tick => self.tick(),
            Message::Key(key) => self.press_key(key),
            Message::Open(screen) => self.open(*screen),
            Message::Back => self.back(),
            Message::Start(start) => self.start(start),
            Message::Play(command) => self.command(command),
            Message::Review(command) => self.command_review(command),
            Message::Settings(settings) => self.choose_settings(*settings),
            Message::Confirm => self.confirm(),
            Message::Do(effect) => self.effects.push(*effect),
            Message::CopyDaily(date) => self.copy_daily(date),
            Message::Answer(ticket, answer) => self.receive(ticket, *answer),
            Message::Window(event) => self.window_event(event),
            Message::Outside(news) => self.hear(*news),
        }
        self.take_effects()
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        let mix = self.wanted_mix();
        if std::mem::replace(&mut self.mix, mix) != mix {
            self.effects.insert(0, Effect::Mix(mix));
        }
        std::mem::take(&mut self.effects)
    }

    fn sound(&mut self, cue: Cue) {
        self.effects.push(Effect::Sound(cue));
    }
}
