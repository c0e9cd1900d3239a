//! What the board is still showing of recent moves. The model has changed already; this catches up.

use crate::rules::{Kind, Mark, Pair, PairError, Path, Slide, Taken};
use crate::widgets::art::marks::{Burst, Piece};
use std::ops::Range;
use std::time::{Duration, Instant};

/// Milliseconds from a move, for each part of its animation.
pub const DRAW: Range<u64> = 0..110;
pub const BEAT: Range<u64> = 0..200;
pub const POP: Range<u64> = 90..270;
pub const FADE: Range<u64> = 190..330;
pub const SLIDE: Range<u64> = 140..300;
pub const FLOAT: Range<u64> = 90..760;
pub const BURST: Range<u64> = 0..460;
pub const SHAKE: Range<u64> = 0..260;
pub const REFUSAL: Range<u64> = 0..1100;
pub const DEAL: Range<u64> = 0..260;
pub const CONFETTI: Range<u64> = 150..3400;

/// How far `now` is through a part that counts from `start`, from 0 to 1.
pub fn progress(start: Instant, now: Instant, part: Range<u64>) -> f32 {
    let millis = now.saturating_duration_since(start).as_secs_f32() * 1000.0;
    ((millis - part.start as f32) / (part.end - part.start) as f32).clamp(0.0, 1.0)
}

pub fn end_of(start: Instant, part: Range<u64>) -> Instant {
    start + Duration::from_millis(part.end)
}

/// How much is made of a pair.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Flourish {
    pub chain: u16,
    pub is_last_pair: bool,
}

impl Flourish {
    /// From 0 for a lone pair, to 1 for a chain of ten and for the last pair.
    pub fn strength(self) -> f32 {
        if self.is_last_pair {
            1.0
        } else {
            f32::from(self.chain.clamp(1, 10) - 1) / 9.0
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Clear {
    pub at: Instant,
    /// What its two tiles showed.
    pub faces: [Kind; 2],
    pub path: Path,
    pub points: Option<u32>,
    pub flourish: Flourish,
}

impl Clear {
    fn end(&self) -> Instant {
        end_of(self.at, if self.points.is_some() { FLOAT } else { FADE })
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Motion {
    pub clears: Vec<Clear>,
    pub bursts: Vec<Burst>,
    pub slides: Option<(Instant, Vec<Slide>)>,
    pub refusal: Option<(Instant, Pair, PairError)>,
    pub shuffled: Option<Instant>,
    pub confetti: Option<Instant>,
}

impl Motion {
    pub fn add_clear(
        &mut self,
        at: Instant,
        taken: Taken,
        faces: [Kind; 2],
        points: Option<u32>,
        flourish: Flourish,
    ) {
        let Pair(a, b) = taken.path.ends();
        let own = [a, b]
            .into_iter()
            .zip(taken.marks)
            .filter_map(|(pos, mark)| {
                Some((pos, Piece::Mark(mark.filter(|&it| it != Mark::Veil)?)))
            });
        let cleared = taken
            .cleared
            .iter()
            .map(|&(pos, obstacle)| (pos, obstacle.into()));
        self.bursts.extend(
            own.chain(cleared)
                .map(|(pos, piece)| Burst { at, pos, piece }),
        );
        self.clears.push(Clear {
            at,
            faces,
            path: taken.path,
            points,
            flourish,
        });
        self.slides = (!taken.slides.is_empty()).then_some((at, taken.slides));
    }

    /// Puts every tile where the model has it, so that what is pressed is what is seen.
    pub fn settle(&mut self) {
        (self.slides, self.refusal, self.shuffled) = (None, None, None);
    }

    pub fn drop_finished(&mut self, now: Instant) {
        self.clears.retain(|clear| now < clear.end());
        self.bursts.retain(|burst| now < end_of(burst.at, BURST));
        self.slides.take_if(|(at, _)| now >= end_of(*at, SLIDE));
        self.refusal.take_if(|(at, ..)| now >= end_of(*at, REFUSAL));
        self.shuffled.take_if(|at| now >= end_of(*at, DEAL));
        self.confetti.take_if(|at| now >= end_of(*at, CONFETTI));
    }

    pub fn is_moving(&self, now: Instant) -> bool {
        let shakes = self.refusal.is_some_and(|(at, ..)| now < end_of(at, SHAKE));
        shakes
            || !self.clears.is_empty()
            || !self.bursts.is_empty()
            || self.slides.is_some()
            || self.shuffled.or(self.confetti).is_some()
    }

    /// When the earliest thing on show is due to go.
    pub fn next_end(&self) -> Option<Instant> {
        let refusal = self.refusal.map(|(at, ..)| end_of(at, REFUSAL));
        self.clears
            .iter()
            .map(Clear::end)
            .chain(refusal)
            .chain(self.bursts.iter().map(|burst| end_of(burst.at, BURST)))
            .min()
    }
}
