//! The thread that owns the sound device.
//!
//! It opens the device when there is something to play, and again after an error. It closes the
//! device when idle, since an open stream keeps a laptop awake.

use super::device::Device;
use super::output::MusicControl;
use super::unbroken::Unbroken;
use super::{Cue, Mix, Recordings, gain, score};
use rodio::Source;
use rodio::buffer::SamplesBuffer;
use rodio::source::ChannelVolume;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// How long a silent device stays open in play, where the next cue should not wait for it.
const IDLE_LIMIT_IN_PLAY: Duration = Duration::from_secs(8);
/// How long a silent device stays open elsewhere.
const IDLE_LIMIT: Duration = Duration::from_millis(250);
/// How long to wait before trying again to open a device that would not open.
const RETRY_AFTER: Duration = Duration::from_secs(10);
/// A cue that has waited longer than this no longer belongs to what is on screen.
const STALE_AFTER: Duration = Duration::from_millis(400);
/// The most that panning takes off the far side. That side is never silent, since a device may
/// have no other.
const PAN_DEPTH: f32 = 0.7;

enum Request {
    Play {
        cue: Cue,
        pan: f32,
        asked_at: Instant,
    },
    SetMix(Mix),
    UseRecordings(Recordings),
}

/// The game's handle on the audio thread. No call waits, and the thread ends with the handle.
pub struct Audio {
    requests: mpsc::Sender<Request>,
}

impl Audio {
    /// Starts the audio thread.
    pub fn start() -> Self {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || AudioThread::default().serve(&receiver));
        Self { requests: sender }
    }

    /// Plays a cue. `pan` goes from -1 at the left to 1 at the right.
    pub fn play(&self, cue: Cue, pan: f32) {
        let asked_at = Instant::now();
        self.send(Request::Play { cue, pan, asked_at });
    }

    /// Sets the volumes, and chooses the music.
    pub fn mix(&self, mix: Mix) {
        self.send(Request::SetMix(mix));
    }

    /// Plays a skin's sounds from now on, and the game's own where it has none.
    pub fn use_recordings(&self, recordings: Recordings) {
        self.send(Request::UseRecordings(recordings));
    }

    fn send(&self, request: Request) {
        if self.requests.send(request).is_err() {
            log::debug!("the audio thread has ended, so a request is dropped");
        }
    }
}

#[derive(Default)]
struct AudioThread {
    device: Option<Device>,
    /// When the latest attempt to open the device failed. `None` if it succeeded.
    failed_to_open_at: Option<Instant>,
    mix: Mix,
    music_control: Arc<MusicControl>,
    recordings: Recordings,
    /// The cues of `recordings`, ready to be played.
    decoded_cues: BTreeMap<String, SamplesBuffer>,
}

impl AudioThread {
    fn serve(mut self, requests: &mpsc::Receiver<Request>) {
        loop {
            if self.has_music() {
                self.open_device();
            }
            match requests.recv_timeout(self.idle_limit()) {
                Ok(Request::Play { cue, pan, asked_at }) => self.play(cue, pan, asked_at),
                Ok(Request::SetMix(mix)) => self.set_mix(mix),
                Ok(Request::UseRecordings(recordings)) => self.use_recordings(recordings),
                Err(RecvTimeoutError::Timeout) => self.close_idle_device(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn has_music(&self) -> bool {
        self.mix.music > 0
    }

    /// How long to wait for a request before looking whether the device can be closed.
    fn idle_limit(&self) -> Duration {
        if self.device.is_none() {
            Duration::MAX
        } else if self.has_music() || self.mix.is_in_play {
            IDLE_LIMIT_IN_PLAY
        } else {
            IDLE_LIMIT
        }
    }

    fn set_mix(&mut self, mix: Mix) {
        self.mix = mix;
        self.music_control.volume.store(mix.music, Relaxed);
        self.music_control.chapter.store(mix.chapter, Relaxed);
    }

    fn use_recordings(&mut self, recordings: Recordings) {
        // A device is given its music when it is opened.
        if recordings.music != self.recordings.music {
            self.device = None;
        }
        self.decoded_cues.clear();
        for (name, recording) in &recordings.cues {
            match recording.cue_samples() {
                Ok(samples) => {
                    self.decoded_cues.insert(name.clone(), samples);
                }
                Err(error) => log::warn!("cannot decode the skin's sound for {name}: {error}"),
            }
        }
        self.recordings = recordings;
    }

    fn play(&mut self, cue: Cue, pan: f32, asked_at: Instant) {
        if self.mix.sounds == 0 || asked_at.elapsed() > STALE_AFTER {
            return;
        }
        let source = Unbroken::new(self.source_of(cue)).amplify(gain(self.mix.sounds));
        self.open_device();
        let Some(device) = &self.device else {
            return;
        };
        if pan == 0.0 {
            device.cues.add(source);
        } else {
            device
                .cues
                .add(ChannelVolume::new(source, channel_volumes(pan)));
        }
    }

    /// The skin's sound for a cue, or else the game's own.
    fn source_of(&self, cue: Cue) -> Box<dyn Source + Send> {
        let Some(samples) = self.decoded_cues.get(cue.name()).cloned() else {
            return Box::new(score::of_cue(cue));
        };
        if let Cue::Clear { combo } = cue {
            // Each step of the combo raises the pitch by a semitone.
            let octaves = f32::from(combo) / 12.0;
            return Box::new(samples.speed(octaves.exp2()));
        }
        Box::new(samples)
    }

    /// Opens the device, unless a working one is open or the last attempt failed a moment ago.
    fn open_device(&mut self) {
        if self.device.as_ref().is_some_and(Device::has_failed) {
            log::debug!("the sound device has failed, and is opened again");
            self.device = None;
        }
        if self.device.is_some() {
            return;
        }
        if let Some(failed_at) = self.failed_to_open_at
            && failed_at.elapsed() < RETRY_AFTER
        {
            return;
        }
        self.device = Device::open(self.recordings.music.as_ref(), &self.music_control);
        self.failed_to_open_at = match self.device {
            Some(_) => None,
            None => Some(Instant::now()),
        };
    }

    fn close_idle_device(&mut self) {
        if let Some(device) = &self.device
            && (device.has_failed() || !device.is_sounding())
        {
            self.device = None;
        }
    }
}

/// The volumes of the left and the right channel.
fn channel_volumes(pan: f32) -> Vec<f32> {
    let left = 1.0 - PAN_DEPTH * pan.clamp(0.0, 1.0);
    let right = 1.0 + PAN_DEPTH * pan.clamp(-1.0, 0.0);
    vec![left, right]
}
