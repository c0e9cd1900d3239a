//! Sounds and music, on a thread of their own. With no sound device, all of it is silence.

mod audio;
mod device;
mod music;
mod output;
mod score;
mod synth;
mod unbroken;

pub use audio::Audio;

use crate::rules::Mechanic;
use crate::versus::Prop;
use rodio::buffer::SamplesBuffer;
use rodio::{Decoder, Source};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

/// A skin's sound is cut off after this long.
const LONGEST_CUE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Select,
    /// The pitch rises with the combo, from 0.
    Clear {
        combo: u8,
    },
    Refusal,
    Hint,
    Shuffle,
    LastSeconds,
    Win,
    Loss,
    /// What a mark, a crate or a push does.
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

    fn name(self) -> &'static str {
        Self::NAMES[match self {
            Self::Select => 0,
            Self::Clear { .. } => 1,
            Self::Refusal => 2,
            Self::Hint => 3,
            Self::Shuffle => 4,
            Self::LastSeconds => 5,
            Self::Win => 6,
            Self::Loss => 7,
            Self::Key => 8,
            Self::Prop(_) => 9,
            Self::Warning => 10,
            Self::Special(mechanic) => return mechanic.name(),
        }]
    }
}

/// How loud things are, from 0 to 100. Music at 0 fades out and waits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Mix {
    pub sounds: u8,
    pub music: u8,
    /// Whose music it is.
    pub chapter: u8,
    /// Whether a cue may come at any moment.
    pub is_in_play: bool,
}

/// Loudness is heard on a curve, so the steps of a setting should be too.
fn gain(volume: u8) -> f32 {
    (f32::from(volume) / 100.0).powf(1.6)
}

/// The WAV, Ogg Vorbis, FLAC or MP3 file that a skin plays in place of one of ours.
#[derive(Debug, Clone, PartialEq)]
pub struct Recording(Arc<[u8]>);

impl Recording {
    /// `None` unless the bytes decode to some sound.
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        let recording = Self(bytes.into());
        recording.decoder()?.next().map(|_| recording)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    fn decoder(&self) -> Option<Decoder<Cursor<Arc<[u8]>>>> {
        Decoder::try_from(Cursor::new(self.0.clone())).ok()
    }

    fn samples(&self) -> Option<SamplesBuffer> {
        let source = self.decoder()?.take_duration(LONGEST_CUE);
        Some(SamplesBuffer::new(
            source.channels(),
            source.sample_rate(),
            source.collect::<Vec<_>>(),
        ))
    }
}

/// What a skin replaces.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Recordings {
    pub cues: BTreeMap<String, Recording>,
    pub music: Option<Recording>,
}
