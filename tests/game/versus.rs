//! Matches, their props and their rivals.

use crate::player::Player;
use lianliankan::game::Category;
use lianliankan::rules::Board;
use lianliankan::screens;
use lianliankan::screens::versus::{Message, Versus};
use lianliankan::solver::{Verdict, solve};
use lianliankan::versus::{Event, Match, Prop, rivals};
use lianliankan::widgets::Key;
use lianliankan::widgets::board::CellInput;
use std::time::Duration;

pub fn in_match(rivals: u8) -> Player {
    let mut player = Player::new();
    player.set(|settings| settings.rivals = rivals);
    player.send(screens::menu(Category::Versus, None));
    player.choose("play");
    player.wait(3.0);
    player
}

fn state(player: &Player) -> &Match {
    player.screen::<Versus>().expect("a match").state()
}

fn take_one(player: &mut Player) {
    let pair = state(player).seats()[0].game.board().open_pairs()[0];
    [pair.0, pair.1]
        .into_iter()
        .for_each(|pos| player.send(Message::Cell(CellInput::Press(pos))));
}

#[test]
fn no_prop_spoils_a_board_attacks_leave_time_to_play_and_a_match_replays_from_its_log() {
    let is_winnable = |board: &Board| matches!(solve(board), Verdict::Winnable(_));
    let mut used = Vec::new();
    for seed in 0..24 {
        let mut game = Match::new(rivals::setup(4 + seed as u8 % 4, 3, true, seed)).unwrap();
        let mut last_hit = [None::<Duration>; 4];
        while game.winner().is_none() {
            let (before, to) = (game.clone(), game.time() + Duration::from_millis(100));
            let events = rivals::play_until(&mut game, to, Some(5));
            for (seat, event) in events.iter().cloned() {
                let (Event::Used(prop) | Event::Hit(prop)) = event else {
                    continue;
                };
                let has_moved = prop != Prop::Bomb
                    && events
                        .iter()
                        .any(|it| it.0 == seat && matches!(it.1, Event::Took(_)));
                let [was, is] =
                    [&before, &game].map(|game| is_winnable(game.seats()[seat].game.board()));
                assert!(is || !was || has_moved, "{prop} in match {seed}");
                if event == Event::Hit(prop) {
                    assert!(
                        last_hit[seat]
                            .replace(to + prop.lasts())
                            .is_none_or(|ended| to >= ended + Duration::from_secs(8))
                    );
                }
                used.push(prop);
            }
        }
        let mut again = Match::new(game.setup().clone()).unwrap();
        for entry in game.log() {
            again.advance(entry.at);
            again.apply(entry.seat, entry.action).unwrap();
        }
        assert_eq!(again, game);
    }
    assert!(Prop::ALL.iter().all(|prop| used.contains(prop)));
}

#[test]
fn a_rival_keeps_its_pace_whatever_the_score() {
    let rivals_moves = |stand_in: u8| {
        let mut game = Match::new(rivals::setup(5, 1, false, 9)).unwrap();
        rivals::play_until(&mut game, Duration::from_secs(25), Some(stand_in));
        game.log()
            .iter()
            .filter(|entry| entry.seat == 1)
            .copied()
            .collect::<Vec<_>>()
    };
    assert!(rivals_moves(0).len() > 2);
    assert_eq!(rivals_moves(0), rivals_moves(7));
}

#[test]
fn a_win_opens_the_next_rival_and_thirty_idle_seconds_lose() {
    let mut player = in_match(3);
    while state(&player).winner().is_none() {
        take_one(&mut player);
        player.wait(0.5);
    }
    player.wait(1.0);
    assert_eq!(
        (player.saved().records.ladder, player.saved().versus),
        (1, None)
    );
    player.choose("versus-next");
    player.wait(32.0);
    assert!(state(&player).winner().is_none());
    player.wait(10.0);
    let tally = player.records().tallies[&Category::Versus];
    assert_eq!(
        (
            state(&player).place_of(0),
            player.records().ladder,
            tally.games,
            tally.wins
        ),
        (4, 1, 2, 1)
    );
    player.choose("review");
    player.wait(5.0);
    assert!(player.has_button("timeline"));
}

#[test]
fn pause_stops_everyone_and_a_killed_match_reopens_paused() {
    let mut player = in_match(2);
    player.wait(12.0);
    take_one(&mut player);
    let mut again = player.relaunched();
    again.wait(60.0);
    assert!(
        state(&again) == state(&player)
            && again.has_button("resume")
            && state(&again).log().len() > 1
    );
    player.key(Key::Pause);
    player.wait(60.0);
    assert_eq!(
        (state(&player), player.app.next_wake()),
        (state(&again), None)
    );
}
