//! What the board is still showing of recent moves. The model has changed already; this catches up.

use crate::rules::{Kind, Mark, Pair, PairError, Path, Pos, Slide, Taken};
use crate::widgets::art::marks::{Burst, Piece};
use std::ops::Range;
use std::time::{Duration, Instant};

// Each part of an animation runs for a range of milliseconds, counted from its move.
/// The line grows from one tile to the other.
pub const DRAW: Range<u64> = 0..110;
/// The chain's counter swells.
pub const BEAT: Range<u64> = 0..200;
/// The two tiles swell and vanish.
pub const POP: Range<u64> = 90..270;
/// The line thins away.
pub const FADE: Range<u64> = 190..330;
/// Other tiles slide into the gap.
pub const SLIDE: Range<u64> = 140..300;
/// The points rise.
pub const FLOAT: Range<u64> = 90..760;
/// A mark or a crate breaks up.
pub const BURST: Range<u64> = 0..460;
/// A refused pair shakes.
pub const SHAKE: Range<u64> = 0..260;
/// The reason for a refusal shows.
pub const REFUSAL: Range<u64> = 0..1100;
/// Dealt or shuffled tiles fade in.
pub const DEAL: Range<u64> = 0..260;
/// The tiles round a spotlight fade.
pub const DIM: Range<u64> = 0..400;
/// A wave of sparks runs out over the window from the last pair.
pub const WAVE: Range<u64> = 40..450;
/// The rays of a record open out on its card.
pub const RAYS: Range<u64> = 450..1200;
pub const CONFETTI: Range<u64> = 150..3400;

/// How far `now` is through a part that counts from `start`, from 0 to 1.
pub fn progress(start: Instant, now: Instant, part: Range<u64>) -> f32 {
    let millis = now.saturating_duration_since(start).as_secs_f32() * 1000.0;
    let length = (part.end - part.start) as f32;
    ((millis - part.start as f32) / length).clamp(0.0, 1.0)
}

/// When a part that counts from `start` is over.
pub fn end_of(start: Instant, part: Range<u64>) -> Instant {
    start + Duration::from_millis(part.end)
}

/// What decides how grand the animation of a pair is.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Flourish {
    pub chain: u16,
    pub is_last_pair: bool,
}

impl Flourish {
    /// The grandeur, from 0 for a lone pair to 1 for a chain of ten and for the last pair.
    pub fn strength(self) -> f32 {
        if self.is_last_pair {
            return 1.0;
        }
        f32::from(self.chain.clamp(1, 10) - 1) / 9.0
    }
}

/// A pair that has just been taken.
#[derive(Debug, Clone, PartialEq)]
pub struct Clear {
    pub at: Instant,
    /// What its two tiles showed.
    pub faces: [Kind; 2],
    pub path: Path,
    pub points: Option<u32>,
    /// What it has added to the countdown.
    pub time_gained: Duration,
    pub flourish: Flourish,
}

impl Clear {
    fn end(&self) -> Instant {
        let has_label = self.points.is_some() || !self.time_gained.is_zero();
        let last_part = if has_label {
            FLOAT
        } else if self.flourish.is_last_pair {
            WAVE
        } else {
            FADE
        };
        end_of(self.at, last_part)
    }
}

/// The tiles that the last move has set sliding.
#[derive(Debug, Clone, PartialEq)]
pub struct Sliding {
    pub at: Instant,
    pub slides: Vec<Slide>,
}

/// A pair that could not be taken, and why.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RefusedPair {
    pub at: Instant,
    pub pair: Pair,
    pub error: PairError,
}

/// The tiles that are lit while the others fade, to show why a board is lost.
#[derive(Debug, Clone, PartialEq)]
pub struct Spotlight {
    pub at: Instant,
    pub cells: Vec<Pos>,
}

/// Every animation on one board, each with the moment at which it began.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Motion {
    pub clears: Vec<Clear>,
    pub bursts: Vec<Burst>,
    pub sliding: Option<Sliding>,
    pub refusal: Option<RefusedPair>,
    pub shuffled: Option<Instant>,
    pub confetti: Option<Instant>,
    /// It stays until tiles move.
    pub spotlight: Option<Spotlight>,
}

impl Motion {
    /// Starts the animation of a move: its pair, the marks and obstacles it broke, and its slides.
    pub fn add_clear(
        &mut self,
        at: Instant,
        taken: Taken,
        faces: [Kind; 2],
        points: Option<u32>,
        flourish: Flourish,
    ) {
        self.spotlight = None;
        let Pair(first, second) = taken.path.ends();
        for (pos, mark) in [first, second].into_iter().zip(taken.marks) {
            // A veil has burst already, when its tile was picked.
            if let Some(mark) = mark
                && mark != Mark::Veil
            {
                self.bursts.push(Burst {
                    at,
                    pos,
                    piece: Piece::Mark(mark),
                });
            }
        }
        for &(pos, obstacle) in &taken.cleared {
            self.bursts.push(Burst {
                at,
                pos,
                piece: obstacle.into(),
            });
        }
        self.clears.push(Clear {
            at,
            faces,
            path: taken.path,
            points,
            time_gained: Duration::ZERO,
            flourish,
        });
        self.sliding = if taken.slides.is_empty() {
            None
        } else {
            Some(Sliding {
                at,
                slides: taken.slides,
            })
        };
    }

    /// Puts every tile where the model has it, so that what is pressed is what is seen.
    pub fn settle(&mut self) {
        self.sliding = None;
        self.refusal = None;
        self.shuffled = None;
    }

    pub fn drop_finished(&mut self, now: Instant) {
        self.clears.retain(|clear| now < clear.end());
        self.bursts.retain(|burst| now < end_of(burst.at, BURST));
        self.sliding
            .take_if(|sliding| now >= end_of(sliding.at, SLIDE));
        self.refusal
            .take_if(|refusal| now >= end_of(refusal.at, REFUSAL));
        self.shuffled.take_if(|at| now >= end_of(*at, DEAL));
        self.confetti.take_if(|at| now >= end_of(*at, CONFETTI));
    }

    pub fn is_lit(&self, pos: Pos) -> bool {
        let spotlight = self.spotlight.as_ref();
        spotlight.is_some_and(|spotlight| spotlight.cells.contains(&pos))
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        let is_shaking = self
            .refusal
            .is_some_and(|refusal| now < end_of(refusal.at, SHAKE));
        let is_dimming = self
            .spotlight
            .as_ref()
            .is_some_and(|spotlight| now < end_of(spotlight.at, DIM));
        is_shaking
            || is_dimming
            || !self.clears.is_empty()
            || !self.bursts.is_empty()
            || self.sliding.is_some()
            || self.shuffled.is_some()
            || self.confetti.is_some()
    }

    /// When the earliest thing on show is due to go.
    pub fn next_end(&self) -> Option<Instant> {
        let clears = self.clears.iter().map(Clear::end);
        let bursts = self.bursts.iter().map(|burst| end_of(burst.at, BURST));
        let refusal = self.refusal.map(|refusal| end_of(refusal.at, REFUSAL));
        clears.chain(bursts).chain(refusal).min()
    }
}
