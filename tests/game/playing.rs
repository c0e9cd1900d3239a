//! `update`: presses, keys, the clock and history.

use crate::player::{Player, TRAP, into_the_trap};
use crate::{board, pair};
use lianliankan::app::{
    Command, Dialog, Effect, Message, Outside, Phase, Screen, Start, WindowEvent, keys::Key,
};
use lianliankan::game::{Mode, ThemeChoice};
use lianliankan::platform::sound::Cue;
use lianliankan::rules::{Direction, Pos, Refusal};
use std::time::Duration;

#[test]
fn presses_select_deselect_refuse_and_clear() {
    let mut player = Player::on(TRAP);
    player.press(1, 1);
    assert_eq!(player.play().selected, Some(Pos::new(1, 1)));
    player.press(1, 1);
    assert_eq!(player.play().selected, None);
    for (row, col, refusal) in
        [(1, 2, None), (1, 1, Some(Refusal::DifferentKinds)), (2, 2, Some(Refusal::Blocked))]
    {
        player.press(row, col);
        assert_eq!(
            (player.play().selected, player.play().motion.refusal.map(|shown| shown.2)),
            (Some(Pos::new(row, col)), refusal)
        );
    }
    player.take(pair((1, 5), (1, 6)));
    assert_eq!((player.play().selected, player.play().board().pairs_left()), (None, 4));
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
    assert_eq!(player.play().selected, None);
    player.take(pair((3, 1), (3, 2)));
    assert_eq!(
        (player.play().motion.clears.len(), player.play().board()),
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
    let after = player.play().board().clone();
    player.key(Key::Undo);
    assert_eq!(player.play().board(), &board(text));
    player.key(Key::Redo);
    assert_eq!(player.play().board(), &after);
    player.key(Key::Undo);
    player.key(Key::Restart);
    player.send(Message::Confirm);
    player.key(Key::Redo);
    assert_eq!(player.play().board(), &board(text));
}

#[test]
fn the_clock_runs_from_the_first_press_and_only_in_play() {
    let mut player = Player::on(TRAP);
    player.wait(9.0);
    player.press(1, 1);
    player.wait(2.0);
    let stops: [(Message, &[Message]); 4] = [
        (Message::Key(Key::Pause), &[Message::Key(Key::Pause)]),
        (Message::Key(Key::Help), &[Message::Back]),
        (Message::Window(WindowEvent::Minimised), &[Command::Resume.into()]),
        (Screen::Settings.into(), &[Message::Back, Message::Back]),
    ];
    for (stop, resume) in stops {
        player.send(stop);
        player.take(pair((1, 5), (1, 6)));
        assert!(!player.app.is_board_visible() && player.app.next_wake().is_none());
        player.wait(60.0);
        resume.iter().for_each(|message| player.send(message.clone()));
        player.wait(1.0);
    }
    assert_eq!((player.seconds(), player.play().board().pairs_left()), (6, 5));
    player.press(1, 1);
    player.win_in(1.0);
    player.wait(60.0);
    assert_eq!(player.seconds(), 7);
}

#[test]
fn sleep_is_a_pause_and_a_change_of_date_is_nothing() {
    let mut player = Player::on(TRAP);
    player.press(1, 1);
    player.now.date = jiff::civil::date(1999, 1, 1);
    player.wait(3.0);
    assert_eq!((player.phase(), player.seconds()), (Phase::Playing, 3));
    player.now.instant += Duration::from_secs(3600);
    player.send(Message::Tick);
    assert_eq!((player.phase(), player.seconds()), (Phase::Paused, 3));
}

#[test]
fn a_stuck_board_is_noticed_at_once_and_every_way_out_works() {
    for way_out in [Command::Undo, Command::Shuffle, Command::Restart, Command::Rewind] {
        let mut player = Player::on(TRAP);
        into_the_trap().into_iter().for_each(|pair| player.take(pair));
        assert_eq!(player.phase(), Phase::Stuck);
        player.send(way_out);
        assert!(player.app.takes_presses(), "{way_out:?}");
    }
}

#[test]
fn the_keyboard_reaches_tiles_and_cycles_through_twins() {
    let mut player = Player::on(TRAP);
    player.key(Key::Arrow(Direction::Left));
    player.key(Key::Arrow(Direction::Up));
    assert_eq!(player.play().cursor, Pos::new(2, 6));
    [Key::Arrow(Direction::Right), Key::Arrow(Direction::Down), Key::Pick]
        .into_iter()
        .for_each(|key| player.key(key));
    for (backwards, row, col) in
        [(false, 1, 3), (false, 1, 4), (false, 2, 2), (false, 1, 3), (true, 2, 2), (true, 1, 4)]
    {
        player.key(Key::Tab { backwards });
        assert_eq!(player.play().cursor, Pos::new(row, col));
    }
    player.key(Key::Pick);
    assert_eq!(player.play().board().pairs_left(), 4);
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
        (phases, player.play().selected),
        ([Phase::Playing, Phase::Paused, Phase::Playing], None)
    );
}

#[test]
fn the_position_is_copied_as_board_text_but_not_in_pause() {
    let mut player = Player::on("7 7 9 9");
    player.take(pair((1, 1), (1, 2)));
    [Key::Copy, Key::Pause, Key::Copy].into_iter().for_each(|key| player.key(key));
    player.effects.retain(|effect| matches!(effect, Effect::Copy(_)));
    assert_eq!(player.effects, [Effect::Copy("shift: none\n. . 9 9\n".into())]);
}

#[test]
fn the_end_of_a_replay_is_copied_as_the_board_that_it_began_as() {
    let mut player = Player::on(TRAP);
    player.win_in(1.0);
    let round = player.play().game.round.clone();
    player.send(Screen::BestTimes { table: 0 });
    player.send(lianliankan::app::Outside::Replay(Some(round)));
    [Key::Last, Key::Copy].into_iter().for_each(|key| player.key(key));
    assert!(player.effects.contains(&Effect::Copy(crate::board(TRAP).to_string())));
}

#[test]
fn a_game_with_a_pair_taken_is_replaced_only_after_asking() {
    let mut player = Player::on(TRAP);
    player.take(pair((1, 5), (1, 6)));
    player.send(Outside::Pasted(Some("not a board".into())));
    assert!(matches!(player.app.dialog, Some(Dialog::Notice { .. })));
    player.send(Message::Back);
    player.send(Start::Free);
    player.send(Message::Back);
    assert_eq!(player.play().board().pairs_left(), 4);
    player.send(Start::Free);
    player.send(Message::Confirm);
    assert_eq!(
        (player.play().board().pairs_left(), player.app.records.tallies[&Mode::Free].games),
        (42, 1)
    );
}

#[test]
fn changing_settings_leaves_the_game_alone() {
    let mut player = Player::on(TRAP);
    player.take(pair((1, 5), (1, 6)));
    let before = player.play().game.clone();
    player.send(Screen::Settings);
    player.set(|s| {
        (s.size, s.skin, s.theme, s.language) =
            ("6x5".parse().unwrap(), "mahjong".into(), ThemeChoice::Dark, Some("zh-CN".into()))
    });
    player.send(Message::Back);
    assert_eq!((&player.app.screen, &player.play().game), (&Screen::Play, &before));
    assert_eq!(
        (player.app.words.say("title").as_str(), &player.disk.settings),
        ("连连看", &player.app.settings)
    );
}

#[test]
fn with_no_font_the_game_stays_in_english_and_says_why() {
    let machine = lianliankan::app::Machine {
        locale: "zh_CN".into(),
        can_draw: str::is_ascii,
        ..crate::player::machine()
    };
    let app = Player::returning(Default::default(), machine).app;
    assert!(app.words.say(app.toast.unwrap().phrase).starts_with("No font for Simplified Chinese"));
}

#[test]
fn music_plays_with_the_board_and_not_in_pause() {
    let mut player = Player::on(TRAP);
    [Key::Pause, Key::Pause, Key::Mute].into_iter().for_each(|key| player.key(key));
    let mixes = player.effects.iter().filter_map(|effect| {
        if let Effect::Mix(mix) = effect { Some((mix.sounds, mix.music)) } else { None }
    });
    assert_eq!(mixes.collect::<Vec<_>>(), [(70, 0), (70, 40), (70, 0), (70, 40), (0, 0)]);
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
        (later.phase(), &later.play().game.round),
        (Phase::Paused, &player.play().game.round)
    );
    later.key(Key::Pause);
    later.key(Key::Redo);
    assert_eq!((later.seconds(), later.play().board().pairs_left()), (7, 3));
    later.send(Screen::Home);
    assert_eq!(later.relaunched().app.screen, Screen::Home);
}
