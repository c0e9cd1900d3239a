//! What a host does about a guest that cheats, floods or sends nonsense, and a guest about such a host.

use super::play::take_any;
use super::wires::{Bot, HOST_KEY, Table, rules, ticket};
use lianliankan::game::line_up::Contest;
use lianliankan::net::message::{ToGuest, ToHost, VERSION, encode};
use lianliankan::net::round::{Millis, SentEntry, Snapshot};
use lianliankan::net::{LinkId, NetEvent, Notice, Order, Remark, Stage, autoplay};
use lianliankan::rules::{Pair, Pos};
use lianliankan::solver::quick::Rng;
use lianliankan::versus::{Action, Attendance, NumberedAction, Refusal, SeatId, maps};
use rand::{RngExt, SeedableRng};
use std::time::Duration;

/// Has the host hear bytes from the first guest, or that guest hear them from the host.
fn forge(table: &mut Table, from: usize, bytes: Vec<u8>) {
    let link = table.wires.wire(1).link.unwrap();
    table
        .wires
        .post(from, link, NetEvent::Received(link, bytes));
}

fn open_pair(table: &Table, seat: SeatId) -> NumberedAction {
    let game = table.bots[0].game();
    game.number(seat, Action::Take(game.seat(seat).board().moves()[0]))
        .unwrap()
}

fn request(numbered: NumberedAction) -> Vec<u8> {
    encode(&ToHost::Act { round: 0, numbered })
}

/// The first guest has been dropped, and the match goes on without it.
fn assert_dropped(table: &mut Table) {
    table.run(1.0);
    assert_eq!(table.names(), ["Host", "Guest 2"]);
    assert!(table.bots[0].game().rank_of(SeatId(1)).is_some());
    take_any(&mut table.bots[2].session);
    table.run(1.0);
    assert_eq!(table.bots[0].game().seat(SeatId(2)).pairs_taken, 1);
}

#[test]
fn nobody_can_act_for_another_seat() {
    let mut table = Table::in_play(2);
    let for_host = request(open_pair(&table, SeatId(0)));
    forge(&mut table, 1, for_host);
    assert_dropped(&mut table);
    assert_eq!(table.bots[0].game().seat(SeatId(0)).pairs_taken, 0);
}

#[test]
fn a_guest_cannot_stop_its_own_idle_limit() {
    let mut table = Table::in_play(2);
    let away = NumberedAction {
        action: Action::Attend(Attendance::Away),
        ..open_pair(&table, SeatId(1))
    };
    forge(&mut table, 1, request(away));
    assert_dropped(&mut table);
}

#[test]
fn a_flood_drops_its_sender() {
    let mut table = Table::in_play(2);
    for _ in 0..300 {
        forge(&mut table, 1, encode(&ToHost::Ready(true)));
    }
    assert_dropped(&mut table);
}

#[test]
fn asking_for_the_log_again_and_again_drops_the_asker() {
    let mut table = Table::in_play(2);
    for _ in 0..5 {
        forge(&mut table, 1, encode(&ToHost::Reload));
    }
    assert_dropped(&mut table);
}

#[test]
fn a_message_that_is_too_large_or_no_message_drops_its_sender() {
    for bytes in [vec![0; 257], vec![255; 9], Vec::new()] {
        let mut table = Table::in_play(2);
        forge(&mut table, 1, bytes);
        assert_dropped(&mut table);
    }
}

#[test]
fn a_pair_that_the_rules_forbid_changes_nothing() {
    let mut table = Table::in_play(1);
    let off_the_board = Pair(Pos::new(0, 200), Pos::new(255, 255));
    let numbered = NumberedAction {
        action: Action::Take(off_the_board.into()),
        ..open_pair(&table, SeatId(1))
    };
    forge(&mut table, 1, request(numbered));
    table.run(1.0);
    assert_eq!(table.bots[0].game().log(), []);
}

#[test]
fn the_host_refuses_an_impossible_pace() {
    let mut table = Table::in_play(1);
    let link = table.wires.wire(1).link.unwrap();
    for _ in 0..20 {
        let bytes = request(open_pair(&table, SeatId(1)));
        table.bots[0]
            .session
            .handle(NetEvent::Received(link, bytes));
    }
    assert_eq!(table.bots[0].game().seat(SeatId(1)).pairs_taken, 4);
}

#[test]
fn the_host_is_held_to_the_same_pace() {
    let mut table = Table::in_play(1);
    for _ in 0..4 {
        take_any(&mut table.bots[0].session);
    }
    let fifth = open_pair(&table, SeatId(0)).action;
    assert_eq!(table.bots[0].session.act(fifth), Err(Refusal::TooFast));
}

#[test]
fn a_guest_leaves_a_host_that_acts_for_it() {
    let mut table = Table::in_play(1);
    let entry = SentEntry {
        at: Millis(100),
        numbered: open_pair(&table, SeatId(1)),
    };
    forge(&mut table, 0, encode(&ToGuest::Entry(entry)));
    table.run(1.0);
    assert_eq!(table.bots[1].session.stage(), Stage::Alone);
    assert_eq!(table.bots[1].game().seat(SeatId(1)).pairs_taken, 0);
}

#[test]
fn a_guest_leaves_a_host_that_slips_an_action_for_it_into_a_reloaded_log() {
    let mut table = Table::in_play(1);
    let mut room = table.bots[0].session.room().unwrap().clone();
    room.game_mut().apply(open_pair(&table, SeatId(1))).unwrap();
    let faces = table.bots[0]
        .session
        .lobby()
        .people()
        .map(|person| person.face)
        .collect();
    let snapshot = Snapshot::of(&room, 0, Some(SeatId(1)), faces);
    forge(&mut table, 0, encode(&ToGuest::Round(snapshot.into())));
    table.run(0.1);
    assert_eq!(table.bots[1].session.stage(), Stage::Alone);
}

#[test]
fn a_guest_refuses_a_log_that_breaks_the_rules() {
    let mut table = Table::in_play(1);
    let sent = table.wires.sent.iter().filter(|(is_hosts, _)| *is_hosts);
    let is_round = |message: &ToGuest| matches!(message, ToGuest::Round(_));
    let Some(ToGuest::Round(mut snapshot)) = sent
        .filter_map(|(_, bytes)| ToGuest::decode(bytes))
        .find(is_round)
    else {
        panic!("no round was sent")
    };
    assert!(snapshot.replay().is_some());
    let one_tile_twice = Action::Take(Pair(Pos::new(1, 1), Pos::new(1, 1)).into());
    let numbered = NumberedAction {
        action: one_tile_twice,
        ..open_pair(&table, SeatId(0))
    };
    snapshot.log.push(SentEntry {
        at: Millis(0),
        numbered,
    });
    forge(&mut table, 0, encode(&ToGuest::Round(snapshot)));
    table.run(1.0);
    assert!(table.bots[1].notices.contains(&Notice::LeftAlone));
}

/// Everything that two people say in a short match with a rival. No computer acts in it, since their
/// choices may differ between systems.
fn conversation() -> Vec<(bool, Vec<u8>)> {
    let mut rules = rules(Contest::Teams, "8x6", 3);
    rules.maps[1] = maps::find("snowdrift", &[]);
    rules.maps[2] = maps::find("granary", &[]);
    let mut table = Table::new(rules, 7, 1, 20);
    table.bots[0].order(Order::AddRival);
    table.bots[1].session.say(Remark::GoodLuck);
    table.bots[1].session.set_ready(true);
    table.run(0.1);
    table.begin();
    for _ in 0..3 {
        take_any(&mut table.bots[0].session);
        take_any(&mut table.bots[1].session);
        table.run(0.1);
    }
    forge(&mut table, 1, encode(&ToHost::Reload));
    table.run(0.1);
    assert_eq!(table.bots[0].game().log().len(), 6);
    table.wires.sent
}

#[test]
fn the_protocol_changes_only_with_its_version() {
    let mut lines = String::new();
    for (is_hosts, bytes) in conversation() {
        let speaker = if is_hosts { "host" } else { "guest" };
        lines += &format!("{speaker} {}\n", data_encoding::BASE64.encode(&bytes));
    }
    let path = format!(
        "{}/tests/fixtures/protocol/{VERSION}.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    let pinned = std::fs::read_to_string(path).unwrap_or_default();
    assert!(pinned.lines().eq(lines.lines()), "{lines}");
}

fn mutated(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.random_range(1..=3) {
        let place = rng.random_range(0..bytes.len());
        match rng.random_range(0..6) {
            0 => bytes[place] = rng.random(),
            1 => bytes[place] = rng.random_range(0..8),
            2 => bytes[place] ^= 1 << rng.random_range(0..8),
            3 => bytes.insert(place, rng.random()),
            4 => _ = bytes.splice(place..=place, [255, 255, 255, 255, 15]),
            _ => bytes[place] = b"?.#1 \n"[rng.random_range(0..6)],
        }
    }
    bytes
}

/// `LIANLIANKAN_FUZZ_CASES` asks for a longer run.
fn fuzz_cases() -> u64 {
    std::env::var("LIANLIANKAN_FUZZ_CASES").map_or(1500, |cases| cases.parse().unwrap())
}

#[test]
fn no_change_to_what_a_host_says_makes_a_guest_panic() {
    let said: Vec<Vec<u8>> = conversation()
        .into_iter()
        .filter(|line| line.0)
        .map(|line| line.1)
        .collect();
    let mut refusals = 0;
    for seed in 0..fuzz_cases() {
        let mut rng = Rng::seed_from_u64(seed);
        let mut guest = Bot::guest("Mei", ticket(1)).session;
        let link = LinkId(1);
        guest.handle(NetEvent::Opened {
            link,
            peer: HOST_KEY,
            is_nearby: true,
        });
        for bytes in &said {
            guest.advance(Duration::from_millis(100));
            if let Some(ToGuest::Entry(entry)) = ToGuest::decode(bytes)
                && entry.numbered.seat == SeatId(1)
            {
                _ = guest.act(entry.numbered.action);
            }
            let is_changed = rng.random_ratio(1, if bytes.len() > 100 { 5 } else { 25 });
            let bytes = if is_changed {
                mutated(bytes, &mut rng)
            } else {
                bytes.clone()
            };
            guest.handle(NetEvent::Received(link, bytes));
        }
        refusals += u64::from(guest.stage() != Stage::Inside);
        for _ in 0..3 {
            guest.advance(Duration::from_secs(16));
            autoplay::step(&mut guest, 7);
        }
    }
    assert!(
        (fuzz_cases() / 4..fuzz_cases()).contains(&refusals),
        "{refusals}"
    );
}

#[test]
fn no_change_to_what_a_guest_says_makes_the_host_panic_or_touches_another_seat() {
    let said: Vec<Vec<u8>> = conversation()
        .into_iter()
        .filter(|line| !line.0)
        .map(|line| line.1)
        .collect();
    let mut drops = 0;
    for seed in 0..fuzz_cases() {
        let mut rng = Rng::seed_from_u64(seed);
        let mut table = Table::new(rules(Contest::Solo, "8x6", 1), 7, 1, 0);
        table.begin();
        for bytes in said.iter().rev().take(8).rev() {
            let bytes = if rng.random_ratio(1, 5) {
                mutated(bytes, &mut rng)
            } else {
                bytes.clone()
            };
            let link = table.wires.wire(1).link.unwrap();
            table.bots[0]
                .session
                .handle(NetEvent::Received(link, bytes));
        }
        assert!(
            table.bots[0]
                .game()
                .log()
                .iter()
                .all(|entry| entry.numbered.seat == SeatId(1))
        );
        drops += u64::from(table.names().len() == 1);
    }
    assert!((fuzz_cases() / 4..fuzz_cases()).contains(&drops), "{drops}");
}
