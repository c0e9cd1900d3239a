//! What opens what, and what a level gives besides its stars.

use crate::player::Player;
use crate::screen_reader::start_any_level;
use lianliankan::game::modes::Journey;
use lianliankan::game::modes::journey::{CHAIN_BONUS, LINKS_FOR_BONUS};
use lianliankan::game::{Command, Game, Records, Seal, levels};
use lianliankan::widgets::Key;
use std::time::Duration;

fn having_cleared(levels: impl IntoIterator<Item = u8>) -> Records {
    Records {
        stars: levels.into_iter().map(|level| (level, 1)).collect(),
        ..Records::default()
    }
}

#[test]
fn either_road_leads_on_from_a_fork() {
    let at_fork = having_cleared(1..=3);
    assert!(at_fork.is_open(4) && at_fork.is_open(101));
    assert!(!having_cleared((1..=3).chain(101..=104)).is_open(9));
    for road in [4..=8, 101..=105] {
        let records = having_cleared((1..=3).chain(road));
        assert_eq!(records.level_to_play(), 9);
        assert!(records.is_open(9) && !records.is_open(10));
    }
}

#[test]
fn the_next_level_is_on_the_road_that_the_player_is_further_along() {
    assert_eq!(having_cleared(1..=3).level_to_play(), 4);
    assert_eq!(having_cleared([1, 2, 3, 101]).level_to_play(), 102);
    assert_eq!(having_cleared([1, 2, 3, 4, 5, 101]).level_to_play(), 6);
    assert_eq!(having_cleared(1..=80).level_to_play(), 101);
}

#[test]
fn no_level_ever_closes() {
    let open = |records: &Records| {
        let numbers = levels::all().map(|(number, _)| number);
        numbers
            .filter(|&number| records.is_open(number))
            .collect::<Vec<_>>()
    };
    for takes_side_paths in [false, true] {
        let mut records = Records::default();
        for _ in levels::all() {
            let before = open(&records);
            let mut uncleared = before
                .iter()
                .filter(|&&number| !records.has_cleared(number));
            let next = if takes_side_paths {
                uncleared.next_back()
            } else {
                uncleared.next()
            };
            records.stars.insert(*next.unwrap(), 1);
            assert!(before.iter().all(|&number| records.is_open(number)));
        }
    }
}

#[test]
fn the_card_of_a_side_paths_fourth_level_leads_to_its_puzzle_and_that_to_the_main_road() {
    assert_eq!(levels::after(104), Some(105));
    assert_eq!(levels::after(105), Some(9));
    assert_eq!(levels::after(130), Some(59));
    assert_eq!(levels::after(80), None);
}

#[test]
fn a_chain_adds_time_to_the_countdown_and_to_the_stars_but_not_to_the_record() {
    let mut player = Player::new();
    start_any_level(&mut player, 1);
    let limit = player.game().limit().unwrap();
    let stars_before = player.game().presentation().star_times(player.game());
    for _ in 0..LINKS_FOR_BONUS {
        assert_eq!(player.game().time_left(), Some(limit));
        player.take_any();
    }
    let game = player.game();
    assert_eq!(game.time_left(), Some(limit + CHAIN_BONUS));
    assert_eq!(
        game.presentation().star_times(game)[1],
        stars_before[1] + CHAIN_BONUS
    );
    assert_eq!(game.time(), Duration::ZERO);
    assert_eq!(player.relaunched().game(), game);
}

#[test]
fn a_seal_is_earned_only_with_its_task_done() {
    assert_eq!(levels::level(3).unwrap().seal, Some(Seal::NoUndo));
    let mut player = Player::new();
    start_any_level(&mut player, 3);
    player.take_any();
    player.key(Key::Undo);
    player.win_in(1.0);
    assert!(player.records().seals.is_empty());

    start_any_level(&mut player, 3);
    player.win_in(1.0);
    assert!(player.saved().records.seals.contains(&3));
}

/// The first level, won with this long before each pair.
fn won_with_pauses(seconds: u64) -> Game {
    let board = levels::level(1).unwrap().deal(1).unwrap();
    let lianliankan::solver::Verdict::Winnable(moves) = lianliankan::solver::solve(&board) else {
        panic!("every deal can be won");
    };
    let mut game = Game::new(1, Journey { level: 1 }.into(), board);
    for play in moves {
        game.apply(
            Command::Take(play),
            game.played() + Duration::from_secs(seconds),
        )
        .unwrap();
    }
    game
}

#[test]
fn the_tasks_about_pace_go_by_the_pauses() {
    assert!(Seal::Chain(15).is_done(&won_with_pauses(3)));
    assert!(!Seal::Chain(2).is_done(&won_with_pauses(4)));
    assert!(Seal::Steady(4).is_done(&won_with_pauses(4)));
    assert!(!Seal::Steady(4).is_done(&won_with_pauses(5)));
}

#[test]
fn a_win_after_the_time_ran_out_does_not_say_that_the_level_is_cleared() {
    let mut player = Player::new();
    start_any_level(&mut player, 1);
    player.take_any();
    player.wait(90.0);
    player.choose("overtime");
    player.win_in(1.0);
    let card = player
        .game()
        .presentation()
        .card(player.game(), player.records());
    assert_eq!(card.title.unwrap().to_string(), "Cleared, but out of time");
    assert!(!player.records().is_open(2));
    assert!(player.records().seals.is_empty());
}
