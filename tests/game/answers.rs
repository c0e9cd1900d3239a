//! Jobs: answers that come late, out of order, undecided or never.

use crate::player::{Player, TRAP, folders, into_the_trap, system};
use lianliankan::app::{Launch, Message};
use lianliankan::jobs::{Job, JobError, Pending, Pool};
use lianliankan::screens::home::Home;
use lianliankan::screens::play::{Advice, Phase};
use lianliankan::screens::statistics::Statistics;
use lianliankan::screens::{Action, go};
use lianliankan::widgets::{Input, Key};
use std::collections::HashSet;
use std::sync::{Arc, mpsc};
use std::thread;

#[test]
fn a_pool_stops_work_that_nobody_waits_for_and_outlives_a_panic() {
    let ((finished, finishes), (started, starts)) = (mpsc::channel(), mpsc::channel());
    let mut pool = Pool::new("test", move || finished.send(()).unwrap());
    let threads: HashSet<_> = (0..50)
        .map(|_| {
            let started = started.clone();
            // Only being cancelled ends this, so the third could not start otherwise.
            let (job, _pending) = Job::new(move |limits| {
                started.send(thread::current().id()).unwrap();
                while !limits.cancel.is_set() {
                    thread::yield_now();
                }
            });
            pool.run(job);
            starts.recv().unwrap()
        })
        .collect();
    assert!(threads.len() <= 2);
    let results = [true, true, true, false].map(|fails| {
        let (job, pending) = Job::new(move |_| if fails { panic!("on purpose") } else { 7 });
        pool.run(job);
        finishes.recv().unwrap();
        Pending::take(&mut Some(pending)).unwrap()
    });
    assert_eq!(
        results,
        [Err(JobError), Err(JobError), Err(JobError), Ok(7)]
    );
}

#[test]
fn holding_undo_with_the_coach_on_leaves_one_search_wanted() {
    let player = Player::new();
    let lost = include_bytes!("../fixtures/release-1.0.0/other-games/lost-inward-free.json");
    player.disk.state().files.insert(
        folders().game(lianliankan::game::Category::Free),
        lost.into(),
    );
    let mut player = player.relaunched();
    player.send(Action::Continue(lianliankan::game::Category::Free));
    player.set(|settings| settings.coach = true);
    (player.is_solver_busy, player.is_disk_busy) = (true, true);
    (0..100).for_each(|_| player.key(Key::Undo));
    let wanted = player.jobs.iter().filter(|job| job.is_wanted()).count();
    assert_eq!(
        (
            player.game().history().steps().len(),
            player.jobs.len(),
            wanted
        ),
        (257, 100, 1)
    );
    player.go_home();
    assert!(!player.jobs.iter().any(Job::is_wanted));
}

#[test]
fn a_job_that_fails_says_so_and_can_be_asked_again() {
    let mut player = Player::on(TRAP);
    player.is_solver_busy = true;
    player.key(Key::Hint);
    player.jobs.clear();
    player.settle();
    assert!(player.toast().unwrap().starts_with("Something went wrong") && player.seconds() == 0);
    player.key(Key::Hint);
    assert!(matches!(player.play().advice(), Some(Advice::SafeHint(_))));
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    for key in [Key::Hint, Key::Shuffle, Key::GoBack] {
        let mut player = Player::on(TRAP);
        player.take(into_the_trap()[2]);
        player.is_solver_busy = true;
        player.key(key);
        player.jobs.pop().unwrap().run(player.effort);
        player.take(into_the_trap()[0]);
        assert_eq!(
            player.board().pairs_left(),
            3,
            "an answer that came first is used first"
        );

        let mut player = Player::on(TRAP);
        player.take(into_the_trap()[2]);
        player.is_solver_busy = true;
        player.key(key);
        player.take(into_the_trap()[0]);
        assert_eq!(player.jobs.len(), 1);
        player.settle();
        assert_eq!(
            (player.play().advice(), player.game().help().any()),
            (None, false)
        );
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
        assert_eq!(
            player.saved().games.into_keys().collect::<Vec<_>>(),
            [lianliankan::game::Category::Daily]
        );
    }
}

#[test]
fn a_board_that_arrives_after_the_player_has_gone_elsewhere_is_dropped() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, TRAP).unwrap();
    let ways_out = [go(|_| Statistics), Action::Back, Action::ShowHelp];
    for (way_out, is_dropped) in ways_out.iter().flat_map(|way| [(way, false), (way, true)]) {
        let mut player = Player::new();
        player.is_solver_busy = true;
        if is_dropped {
            player.update(Input::Dropped(file.path().into()))
        } else {
            player.start_free()
        }
        player.send(way_out.clone());
        player.settle();
        assert!(player.app.screen().game().is_none() && player.saved().games.is_empty());
    }
}

#[test]
fn a_pair_taken_while_a_deal_is_on_its_way_is_not_thrown_away_unasked() {
    let mut player = Player::on(TRAP);
    player.is_solver_busy = true;
    player.start_free();
    player.take(into_the_trap()[0]);
    player.settle();
    assert!(player.dialog().unwrap().starts_with("Give up") && player.board().pairs_left() == 4);
}

#[test]
fn help_that_has_become_too_dear_by_the_time_it_arrives_is_refused() {
    for (key, price) in [(Key::Hint, 15.0), (Key::Shuffle, 30.0)] {
        let mut player = Player::new();
        player.set(|settings| (settings.size, settings.countdown) = ("4x3".parse().unwrap(), true));
        player.start_free();
        player.press(1, 1);
        player.wait(45.0 - price - 0.1);
        player.is_solver_busy = true;
        player.key(key);
        player.wait(0.2);
        player.finish_job(0);
        assert_eq!(
            (player.phase(), player.game().help().any()),
            (Phase::Playing, false)
        );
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
    player.key(Key::Hint);
    let Some(Advice::UnprovenHint(pair)) = player.play().advice() else {
        panic!("{:?}", player.play().advice())
    };
    player.take(pair);
    assert_eq!(player.play().advice(), None);
    player.key(Key::GoBack);
    assert_eq!(player.play().advice(), Some(Advice::NoWayBack));
    player.effort = lianliankan::solver::Limits::USUAL_EFFORT;
    player.key(Key::Hint);
    assert_eq!(player.play().advice(), Some(Advice::Lost));
}

#[test]
fn records_that_come_back_late_undo_no_win() {
    let mut player = Player::launch(Arc::default(), folders(), system(), Launch::FreePlay);
    player.is_disk_busy = true;
    player.win_in(1.0);
    let early = player.writer.write();
    player.start_free();
    player.win_in(1.0);
    assert_eq!(early.len(), 1);
    early
        .into_iter()
        .for_each(|report| player.update(Message::Store(report)));
    assert_eq!(player.records().timed_games().count(), 2);
    player.send(go(|_| Home));
    player.settle();
    assert_eq!(&player.saved().records, player.records());
}
