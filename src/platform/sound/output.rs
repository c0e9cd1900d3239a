//! Everything that sounds at once, as the samples that a device asks for.
//!
//! rodio's mixer goes sample by sample, and costs more than the music itself. So it carries only
//! the cues, and is left alone between them. The music, which never ends, is written here.
//!
//! A *frame* is one sample for each channel.

use super::synth::Tune;
use super::unbroken::Unbroken;
use super::{Recording, gain, music};
use rodio::mixer::{Mixer, MixerSource, mixer};
use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, SampleRate, Source};
use std::sync::Arc;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

/// The most that the music's gain rises in a second.
const SWELL_PER_SECOND: f32 = 0.4;
/// The most that the music's gain falls in a second.
const FADE_PER_SECOND: f32 = 1.0;

enum Music {
    /// The game's own piece for a chapter, in mono.
    BuiltIn { tune: Box<Tune>, chapter: u8 },
    /// A skin's music, with the device's channels and rate.
    Recorded(Box<dyn Iterator<Item = f32> + Send>),
}

impl Music {
    fn built_in(chapter: u8, rate: SampleRate) -> Self {
        let tune = Box::new(music::of_chapter(chapter, rate));
        Self::BuiltIn { tune, chapter }
    }

    /// Loops a recording, by decoding it again each time that it ends.
    fn recorded(recording: Recording, channels: ChannelCount, rate: SampleRate) -> Self {
        let repeats = std::iter::from_fn(move || {
            let source = Unbroken::new(recording.decoder().ok()?);
            Some(UniformSourceIterator::new(source, channels, rate))
        });
        Self::Recorded(Box::new(repeats.flatten()))
    }

    /// The chapter that the music belongs to. A skin's music serves for all of them.
    fn chapter(&self) -> Option<u8> {
        match self {
            Self::BuiltIn { chapter, .. } => Some(*chapter),
            Self::Recorded(_) => None,
        }
    }
}

/// The volume and the chapter that the music should have. The audio thread sets them, and the
/// device's callback reads them.
#[derive(Default)]
pub struct MusicControl {
    pub volume: AtomicU8,
    pub chapter: AtomicU8,
}

/// The music and the cues, mixed for one device.
pub struct Output {
    cues: MixerSource,
    music: Music,
    control: Arc<MusicControl>,
    /// The gain that the music has reached on its way to the volume in `control`.
    music_gain: f32,
}

impl Output {
    /// Returns an output, and the mixer to add its cues to. A `recording` takes the place of the
    /// game's own music.
    pub fn new(
        channels: ChannelCount,
        rate: SampleRate,
        recording: Option<Recording>,
        control: Arc<MusicControl>,
    ) -> (Self, Mixer) {
        let music = match recording {
            Some(recording) => Music::recorded(recording, channels, rate),
            None => Music::built_in(control.chapter.load(Relaxed), rate),
        };
        let (cue_mixer, cues) = mixer(channels, rate);
        let output = Self {
            cues,
            music,
            control,
            music_gain: 0.0,
        };
        (output, cue_mixer)
    }

    /// Overwrites `samples`, which must be whole frames. Returns whether anything still sounds.
    pub fn fill(&mut self, samples: &mut [f32]) -> bool {
        samples.fill(0.0);
        let has_music = self.write_music(samples);
        let has_cues = self.add_cues(samples);
        has_music || has_cues
    }

    fn samples_per_frame(&self) -> usize {
        self.cues.channels().get().into()
    }

    /// Writes the music, and returns whether there is any. Faded music waits where it is.
    fn write_music(&mut self, samples: &mut [f32]) -> bool {
        let rate = self.cues.sample_rate();
        let start_gain = self.music_gain;
        let wanted_chapter = self.control.chapter.load(Relaxed);
        let is_wrong_piece = self
            .music
            .chapter()
            .is_some_and(|chapter| chapter != wanted_chapter);
        // One piece fades out before the next begins.
        if is_wrong_piece && start_gain == 0.0 {
            self.music = Music::built_in(wanted_chapter, rate);
        }
        let wanted_gain = if is_wrong_piece {
            0.0
        } else {
            gain(self.control.volume.load(Relaxed))
        };
        if start_gain == 0.0 && wanted_gain == 0.0 {
            return false;
        }

        let frames = samples.chunks_exact_mut(self.samples_per_frame());
        let frame_count = frames.len() as f32;
        let seconds = frame_count / rate.get() as f32;
        let lowest_gain = start_gain - FADE_PER_SECOND * seconds;
        let highest_gain = start_gain + SWELL_PER_SECOND * seconds;
        self.music_gain = wanted_gain.clamp(lowest_gain, highest_gain);

        // The gain changes a little with each frame, since a jump would be heard as a click.
        let gain_step = (self.music_gain - start_gain) / frame_count;
        let mut frame_gain = start_gain;
        match &mut self.music {
            Music::BuiltIn { tune, .. } => {
                for (frame, sample) in frames.zip(tune.as_mut()) {
                    frame.fill(sample * frame_gain);
                    frame_gain += gain_step;
                }
            }
            Music::Recorded(source) => {
                for frame in frames {
                    frame.fill_with(|| source.next().unwrap_or(0.0) * frame_gain);
                    frame_gain += gain_step;
                }
            }
        }
        true
    }

    /// Adds the cues to `samples`, and returns whether any is still sounding at their end.
    fn add_cues(&mut self, samples: &mut [f32]) -> bool {
        for frame in samples.chunks_exact_mut(self.samples_per_frame()) {
            let mut is_sounding = false;
            for sample in frame {
                let cue_sample = self.cues.next();
                is_sounding |= cue_sample.is_some();
                *sample = (*sample + cue_sample.unwrap_or(0.0)).clamp(-1.0, 1.0);
            }
            // The mixer counts channels, so it may only be left at the end of a frame.
            if !is_sounding {
                return false;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rodio::buffer::SamplesBuffer;
    use rodio::nz;
    use std::f32::consts::TAU;

    /// A stereo output that starts in the first chapter, and the handles that steer it.
    struct Stereo {
        output: Output,
        cues: Mixer,
        control: Arc<MusicControl>,
        rate: SampleRate,
        /// What the output said of the latest buffer.
        is_sounding: bool,
    }

    impl Stereo {
        fn new(rate: SampleRate, volume: u8, recording: Option<Recording>) -> Self {
            let control = Arc::new(MusicControl {
                volume: volume.into(),
                chapter: 1.into(),
            });
            let (output, cues) = Output::new(nz!(2), rate, recording, control.clone());
            Self {
                output,
                cues,
                control,
                rate,
                is_sounding: false,
            }
        }

        fn without_music() -> Self {
            Self::new(nz!(8000), 0, None)
        }

        fn with_built_in_music(rate: SampleRate) -> Self {
            Self::new(rate, 100, None)
        }

        /// Plays a WAV file at 48 kHz, until it has swelled to its full volume.
        fn with_recording(wav: Vec<u8>) -> Self {
            let mut stereo = Self::new(nz!(48_000), 100, Recording::new(wav));
            stereo.listen(3 * 48_000);
            stereo
        }

        fn add_cue(&self, samples: &[f32]) {
            self.cues
                .add(SamplesBuffer::new(nz!(2), self.rate, samples));
        }

        /// The samples of one buffer.
        fn listen(&mut self, frames: usize) -> Vec<f32> {
            // The buffer starts with a value that would show if it were not overwritten.
            let mut samples = vec![9.0; 2 * frames];
            self.is_sounding = self.output.fill(&mut samples);
            samples
        }

        fn listen_to_buffers(&mut self, buffers: usize, frames: usize) -> Vec<f32> {
            (0..buffers).flat_map(|_| self.listen(frames)).collect()
        }
    }

    #[test]
    fn with_nothing_to_play_the_output_is_silent() {
        let mut stereo = Stereo::without_music();
        assert_eq!(stereo.listen(1), [0.0, 0.0]);
        assert!(!stereo.is_sounding);
    }

    #[test]
    fn overlapping_cues_add_up_to_full_scale_at_most() {
        let mut stereo = Stereo::without_music();
        stereo.add_cue(&[0.25, 0.75, 0.5, 0.0]);
        stereo.add_cue(&[0.25, 0.75]);
        assert_eq!(stereo.listen(1), [0.5, 1.0]);
        assert!(stereo.is_sounding);
        assert_eq!(stereo.listen(2), [0.5, 0.0, 0.0, 0.0]);
        assert!(!stereo.is_sounding);
    }

    #[test]
    fn a_cue_keeps_its_channels_after_a_silence() {
        let mut stereo = Stereo::without_music();
        stereo.listen(1);
        stereo.add_cue(&[0.25, 0.75]);
        assert_eq!(stereo.listen(2), [0.25, 0.75, 0.0, 0.0]);
        stereo.add_cue(&[0.0, 0.5]);
        assert_eq!(stereo.listen(1), [0.0, 0.5]);
    }

    #[test]
    fn the_music_fades_to_silence_without_a_click() {
        let mut stereo = Stereo::with_built_in_music(nz!(48_000));
        let mut samples = stereo.listen_to_buffers(200, 1024);
        stereo.control.volume.store(0, Relaxed);
        samples.extend(stereo.listen_to_buffers(48, 1024));

        assert!(samples.iter().any(|&sample| sample > 0.1));
        for pair in samples.windows(2) {
            assert!((pair[0] - pair[1]).abs() < 0.04);
        }
        assert_eq!(stereo.listen(4), [0.0; 8]);
        assert!(!stereo.is_sounding);
    }

    #[test]
    fn a_new_chapters_piece_begins_once_the_last_has_faded() {
        let mut stereo = Stereo::with_built_in_music(nz!(8000));
        stereo.listen(24_000);
        stereo.control.chapter.store(2, Relaxed);
        stereo.listen(4000);
        assert_eq!(stereo.output.music.chapter(), Some(1));

        let later = stereo.listen_to_buffers(40, 800);
        assert_eq!(stereo.output.music.chapter(), Some(2));
        assert!(later[48_000..].iter().any(|&sample| sample > 0.05));
    }

    #[test]
    fn a_skins_music_loops_in_place_of_ours() {
        // The file is an eighth of a second of mono at 8 kHz, all at half of full scale.
        let mut wav = b"RIFF\x24\x08\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\0\x08\0\0".to_vec();
        wav.extend([0, 0x40].repeat(0x400));
        let mut stereo = Stereo::with_recording(wav);
        for sample in stereo.listen(48_000) {
            assert!((sample - 0.5).abs() < 0.01);
        }
    }

    #[test]
    fn a_skins_music_does_not_tick_when_it_is_resampled() {
        // The file is six seconds of mono at 44.1 kHz: a sine of 1 kHz.
        let mut wav = b"RIFF\x54\x13\x08\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data\x30\x13\x08\0".to_vec();
        let angle_per_sample = TAU * 1000.0 / 44_100.0;
        for i in 0..6 * 44_100 {
            // The wave repeats after 441 samples, and small angles are more exact.
            let angle = (i % 441) as f32 * angle_per_sample;
            let sample = (angle.sin() * 16_000.0) as i16;
            wav.extend(sample.to_le_bytes());
        }
        let samples = Stereo::with_recording(wav).listen(2 * 48_000);
        let left: Vec<f32> = samples.into_iter().step_by(2).collect();

        // Each sample of a sine follows from the two before it.
        let twice_cos = 2.0 * (TAU / 48.0).cos();
        for three in left.windows(3) {
            let error = (three[0] + three[2] - twice_cos * three[1]).abs();
            assert!(error < 0.004, "{error}");
        }
        assert!(left.iter().any(|&sample| sample > 0.4));
    }

    /// How often the built-in music rises through zero in its first two seconds.
    fn zero_crossings(rate: SampleRate) -> usize {
        let samples = Stereo::with_built_in_music(rate).listen(2 * rate.get() as usize);
        let rises_through_zero = |pair: &&[f32]| pair[0] < 0.0 && pair[1] >= 0.0;
        samples.windows(2).filter(rises_through_zero).count()
    }

    #[test]
    fn the_music_sounds_the_same_at_any_rate() {
        let slow = zero_crossings(nz!(44_100));
        let fast = zero_crossings(nz!(96_000));
        assert!(slow > 200, "{slow}");
        assert!(slow.abs_diff(fast) < slow / 10, "{slow} and {fast}");
    }
}
