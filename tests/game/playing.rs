//! `update`: presses, keys, the clock and history.

use crate::player::{Player, TRAP, folders, into_the_trap, system};
use crate::{board, pair};
use lianliankan::app::{Launch, Message};
use lianliankan::game::{Category, ThemeChoice};
use lianliankan::platform::sound::Cue;
use lianliankan::rules::{Direction, PairError, Pos};
use lianliankan::screens::home::Home;
use lianliankan::screens::play::{Message as InPlay, Phase};
use lianliankan::screens::settings::SettingsScreen;
use lianliankan::screens::shared::{Effect, System};
use lianliankan::screens::{self, Action, push};
use lianliankan::widgets::{Input, Key};
use std::time::Duration;

#[test]
fn presses_select_deselect_refuse_and_clear() {
    let mut player = Player::on(TRAP);
    player.press(1, 1);
    assert_eq!(player.play().selection().picked, Some(Pos::new(1, 1)));
    player.wait(0.4);
    player.press(1, 1);
    assert_eq!(player.play().selection().picked, None);
    for (row, col, refusal) in [
        (1, 2, None),
        (1, 1, Some(PairError::DifferentKinds)),
        (2, 2, Some(PairError::Blocked)),
    ] {
        player.press(row, col);
        assert_eq!(
            (
                player.play().selection().picked,
                player.play().motion().refusal.map(|shown| shown.2)
            ),
            (Some(Pos::new(row, col)), refusal)
        );
    }
    player.take(pair((1, 5), (1, 6)));
    assert_eq!(
        (
            player.play().selection().picked,
            player.board().pairs_left()
        ),
        (None, 4)
    );
    assert_eq!(
        player.heard(),
        [
            Cue::Select,
            Cue::Select,
            Cue::Select,
            Cue::Refusal,
            Cue::Refusal,
            Cue::Refusal,
            Cue::Clear { combo: 0 }
        ]
    );
}

#[test]
fn presses_count_while_earlier_pairs_are_still_on_show() {
    let mut player = Player::on("shift: down\n2 2\n1 1\n3 3");
    player.take(pair((3, 1), (3, 2)));
    player.press(1, 1);
    assert_eq!(player.play().selection().picked, None);
    player.take(pair((3, 1), (3, 2)));
    assert_eq!(
        (player.play().motion().clears.len(), player.board()),
        (2, &board("shift: down\n. .\n. .\n2 2"))
    );
}

#[test]
fn a_position_is_judged_after_the_tiles_have_fallen() {
    let mut player = Player::on("shift: down\n6 4 2 5\n5 3 6 2\n1 4 3 1");
    player.take(pair((3, 1), (3, 4)));
    assert_eq!(player.phase(), Phase::Playing);
}

#[test]
fn undo_restores_a_pair_from_one_column_and_a_restart_forgets_redo() {
    let text = "shift: down\n2 3\n1 3\n4 4\n1 2";
    let mut player = Player::on(text);
    player.take(pair((2, 1), (4, 1)));
    let after = player.board().clone();
    player.key(Key::Undo);
    assert_eq!(player.board(), &board(text));
    player.key(Key::Redo);
    assert_eq!(player.board(), &after);
    player.key(Key::Undo);
    player.key(Key::Restart);
    player.send(Action::Confirm);
    player.key(Key::Redo);
    assert_eq!(player.board(), &board(text));
}

#[test]
fn the_clock_runs_from_the_first_press_and_only_in_play() {
    let mut player = Player::on(TRAP);
    player.wait(9.0);
    player.press(1, 1);
    player.wait(2.0);
    type Stop = fn(&mut Player);
    let stops: [(Stop, usize); 4] = [
        (|player| player.key(Key::Pause), 1),
        (|player| player.key(Key::Help), 1),
        (|player| player.update(Message::Minimised), 1),
        (
            |player| {
                player.key(Key::Pause);
                player.choose("settings")
            },
            2,
        ),
    ];
    for (stop, escapes) in stops {
        stop(&mut player);
        player.press(1, 5);
        player.press(1, 6);
        assert!(!player.app.activity().shows_board && player.app.next_wake().is_none());
        player.wait(60.0);
        (0..escapes).for_each(|_| player.key(Key::Escape));
        player.wait(1.0);
    }
    assert_eq!((player.seconds(), player.board().pairs_left()), (6, 5));
    player.press(1, 1);
    player.win_in(1.0);
    player.wait(60.0);
    assert_eq!(player.seconds(), 7);
}

#[test]
fn sleep_is_a_pause_and_a_change_of_date_is_nothing() {
    let mut player = Player::on(TRAP);
    player.press(1, 1);
    player.set_date(jiff::civil::date(1999, 1, 1));
    player.wait(3.0);
    assert_eq!((player.phase(), player.seconds()), (Phase::Playing, 3));
    // Only the wall clock counts a suspend on Linux and macOS, and only the other counts a freeze
    // during which the wall clock is set back.
    for is_suspended in [true, false] {
        let gap = Duration::from_secs(3600);
        if is_suspended {
            player.now.wall += gap
        } else {
            player.now.instant += gap
        }
        player.update(Input::Tick);
        assert_eq!((player.phase(), player.seconds()), (Phase::Paused, 3));
        player.key(Key::Pause);
    }
}

#[test]
fn a_stuck_board_is_noticed_at_once_and_every_way_out_works() {
    for way_out in [
        InPlay::Undo,
        InPlay::Shuffle,
        InPlay::Restart,
        InPlay::GoBack,
    ] {
        let mut player = Player::on(TRAP);
        into_the_trap()
            .into_iter()
            .for_each(|pair| player.take(pair));
        assert_eq!(player.phase(), Phase::Stuck);
        player.send(way_out);
        assert!(player.app.activity().takes_keys, "{way_out:?}");
    }
}

#[test]
fn the_keyboard_reaches_tiles_and_cycles_through_twins() {
    let mut player = Player::on(TRAP);
    player.key(Key::Arrow(Direction::Left));
    player.key(Key::Arrow(Direction::Up));
    assert_eq!(player.play().selection().cursor, Pos::new(2, 6));
    [
        Key::Arrow(Direction::Right),
        Key::Arrow(Direction::Down),
        Key::Pick,
    ]
    .into_iter()
    .for_each(|key| player.key(key));
    for (backwards, row, col) in [
        (false, 1, 3),
        (false, 1, 4),
        (false, 2, 2),
        (false, 1, 3),
        (true, 2, 2),
        (true, 1, 4),
    ] {
        player.key(Key::Tab { backwards });
        assert_eq!(player.play().selection().cursor, Pos::new(row, col));
    }
    player.key(Key::Pick);
    assert_eq!(player.board().pairs_left(), 4);
}

#[test]
fn escape_drops_the_selection_before_it_pauses() {
    let mut player = Player::on(TRAP);
    player.press(1, 1);
    let phases = [(); 3].map(|()| {
        player.key(Key::Escape);
        player.phase()
    });
    assert_eq!(
        (phases, player.play().selection().picked),
        ([Phase::Playing, Phase::Paused, Phase::Playing], None)
    );
}

#[test]
fn the_position_is_copied_as_board_text_but_not_in_pause() {
    let mut player = Player::on("7 7 9 9");
    player.take(pair((1, 1), (1, 2)));
    [Key::Copy, Key::Pause, Key::Copy]
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(player.copied(), ["shift: none\n. . 9 9\n"]);
}

#[test]
fn the_end_of_a_replay_is_copied_as_the_board_that_it_began_as() {
    let mut player = Player::new();
    player.start_free();
    let start = player.board().to_string();
    player.win_in(1.0);
    ["best-times", "review-1"]
        .into_iter()
        .for_each(|id| player.choose(id));
    [Key::Last, Key::Copy]
        .into_iter()
        .for_each(|key| player.key(key));
    assert_eq!(player.copied(), [start]);
}

#[test]
fn a_game_with_a_pair_taken_is_replaced_only_after_asking() {
    let mut player = Player::new();
    player.start_free();
    player.take_any();
    player.paste("not a board");
    assert!(player.dialog().unwrap().starts_with("That is not a board"));
    player.send(Action::Back);
    player.start_free();
    player.send(Action::Back);
    assert_eq!(player.board().pairs_left(), 41);
    player.start_free();
    player.send(Action::Confirm);
    assert_eq!(
        (
            player.board().pairs_left(),
            player.records().tallies[&Category::Free].games
        ),
        (42, 1)
    );
}

#[test]
fn changing_settings_leaves_the_game_alone() {
    let mut player = Player::on(TRAP);
    player.take(pair((1, 5), (1, 6)));
    let before = player.game().clone();
    player.send(push(SettingsScreen::open));
    player.set(|s| {
        (s.size, s.skin, s.theme, s.language) = (
            "6x5".parse().unwrap(),
            "mahjong".into(),
            ThemeChoice::Dark,
            Some("zh-CN".into()),
        )
    });
    player.send(Action::Back);
    let shared = player.app.shared();
    assert_eq!(
        (player.game(), &player.saved().settings),
        (&before, shared.settings())
    );
    assert_eq!(shared.translator().tag(), "zh-CN");
}

#[test]
fn with_no_font_the_game_stays_in_english_and_says_why() {
    let system = System {
        locales: vec!["zh_CN".into()],
        can_draw: str::is_ascii,
        ..system()
    };
    let player = Player::launch(Default::default(), folders(), system, Launch::Resume);
    assert!(
        player
            .toast()
            .unwrap()
            .starts_with("No font for Simplified Chinese")
    );
}

#[test]
fn music_plays_with_the_board_and_not_in_pause() {
    let mut player = Player::on(TRAP);
    [Key::Pause, Key::Pause, Key::Mute]
        .into_iter()
        .for_each(|key| player.key(key));
    let mixes = player.effects.iter().filter_map(|effect| {
        if let Effect::Mix(mix) = effect {
            Some((mix.sounds, mix.music))
        } else {
            None
        }
    });
    assert_eq!(
        mixes.collect::<Vec<_>>(),
        [(70, 0), (70, 40), (70, 0), (70, 40), (0, 0)]
    );
}

#[test]
fn after_a_kill_the_game_reopens_paused_with_its_history_and_clock() {
    let mut player = Player::on(TRAP);
    player.take(pair((1, 5), (1, 6)));
    player.wait(7.0);
    player.take(pair((2, 5), (2, 6)));
    player.key(Key::Undo);
    let mut later = player.relaunched();
    assert_eq!(
        (later.phase(), later.game()),
        (Phase::Paused, player.game())
    );
    later.key(Key::Pause);
    later.key(Key::Redo);
    assert_eq!((later.seconds(), later.board().pairs_left()), (7, 3));
    later.go_home();
    assert!(later.relaunched().screen::<Home>().is_some());
}

#[test]
fn home_and_the_calendar_wake_at_midnight_and_open_the_new_days_board() {
    for opens_calendar_first in [false, true] {
        let mut player = Player::new();
        player.now.local = jiff::civil::date(2027, 3, 10).at(23, 59, 30, 0);
        player.update(Input::Tick);
        opens_calendar_first.then(|| player.send(screens::menu(Category::Daily, None)));
        assert_eq!(
            player.app.next_wake(),
            Some(player.now.instant + Duration::from_secs(30))
        );
        // The button is pressed as it was built yesterday.
        let id = if opens_calendar_first {
            "play"
        } else {
            "mode-daily"
        };
        let button = player
            .controls()
            .into_iter()
            .find(|control| control.id == id)
            .unwrap();
        player.skip(Duration::from_secs(31));
        player.send(button.press.unwrap());
        (!opens_calendar_first).then(|| player.choose("play"));
        player.win_in(1.0);
        assert_eq!(
            player
                .records()
                .daily_streak(jiff::civil::date(2027, 3, 12)),
            1
        );
    }
}

#[test]
fn a_hundred_thousand_random_messages_break_nothing() {
    let (player, screens) = crate::monkey::run(1, 100_000);
    let tallies = &player.records().tallies;
    assert!(screens.len() >= 17, "{screens:?}");
    assert!(
        Category::OF_GAMES
            .iter()
            .all(|category| tallies[category].games > 0),
        "{tallies:?}"
    );
}
