//! The system's default sound device, and the streams that play on it.

use super::Recording;
use super::output::{MusicControl, Output};
use rodio::Source;
use rodio::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rodio::cpal::{self, BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample};
use rodio::mixer::Mixer;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

/// A device that is gone can report so without end. This pause keeps that off the processor.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(50);

/// Called on a stream's own thread when its device has changed or gone.
pub type OnOutdated = Arc<dyn Fn() + Send + Sync>;

/// The default device and its format, which is slow to ask for.
pub struct Device {
    device: cpal::Device,
    config: cpal::SupportedStreamConfig,
    on_outdated: OnOutdated,
}

/// What a stream plays beside its cues.
#[derive(Clone, Default)]
pub struct Programme {
    /// A skin's music, in place of the game's own.
    pub recording: Option<Recording>,
    /// The volume and the chapter of the music. By default there is none.
    pub control: Arc<MusicControl>,
}

/// A stream that is open until it is dropped.
pub struct Stream {
    /// The length of buffer that was asked for.
    pub buffer: Duration,
    cues: Mixer,
    status: Arc<Status>,
    _playing: cpal::Stream,
}

/// What a stream's callbacks tell the audio thread.
#[derive(Default)]
struct Status {
    /// Whether there has been an error since the last buffer was asked for.
    has_failed: AtomicBool,
    /// Whether the device has changed or gone. This is never cleared, since WASAPI says so once
    /// and then goes on asking for buffers.
    is_outdated: AtomicBool,
    has_run_dry: AtomicBool,
    is_sounding: AtomicBool,
}

impl Device {
    pub fn find(on_outdated: OnOutdated) -> Result<Self, cpal::Error> {
        let device = cpal::default_host().default_output_device();
        let device = device.ok_or(ErrorKind::DeviceNotAvailable)?;
        let config = device.default_output_config()?;
        Ok(Self {
            device,
            config,
            on_outdated,
        })
    }

    /// Opens a stream, with buffers of the device's own length if it refuses these.
    pub fn open(&self, buffer: Duration, programme: &Programme) -> Result<Stream, cpal::Error> {
        let frames = self.config.sample_rate() as f32 * buffer.as_secs_f32();
        let wanted = BufferSize::Fixed(frames.round() as u32);
        self.open_sized(wanted, buffer, programme).or_else(|error| {
            log::debug!("cannot play with buffers of {buffer:?}: {error}");
            self.open_sized(BufferSize::Default, buffer, programme)
        })
    }

    fn open_sized(
        &self,
        buffer_size: BufferSize,
        buffer: Duration,
        programme: &Programme,
    ) -> Result<Stream, cpal::Error> {
        let build = match self.config.sample_format() {
            SampleFormat::I16 => build_stream::<i16>,
            SampleFormat::U16 => build_stream::<u16>,
            SampleFormat::I24 => build_stream::<cpal::I24>,
            SampleFormat::I32 => build_stream::<i32>,
            _ => build_stream::<f32>,
        };
        let unusable = |_| ErrorKind::UnsupportedConfig;
        let channels = self.config.channels().try_into().map_err(unusable)?;
        let rate = self.config.sample_rate().try_into().map_err(unusable)?;
        let Programme { recording, control } = programme.clone();
        let (output, cues) = Output::new(channels, rate, recording, control);
        let config = cpal::StreamConfig {
            buffer_size,
            ..self.config.config()
        };
        let status = Arc::default();
        let playing = build(self, config, output, &status)?;
        playing.play()?;
        Ok(Stream {
            buffer,
            cues,
            status,
            _playing: playing,
        })
    }
}

impl Stream {
    pub fn add_cue(&self, cue: impl Source + Send + 'static) {
        self.cues.add(cue);
        self.status.is_sounding.store(true, Relaxed);
    }

    /// Whether the device must be found again before it can play.
    pub fn has_failed(&self) -> bool {
        self.status.has_failed.load(Relaxed) || self.status.is_outdated.load(Relaxed)
    }

    /// Whether a buffer has ever come too late.
    pub fn has_run_dry(&self) -> bool {
        self.status.has_run_dry.load(Relaxed)
    }

    /// Whether music or a cue was still playing at the end of the latest buffer.
    pub fn is_sounding(&self) -> bool {
        self.status.is_sounding.load(Relaxed)
    }
}

impl Status {
    fn record_error(&self, error: &cpal::Error, on_outdated: &OnOutdated) {
        log::info!("sound: {error}");
        match error.kind() {
            ErrorKind::Xrun => {
                self.has_run_dry.store(true, Relaxed);
                return;
            }
            ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable => {
                self.is_outdated.store(true, Relaxed);
                on_outdated();
            }
            _ => self.has_failed.store(true, Relaxed),
        }
        std::thread::sleep(PAUSE_AFTER_ERROR);
    }
}

/// Makes a stream that plays `output` on a device whose samples have the type `T`.
fn build_stream<T: SizedSample + FromSample<f32>>(
    device: &Device,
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
    let on_outdated = device.on_outdated.clone();
    let on_error = move |error: cpal::Error| error_status.record_error(&error, &on_outdated);
    device
        .device
        .build_output_stream(config, on_data, on_error, None)
}
