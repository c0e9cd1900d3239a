//! The sound files that a skin plays in place of the game's own cues and music.

use rodio::buffer::SamplesBuffer;
use rodio::decoder::DecoderError;
use rodio::{Decoder, Source};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

/// A skin's cue is cut off after this long.
const LONGEST_CUE: Duration = Duration::from_secs(5);

/// All the sounds that a skin replaces.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Recordings {
    /// The recordings of cues, by their names in [`Cue::NAMES`](super::Cue::NAMES).
    pub cues: BTreeMap<String, Recording>,
    pub music: Option<Recording>,
}

/// A WAV, Ogg Vorbis, FLAC or MP3 file in memory.
#[derive(Debug, Clone, PartialEq)]
pub struct Recording {
    bytes: Arc<[u8]>,
}

impl Recording {
    /// Takes the contents of a sound file. Returns `None` unless they decode to some sound.
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        let recording = Self {
            bytes: bytes.into(),
        };
        let mut decoder = match recording.decoder() {
            Ok(decoder) => decoder,
            Err(error) => {
                log::debug!("cannot decode a skin's sound: {error}");
                return None;
            }
        };
        let has_samples = decoder.next().is_some();
        has_samples.then_some(recording)
    }

    /// The contents of the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn decoder(&self) -> Result<Decoder<Cursor<Arc<[u8]>>>, DecoderError> {
        Decoder::try_from(Cursor::new(self.bytes.clone()))
    }

    /// Decodes as much of the file as a cue may last.
    pub(super) fn cue_samples(&self) -> Result<SamplesBuffer, DecoderError> {
        let source = self.decoder()?.take_duration(LONGEST_CUE);
        let channels = source.channels();
        let rate = source.sample_rate();
        let samples: Vec<_> = source.collect();
        Ok(SamplesBuffer::new(channels, rate, samples))
    }
}
