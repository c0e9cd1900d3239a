//! Drives the model with invented times, and runs its jobs, with no window, disk or speaker.

use lianliankan::app::{
    App, Command, Effect, Launch, Machine, Message, Now, Outside, Phase, Play, keys::Key,
};
use lianliankan::platform::sound::Cue;
use lianliankan::platform::store::{Save, Saved};
use lianliankan::rules::{Pair, Pos};
use lianliankan::solver::{Verdict, solve};
use std::time::{Duration, Instant};

/// Winnable, unless the 1s in the top row are joined to each other.
pub const TRAP: &str = "1 2 1 1 3 3\n2 1 # # 4 4";

pub fn pair(a: (u8, u8), b: (u8, u8)) -> Pair {
    Pair(Pos::new(a.0, a.1), Pos::new(b.0, b.1))
}

/// A safe move, the losing one, and the last one open.
pub fn into_the_trap() -> [Pair; 3] {
    [pair((1, 5), (1, 6)), pair((1, 3), (1, 4)), pair((2, 5), (2, 6))]
}

pub struct Player {
    pub app: App,
    pub now: Now,
    /// What would be on disk.
    pub disk: Saved,
    pub effects: Vec<Effect>,
    /// While this is set, jobs wait in `effects` and are not run.
    pub is_solver_busy: bool,
}

pub fn machine() -> Machine {
    Machine {
        locale: "en-US".into(),
        can_draw: |_| true,
        takes_drops: true,
        seed: 1,
        data_folder: "data".into(),
    }
}

impl Player {
    pub fn new() -> Self {
        Self::returning(Saved::default(), machine())
    }

    pub fn returning(disk: Saved, machine: Machine) -> Self {
        let now = Now { instant: Instant::now(), date: jiff::civil::date(2027, 3, 10) };
        let (app, effects) = App::new(disk.clone(), machine, Launch::Resume, now);
        let mut player = Self { app, now, disk, effects: Vec::new(), is_solver_busy: false };
        player.perform(effects);
        player
    }

    /// As if the game had been killed and started again.
    pub fn relaunched(&self) -> Self {
        Self::returning(self.disk.clone(), Machine { seed: 2, ..machine() })
    }

    pub fn on(board: &str) -> Self {
        let mut player = Self::new();
        player.send(Outside::Pasted(Some(board.into())));
        player
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        let effects = self.app.update(message.into(), self.now);
        self.perform(effects);
    }

    pub fn perform(&mut self, effects: Vec<Effect>) {
        let mut answers = Vec::new();
        for effect in effects {
            match effect {
                Effect::Think(ticket, job) if !self.is_solver_busy => {
                    answers.push(Message::Answer(ticket, Box::new(job.run())))
                }
                Effect::Save(Save::Settings(settings)) => self.disk.settings = settings,
                Effect::Save(Save::Game(mode, Some(game))) => {
                    _ = self.disk.games.insert(mode, *game)
                }
                Effect::Save(Save::Game(mode, None)) => _ = self.disk.games.remove(&mode),
                Effect::Save(Save::Change(change, _)) => self.disk.records.apply(&change),
                other => self.effects.push(other),
            }
        }
        answers.into_iter().for_each(|answer| self.send(answer));
    }

    pub fn finish_jobs(&mut self) {
        self.is_solver_busy = false;
        let effects = std::mem::take(&mut self.effects);
        self.perform(effects);
    }

    pub fn key(&mut self, key: Key) {
        self.send(Message::Key(key));
    }

    pub fn set(&mut self, change: impl FnOnce(&mut lianliankan::game::Settings)) {
        let mut settings = self.app.settings.clone();
        change(&mut settings);
        self.send(Message::Settings(Box::new(settings)));
    }

    /// Lets time pass, waking the model only when it asks.
    pub fn wait(&mut self, seconds: f64) {
        let end = self.now.instant + Duration::from_secs_f64(seconds);
        while self.now.instant < end {
            self.now.instant = self.app.next_wake().map_or(end, |wake| wake.min(end));
            self.send(Message::Tick);
        }
    }

    pub fn press(&mut self, row: u8, col: u8) {
        self.send(Command::Press(Pos::new(row, col)));
    }

    pub fn take(&mut self, Pair(a, b): Pair) {
        self.send(Command::Press(a));
        self.send(Command::Press(b));
    }

    pub fn solution(&self) -> Vec<Pair> {
        let Verdict::Winnable(moves) = solve(self.play().board()) else {
            panic!("not winnable:\n{}", self.play().board())
        };
        moves
    }

    /// Wins the board, with `seconds` on the clock.
    pub fn win_in(&mut self, seconds: f64) {
        let moves = self.solution();
        self.take(moves[0]);
        self.wait(seconds);
        moves[1..].iter().for_each(|&pair| self.take(pair));
        assert_eq!(self.phase(), Phase::Ended);
    }

    pub fn play(&self) -> &Play {
        self.app.play.as_ref().unwrap()
    }

    pub fn phase(&self) -> Phase {
        self.play().phase()
    }

    pub fn seconds(&self) -> u64 {
        self.play().game.time().as_secs()
    }

    /// The sounds since this was last asked.
    pub fn heard(&mut self) -> Vec<Cue> {
        self.effects
            .drain(..)
            .filter_map(|effect| if let Effect::Sound(cue) = effect { Some(cue) } else { None })
            .collect()
    }
}
