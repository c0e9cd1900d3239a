//! Jobs: answers that come late, out of order, undecided or never.

use crate::player::{Player, TRAP, folders, into_the_trap, system};
use lianliankan::app::{Launch, Message};
use lianliankan::game::Category;
use lianliankan::jobs::{Job, JobError, Pending, Pool};
use lianliankan::screens::play::{Advice, Phase};
use lianliankan::screens::{Action, Route};
use lianliankan::solver::Limits;
use lianliankan::widgets::{Input, Key};
use std::collections::HashSet;
use std::sync::{Arc, mpsc};
use std::thread;

/// The keys that put a question to the solver.
const ASKING_KEYS: [Key; 3] = [Key::Hint, Key::Shuffle, Key::GoBack];

/// A pool of real threads, and the channel on which it says that an answer is ready.
struct WatchedPool {
    pool: Pool,
    finishes: mpsc::Receiver<()>,
}

impl WatchedPool {
    fn new() -> Self {
        let (finished, finishes) = mpsc::channel();
        let pool = Pool::new("test", move || finished.send(()).unwrap());
        Self { pool, finishes }
    }

    /// Runs `work`, and takes its answer as soon as the pool says that one is ready.
    fn answer(&mut self, work: fn() -> u8) -> Result<u8, JobError> {
        let (job, pending) = Job::new(move |_| work());
        self.pool.run(job);
        self.finishes.recv().unwrap();
        Pending::take(&mut Some(pending)).unwrap()
    }
}

#[test]
fn a_pool_stops_work_that_nobody_waits_for() {
    let mut watched = WatchedPool::new();
    let mut threads = HashSet::new();
    for _ in 0..50 {
        let (started, starts) = mpsc::channel();
        // Only being cancelled ends this, so the third could not start otherwise.
        let (job, pending) = Job::new(move |limits| {
            started.send(thread::current().id()).unwrap();
            while !limits.cancel.is_set() {
                thread::yield_now();
            }
        });
        watched.pool.run(job);
        threads.insert(starts.recv().unwrap());
        drop(pending);
    }
    assert!(threads.len() <= 2);
    // The stopped jobs were not announced, so the first word from the pool is about this one.
    assert_eq!(watched.answer(|| 7), Ok(7));
}

#[test]
fn a_pool_outlives_more_panics_than_it_has_threads() {
    let mut watched = WatchedPool::new();
    for _ in 0..3 {
        assert_eq!(watched.answer(|| panic!("on purpose")), Err(JobError));
    }
    assert_eq!(watched.answer(|| 7), Ok(7));
}

/// A player who has undone 100 moves of a long lost game, with the coach on and no answer yet.
fn after_holding_undo() -> Player {
    let player = Player::new();
    let lost = include_bytes!("../fixtures/release-1.0.0/other-games/lost-inward-free.json");
    let path = folders().game(Category::Free);
    player.disk.state().files.insert(path, lost.into());

    let mut player = player.relaunched();
    player.send(Action::resume(Category::Free));
    player.set(|settings| settings.coach = true);
    player.is_solver_busy = true;
    player.is_disk_busy = true;
    player.keys([Key::Undo; 100]);
    player
}

fn wanted_jobs(player: &Player) -> usize {
    player.jobs.iter().filter(|job| job.is_wanted()).count()
}

#[test]
fn holding_undo_with_the_coach_on_leaves_one_search_wanted() {
    let player = after_holding_undo();
    assert_eq!(player.game().history().steps().len(), 257);
    assert_eq!(player.jobs.len(), 100);
    assert_eq!(wanted_jobs(&player), 1);
}

#[test]
fn leaving_a_game_leaves_no_search_wanted() {
    let mut player = after_holding_undo();
    player.go_home();
    assert_eq!(wanted_jobs(&player), 0);
}

fn after_a_failed_hint() -> Player {
    let mut player = Player::on(TRAP);
    player.is_solver_busy = true;
    player.key(Key::Hint);
    player.jobs.clear();
    player.settle();
    player
}

#[test]
fn a_job_that_fails_says_so() {
    let toast = after_a_failed_hint().toast().unwrap();
    assert!(toast.starts_with("Something went wrong"));
}

#[test]
fn a_hint_that_fails_costs_nothing() {
    assert_eq!(after_a_failed_hint().seconds(), 0);
}

#[test]
fn a_hint_that_fails_can_be_asked_for_again() {
    let mut player = after_a_failed_hint();
    player.key(Key::Hint);
    assert!(matches!(player.play().advice(), Some(Advice::SafeHint(_))));
}

/// A player who has taken a pair and pressed `key`, and waits for the solver.
fn waiting_after(key: Key) -> Player {
    let mut player = Player::on(TRAP);
    player.take(into_the_trap()[2]);
    player.is_solver_busy = true;
    player.key(key);
    player
}

#[test]
fn an_answer_that_is_collected_with_a_press_does_not_swallow_it() {
    for key in ASKING_KEYS {
        let mut player = waiting_after(key);
        player.jobs.pop().unwrap().run(player.effort);
        player.take(into_the_trap()[0]);
        assert_eq!(player.board().pairs_left(), 3, "{key:?}");
    }
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    for key in ASKING_KEYS {
        let mut player = waiting_after(key);
        player.take(into_the_trap()[0]);
        assert_eq!(player.jobs.len(), 1, "{key:?}");
        player.settle();
        assert_eq!(player.play().advice(), None, "{key:?}");
        assert!(!player.game().help().any(), "{key:?}");
    }
}

#[test]
fn of_two_deals_the_one_asked_for_last_is_played_whichever_comes_first() {
    for first in [0, 1] {
        let mut player = Player::new();
        player.is_solver_busy = true;
        player.start_arcade();
        player.start_daily(player.now.date());
        player.finish_job(first);
        player.finish_job(0);
        let saved: Vec<_> = player.saved().games.into_keys().collect();
        assert_eq!(saved, [Category::Daily]);
    }
}

/// Checks that the board which `ask` sends for is not played once the player has gone elsewhere.
fn assert_is_dropped_on_leaving(ask: impl Fn(&mut Player)) {
    for way_out in [
        Action::Go(Route::Statistics),
        Action::Back,
        Action::ShowHelp,
    ] {
        let mut player = Player::new();
        player.is_solver_busy = true;
        ask(&mut player);
        assert_eq!(wanted_jobs(&player), 1);
        player.send(way_out.clone());
        player.settle();
        assert!(player.app.screen().game().is_none(), "{way_out:?}");
        assert!(player.saved().games.is_empty(), "{way_out:?}");
    }
}

#[test]
fn a_deal_that_arrives_after_the_player_has_gone_elsewhere_is_not_played() {
    assert_is_dropped_on_leaving(Player::start_free);
}

#[test]
fn a_file_that_is_read_after_the_player_has_gone_elsewhere_is_not_played() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, TRAP).unwrap();
    assert_is_dropped_on_leaving(|player| player.update(Input::Dropped(file.path().into())));
}

#[test]
fn a_pair_taken_while_a_deal_is_on_its_way_is_not_thrown_away_unasked() {
    let mut player = Player::on(TRAP);
    player.is_solver_busy = true;
    player.start_free();
    player.take(into_the_trap()[0]);
    player.settle();
    assert!(player.dialog().unwrap().starts_with("Give up"));
    assert_eq!(player.board().pairs_left(), 4);
}

#[test]
fn help_that_has_become_too_dear_by_the_time_it_arrives_is_refused() {
    let countdown = 45.0;
    for (key, price) in [(Key::Hint, 15.0), (Key::Shuffle, 30.0)] {
        let mut player = Player::new();
        player.set(|settings| {
            settings.size = "4x3".parse().unwrap();
            settings.countdown = true;
        });
        player.start_free();
        player.press(1, 1);
        player.wait(countdown - price - 0.1);
        player.is_solver_busy = true;
        player.key(key);
        player.wait(0.2);
        player.finish_job(0);
        assert_eq!(player.phase(), Phase::Playing);
        assert!(!player.game().help().any());
        assert_eq!(
            player.toast().unwrap(),
            "There is not enough time left to pay for that."
        );
    }
}

#[test]
fn with_too_small_a_budget_nothing_is_claimed() {
    let mut player = Player::new();
    player.effort = 10;
    player.set(|settings| settings.coach = true);
    player.paste(include_str!("../boards/unwinnable.txt"));
    player.choose("ask-add-boards-first");
    player.key(Key::Hint);
    let Some(Advice::UnprovenHint(hint)) = player.play().advice() else {
        panic!("{:?}", player.play().advice())
    };
    player.take(hint);
    assert_eq!(player.play().advice(), None);
    player.key(Key::GoBack);
    assert_eq!(player.play().advice(), Some(Advice::NoWayBack));

    player.effort = Limits::USUAL_EFFORT;
    player.key(Key::Hint);
    assert_eq!(player.play().advice(), Some(Advice::Lost));
}

#[test]
fn records_that_come_back_late_undo_no_win() {
    let mut player = Player::launch(Arc::default(), folders(), system(), Launch::FreePlay);
    player.is_disk_busy = true;
    player.win_in(1.0);
    let late_reports = player.writer.write();
    assert_eq!(late_reports.len(), 1);

    player.start_free();
    player.win_in(1.0);
    for report in late_reports {
        player.update(Message::Store(report));
    }
    assert_eq!(player.records().timed_games().count(), 2);

    player.go_home();
    player.settle();
    assert_eq!(&player.saved().records, player.records());
}
