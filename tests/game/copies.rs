//! Two copies of the game, running on one set of files.

use crate::player::Player;
use crate::versus::{OWN_SEAT, in_match, pairs_left, press_open_pair, win};
use lianliankan::game::{Category, Ranking, ThemeChoice};
use lianliankan::screens::{Action, Route, play};
use lianliankan::widgets::{Input, Key};

/// Both have the same game open, and the first has given it up.
fn after_a_restart(start: fn(&mut Player)) -> (Player, Player) {
    let mut first = Player::new();
    start(&mut first);
    first.take_any();
    let mut second = first.beside();
    second.key(Key::Pause);
    first.key(Key::Restart);
    first.send(Action::Confirm);
    (first, second)
}

fn first_level(player: &mut Player) {
    player.start_level(1);
    player.send(play::Message::Skip);
}

#[test]
fn settings_merge_by_key() {
    let mut first = Player::new();
    first.set(|settings| settings.shape = Some("heart".into()));
    let mut second = first.beside();
    first.set(|settings| settings.theme = ThemeChoice::Dark);
    first.set(|settings| settings.shape = None);
    second.set(|settings| settings.volume = 5);
    second.set(|settings| settings.coach = true);
    first.set(|settings| settings.volume = 10);
    let settings = first.saved().settings;
    assert_eq!(settings.theme, ThemeChoice::Dark);
    assert_eq!(settings.shape, None);
    assert_eq!(settings.volume, 10);
    assert!(settings.coach);
}

#[test]
fn a_game_given_up_in_one_copy_and_won_in_the_other_is_one_game_won() {
    let (_, mut second) = after_a_restart(first_level);
    second.win_in(1.0);
    let records = second.saved().records;
    let tally = records.tallies[&Category::Journey];
    assert_eq!(tally.games, 1);
    assert_eq!(tally.wins, 1);
    assert_eq!(records.stars[&1], 3);
    assert_eq!(records.times(&Ranking::Level(1)).len(), 1);
    assert_eq!(second.place(), Some(1));
}

#[test]
fn a_run_that_ends_in_both_copies_keeps_its_higher_score() {
    let (_, mut second) = after_a_restart(Player::start_arcade);
    second.take_any();
    second.wait(200.0);
    let records = second.saved().records;
    let scores = records.scores(second.app.profile().settings().arcade_size);
    let points: Vec<_> = scores.iter().map(|score| score.points).collect();
    assert_eq!(points, [30]);
}

#[test]
fn a_game_won_in_both_copies_is_won_once() {
    let mut first = Player::new();
    first_level(&mut first);
    let mut second = first.beside();
    second.key(Key::Pause);
    first.win_in(9.0);
    second.win_in(1.0);
    let records = first.saved().records;
    let times: Vec<_> = records
        .times(&Ranking::Level(1))
        .iter()
        .map(|row| row.time.as_secs())
        .collect();
    assert_eq!(times, [9]);
    assert_eq!(records.tallies[&Category::Journey].wins, 1);
}

#[test]
fn finishing_a_game_does_not_remove_the_other_copys_new_one() {
    let (mut first, mut second) = after_a_restart(first_level);
    let moves = second.solution();
    for &play in &moves[..moves.len() - 1] {
        second.take(play);
    }
    first.take_any();
    second.take_any();
    assert_eq!(&first.saved().games[&Category::Journey].game, first.game());
}

/// The ways in which a copy can be done with what it has on screen, without playing on.
const WAYS_TO_LEAVE: [fn(&mut Player); 3] = [
    |player| player.update(Input::Closing),
    |player| player.go_home(),
    |player| {
        player.go(Route::Match);
        player.send(Action::resume(Category::Journey));
        player.update(Input::Closing);
    },
];

/// Two copies on one match. The first plays on, and the second has it paused.
fn two_on_a_match() -> (Player, Player) {
    let mut first = in_match(1);
    press_open_pair(&mut first);
    first.key(Key::Pause);
    let untouched = first.beside();
    first.key(Key::Pause);
    first.wait(3.0);
    (first, untouched)
}

#[test]
fn an_untouched_copy_does_not_roll_a_match_back() {
    for leave in WAYS_TO_LEAVE {
        let (mut first, mut untouched) = two_on_a_match();
        press_open_pair(&mut first);
        first.update(Input::Closing);
        leave(&mut untouched);
        let saved = first.saved().versus.unwrap().game;
        assert!(pairs_left(&first) < pairs_left(&untouched));
        assert_eq!(
            saved.seat(OWN_SEAT).board().pairs_left(),
            pairs_left(&first)
        );
    }
}

#[test]
fn an_untouched_copy_does_not_bring_a_finished_match_back() {
    for leave in WAYS_TO_LEAVE {
        let (mut first, mut untouched) = two_on_a_match();
        win(&mut first);
        leave(&mut untouched);
        assert_eq!(first.saved().versus, None);
    }
}

/// Two copies on one game, which the second has paused.
fn two_on_a_game() -> (Player, Player) {
    let mut first = Player::new();
    first_level(&mut first);
    first.take_any();
    let untouched = first.beside();
    (first, untouched)
}

#[test]
fn an_untouched_copy_does_not_roll_a_game_back() {
    for leave in WAYS_TO_LEAVE {
        let (mut first, mut untouched) = two_on_a_game();
        first.take_any();
        leave(&mut untouched);
        assert_eq!(&first.saved().games[&Category::Journey].game, first.game());
    }
}

#[test]
fn an_untouched_copy_does_not_bring_a_finished_game_back() {
    for leave in WAYS_TO_LEAVE {
        let (mut first, mut untouched) = two_on_a_game();
        first.win_in(1.0);
        leave(&mut untouched);
        assert!(first.saved().games.is_empty());
    }
}

#[test]
fn a_match_that_is_only_put_away_does_not_open_at_the_next_launch() {
    let (_, mut untouched) = two_on_a_match();
    untouched.go_home();
    assert!(!untouched.saved().versus.unwrap().on_screen);
}

#[test]
fn the_other_copys_draft_is_kept_under_a_notice_that_says_whose_it_is() {
    let mut first = Player::new();
    let mut second = first.beside();
    for (player, text) in [(&mut first, "1 1"), (&mut second, "? ? ? ?")] {
        player.go(Route::Editor);
        player.paste(text);
    }
    let notice = second.dialog().or(second.toast()).unwrap();
    assert!(notice.contains("Another running copy"), "{notice}");
    assert!(notice.contains("draft.json.other-1"), "{notice}");
    assert!(
        second
            .disk
            .state()
            .files
            .keys()
            .any(|path| path.ends_with("draft.json.other-1"))
    );
    assert_eq!(second.saved().draft.unwrap().layout.slots.len(), 4);
}
