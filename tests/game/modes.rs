//! The Journey, Free play, the arcade and the daily board, and what they record.

use crate::board;
use crate::player::{Player, TRAP, into_the_trap};
use jiff::civil::{Date, date};
use lianliankan::game::modes::{Arcade, Daily, Journey, Lesson, arcade};
use lianliankan::game::{Category, Finish, Mode, NewGame, Ranking};
use lianliankan::platform::sound::Cue;
use lianliankan::rules::{Shift, Size};
use lianliankan::screens::journey::JourneyMap;
use lianliankan::screens::play::{self, Phase};
use lianliankan::screens::{Action, new_games};
use lianliankan::widgets::Key;

/// A newcomer who has skipped the lesson, and so is on the first level.
fn on_the_first_level() -> Player {
    let mut player = Player::new();
    player.choose("play");
    player.send(play::Message::Skip);
    player
}

/// Wins the board, which must be of this mode, and presses the default button of its card.
fn win_and_go_on(player: &mut Player, mode: impl Into<Mode>) {
    assert_eq!(player.game().mode(), &mode.into());
    player.win_in(0.0);
    player.wait(0.5);
    player.press_default();
}

#[test]
fn a_newcomer_goes_through_the_lesson_to_the_end_of_the_journey() {
    let mut player = Player::new();
    player.choose("play");
    for step in 1..=4 {
        win_and_go_on(&mut player, Lesson { step });
    }
    for level in 1..=60 {
        player.pass_lessons();
        win_and_go_on(&mut player, Journey { level });
        // After a chapter come its postcard and the map.
        if level % 10 == 0 {
            player.press_default();
            assert!(player.screen::<JourneyMap>().is_some());
            if level < 60 {
                player.press_default();
            }
        }
    }
    let saved = player.saved();
    assert!(saved.records.taught);
    assert_eq!(saved.records.stars.len(), 60);
    assert_eq!(saved.records.tallies[&Category::Journey].best_streak, 60);
    assert!(saved.games.is_empty());
}

fn stars_on_the_card(player: &Player) -> Option<u8> {
    let game = player.game();
    game.presentation().card(game, player.records()).stars
}

#[test]
fn a_quicker_win_earns_more_stars() {
    let mut player = on_the_first_level();
    for (seconds, stars) in [(70.0, 1), (20.0, 3), (40.0, 2)] {
        player.start_level(1);
        player.win_in(seconds);
        assert_eq!(stars_on_the_card(&player), Some(stars), "{seconds} s");
    }
}

/// A player who has won the first level in 70, 20 and 40 seconds, and then quickly with a hint.
fn after_four_wins() -> Player {
    let mut player = on_the_first_level();
    for seconds in [70.0, 20.0, 40.0] {
        player.start_level(1);
        player.win_in(seconds);
    }
    player.start_level(1);
    player.key(Key::Hint);
    player.win_in(1.0);
    player
}

#[test]
fn help_costs_the_third_star() {
    assert_eq!(stars_on_the_card(&after_four_wins()), Some(2));
}

#[test]
fn the_most_stars_of_a_level_are_kept() {
    assert_eq!(after_four_wins().saved().records.stars[&1], 3);
}

#[test]
fn the_table_of_a_level_lists_the_quickest_win_first() {
    let records = after_four_wins().saved().records;
    let table = records.times(&Ranking::Level(1));
    let rows: Vec<_> = table
        .iter()
        .map(|row| (row.time.as_secs(), row.helped))
        .collect();
    assert_eq!(rows, [(16, true), (20, false), (40, false), (70, false)]);
}

/// A player whose countdown has run out, and who has heard nothing else.
fn out_of_time() -> Player {
    let mut player = on_the_first_level();
    player.press(1, 1);
    player.heard();
    player.wait(200.0);
    player
}

#[test]
fn a_countdown_ends_the_game_at_its_limit() {
    let player = out_of_time();
    assert_eq!(player.game().finish(), Some(Finish::TimeUp));
    assert_eq!(player.seconds(), 85);
}

#[test]
fn a_countdown_ticks_through_its_last_ten_seconds() {
    let mut expected = vec![Cue::LastSeconds; 10];
    expected.push(Cue::Loss);
    assert_eq!(out_of_time().heard(), expected);
}

#[test]
fn a_board_cleared_in_overtime_is_no_win() {
    let mut player = out_of_time();
    player.send(play::Message::Overtime);
    player.win_in(5.0);
    assert!(new_games::start_level(2, player.app.profile()).is_none());
    assert_eq!(player.saved().records.tallies[&Category::Journey].wins, 0);
}

fn win_small_free_game(player: &mut Player, seconds: u32) {
    player.set(|settings| settings.size = "6x5".parse().unwrap());
    player.start_free();
    player.win_in(seconds.into());
}

/// The seconds in the saved table of best times, of which there must be just one.
fn only_table(player: &Player) -> Vec<u64> {
    let records = player.saved().records;
    let [(_, rows)] = &records.tables[..] else {
        panic!("{} tables", records.tables.len())
    };
    rows.iter().map(|row| row.time.as_secs()).collect()
}

#[test]
fn a_table_keeps_the_ten_best_times() {
    let mut player = Player::new();
    for seconds in (5..17).rev() {
        win_small_free_game(&mut player, seconds);
        assert_eq!(player.place(), Some(1));
    }
    assert_eq!(only_table(&player), [5, 6, 7, 8, 9, 10, 11, 12, 13, 14]);
}

#[test]
fn a_retry_enters_no_table() {
    let mut player = Player::new();
    win_small_free_game(&mut player, 5);
    player.send(play::Message::Restart);
    player.win_in(1.0);
    assert_eq!(only_table(&player), [5]);
}

#[test]
fn a_pasted_board_enters_no_table() {
    let mut player = Player::on(TRAP);
    player.win_in(1.0);
    assert!(player.saved().records.tables.is_empty());
}

#[test]
fn each_mode_keeps_its_own_unfinished_game() {
    let mut player = on_the_first_level();
    let mut boards = Vec::new();
    for &category in Category::OF_GAMES {
        player.go_home();
        match category {
            Category::Journey => player.start_level(1),
            Category::Free => player.start_free(),
            Category::Expedition => player.start_expedition(1),
            Category::Arcade => player.start_arcade(),
            Category::Daily => player.start_daily(player.now.date()),
            Category::Pack => {
                crate::household::drop_file(&mut player, "fair.zip", &crate::packs::fair());
                player.choose("level-1");
            }
            Category::Versus => unreachable!("a match is not kept as a game"),
        }
        player.take_any();
        boards.push((category, player.board().clone()));
    }

    let mut later = player.relaunched();
    assert_eq!(later.game().rules().category(), Some(Category::Pack));
    for (category, board) in boards {
        later.send(Action::resume(category));
        assert_eq!(later.board(), &board);
    }
}

fn smallest_arcade_size() -> Size {
    let [(size, _), ..] = arcade::BOARDS;
    size
}

/// The points for clearing a level of the arcade in no time. The first level is 0.
fn perfect_score(level: u32) -> u32 {
    // The combo rises over the first 7 of the 42 pairs, and is 8 for the other 35.
    let for_pairs = 10 * (28 + 35 * 8);
    let for_a_full_bar = 5 * ((3500 - 100 * level) * 42 / 1000);
    let for_lives = 100 * (4 + level);
    let for_hints = 50 * (3 + level);
    for_pairs + for_a_full_bar + for_lives + for_hints
}

#[test]
fn an_arcade_run_goes_through_eleven_rules_to_a_high_score() {
    let mut player = Player::new();
    player.start_arcade();
    for (shift, level) in arcade::LEVELS.into_iter().zip(0..) {
        assert_eq!(player.board().shift(), shift);
        assert_eq!(player.game().lives_left(), Some(4 + level));
        assert_eq!(player.game().hints_left(), Some(3 + level));
        player.win_in(0.0);
        // A run outlasts the program, even between two levels.
        if shift == Shift::Left {
            player = player.relaunched();
        }
        if level < 10 {
            player.choose("next-level");
        }
    }
    let records = player.saved().records;
    let [score] = records.scores(smallest_arcade_size()) else {
        panic!("not one score")
    };
    assert_eq!(score.points, (0..11).map(perfect_score).sum::<u32>());
    assert!(score.won);
    assert_eq!(records.tallies[&Category::Arcade].games, 1);
}

/// An arcade run in which three quick pairs and a slow one were taken, in 13 seconds.
fn after_four_arcade_pairs() -> Player {
    let mut player = Player::new();
    player.start_arcade();
    for (pair, pause) in player.solution().into_iter().zip([0.0, 1.0, 2.0, 10.0]) {
        player.wait(pause);
        player.take(pair);
    }
    player
}

#[test]
fn in_the_arcade_quick_pairs_raise_the_pitch() {
    assert_eq!(after_four_arcade_pairs().heard_combos(), [0, 1, 2, 0]);
}

#[test]
fn in_the_arcade_quick_pairs_score_more() {
    assert_eq!(after_four_arcade_pairs().game().score(), Some(70));
}

#[test]
fn in_the_arcade_pairs_refill_the_bar() {
    let time_left = after_four_arcade_pairs().game().time_left().unwrap();
    assert_eq!(time_left.as_millis(), 147_000 - 13_000 + 4_000);
}

#[test]
fn in_the_arcade_nothing_is_undone() {
    let mut player = after_four_arcade_pairs();
    let before = player.game().clone();
    player.keys([Key::Undo, Key::GoBack]);
    assert_eq!(player.game().history().steps().len(), 4);
    assert_eq!(player.game(), &before);
}

#[test]
fn in_the_arcade_hints_run_out() {
    let mut player = after_four_arcade_pairs();
    player.keys([Key::Hint, Key::Pick].repeat(5));
    assert_eq!(player.game().help().hints, 3);
}

/// Plays into the trap, on the board of an arcade run.
fn get_stuck_in(run: Arcade) -> Player {
    let mut player = Player::new();
    player.send(Action::from(NewGame::written(run, board(TRAP))));
    player.take_each(&into_the_trap());
    player
}

#[test]
fn in_the_arcade_being_stuck_costs_a_life() {
    let player = get_stuck_in(Arcade {
        lives: 2,
        ..Arcade::new(smallest_arcade_size())
    });
    assert_eq!(player.game().lives_left(), Some(1));
    assert_eq!(player.phase(), Phase::Playing);
}

#[test]
fn in_the_arcade_losing_the_last_life_ends_the_run() {
    let player = get_stuck_in(Arcade {
        lives: 1,
        ..Arcade::new(smallest_arcade_size())
    });
    assert_eq!(player.game().lives_left(), Some(0));
    assert_eq!(player.phase(), Phase::Ended);
}

fn march(day: i8) -> Date {
    date(2027, 3, day)
}

/// A player who began the board of 10 March on its day, and won it on `day`.
fn after_finishing_on(day: Date) -> Player {
    let mut player = Player::new();
    player.set_date(march(10));
    player.start_daily(march(10));
    player.set_date(day);
    player.win_in(1.0);
    player
}

#[test]
fn a_daily_board_may_run_past_midnight() {
    let player = after_finishing_on(march(11));
    assert_eq!(player.records().daily_streak(march(10)), 1);
}

#[test]
fn a_daily_board_that_takes_days_is_late() {
    let player = after_finishing_on(march(12));
    assert_eq!(player.records().daily_streak(march(10)), 0);
}

/// A player who has won the boards of 10 to 13 March, that of the 11th a day late.
fn after_four_daily_boards() -> Player {
    let mut player = Player::new();
    for (today, day_of_board) in [(10, 10), (12, 11), (12, 12), (13, 13)] {
        player.set_date(march(today));
        player.start_daily(march(day_of_board));
        player.win_in(61.0);
    }
    player
}

#[test]
fn a_streak_counts_days_won_on_the_day() {
    let player = after_four_daily_boards();
    for (today, expected) in [(9, 0), (13, 2), (14, 2), (15, 0)] {
        let streak = player.records().daily_streak(march(today));
        assert_eq!(streak, expected, "on {today} March");
    }
}

#[test]
fn the_result_of_a_daily_board_is_copied_with_the_streak() {
    let mut player = after_four_daily_boards();
    player.choose("daily-copy");
    let lines = [
        "Lianliankan 2027-03-13: cleared in 1:01, without help, streak 2",
        "🥇 Par 3:15",
        "🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩",
    ];
    assert_eq!(player.copied(), [lines.join("\n")]);
}

#[test]
fn a_second_try_does_not_better_a_daily_result() {
    let mut player = after_four_daily_boards();
    player.start_daily(march(13));
    player.win_in(1.0);
    assert!(player.game().is_retry);
    assert_eq!(player.records().daily[&march(13)].time.as_secs(), 61);
}

#[test]
fn tomorrows_board_cannot_be_played_today() {
    assert_eq!(Daily::new_game(march(14), march(13)), None);
}
