//! A small instrument: notes made of a few decaying partials, rendered as they are played.

use rodio::{ChannelCount, SampleRate, Source};
use std::{f32::consts::TAU, time::Duration};

const RATE: SampleRate = SampleRate::new(48_000).unwrap();
const SAMPLES_A_SECOND: f32 = RATE.get() as f32;
const BLOCK: usize = 256;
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

/// A decaying sine, as a point that turns and shrinks a little with each sample.
struct Partial {
    point: (f32, f32),
    turn: (f32, f32),
    hush: f32,
    unhush: f32,
}

pub struct Tune {
    /// In order of time.
    notes: Vec<Note>,
    /// The seconds after which it starts again.
    period: Option<f32>,
    next_note: usize,
    blocks_played: u32,
    sounding: Vec<Partial>,
    block: [f32; BLOCK],
    read: usize,
}

impl Tune {
    pub fn new(mut notes: Vec<Note>, period: Option<f32>) -> Self {
        notes.sort_by(|a, b| a.at.total_cmp(&b.at));
        Self {
            notes,
            period,
            next_note: 0,
            blocks_played: 0,
            sounding: Vec::new(),
            block: [0.0; _],
            read: BLOCK,
        }
    }

    fn strike(&mut self, note: Note) {
        let hertz = 440.0 * ((note.pitch - 69.0) / 12.0).exp2();
        let fade = |seconds: f32| (-1.0 / (seconds * SAMPLES_A_SECOND)).exp();
        self.sounding.extend(note.timbre.partials.iter().map(|&(multiple, loudness, seconds)| {
            let (sin, cos) = (TAU * hertz * multiple / SAMPLES_A_SECOND).sin_cos();
            let turn = (cos * fade(seconds), sin * fade(seconds));
            Partial {
                point: (loudness * note.loudness, 0.0),
                turn,
                hush: 1.0,
                unhush: fade(note.timbre.attack),
            }
        }));
    }

    /// Returns false when the tune is over.
    fn render_block(&mut self) -> bool {
        let mut now = (self.blocks_played as usize * BLOCK) as f32 / SAMPLES_A_SECOND;
        if self.period.is_some_and(|period| now >= period) {
            (self.blocks_played, self.next_note, now) = (0, 0, 0.0);
        }
        while let Some(&note) = self.notes.get(self.next_note).filter(|note| note.at <= now) {
            self.strike(note);
            self.next_note += 1;
        }
        self.block.fill(0.0);
        for Partial { point: (x, y), turn, hush, unhush } in &mut self.sounding {
            for sample in &mut self.block {
                *sample += *y * (1.0 - *hush);
                (*x, *y) = (*x * turn.0 - *y * turn.1, *x * turn.1 + *y * turn.0);
                *hush *= *unhush;
            }
            // Left to shrink, it would become a subnormal number, which is slow.
            if *hush < INAUDIBLE {
                *hush = 0.0;
            }
        }
        self.sounding.retain(|partial| partial.point.0.hypot(partial.point.1) > INAUDIBLE);
        (self.blocks_played, self.read) = (self.blocks_played + 1, 0);
        self.period.is_some() || self.next_note < self.notes.len() || !self.sounding.is_empty()
    }
}

impl Iterator for Tune {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.read == BLOCK && !self.render_block() {
            return None;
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
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
