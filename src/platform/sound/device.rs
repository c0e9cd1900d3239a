//! The system's default sound device, held open.

use super::Recording;
use super::output::{MusicWish, Output};
use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample};
use rodio::mixer::Mixer;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// Each buffer wakes the game and the sound server, which is most of what idle music costs. But a cue
/// waits for one to two of them, and must not be heard late.
const BUFFERS_A_SECOND: u32 = 200;

pub struct Device {
    pub cues: Mixer,
    status: Arc<Status>,
    _stream: cpal::Stream,
}

#[derive(Default)]
struct Status {
    has_failed: AtomicBool,
    /// WASAPI says once that the device has changed, and then goes on calling for samples.
    is_outdated: AtomicBool,
    is_sounding: AtomicBool,
}

impl Device {
    pub fn open(music: Option<&Recording>, wish: &Arc<MusicWish>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let usual = device.default_output_config().ok()?;
        let start = match usual.sample_format() {
            SampleFormat::I16 => start::<i16>,
            SampleFormat::U16 => start::<u16>,
            SampleFormat::I24 => start::<cpal::I24>,
            SampleFormat::I32 => start::<i32>,
            _ => start::<f32>,
        };
        let (channels, rate) = (
            usual.channels().try_into().ok()?,
            usual.sample_rate().try_into().ok()?,
        );
        let frames = usual.sample_rate() / BUFFERS_A_SECOND;
        [BufferSize::Fixed(frames), BufferSize::Default]
            .into_iter()
            .find_map(|buffer_size| {
                let (output, cues) = Output::new(channels, rate, music.cloned(), wish.clone());
                let (config, status) = (
                    cpal::StreamConfig {
                        buffer_size,
                        ..usual.config()
                    },
                    Arc::default(),
                );
                Some(Self {
                    _stream: start(&device, config, output, &status)?,
                    cues,
                    status,
                })
            })
    }

    pub fn has_failed(&self) -> bool {
        self.status.has_failed.load(Relaxed) || self.status.is_outdated.load(Relaxed)
    }

    pub fn is_sounding(&self) -> bool {
        self.status.is_sounding.load(Relaxed)
    }
}

fn start<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    mut output: Output,
    status: &Arc<Status>,
) -> Option<cpal::Stream> {
    let (playing, failing, mut samples) = (status.clone(), status.clone(), Vec::new());
    let on_data = move |buffer: &mut [T], _: &cpal::OutputCallbackInfo| {
        // Some errors pass, such as the one that PulseAudio may give before it has timed a new stream.
        playing.has_failed.store(false, Relaxed);
        samples.resize(buffer.len(), 0.0);
        playing
            .is_sounding
            .store(output.fill(&mut samples), Relaxed);
        buffer
            .iter_mut()
            .zip(&samples)
            .for_each(|(to, &sample)| *to = T::from_sample(sample));
    };
    let on_error = move |error: cpal::Error| {
        if matches!(
            error.kind(),
            ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable
        ) {
            failing.is_outdated.store(true, Relaxed);
        }
        if error.kind() != ErrorKind::Xrun {
            failing.has_failed.store(true, Relaxed);
            // A device that is gone can report so without end. This keeps that off the processor.
            std::thread::sleep(Duration::from_millis(50));
        }
    };
    let stream = device
        .build_output_stream(config, on_data, on_error, None)
        .ok()?;
    stream.play().ok().map(|()| stream)
}
