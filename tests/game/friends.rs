//! The list of challenges, from both sides.

use crate::calm::words;
use crate::player::{Player, TRAP};
use lianliankan::challenge::find;
use lianliankan::game::HeadToHead;
use lianliankan::screens::Route;
use lianliankan::screens::challenges::signing;
use lianliankan::screens::play::Phase;
use lianliankan::widgets::Key;

fn called(name: &str) -> Player {
    let mut player = Player::new();
    player.set(|settings| settings.player_name = name.into());
    player
}

/// Wins a board with a title, and returns the message that challenges a friend to it.
pub fn challenge_from(player: &mut Player, seconds: f64) -> String {
    player.paste(&format!("name: The gate\n{TRAP}"));
    player.win_in(seconds);
    player.key(Key::Challenge);
    player.copied().remove(0)
}

pub fn answer(player: &mut Player, message: &str, seconds: f64) -> String {
    player.paste(message);
    player.choose("challenge-start");
    player.win_in(seconds);
    player.choose("challenge-send-time");
    player.copied().remove(0)
}

fn tally(player: &Player, friend: &str) -> (u32, u32) {
    let HeadToHead { wins, losses } = player.saved().records.tallies_by_friend()[friend];
    (wins, losses)
}

#[test]
fn both_sides_keep_the_challenge_its_title_and_the_score() {
    let (mut mei, mut tom) = (called("Mei"), called("Tom"));
    let reply = answer(&mut tom, &challenge_from(&mut mei, 30.0), 20.0);
    assert_eq!(mei.records().challenges[0].friend, None);
    for _ in 0..2 {
        mei.paste(&reply);
    }
    assert_eq!((tally(&mei, "Tom"), tally(&tom, "Mei")), ((0, 1), (1, 0)));
    assert_eq!(
        (
            mei.records().challenges.len(),
            tom.records().challenges.len()
        ),
        (1, 1)
    );
    let card = words(mei);
    for part in ["You were slower", "The gate", "0:30", "0:20", "Tom"] {
        assert!(card.contains(part), "{card}");
    }
}

#[test]
fn each_friend_who_replies_gets_a_line() {
    let mut mei = called("Mei");
    let message = challenge_from(&mut mei, 30.0);
    mei.paste(&answer(&mut called("Tom"), &message, 20.0));
    mei.paste(&answer(&mut called("Ada"), &message, 40.0));
    assert_eq!((tally(&mei, "Tom"), tally(&mei, "Ada")), ((0, 1), (1, 0)));
}

#[test]
fn a_challenge_waits_in_the_list_until_it_is_played() {
    let mut tom = called("Tom");
    tom.paste(&challenge_from(&mut called("Mei"), 30.0));
    tom.start_free();
    let mut tom = tom.relaunched();
    tom.go(Route::Challenges(None));
    for id in ["challenge-1", "race", "challenge-start"] {
        tom.choose(id);
    }
    tom.win_in(40.0);
    assert_eq!(tally(&tom, "Mei"), (0, 1));
}

#[test]
fn the_tiles_are_hidden_until_the_clock_starts_and_after_a_kill() {
    let mut tom = called("Tom");
    tom.paste(&challenge_from(&mut called("Mei"), 30.0));
    tom.wait(9.0);
    tom.go_home();
    let mut tom = tom.relaunched();
    tom.choose("continue");
    assert_eq!(tom.phase(), Phase::Paused);
    tom.key(Key::Copy);
    assert!(tom.copied().is_empty());
    tom.key(Key::Escape);
    tom.wait(2.0);
    assert_eq!((tom.phase(), tom.seconds()), (Phase::Playing, 2));
}

#[test]
fn a_second_try_is_marked_on_both_sides_and_counts_for_nobody() {
    let (mut mei, mut tom) = (called("Mei"), called("Tom"));
    let message = challenge_from(&mut mei, 30.0);
    tom.paste(&message);
    tom.choose("challenge-start");
    let reply = answer(&mut tom, &message, 5.0);
    assert!(find(&reply).unwrap().game.is_retry);
    mei.paste(&reply);
    assert_eq!((tally(&mei, "Tom"), tally(&tom, "Mei")), ((0, 0), (0, 0)));
    assert!(words(mei).contains("Tom (retry)"));
}

#[test]
fn the_first_send_asks_for_a_name_and_the_second_does_not() {
    let mut player = Player::on(TRAP);
    player.win_in(3.0);
    player.choose("challenge");
    assert!(player.copied().is_empty());
    player.send(signing::Message::Type("Mei".into()));
    player.choose("ok");
    player.choose("challenge");
    let names: Vec<_> = player
        .copied()
        .iter()
        .map(|text| find(text).unwrap().name.unwrap())
        .collect();
    assert_eq!(names, ["Mei", "Mei"]);
}

#[test]
fn a_players_own_code_makes_no_friend() {
    let mut mei = called("Mei");
    let message = challenge_from(&mut mei, 30.0);
    mei.paste(&message);
    assert!(mei.records().tallies_by_friend().is_empty());
}
