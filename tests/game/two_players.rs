//! Two people at one computer, side by side and on one board.

use crate::player::Player;
use crate::versus::{in_set_up_match, seats, state};
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Location, Modifiers};
use lianliankan::game::line_up::Contest;
use lianliankan::game::{Feat, Opponent};
use lianliankan::player::PlayerId;
use lianliankan::rules::{Board, Direction, Pair, Pos};
use lianliankan::screens::controller::Selection;
use lianliankan::screens::versus::Versus;
use lianliankan::versus::SeatId;
use lianliankan::widgets::Key;
use lianliankan::widgets::board::intent::IntentKind;
use lianliankan::widgets::controls::shared_keys::{PlayerKey, key_of};
use std::collections::BTreeSet;

const FIRST: PlayerId = PlayerId::FIRST;
const SECOND: PlayerId = PlayerId::SECOND;

fn two_in(contest: Contest, map: &str) -> Player {
    in_set_up_match(|settings| {
        settings.seats = seats(&["player-1", "player-2"]);
        settings.contest = contest;
        settings.maps = vec![map.into()];
    })
}

fn board(player: &Player, id: PlayerId) -> &Board {
    state(player).seat(SeatId(id.0)).board()
}

fn selection(player: &Player, id: PlayerId) -> &Selection {
    player.screen::<Versus>().unwrap().selection_of(id).unwrap()
}

fn press(player: &mut Player, id: PlayerId, pos: Pos) {
    player.send(IntentKind::Press(pos).by(id));
}

fn take_open_pair(player: &mut Player, id: PlayerId) {
    let Pair(first, second) = board(player, id).open_pairs()[0];
    press(player, id, first);
    press(player, id, second);
}

#[test]
fn each_hand_has_its_own_keys_whatever_the_other_holds_down() {
    let key_at = |code: Code| {
        let key = keyboard::Key::Named(Named::Space);
        key_of(&keyboard::Event::KeyPressed {
            modified_key: key.clone(),
            key,
            physical_key: Physical::Code(code),
            location: Location::Standard,
            modifiers: Modifiers::SHIFT,
            text: None,
            repeat: false,
        })
    };
    assert_eq!(key_at(Code::Space), Some(Key::Of(SECOND, PlayerKey::Pick)));
    assert_eq!(key_at(Code::Enter), Some(Key::Of(FIRST, PlayerKey::Pick)));
    let up = PlayerKey::Move(Direction::Up);
    assert_eq!(key_at(Code::KeyW), Some(Key::Of(SECOND, up)));
    assert_eq!(key_at(Code::ArrowUp), Some(Key::Of(FIRST, up)));
}

#[test]
fn the_keyboard_is_split_only_while_two_play() {
    let mut player = two_in(Contest::Solo, "sprint");
    assert!(player.app.activity().shares_keyboard);
    player.key(Key::Pause);
    assert!(!player.app.activity().shares_keyboard);
    assert!(!crate::versus::in_match(1).app.activity().shares_keyboard);
}

#[test]
fn the_cursor_jumps_gaps_and_reaches_every_tile() {
    let mut player = two_in(Contest::Solo, "islands");
    for _ in 0..8 {
        take_open_pair(&mut player, SECOND);
    }
    let mut visited = BTreeSet::new();
    for _ in 0..12 {
        for direction in [Direction::Down].into_iter().chain([Direction::Right; 12]) {
            player.key(Key::Of(SECOND, PlayerKey::Move(direction)));
            visited.insert(selection(&player, SECOND).cursor);
        }
    }
    let tiles: BTreeSet<Pos> = board(&player, SECOND).tiles().map(|(pos, _)| pos).collect();
    assert_eq!(visited, tiles);
}

#[test]
fn side_by_side_each_plays_their_own_board_and_the_loser_gets_a_head_start() {
    let mut player = two_in(Contest::Solo, "sprint");
    for _ in 0..8 {
        take_open_pair(&mut player, SECOND);
    }
    assert_eq!(board(&player, FIRST).pairs_left(), 20);
    while !state(&player).is_over() {
        take_open_pair(&mut player, FIRST);
    }
    player.wait(1.5);
    assert_eq!(
        player
            .records()
            .versus
            .against(&Opponent::Person(String::new()))
            .wins,
        1
    );
    assert_eq!(player.records().versus.rating, None);

    player.choose("versus-even-out");
    assert_eq!(board(&player, FIRST).pairs_left(), 20);
    assert_eq!(board(&player, SECOND).pairs_left(), 8);
}

#[test]
fn of_two_who_reach_for_one_tile_the_first_has_it_and_the_other_keeps_their_pick() {
    let mut player = two_in(Contest::Coop, "sprint");
    let Pair(tile, twin) = board(&player, FIRST).open_pairs()[0];
    let is_another = |pos: &Pos| ![tile, twin].contains(pos);
    let other = board(&player, FIRST)
        .tiles()
        .map(|(pos, _)| pos)
        .find(is_another)
        .unwrap();
    press(&mut player, FIRST, other);
    press(&mut player, SECOND, tile);
    player.heard();

    press(&mut player, FIRST, tile);
    assert_eq!(player.heard(), []);
    press(&mut player, SECOND, twin);
    assert_eq!(board(&player, FIRST).kind(tile), None);
    assert_eq!(selection(&player, FIRST).picked, Some(other));
    assert_eq!(selection(&player, SECOND).picked, None);
}

#[test]
fn a_forgotten_pick_blocks_nobody_for_long() {
    let mut player = two_in(Contest::Coop, "sprint");
    let Pair(tile, _) = board(&player, FIRST).open_pairs()[0];
    press(&mut player, SECOND, tile);
    player.wait(4.0);
    take_open_pair(&mut player, FIRST);
    assert_eq!(board(&player, SECOND).kind(tile), None);
    assert_eq!(selection(&player, SECOND).picked, None);
}

#[test]
fn a_pick_falls_with_its_tile_when_a_partner_takes_one_below() {
    let mut player = two_in(Contest::Coop, "waterfall");
    loop {
        let pair = board(&player, FIRST).open_pairs()[0];
        let taken = board(&player, FIRST).clone().take(pair).unwrap();
        let Some(slide) = taken.slides.first() else {
            take_open_pair(&mut player, FIRST);
            continue;
        };
        press(&mut player, SECOND, slide.from);
        take_open_pair(&mut player, FIRST);
        assert_eq!(selection(&player, SECOND).picked, Some(slide.to));
        assert_eq!(state(&player).seat(SeatId(1)).hold.unwrap().pos, slide.to);
        return;
    }
}

#[test]
fn co_op_is_won_by_clearing_the_board_and_survives_a_kill() {
    let mut player = two_in(Contest::Coop, "sprint");
    take_open_pair(&mut player, SECOND);
    let mut again = player.relaunched();
    assert_eq!(state(&again), state(&player));
    again.choose("resume");
    again.wait(3.0);
    while !state(&again).is_over() {
        take_open_pair(&mut again, FIRST);
    }
    assert_eq!(again.saved().records.versus.times_done(Feat::CoopWin), 1);
}

#[test]
fn co_op_puts_nobody_out_and_is_lost_when_its_clock_runs_out() {
    let mut player = two_in(Contest::Coop, "marathon");
    let limit = state(&player).time_limit().unwrap().as_secs_f64();
    assert!(limit > 60.0);
    player.wait(limit - 1.0);
    assert!(!state(&player).is_over());
    player.wait(2.0);
    assert!(state(&player).is_finished());
    assert_eq!(state(&player).winner(), None);
}
