//! A match as the player meets it: its screen, its pause, its result and its save.

use crate::player::Player;
use lianliankan::game::Category;
use lianliankan::rules::Pair;
use lianliankan::screens::versus::Versus;
use lianliankan::screens::{Action, Route};
use lianliankan::versus::{Match, SeatId};
use lianliankan::widgets::Key;

pub const OWN_SEAT: SeatId = SeatId(0);

/// A player whose match has just been counted in.
pub fn in_match(rivals: u8) -> Player {
    let mut player = Player::new();
    player.set(|settings| settings.rivals = rivals);
    player.go(Route::Ladder);
    player.choose("play");
    player.wait(3.0);
    player
}

pub fn state(player: &Player) -> &Match {
    player.app.profile().room().expect("a match").game()
}

pub fn pairs_left(player: &Player) -> usize {
    state(player).seat(OWN_SEAT).board().pairs_left()
}

pub fn press_open_pair(player: &mut Player) {
    let Pair(first, second) = state(player).seat(OWN_SEAT).board().open_pairs()[0];
    player.press(first.row, first.col);
    player.press(second.row, second.col);
}

/// Clears the board, and waits for the card of the result.
pub fn win(player: &mut Player) {
    while !state(player).is_over() {
        press_open_pair(player);
        player.wait(0.5);
    }
    player.wait(1.0);
}

#[test]
fn a_win_opens_the_next_rival() {
    let mut player = in_match(3);
    win(&mut player);
    assert_eq!(player.saved().records.ladder, 1);
    player.choose("versus-next");
    assert_eq!(state(&player).setup().strongest_rival(), Some(1));
}

#[test]
fn a_finished_match_leaves_no_save() {
    let mut player = in_match(1);
    assert!(player.saved().versus.is_some());
    win(&mut player);
    assert_eq!(player.saved().versus, None);
}

#[test]
fn the_next_match_counts_in_without_being_resumed() {
    let mut player = in_match(1);
    win(&mut player);
    player.choose("versus-next");
    player.wait(4.0);
    assert_eq!(state(&player).time().as_secs(), 1);
}

#[test]
fn thirty_idle_seconds_lose() {
    let mut player = in_match(3);
    player.wait(29.0);
    assert!(!state(&player).is_over());
    player.wait(10.0);
    assert_eq!(state(&player).place_of(OWN_SEAT), 4);
    let tally = player.records().tallies[&Category::Versus];
    assert_eq!(tally.games, 1);
    assert_eq!(tally.wins, 0);
}

#[test]
fn a_finished_match_can_be_watched() {
    let mut player = in_match(1);
    win(&mut player);
    player.choose("review");
    player.wait(5.0);
    assert!(player.has_button("timeline"));
    player.send(Action::Back);
    assert!(player.has_button("versus-next"));
}

#[test]
fn no_tile_can_be_taken_during_the_count() {
    let mut player = Player::new();
    player.go(Route::Ladder);
    player.choose("play");
    player.wait(2.0);
    press_open_pair(&mut player);
    assert!(!state(&player).has_begun());
    assert_eq!(player.screen::<Versus>().unwrap().selection().picked, None);
}

#[test]
fn pause_stops_everyone() {
    let mut player = in_match(2);
    player.wait(12.0);
    player.key(Key::Pause);
    let before = state(&player).clone();
    player.wait(60.0);
    assert_eq!(state(&player), &before);
    assert_eq!(player.app.next_wake(), None);
}

#[test]
fn a_killed_match_reopens_paused() {
    let mut player = in_match(2);
    player.wait(12.0);
    press_open_pair(&mut player);
    assert!(state(&player).log().len() > 1);
    let mut again = player.relaunched();
    again.wait(60.0);
    assert_eq!(state(&again), state(&player));
    assert!(again.has_button("resume"));
}

#[test]
fn a_match_begun_on_giving_up_another_is_saved_however_slow_the_disk() {
    for is_disk_busy in [false, true] {
        let mut player = in_match(1);
        press_open_pair(&mut player);
        let given_up = state(&player).id();
        player.go(Route::Ladder);
        player.is_disk_busy = is_disk_busy;
        player.choose("play");
        player.choose("ask-replace-yes");
        player.settle();

        let saved = player.saved();
        assert_ne!(state(&player).id(), given_up);
        assert_eq!(saved.versus.unwrap().game.id(), state(&player).id());
        assert_eq!(saved.records.tallies[&Category::Versus].games, 1);
    }
}

#[test]
fn a_match_begun_from_the_result_of_another_is_saved_however_slow_the_disk() {
    let mut player = in_match(1);
    player.is_disk_busy = true;
    win(&mut player);
    player.choose("versus-next");
    player.settle();
    assert_eq!(
        player.saved().versus.unwrap().game.id(),
        state(&player).id()
    );
}
