//! `update`: the Journey, free play, the arcade and the daily board, and what they record.

use crate::player::{Player, TRAP, machine};
use lianliankan::app::{Command, Effect, Finish, Message, Phase, Screen, Start, keys::Key};
use lianliankan::game::{Contest, Game, Mode, Ranking, arcade};
use lianliankan::platform::{sound::Cue, store::Saved};
use lianliankan::rules::Shift;

fn taught() -> Player {
    let mut player = Player::new();
    player.send(Start::Journey);
    player.send(Command::SkipLesson);
    player
}

fn finish(player: &Player) -> Finish {
    player.play().ending.unwrap().finish
}

#[test]
fn a_newcomer_goes_through_the_lesson_to_the_end_of_the_journey() {
    let mut player = Player::new();
    player.send(Start::Journey);
    for contest in (1..=4)
        .map(|step| Contest::Lesson { step })
        .chain((1..=60).map(|level| Contest::Journey { level }))
    {
        assert_eq!(player.play().game.contest, contest);
        player.win_in(0.0);
        player.send(Command::Next);
    }
    let records = player.relaunched().app.records;
    assert_eq!(
        (records.stars.len(), records.tallies[&Mode::Journey].best_streak, player.disk.games.len()),
        (60, 60, 0)
    );
}

#[test]
fn stars_follow_time_and_help_and_the_best_are_kept() {
    let mut player = taught();
    for (seconds, hint, stars) in
        [(70.0, false, 1), (20.0, false, 3), (40.0, false, 2), (1.0, true, 2)]
    {
        player.send(Start::Level(1));
        if hint {
            player.key(Key::Hint);
        }
        player.win_in(seconds);
        assert_eq!(player.play().ending.unwrap().stars, Some(stars));
    }
    let times = player
        .disk
        .records
        .times(&Ranking::Level(1))
        .iter()
        .map(|entry| (entry.time.as_secs(), entry.helped));
    assert_eq!(times.collect::<Vec<_>>(), [(16, true), (20, false), (40, false), (70, false)]);
    assert_eq!(player.disk.records.stars[&1], 3);
}

#[test]
fn a_countdown_ticks_runs_out_and_opens_nothing() {
    let mut player = taught();
    player.press(1, 1);
    player.heard();
    player.wait(200.0);
    assert_eq!((finish(&player), player.seconds()), (Finish::TimeUp, 85));
    assert_eq!(player.heard(), [vec![Cue::LastSeconds; 10], vec![Cue::Loss]].concat());
    player.send(Command::Overtime);
    player.win_in(5.0);
    player.send(Start::Level(2));
    assert_eq!(
        (player.play().game.contest.clone(), player.disk.records.tallies[&Mode::Journey].wins),
        (Contest::Journey { level: 1 }, 0)
    );
}

#[test]
fn a_table_keeps_ten_times_and_no_retry_or_pasted_board() {
    let mut player = Player::on(TRAP);
    player.win_in(1.0);
    player.set(|settings| settings.size = "6x5".parse().unwrap());
    for seconds in (5..17).rev() {
        player.send(Start::Free);
        player.win_in(seconds.into());
        assert_eq!(player.play().ending.unwrap().place, Some(1));
    }
    player.send(Command::Restart);
    player.win_in(1.0);
    let [(_, times)] = &player.disk.records.tables[..] else { panic!("one table") };
    assert_eq!(
        times.iter().map(|entry| entry.time.as_secs()).collect::<Vec<_>>(),
        (5..15).collect::<Vec<_>>()
    );
}

#[test]
fn each_mode_keeps_its_own_unfinished_game() {
    let mut player = taught();
    let boards =
        [Start::Journey, Start::Free, Start::Arcade, Start::Daily(player.now.date)].map(|start| {
            player.send(Screen::Home);
            player.send(start);
            player.take(player.solution()[0]);
            player.play().board().clone()
        });
    let mut later = player.relaunched();
    assert_eq!(later.play().game.contest.mode(), Some(Mode::Daily));
    for (mode, board) in Mode::ALL.into_iter().zip(boards) {
        later.send(Start::Continue(mode));
        assert_eq!(later.play().board(), &board);
    }
}

#[test]
fn an_arcade_run_goes_through_eleven_rules_to_a_high_score() {
    let mut player = Player::new();
    player.send(Start::Arcade);
    for (shift, level) in arcade::LEVELS.into_iter().zip(0..) {
        let run = player.play().game.run().unwrap();
        assert_eq!(
            (player.play().board().shift(), run.lives, run.hints),
            (shift, 4 + level, 3 + level)
        );
        player.win_in(0.0);
        if shift == Shift::Left {
            player = player.relaunched();
        }
        player.send(Command::Next);
    }
    let [score] = player.disk.records.scores(arcade::BOARDS[0].0) else { panic!("one score") };
    // 42 pairs at a rising combo, and the bonus for a full bar, the lives and the hints.
    let level = |nth: u32| {
        10 * (28 + 35 * 8) + 5 * ((3500 - 100 * nth) * 42 / 1000) + 100 * (4 + nth) + 50 * (3 + nth)
    };
    assert_eq!(
        (score.points, score.won, player.disk.records.tallies[&Mode::Arcade].games),
        ((0..11).map(level).sum(), true, 1)
    );
}

#[test]
fn in_the_arcade_quick_pairs_raise_the_pitch_and_refill_the_bar_and_nothing_is_undone() {
    let mut player = Player::new();
    player.send(Start::Arcade);
    for (pair, pause) in player.solution().into_iter().zip([0.0, 1.0, 2.0, 10.0]) {
        player.wait(pause);
        player.take(pair);
    }
    let combos = player
        .heard()
        .into_iter()
        .filter_map(|cue| if let Cue::Clear { combo } = cue { Some(combo) } else { None });
    assert_eq!(combos.collect::<Vec<_>>(), [0, 1, 2, 0]);
    player.key(Key::Undo);
    player.key(Key::Rewind);
    let game = &player.play().game;
    assert_eq!(
        (
            game.run().unwrap().score,
            game.round.steps().len(),
            game.time_left().unwrap().as_millis()
        ),
        (70, 4, 147_000 - 13_000 + 4_000)
    );
    [Key::Hint, Key::Pick].repeat(5).into_iter().for_each(|key| player.key(key));
    assert_eq!(player.play().game.round.help.hints, 3);
}

#[test]
fn in_the_arcade_being_stuck_costs_a_life_and_the_last_ends_the_run() {
    for (lives, phase) in [(2, Phase::Playing), (1, Phase::Ended)] {
        let mut run = arcade::Run::new(arcade::BOARDS[0].0);
        run.lives = lives;
        let games = [(Mode::Arcade, Game::new(1, Contest::Arcade(run), crate::board(TRAP)))].into();
        let mut player = Player::returning(Saved { games, ..Default::default() }, machine());
        player.key(Key::Pause);
        crate::player::into_the_trap().into_iter().for_each(|pair| player.take(pair));
        assert_eq!((player.phase(), player.play().game.run().unwrap().lives), (phase, lives - 1));
    }
}

#[test]
fn a_daily_board_may_run_past_midnight_but_not_for_days() {
    let streaks = [11, 12].map(|finished| {
        let mut player = Player::new();
        let day = player.now.date;
        player.send(Start::Daily(day));
        player.now.date = jiff::civil::date(2027, 3, finished);
        player.win_in(1.0);
        player.app.records.daily_streak(day)
    });
    assert_eq!(streaks, [1, 0]);
}

#[test]
fn a_streak_counts_days_won_on_the_day() {
    let mut player = Player::new();
    let day = |day| jiff::civil::date(2027, 3, day);
    for (today, board) in [(10, 10), (12, 11), (12, 12), (13, 13)] {
        player.now.date = day(today);
        player.send(Start::Daily(day(board)));
        player.win_in(61.0);
    }
    assert_eq!(
        [9, 13, 14, 15].map(|today| player.app.records.daily_streak(day(today))),
        [0, 2, 2, 0]
    );
    player.send(Message::CopyDaily(day(13)));
    assert_eq!(
        player.effects.pop(),
        Some(Effect::Copy(
            "Lianliankan 2027-03-13: cleared in 1:01, without help, streak 2".into()
        ))
    );
    player.send(Start::Daily(day(13)));
    player.win_in(1.0);
    player.send(Start::Daily(day(14)));
    assert_eq!(
        (player.play().game.retry, player.app.records.daily[&day(13)].time.as_secs()),
        (true, 61)
    );
}
