//! Where a player's props go, and what the player is told of them.

use crate::player::Player;
use crate::screen_reader::Listening;
use crate::versus::{OWN_SEAT, press_open_pair, state};
use lianliankan::game::line_up::{self, Contest};
use lianliankan::platform::sound::Cue;
use lianliankan::screens::Route;
use lianliankan::versus::{Action, Prop, SeatId};
use lianliankan::widgets::Key;

fn held(player: &Player, is_attack: bool) -> Option<Prop> {
    let props = &state(player).seat(OWN_SEAT).props;
    let mut all = Prop::ALL.iter().copied();
    all.find(|&prop| props.holds(prop) && prop.is_attack() == is_attack)
}

/// A player at a table of four who holds an attack and a helpful prop.
fn armed(contest: Contest) -> Player {
    let mut player = Player::new();
    player.set(|settings| {
        settings.seats = line_up::against_rivals(3);
        settings.contest = contest;
        settings.maps = vec!["marathon".into()];
    });
    player.go(Route::MatchSetup);
    player.choose("play");
    player.wait(12.0);
    while held(&player, true).is_none() || held(&player, false).is_none() {
        press_open_pair(&mut player);
    }
    player
}

/// Presses the key of a prop that is held, and returns what that did.
fn use_prop(player: &mut Player, is_attack: bool) -> Action {
    let prop = held(player, is_attack).unwrap();
    player.key(Key::Digit(prop.key() as u8));
    state(player).log().last().unwrap().numbered.action
}

fn target_of(action: Action) -> Option<SeatId> {
    match action {
        Action::Send { to, .. } => Some(to),
        _ => None,
    }
}

#[test]
fn an_attack_goes_to_the_leading_opponent_with_a_sound() {
    let mut player = armed(Contest::Solo);
    let leader = state(&player).standings()[1];
    assert_eq!(target_of(use_prop(&mut player, true)), Some(leader));
    assert!(player.heard().contains(&Cue::Launch));
}

#[test]
fn a_press_on_a_board_aims_at_it() {
    let mut player = armed(Contest::Solo);
    let last = state(&player).standings()[3];
    player.choose(&format!("standing-{}", last.0));
    assert_eq!(target_of(use_prop(&mut player, true)), Some(last));
}

#[test]
fn the_key_aims_at_each_seat_in_turn() {
    for presses in 1..=3 {
        let mut player = armed(Contest::Solo);
        player.keys([Key::Aim].repeat(presses.into()));
        assert_eq!(
            target_of(use_prop(&mut player, true)),
            Some(SeatId(presses))
        );
    }
}

#[test]
fn a_second_attack_is_kept_and_not_spent_on_someone_else() {
    let mut player = armed(Contest::Solo);
    use_prop(&mut player, true);
    while held(&player, true).is_none() {
        press_open_pair(&mut player);
    }
    let before = state(&player).clone();
    use_prop(&mut player, true);
    assert_eq!(state(&player), &before);
}

#[test]
fn one_helpful_prop_goes_to_a_partner_who_is_aimed_at() {
    let mut player = armed(Contest::Teams);
    let partner = SeatId(2);
    let prop = held(&player, false).unwrap();
    let count_before = state(&player).seat(partner).props.count(prop);
    player.choose("standing-2");
    assert_eq!(target_of(use_prop(&mut player, false)), Some(partner));
    assert_eq!(
        state(&player).seat(partner).props.count(prop),
        count_before + 1
    );

    while held(&player, false).is_none() {
        press_open_pair(&mut player);
    }
    assert!(matches!(use_prop(&mut player, false), Action::Use(_)));
}

#[test]
fn an_attack_is_on_its_way_only_until_it_lands() {
    let mut listening = Listening::new(armed(Contest::Solo));
    let shows = |listening: &Listening, words: &str| {
        let items = listening.look().description.items;
        items.iter().any(|item| item.name.contains(words))
    };
    use_prop(&mut listening.player, true);
    assert!(shows(&listening, "On its way to"));
    listening.player.wait(1.3);
    assert!(!shows(&listening, "On its way to"));
    assert!(shows(&listening, " is hit: "));
}
