//! A network in memory, with delays and cuts, on an invented clock. Its first node is the host's.

use crate::player::Player;
use lianliankan::app::Message;
use lianliankan::game::line_up::Contest;
use lianliankan::game::relay::Relay;
use lianliankan::net::round::Digest;
use lianliankan::net::{
    Failure, Guest, Host, Invitation, LinkId, NetCommand, NetEvent, Notice, Order, PeerKey, Secret,
    Session, Ticket, Token, autoplay,
};
use lianliankan::outbox::Effect;
use lianliankan::versus::arrange::MatchRules;
use lianliankan::versus::{Dealing, Map, Match};
use lianliankan::widgets::Input;
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

pub const HOST_KEY: PeerKey = PeerKey([0; 32]);
pub const SECRET: Secret = Secret(*b"sesame");
/// A link that has been cut for this long is closed, as by the real transport.
const IDLE_LINK_TIME: Duration = Duration::from_secs(12);
const MILLISECOND: Duration = Duration::from_millis(1);

pub trait Node {
    fn advance(&mut self, elapsed: Duration);
    fn handle(&mut self, event: NetEvent);
    fn commands(&mut self) -> Vec<NetCommand>;
    fn until_next_change(&self) -> Option<Duration>;
}

/// A session with no screen. With a rank, a rival plays its seat.
pub struct Bot {
    pub session: Session,
    pub rank: Option<u8>,
    pub notices: Vec<Notice>,
    until_action: Option<Duration>,
}

impl Bot {
    fn new(session: Session) -> Self {
        Self {
            session,
            rank: None,
            notices: Vec::new(),
            until_action: None,
        }
    }

    pub fn host(rules: MatchRules, seed: u64) -> Self {
        Self::new(Session::Host(
            Host::open("Host", Relay::None, rules, seed, SECRET).into(),
        ))
    }

    pub fn guest(name: &str, ticket: Ticket) -> Self {
        Self::new(Session::Guest(Guest::join(name, ticket).into()))
    }

    pub fn game(&self) -> &Match {
        self.session.room().expect("a round").game()
    }

    pub fn digest(&self) -> Digest {
        Digest::of(self.game())
    }

    pub fn order(&mut self, order: Order) {
        let Session::Host(host) = &mut self.session else {
            panic!("no host")
        };
        host.order(order);
    }
}

impl Node for Bot {
    fn advance(&mut self, elapsed: Duration) {
        self.session.advance(elapsed);
    }

    fn handle(&mut self, event: NetEvent) {
        self.session.handle(event);
    }

    fn commands(&mut self) -> Vec<NetCommand> {
        self.until_action = self
            .rank
            .and_then(|rank| autoplay::step(&mut self.session, rank));
        let output = self.session.take_output();
        self.notices.extend(output.notices);
        output.commands
    }

    fn until_next_change(&self) -> Option<Duration> {
        [self.until_action, self.session.until_next_change()]
            .into_iter()
            .flatten()
            .min()
    }
}

impl Node for Player {
    fn advance(&mut self, elapsed: Duration) {
        self.skip(elapsed);
        self.update(Input::Tick);
    }

    fn handle(&mut self, event: NetEvent) {
        self.update(Message::Net(event));
    }

    fn commands(&mut self) -> Vec<NetCommand> {
        let mut commands = Vec::new();
        for effect in std::mem::take(&mut self.effects) {
            match effect {
                Effect::Net(command) => commands.push(command),
                other => self.effects.push(other),
            }
        }
        commands
    }

    fn until_next_change(&self) -> Option<Duration> {
        Some(
            self.app
                .next_wake()?
                .saturating_duration_since(self.now.instant),
        )
    }
}

/// The way between the host and one guest.
#[derive(Default)]
pub struct Wire {
    /// Each way.
    pub delay: Duration,
    cut_since: Option<Duration>,
    pub link: Option<LinkId>,
    /// How often the guest has restarted, each time with another key.
    restarts: u8,
    is_dialling: bool,
    pub to_host: VecDeque<(Duration, NetEvent)>,
    pub to_guest: VecDeque<(Duration, NetEvent)>,
}

#[derive(Default)]
pub struct Wires {
    pub now: Duration,
    /// By the index of the guest's node.
    wires: BTreeMap<usize, Wire>,
    links_opened: u64,
    is_listening: bool,
    /// Every message that has been sent, with whether the host sent it.
    pub sent: Vec<(bool, Vec<u8>)>,
}

impl Wires {
    pub fn wire(&mut self, guest: usize) -> &mut Wire {
        self.wires.entry(guest).or_default()
    }

    pub fn cut(&mut self, guest: usize) {
        let now = self.now;
        self.wire(guest).cut_since.get_or_insert(now);
    }

    pub fn mend(&mut self, guest: usize) {
        self.wire(guest).cut_since = None;
    }

    /// The guest's program ends without a word, and another takes its place.
    pub fn restart(&mut self, guest: usize) {
        let wire = self.wire(guest);
        wire.link = None;
        wire.restarts += 1;
        wire.to_guest.clear();
    }

    pub fn run(&mut self, nodes: &mut [&mut dyn Node], seconds: f64) {
        let end = self.now + Duration::from_millis((seconds * 1000.0) as u64);
        loop {
            while self.exchange(nodes) {}
            if self.now >= end {
                return;
            }
            let mut step = (end - self.now).min(Duration::from_millis(500));
            for node in nodes.iter() {
                step = step.min(node.until_next_change().unwrap_or(step));
            }
            for wire in self.wires.values().filter(|wire| wire.cut_since.is_none()) {
                for (due, _) in wire
                    .to_host
                    .front()
                    .into_iter()
                    .chain(wire.to_guest.front())
                {
                    step = step.min(due.saturating_sub(self.now));
                }
            }
            let step = Duration::from_millis(step.as_millis() as u64).max(MILLISECOND);
            self.now += step;
            for node in nodes.iter_mut() {
                node.advance(step);
            }
        }
    }

    /// Takes every node's commands and delivers what is due. Returns whether anything arrived.
    fn exchange(&mut self, nodes: &mut [&mut dyn Node]) -> bool {
        let mut arrivals = Vec::new();
        for (index, node) in nodes.iter_mut().enumerate() {
            for command in node.commands() {
                if matches!(command, NetCommand::Listen(_)) {
                    arrivals.push((index, NetEvent::Listening(HOST_KEY)));
                }
                self.perform(index, command);
            }
        }
        for (&guest, wire) in &mut self.wires {
            if let Some(since) = wire.cut_since {
                if self.now - since >= IDLE_LINK_TIME
                    && let Some(link) = wire.link.take()
                {
                    wire.to_host.clear();
                    wire.to_guest.clear();
                    arrivals.extend([0, guest].map(|node| (node, NetEvent::Closed(link))));
                }
                continue;
            }
            if std::mem::take(&mut wire.is_dialling) {
                self.links_opened += 1;
                wire.connect(
                    guest,
                    self.is_listening.then_some(LinkId(self.links_opened)),
                    self.now,
                );
            }
            for (node, queue) in [(0, &mut wire.to_host), (guest, &mut wire.to_guest)] {
                while queue.front().is_some_and(|(due, _)| *due <= self.now) {
                    arrivals.push((node, queue.pop_front().unwrap().1));
                }
            }
        }
        let has_arrivals = !arrivals.is_empty();
        for (index, event) in arrivals {
            if let Some(node) = nodes.get_mut(index) {
                node.handle(event);
            }
        }
        has_arrivals
    }

    fn perform(&mut self, node: usize, command: NetCommand) {
        match command {
            NetCommand::Listen(_) => self.is_listening = true,
            NetCommand::Dial(_) => self.wire(node).is_dialling = true,
            NetCommand::Send(link, bytes) => {
                self.sent.push((node == 0, bytes.clone()));
                self.post(node, link, NetEvent::Received(link, bytes));
            }
            NetCommand::Close(link) => self.post(node, link, NetEvent::Closed(link)),
            NetCommand::Stop if node == 0 => self.is_listening = false,
            NetCommand::Stop => {
                self.wire(node).is_dialling = false;
                if let Some(link) = self.wire(node).link {
                    self.post(node, link, NetEvent::Closed(link));
                }
            }
            NetCommand::Advertise(_) | NetCommand::Browse => {}
        }
    }

    pub fn post(&mut self, from: usize, link: LinkId, event: NetEvent) {
        if let Some(wire) = self.wires.values_mut().find(|wire| wire.link == Some(link)) {
            let queue = if from == 0 {
                &mut wire.to_guest
            } else {
                &mut wire.to_host
            };
            queue.push_back((self.now + wire.delay, event));
        }
    }
}

impl Wire {
    fn connect(&mut self, guest: usize, link: Option<LinkId>, now: Duration) {
        let due = now + 2 * self.delay;
        self.link = link;
        let Some(link) = link else {
            self.to_guest
                .push_back((due, NetEvent::Failed(Failure::NotNearby)));
            return;
        };
        let mut key = [guest as u8; 32];
        key[0] = self.restarts;
        let opened = |peer| {
            (
                due,
                NetEvent::Opened {
                    link,
                    peer,
                    is_nearby: true,
                },
            )
        };
        self.to_host.push_back(opened(PeerKey(key)));
        self.to_guest.push_back(opened(HOST_KEY));
    }
}

pub fn invitation() -> Invitation {
    Invitation {
        host: HOST_KEY,
        secret: SECRET,
        relay: Some(Relay::None),
    }
}

pub fn ticket(number: usize) -> Ticket {
    Ticket {
        token: Token([number as u8; 16]),
        ..invitation().ticket(&Relay::None)
    }
}

pub fn rules(contest: Contest, size: &str, rounds: usize) -> MatchRules {
    MatchRules {
        contest,
        maps: vec![Some(Map::rectangle(size.parse().unwrap())); rounds],
        has_props: true,
        dealing: Dealing::default(),
    }
}

/// A host and its guests, all without screens.
pub struct Table {
    pub wires: Wires,
    pub bots: Vec<Bot>,
}

impl Table {
    /// A room that so many guests have come into.
    pub fn new(rules: MatchRules, seed: u64, guests: usize, delay_millis: u64) -> Self {
        let mut table = Self {
            wires: Wires::default(),
            bots: vec![Bot::host(rules, seed)],
        };
        for number in 1..=guests {
            table.wires.wire(number).delay = Duration::from_millis(delay_millis);
            table
                .bots
                .push(Bot::guest(&format!("Guest {number}"), ticket(number)));
        }
        table.run(3.0);
        table
    }

    pub fn in_lobby(guests: usize) -> Self {
        Self::new(rules(Contest::Solo, "12x7", 1), 1, guests, 50)
    }

    /// A race that has just been counted in.
    pub fn in_play(guests: usize) -> Self {
        let mut table = Self::in_lobby(guests);
        table.begin();
        table
    }

    pub fn begin(&mut self) {
        self.bots[0].order(Order::BeginNow);
        self.run(3.1);
    }

    /// Someone else calls, and is given time to be answered.
    pub fn call(&mut self, name: &str, ticket: Ticket) -> usize {
        self.bots.push(Bot::guest(name, ticket));
        self.run(1.0);
        self.bots.len() - 1
    }

    pub fn run(&mut self, seconds: f64) {
        let mut nodes: Vec<&mut dyn Node> = self.bots.iter_mut().map(|bot| bot as _).collect();
        self.wires.run(&mut nodes, seconds);
    }

    /// Runs until the host's round has ended, and a moment more.
    pub fn play_out(&mut self) {
        while !self.bots[0].game().is_over() {
            self.run(1.0);
            assert!(self.wires.now < Duration::from_secs(3000));
        }
        self.run(1.0);
    }

    pub fn names(&self) -> Vec<&str> {
        self.bots[0]
            .session
            .lobby()
            .people()
            .map(|person| person.name.as_str())
            .collect()
    }

    pub fn assert_all_agree(&self) {
        for bot in &self.bots {
            assert_eq!(bot.digest(), self.bots[0].digest());
        }
    }
}
