//! A host and a guest, each with the whole app, on a network in memory.

use super::wires::Wires;
use crate::player::Player;
use lianliankan::game::Category;
use lianliankan::game::line_up::Contest;
use lianliankan::game::relay::Relay;
use lianliankan::net::Session;
use lianliankan::rules::Pair;
use lianliankan::screens::Route;
use lianliankan::screens::versus::Versus;
use lianliankan::screens::versus::rooms::lobby::LobbyScreen;
use lianliankan::solver::quick::Rng;
use lianliankan::versus::Match;
use lianliankan::widgets::Key;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::time::Duration;

pub fn match_of(player: &Player) -> &Match {
    player.app.profile().room().expect("a match").game()
}

pub fn named(name: &str) -> Player {
    let mut player = Player::new();
    player.set(|settings| {
        settings.player_name = name.into();
        settings.relay = Some(Relay::None);
        settings.maps = vec!["sprint".into(); 3];
    });
    player.go(Route::Ladder);
    player
}

pub fn session(player: &Player) -> &Session {
    player.app.profile().session().expect("a room")
}

pub fn take_pair(player: &mut Player) {
    let seat = session(player).own_seat().unwrap();
    let Pair(first, second) = match_of(player).seat(seat).board().open_pairs()[0];
    player.press(first.row, first.col);
    player.press(second.row, second.col);
}

pub struct Friends {
    pub wires: Wires,
    pub host: Player,
    pub guest: Player,
}

impl Friends {
    /// The guest has come in by pasting what the host copied.
    pub fn in_lobby() -> Self {
        let mut friends = Self {
            wires: Wires::default(),
            host: named("Lin"),
            guest: named("Mei"),
        };
        friends.wires.wire(1).delay = Duration::from_millis(80);
        friends.host.choose("room-host");
        friends.run(0.1);
        friends.host.choose("room-invite");
        let message = friends.host.copied().remove(0);
        friends.guest.paste(&message);
        friends.guest.choose("room-join");
        friends.run(2.0);
        friends
    }

    pub fn in_play() -> Self {
        let mut friends = Self::in_lobby();
        friends.both_choose("room-ready");
        friends
    }

    pub fn both_choose(&mut self, id: &str) {
        self.guest.choose(id);
        self.host.choose(id);
        self.run(3.5);
    }

    pub fn run(&mut self, seconds: f64) {
        self.wires
            .run(&mut [&mut self.host, &mut self.guest], seconds);
    }

    pub fn guest_wins(&mut self) {
        while !match_of(&self.guest).is_over() {
            take_pair(&mut self.guest);
            self.run(0.4);
        }
        self.run(1.0);
    }
}

/// Presses an open pair, a prop or any control. Leaving is rare, so that matches get played.
fn press_anything(player: &mut Player, rng: &mut Rng) {
    let seat = player.app.profile().session().and_then(Session::own_seat);
    let is_on_board = player.screen::<Versus>().is_some() && player.app.activity().takes_keys;
    if is_on_board && let Some(seat) = seat {
        let pairs = match_of(player).seat(seat).board().open_pairs();
        match (rng.random_range(0..12), pairs.choose(rng)) {
            (0, _) => player.key(Key::Pause),
            (1..=3, _) => player.key(Key::Digit(rng.random_range(1..=8))),
            (4, Some(Pair(first, _))) => player.press(first.row, first.col),
            (_, Some(Pair(first, second))) => {
                player.press(first.row, first.col);
                player.press(second.row, second.col);
            }
            (_, None) => {}
        }
        return;
    }
    let mut controls = player.controls();
    if player.screen::<LobbyScreen>().is_some() && rng.random_ratio(19, 20) {
        controls.retain(|control| control.id != "back" || player.has_button("remark-bye"));
    }
    if rng.random_ratio(19, 20) {
        controls.retain(|control| !["room-leave", "room-remove"].contains(&control.id.as_str()));
    }
    if let Some(message) = controls
        .choose(rng)
        .and_then(|control| control.press.clone())
    {
        player.send(message);
    }
}

/// Plays for 75 seconds, checks what both have saved, and returns how many matches they recorded.
pub fn press_anything_over_a_bad_link(seed: u64) -> u32 {
    let mut rng = Rng::seed_from_u64(seed);
    let mut friends = Friends::in_lobby();
    let contest = [Contest::Solo, Contest::Teams, Contest::Coop][seed as usize % 3];
    friends.host.set(|settings| {
        settings.contest = contest;
        settings.rounds = [1, 3][seed as usize % 2];
        settings.maps[1] = "waterfall".into();
    });
    friends.wires.wire(1).delay = Duration::from_millis(20 * (seed % 24));
    friends.both_choose("room-ready");
    for _ in 0..250 {
        for player in [&mut friends.host, &mut friends.guest] {
            if player.app.profile().session().is_some() {
                press_anything(player, &mut rng);
                player.controls();
            }
        }
        match rng.random_range(0..40) {
            0 => friends.wires.cut(1),
            1..=2 => friends.wires.mend(1),
            _ => {}
        }
        friends.run(0.3);
    }
    let mut matches_recorded = 0;
    for player in [&friends.host, &friends.guest] {
        assert_eq!(player.saved().errors, [], "seed {seed}");
        assert_eq!(player.saved().records, *player.records(), "seed {seed}");
        matches_recorded += player
            .records()
            .tallies
            .get(&Category::Versus)
            .map_or(0, |tally| tally.games);
    }
    matches_recorded
}
