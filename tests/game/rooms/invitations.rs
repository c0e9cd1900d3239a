//! Invitations, as they come out of chats.

use lianliankan::game::relay::Relay;
use lianliankan::net::{Address, Invitation, InvitationError, PeerKey, Secret};
use proptest::prelude::*;

const PINNED: &str =
    "LLKRcAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHc2VzYW1lcmVsYXkuZXhhbXBsZS5jbnQM";

fn through(relay: &str) -> Invitation {
    let address = Address {
        host: PeerKey([7; 32]),
        relay: relay.parse().unwrap(),
    };
    Invitation::new(address, Secret(*b"sesame"))
}

#[test]
fn an_invitation_of_format_1_reads_as_it_did() {
    assert_eq!(through("https://relay.example.cn").to_string(), PINNED);
    assert_eq!(Invitation::find(PINNED), Ok(through("relay.example.cn")));
}

#[test]
fn an_invitation_names_its_relay_in_at_most_80_characters() {
    for relay in [
        "public",
        "none",
        "http://203.0.113.255:3340",
        "https://203.0.113.9",
        "http://relay:3340",
        "relay.example.cn",
    ] {
        let text = through(relay).to_string();
        assert!(text.len() <= 80, "{text}");
        assert_eq!(Invitation::find(&text).unwrap().relay, relay.parse().ok());
    }
}

#[test]
fn a_relay_that_does_not_fit_is_the_guests_to_name() {
    let long = "https://relay.of.the.chess.club.example.org/iroh";
    let found = Invitation::find(&through(long).to_string()).unwrap();
    assert_eq!(
        found.relay_for(&long.parse().unwrap()),
        long.parse().unwrap()
    );
    assert_eq!(found.relay_for(&Relay::Public), Relay::None);
}

#[test]
fn a_guest_who_has_chosen_no_relay_uses_none() {
    assert_eq!(through("public").relay_for(&Relay::None), Relay::None);
}

#[test]
fn an_invitation_is_found_among_a_chats_words() {
    let text = through("public").to_string();
    let (start, end) = text.split_at(30);
    for chat in [
        format!("[12:01] 小明：来玩连连看！{text}快点"),
        format!("LLKR is the prefix: \"{text}\", see you. LLK Rules!"),
        format!("> {start}\r\n> {end}\r\nok"),
        format!("`{text}`and then"),
        format!("old {} new {text}", through("none")),
    ] {
        assert_eq!(Invitation::find(&chat), Ok(through("public")), "{chat}");
    }
}

#[test]
fn an_invitation_that_is_cut_or_altered_is_refused() {
    let text = through("public").to_string();
    for place in 4..text.len() {
        assert_eq!(
            Invitation::find(&text[..place]),
            Err(InvitationError::Damaged)
        );
        let other = if &text[place..=place] == "A" {
            "Q"
        } else {
            "A"
        };
        let altered = format!("{}{other}{}", &text[..place], &text[place + 1..]);
        assert_eq!(
            Invitation::find(&altered),
            Err(InvitationError::Damaged),
            "{place}"
        );
    }
}

#[test]
fn only_a_web_address_is_a_relay() {
    for text in [
        "",
        "relay",
        "ftp://a.example",
        "file:///etc/passwd",
        "https://trusted.example@evil.example",
    ] {
        assert!(text.parse::<Relay>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn no_text_is_taken_for_an_invitation(text in "\\PC{0,9}LLKR[A-Za-z0-9+/é ]{0,120}") {
        prop_assert!(Invitation::find(&text).is_err());
    }
}
