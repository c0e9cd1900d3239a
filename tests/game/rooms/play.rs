//! Matches between sessions: how they feel, and what they survive.

use super::wires::{Bot, Table, rules, ticket};
use lianliankan::game::line_up::Contest;
use lianliankan::game::{ModeResult, Opponent};
use lianliankan::net::message::{ToGuest, ToHost, encode};
use lianliankan::net::{Failure, Guest, NetCommand, NetEvent, Notice, Order, Session, Stage};
use lianliankan::solver::quick::Rng;
use lianliankan::versus::{Action, Attendance, Event, Scoreboard, SeatId, maps, outcome_for};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::time::Duration;

const GUEST: SeatId = SeatId(1);

pub fn take_any(session: &mut Session) {
    let seat = session.own_seat().unwrap();
    let play = session.room().unwrap().game().seat(seat).board().moves()[0];
    session.act(Action::Take(play)).unwrap();
}

fn pairs_taken(bot: &Bot) -> u16 {
    bot.game().seat(GUEST).pairs_taken
}

fn count_events(bot: &Bot, is_counted: impl Fn(SeatId, &Event) -> bool) -> usize {
    let mut count = 0;
    for notice in &bot.notices {
        if let Notice::Events(events) = notice {
            count += events
                .iter()
                .filter(|event| is_counted(event.seat, &event.event))
                .count();
        }
    }
    count
}

/// A race in which the host keeps playing, slowly, and the guest has taken a pair.
fn under_way() -> Table {
    let mut table = Table::in_play(1);
    table.bots[0].rank = Some(0);
    take_any(&mut table.bots[1].session);
    table.run(1.0);
    table
}

#[test]
fn a_round_begins_when_the_last_person_is_ready() {
    let mut table = Table::in_lobby(2);
    for index in 0..3 {
        assert!(table.bots[0].session.room().is_none());
        table.bots[index].session.set_ready(true);
        table.run(1.0);
    }
    assert!(table.bots.iter().all(|bot| bot.session.is_round_open()));
}

#[test]
fn a_press_shows_before_the_host_has_heard_of_it() {
    let mut table = Table::in_play(1);
    take_any(&mut table.bots[1].session);
    assert_eq!(
        table.bots.iter().map(pairs_taken).collect::<Vec<_>>(),
        [0, 1]
    );
    table.run(0.06);
    assert_eq!(
        table.bots.iter().map(pairs_taken).collect::<Vec<_>>(),
        [1, 1]
    );
}

#[test]
fn an_action_reaches_the_host_at_the_time_that_the_guest_saw() {
    let mut table = Table::new(rules(Contest::Solo, "8x6", 1), 1, 1, 150);
    table.begin();
    let seen_at = table.bots[1].game().time();
    take_any(&mut table.bots[1].session);
    table.run(1.0);
    assert_eq!(table.bots[0].game().log()[0].at, seen_at);
}

#[test]
fn of_two_who_take_one_pair_of_a_shared_board_the_first_at_the_host_has_it() {
    let mut table = Table::new(rules(Contest::Coop, "8x6", 1), 1, 1, 150);
    table.begin();
    take_any(&mut table.bots[1].session);
    take_any(&mut table.bots[0].session);
    table.run(1.0);
    assert_eq!(pairs_taken(&table.bots[1]), 0);
    assert_eq!(table.bots[1].game().seat(GUEST).board().pairs_left(), 23);
    take_any(&mut table.bots[1].session);
    table.run(1.0);
    assert_eq!(pairs_taken(&table.bots[0]), 1);
}

#[test]
fn a_guests_last_pair_wins_only_when_the_host_says_so() {
    let mut table = Table::new(rules(Contest::Solo, "2x1", 1), 1, 1, 150);
    table.begin();
    take_any(&mut table.bots[1].session);
    assert!(table.bots[1].session.is_round_open());
    take_any(&mut table.bots[0].session);
    table.run(1.0);
    assert_eq!(table.bots[1].game().winner(), Some(SeatId(0)));
}

#[test]
fn a_guest_is_told_once_of_each_attack_that_lands_and_each_pair_of_another() {
    let mut landings = 0;
    for (seed, delay) in (0..12).zip([0, 150, 900].into_iter().cycle()) {
        let mut table = Table::new(rules(Contest::Solo, "12x7", 1), seed, 1, delay);
        table.run(3.0);
        table.bots[0].rank = Some(7);
        table.bots[1].rank = Some(7);
        table.begin();
        table.play_out();
        let [host, guest] = &table.bots[..] else {
            panic!()
        };
        let is_landing =
            |_, event: &Event| matches!(event, Event::Hit { .. } | Event::Shielded { .. });
        let landed = count_events(host, is_landing);
        // The guest's clock is ahead, so it may see an attack land that the end came before.
        assert!(
            (landed..=landed + 2).contains(&count_events(guest, is_landing)),
            "seed {seed}"
        );
        let is_hosts_pair =
            |seat, event: &Event| seat == SeatId(0) && matches!(event, Event::Took(_));
        assert_eq!(
            count_events(guest, is_hosts_pair),
            usize::from(host.game().seat(SeatId(0)).pairs_taken)
        );
        landings += landed;
    }
    assert!(landings > 12);
}

#[test]
fn with_150_ms_each_way_a_guest_of_the_hosts_strength_wins_at_least_40_percent() {
    const MATCHES: u64 = 500;
    let mut wins = 0;
    for seed in 0..MATCHES {
        let mut table = Table::new(rules(Contest::Solo, "8x6", 1), seed, 1, 150);
        table.bots[0].rank = Some(7);
        table.bots[1].rank = Some(7);
        table.begin();
        table.play_out();
        wins += u64::from(table.bots[0].game().has_won(GUEST));
    }
    println!("the guest won {wins} of {MATCHES}");
    assert!((40..=60).contains(&(100 * wins / MATCHES)), "{wins}");
}

#[test]
fn a_thousand_matches_with_delays_cuts_and_restarts_end_with_equal_digests() {
    let mut absences = 0;
    for seed in 0..1000 {
        let mut rng = Rng::seed_from_u64(seed);
        let contest = *[Contest::Solo, Contest::Teams, Contest::Coop]
            .choose(&mut rng)
            .unwrap();
        let mut rules = rules(contest, "8x4", 1);
        if rng.random_ratio(1, 5) {
            rules.maps[0] = maps::built_in()[..14].choose(&mut rng).cloned();
        }
        let guests = rng.random_range(1..=3);
        let mut table = Table::new(rules, seed, guests, 0);
        for guest in 0..=guests {
            table.bots[guest].rank = Some(rng.random_range(5..=7));
            table.wires.wire(guest).delay = Duration::from_millis(rng.random_range(0..300));
        }
        if rng.random() {
            table.bots[0].order(Order::AddRival);
        }
        table.begin();
        for _ in 0..2 {
            table.run(rng.random_range(0.0..4.0));
            let guest = rng.random_range(1..=guests);
            table.wires.cut(guest);
            table.run(*[0.7, 3.0, 8.0, 14.0].choose(&mut rng).unwrap());
            if rng.random_ratio(1, 3) {
                table.wires.restart(guest);
                table.bots[guest] = Bot::guest("Back", ticket(guest));
                table.bots[guest].rank = Some(6);
            }
            table.wires.mend(guest);
            table.run(2.5);
        }
        table.play_out();
        table.run(4.0);
        for (index, bot) in table.bots.iter().enumerate() {
            assert_eq!(bot.session.stage(), Stage::Inside, "seed {seed}");
            assert_eq!(
                bot.session.own_seat(),
                Some(SeatId(index as u8)),
                "seed {seed}"
            );
            assert_eq!(bot.digest(), table.bots[0].digest(), "seed {seed}");
        }
        let log = table.bots[0].game().log().iter();
        absences += log
            .filter(|entry| entry.numbered.action == Action::Attend(Attendance::Away))
            .count();
    }
    assert!(absences > 500, "{absences}");
}

#[test]
fn pairs_that_were_taken_while_the_link_was_down_count() {
    for seconds_down in [8.0, 20.0] {
        let mut table = under_way();
        table.wires.cut(1);
        for _ in 0..8 {
            take_any(&mut table.bots[1].session);
            table.run(seconds_down / 8.0);
        }
        assert!(matches!(
            table.bots[1].session.stage(),
            Stage::Reconnecting(_)
        ));
        table.wires.mend(1);
        table.run(2.0);
        assert_eq!(pairs_taken(&table.bots[0]), 9);
    }
}

#[test]
fn a_pair_that_is_taken_between_the_welcome_and_the_round_keeps_its_turn() {
    let mut table = under_way();
    table.wires.cut(1);
    take_any(&mut table.bots[1].session);
    table.run(14.0);
    table.wires.mend(1);
    table.run(0.16);
    for _ in ["greeting", "welcome"] {
        if let Some((_, event)) = table.wires.wire(1).to_guest.pop_front() {
            table.bots[1].session.handle(event);
        }
    }
    assert_eq!(table.bots[1].session.stage(), Stage::Inside);
    take_any(&mut table.bots[1].session);
    table.run(1.0);
    assert_eq!(table.bots[1].session.stage(), Stage::Inside);
    assert_eq!(pairs_taken(&table.bots[0]), 3);
}

#[test]
fn a_guest_has_40_seconds_to_return_and_the_idle_limit_waits() {
    let mut table = under_way();
    table.wires.cut(1);
    table.run(38.0);
    assert_eq!(table.bots[1].session.stage(), Stage::Alone);
    table.wires.mend(1);
    table.run(20.0);
    assert_eq!(table.bots[1].session.stage(), Stage::Inside);
    take_any(&mut table.bots[1].session);
    table.run(1.0);
    assert_eq!(pairs_taken(&table.bots[0]), 2);
}

#[test]
fn a_guest_who_restarts_goes_on_where_they_were_though_the_room_is_locked() {
    let mut table = under_way();
    table.bots[0].order(Order::Lock(true));
    table.wires.restart(1);
    table.bots[1] = Bot::guest("Guest 1", ticket(1));
    table.run(4.0);
    assert_eq!(table.bots[1].session.own_seat(), Some(GUEST));
    assert_eq!(pairs_taken(&table.bots[1]), 1);
}

#[test]
fn after_40_seconds_a_rival_takes_the_seat() {
    let mut table = under_way();
    table.wires.cut(1);
    table.run(39.0);
    assert_eq!(table.bots[0].game().rank_of(GUEST), None);
    table.run(15.0);
    assert!(table.bots[0].game().rank_of(GUEST).is_some());
    assert!(pairs_taken(&table.bots[0]) > 1);
}

#[test]
fn after_30_seconds_without_the_host_a_guest_finishes_the_series_against_stand_ins() {
    let mut table = Table::new(rules(Contest::Solo, "8x6", 3), 1, 2, 20);
    table.begin();
    table.wires.cut(1);
    table.run(29.0);
    assert!(matches!(
        table.bots[1].session.stage(),
        Stage::Reconnecting(_)
    ));
    table.run(1.5);
    assert_eq!(table.bots[1].session.stage(), Stage::Alone);
    table.bots[1].rank = Some(7);
    for _ in 0..3 {
        table.bots[1].session.set_ready(true);
        table.run(60.0);
    }
    let game = table.bots[1].game();
    assert!(Scoreboard::of(game).has_won(GUEST));
    assert!(game.seat(SeatId(0)).pairs_taken > 0 && game.seat(SeatId(2)).pairs_taken > 0);
}

#[test]
fn a_guest_in_the_lobby_is_told_that_the_host_has_gone() {
    let mut table = Table::in_lobby(1);
    table.wires.cut(1);
    table.run(31.0);
    assert_eq!(table.bots[1].session.stage(), Stage::Ended(Failure::Gone));
}

#[test]
fn a_copy_that_has_drifted_reloads_the_log() {
    let mut table = Table::in_play(1);
    take_any(&mut table.bots[0].session);
    table.run(0.01);
    let is_entry = |event: &NetEvent| matches!(event, NetEvent::Received(_, bytes) if matches!(ToGuest::decode(bytes), Some(ToGuest::Entry(_))));
    table
        .wires
        .wire(1)
        .to_guest
        .retain(|(_, event)| !is_entry(event));
    table.run(0.1);
    assert_ne!(table.bots[1].digest(), table.bots[0].digest());
    table.run(1.0);
    table.assert_all_agree();
}

#[test]
fn a_late_arrival_watches_and_plays_the_next_round() {
    let mut table = Table::new(rules(Contest::Solo, "8x6", 3), 1, 1, 20);
    table.bots[0].rank = Some(7);
    table.begin();
    let late = table.call("Mei", ticket(2));
    assert_eq!(table.bots[late].session.own_seat(), None);
    table.play_out();
    table.assert_all_agree();
    table.begin();
    assert_eq!(table.bots[late].session.own_seat(), Some(SeatId(2)));
    let scoreboard = Scoreboard::of(table.bots[late].game());
    assert_eq!(scoreboard.total(SeatId(0)).rounds_won, 1);
    assert_eq!(scoreboard.total(SeatId(2)).points, 0);
}

fn leave(table: &mut Table, guest: usize) {
    let link = table.wires.wire(guest).link.unwrap();
    table.bots[0]
        .session
        .handle(NetEvent::Received(link, encode(&ToHost::Leave)));
    table.bots.truncate(guest);
}

#[test]
fn a_series_that_someone_has_left_still_counts_against_them() {
    let mut table = Table::new(rules(Contest::Solo, "6x4", 3), 1, 1, 20);
    table.bots[0].rank = Some(7);
    for round in 0..3 {
        table.begin();
        if round == 0 {
            leave(&mut table, 1);
        }
        table.play_out();
    }
    let outcome = outcome_for(
        table.bots[0].game(),
        SeatId(0),
        jiff::civil::date(2027, 1, 1),
    );
    let Some(ModeResult::Match(result)) = outcome.mode_result else {
        panic!()
    };
    assert_eq!(
        result.meetings[0].opponent,
        Opponent::Person("Guest 1".into())
    );
    assert_eq!(table.bots[0].session.lobby().chairs.len(), 1);
}

#[test]
fn someone_who_only_watched_leaves_no_rival_behind() {
    let mut table = Table::in_play(1);
    let late = table.call("Mei", ticket(2));
    leave(&mut table, late);
    assert_eq!(table.bots[0].session.lobby().chairs.len(), 2);
}

#[test]
fn a_guest_who_has_restarted_calls_again_while_the_link_is_still_down() {
    let mut guest = Session::Guest(Guest::rejoin("Mei", ticket(1)).into());
    guest.take_output();
    guest.handle(NetEvent::Failed(Failure::NotNearby));
    guest.advance(Duration::from_secs(10));
    assert_eq!(
        guest.take_output().commands,
        [NetCommand::Dial(ticket(1).address)]
    );
    guest.advance(Duration::from_secs(20));
    assert_eq!(guest.stage(), Stage::Ended(Failure::Gone));
}
