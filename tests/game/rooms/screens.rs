//! Rooms as the player meets them.

use super::two_friends::{Friends, named, press_anything_over_a_bad_link, session, take_pair};
use super::wires::{HOST_KEY, Node, Wires, invitation};
use crate::player::{Player, folders, system};
use crate::versus::state;
use lianliankan::app::{Launch, Message};
use lianliankan::game::line_up::Contest;
use lianliankan::game::relay::Relay;
use lianliankan::game::{Category, Opponent};
use lianliankan::net::{Advert, Failure, Invitation, NearbyRoom, NetCommand, NetEvent, Stage};
use lianliankan::screens::versus::Versus;
use lianliankan::screens::versus::rooms::lobby::LobbyScreen;
use lianliankan::screens::{Purpose, RoomWish, Route};
use lianliankan::widgets::{Input, Key};

#[test]
fn the_network_is_not_touched_before_host_or_join() {
    let mut player = named("Lin");
    player.choose("versus-quick");
    player.wait(60.0);
    player.go(Route::Relay);
    player.paste(&invitation().to_string());
    assert_eq!(player.commands(), []);
    player.choose("room-join");
    assert!(matches!(player.commands()[..], [NetCommand::Dial(_)]));
}

#[test]
fn the_public_relays_are_named_before_their_first_use_and_only_then() {
    let mut player = named("Lin");
    player.set(|settings| settings.relay = None);
    player.choose("room-host");
    assert_eq!(player.commands(), []);
    player.choose("room-host");
    assert_eq!(player.commands()[0], NetCommand::Listen(Relay::Public));
    let mut player = player.relaunched();
    player.go(Route::Ladder);
    player.choose("room-host");
    assert_eq!(player.commands()[0], NetCommand::Listen(Relay::Public));
}

#[test]
fn settings_can_name_another_relay() {
    use lianliankan::screens::versus::rooms::relay;
    let mut player = Player::new();
    player.go(Route::Settings);
    player.choose("settings-game");
    player.choose("relay");
    for typed in [" relay.example.org ", "nonsense"] {
        player.send(relay::Message::Type(typed.into()));
        player.choose("relay-use");
        assert_eq!(
            player.saved().settings.relay,
            "https://relay.example.org".parse().ok()
        );
    }
}

#[test]
fn leaving_the_list_of_rooms_closes_the_sockets() {
    let mut player = named("Mei");
    player.choose("room-join");
    player.key(Key::Escape);
    assert_eq!(player.commands(), [NetCommand::Browse, NetCommand::Stop]);
}

#[test]
fn someone_nearby_picks_the_room_from_a_list_and_is_let_in() {
    let mut friends = Friends {
        wires: Wires::default(),
        host: named("Lin"),
        guest: named("Mei"),
    };
    friends.host.choose("room-host");
    friends.guest.choose("room-join");
    let advert = Advert {
        name: "Lin".into(),
        people: 1,
        is_locked: false,
    };
    friends
        .guest
        .update(Message::Net(NetEvent::Nearby(vec![NearbyRoom {
            host: HOST_KEY,
            advert,
        }])));
    friends.guest.choose("nearby-1");
    friends.run(1.0);
    friends.host.choose("room-admit");
    friends.run(1.0);
    assert_eq!(session(&friends.guest).stage(), Stage::Inside);
}

#[test]
fn a_damaged_invitation_is_called_that() {
    let mut player = Player::new();
    player.paste(&format!("Come! {}", &invitation().to_string()[..40]));
    assert!(player.dialog().unwrap().contains("cut short"));
}

#[test]
fn a_guest_sees_what_the_host_chooses() {
    let mut friends = Friends::in_lobby();
    friends
        .host
        .set(|settings| settings.contest = Contest::Coop);
    friends.host.choose("room-add-rival");
    friends.run(1.0);
    assert_eq!(
        session(&friends.guest).rules().unwrap().contest,
        Contest::Coop
    );
    assert_eq!(session(&friends.guest).lobby().chairs.len(), 3);
}

#[test]
fn a_remark_is_shown_with_its_speaker() {
    let mut friends = Friends::in_lobby();
    friends.guest.choose("room-say");
    friends.guest.choose("remark-good-luck");
    friends.run(0.5);
    assert_eq!(friends.host.toast().unwrap(), "Mei: Good luck!");
}

#[test]
fn a_result_enters_the_record_against_that_person_and_not_the_rating() {
    let mut friends = Friends::in_play();
    friends.guest_wins();
    let score = |player: &Player, name: &str| {
        let versus = player.saved().records.versus;
        assert_eq!(versus.rating, None);
        let score = versus.against(&Opponent::Person(name.into()));
        (score.wins, score.losses)
    };
    assert_eq!(score(&friends.guest, "Lin"), (1, 0));
    assert_eq!(score(&friends.host, "Mei"), (0, 1));
}

#[test]
fn a_rematch_is_one_press_for_each() {
    let mut friends = Friends::in_play();
    let first = state(&friends.guest).id();
    friends.guest_wins();
    friends.both_choose("room-rematch");
    assert_ne!(state(&friends.guest).id(), first);
    take_pair(&mut friends.guest);
    friends.run(0.5);
    assert_eq!(state(&friends.host).log().len(), 1);
}

#[test]
fn nothing_pauses_a_match_in_a_room() {
    let mut friends = Friends::in_play();
    friends.host.key(Key::Pause);
    friends.host.update(Message::Minimised);
    friends.host.key(Key::Help);
    friends.run(10.0);
    assert_eq!(state(&friends.host).time().as_secs(), 10);
}

#[test]
fn a_pasted_board_does_not_take_the_player_out_of_a_room() {
    let mut friends = Friends::in_play();
    friends.guest.paste("1 1");
    assert!(friends.guest.screen::<Versus>().is_some());
}

#[test]
fn an_unfinished_match_of_ones_own_outlasts_a_room() {
    let mut friends = Friends::in_lobby();
    friends.guest.go(Route::Ladder);
    friends.guest.choose("versus-quick");
    friends.guest.wait(9.0);
    friends.host.choose("room-invite");
    friends.guest.paste(&friends.host.copied()[0]);
    let own = friends.guest.saved().versus.unwrap().game;
    friends.run(1.0);
    friends.guest.choose("room-join");
    friends.run(2.0);
    friends.both_choose("room-ready");
    friends.guest_wins();
    friends.guest.go(Route::Ladder);
    friends.guest.choose("continue");
    assert_eq!(*state(&friends.guest), own);
    assert_eq!(friends.guest.saved().versus.unwrap().game, own);
}

#[test]
fn a_game_that_is_killed_or_closed_reopens_in_its_seat() {
    for is_closed in [false, true] {
        let mut friends = Friends::in_play();
        take_pair(&mut friends.guest);
        friends.run(0.5);
        if is_closed {
            friends.guest.update(Input::Closing);
            friends.run(0.5);
        }
        friends.wires.restart(1);
        friends.guest = friends.guest.relaunched();
        friends.run(4.0);
        assert!(friends.guest.screen::<Versus>().is_some());
        take_pair(&mut friends.guest);
        friends.run(0.5);
        assert_eq!(
            state(&friends.host)
                .seat(session(&friends.guest).own_seat().unwrap())
                .pairs_taken,
            2
        );
    }
}

#[test]
fn joining_again_from_the_command_line_leads_back_to_the_same_seat() {
    let mut friends = Friends::in_play();
    let seat = session(&friends.guest).own_seat();
    let invitation = session(&friends.host)
        .host()
        .unwrap()
        .invitation()
        .unwrap()
        .clone();
    let launch = Launch::Room(RoomWish::to(Purpose::Join(invitation)).into());
    friends.wires.restart(1);
    friends.guest = Player::launch(friends.guest.disk.copy(), folders(), system(), launch);
    friends.run(5.0);
    assert_eq!(session(&friends.guest).own_seat(), seat);
}

#[test]
fn a_result_counts_once_though_the_guest_restarts_after_it() {
    let mut friends = Friends::in_play();
    friends.guest_wins();
    friends.wires.restart(1);
    friends.guest = friends.guest.relaunched();
    friends.run(5.0);
    assert!(state(&friends.guest).is_finished());
    assert_eq!(
        friends.guest.saved().records.tallies[&Category::Versus].games,
        1
    );
}

#[test]
fn leaving_a_match_asks_counts_as_lost_and_leaves_no_way_back() {
    let mut friends = Friends::in_play();
    friends.guest.key(Key::Pause);
    friends.guest.choose("room-leave");
    friends.guest.choose("room-leave");
    friends.run(0.5);
    let saved = friends.guest.saved();
    assert_eq!(
        saved
            .records
            .versus
            .against(&Opponent::Person("Lin".into()))
            .losses,
        1
    );
    assert_eq!(saved.ticket, None);
    assert_eq!(session(&friends.host).lobby().people().count(), 1);
}

#[test]
fn a_guest_whose_host_closes_the_window_plays_on_at_once() {
    let mut friends = Friends::in_play();
    friends.host.update(Input::Closing);
    friends.run(3.5);
    assert_eq!(session(&friends.guest).stage(), Stage::Alone);
    friends.guest_wins();
    friends.guest.choose("mode-versus");
    assert!(friends.guest.saved().records.versus.opponents.is_empty());
    assert_eq!(
        friends.guest.saved().records.tallies[&Category::Versus].wins,
        1
    );
}

#[test]
fn a_room_that_is_not_found_says_so_and_leads_back() {
    let mut player = named("Mei");
    player.paste(
        &Invitation {
            relay: Some(Relay::Public),
            ..invitation()
        }
        .to_string(),
    );
    player.choose("room-join");
    Wires::default().run(&mut [&mut Player::new(), &mut player], 1.0);
    assert!(player.screen::<LobbyScreen>().is_some());
    player.choose("ok");
    assert!(player.has_button("room-join"));
}

#[test]
fn another_invitation_can_be_pasted_over_a_failure() {
    let mut player = named("Mei");
    for _ in 0..2 {
        player.paste(&invitation().to_string());
        player.choose("room-join");
        assert_eq!(session(&player).stage(), Stage::Connecting);
        player.update(Message::Net(NetEvent::Failed(Failure::Gone)));
    }
}

#[test]
fn two_who_press_anything_over_a_bad_link_never_crash_or_spoil_their_saves() {
    let matches_recorded: u32 = (0..24).map(press_anything_over_a_bad_link).sum();
    assert!(matches_recorded > 24, "{matches_recorded}");
}
