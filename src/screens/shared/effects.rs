//! What `update` asks the shell to do, as data.

use crate::jobs::{Job, Pending};
use crate::platform::picker::Wanted;
use crate::platform::sound::{Cue, Mix, Recordings};
use crate::solver::Limits;
use crate::store::Save;
use std::path::PathBuf;

#[derive(Debug)]
pub enum Effect {
    Sound(Cue),
    /// Where the later sounds of this update come from: from -1 at the left to 1 at the right.
    Pan(f32),
    Mix(Mix),
    UseRecordings(Recordings),
    Save(Save),
    /// Written only if the program ends before the next save.
    SaveOnExit(Save),
    /// Work for the solver or the dealer.
    Solve(Job),
    /// A long search that nobody waits for, on one thread of low priority.
    Ponder(Job),
    /// Work on files. It has threads of its own, so that a slow disk holds up no hint.
    Load(Job),
    Copy(String),
    Paste,
    Pick(Wanted),
    /// In the system's file manager.
    ShowFolder(PathBuf),
    SaveWindowPlacement,
    ToggleFullScreen,
    CheckMinimised,
    Quit,
}

/// The effects of the present update.
#[derive(Debug, Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.0.push(effect);
    }

    pub fn sound(&mut self, cue: Cue) {
        self.push(Effect::Sound(cue));
    }

    pub fn solve<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Pending<T> {
        self.job(Effect::Solve, work)
    }

    pub fn ponder<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Pending<T> {
        self.job(Effect::Ponder, |limits| {
            work(&Limits {
                threads: 1,
                ..limits.clone()
            })
        })
    }

    pub fn load<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Pending<T> {
        self.job(Effect::Load, work)
    }

    fn job<T: Send + 'static>(
        &mut self,
        effect: fn(Job) -> Effect,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Pending<T> {
        let (job, answer) = Job::new(work);
        self.push(effect(job));
        answer
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.0)
    }
}
