//! The thread that owns the sound device. It opens it when there is something to play, lets it go
//! when idle, since an open stream keeps a laptop awake, and opens it again after an error.

use super::device::Device;
use super::output::MusicWish;
use super::unbroken::Unbroken;
use super::{Cue, Mix, Recordings, gain, score};
use rodio::Source;
use rodio::buffer::SamplesBuffer;
use rodio::source::ChannelVolume;
use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

/// How long a silent device is kept: in play, where the next cue should not wait for it, and elsewhere.
const IDLE_IN_PLAY: Duration = Duration::from_secs(8);
const IDLE: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_secs(10);
/// A cue that waited longer than this for the device no longer belongs to what is on screen.
const STALE: Duration = Duration::from_millis(400);

enum Request {
    Play(Cue, f32, Instant),
    Mix(Mix),
    Use(Recordings),
}

pub struct Audio(mpsc::Sender<Request>);

impl Audio {
    pub fn start() -> Self {
        let (sender, requests) = mpsc::channel();
        std::thread::spawn(move || AudioThread::default().serve(&requests));
        Self(sender)
    }

    /// `pan` is from -1 at the left to 1 at the right.
    pub fn play(&self, cue: Cue, pan: f32) {
        _ = self.0.send(Request::Play(cue, pan, Instant::now()));
    }

    pub fn mix(&self, mix: Mix) {
        _ = self.0.send(Request::Mix(mix));
    }

    pub fn use_recordings(&self, recordings: Recordings) {
        _ = self.0.send(Request::Use(recordings));
    }
}

#[derive(Default)]
struct AudioThread {
    device: Option<Device>,
    last_failure: Option<Instant>,
    mix: Mix,
    wish: Arc<MusicWish>,
    recordings: Recordings,
    cues: BTreeMap<String, SamplesBuffer>,
}

impl AudioThread {
    fn serve(mut self, requests: &mpsc::Receiver<Request>) {
        loop {
            let has_music = self.mix.music > 0;
            if has_music {
                self.device();
            }
            let wait = match self.device {
                Some(_) if has_music || self.mix.is_in_play => IDLE_IN_PLAY,
                Some(_) => IDLE,
                None => Duration::MAX,
            };
            match requests.recv_timeout(wait) {
                Ok(Request::Play(cue, pan, at)) => self.play(cue, pan, at),
                Ok(Request::Mix(mix)) => {
                    self.mix = mix;
                    self.wish.volume.store(mix.music, Relaxed);
                    self.wish.chapter.store(mix.chapter, Relaxed);
                }
                Ok(Request::Use(recordings)) => self.use_recordings(recordings),
                Err(mpsc::RecvTimeoutError::Timeout) => {
                    self.device
                        .take_if(|device| device.has_failed() || !device.is_sounding());
                }
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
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

    fn play(&mut self, cue: Cue, pan: f32, at: Instant) {
        if self.mix.sounds == 0 || at.elapsed() > STALE {
            return;
        }
        let source: Box<dyn Source + Send> = match (self.cues.get(cue.name()).cloned(), cue) {
            (Some(samples), Cue::Clear { combo }) => {
                Box::new(samples.speed((f32::from(combo) / 12.0).exp2()))
            }
            (Some(samples), _) => Box::new(samples),
            (None, _) => Box::new(score::cue(cue)),
        };
        let source = Unbroken(source).amplify(gain(self.mix.sounds));
        if let Some(device) = self.device() {
            if pan == 0.0 {
                device.cues.add(source)
            } else {
                device
                    .cues
                    .add(ChannelVolume::new(source, levels(pan).into()))
            }
        }
    }

    fn device(&mut self) -> Option<&Device> {
        self.device.take_if(|device| device.has_failed());
        if self.device.is_none() && self.last_failure.is_none_or(|at| at.elapsed() >= RETRY) {
            self.device = Device::open(self.recordings.music.as_ref(), &self.wish);
            self.last_failure = self.device.is_none().then(Instant::now);
        }
        self.device.as_ref()
    }
}

/// Left and right. The far side is never silent, since a device may have only that one.
fn levels(pan: f32) -> [f32; 2] {
    [
        1.0 - 0.7 * pan.clamp(0.0, 1.0),
        1.0 + 0.7 * pan.clamp(-1.0, 0.0),
    ]
}
