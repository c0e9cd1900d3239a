//! Sounds and music, played on a thread of their own. With no sound device, all is silent.
//!
//! | Module | Job |
//! |---|---|
//! | `audio` | Takes the game's requests on its own thread, and decides which streams are open |
//! | `device` | Opens a stream on the system's sound device |
//! | `latency` | Chooses how long the buffers of the cues are |
//! | `output` | Fills a stream's buffers with the music and the cues |
//! | `score` | Has the notes of the cues |
//! | `pieces`, `music` | Have a piece for each chapter, and turn it into notes |
//! | `synth`, `timbres` | Play notes, in several voices |
//! | `recording`, `unbroken` | Decode the sound files of a skin |
//!
//! A screen chooses the music by naming its chapter in `Activity::scene`.
//!
//! # Two streams
//!
//! A cue must not be heard late, so it needs short buffers. Those wake the game 200 times a second,
//! and run dry when the machine is busy. Music never ends, and nobody hears that it is late. So the
//! music has a stream with long buffers, and the cues have another, which is open only for a moment
//! after each. The system mixes the two. On a device that takes only one stream, the cues join the
//! music's. The section "Sound" of `docs/performance.md` has the figures.
//!
//! # Mixing
//!
//! Cues go through rodio's mixer. That mixer is too costly to run all the time, so the music is
//! written to the buffers directly. This is why a stream is opened with the cpal that rodio
//! exports, and not as a rodio sink.

mod audio;
mod device;
mod latency;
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
    /// A prop flies off to another board.
    Launch,
    /// The player has gained a place in a match, or has lost one.
    Overtake {
        is_gain: bool,
    },
    /// One of the last few pairs of a match is taken. The pitch rises as `left` falls.
    LastPairs {
        left: u8,
    },
    /// A record is broken, a chapter or a run is finished, or Dragon is beaten.
    Fanfare,
}

impl Cue {
    /// The keys under `[sounds]` in a skin's manifest.
    pub const NAMES: [&str; 23] = [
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
        "launch",
        "overtake",
        "last-pairs",
        "fanfare",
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
            Self::Launch => "launch",
            Self::Overtake { .. } => "overtake",
            Self::LastPairs { .. } => "last-pairs",
            Self::Fanfare => "fanfare",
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
