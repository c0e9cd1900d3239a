//! A small instrument. Its notes are made of a few fading sine waves, and are rendered as they
//! are played.

use rodio::{ChannelCount, SampleRate, Source};
use std::array::from_fn;
use std::f32::consts::TAU;
use std::time::Duration;

/// How many samples are rendered at a time. A note can only begin with a block.
const BLOCK: usize = 256;
/// How many samples in a row the processor works on at once.
const LANES: usize = 8;
const INAUDIBLE: f32 = 0.0004;
/// The A above middle C, from which other pitches are worked out.
const CONCERT_A_PITCH: f32 = 69.0;
const CONCERT_A_HERTZ: f32 = 440.0;

/// What a voice sounds like.
pub struct Timbre {
    pub partials: &'static [Partial],
    /// How long a note takes to swell.
    pub attack_seconds: f32,
}

/// One of the sine waves that make up a timbre.
pub struct Partial {
    /// Its frequency, as a multiple of the note's.
    pub multiple: f32,
    pub loudness: f32,
    /// How long it takes to fade to about a third.
    pub fade_seconds: f32,
}

#[derive(Clone, Copy)]
pub struct Note {
    /// When the note begins, in seconds from the start of the tune.
    pub start: f32,
    /// The pitch in semitones, with 69 for the A at 440 Hz.
    pub pitch: f32,
    pub loudness: f32,
    pub timbre: &'static Timbre,
}

impl Note {
    fn hertz(&self) -> f32 {
        let octaves_above_a = (self.pitch - CONCERT_A_PITCH) / 12.0;
        CONCERT_A_HERTZ * octaves_above_a.exp2()
    }
}

/// A value for each of several samples in a row.
type Lanes = [f32; LANES];

#[derive(Clone, Copy)]
struct Point {
    x: f32,
    y: f32,
}

/// A partial that is sounding.
///
/// It is a point that turns round the origin and shrinks a little with each sample, so that its
/// `y` is a fading sine. The point is kept for several samples in a row, which lets the processor
/// work on them at once.
struct Oscillator {
    x: Lanes,
    y: Lanes,
    /// Multiplying a point by this, as complex numbers, moves it on by [`LANES`] samples.
    turn: Point,
    /// The share of the loudness that the attack still holds back.
    damping: Lanes,
    /// How much of the damping is left after [`LANES`] samples.
    damping_decay: f32,
}

impl Oscillator {
    fn new(note: &Note, partial: &Partial, rate: f32) -> Self {
        let hertz = note.hertz() * partial.multiple;
        let loudness = partial.loudness * note.loudness;
        let attack_seconds = note.timbre.attack_seconds;
        let decay = |samples: usize, seconds: f32| (-(samples as f32) / (seconds * rate)).exp();
        let point_after = |samples: usize| {
            let angle = TAU * hertz * samples as f32 / rate;
            let (sin, cos) = angle.sin_cos();
            let radius = decay(samples, partial.fade_seconds);
            Point {
                x: cos * radius,
                y: sin * radius,
            }
        };
        Self {
            x: from_fn(|lane| loudness * point_after(lane).x),
            y: from_fn(|lane| loudness * point_after(lane).y),
            turn: point_after(LANES),
            damping: from_fn(|lane| decay(lane, attack_seconds)),
            damping_decay: decay(LANES, attack_seconds),
        }
    }

    /// Adds the next samples of the wave to `block`.
    fn add_to(&mut self, block: &mut [f32; BLOCK]) {
        // The loop works on copies, which can stay in registers.
        let Self {
            mut x,
            mut y,
            turn,
            mut damping,
            damping_decay,
        } = *self;
        let (groups, _) = block.as_chunks_mut::<LANES>();
        for samples in groups {
            *samples = from_fn(|lane| samples[lane] + y[lane] * (1.0 - damping[lane]));
            let next_x = from_fn(|lane| x[lane] * turn.x - y[lane] * turn.y);
            let next_y = from_fn(|lane| x[lane] * turn.y + y[lane] * turn.x);
            x = next_x;
            y = next_y;
            damping = from_fn(|lane| damping[lane] * damping_decay);
        }
        // Left to shrink, the damping would become a subnormal number, which is slow.
        if damping[0] < INAUDIBLE {
            damping = [0.0; LANES];
        }
        self.x = x;
        self.y = y;
        self.damping = damping;
    }

    fn is_audible(&self) -> bool {
        self.x[0].abs() + self.y[0].abs() > INAUDIBLE
    }
}

/// Notes that are being played, as a source of mono samples.
pub struct Tune {
    /// The notes, in order of time.
    notes: Vec<Note>,
    /// The seconds after which the tune starts again, if it repeats.
    period: Option<f32>,
    rate: SampleRate,
    /// The index in `notes` of the first that has not begun.
    next_note: usize,
    blocks_played: u32,
    oscillators: Vec<Oscillator>,
    block: [f32; BLOCK],
    /// The index in `block` of the first sample that has not been handed out.
    next_sample: usize,
}

impl Tune {
    /// A tune that starts again every `period` seconds, or is played once if that is `None`.
    pub fn new(mut notes: Vec<Note>, period: Option<f32>, rate: SampleRate) -> Self {
        notes.sort_by(|one, other| one.start.total_cmp(&other.start));
        Self {
            notes,
            period,
            rate,
            next_note: 0,
            blocks_played: 0,
            oscillators: Vec::new(),
            block: [0.0; BLOCK],
            next_sample: BLOCK,
        }
    }

    fn is_over(&self) -> bool {
        self.period.is_none() && self.next_note == self.notes.len() && self.oscillators.is_empty()
    }

    fn seconds_played(&self) -> f32 {
        let samples_played = self.blocks_played as usize * BLOCK;
        samples_played as f32 / self.rate.get() as f32
    }

    fn render_block(&mut self) {
        if let Some(period) = self.period
            && self.seconds_played() >= period
        {
            self.blocks_played = 0;
            self.next_note = 0;
        }
        self.begin_due_notes();
        self.block.fill(0.0);
        for oscillator in &mut self.oscillators {
            oscillator.add_to(&mut self.block);
        }
        self.oscillators.retain(Oscillator::is_audible);
        self.blocks_played += 1;
        self.next_sample = 0;
    }

    fn begin_due_notes(&mut self) {
        let now = self.seconds_played();
        let rate = self.rate.get() as f32;
        while let Some(note) = self.notes.get(self.next_note)
            && note.start <= now
        {
            for partial in note.timbre.partials {
                self.oscillators.push(Oscillator::new(note, partial, rate));
            }
            self.next_note += 1;
        }
    }
}

impl Iterator for Tune {
    type Item = f32;

    #[inline]
    fn next(&mut self) -> Option<f32> {
        if self.next_sample == BLOCK {
            // A tune that has ended must go on saying so: rodio asks once more, and keeps a source
            // that answers.
            if self.is_over() {
                return None;
            }
            self.render_block();
        }
        let sample = self.block[self.next_sample];
        self.next_sample += 1;
        Some(sample)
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
