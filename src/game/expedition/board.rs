//! From a stop on the map to its board and its time.
//!
//! Charms that change a board do so before it is dealt, so the dealer's proof covers them.

use super::{BOARDS, Charm, Draw, Ground, Run, Stop};
use crate::deal::{Request, Variety};
use crate::game::{CLOCK_BONUS, shapes};
use crate::rules::{Extra, Layout, Mark, Mechanic, Shift};
use crate::solver::quick::Rng;
use include_dir::{Dir, include_dir};
use rand::RngExt;
use rand::seq::SliceRandom;
use std::time::Duration;

static BOSS_FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/resources/bosses");

/// How many tiles of a kind a shape has. Where dead ends are common, more of them keep ways open.
const COPIES: usize = 4;
const COPIES_WITH_SHIFT: usize = 5;
const COPIES_WITH_PUSHING: usize = 7;
const MOST_KINDS: usize = 36;
/// The flags of a stop with goals.
const GOALS: usize = 12;
const PENNANT_GOALS: usize = 18;
/// The clocks of a stop with clocks. Their time is taken off its countdown beforehand.
const CLOCKS: usize = 4;
const SUNDIAL_CLOCKS: usize = 2;
const MASK_VEILS: usize = 12;

/// How much of a rank's time each stage allows. It falls, since the charms make up for more and more.
const STAGE_PERCENT: [u32; BOARDS as usize] = [150, 130, 115, 105, 97, 91, 86, 82];

/// What a pair is reckoned to take on a plain board, and what makes it take longer.
const PAIR: Duration = Duration::from_millis(2900);
const MORE_WITH_SHIFT: Duration = Duration::from_millis(350);
const MORE_WITH_OBSTACLES: Duration = Duration::from_millis(400);
const MORE_WITH_VEILS: Duration = Duration::from_millis(700);
const MORE_WITH_PUSHING: Duration = Duration::from_millis(1000);
const MORE_AT_BOSS: Duration = Duration::from_millis(700);

impl Run {
    /// What to ask of the dealer for the present board, its seed included.
    pub fn request(&self) -> Option<Request> {
        let stop = self.stop();
        let mut rng = Draw::Board.rng(self.seed, self.place());
        let seed = rng.random();
        let layout = self.layout(stop, &mut rng)?;
        Some(Request {
            variety: Variety::Kinds(self.kinds(stop, layout.tile_count())),
            layout,
            difficulty: self.rank.difficulty(),
            seed,
        })
    }

    /// The countdown of the present board, if that begins with so many pairs.
    pub fn limit(&self, pairs: usize) -> Duration {
        let stop = self.stop();
        let mut time = pair_time(stop) * pairs as u32 * self.rank.time_percent() / 100;
        time = time * STAGE_PERCENT[usize::from(self.place().stage)] / 100;
        if self.has(Charm::Mask) {
            time += time / 3;
        }
        if stop.mechanic == Some(Mechanic::Clock) {
            let in_clocks = CLOCK_BONUS * CLOCKS as u32;
            time -= in_clocks.min(time / 2);
        }
        Duration::from_secs((time + self.time_carried).as_secs())
    }

    fn layout(&self, stop: Stop, rng: &mut Rng) -> Option<Layout> {
        let is_anchored = self.has(Charm::Anchor) && !self.place().is_boss();
        let shift = if is_anchored { Shift::None } else { stop.shift };
        let mut layout = match stop.ground {
            Ground::Shape(id) => shapes::built_in(id)?,
            Ground::Boss(boss) => shapes::read_from(&BOSS_FILES, boss.id)?,
        }
        .with_shift(shift);

        match stop.mechanic {
            None => {}
            Some(Mechanic::Goal) => add_marks(&mut layout, Mark::Goal, GOALS, rng),
            Some(Mechanic::Clock) => add_marks(&mut layout, Mark::Clock, CLOCKS, rng),
            Some(Mechanic::Fuse) if self.has(Charm::Whisk) => {}
            Some(mechanic) => {
                let is_heavy = stop.is_perilous && !self.has(Charm::Whisk);
                layout = layout.with_extra(Some(Extra::new(mechanic, is_heavy)));
            }
        }
        // A board with pushing can have no marks.
        if layout.board.has_pushing() {
            return Some(layout);
        }
        if self.has(Charm::Sundial) {
            add_marks(&mut layout, Mark::Clock, SUNDIAL_CLOCKS, rng);
        }
        if self.has(Charm::Pennant) && stop.mechanic != Some(Mechanic::Goal) {
            add_marks(&mut layout, Mark::Goal, PENNANT_GOALS, rng);
        }
        if self.has(Charm::Mask) {
            add_marks(&mut layout, Mark::Veil, MASK_VEILS, rng);
        }
        if self.has(Charm::Whisk) {
            layout.board = layout.board.without_marks(Mark::is_fuse);
        }
        Some(layout)
    }

    fn kinds(&self, stop: Stop, tiles: usize) -> usize {
        let copies = if stop.mechanic == Some(Mechanic::Push) {
            COPIES_WITH_PUSHING
        } else if stop.shift == Shift::None {
            COPIES
        } else {
            COPIES_WITH_SHIFT
        };
        let kinds = match stop.ground {
            Ground::Boss(boss) => boss.kinds,
            Ground::Shape(_) if stop.is_perilous => tiles / copies * 5 / 4,
            Ground::Shape(_) => tiles / copies,
        };
        let kinds = kinds.min(MOST_KINDS);
        if self.has(Charm::Sieve) {
            kinds - kinds / 5
        } else {
            kinds
        }
    }
}

/// Puts a mark on so many slots that have none. Only for marks that cannot make a deal fail.
fn add_marks(layout: &mut Layout, mark: Mark, count: usize, rng: &mut Rng) {
    let mut slots = layout.slots.clone();
    slots.retain(|&pos| layout.board.mark(pos).is_none());
    slots.shuffle(rng);
    for pos in slots.into_iter().take(count) {
        layout.board.set_mark(pos, Some(mark));
    }
}

fn pair_time(stop: Stop) -> Duration {
    let mut time = PAIR;
    if stop.shift != Shift::None {
        time += MORE_WITH_SHIFT;
    }
    if matches!(stop.ground, Ground::Boss(_)) {
        time += MORE_AT_BOSS;
    }
    match stop.mechanic {
        Some(Mechanic::Ice | Mechanic::Lock | Mechanic::Crate) => time + MORE_WITH_OBSTACLES,
        Some(Mechanic::Veil) => time + MORE_WITH_VEILS,
        Some(Mechanic::Push) => time + MORE_WITH_PUSHING,
        Some(Mechanic::Fuse | Mechanic::Goal | Mechanic::Clock) | None => time,
    }
}
