//! The match as a state machine: timed actions go in, and events come out.

use super::seat::{Attack, Seat, WARNING};
use super::{Prop, boards};
use crate::deal::{Difficulty, Request, Variety, deal};
use crate::game::{self, Command};
use crate::i18n::{Phrase, t};
use crate::rules::{Board, Kind, Layout, Move, PairError, Shift, Size, Taken};
use crate::solver::quick::Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::cmp::Reverse;
use std::time::Duration;

pub const IDLE_LIMIT: Duration = Duration::from_secs(30);
/// A chain earns a prop at each multiple of this.
const EARNING_CHAIN: u16 = 8;
/// About one pair in this many carries a prop.
const CARRIERS: usize = 8;
const MOST_OF_A_PROP: u8 = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct MatchSetup {
    pub seed: u64,
    pub size: Size,
    /// For each seat after the first, its rival's place on the ladder, from 0.
    pub rivals: Vec<u8>,
    pub has_props: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Take(Move),
    /// An attack goes to the best placed of those who can be attacked.
    Use(Prop),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Entry {
    pub at: Duration,
    pub seat: usize,
    pub action: Action,
}

/// Each comes with the seat that it happened to.
#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Took(Taken),
    Earned(Prop),
    Used(Prop),
    Warned(Prop),
    Hit(Prop),
    Shielded,
    /// It was stuck.
    Shuffled,
    Out,
    Won,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Pair(PairError),
    Tied,
    NoTarget,
    NotNow,
}

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Pair(error) => error.into(),
            Refusal::Tied => t!("versus-tied"),
            Refusal::NoTarget => t!("versus-no-target"),
            Refusal::NotNow => t!("refusal-not-allowed"),
        }
    }
}

type Events = Vec<(usize, Event)>;

#[derive(Debug, Clone, PartialEq)]
pub struct Match {
    setup: MatchSetup,
    seats: Vec<Seat>,
    log: Vec<Entry>,
    time: Duration,
    winner: Option<usize>,
    rng: Rng,
}

impl Match {
    /// `None` unless there are two to four seats, and the size can be dealt.
    pub fn new(setup: MatchSetup) -> Option<Self> {
        let (layout, variety) = (
            Layout::rectangle(setup.size, Shift::None),
            Variety::Copies(4),
        );
        let board = deal(&Request {
            layout,
            variety,
            difficulty: Difficulty::Normal,
            seed: setup.seed,
        })
        .ok()?
        .board;
        let mut rng = Rng::seed_from_u64(!setup.seed);
        let kinds = (0..board.pairs_left() / CARRIERS)
            .filter(|_| setup.has_props)
            .map(Kind::nth);
        let carried: Vec<(Kind, Prop)> = kinds
            .zip(Prop::ALL.sample(&mut rng, Prop::ALL.len()).copied())
            .collect();
        let seats = vec![Seat::new(board, carried, IDLE_LIMIT); setup.rivals.len() + 1];
        (2..=4).contains(&seats.len()).then_some(Self {
            setup,
            seats,
            log: Vec::new(),
            time: Duration::ZERO,
            winner: None,
            rng,
        })
    }

    /// Lets time pass: attacks land, and idle seats are put out.
    pub fn advance(&mut self, to: Duration) -> Events {
        let mut events = Vec::new();
        while let Some((at, seat)) = self.next_due().filter(|&(at, _)| at <= to) {
            self.time = self.time.max(at);
            if at >= self.seats[seat].deadline {
                self.put_out(seat, &mut events);
            } else {
                self.land(seat, &mut events);
            }
        }
        if self.winner.is_none() {
            self.time = self.time.max(to);
        }
        events
    }

    /// An action at the present time. A refused one changes nothing.
    pub fn apply(&mut self, seat: usize, action: Action) -> Result<Events, Refusal> {
        let own = self
            .seats
            .get(seat)
            .filter(|own| !own.is_out && self.winner.is_none())
            .ok_or(Refusal::NotNow)?;
        if own.suffers(Prop::Rope, self.time).is_some() {
            return Err(Refusal::Tied);
        }
        let mut events = Vec::new();
        match action {
            Action::Take(play) => self.take(seat, play, &mut events)?,
            Action::Use(prop) => self.use_prop(seat, prop, &mut events)?,
        }
        self.seats[seat].stirred_at = self.time;
        self.log.push(Entry {
            at: self.time,
            seat,
            action,
        });
        Ok(events)
    }

    fn take(&mut self, seat: usize, play: Move, events: &mut Events) -> Result<(), Refusal> {
        let own = &mut self.seats[seat];
        let happened = own
            .game
            .apply(Command::Take(play), self.time)
            .map_err(|refusal| match refusal {
                game::Refusal::Pair(error) => Refusal::Pair(error),
                _ => Refusal::NotNow,
            })?;
        let taken = happened
            .into_iter()
            .find_map(|event| {
                if let game::Event::Took { taken, .. } = event {
                    Some(taken)
                } else {
                    None
                }
            })
            .ok_or(Refusal::NotNow)?;
        (own.deadline, own.pointed) = (self.time + IDLE_LIMIT, None);
        let carried = own
            .carried
            .iter()
            .position(|it| it.0 == taken.kind)
            .map(|at| own.carried.remove(at).1);
        let earns = self.setup.has_props && own.game.chain().is_multiple_of(EARNING_CHAIN);
        events.push((seat, Event::Took(taken)));
        for prop in carried.into_iter().chain(
            earns
                .then(|| Prop::ALL.choose(&mut self.rng).copied())
                .flatten(),
        ) {
            own.props[prop as usize] = MOST_OF_A_PROP.min(own.props[prop as usize] + 1);
            events.push((seat, Event::Earned(prop)));
        }
        if own.game.board().is_won() {
            self.winner = Some(seat);
            events.push((seat, Event::Won));
        } else if own.game.is_stuck() {
            self.shuffle(seat);
            events.push((seat, Event::Shuffled));
        }
        Ok(())
    }

    fn use_prop(&mut self, seat: usize, prop: Prop, events: &mut Events) -> Result<(), Refusal> {
        let (target, time) = (self.check_use(seat, prop)?, self.time);
        let safe_move = |own: &Seat| boards::safe_move(own.game.board()).ok_or(Refusal::NotNow);
        events.push((seat, Event::Used(prop)));
        match prop {
            Prop::Compass => self.seats[seat].pointed = Some(safe_move(&self.seats[seat])?),
            Prop::Bomb => self.take(seat, safe_move(&self.seats[seat])?, events)?,
            Prop::Shuffle => self.shuffle(seat),
            Prop::Shield => self.seats[seat].has_shield = true,
            Prop::Mirror | Prop::Obstacle | Prop::Rope | Prop::Blindfold => {
                let lands_at = time + WARNING;
                self.seats[target].attack = Some(Attack {
                    prop,
                    by: seat,
                    lands_at,
                    has_landed: false,
                    ends_at: lands_at + prop.lasts(),
                });
                events.push((target, Event::Warned(prop)));
            }
        }
        self.seats[seat].props[prop as usize] -= 1;
        Ok(())
    }

    fn land(&mut self, seat: usize, events: &mut Events) {
        let own = &mut self.seats[seat];
        let Some(attack) = &mut own.attack else {
            return;
        };
        attack.has_landed = true;
        if std::mem::take(&mut own.has_shield) {
            attack.ends_at = attack.lands_at;
            return events.push((seat, Event::Shielded));
        }
        // Nobody is put out for the time in which they could not play.
        own.deadline += attack.prop.lasts();
        events.push((seat, Event::Hit(attack.prop)));
        let board = match attack.prop {
            Prop::Mirror => boards::mirrored(own.game.board()),
            Prop::Obstacle => {
                boards::obstructed(own.game.board(), own.game.history().start(), &mut self.rng)
            }
            _ => return,
        };
        self.replace(seat, board);
    }

    fn shuffle(&mut self, seat: usize) {
        let game = &self.seats[seat].game;
        boards::shuffled(game.board(), game.history().start(), self.rng.random())
            .into_iter()
            .for_each(|board| self.replace(seat, board));
    }

    fn replace(&mut self, seat: usize, board: Board) {
        let own = &mut self.seats[seat];
        _ = own.game.apply(Command::Replace(board.into()), self.time);
        (own.pointed, own.stirred_at) = (None, self.time);
    }

    fn put_out(&mut self, seat: usize, events: &mut Events) {
        self.seats[seat].is_out = true;
        events.push((seat, Event::Out));
        if let [last] = self
            .standings()
            .into_iter()
            .filter(|&it| !self.seats[it].is_out)
            .collect::<Vec<_>>()[..]
        {
            self.winner = Some(last);
            events.push((last, Event::Won));
        }
    }
}

/// What can be asked of a match.
impl Match {
    pub fn setup(&self) -> &MatchSetup {
        &self.setup
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn time(&self) -> Duration {
        self.time
    }

    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    /// When something will next happen by itself, and to whom.
    pub fn next_due(&self) -> Option<(Duration, usize)> {
        let due = self
            .seats
            .iter()
            .enumerate()
            .filter_map(|(index, seat)| Some((seat.next_due()?, index)));
        due.min().filter(|_| self.winner.is_none())
    }

    /// The seats from first place to last: by pairs left, and then by who got there first.
    pub fn standings(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.seats.len()).collect();
        seats.sort_by_key(|&index| {
            let seat = &self.seats[index];
            (
                seat.is_out.then_some(Reverse(seat.deadline)),
                seat.game.board().pairs_left(),
                seat.deadline,
            )
        });
        seats
    }

    /// From 1.
    pub fn place_of(&self, seat: usize) -> usize {
        self.standings()
            .iter()
            .take_while(|&&other| other != seat)
            .count()
            + 1
    }

    /// The seat that a prop would act on.
    pub fn check_use(&self, seat: usize, prop: Prop) -> Result<usize, Refusal> {
        match self
            .seats
            .get(seat)
            .filter(|own| own.holds(prop))
            .ok_or(Refusal::NotNow)?
        {
            own if prop == Prop::Shield && own.has_shield
                || prop == Prop::Compass && own.pointed.is_some() =>
            {
                Err(Refusal::NotNow)
            }
            _ if prop.is_attack() => {
                let mut others = self.standings().into_iter();
                others
                    .find(|&other| other != seat && self.seats[other].can_be_attacked(self.time))
                    .ok_or(Refusal::NoTarget)
            }
            _ => Ok(seat),
        }
    }
}
