//! Who is let into a room, and what the others are told.

use super::wires::{HOST_KEY, Table, ticket};
use lianliankan::net::message::{ToGuest, ToHost, encode, greeting};
use lianliankan::net::{
    Failure, LinkId, MemberId, NetCommand, NetEvent, Notice, Order, PeerKey, Remark, Secret, Stage,
    Ticket, Token,
};
use std::time::Duration;

fn stage(table: &Table, index: usize) -> Stage {
    table.bots[index].session.stage()
}

fn knock(table: &mut Table) -> (usize, LinkId) {
    let caller = table.call("Mei", Ticket::to_knock_at(HOST_KEY));
    assert_eq!(stage(table, caller), Stage::Knocking);
    (
        caller,
        table.bots[0].session.host().unwrap().knocks()[0].link,
    )
}

#[test]
fn an_invitation_lets_its_holder_in() {
    let table = Table::in_lobby(2);
    assert_eq!(table.names(), ["Host", "Guest 1", "Guest 2"]);
    assert_eq!(table.bots[2].session.lobby(), table.bots[0].session.lobby());
}

#[test]
fn the_lobby_shows_each_links_delay() {
    let table = Table::in_lobby(1);
    assert_eq!(table.bots[1].session.own_person().unwrap().delay, Some(100));
}

#[test]
fn a_wrong_secret_lets_nobody_in_and_troubles_nobody() {
    let mut table = Table::in_lobby(0);
    let caller = table.call(
        "Eve",
        Ticket {
            secret: Some(Secret(*b"barley")),
            ..ticket(1)
        },
    );
    assert_eq!(
        stage(&table, caller),
        Stage::Ended(Failure::WrongInvitation)
    );
    assert_eq!(table.bots[0].session.host().unwrap().knocks(), []);
}

#[test]
fn someone_nearby_comes_in_on_the_hosts_yes() {
    let mut table = Table::in_lobby(0);
    let (_, link) = knock(&mut table);
    table.run(60.0);
    assert_eq!(table.names(), ["Host"]);
    table.bots[0].order(Order::Admit(link));
    table.run(1.0);
    assert_eq!(table.names(), ["Host", "Mei"]);
}

#[test]
fn someone_who_knocks_learns_nothing_of_the_room() {
    let mut table = Table::in_play(1);
    let (caller, _) = knock(&mut table);
    table.run(5.0);
    assert_eq!(table.bots[caller].session.lobby().chairs, []);
    assert!(table.bots[caller].session.room().is_none());
}

#[test]
fn the_hosts_no_is_told() {
    let mut table = Table::in_lobby(0);
    let (caller, link) = knock(&mut table);
    table.bots[0].order(Order::Decline(link));
    table.run(1.0);
    assert_eq!(stage(&table, caller), Stage::Ended(Failure::Declined));
}

#[test]
fn nobody_can_knock_from_afar() {
    let mut host = Table::in_lobby(0).bots.remove(0).session;
    let link = LinkId(9);
    let hello = ToHost::Hello {
        name: "Eve".into(),
        secret: None,
        token: Token([1; 16]),
    };
    host.handle(NetEvent::Opened {
        link,
        peer: PeerKey([9; 32]),
        is_nearby: false,
    });
    host.handle(NetEvent::Received(link, greeting()));
    host.handle(NetEvent::Received(link, encode(&hello)));
    let farewell = NetCommand::Send(link, encode(&ToGuest::Farewell(Failure::WrongInvitation)));
    assert!(
        host.take_output()
            .commands
            .ends_with(&[farewell, NetCommand::Close(link)])
    );
}

#[test]
fn a_locked_room_refuses_even_an_invitation() {
    let mut table = Table::in_lobby(0);
    table.bots[0].order(Order::Lock(true));
    let caller = table.call("Mei", ticket(1));
    assert_eq!(stage(&table, caller), Stage::Ended(Failure::Locked));
}

#[test]
fn a_seventh_person_is_told_that_the_room_is_full() {
    let mut table = Table::in_lobby(5);
    let caller = table.call("Mei", ticket(6));
    assert_eq!(stage(&table, caller), Stage::Ended(Failure::Full));
}

#[test]
fn a_rival_gives_its_chair_to_a_person() {
    let mut table = Table::in_lobby(0);
    for _ in 0..9 {
        table.bots[0].order(Order::AddRival);
    }
    table.call("Mei", ticket(1));
    assert_eq!(table.names(), ["Host", "Mei"]);
    assert_eq!(table.bots[0].session.lobby().chairs.len(), 6);
}

#[test]
fn someone_who_was_removed_is_told_and_stays_out() {
    let mut table = Table::in_lobby(1);
    table.bots[0].order(Order::Expel(MemberId(1)));
    table.run(1.0);
    let again = table.call("Guest 1", ticket(1));
    for index in [1, again] {
        assert_eq!(stage(&table, index), Stage::Ended(Failure::Removed));
    }
}

#[test]
fn after_a_removal_only_the_new_invitation_works() {
    let mut table = Table::in_lobby(1);
    table.bots[0].order(Order::Expel(MemberId(1)));
    let in_disguise = table.call("Someone else", ticket(2));
    assert_eq!(
        stage(&table, in_disguise),
        Stage::Ended(Failure::WrongInvitation)
    );
    let secret = table.bots[0]
        .session
        .host()
        .unwrap()
        .invitation()
        .unwrap()
        .secret;
    let invited = table.call(
        "Mei",
        Ticket {
            secret: Some(secret),
            ..ticket(3)
        },
    );
    assert_eq!(stage(&table, invited), Stage::Inside);
}

#[test]
fn names_stay_short_lines_of_text_and_differ() {
    let mut table = Table::in_lobby(0);
    let long = "abcdefghijklmnopqrstuvwxyz";
    for (number, name) in ["Host", "a\nb\u{202e}{ $x }", long, long, " "]
        .into_iter()
        .enumerate()
    {
        table.call(name, ticket(number + 1));
    }
    assert_eq!(
        table.names(),
        [
            "Host",
            "Host 2",
            "a b{ $x }",
            "abcdefghijklmnop",
            "abcdefghijklmn 2",
            "2"
        ]
    );
    assert_eq!(stage(&table, 5), Stage::Inside);
}

#[test]
fn a_second_copy_with_the_same_token_does_not_take_a_seat_that_is_in_use() {
    let mut table = Table::in_play(1);
    let copy = table.call("Guest 1", ticket(1));
    table.run(4.0);
    assert!(table.bots[1].session.own_seat().is_some());
    assert_eq!(stage(&table, copy), Stage::Inside);
    assert_eq!(table.bots[copy].session.own_seat(), None);
}

#[test]
fn another_version_is_named_as_older_or_newer() {
    for (version, failure) in [(0_u16, Failure::OlderHost), (2, Failure::NewerHost)] {
        let mut guest = super::wires::Bot::guest("Mei", ticket(1)).session;
        let link = LinkId(1);
        guest.handle(NetEvent::Opened {
            link,
            peer: HOST_KEY,
            is_nearby: true,
        });
        guest.handle(NetEvent::Received(
            link,
            [b"LLK room ", &version.to_be_bytes()[..]].concat(),
        ));
        assert_eq!(guest.stage(), Stage::Ended(failure));
    }
}

#[test]
fn a_link_that_says_nothing_is_closed() {
    let mut host = Table::in_lobby(0).bots.remove(0).session;
    let link = LinkId(9);
    host.handle(NetEvent::Opened {
        link,
        peer: PeerKey([9; 32]),
        is_nearby: true,
    });
    host.advance(Duration::from_secs(11));
    assert_eq!(
        host.take_output().commands,
        [NetCommand::Send(link, greeting()), NetCommand::Close(link)]
    );
}

#[test]
fn a_remark_reaches_everyone_but_a_stream_of_them_does_not() {
    let mut table = Table::in_lobby(2);
    for _ in 0..20 {
        table.bots[1].session.say(Remark::Hello);
    }
    table.run(1.0);
    for bot in &table.bots {
        let heard = bot
            .notices
            .iter()
            .filter(|&notice| *notice == Notice::Said(MemberId(1), Remark::Hello));
        assert_eq!(heard.count(), 3);
    }
}
