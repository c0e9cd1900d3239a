//! A match as the player meets it: its screen, its pause, its result and its save.

use crate::player::Player;
use lianliankan::game::line_up::{self, Contest, SeatChoice};
use lianliankan::game::{Category, Feat, Opponent, Settings};
use lianliankan::platform::sound::Cue;
use lianliankan::rules::Pair;
use lianliankan::screens::versus::Versus;
use lianliankan::screens::{Action, Route};
use lianliankan::versus::{Match, Scoreboard, SeatId};
use lianliankan::widgets::Key;

pub const OWN_SEAT: SeatId = SeatId(0);

/// A player whose match against the weakest rivals has just been counted in.
pub fn in_match(rivals: u8) -> Player {
    if rivals > 1 {
        return in_set_up_match(|settings| settings.seats = line_up::against_rivals(rivals));
    }
    let mut player = Player::new();
    player.go(Route::Ladder);
    player.choose("play");
    player.wait(3.0);
    player
}

/// A player whose match from the setup screen has just been counted in.
pub fn in_set_up_match(choose: impl FnOnce(&mut Settings)) -> Player {
    let mut player = Player::new();
    player.set(choose);
    player.go(Route::MatchSetup);
    player.choose("play");
    player.wait(3.0);
    player
}

/// Seats as `settings.toml` writes them.
pub fn seats(texts: &[&str]) -> Vec<SeatChoice> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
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
    let mut player = in_match(1);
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

#[test]
fn a_quick_match_is_two_presses_from_home() {
    let mut player = Player::new();
    player.choose("mode-versus");
    player.choose("versus-quick");
    assert!(player.screen::<Versus>().is_some());
    assert!(state(&player).setup().is_rated());
}

#[test]
fn the_setup_screen_remembers() {
    let mut player = Player::new();
    player.go(Route::MatchSetup);
    for id in [
        "setup-add-seat",
        "setup-add-seat",
        "setup-head-start",
        "setup-contest",
    ] {
        player.choose(id);
    }
    for id in ["setup-rounds", "round-2", "map-waterfall"] {
        player.choose(id);
    }
    let mut again = player.relaunched();
    again.go(Route::MatchSetup);
    again.choose("play");
    let setup = state(&again).setup();
    assert_eq!(setup.seats.len(), 6);
    assert!(setup.has_teams());
    assert_eq!(setup.seats[5].head_start.percent(), 10);
    assert_eq!(setup.maps.len(), 3);
    assert_eq!(setup.maps[1].id, "waterfall");
}

#[test]
fn a_team_with_no_seat_cannot_play() {
    let mut player = Player::new();
    player.set(|settings| {
        settings.contest = Contest::Teams;
        settings.seats = seats(&["player-1 team-2", "rival-1 team-2"]);
    });
    player.go(Route::MatchSetup);
    assert!(!player.has_button("play"));
}

/// A player who has just chosen a file of My boards as the map, and pressed Play.
fn on_own_map(text: &str) -> Player {
    let mut player = Player::new();
    let path = crate::player::folders().shapes().join("mine.txt");
    player.disk.state().files.insert(path, text.into());
    player.go(Route::MatchSetup);
    for id in ["round-1", "map-own/mine.txt", "play"] {
        player.choose(id);
    }
    player
}

#[test]
fn a_match_on_one_of_my_boards_outlives_its_file_and_is_not_rated() {
    let player = on_own_map("name: Raft\n??????\n??##??\n??????");
    player
        .disk
        .state()
        .files
        .retain(|path, _| !path.ends_with("mine.txt"));
    let again = player.relaunched();
    assert_eq!(state(&again).setup().map().name().to_string(), "Raft");
    assert_eq!(pairs_left(&again), 8);
    assert!(!state(&again).setup().is_rated());
}

#[test]
fn a_map_that_cannot_be_dealt_is_named() {
    let player = on_own_map("name: Cells\n#####\n#?#?#\n#####");
    assert!(player.dialog().unwrap().contains("Cells: No winnable deal"));
    assert!(player.app.profile().unfinished_match().is_none());
}

fn in_team_series() -> Player {
    in_set_up_match(|settings| {
        settings.seats = line_up::against_rivals(5);
        settings.contest = Contest::Teams;
        settings.rounds = 3;
    })
}

#[test]
fn a_series_has_a_new_map_for_each_round_and_counts_once() {
    let mut player = in_team_series();
    let mut maps = std::collections::BTreeSet::new();
    for round in 0..3 {
        if round > 0 {
            assert_eq!(player.records().tallies.get(&Category::Versus), None);
            player.choose("versus-next-round");
            player.wait(3.0);
        }
        maps.insert(state(&player).setup().map().id.clone());
        win(&mut player);
    }
    assert_eq!(maps.len(), 3);
    assert_eq!(
        Scoreboard::of(state(&player)).total(OWN_SEAT).points,
        3 * (5 + 2)
    );
    let records = player.saved().records;
    assert_eq!(records.tallies[&Category::Versus].games, 1);
    assert_eq!(records.versus.times_done(Feat::TeamWin), 1);
    assert_eq!(records.versus.times_done(Feat::SeriesWin), 1);
    assert_eq!(records.versus.against(&Opponent::Rival(0)).wins, 1);
    assert_eq!(
        records.versus.against(&Opponent::Rival(1)).wins,
        0,
        "a partner"
    );
    assert_eq!(records.versus.rating, None);
}

#[test]
fn a_series_that_is_killed_between_rounds_goes_on_with_its_points() {
    let mut player = in_team_series();
    win(&mut player);
    let mut again = player.relaunched();
    again.wait(1.0);
    again.choose("versus-next-round");
    let mut once_more = again.relaunched();
    once_more.choose("resume");
    assert_eq!(state(&once_more).setup().round(), 1);
    assert_eq!(Scoreboard::of(state(&once_more)).total(OWN_SEAT).points, 7);
}

#[test]
fn giving_up_asks_first_and_loses_to_everyone() {
    let mut player = in_match(2);
    press_open_pair(&mut player);
    player.key(Key::Pause);
    player.choose("versus-give-up");
    assert!(player.saved().versus.is_some());
    player.send(Action::Confirm);
    let saved = player.saved();
    assert_eq!(saved.versus, None);
    for rank in 0..2 {
        assert_eq!(
            saved.records.versus.against(&Opponent::Rival(rank)).losses,
            1
        );
    }
    assert!(saved.records.rating().points < 800.0);
}

#[test]
fn a_restart_keeps_the_seats_and_maps_and_deals_afresh() {
    let mut player = in_team_series();
    press_open_pair(&mut player);
    let before = state(&player).clone();
    player.key(Key::Pause);
    player.choose("restart");
    player.send(Action::Confirm);
    let after = state(&player);
    assert_eq!(after.setup().seats, before.setup().seats);
    assert_eq!(after.setup().maps, before.setup().maps);
    assert_ne!(
        after.seat(OWN_SEAT).board(),
        before.seat(OWN_SEAT).first_board()
    );
    assert_eq!(player.records().tallies[&Category::Versus].games, 1);
}

#[test]
fn overtaking_and_the_last_pairs_are_heard() {
    let mut player = in_match(1);
    for _ in 0..3 {
        press_open_pair(&mut player);
    }
    while state(&player).place_of(OWN_SEAT) == 1 {
        player.wait(0.5);
    }
    assert!(player.heard().contains(&Cue::Overtake { is_gain: false }));
    player.wait(3.0);
    win(&mut player);
    let heard = player.heard();
    assert!(heard.contains(&Cue::Overtake { is_gain: true }));
    for left in 1..=5 {
        assert!(heard.contains(&Cue::LastPairs { left }), "{left}");
    }
    assert!(!heard.contains(&Cue::LastPairs { left: 6 }));
}

#[test]
fn beating_dragon_is_an_event_once() {
    let mut player = in_set_up_match(|settings| {
        settings.seats = seats(&["player-1", "rival-8"]);
        settings.has_props = false;
    });
    win(&mut player);
    assert!(player.heard().contains(&Cue::Fanfare));
    player.choose("next");
    player.choose("daily-again");
    player.wait(3.0);
    win(&mut player);
    assert!(player.heard().contains(&Cue::Win));
    assert!(!player.has_button("next"));
}
