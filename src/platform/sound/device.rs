//! The system's default sound device, held open.

use super::Recording;
use super::output::{MusicControl, Output};
use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample};
use rodio::mixer::Mixer;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// Each buffer wakes the game and the sound server, which is most of what idle music costs. But a
/// cue waits for one to two buffers, and must not be heard late.
const BUFFERS_PER_SECOND: u32 = 200;
/// A device that is gone can report so without end. This pause keeps that off the processor.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(50);

/// An open sound device. Dropping it closes the stream.
pub struct Device {
    /// The mixer to which cues are added to play them.
    pub cues: Mixer,
    status: Arc<Status>,
    _stream: cpal::Stream,
}

/// What the stream's callbacks tell the audio thread.
#[derive(Default)]
struct Status {
    /// Whether there has been an error since the last buffer was asked for.
    has_failed: AtomicBool,
    /// Whether the device has changed or gone. This is never cleared, since WASAPI says so once
    /// and then goes on asking for buffers.
    is_outdated: AtomicBool,
    is_sounding: AtomicBool,
}

impl Device {
    /// Opens the default device. It plays `music` if that is given, and else the game's own.
    pub fn open(music: Option<&Recording>, control: &Arc<MusicControl>) -> Option<Self> {
        let Some(device) = cpal::default_host().default_output_device() else {
            log::debug!("there is no sound device");
            return None;
        };
        let default_config = device
            .default_output_config()
            .inspect_err(|error| log::debug!("cannot ask the sound device its format: {error}"))
            .ok()?;
        let start = match default_config.sample_format() {
            SampleFormat::I16 => start_stream::<i16>,
            SampleFormat::U16 => start_stream::<u16>,
            SampleFormat::I24 => start_stream::<cpal::I24>,
            SampleFormat::I32 => start_stream::<i32>,
            _ => start_stream::<f32>,
        };
        let channels = default_config.channels().try_into().ok()?;
        let rate = default_config.sample_rate().try_into().ok()?;
        let short_buffer = BufferSize::Fixed(default_config.sample_rate() / BUFFERS_PER_SECOND);
        for buffer_size in [short_buffer, BufferSize::Default] {
            let (output, cues) = Output::new(channels, rate, music.cloned(), control.clone());
            let config = cpal::StreamConfig {
                buffer_size,
                ..default_config.config()
            };
            let status = Arc::default();
            match start(&device, config, output, &status) {
                Ok(stream) => {
                    return Some(Self {
                        cues,
                        status,
                        _stream: stream,
                    });
                }
                Err(error) => log::debug!("cannot play with buffers of {buffer_size:?}: {error}"),
            }
        }
        log::warn!("cannot open the sound device");
        None
    }

    /// Whether the device must be opened again before it can play.
    pub fn has_failed(&self) -> bool {
        self.status.has_failed.load(Relaxed) || self.status.is_outdated.load(Relaxed)
    }

    /// Whether music or a cue was still playing at the end of the latest buffer.
    pub fn is_sounding(&self) -> bool {
        self.status.is_sounding.load(Relaxed)
    }
}

impl Status {
    fn record_error(&self, error: &cpal::Error) {
        let kind = error.kind();
        if matches!(
            kind,
            ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable
        ) {
            self.is_outdated.store(true, Relaxed);
        }
        // An xrun is only a buffer that came late.
        if kind != ErrorKind::Xrun {
            self.has_failed.store(true, Relaxed);
            std::thread::sleep(PAUSE_AFTER_ERROR);
        }
    }
}

/// Starts playing `output` on a device whose samples have the type `T`.
fn start_stream<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    mut output: Output,
    status: &Arc<Status>,
) -> Result<cpal::Stream, cpal::Error> {
    let data_status = status.clone();
    let mut samples = Vec::new();
    let on_data = move |buffer: &mut [T], _: &cpal::OutputCallbackInfo| {
        // Some errors pass, such as one that PulseAudio may give before it has timed a new stream.
        data_status.has_failed.store(false, Relaxed);
        samples.resize(buffer.len(), 0.0);
        let is_sounding = output.fill(&mut samples);
        data_status.is_sounding.store(is_sounding, Relaxed);
        for (converted, &sample) in buffer.iter_mut().zip(&samples) {
            *converted = T::from_sample(sample);
        }
    };
    let error_status = status.clone();
    let on_error = move |error: cpal::Error| error_status.record_error(&error);
    let stream = device.build_output_stream(config, on_data, on_error, None)?;
    stream.play()?;
    Ok(stream)
}
