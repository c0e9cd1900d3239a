//! The map of a run: stages from left to right, each with up to three stops to choose from.

use super::Draw;
use crate::rules::{Mechanic, Shift};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use std::ops::Range;

/// How many stops each stage has. The last is the boss.
const LANES: [u8; 8] = [1, 2, 3, 2, 3, 2, 3, 1];
/// How many boards a run has.
pub const BOARDS: u8 = LANES.len() as u8;

/// The game's shapes, the smallest first. Seeds depend on this list, so a new shape does not join it.
const SHAPES: [&str; 20] = [
    "diamond",
    "cross",
    "pyramid",
    "moon",
    "circle",
    "gate",
    "heart",
    "garden",
    "tree",
    "ring",
    "bridge",
    "star",
    "house",
    "pagoda",
    "lantern",
    "fish",
    "crown",
    "teapot",
    "cat",
    "butterfly",
];
/// How many neighbours in [`SHAPES`] a stage chooses from.
const SHAPES_A_STAGE: usize = 8;

/// The boards in `resources/bosses`, each with its kinds and its shift rule.
const BOSSES: [Boss; 6] = [
    boss("dragon", 32, Shift::None),
    boss("tiger", 27, Shift::None),
    boss("phoenix", 24, Shift::Up),
    boss("tortoise", 22, Shift::Down),
    boss("nian", 23, Shift::JoinVertical),
    boss("sea-serpent", 28, Shift::None),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Boss {
    pub id: &'static str,
    pub kinds: usize,
    shift: Shift,
}

const fn boss(id: &'static str, kinds: usize, shift: Shift) -> Boss {
    Boss { id, kinds, shift }
}

/// Where a stop is on the map. Both count from 0, and lanes from the top.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    pub stage: u8,
    pub lane: u8,
}

impl Place {
    pub const START: Self = Self { stage: 0, lane: 0 };

    /// Every place, stage by stage.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..BOARDS).flat_map(|stage| (0..lanes_of(stage)).map(move |lane| Self { stage, lane }))
    }

    /// How many stops its stage has.
    pub fn lanes_beside(self) -> u8 {
        lanes_of(self.stage)
    }

    pub fn is_boss(self) -> bool {
        self.stage == BOARDS - 1
    }

    /// The places that can be reached from here.
    pub fn onward(self) -> impl Iterator<Item = Self> {
        let stage = self.stage + 1;
        self.onward_lanes().map(move |lane| Self { stage, lane })
    }

    /// Each stop leads to its nearest in the next stage. So a choice rules out stops further on.
    fn onward_lanes(self) -> Range<u8> {
        match (self.lanes_beside(), lanes_of(self.stage + 1)) {
            (2, 3) => self.lane..self.lane + 2,
            (3, 2) => self.lane.saturating_sub(1)..(self.lane + 1).min(2),
            (_, lanes) => 0..lanes,
        }
    }
}

/// How many stops a stage has. Past the boss there are none.
fn lanes_of(stage: u8) -> u8 {
    LANES.get(usize::from(stage)).copied().unwrap_or(0)
}

/// What a stop is dealt on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// The game's shape with this id.
    Shape(&'static str),
    Boss(Boss),
}

/// One board on the map.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stop {
    pub ground: Ground,
    pub shift: Shift,
    /// What is added to a shape. A boss has its own.
    pub mechanic: Option<Mechanic>,
    /// A perilous stop has more special tiles and more kinds, and clearing it gives a life.
    pub is_perilous: bool,
}

/// The shape at a place. Shapes grow from stage to stage, and no stage has one twice.
fn shape_at(place: Place, seed: u64) -> &'static str {
    let first_of_stage = Place { lane: 0, ..place };
    let smallest = 2 * usize::from(place.stage);
    let mut shapes = SHAPES[smallest..smallest + SHAPES_A_STAGE].to_vec();
    shapes.shuffle(&mut Draw::Shapes.rng(seed, first_of_stage));
    shapes[usize::from(place.lane)]
}

impl Stop {
    /// The stop at a place, on the map of this seed.
    pub fn at(place: Place, seed: u64) -> Self {
        let mut rng = Draw::Stop.rng(seed, place);
        if place.is_boss() {
            let boss = BOSSES[rng.random_range(0..BOSSES.len())];
            return Self {
                ground: Ground::Boss(boss),
                shift: boss.shift,
                mechanic: None,
                is_perilous: false,
            };
        }
        let mut stop = Self {
            ground: Ground::Shape(shape_at(place, seed)),
            shift: Shift::None,
            mechanic: None,
            is_perilous: false,
        };
        if place == Place::START {
            return stop;
        }
        stop.is_perilous = rng.random_ratio(1, 4);
        if stop.is_perilous || rng.random_ratio(5, 6) {
            stop.mechanic = Mechanic::ALL.choose(&mut rng).copied();
        }
        let may_shift = stop.mechanic != Some(Mechanic::Push);
        if may_shift && (stop.mechanic.is_none() || rng.random_ratio(1, 2)) {
            stop.shift = Shift::ALL[rng.random_range(1..Shift::ALL.len())];
        }
        stop
    }

    /// The id of its board, by which that is named.
    pub fn board_id(self) -> &'static str {
        match self.ground {
            Ground::Shape(id) => id,
            Ground::Boss(boss) => boss.id,
        }
    }
}
