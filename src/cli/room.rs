//! `host` and `join`, which open the window in a room, or else have a rival play one match there.

use super::options::Options;
use super::{Failure, open_window, tell};
use crate::app::Launch;
use crate::game::Settings;
use crate::game::relay::Relay;
use crate::i18n::{Phrase, t};
use crate::net::round::Digest;
use crate::net::transport::Transport;
use crate::net::{
    self, Guest, Host, Invitation, NetEvent, Notice, Secret, Session, Stage, Token, autoplay,
};
use crate::platform::system::fresh_seed;
use crate::profile::FixedBoard;
use crate::screens::{Purpose, RoomWish};
use crate::versus::{Match, Scoreboard, rivals};
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

const LONGEST_WAIT: Duration = Duration::from_millis(500);
const SHORTEST_WAIT: Duration = Duration::from_millis(1);
/// After the match, the host stays this long for guests who have yet to hear of its end.
const TIME_TO_LINGER: Duration = Duration::from_secs(12);

// clap shows the comments on these fields as their help.
#[derive(clap::Args)]
pub struct RoomOptions {
    /// The name that the others see [default: that of the settings, or with --autoplay Host or Guest]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    name: Option<String>,
    /// A relay's address; with none, nothing leaves the local network [default: that of the settings,
    /// or with --autoplay the public relays]
    #[arg(long, value_name = "URL|none")]
    relay: Option<Relay>,
    /// Have a rival, tortoise to dragon, play one match with no window, and print the result
    #[arg(long, value_name = "RIVAL", value_parser = parse_rival)]
    autoplay: Option<u8>,
}

fn parse_rival(text: &str) -> Result<u8, String> {
    let is_named = |rank: &u8| rivals::of_rank(*rank).id.eq_ignore_ascii_case(text.trim());
    let rank = (0..=rivals::TOP_OF_LADDER).find(is_named);
    rank.ok_or_else(|| {
        let ids: Vec<&str> = (0..=rivals::TOP_OF_LADDER)
            .map(|rank| rivals::of_rank(rank).id)
            .collect();
        t!("error-rival", rivals = ids.join(", ")).to_string()
    })
}

impl RoomOptions {
    pub fn host(
        self,
        out: &mut impl Write,
        options: &Options,
        players: Option<u8>,
        profile: Option<String>,
    ) -> Result<(), Failure> {
        let people = players.map(usize::from);
        let Some(rank) = self.autoplay else {
            let board = options.for_room()?.map(Box::new);
            return self.open_window(
                profile,
                Purpose::Host {
                    board,
                    seed: options.seed(),
                    people,
                },
            );
        };
        let rules = FixedBoard::rules(Some(&options.room_board()?), &Settings::default(), &[]);
        let relay = self.relay.clone().unwrap_or_default();
        announce(&relay);
        let seed = options.seed().unwrap_or_else(fresh_seed);
        let host = Host::open(
            &self.name_or(t!("room-host-name")),
            relay,
            rules,
            seed,
            Secret::random(),
        );
        Autoplayer::new(Session::Host(Box::new(host.awaiting(people))), rank).play(out)
    }

    pub fn join(
        self,
        out: &mut impl Write,
        text: &str,
        profile: Option<String>,
    ) -> Result<(), Failure> {
        let invitation = Invitation::find(text)?;
        let Some(rank) = self.autoplay else {
            return self.open_window(profile, Purpose::Join(invitation));
        };
        let name = self.name_or(t!("room-guest"));
        let mut ticket = invitation.ticket(&self.relay.unwrap_or_default());
        ticket.token = Token::of_name(&name, invitation.secret);
        announce(&ticket.address.relay);
        Autoplayer::new(Session::Guest(Box::new(Guest::join(&name, ticket))), rank).play(out)
    }

    fn name_or(&self, role: Phrase) -> String {
        let given = self.name.clone().filter(|name| !name.trim().is_empty());
        given.unwrap_or_else(|| role.to_string())
    }

    fn open_window(self, profile: Option<String>, purpose: Purpose) -> Result<(), Failure> {
        let wish = RoomWish {
            purpose,
            name: self.name,
            relay: self.relay,
        };
        open_window(Launch::Room(Box::new(wish)), profile)
    }
}

/// With no window and no settings, the public relays are spoken of before each use.
fn announce(relay: &Relay) {
    if *relay == Relay::Public {
        tell(relay.explained());
    }
}

/// A session on the real clock and the real network, with a rival in the player's seat.
struct Autoplayer {
    session: Session,
    rank: u8,
    transport: Transport,
    events: Receiver<NetEvent>,
    /// The time that the session has been told of.
    now: Instant,
}

impl Autoplayer {
    fn new(session: Session, rank: u8) -> Self {
        let (sender, events) = mpsc::channel();
        Self {
            session,
            rank,
            transport: Transport::new(move |event| _ = sender.send(event)),
            events,
            now: Instant::now(),
        }
    }

    fn play(mut self, out: &mut impl Write) -> Result<(), Failure> {
        let played = self.play_match(out);
        let leave_at = Instant::now() + TIME_TO_LINGER;
        while played.is_ok() && self.has_guests_in_seats() && Instant::now() < leave_at {
            self.wait(LONGEST_WAIT);
            self.send(out)?;
        }
        for command in self.session.leave() {
            self.transport.perform(command);
        }
        played
    }

    /// Whether this is the host, and someone who played is still there. Each goes on hearing the end.
    fn has_guests_in_seats(&self) -> bool {
        let (Some(_), Some(room)) = (self.session.host(), self.session.room()) else {
            return false;
        };
        let seats = &room.game().setup().seats;
        let has_played = |name: &str| seats.iter().any(|seat| seat.name == name);
        self.session
            .lobby()
            .people()
            .filter(|person| has_played(&person.name))
            .count()
            > 1
    }

    fn play_match(&mut self, out: &mut impl Write) -> Result<(), Failure> {
        loop {
            let until_action = autoplay::step(&mut self.session, self.rank);
            self.send(out)?;
            let stage = self.session.stage();
            let game = self.session.room().map(|room| room.game());
            // One who only watched stays for the next match, unless the room has closed.
            let is_done = self.session.own_seat().is_some() || matches!(stage, Stage::Ended(_));
            if is_done && let Some(game) = game.filter(|game| game.is_finished()) {
                return print_result(out, game).map_err(Failure::Output);
            }
            if let Stage::Ended(failure) = stage {
                return Err(ended_by(failure));
            }
            if !self.session.is_round_open() && (!self.session.is_ready() || stage == Stage::Alone)
            {
                self.session.set_ready(true);
                self.send(out)?;
            }
            let waits = [until_action, self.session.until_next_change()];
            self.wait(waits.into_iter().flatten().min().unwrap_or(LONGEST_WAIT));
        }
    }

    /// Waits for an event of the network or for so long, and lets the time pass in the session.
    fn wait(&mut self, time: Duration) {
        let event = self
            .events
            .recv_timeout(time.clamp(SHORTEST_WAIT, LONGEST_WAIT));
        let elapsed = Duration::from_millis(self.now.elapsed().as_millis() as u64);
        self.now += elapsed;
        self.session.advance(elapsed);
        if let Ok(event) = event {
            self.session.handle(event);
        }
    }

    fn send(&mut self, out: &mut impl Write) -> Result<(), Failure> {
        let output = self.session.take_output();
        for command in output.commands {
            self.transport.perform(command);
        }
        for notice in output.notices {
            match notice {
                Notice::Opened(invitation) => {
                    writeln!(out, "{invitation}").map_err(Failure::Output)?;
                    out.flush().map_err(Failure::Output)?;
                }
                Notice::CannotBegin(error) => return Err(error.into()),
                Notice::LeftAlone => tell(t!("room-alone")),
                notice @ (Notice::Joined(_) | Notice::Left(_) | Notice::RoundBegan) => {
                    log::info!("{notice:?}");
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn ended_by(failure: net::Failure) -> Failure {
    Failure::System(format!("{}. {}", failure.title(), failure.advice()).into())
}

fn print_result(out: &mut impl Write, game: &Match) -> io::Result<()> {
    for (index, id) in Scoreboard::of(game).standings().into_iter().enumerate() {
        let seat = game.setup().seat(id);
        let name = match seat.rank() {
            Some(rank) if seat.name.is_empty() => rivals::of_rank(rank).name().to_string(),
            _ => seat.name.clone(),
        };
        writeln!(
            out,
            "{} {name} {}",
            index + 1,
            game.seat(id).board().pairs_left()
        )?;
    }
    writeln!(out, "digest {}", Digest::of(game))?;
    out.flush()
}
