//! A small instrument: notes made of a few decaying partials, rendered as they are played.

use rodio::{ChannelCount, SampleRate, Source};
use std::array::from_fn;
use std::f32::consts::TAU;
use std::time::Duration;

const BLOCK: usize = 256;
const LANES: usize = 8;
const INAUDIBLE: f32 = 0.0004;

/// For each partial: its multiple of the pitch, its loudness, and the seconds in which it fades to a third.
pub struct Timbre {
    pub partials: &'static [(f32, f32, f32)],
    /// Seconds to swell.
    pub attack: f32,
}

#[derive(Clone, Copy)]
pub struct Note {
    /// Seconds from the start.
    pub at: f32,
    /// In semitones, with 69 for the A at 440 Hz.
    pub pitch: f32,
    pub loudness: f32,
    pub timbre: &'static Timbre,
}

type Lanes = [f32; LANES];

/// A decaying sine, as a point that turns and shrinks a little with each sample. It is kept for
/// several samples in a row, which lets the processor work on them at once.
struct Partial {
    x: Lanes,
    y: Lanes,
    turn: (f32, f32),
    /// What the attack still takes off the loudness, and how quickly that fades.
    hush: Lanes,
    unhush: f32,
}

impl Partial {
    fn new(hertz: f32, loudness: f32, seconds: f32, attack: f32, rate: f32) -> Self {
        let left = |samples: usize, seconds: f32| (-(samples as f32) / (seconds * rate)).exp();
        let point = |samples: usize| {
            let (sin, cos) = (TAU * hertz * samples as f32 / rate).sin_cos();
            (cos * left(samples, seconds), sin * left(samples, seconds))
        };
        Self {
            x: from_fn(|lane| loudness * point(lane).0),
            y: from_fn(|lane| loudness * point(lane).1),
            turn: point(LANES),
            hush: from_fn(|lane| left(lane, attack)),
            unhush: left(LANES, attack),
        }
    }

    /// Returns whether it can still be heard.
    fn add_to(&mut self, block: &mut [f32; BLOCK]) -> bool {
        let Self {
            mut x,
            mut y,
            turn: (cos, sin),
            mut hush,
            unhush,
        } = *self;
        for samples in block.as_chunks_mut::<LANES>().0 {
            *samples = from_fn(|lane| samples[lane] + y[lane] * (1.0 - hush[lane]));
            (x, y) = (
                from_fn(|lane| x[lane] * cos - y[lane] * sin),
                from_fn(|lane| x[lane] * sin + y[lane] * cos),
            );
            hush = from_fn(|lane| hush[lane] * unhush);
        }
        // Left to shrink, the hush would become a subnormal number, which is slow.
        (self.x, self.y, self.hush) = (x, y, if hush[0] < INAUDIBLE { [0.0; _] } else { hush });
        x[0].abs() + y[0].abs() > INAUDIBLE
    }
}

pub struct Tune {
    /// In order of time.
    notes: Vec<Note>,
    /// The seconds after which it starts again.
    period: Option<f32>,
    rate: SampleRate,
    next_note: usize,
    blocks_played: u32,
    sounding: Vec<Partial>,
    block: [f32; BLOCK],
    read: usize,
}

impl Tune {
    pub fn new(mut notes: Vec<Note>, period: Option<f32>, rate: SampleRate) -> Self {
        notes.sort_by(|a, b| a.at.total_cmp(&b.at));
        Self {
            notes,
            period,
            rate,
            next_note: 0,
            blocks_played: 0,
            sounding: Vec::new(),
            block: [0.0; _],
            read: BLOCK,
        }
    }

    fn strike(&mut self, note: Note) {
        let hertz = 440.0 * ((note.pitch - 69.0) / 12.0).exp2();
        let (attack, rate) = (note.timbre.attack, self.rate.get() as f32);
        self.sounding.extend(
            note.timbre
                .partials
                .iter()
                .map(|&(multiple, loudness, seconds)| {
                    Partial::new(
                        hertz * multiple,
                        loudness * note.loudness,
                        seconds,
                        attack,
                        rate,
                    )
                }),
        );
    }

    fn is_over(&self) -> bool {
        self.period.is_none() && self.next_note == self.notes.len() && self.sounding.is_empty()
    }

    fn render_block(&mut self) {
        let mut now = (self.blocks_played as usize * BLOCK) as f32 / self.rate.get() as f32;
        if self.period.is_some_and(|period| now >= period) {
            (self.blocks_played, self.next_note, now) = (0, 0, 0.0);
        }
        while let Some(&note) = self.notes.get(self.next_note).filter(|note| note.at <= now) {
            self.strike(note);
            self.next_note += 1;
        }
        self.block.fill(0.0);
        self.sounding
            .retain_mut(|partial| partial.add_to(&mut self.block));
        (self.blocks_played, self.read) = (self.blocks_played + 1, 0);
    }
}

impl Iterator for Tune {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        if self.read == BLOCK {
            // It must stay over: rodio asks once more, and keeps a source that answers.
            if self.is_over() {
                return None;
            }
            self.render_block();
        }
        self.read += 1;
        Some(self.block[self.read - 1])
    }
}

impl Source for Tune {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
