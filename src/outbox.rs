//! The one way out of a screen.
//!
//! A screen changes nothing outside itself and the profile. It puts what it wants done in the
//! [`Outbox`], as data and in order. After each message the app carries out the [`Request`]s, and
//! hands the [`Effect`]s to the shell.

use crate::game::Settings;
use crate::i18n::Phrase;
use crate::jobs::{Job, Pending};
use crate::net::NetCommand;
use crate::pack::Pack;
use crate::platform::picker::Wanted;
use crate::platform::skins::Bitmap;
use crate::platform::sound::{Cue, Mix, Recordings};
use crate::solver::Limits;
use crate::store::Save;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::collections::VecDeque;
use std::path::PathBuf;

/// Something for the shell to do, outside the model.
#[derive(Debug)]
pub enum Effect {
    Sound(Cue),
    /// Places the later sounds of this update, from -1 at the left to 1 at the right.
    Pan(f32),
    Mix(Mix),
    UseRecordings(Recordings),
    Save(Save),
    /// A save that is written only if the program ends before the next save of a game.
    SaveOnExit(Save),
    /// Work for the solver or the dealer.
    Solve(Job),
    /// A long search that nobody waits for, on one thread of low priority.
    Ponder(Job),
    /// Work on files. It has threads of its own, so that a slow disk holds up no hint.
    Load(Job),
    Net(NetCommand),
    /// Writes a line to standard output.
    Print(String),
    Copy(String),
    Paste,
    /// Opens the system's dialog for choosing a file or a folder.
    Pick(Wanted),
    /// Opens the system's dialog for saving a file, with this name filled in.
    PickDestination(String),
    /// Opens a folder in the system's file manager.
    ShowFolder(PathBuf),
    SaveWindowPlacement,
    ToggleFullScreen,
    CheckMinimised,
    Quit,
}

/// A change to the environment, which screens can only read.
#[derive(Debug)]
pub enum Request {
    /// Shows a notice that stays until it is dismissed.
    Tell {
        title: Phrase,
        lines: Vec<Phrase>,
    },
    /// Shows a short toast at once.
    Reply(Phrase),
    /// Shows a long toast when its turn comes.
    Warn(Phrase),
    /// Drops a toast that is no longer true.
    Retract(Phrase),
    /// Has the screen reader speak.
    Say(Phrase),
    /// Says whether the keyboard's cursor is on show when the next board opens.
    ShowCursor(bool),
    /// Brings the language, the skin and the size of text into line with the new settings.
    FollowSettings {
        old: Box<Settings>,
    },
    /// Reads the player's own boards again, and tells of the files that had to be left out.
    ScanOwnBoards,
    /// Puts the player's picture behind the boards, or with `None` the paintings.
    ShowBackground(Option<Bitmap>),
    ScanPacks,
    /// Adds a pack, or puts it in the place of the one with its id. Its skin comes as a zip.
    KeepPack {
        pack: Box<Pack>,
        skin: Option<Vec<u8>>,
    },
    RemovePack {
        id: u64,
    },
    /// Lists the skins again.
    ScanSkins,
    RemoveSkin {
        id: String,
    },
    /// Tells which pictures the chosen skin left out, unless that has been told.
    TellSkinComplaints,
}

/// What the present update has asked for so far.
#[derive(Debug)]
pub struct Outbox {
    effects: Vec<Effect>,
    requests: VecDeque<Request>,
    seeds: Xoshiro256PlusPlus,
}

impl Outbox {
    /// Every [`Self::fresh_seed`] follows from `seed`, so that a test can be run again.
    pub fn new(seed: u64) -> Self {
        Self {
            effects: Vec::new(),
            requests: VecDeque::new(),
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn sound(&mut self, cue: Cue) {
        self.push(Effect::Sound(cue));
    }

    pub fn save(&mut self, save: Save) {
        self.push(Effect::Save(save));
    }

    /// Shows a notice that stays until it is dismissed.
    pub fn tell(&mut self, title: Phrase, lines: impl IntoIterator<Item = Phrase>) {
        let lines = lines.into_iter().collect();
        self.request(Request::Tell { title, lines });
    }

    /// Shows a short reply to what the player has just done.
    pub fn reply(&mut self, words: impl Into<Phrase>) {
        self.request(Request::Reply(words.into()));
    }

    /// Shows a toast that waits its turn, and stays long enough to be read in the middle of play.
    pub fn warn(&mut self, words: impl Into<Phrase>) {
        self.request(Request::Warn(words.into()));
    }

    /// Has the screen reader speak, if one runs.
    pub fn say(&mut self, words: impl Into<Phrase>) {
        self.request(Request::Say(words.into()));
    }

    /// A random number for a deal, a shuffle or an id.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.random()
    }

    /// Starts work for the solver or the dealer. Dropping the result stops it.
    pub fn solve<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Pending<T> {
        let (job, pending) = Job::new(work);
        self.push(Effect::Solve(job));
        pending
    }

    /// Starts a long search in the background, on one thread. Dropping the result stops it.
    pub fn ponder<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Pending<T> {
        let (job, pending) = Job::new(|limits| {
            let one_thread = Limits {
                threads: 1,
                ..limits.clone()
            };
            work(&one_thread)
        });
        self.push(Effect::Ponder(job));
        pending
    }

    /// Starts work that reads files. Dropping the result stops it.
    pub fn load<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Pending<T> {
        let (job, pending) = Job::new(work);
        self.push(Effect::Load(job));
        pending
    }

    /// Takes a job's answer out of `slot`, once it has come. If the job failed, the player is told.
    pub fn answer<T>(&mut self, slot: &mut Option<Pending<T>>) -> Option<T> {
        match Pending::take(slot)? {
            Ok(answer) => Some(answer),
            Err(error) => {
                self.warn(error);
                None
            }
        }
    }

    /// Takes the oldest request that has not been carried out.
    pub fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
