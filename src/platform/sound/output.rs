//! Everything that sounds at once, as the samples that a device asks for.
//!
//! rodio's mixer goes sample by sample, and costs more than the music itself. So it carries only the
//! cues, and is left alone between them; the music, which never ends, is written here.

use super::synth::Tune;
use super::unbroken::Unbroken;
use super::{Recording, gain, music};
use rodio::mixer::{Mixer, MixerSource, mixer};
use rodio::source::UniformSourceIterator;
use rodio::{ChannelCount, SampleRate, Source};
use std::sync::Arc;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

/// The most that the music's gain changes in a second.
const SWELL: f32 = 0.4;
const FADE: f32 = 1.0;

enum Music {
    /// With its chapter.
    Own(Box<Tune>, u8),
    Recorded(Box<dyn Iterator<Item = f32> + Send>),
}

impl Music {
    fn own(chapter: u8, rate: SampleRate) -> Self {
        Self::Own(Box::new(music::of_chapter(chapter, rate)), chapter)
    }
}

/// What the music is to be, as the game tells it to the device's thread.
#[derive(Default)]
pub struct MusicWish {
    pub volume: AtomicU8,
    pub chapter: AtomicU8,
}

pub struct Output {
    cues: MixerSource,
    music: Music,
    wish: Arc<MusicWish>,
    music_gain: f32,
}

impl Output {
    /// Also returns the mixer to add cues to.
    pub fn new(
        channels: ChannelCount,
        rate: SampleRate,
        recording: Option<Recording>,
        wish: Arc<MusicWish>,
    ) -> (Self, Mixer) {
        let music = match recording {
            None => Music::own(wish.chapter.load(Relaxed), rate),
            Some(recording) => {
                let once = move || {
                    Some(UniformSourceIterator::new(
                        Unbroken(recording.decoder()?),
                        channels,
                        rate,
                    ))
                };
                Music::Recorded(Box::new(std::iter::from_fn(once).flatten()))
            }
        };
        let (input, cues) = mixer(channels, rate);
        (
            Self {
                cues,
                music,
                wish,
                music_gain: 0.0,
            },
            input,
        )
    }

    /// Overwrites whole frames. Returns whether anything is still sounding.
    pub fn fill(&mut self, samples: &mut [f32]) -> bool {
        samples.fill(0.0);
        self.write_music(samples) | self.add_cues(samples)
    }

    /// Music that has faded out waits where it is.
    fn write_music(&mut self, samples: &mut [f32]) -> bool {
        let (from, chapter) = (self.music_gain, self.wish.chapter.load(Relaxed));
        // One piece fades out before the next begins.
        let is_outdated = matches!(self.music, Music::Own(_, playing) if playing != chapter);
        if is_outdated && from == 0.0 {
            self.music = Music::own(chapter, self.cues.sample_rate());
        }
        let wanted = if is_outdated {
            0.0
        } else {
            gain(self.wish.volume.load(Relaxed))
        };
        if from == 0.0 && wanted == 0.0 {
            return false;
        }
        let frames = samples.chunks_exact_mut(self.cues.channels().get().into());
        let seconds = frames.len() as f32 / self.cues.sample_rate().get() as f32;
        self.music_gain = wanted.clamp(from - FADE * seconds, from + SWELL * seconds);
        let step = (self.music_gain - from) / frames.len() as f32;
        let frames = frames.zip(std::iter::successors(Some(from), |gain| Some(gain + step)));
        match &mut self.music {
            Music::Own(tune, _) => frames
                .zip(&mut **tune)
                .for_each(|((frame, gain), own)| frame.fill(own * gain)),
            Music::Recorded(source) => frames
                .for_each(|(frame, gain)| frame.fill_with(|| source.next().unwrap_or(0.0) * gain)),
        }
        true
    }

    fn add_cues(&mut self, samples: &mut [f32]) -> bool {
        // The mixer counts channels, so it is only ever left at the end of a frame.
        samples
            .chunks_exact_mut(self.cues.channels().get().into())
            .all(|frame| {
                frame.iter_mut().fold(false, |is_sounding, sample| {
                    let cue = self.cues.next();
                    *sample = (*sample + cue.unwrap_or(0.0)).clamp(-1.0, 1.0);
                    is_sounding || cue.is_some()
                })
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rodio::buffer::SamplesBuffer;
    use rodio::nz;

    fn wish(volume: u8) -> Arc<MusicWish> {
        Arc::new(MusicWish {
            volume: volume.into(),
            chapter: 1.into(),
        })
    }

    fn stereo(rate: SampleRate, volume: u8) -> (Output, Mixer, Arc<MusicWish>) {
        let wish = wish(volume);
        let (output, cues) = Output::new(nz!(2), rate, None, wish.clone());
        (output, cues, wish)
    }

    fn heard(output: &mut Output, frames: usize) -> (Vec<f32>, bool) {
        let mut samples = vec![9.0; 2 * frames];
        let is_sounding = output.fill(&mut samples);
        (samples, is_sounding)
    }

    #[test]
    fn cues_overlap_keep_their_channels_after_a_silence_and_never_overload() {
        let (mut output, cues, _) = stereo(nz!(8000), 0);
        let add = |samples: &[f32]| cues.add(SamplesBuffer::new(nz!(2), nz!(8000), samples));
        assert_eq!(heard(&mut output, 1), (vec![0.0; 2], false));
        add(&[0.25, 0.75, 0.5, 0.0]);
        add(&[0.25, 0.75]);
        assert_eq!(heard(&mut output, 1), (vec![0.5, 1.0], true));
        assert_eq!(heard(&mut output, 2), (vec![0.5, 0.0, 0.0, 0.0], false));
        add(&[0.0, 0.5]);
        assert_eq!(heard(&mut output, 1).0, [0.0, 0.5]);
    }

    #[test]
    fn the_music_fades_out_without_a_click_and_waits() {
        let (mut output, _, wish) = stereo(nz!(48_000), 100);
        let mut samples: Vec<f32> = (0..200).flat_map(|_| heard(&mut output, 1024).0).collect();
        wish.volume.store(0, Relaxed);
        samples.extend((0..48).flat_map(|_| heard(&mut output, 1024).0));
        assert!(samples.iter().any(|&sample| sample > 0.1));
        assert!(
            samples
                .windows(2)
                .all(|pair| (pair[0] - pair[1]).abs() < 0.04)
        );
        assert_eq!(heard(&mut output, 4), (vec![0.0; 8], false));
    }

    #[test]
    fn a_new_chapters_piece_begins_once_the_last_has_faded() {
        let (mut output, _, wish) = stereo(nz!(8000), 100);
        heard(&mut output, 24_000);
        wish.chapter.store(2, Relaxed);
        heard(&mut output, 4000);
        assert!(matches!(output.music, Music::Own(_, 1)));
        let later: Vec<f32> = (0..40).flat_map(|_| heard(&mut output, 800).0).collect();
        assert!(
            matches!(output.music, Music::Own(_, 2)) && later[48_000..].iter().any(|&it| it > 0.05)
        );
    }

    #[test]
    fn a_skins_music_takes_the_place_of_ours_and_loops() {
        // An eighth of a second of mono at 8 kHz, all at half of full scale.
        let header = b"RIFF\x24\x08\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\0\x08\0\0";
        let recording = Recording::new([&header[..], &[0, 0x40].repeat(0x400)].concat());
        let (mut output, _) = Output::new(nz!(2), nz!(48_000), recording, wish(100));
        heard(&mut output, 3 * 48_000);
        assert!(
            heard(&mut output, 48_000)
                .0
                .iter()
                .all(|sample| (sample - 0.5).abs() < 0.01)
        );
    }

    #[test]
    fn a_skins_music_does_not_tick_when_it_is_resampled() {
        let step = std::f32::consts::TAU * 1000.0 / 44_100.0;
        let sine = (0..6 * 44_100).flat_map(|at| {
            (((at % 441) as f32 * step).sin().mul_add(16_000.0, 0.0) as i16).to_le_bytes()
        });
        let header = b"RIFF\x54\x13\x08\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data\x30\x13\x08\0";
        let recording = Recording::new(header.iter().copied().chain(sine).collect());
        let (mut output, _) = Output::new(nz!(2), nz!(48_000), recording, wish(100));
        heard(&mut output, 3 * 48_000);
        let left: Vec<f32> = heard(&mut output, 2 * 48_000)
            .0
            .into_iter()
            .step_by(2)
            .collect();
        // Each sample of a sine follows from the two before it.
        let twice_cos = 2.0 * (std::f32::consts::TAU / 48.0).cos();
        let worst = left
            .windows(3)
            .map(|it| (it[0] + it[2] - twice_cos * it[1]).abs())
            .fold(0.0, f32::max);
        assert!(
            worst < 0.004 && left.iter().any(|&sample| sample > 0.4),
            "{worst}"
        );
    }

    #[test]
    fn the_music_has_the_same_pitch_and_pace_at_any_rate() {
        let [slow, fast] = [nz!(44_100), nz!(96_000)].map(|rate: SampleRate| {
            let (samples, _) = heard(&mut stereo(rate, 100).0, 2 * rate.get() as usize);
            samples
                .windows(2)
                .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
                .count()
        });
        assert!(
            slow > 200 && slow.abs_diff(fast) < slow / 10,
            "{slow} and {fast}"
        );
    }
}
