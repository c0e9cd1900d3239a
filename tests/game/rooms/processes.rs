//! `host` and `join` as real processes with real sockets. Plain `cargo test` skips those that need
//! namespaces; `packaging/test.sh` runs them.

use super::lan::{Ended, Lan, Process};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

const LOCAL: &str = "--relay none --autoplay";

/// Opens a room on the first computer, and returns its invitation.
fn host(lan: &Lan, arguments: &str) -> (Process, String) {
    let mut host = lan.computers[0].play(&format!("host --seed 1 {arguments}"));
    let invitation = host.line();
    assert!(
        invitation.starts_with("LLKR") && invitation.len() <= 80,
        "{invitation}"
    );
    (host, invitation)
}

/// A match of two on the local network, a moment after its first pairs.
fn under_way(lan: &Lan, size: &str, hosts_rival: &str) -> (Process, Process, String) {
    let (mut host, invitation) = host(
        lan,
        &format!("--size {size} --players 2 {LOCAL} {hosts_rival}"),
    );
    let join = format!("join {invitation} {LOCAL} dragon");
    let guest = lan.computers[1].play(&join);
    host.wait_for_log("RoundBegan");
    sleep(Duration::from_secs(6));
    (host, guest, join)
}

/// The places that every one of these processes has printed alike.
fn agreed_result(processes: impl IntoIterator<Item = Process>) -> Vec<String> {
    let ends: Vec<Ended> = processes.into_iter().map(Process::end).collect();
    for end in &ends {
        assert_eq!(end.status, Some(0), "{}", end.complaints);
        assert_eq!(end.lines, ends[0].lines);
    }
    let (digest, places) = ends[0].lines.split_last().unwrap();
    assert_eq!(digest.strip_prefix("digest ").unwrap().len(), 16);
    assert!(
        places[0].starts_with("1 ") && places[0].ends_with(" 0"),
        "{places:?}"
    );
    places.to_vec()
}

fn assert_refused(guest: Process, cause: &str) {
    let end = guest.end();
    assert_eq!(end.status, Some(1));
    assert!(end.complaints.contains(cause), "{}", end.complaints);
    assert!(end.lines.is_empty());
}

fn start_relay(lan: &Lan) -> Process {
    let relay = Path::new(env!("CARGO_BIN_EXE_lianliankan")).with_file_name("examples/relay");
    assert!(relay.exists(), "run cargo build --example relay");
    let mut process = lan.computers[2].start(relay.to_str().unwrap(), "192.0.2.3:3340");
    assert_eq!(process.line(), "listening");
    process
}

#[test]
#[ignore = "needs network namespaces"]
fn six_on_a_bridge_agree() {
    let Some(lan) = Lan::of(6) else { return };
    let (host, invitation) = host(&lan, &format!("--size 8x4 --players 6 {LOCAL} dragon"));
    let mut everyone = vec![host];
    for computer in &lan.computers[1..] {
        everyone.push(computer.play(&format!("join Come and play: {invitation} {LOCAL} tiger")));
    }
    assert_eq!(agreed_result(everyone).len(), 6);
}

#[test]
#[ignore = "needs network namespaces"]
fn a_guest_with_150_ms_each_way_and_5_percent_loss_can_win() {
    let Some(mut lan) = Lan::of(2) else { return };
    lan.worsen(1, 150, 5);
    let (host, guest, _) = under_way(&lan, "8x4", "panda");
    assert_eq!(agreed_result([host, guest])[0], "1 Guest 0");
}

#[test]
#[ignore = "needs network namespaces"]
fn a_match_outlives_a_link_that_is_cut_for_8_seconds() {
    let Some(lan) = Lan::of(2) else { return };
    let (host, guest, _) = under_way(&lan, "8x6", "tortoise");
    lan.cut(1);
    sleep(Duration::from_secs(8));
    lan.mend(1);
    assert_eq!(agreed_result([host, guest])[0], "1 Guest 0");
}

#[test]
#[ignore = "needs network namespaces"]
fn a_guest_dials_again_after_a_cut_that_closes_its_link() {
    let Some(lan) = Lan::of(2) else { return };
    let (host, guest, _) = under_way(&lan, "8x6", "tortoise");
    lan.cut(1);
    sleep(Duration::from_secs(20));
    lan.mend(1);
    assert_eq!(agreed_result([host, guest])[0], "1 Guest 0");
}

#[test]
#[ignore = "needs network namespaces"]
fn a_killed_guest_returns_to_its_seat() {
    let Some(lan) = Lan::of(2) else { return };
    let (host, guest, join) = under_way(&lan, "8x4", "tortoise");
    drop(guest);
    let again = lan.computers[1].play(&join);
    let places = agreed_result([host, again]);
    assert_eq!((places.len(), places[0].as_str()), (2, "1 Guest 0"));
}

#[test]
#[ignore = "needs network namespaces"]
fn a_guest_whose_host_is_killed_finishes_against_a_stand_in() {
    let Some(lan) = Lan::of(2) else { return };
    let (host, mut guest, _) = under_way(&lan, "8x4", "tortoise");
    drop(host);
    guest.wait_for_log("The host has gone");
    assert_eq!(agreed_result([guest]).len(), 2);
}

#[test]
#[ignore = "needs network namespaces"]
fn two_who_cannot_reach_each_other_play_through_a_relay() {
    let Some(lan) = Lan::of(3) else { return };
    lan.isolate([0, 1]);
    let _relay = start_relay(&lan);
    let (host, invitation) = host(
        &lan,
        "--size 6x4 --players 2 --relay http://192.0.2.3:3340 --autoplay dragon",
    );
    assert_refused(
        lan.computers[1].play(&format!("join {invitation} {LOCAL} tiger")),
        "was not found",
    );
    let guest = lan.computers[1].play(&format!("join {invitation} --autoplay tiger"));
    assert_eq!(agreed_result([host, guest]).len(), 2);
}

#[test]
#[ignore = "needs network namespaces"]
fn a_relay_that_does_not_answer_is_named_and_does_not_hinder_those_nearby() {
    let Some(lan) = Lan::of(3) else { return };
    lan.isolate([0, 2]);
    let (host, invitation) = host(
        &lan,
        "--size 6x4 --players 2 --relay http://192.0.2.9:3340 --autoplay dragon",
    );
    let join = format!("join {invitation} --autoplay tiger");
    let afar = lan.computers[2].play(&join);
    assert_eq!(agreed_result([host, lan.computers[1].play(&join)]).len(), 2);
    assert_refused(afar, "The relay does not answer");
}

#[test]
#[ignore = "needs network namespaces"]
fn a_firewall_is_named_as_the_likely_cause() {
    let Some(lan) = Lan::of(2) else { return };
    lan.computers[0].run(
        "nft add table inet wall
         nft add chain inet wall in '{ type filter hook input priority 0; policy drop; }'
         nft add rule inet wall in udp dport 5353 accept",
    );
    let (_host, invitation) = host(&lan, &format!("{LOCAL} dragon"));
    assert_refused(
        lan.computers[1].play(&format!("join {invitation} {LOCAL} tiger")),
        "firewall",
    );
}

#[test]
#[ignore = "needs network namespaces"]
fn two_on_one_computer_with_no_network_find_each_other() {
    let Some(lan) = Lan::of(1) else { return };
    lan.computers[0].run("ip link delete eth0");
    let (host, invitation) = host(&lan, &format!("--size 4x2 --name 小林 {LOCAL} dragon"));
    let guest = lan.computers[0].play(&format!("join {invitation} {LOCAL} tortoise"));
    assert_eq!(agreed_result([host, guest])[0], "1 小林 0");
}

#[test]
#[ignore = "needs network namespaces"]
fn bad_arguments_end_with_status_2_and_the_cause() {
    let Some(lan) = Lan::of(1) else { return };
    for (arguments, cause) in [
        ("join hello --relay none --autoplay duck", "no invitation"),
        ("join LLKRAAAA --relay none", "cut short"),
        ("host --relay none --autoplay unicorn", "tortoise"),
        ("host --relay nonsense --autoplay duck", "web address"),
        ("host --relay none --autoplay duck --players 7", "2..=6"),
        (
            "host --relay none --autoplay duck --size 40x24",
            "288 tiles",
        ),
        (
            "host --relay none --autoplay duck --size 4x2 --kinds 60",
            "kinds",
        ),
    ] {
        let end = lan.computers[0].play(arguments).end();
        assert_eq!(end.status, Some(2), "{arguments}");
        assert!(
            end.complaints.contains(cause),
            "{arguments}: {}",
            end.complaints
        );
    }
}
