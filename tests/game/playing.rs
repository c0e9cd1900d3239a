//! A game on screen: presses, keys, the clock and the history of moves.

use crate::player::{Player, TRAP, folders, into_the_trap, system};
use crate::{board, pair};
use jiff::civil::date;
use lianliankan::app::{Launch, Message};
use lianliankan::game::{Category, ThemeChoice};
use lianliankan::outbox::Effect;
use lianliankan::platform::sound::Cue;
use lianliankan::rules::{Direction, PairError, Pos};
use lianliankan::screens::environment::System;
use lianliankan::screens::home::Home;
use lianliankan::screens::play::{self, Phase};
use lianliankan::screens::{Action, Route};
use lianliankan::widgets::{Input, Key};
use std::sync::Arc;
use std::time::Duration;

const AN_HOUR: Duration = Duration::from_secs(3600);

/// The 1s of the first column can be joined, and two tiles then fall by different distances.
const ONE_COLUMN: &str = "shift: down\n2 3\n1 3\n4 4\n1 2";

/// A player who has picked the first tile of [`TRAP`], and so has started the clock.
fn with_a_tile_picked() -> Player {
    let mut player = Player::on(TRAP);
    player.press(1, 1);
    player
}

#[test]
fn a_press_picks_a_tile() {
    let mut player = with_a_tile_picked();
    assert_eq!(player.picked(), Some(Pos::new(1, 1)));
    assert_eq!(player.refusal(), None);
    assert_eq!(player.heard(), [Cue::Select]);
}

#[test]
fn a_second_press_lets_go_of_the_tile() {
    let mut player = with_a_tile_picked();
    player.wait(0.4);
    player.press(1, 1);
    assert_eq!(player.picked(), None);
    assert_eq!(player.refusal(), None);
    assert_eq!(player.heard(), [Cue::Select, Cue::Select]);
}

#[test]
fn a_tile_of_another_kind_is_refused_and_picked_instead() {
    let mut player = Player::on(TRAP);
    player.press(1, 2);
    player.press(1, 1);
    assert_eq!(player.refusal(), Some(PairError::DifferentKinds));
    assert_eq!(player.picked(), Some(Pos::new(1, 1)));
    assert_eq!(player.heard(), [Cue::Select, Cue::Refusal]);
}

#[test]
fn a_twin_that_no_line_reaches_is_refused_and_picked_instead() {
    let mut player = with_a_tile_picked();
    player.press(2, 2);
    assert_eq!(player.refusal(), Some(PairError::Blocked));
    assert_eq!(player.picked(), Some(Pos::new(2, 2)));
    assert_eq!(player.heard(), [Cue::Select, Cue::Refusal]);
}

#[test]
fn a_tile_picked_by_a_refusal_is_taken_with_its_twin() {
    let mut player = with_a_tile_picked();
    player.take(pair((1, 5), (1, 6)));
    assert_eq!(player.picked(), None);
    assert_eq!(player.board().pairs_left(), 4);
    assert_eq!(
        player.heard(),
        [Cue::Select, Cue::Refusal, Cue::Clear { combo: 0 }]
    );
}

#[test]
fn presses_count_while_earlier_pairs_are_still_on_show() {
    let mut player = Player::on("shift: down\n2 2\n1 1\n3 3");
    player.take(pair((3, 1), (3, 2)));
    player.press(1, 1);
    assert_eq!(player.picked(), None);
    player.take(pair((3, 1), (3, 2)));
    assert_eq!(player.play().motion().clears.len(), 2);
    assert_eq!(player.board(), &board("shift: down\n. .\n. .\n2 2"));
}

#[test]
fn a_position_is_judged_after_the_tiles_have_fallen() {
    let mut player = Player::on("shift: down\n6 4 2 5\n5 3 6 2\n1 4 3 1");
    player.take(pair((3, 1), (3, 4)));
    assert_eq!(player.phase(), Phase::Playing);
}

#[test]
fn undo_restores_a_pair_from_one_column() {
    let mut player = Player::on(ONE_COLUMN);
    player.take(pair((2, 1), (4, 1)));
    player.key(Key::Undo);
    assert_eq!(player.board(), &board(ONE_COLUMN));
}

#[test]
fn redo_takes_the_pair_again() {
    let mut player = Player::on(ONE_COLUMN);
    player.take(pair((2, 1), (4, 1)));
    let after = player.board().clone();
    player.keys([Key::Undo, Key::Redo]);
    assert_eq!(player.board(), &after);
}

#[test]
fn a_restart_leaves_nothing_to_redo() {
    let mut player = Player::on(ONE_COLUMN);
    player.take(pair((2, 1), (4, 1)));
    player.keys([Key::Undo, Key::Restart]);
    player.send(Action::Confirm);
    player.key(Key::Redo);
    assert_eq!(player.board(), &board(ONE_COLUMN));
}

#[test]
fn the_clock_runs_from_the_first_press() {
    let mut player = Player::on(TRAP);
    player.wait(9.0);
    player.press(1, 1);
    player.wait(2.0);
    assert_eq!(player.seconds(), 2);
}

/// Checks that no time passes and no tile is taken from `stop` until so many presses of Escape.
fn assert_stops_play(stop: impl FnOnce(&mut Player), escapes: usize) {
    let mut player = with_a_tile_picked();
    player.wait(2.0);
    stop(&mut player);
    player.press(1, 5);
    player.press(1, 6);
    assert!(!player.app.activity().is_clock_running);
    assert_eq!(player.app.next_wake(), None);

    player.wait(60.0);
    player.keys([Key::Escape].repeat(escapes));
    player.wait(1.0);
    assert_eq!(player.seconds(), 3);
    assert_eq!(player.board().pairs_left(), 5);
}

#[test]
fn a_pause_stops_play() {
    assert_stops_play(|player| player.key(Key::Pause), 1);
}

#[test]
fn a_pause_stops_the_music() {
    let mut player = with_a_tile_picked();
    assert!(player.app.activity().has_music);
    player.key(Key::Pause);
    assert!(!player.app.activity().has_music);
}

#[test]
fn the_help_stops_play() {
    assert_stops_play(|player| player.key(Key::Help), 1);
}

#[test]
fn minimising_the_window_stops_play() {
    assert_stops_play(|player| player.update(Message::Minimised), 1);
}

#[test]
fn the_settings_stop_play() {
    let open_settings = |player: &mut Player| {
        player.key(Key::Pause);
        player.choose("settings");
    };
    assert_stops_play(open_settings, 2);
}

#[test]
fn a_win_stops_the_clock() {
    let mut player = Player::on(TRAP);
    player.win_in(1.0);
    player.wait(60.0);
    assert_eq!(player.seconds(), 1);
}

#[test]
fn a_change_of_date_does_not_disturb_the_clock() {
    let mut player = with_a_tile_picked();
    player.set_date(date(1999, 1, 1));
    player.wait(3.0);
    assert_eq!(player.phase(), Phase::Playing);
    assert_eq!(player.seconds(), 3);
}

/// Only the wall clock counts a suspend on Linux and macOS.
#[test]
fn a_suspend_is_a_pause() {
    let mut player = with_a_tile_picked();
    player.wait(3.0);
    player.now.wall += AN_HOUR;
    player.update(Input::Tick);
    assert_eq!(player.phase(), Phase::Paused);
    assert_eq!(player.seconds(), 3);
}

/// Only the monotonic clock counts a freeze during which the wall clock is set back.
#[test]
fn a_freeze_is_a_pause() {
    let mut player = with_a_tile_picked();
    player.wait(3.0);
    player.now.instant += AN_HOUR;
    player.update(Input::Tick);
    assert_eq!(player.phase(), Phase::Paused);
    assert_eq!(player.seconds(), 3);
}

fn stuck() -> Player {
    let mut player = Player::on(TRAP);
    player.take_each(&into_the_trap());
    player
}

#[test]
fn a_stuck_board_is_noticed_at_once() {
    assert_eq!(stuck().phase(), Phase::Stuck);
}

#[test]
fn every_way_out_of_a_stuck_board_leads_back_to_play() {
    let ways_out = [
        play::Message::Undo,
        play::Message::Shuffle,
        play::Message::Restart,
        play::Message::GoBack,
    ];
    for way_out in ways_out {
        let mut player = stuck();
        player.send(way_out);
        assert_eq!(player.phase(), Phase::Playing, "{way_out:?}");
        assert!(player.app.activity().takes_keys, "{way_out:?}");
    }
}

#[test]
fn the_cursor_goes_round_the_edges() {
    let mut player = Player::on(TRAP);
    player.keys([Direction::Left, Direction::Up].map(Key::Arrow));
    assert_eq!(player.cursor(), Pos::new(2, 6));
    player.keys([Direction::Right, Direction::Down].map(Key::Arrow));
    assert_eq!(player.cursor(), Pos::new(1, 1));
}

#[test]
fn tab_cycles_through_the_twins_of_the_picked_tile() {
    let mut player = Player::on(TRAP);
    player.key(Key::Pick);
    for (row, col) in [(1, 3), (1, 4), (2, 2), (1, 3)] {
        player.key(Key::Tab { backwards: false });
        assert_eq!(player.cursor(), Pos::new(row, col));
    }
    for (row, col) in [(2, 2), (1, 4)] {
        player.key(Key::Tab { backwards: true });
        assert_eq!(player.cursor(), Pos::new(row, col));
    }
}

#[test]
fn the_keyboard_alone_takes_a_pair() {
    let mut player = Player::on(TRAP);
    let tab = Key::Tab { backwards: false };
    player.keys([Key::Pick, tab, tab, Key::Pick]);
    assert_eq!(player.board().pairs_left(), 4);
}

#[test]
fn escape_lets_go_of_a_picked_tile_before_it_pauses() {
    let mut player = with_a_tile_picked();
    player.key(Key::Escape);
    assert_eq!(player.picked(), None);
    assert_eq!(player.phase(), Phase::Playing);
    player.key(Key::Escape);
    assert_eq!(player.phase(), Phase::Paused);
    player.key(Key::Escape);
    assert_eq!(player.phase(), Phase::Playing);
}

#[test]
fn the_position_is_copied_as_board_text() {
    let mut player = Player::on("7 7 9 9");
    player.take(pair((1, 1), (1, 2)));
    player.key(Key::Copy);
    assert_eq!(player.copied(), ["shift: none\n. . 9 9\n"]);
}

#[test]
fn nothing_is_copied_in_a_pause() {
    let mut player = Player::on("7 7 9 9");
    player.take(pair((1, 1), (1, 2)));
    player.keys([Key::Pause, Key::Copy]);
    assert!(player.copied().is_empty());
}

#[test]
fn the_end_of_a_replay_is_copied_as_the_board_that_it_began_as() {
    let mut player = Player::new();
    player.start_free();
    let start = player.board().to_string();
    player.win_in(1.0);
    player.choose("best-times");
    player.choose("review-1");
    player.keys([Key::Last, Key::Copy]);
    assert_eq!(player.copied(), [start]);
}

/// A game of Free play with 41 of its 42 pairs left.
fn with_a_pair_taken() -> Player {
    let mut player = Player::new();
    player.start_free();
    player.take_any();
    player
}

#[test]
fn pasting_what_is_no_board_leaves_the_game_alone() {
    let mut player = with_a_pair_taken();
    player.paste("not a board");
    assert!(player.dialog().unwrap().starts_with("That is not a board"));
    player.send(Action::Back);
    assert_eq!(player.board().pairs_left(), 41);
}

#[test]
fn a_game_with_a_pair_taken_is_kept_if_the_player_will_not_give_it_up() {
    let mut player = with_a_pair_taken();
    player.start_free();
    player.send(Action::Back);
    assert_eq!(player.board().pairs_left(), 41);
}

#[test]
fn a_game_that_is_given_up_is_replaced_and_counts_as_played() {
    let mut player = with_a_pair_taken();
    player.start_free();
    player.send(Action::Confirm);
    assert_eq!(player.board().pairs_left(), 42);
    assert_eq!(player.records().tallies[&Category::Free].games, 1);
}

/// Opens the settings over the game, changes the size, skin, theme and language, and goes back.
fn change_settings(player: &mut Player) {
    player.send(Action::Push(Route::Settings));
    player.set(|settings| {
        settings.size = "6x5".parse().unwrap();
        settings.skin = "mahjong".into();
        settings.theme = ThemeChoice::Dark;
        settings.language = Some("zh-CN".into());
    });
    player.send(Action::Back);
}

#[test]
fn changing_settings_leaves_the_game_alone() {
    let mut player = Player::on(TRAP);
    player.take(pair((1, 5), (1, 6)));
    let before = player.game().clone();
    change_settings(&mut player);
    assert_eq!(player.game(), &before);
}

#[test]
fn changed_settings_are_saved() {
    let mut player = Player::on(TRAP);
    change_settings(&mut player);
    let saved = player.saved().settings;
    assert_eq!(saved.theme, ThemeChoice::Dark);
    assert_eq!(&saved, player.app.profile().settings());
}

#[test]
fn a_change_of_language_takes_effect_at_once() {
    let mut player = Player::on(TRAP);
    change_settings(&mut player);
    assert_eq!(player.app.env().translator.tag(), "zh-CN");
}

#[test]
fn with_no_font_the_game_says_in_english_which_is_missing() {
    let system = System {
        locales: vec!["zh_CN".into()],
        can_draw: str::is_ascii,
        ..system()
    };
    let player = Player::launch(Arc::default(), folders(), system, Launch::Resume);
    let toast = player.toast().unwrap();
    assert!(toast.starts_with("No font for Simplified Chinese"));
}

/// The volumes of the sounds and of the music, at each change since the launch.
fn volumes(player: &Player) -> Vec<(u8, u8)> {
    let mut volumes = Vec::new();
    for effect in &player.effects {
        if let Effect::Mix(mix) = effect {
            volumes.push((mix.sounds, mix.music));
        }
    }
    volumes
}

#[test]
fn music_plays_only_while_the_board_shows() {
    let mut player = Player::on(TRAP);
    player.keys([Key::Pause, Key::Pause]);
    assert_eq!(volumes(&player), [(70, 0), (70, 40), (70, 0), (70, 40)]);
}

#[test]
fn the_mute_key_silences_everything() {
    let mut player = Player::on(TRAP);
    player.key(Key::Mute);
    assert_eq!(volumes(&player), [(70, 0), (70, 40), (0, 0)]);
}

#[test]
fn after_a_kill_the_game_reopens_paused_where_it_was() {
    let mut player = Player::on(TRAP);
    player.take(pair((1, 5), (1, 6)));
    player.wait(7.0);
    player.take(pair((2, 5), (2, 6)));
    player.key(Key::Undo);

    let mut later = player.relaunched();
    assert_eq!(later.phase(), Phase::Paused);
    assert_eq!(later.game(), player.game());
    later.keys([Key::Pause, Key::Redo]);
    assert_eq!(later.seconds(), 7);
    assert_eq!(later.board().pairs_left(), 3);
}

#[test]
fn a_game_that_was_left_for_home_does_not_reopen() {
    let mut player = Player::on(TRAP);
    player.take(pair((1, 5), (1, 6)));
    let mut later = player.relaunched();
    later.go_home();
    assert!(later.relaunched().screen::<Home>().is_some());
}

/// A player on this screen, 30 seconds before 11 March begins.
fn just_before_midnight(route: Route) -> Player {
    let mut player = Player::new();
    player.now.local = date(2027, 3, 10).at(23, 59, 30, 0);
    player.update(Input::Tick);
    player.go(route);
    player
}

/// Presses a button as it was built yesterday.
fn press_after_midnight(player: &mut Player, id: &str) {
    let controls = player.controls();
    let button = controls.into_iter().find(|control| control.id == id);
    player.skip(Duration::from_secs(31));
    player.send(button.unwrap().press.unwrap());
}

#[test]
fn home_and_the_calendar_wake_at_midnight() {
    for route in [Route::Home, Route::Calendar(None)] {
        let player = just_before_midnight(route);
        let midnight = player.now.instant + Duration::from_secs(30);
        assert_eq!(player.app.next_wake(), Some(midnight));
    }
}

#[test]
fn after_midnight_home_leads_to_the_new_days_board() {
    let mut player = just_before_midnight(Route::Home);
    press_after_midnight(&mut player, "mode-daily");
    player.choose("play");
    player.win_in(1.0);
    assert_eq!(player.records().daily_streak(date(2027, 3, 12)), 1);
}

#[test]
fn after_midnight_the_calendar_opens_the_new_days_board() {
    let mut player = just_before_midnight(Route::Calendar(None));
    press_after_midnight(&mut player, "play");
    player.win_in(1.0);
    assert_eq!(player.records().daily_streak(date(2027, 3, 12)), 1);
}

#[test]
fn a_hundred_thousand_random_messages_break_nothing() {
    let monkey = crate::monkey::run(1, 100_000);
    let records = monkey.player.records();
    assert!(monkey.screens.len() >= 17, "{:?}", monkey.screens);
    for category in Category::OF_GAMES {
        assert!(records.tallies[category].games > 0, "{category}");
    }
    assert!(records.tallies[&Category::Versus].wins > 0);
    assert!(monkey.boards_saved > 0);
}
