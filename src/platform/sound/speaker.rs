//! The thread that owns the sound device. It opens it when there is something to play, lets it go
//! when idle, since an open stream keeps a laptop awake, and opens it again after an error.

use super::{Cue, Mix, Recordings, score};
use rodio::cpal::{BufferSize, ErrorKind};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, buffer::SamplesBuffer, source};
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

const IDLE: Duration = Duration::from_secs(8);
const RETRY: Duration = Duration::from_secs(10);
/// A cue that waited longer than this for the device no longer belongs to what is on screen.
const STALE: Duration = Duration::from_millis(400);
const FADE_STEP: Duration = Duration::from_millis(10);
const BUFFER_FRAMES: u32 = 1024;

enum Order {
    Play(Cue, Instant),
    Mix(Mix),
    Use(Recordings),
}

pub struct Speaker(mpsc::Sender<Order>);

impl Speaker {
    pub fn start() -> Self {
        let (sender, orders) = mpsc::channel();
        std::thread::spawn(move || Studio::default().serve(&orders));
        Self(sender)
    }

    pub fn play(&self, cue: Cue) {
        _ = self.0.send(Order::Play(cue, Instant::now()));
    }

    pub fn mix(&self, mix: Mix) {
        _ = self.0.send(Order::Mix(mix));
    }

    pub fn use_recordings(&self, recordings: Recordings) {
        _ = self.0.send(Order::Use(recordings));
    }
}

struct Device {
    sink: MixerDeviceSink,
    has_failed: Arc<AtomicBool>,
    has_music: bool,
}

#[derive(Default)]
struct Studio {
    device: Option<Device>,
    last_failure: Option<Instant>,
    sound_volume: u8,
    music_volume: Arc<AtomicU8>,
    recordings: Recordings,
    cues: BTreeMap<String, SamplesBuffer>,
}

/// Loudness is heard on a curve, so the steps of a setting should be too.
fn gain(volume: u8) -> f32 {
    (f32::from(volume) / 100.0).powf(1.6)
}

impl Studio {
    fn serve(mut self, orders: &mpsc::Receiver<Order>) {
        loop {
            let wait = if self.device.is_some() { IDLE } else { Duration::MAX };
            match orders.recv_timeout(wait) {
                Ok(Order::Play(cue, at)) => self.play(cue, at),
                Ok(Order::Mix(mix)) => {
                    self.sound_volume = mix.sounds;
                    self.music_volume.store(mix.music, Relaxed);
                }
                Ok(Order::Use(recordings)) => self.use_recordings(recordings),
                Err(mpsc::RecvTimeoutError::Timeout) if self.music_volume.load(Relaxed) == 0 => {
                    self.device = None
                }
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
            }
            if self.music_volume.load(Relaxed) > 0 {
                self.start_music();
            }
        }
    }

    fn use_recordings(&mut self, recordings: Recordings) {
        if recordings.music != self.recordings.music {
            self.device = None;
        }
        self.cues = recordings
            .cues
            .iter()
            .filter_map(|(name, cue)| Some((name.clone(), cue.samples()?)))
            .collect();
        self.recordings = recordings;
    }

    fn play(&mut self, cue: Cue, at: Instant) {
        if self.sound_volume == 0 || at.elapsed() > STALE {
            return;
        }
        let source: Box<dyn Source + Send> = match (self.cues.get(cue.name()).cloned(), cue) {
            (Some(samples), Cue::Clear { combo }) => {
                Box::new(samples.speed((f32::from(combo) / 12.0).exp2()))
            }
            (Some(samples), _) => Box::new(samples),
            (None, _) => Box::new(score::cue(cue)),
        };
        let source = source.amplify(gain(self.sound_volume));
        if let Some(device) = self.device() {
            device.sink.mixer().add(source);
        }
    }

    fn start_music(&mut self) {
        let (volume, recording) = (self.music_volume.clone(), self.recordings.music.clone());
        let Some(device) = self.device().filter(|device| !device.has_music) else { return };
        let music: Box<dyn Source + Send> = match recording {
            Some(recording) => Box::new(source::from_factory(move || recording.decoder())),
            None => Box::new(score::music()),
        };
        let mut level = 0.0;
        device.has_music = true;
        device.sink.mixer().add(music.amplify(0.0).periodic_access(FADE_STEP, move |music| {
            level += (gain(volume.load(Relaxed)) - level).clamp(-0.01, 0.004);
            music.set_factor(level);
        }));
    }

    fn device(&mut self) -> Option<&mut Device> {
        self.device.take_if(|device| device.has_failed.load(Relaxed));
        if self.device.is_none() && self.last_failure.is_none_or(|at| at.elapsed() > RETRY) {
            self.device = open();
            self.last_failure = self.device.is_none().then(Instant::now);
        }
        self.device.as_mut()
    }
}

fn open() -> Option<Device> {
    let has_failed = Arc::new(AtomicBool::new(false));
    let flag = has_failed.clone();
    let on_error = move |error: rodio::cpal::Error| {
        if error.kind() != ErrorKind::Xrun {
            flag.store(true, Relaxed);
            // A device that is gone can report so without end. This keeps that off the processor.
            std::thread::sleep(Duration::from_millis(50));
        }
    };
    let builder = DeviceSinkBuilder::from_default_device()
        .ok()?
        .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
    let mut sink = builder.with_error_callback(on_error).open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    Some(Device { sink, has_failed, has_music: false })
}
