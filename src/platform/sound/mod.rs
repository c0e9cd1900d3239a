//! Sounds and music, played on a thread of their own. With no sound device, all is silent.
//!
//! | Module | Job |
//! |---|---|
//! | `audio` | Takes the game's requests on its own thread, and decides when the device is open |
//! | `device` | Opens the system's sound device |
//! | `output` | Fills the device's buffers with the music and the cues |
//! | `score` | Has the notes of the cues |
//! | `pieces`, `music` | Have a piece for each chapter, and turn it into notes |
//! | `synth`, `timbres` | Play notes, in several voices |
//! | `recording`, `unbroken` | Decode the sound files of a skin |
//!
//! The device is held open only while something sounds or a board is in play. A screen chooses
//! the music by naming its chapter in `Activity::scene`.
//!
//! # Mixing
//!
//! Cues go through rodio's mixer. That mixer is too costly to run all the time, so the music is
//! written to the buffers directly. This is why the stream is opened with the cpal that rodio
//! exports, and not as a rodio sink.
//!
//! # Latency
//!
//! A cue waits for one to two buffers, and must not be heard late. So a buffer is 5 ms long, or has
//! the device's default length if the device refuses that. The price is the share of a core that
//! the idle game uses, which is mostly the cost of being woken for each buffer. The section "Sound"
//! of `docs/performance.md` has the figures.

mod audio;
mod device;
mod music;
mod output;
mod pieces;
mod recording;
mod score;
mod synth;
mod timbres;
mod unbroken;

pub use audio::Audio;
pub use recording::{Recording, Recordings};

use crate::rules::Mechanic;
use crate::versus::Prop;

/// A short sound for something that has happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Select,
    /// A pair is taken. The pitch rises with the combo, which starts at 0.
    Clear {
        combo: u8,
    },
    Refusal,
    Hint,
    Shuffle,
    LastSeconds,
    Win,
    Loss,
    /// A mark, a crate or a push takes effect.
    Special(Mechanic),
    Key,
    Prop(Prop),
    /// An attack is on its way.
    Warning,
}

impl Cue {
    /// The keys under `[sounds]` in a skin's manifest.
    pub const NAMES: [&str; 19] = [
        "select",
        "clear",
        "refusal",
        "hint",
        "shuffle",
        "last-seconds",
        "win",
        "loss",
        "key",
        "prop",
        "warning",
        "ice",
        "crate",
        "lock",
        "veil",
        "clock",
        "fuse",
        "goal",
        "push",
    ];

    /// The key under which a skin replaces this cue: one of [`Self::NAMES`].
    fn name(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Clear { .. } => "clear",
            Self::Refusal => "refusal",
            Self::Hint => "hint",
            Self::Shuffle => "shuffle",
            Self::LastSeconds => "last-seconds",
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Special(mechanic) => mechanic.name(),
            Self::Key => "key",
            Self::Prop(_) => "prop",
            Self::Warning => "warning",
        }
    }
}

/// What the game wants to be heard, and how loudly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Mix {
    /// The volume of the cues, from 0 to 100.
    pub sounds: u8,
    /// The volume of the music, from 0 to 100. At 0 it fades out and waits.
    pub music: u8,
    /// The chapter whose piece is played.
    pub chapter: u8,
    /// Whether a cue may come at any moment.
    pub is_in_play: bool,
}

/// What samples are multiplied by at a volume from 0 to 100.
fn gain(volume: u8) -> f32 {
    // Loudness is heard on a curve, so the steps of a setting follow one too.
    const CURVE: f32 = 1.6;
    (f32::from(volume) / 100.0).powf(CURVE)
}

/// The size of the loudest sample.
#[cfg(test)]
fn peak(samples: &[f32]) -> f32 {
    samples.iter().copied().map(f32::abs).fold(0.0, f32::max)
}
