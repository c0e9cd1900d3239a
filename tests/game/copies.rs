//! Two copies of the game, running on one set of files.

use crate::player::Player;
use lianliankan::game::modes::arcade;
use lianliankan::game::{Category, Ranking, ThemeChoice};
use lianliankan::screens::{Action, play};
use lianliankan::widgets::Key;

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
    first.set(|settings| (settings.theme, settings.shape) = (ThemeChoice::Dark, None));
    second.set(|settings| (settings.volume, settings.coach) = (5, true));
    first.set(|settings| settings.volume = 10);
    let settings = first.saved().settings;
    assert_eq!(
        (
            settings.theme,
            settings.shape,
            settings.volume,
            settings.coach
        ),
        (ThemeChoice::Dark, None, 10, true)
    );
}

#[test]
fn a_game_given_up_in_one_copy_and_won_in_the_other_is_one_game_won() {
    let (_, mut second) = after_a_restart(first_level);
    second.win_in(1.0);
    let records = second.saved().records;
    let tally = records.tallies[&Category::Journey];
    assert_eq!(
        (
            tally.games,
            tally.wins,
            records.stars[&1],
            records.times(&Ranking::Level(1)).len()
        ),
        (1, 1, 3, 1)
    );
    assert_eq!(second.place(), Some(1));
}

#[test]
fn a_run_that_ends_in_both_copies_keeps_its_higher_score() {
    let (_, mut second) = after_a_restart(Player::start_arcade);
    second.take_any();
    second.wait(200.0);
    let scores = second.saved().records.scores(arcade::BOARDS[0].0).to_vec();
    assert_eq!(
        scores.iter().map(|score| score.points).collect::<Vec<_>>(),
        [30]
    );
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
    assert_eq!(
        (records.tallies[&Category::Journey].wins, times),
        (1, vec![9])
    );
}

#[test]
fn finishing_a_game_does_not_remove_the_other_copys_new_one() {
    let (mut first, mut second) = after_a_restart(first_level);
    let moves = second.solution();
    moves[..moves.len() - 1]
        .iter()
        .for_each(|&pair| second.take(pair));
    first.take_any();
    second.take_any();
    assert_eq!(&first.saved().games[&Category::Journey].game, first.game());
}
