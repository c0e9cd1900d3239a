//! `update`: the Journey, free play, the arcade and the daily board, and what they record.

use crate::player::{Player, TRAP, into_the_trap};
use lianliankan::game::modes::{Arcade, Journey, Lesson, arcade};
use lianliankan::game::{Category, Finish, Mode, NewGame, Ranking};
use lianliankan::platform::sound::Cue;
use lianliankan::rules::Shift;
use lianliankan::screens::play::{Message as InPlay, Phase};
use lianliankan::screens::{Action, journey};
use lianliankan::widgets::Key;

fn taught() -> Player {
    let mut player = Player::new();
    player.choose("play");
    player.send(InPlay::Skip);
    player
}

#[test]
fn a_newcomer_goes_through_the_lesson_to_the_end_of_the_journey() {
    let mut player = Player::new();
    player.choose("play");
    let lessons = (1..=4).map(|step| Mode::from(Lesson { step }));
    for mode in lessons.chain((1..=60).map(|level| Journey { level }.into())) {
        assert_eq!(player.game().mode(), &mode);
        player.win_in(0.0);
        player.wait(0.5);
        // After a chapter come its postcard and the map.
        let presses = match mode {
            Mode::Journey(Journey { level: 60 }) => 2,
            Mode::Journey(Journey { level }) if level % 10 == 0 => 3,
            _ => 1,
        };
        for _ in 0..presses {
            let next = player
                .controls()
                .into_iter()
                .find(|control| control.is_default)
                .unwrap();
            player.send(next.press.unwrap());
        }
    }
    let records = player.saved().records;
    assert!(records.taught && player.screen::<journey::Journey>().is_some());
    assert_eq!(
        (
            records.stars.len(),
            records.tallies[&Category::Journey].best_streak,
            player.saved().games.len()
        ),
        (60, 60, 0)
    );
}

#[test]
fn stars_follow_time_and_help_and_the_best_are_kept() {
    let mut player = taught();
    for (seconds, hint, stars) in [
        (70.0, false, 1),
        (20.0, false, 3),
        (40.0, false, 2),
        (1.0, true, 2),
    ] {
        player.start_level(1);
        if hint {
            player.key(Key::Hint);
        }
        player.win_in(seconds);
        assert_eq!(
            player
                .game()
                .presentation()
                .card(player.game(), player.records())
                .stars,
            Some(stars)
        );
    }
    let records = player.saved().records;
    let times = records
        .times(&Ranking::Level(1))
        .iter()
        .map(|entry| (entry.time.as_secs(), entry.helped));
    assert_eq!(
        times.collect::<Vec<_>>(),
        [(16, true), (20, false), (40, false), (70, false)]
    );
    assert_eq!(player.saved().records.stars[&1], 3);
}

#[test]
fn a_countdown_ticks_runs_out_and_opens_nothing() {
    let mut player = taught();
    player.press(1, 1);
    player.heard();
    player.wait(200.0);
    assert_eq!(
        (player.game().finish(), player.seconds()),
        (Some(Finish::TimeUp), 85)
    );
    assert_eq!(
        player.heard(),
        [vec![Cue::LastSeconds; 10], vec![Cue::Loss]].concat()
    );
    player.send(InPlay::Overtime);
    player.win_in(5.0);
    assert!(journey::play(2, player.app.shared()).is_none());
    assert_eq!(player.saved().records.tallies[&Category::Journey].wins, 0);
}

#[test]
fn a_table_keeps_ten_times_and_no_retry_or_pasted_board() {
    let mut player = Player::on(TRAP);
    player.win_in(1.0);
    player.set(|settings| settings.size = "6x5".parse().unwrap());
    for seconds in (5..17).rev() {
        player.start_free();
        player.win_in(seconds.into());
        assert_eq!(player.place(), Some(1));
    }
    player.send(InPlay::Restart);
    player.win_in(1.0);
    let records = player.saved().records;
    let [(_, times)] = &records.tables[..] else {
        panic!("one table")
    };
    assert_eq!(
        times
            .iter()
            .map(|entry| entry.time.as_secs())
            .collect::<Vec<_>>(),
        (5..15).collect::<Vec<_>>()
    );
}

#[test]
fn each_mode_keeps_its_own_unfinished_game() {
    let mut player = taught();
    let starts: [fn(&mut Player); 4] = [
        |player| player.start_level(1),
        Player::start_free,
        Player::start_arcade,
        |player| player.start_daily(player.now.date()),
    ];
    let boards = starts.map(|start| {
        player.go_home();
        start(&mut player);
        player.take(player.solution()[0]);
        player.board().clone()
    });
    let mut later = player.relaunched();
    assert_eq!(later.game().rules().category(), Some(Category::Daily));
    for (&category, board) in Category::OF_GAMES.iter().zip(boards) {
        later.send(Action::Continue(category));
        assert_eq!(later.board(), &board);
    }
}

#[test]
fn an_arcade_run_goes_through_eleven_rules_to_a_high_score() {
    let mut player = Player::new();
    player.start_arcade();
    for (shift, level) in arcade::LEVELS.into_iter().zip(0..) {
        let game = player.game();
        assert_eq!(
            (
                player.board().shift(),
                game.lives_left().unwrap(),
                game.hints_left().unwrap()
            ),
            (shift, 4 + level, 3 + level)
        );
        player.win_in(0.0);
        if shift == Shift::Left {
            player = player.relaunched();
        }
        (level < 10).then(|| player.choose("next-level"));
    }
    let records = player.saved().records;
    let [score] = records.scores(arcade::BOARDS[0].0) else {
        panic!("one score")
    };
    // 42 pairs at a rising combo, and the bonus for a full bar, the lives and the hints.
    let level = |nth: u32| {
        10 * (28 + 35 * 8) + 5 * ((3500 - 100 * nth) * 42 / 1000) + 100 * (4 + nth) + 50 * (3 + nth)
    };
    assert_eq!(
        (
            score.points,
            score.won,
            player.saved().records.tallies[&Category::Arcade].games
        ),
        ((0..11).map(level).sum(), true, 1)
    );
}

#[test]
fn in_the_arcade_quick_pairs_raise_the_pitch_and_refill_the_bar_and_nothing_is_undone() {
    let mut player = Player::new();
    player.start_arcade();
    for (pair, pause) in player.solution().into_iter().zip([0.0, 1.0, 2.0, 10.0]) {
        player.wait(pause);
        player.take(pair);
    }
    let combos = player.heard().into_iter().filter_map(|cue| {
        if let Cue::Clear { combo } = cue {
            Some(combo)
        } else {
            None
        }
    });
    assert_eq!(combos.collect::<Vec<_>>(), [0, 1, 2, 0]);
    player.key(Key::Undo);
    player.key(Key::GoBack);
    let game = player.game();
    assert_eq!(
        (
            game.score().unwrap(),
            game.history().steps().len(),
            game.time_left().unwrap().as_millis()
        ),
        (70, 4, 147_000 - 13_000 + 4_000)
    );
    [Key::Hint, Key::Pick]
        .repeat(5)
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(player.game().help().hints, 3);
}

#[test]
fn in_the_arcade_being_stuck_costs_a_life_and_the_last_ends_the_run() {
    for (lives, phase) in [(2, Phase::Playing), (1, Phase::Ended)] {
        let mut player = Player::new();
        let run = Arcade {
            lives,
            ..Arcade::new(arcade::BOARDS[0].0)
        };
        player.send(Action::from(NewGame::written(run, crate::board(TRAP))));
        into_the_trap()
            .into_iter()
            .for_each(|pair| player.take(pair));
        assert_eq!(
            (player.phase(), player.game().lives_left().unwrap()),
            (phase, lives - 1)
        );
    }
}

#[test]
fn a_daily_board_may_run_past_midnight_but_not_for_days() {
    let streaks = [11, 12].map(|finished| {
        let mut player = Player::new();
        let day = player.now.date();
        player.start_daily(day);
        player.set_date(jiff::civil::date(2027, 3, finished));
        player.win_in(1.0);
        player.records().daily_streak(day)
    });
    assert_eq!(streaks, [1, 0]);
}

#[test]
fn a_streak_counts_days_won_on_the_day() {
    let mut player = Player::new();
    let day = |day| jiff::civil::date(2027, 3, day);
    for (today, board) in [(10, 10), (12, 11), (12, 12), (13, 13)] {
        player.set_date(day(today));
        player.start_daily(day(board));
        player.win_in(61.0);
    }
    assert_eq!(
        [9, 13, 14, 15].map(|today| player.records().daily_streak(day(today))),
        [0, 2, 2, 0]
    );
    player.choose("daily-copy");
    assert_eq!(
        player.copied(),
        [
            "Lianliankan 2027-03-13: cleared in 1:01, without help, streak 2\n🥇 Par 3:15\n🟥🟩🟩🟩🟩🟩🟩🟩🟩🟩"
        ]
    );
    player.start_daily(day(13));
    player.win_in(1.0);
    assert_eq!(
        lianliankan::game::modes::Daily::new_game(day(14), day(13)),
        None
    );
    assert_eq!(
        (
            player.game().is_retry,
            player.records().daily[&day(13)].time.as_secs()
        ),
        (true, 61)
    );
}
