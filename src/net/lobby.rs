//! Who is in a room, and where they sit. The host keeps this, and every guest has a copy.

use crate::game::line_up::{Contest, RIVAL_COUNT, SEAT_COUNTS};
use crate::i18n::short_name;
use crate::versus::{Driver, HeadStart, SeatSetup, Team};
use serde::{Deserialize, Serialize};

/// How many portraits there are for people, which is one for each chair.
pub const FACE_COUNT: u8 = 6;

/// A person's number in a room, which is never given again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u32);

impl MemberId {
    pub const HOST: Self = Self(0);
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: MemberId,
    pub name: String,
    pub face: u8,
    pub is_ready: bool,
    /// The milliseconds to the host and back, or `None` while the link is down.
    pub delay: Option<u16>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Sitter {
    Person(Person),
    /// The computer of this rank.
    Rival(u8),
}

/// A place at the table. The chairs become the seats of each round as it begins, in order.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chair {
    pub sitter: Sitter,
    pub team: Team,
    pub head_start: HeadStart,
    /// The name of the person for whom a rival plays out the match.
    pub kept_for: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub chairs: Vec<Chair>,
    pub is_locked: bool,
    /// Whether a match has begun and has a round to come or in play. No chair is taken away then.
    pub is_in_match: bool,
}

/// The portrait that a person of this name has, unless another in the room has it already.
pub fn face_of(name: &str) -> u8 {
    (crc32fast::hash(name.as_bytes()) % u32::from(FACE_COUNT)) as u8
}

impl Chair {
    pub fn person(&self) -> Option<&Person> {
        match &self.sitter {
            Sitter::Person(person) => Some(person),
            Sitter::Rival(_) => None,
        }
    }

    /// The chair's seat in a round, as it is seen from another computer.
    pub fn seat(&self) -> SeatSetup {
        let driver = match &self.sitter {
            Sitter::Person(person) => Driver::Remote { face: person.face },
            Sitter::Rival(rank) => Driver::Computer { rank: *rank },
        };
        let name = self
            .person()
            .map(|person| &person.name)
            .or(self.kept_for.as_ref());
        SeatSetup {
            name: name.cloned().unwrap_or_default(),
            team: self.team,
            driver,
            head_start: self.head_start,
        }
    }
}

impl Lobby {
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.chairs.iter().filter_map(Chair::person)
    }

    pub fn person(&self, id: MemberId) -> Option<&Person> {
        self.people().find(|person| person.id == id)
    }

    pub fn chair_of(&self, id: MemberId) -> Option<usize> {
        let is_theirs = |chair: &Chair| chair.person().is_some_and(|person| person.id == id);
        self.chairs.iter().position(is_theirs)
    }

    pub fn has_free_chair(&self) -> bool {
        self.chairs.len() < *SEAT_COUNTS.end()
    }

    /// Whether people have every chair. A rival gives way to a person.
    pub fn is_full(&self) -> bool {
        self.people().count() >= *SEAT_COUNTS.end()
    }

    /// Whether there is someone to play with, and in a contest of teams against.
    pub fn can_play(&self, contest: Contest) -> bool {
        let has_team = |team: Team| self.chairs.iter().any(|chair| chair.team == team);
        let has_both_teams = has_team(Team::BLUE) && has_team(Team::RED);
        SEAT_COUNTS.contains(&self.chairs.len()) && (contest != Contest::Teams || has_both_teams)
    }

    /// The ranks of the rivals that have no chair, the weakest first.
    pub fn free_ranks(&self) -> Vec<u8> {
        let is_seated = |rank: u8| {
            self.chairs
                .iter()
                .any(|chair| chair.sitter == Sitter::Rival(rank))
        };
        (0..RIVAL_COUNT).filter(|&rank| !is_seated(rank)).collect()
    }

    /// Whether a host could have sent this lobby in good faith.
    pub(super) fn is_well_formed(&self) -> bool {
        let is_sound = |chair: &Chair| match &chair.sitter {
            Sitter::Person(person) => person.name == short_name(&person.name),
            Sitter::Rival(rank) => *rank < RIVAL_COUNT,
        };
        self.chairs.len() <= *SEAT_COUNTS.end() && self.chairs.iter().all(is_sound)
    }

    pub(super) fn person_mut(&mut self, id: MemberId) -> Option<&mut Person> {
        let index = self.chair_of(id)?;
        match &mut self.chairs[index].sitter {
            Sitter::Person(person) => Some(person),
            Sitter::Rival(_) => None,
        }
    }

    /// Adds a chair in the smaller team, if there is room for one.
    pub(super) fn add_chair(&mut self, sitter: Sitter) {
        if !self.has_free_chair() {
            return;
        }
        let blues = self
            .chairs
            .iter()
            .filter(|chair| chair.team == Team::BLUE)
            .count();
        let team = if 2 * blues > self.chairs.len() {
            Team::RED
        } else {
            Team::BLUE
        };
        self.chairs.push(Chair {
            sitter,
            team,
            head_start: HeadStart::NONE,
            kept_for: None,
        });
    }

    /// Seats a person in the chair that they had, if a rival has that. Otherwise they get a new chair,
    /// or that of the last rival.
    pub(super) fn seat_person(&mut self, id: MemberId, name: &str, old_chair: Option<usize>) {
        let name = self.unused_name(name);
        let sitter = Sitter::Person(Person {
            id,
            face: self.unused_face(&name),
            name,
            is_ready: false,
            delay: Some(0),
        });
        let is_rivals = |chair: &Chair| chair.person().is_none();
        if let Some(index) = old_chair
            && let Some(chair) = self.chairs.get_mut(index)
            && is_rivals(chair)
        {
            chair.sitter = sitter;
            chair.kept_for = None;
        } else if self.has_free_chair() {
            self.add_chair(sitter);
        } else if let Some(index) = self.chairs.iter().rposition(is_rivals) {
            self.chairs[index].sitter = sitter;
            self.chairs[index].head_start = HeadStart::NONE;
            self.chairs[index].kept_for = None;
        }
    }

    /// The name as it is kept, with a number if it is empty or someone else has it.
    fn unused_name(&self, wanted: &str) -> String {
        let is_free = |name: &str| self.people().all(|person| person.name != name);
        let mut stem = short_name(wanted.trim());
        if !stem.is_empty() && is_free(&stem) {
            return stem;
        }
        let mut number = 2;
        loop {
            let name = format!("{stem} {number}").trim().to_owned();
            if name != short_name(&name) {
                stem.pop();
            } else if is_free(&name) {
                return name;
            } else {
                number += 1;
            }
        }
    }

    fn unused_face(&self, name: &str) -> u8 {
        let usual = face_of(name);
        let mut faces = (0..FACE_COUNT).map(|step| (usual + step) % FACE_COUNT);
        let is_free = |face: &u8| self.people().all(|person| person.face != *face);
        faces.find(is_free).unwrap_or(usual)
    }
}
