//! The ways to play puzzles, and what is kept of each.

use super::solving::{miss_puzzle, play_one_right_move, solve_puzzle, solving};
use crate::player::Player;
use jiff::ToSpan;
use lianliankan::app::Message;
use lianliankan::game::{DailyPuzzle, PuzzleRecords, ThemeScore};
use lianliankan::puzzles::{Puzzle, Theme, canonical_form, library};
use lianliankan::screens::Route;
use lianliankan::widgets::Key;

fn choosing(buttons: &[&str]) -> Player {
    let mut player = Player::new();
    choose_again(&mut player, buttons);
    player
}

fn choose_again(player: &mut Player, buttons: &[&str]) {
    player.go_home();
    player.choose("mode-puzzles");
    for id in buttons {
        player.choose(id);
    }
}

fn on_show(player: &Player) -> Puzzle {
    solving(player).puzzle().unwrap().clone()
}

fn kept(player: &Player) -> PuzzleRecords {
    player.saved().records.puzzles
}

fn seconds_left(player: &Player) -> u64 {
    solving(player).time_left().unwrap().as_secs()
}

#[test]
fn solving_raises_the_rating_which_brings_harder_puzzles() {
    let mut player = choosing(&["puzzle-solve"]);
    let mut forms = std::collections::BTreeSet::new();
    for _ in 0..12 {
        let puzzle = on_show(&player);
        assert!(
            puzzle
                .rating
                .abs_diff(kept(&player).rating().whole_points())
                < 50
        );
        assert!(forms.insert(canonical_form(&puzzle.board)));
        solve_puzzle(&mut player);
        player.choose("puzzle-next");
    }
    let records = kept(&player);
    assert!(records.rating().whole_points() > 1400);
    assert_eq!(records.history.len(), 13);
    assert_eq!(records.tries(), 12);
}

#[test]
fn only_the_first_try_is_rated() {
    let mut player = choosing(&["puzzle-solve"]);
    let theme = on_show(&player).theme;
    miss_puzzle(&mut player);
    let after_miss = kept(&player);
    assert!(after_miss.rating().whole_points() < 800);
    player.choose("puzzle-again");
    miss_puzzle(&mut player);
    player.choose("puzzle-again");
    solve_puzzle(&mut player);
    assert_eq!(kept(&player), after_miss);
    assert_eq!(
        after_miss.score_in(theme),
        ThemeScore {
            solved: 0,
            tried: 1
        }
    );
}

#[test]
fn leaving_a_puzzle_neither_costs_points_nor_gets_rid_of_it() {
    let player = choosing(&["puzzle-solve"]);
    let mut later = player.relaunched();
    choose_again(&mut later, &["puzzle-solve"]);
    assert_eq!(on_show(&later), on_show(&player));
    assert_eq!(kept(&later).rating, None);
}

#[test]
fn a_missed_puzzle_comes_back_days_later_in_disguise_until_it_is_solved() {
    let mut player = choosing(&["puzzle-solve"]);
    let mut missed = on_show(&player).board;
    let form = canonical_form(&missed);
    for _ in 0..2 {
        miss_puzzle(&mut player);
        player.set_date(player.now.date() + 2.days());
        choose_again(&mut player, &["puzzle-solve"]);
        assert_ne!(canonical_form(&on_show(&player).board), form);
        player.set_date(player.now.date() + 1.day());
        choose_again(&mut player, &["puzzle-solve"]);
        let returned = on_show(&player).board;
        assert_eq!(canonical_form(&returned), form);
        assert!(!returned.is_renaming_of(&missed));
        missed = returned;
    }
    solve_puzzle(&mut player);
    assert_eq!(kept(&player).missed, []);
    assert_eq!(kept(&player).tries(), 1);
}

#[test]
fn a_lesson_leads_to_puzzles_of_its_theme() {
    let mut player = choosing(&["motif-fuse", "puzzle-practise"]);
    for _ in 0..3 {
        assert_eq!(on_show(&player).theme, Theme::Fuse);
        solve_puzzle(&mut player);
        player.choose("puzzle-next");
    }
}

#[test]
fn two_copies_both_count_their_puzzles() {
    let mut first = choosing(&["puzzle-solve"]);
    let mut second = first.beside();
    choose_again(&mut second, &["motif-ice", "puzzle-practise"]);
    solve_puzzle(&mut first);
    miss_puzzle(&mut second);
    assert_eq!(kept(&first).tries(), 2);
    assert_eq!(kept(&first).missed.len(), 1);
}

#[test]
fn a_result_waits_out_any_failure_of_the_disk_and_counts_once() {
    for first in 0..40 {
        for length in [1, 3, 9999] {
            let mut player = choosing(&["puzzle-solve"]);
            let start = player.disk.state().count + first;
            player.disk.state().failing = start..start + length;
            miss_puzzle(&mut player);
            player.disk.state().failing = 0..0;
            player.settle();
            let records = kept(&player);
            assert_eq!(
                (records.tries(), records.missed.len()),
                (1, 1),
                "{first}+{length}"
            );
        }
    }
}

#[test]
fn a_streak_climbs_survives_a_kill_and_ends_at_the_first_mistake() {
    let mut player = choosing(&["streak"]);
    let easiest = on_show(&player).rating;
    for _ in 0..4 {
        solve_puzzle(&mut player);
    }
    player.choose("puzzle-skip");
    assert!(!player.has_button("puzzle-skip"));
    let puzzle = on_show(&player);
    assert!(puzzle.rating > easiest + 300);

    let mut player = player.relaunched();
    choose_again(&mut player, &["streak"]);
    assert_eq!(on_show(&player), puzzle);
    miss_puzzle(&mut player);
    player.wait(5.0);
    player.choose("puzzle-again");
    solve_puzzle(&mut player);
    let records = kept(&player);
    assert_eq!((records.best_streak, records.open_streak()), (4, None));
    assert_eq!(records.rating, None);
    player.choose("streak-new");
    assert!(on_show(&player).rating < easiest + 50);
}

#[test]
fn a_storm_pays_for_right_moves_charges_for_wrong_ones_and_ends_on_time() {
    let mut player = choosing(&["storm"]);
    player.wait(20.0);
    player.choose("play");
    assert_eq!(seconds_left(&player), 180);
    let mut moves = 0;
    let mut solved = 0;
    while moves < 5 {
        moves += solve_puzzle(&mut player);
        solved += 1;
    }
    assert_eq!(seconds_left(&player), 184);
    miss_puzzle(&mut player);
    assert_eq!(seconds_left(&player), 174);
    assert!(!player.has_button("puzzle-again"));
    assert_eq!(kept(&player).best_storm, solved);

    player.wait(175.0);
    assert!(!player.has_button("storm-new"));
    player.wait(2.0);
    player.choose("storm-new");
    assert_eq!(seconds_left(&player), 180);
}

#[test]
fn a_storm_counts_a_move_whose_verdict_is_late() {
    let mut player = choosing(&["storm", "play"]);
    player.wait(179.0);
    player.is_solver_busy = true;
    play_one_right_move(&mut player);
    player.wait(3.0);
    assert_eq!(seconds_left(&player), 1);
}

#[test]
fn a_storm_stands_still_and_is_hidden_while_paused() {
    let mut player = choosing(&["storm", "play"]);
    player.wait(10.0);
    player.update(Message::Minimised);
    player.wait(60.0);
    player.key(Key::Copy);
    assert_eq!(player.copied(), Vec::<String>::new());
    assert_eq!(seconds_left(&player), 170);
    player.key(Key::Pause);
    player.wait(5.0);
    assert_eq!(seconds_left(&player), 165);
}

#[test]
fn the_daily_puzzle_is_beside_the_daily_board_and_remembers_a_miss() {
    let mut player = Player::new();
    let today = player.now.date();
    player.go(Route::Calendar(None));
    player.choose("puzzle-daily");
    assert_eq!(
        Some(on_show(&player)),
        library::of_day(today).unwrap().puzzle()
    );
    miss_puzzle(&mut player);
    choose_again(&mut player, &["puzzle-daily"]);
    solve_puzzle(&mut player);
    assert_eq!(kept(&player).daily[&today], DailyPuzzle::SolvedAfterMiss);
}
