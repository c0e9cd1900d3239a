//! Drives the app with invented times and no window. Its jobs are run, and its saves go through the
//! real writer to a disk in memory; either can be held back.

use crate::disk::MemoryDisk;
use jiff::civil::Date;
use lianliankan::app::{App, Launch, Message};
use lianliankan::game::expedition::{Rank, Run};
use lianliankan::game::modes::{Arcade, Daily};
use lianliankan::game::{Game, Mode, Records, Settings};
use lianliankan::jobs::Job;
use lianliankan::outbox::Effect;
use lianliankan::platform::skins::Library;
use lianliankan::platform::sound::Cue;
use lianliankan::player::PlayerId;
use lianliankan::rules::{Board, Move, Pair, PairError, Pos};
use lianliankan::screens::environment::{Now, System};
use lianliankan::screens::play::{Phase, Play};
use lianliankan::screens::{self, Action, Dialog, Route, Screen, new_games};
use lianliankan::solver::{Limits, Verdict, solve};
use lianliankan::store::{Folders, Report, Saved, Store, Writer};
use lianliankan::widgets::board::intent::IntentKind;
use lianliankan::widgets::{Control, Input, Key, Sprites};
use std::any::Any;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

/// Winnable, unless the 1s in the top row are joined to each other.
pub const TRAP: &str = "1 2 1 1 3 3\n2 1 # # 4 4";

pub fn pair(a: (u8, u8), b: (u8, u8)) -> Pair {
    Pair(Pos::new(a.0, a.1), Pos::new(b.0, b.1))
}

/// A safe move, the losing one, and the last one open.
pub fn into_the_trap() -> [Pair; 3] {
    [
        pair((1, 5), (1, 6)),
        pair((1, 3), (1, 4)),
        pair((2, 5), (2, 6)),
    ]
}

pub struct Player {
    pub app: App,
    pub now: Now,
    pub disk: Arc<MemoryDisk>,
    pub writer: Writer,
    /// Those that are neither jobs nor saves.
    pub effects: Vec<Effect>,
    pub jobs: Vec<Job>,
    pub reports: VecDeque<Report>,
    /// While these are set, jobs are not run and saves are not written.
    pub is_solver_busy: bool,
    pub is_disk_busy: bool,
    pub effort: u64,
}

pub fn system() -> System {
    let skins = library(&folders());
    System {
        locales: vec!["en-US".into()],
        can_draw: |_| true,
        takes_drops: true,
        skins,
        seed: 1,
    }
}

pub fn library(folders: &Folders) -> Library {
    Library {
        own: folders.skins(),
        kde: Vec::new(),
        program: env!("CARGO_BIN_EXE_lianliankan").into(),
    }
}

/// They exist only on a disk in memory.
pub fn folders() -> Folders {
    Folders::within("in-memory".as_ref())
}

impl Player {
    pub fn new() -> Self {
        Self::launch(Arc::default(), folders(), system(), Launch::Resume)
    }

    pub fn launch(disk: Arc<MemoryDisk>, folders: Folders, system: System, launch: Launch) -> Self {
        Self::launch_on(
            jiff::civil::date(2027, 3, 10),
            disk,
            folders,
            system,
            launch,
        )
    }

    pub fn launch_on(
        date: Date,
        disk: Arc<MemoryDisk>,
        folders: Folders,
        system: System,
        launch: Launch,
    ) -> Self {
        let local = date.at(12, 0, 0, 0);
        let now = Now {
            instant: Instant::now(),
            wall: SystemTime::UNIX_EPOCH,
            local,
        };
        let store = Store::on(disk.clone(), folders);
        let (saved, writer) = store.open();
        let (app, first_effects) = App::new(store, saved, system, launch, now);
        let mut player = Self {
            app,
            now,
            disk,
            writer,
            effects: Vec::new(),
            jobs: Vec::new(),
            reports: VecDeque::new(),
            is_solver_busy: false,
            is_disk_busy: false,
            effort: Limits::USUAL_EFFORT,
        };
        player.perform(first_effects);
        player
    }

    /// Another copy of the game, on the same disk.
    pub fn beside(&self) -> Self {
        Self::launch(
            self.disk.clone(),
            folders(),
            System {
                seed: 3,
                ..system()
            },
            Launch::Resume,
        )
    }

    /// As if the game had been killed and started again.
    pub fn relaunched(&self) -> Self {
        Self::launch(
            self.disk.copy(),
            folders(),
            System {
                seed: 2,
                ..system()
            },
            Launch::Resume,
        )
    }

    pub fn on(board: &str) -> Self {
        let mut player = Self::new();
        player.paste(board);
        player
    }

    pub fn update(&mut self, message: impl Into<Message>) {
        let effects = self.app.update(message.into(), self.now);
        self.perform(effects);
    }

    pub fn send(&mut self, message: impl Into<screens::Message>) {
        self.update(message.into());
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Solve(job) | Effect::Ponder(job) | Effect::Load(job) => self.jobs.push(job),
                Effect::Save(save) => self.writer.add(save),
                Effect::SaveOnExit(_) => {}
                other => self.effects.push(other),
            }
        }
        while !self.is_solver_busy && !self.jobs.is_empty() {
            self.finish_job(0);
        }
        if !self.is_disk_busy {
            self.reports.extend(self.writer.write());
            // Taken all at once, since a writer that is failing reports anew after each.
            self.is_disk_busy = true;
            let reports = std::mem::take(&mut self.reports);
            let has_board_report = reports
                .iter()
                .any(|report| matches!(report, Report::Board(_)));
            for report in reports {
                self.update(Message::Store(report));
            }
            self.is_disk_busy = false;
            if has_board_report {
                // The draft is saved again, with the id that its board has been given.
                self.update(Message::JobFinished);
            }
        }
    }

    pub fn finish_job(&mut self, index: usize) {
        self.jobs.remove(index).run(self.effort);
        self.update(Message::JobFinished);
    }

    /// Lets the solver and the disk catch up.
    pub fn settle(&mut self) {
        self.is_solver_busy = false;
        self.is_disk_busy = false;
        self.update(Message::JobFinished);
        self.update(Message::JobFinished);
    }

    pub fn key(&mut self, key: Key) {
        self.update(Input::Key(key));
    }

    pub fn keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        for key in keys {
            self.key(key);
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.update(Message::Pasted(Some(text.into())));
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.app.profile().settings().clone();
        change(&mut settings);
        self.send(Action::ChangeSettings(settings.into()));
    }

    pub fn controls(&self) -> Vec<Control<screens::Message>> {
        self.app.build(&Sprites::default()).0.controls.take()
    }

    pub fn has_button(&self, id: &str) -> bool {
        self.controls().iter().any(|control| control.id == id)
    }

    /// Presses an enabled button, once any card that is due has come up. It may be behind More.
    pub fn choose(&mut self, id: &str) {
        if self
            .screen::<Play>()
            .is_some_and(|play| matches!(play.phase(), Phase::Stuck | Phase::Ended))
        {
            self.wait(0.5);
        }
        if !self.has_button(id) && self.has_button("more") {
            self.choose("more");
        }
        let control = self.controls().into_iter().find(|control| control.id == id);
        self.send(
            control
                .and_then(|control| control.press)
                .unwrap_or_else(|| panic!("no {id}")),
        );
    }

    /// Presses the button that the keyboard starts on.
    pub fn press_default(&mut self) {
        let button = self
            .controls()
            .into_iter()
            .find(|control| control.is_default);
        self.send(button.unwrap().press.unwrap());
    }

    /// Wins any lessons of special tiles that come before a level.
    pub fn pass_lessons(&mut self) {
        while matches!(self.game().mode(), Mode::MechanicLesson(_)) {
            self.win_in(0.0);
            self.wait(0.5);
            self.press_default();
        }
    }

    pub fn go(&mut self, route: Route) {
        self.send(Action::Go(route));
    }

    pub fn go_home(&mut self) {
        self.go(Route::Home);
    }

    pub fn start_free(&mut self) {
        self.send(Action::from(
            new_games::free_play(self.app.world()).unwrap(),
        ));
    }

    pub fn start_level(&mut self, level: u8) {
        self.send(new_games::start_level(level, self.app.profile()).unwrap());
    }

    pub fn start_expedition(&mut self, seed: u64) {
        self.send(Action::from(
            Run::new(seed, Rank::nearest(1)).new_game().unwrap(),
        ));
    }

    pub fn start_arcade(&mut self) {
        self.send(Action::from(
            Arcade::new(self.app.profile().settings().arcade_size).new_game(),
        ));
    }

    pub fn start_daily(&mut self, date: Date) {
        self.send(Action::from(
            Daily::new_game(date, self.now.date()).unwrap(),
        ));
    }

    pub fn set_date(&mut self, date: Date) {
        self.now.local = date.to_datetime(self.now.local.time());
    }

    /// Moves every clock on, without waking the app.
    pub fn skip(&mut self, time: Duration) {
        self.now.instant += time;
        self.now.wall += time;
        self.now.local += time;
    }

    /// Lets time pass, waking the app only when it asks.
    pub fn wait(&mut self, seconds: f64) {
        let end = self.now.instant + Duration::from_secs_f64(seconds);
        while self.now.instant < end {
            let wake = self.app.next_wake().map_or(end, |wake| wake.min(end));
            self.skip(wake.saturating_duration_since(self.now.instant));
            self.update(Input::Tick);
        }
    }

    pub fn intend(&mut self, intent: IntentKind) {
        self.send(intent.by(PlayerId::FIRST));
    }

    pub fn press(&mut self, row: u8, col: u8) {
        self.intend(IntentKind::Press(Pos::new(row, col)));
    }

    /// Presses both tiles and, if asked, the corner, and fails unless that takes them.
    pub fn take(&mut self, play: impl Into<Move>) {
        let play: Move = play.into();
        let Pair(a, b) = play.pair;
        let before = self.board().pairs_left();
        self.press(a.row, a.col);
        self.press(b.row, b.col);
        let ways = &self.play().selection().ways;
        if let Some(&way) = ways.iter().find(|way| way.play == play) {
            self.press(way.corner.row, way.corner.col);
        }
        assert_eq!(
            self.board().pairs_left(),
            before - 1,
            "{a} and {b} were refused"
        );
    }

    pub fn take_each(&mut self, moves: &[impl Into<Move> + Copy]) {
        for &play in moves {
            self.take(play);
        }
    }

    pub fn solution(&self) -> Vec<Move> {
        if self.board().has_pushing()
            && let Some(play) = self.screen::<Play>()
            && self.board().is_won_by(play.plan())
        {
            return play.plan().to_vec();
        }
        let Verdict::Winnable(moves) = solve(self.board()) else {
            panic!("not winnable:\n{}", self.board())
        };
        moves
    }

    pub fn take_any(&mut self) {
        self.take(self.solution()[0]);
    }

    /// Wins the board, with `seconds` more on the clock.
    pub fn win_in(&mut self, seconds: f64) {
        let moves = self.solution();
        self.take(moves[0]);
        self.wait(seconds);
        for &play in &moves[1..] {
            self.take(play);
        }
        assert_eq!(self.phase(), Phase::Ended);
    }

    pub fn screen<S: Screen>(&self) -> Option<&S> {
        (self.app.screen() as &dyn Any).downcast_ref()
    }

    pub fn play(&self) -> &Play {
        self.screen().expect("a game on screen")
    }

    pub fn game(&self) -> &Game {
        self.app.screen().game().expect("a game on screen")
    }

    pub fn board(&self) -> &Board {
        self.game().board()
    }

    pub fn phase(&self) -> Phase {
        self.play().phase()
    }

    pub fn picked(&self) -> Option<Pos> {
        self.play().selection().picked
    }

    pub fn cursor(&self) -> Pos {
        self.play().selection().cursor
    }

    /// Why the last press was refused, while that is on show.
    pub fn refusal(&self) -> Option<PairError> {
        self.play().motion().refusal.map(|refused| refused.error)
    }

    pub fn seconds(&self) -> u64 {
        self.game().time().as_secs()
    }

    pub fn records(&self) -> &Records {
        self.app.profile().records()
    }

    pub fn place(&self) -> Option<usize> {
        self.records().place_of(self.game())
    }

    /// What the next launch would find.
    pub fn saved(&self) -> Saved {
        Store::on(self.disk.copy(), self.app.env().store.folders.clone())
            .open()
            .0
    }

    /// The title and lines of the dialog that is up, in English.
    pub fn dialog(&self) -> Option<String> {
        let (title, lines) = match self.app.env().notices.dialog()? {
            Dialog::Question(question) => (&question.title, &question.lines),
            Dialog::Notice { title, lines } => (title, lines),
            Dialog::Help(_) => return Some("Help".into()),
            Dialog::More(_) => return Some("More".into()),
        };
        Some(
            lines
                .iter()
                .fold(title.to_string(), |text, line| format!("{text} {line}")),
        )
    }

    pub fn toast(&self) -> Option<String> {
        self.app.env().notices.toast().map(ToString::to_string)
    }

    /// The sounds since this or [`Self::copied`] was last asked.
    pub fn heard(&mut self) -> Vec<Cue> {
        let sound = |effect| {
            if let Effect::Sound(cue) = effect {
                Some(cue)
            } else {
                None
            }
        };
        self.effects.drain(..).filter_map(sound).collect()
    }

    /// The combo of each pair among the sounds that [`Self::heard`] would give.
    pub fn heard_combos(&mut self) -> Vec<u8> {
        let mut combos = Vec::new();
        for cue in self.heard() {
            if let Cue::Clear { combo } = cue {
                combos.push(combo);
            }
        }
        combos
    }

    pub fn copied(&mut self) -> Vec<String> {
        let copy = |effect| {
            if let Effect::Copy(text) = effect {
                Some(text)
            } else {
                None
            }
        };
        self.effects.drain(..).filter_map(copy).collect()
    }
}
