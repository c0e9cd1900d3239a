//! The thread that owns the sound device.
//!
//! It opens a stream when there is something to play, and again after an error. It closes one that
//! is idle, since an open stream keeps a laptop awake.

use super::device::{Device, OnOutdated, Programme, Stream};
use super::latency::CueLatency;
use super::unbroken::Unbroken;
use super::{Cue, Mix, Recordings, gain, score};
use crate::i18n::t;
use rodio::Source;
use rodio::buffer::SamplesBuffer;
use rodio::source::ChannelVolume;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The length of the music's buffers. Core Audio takes none much longer.
const MUSIC_BUFFER: Duration = Duration::from_millis(80);
/// How long the cues' stream stays open after one, so that the next need not wait for it.
const CUES_LINGER: Duration = Duration::from_millis(2500);
/// How often to look whether a stream can be closed, or has failed.
const CHECK_EVERY: Duration = Duration::from_millis(500);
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
    /// The system's default device has changed or gone.
    FollowDevice,
    Stop,
}

/// The game's handle on the audio thread. No call waits, and the thread ends with the handle.
pub struct Audio {
    requests: mpsc::Sender<Request>,
}

impl Audio {
    /// Starts the audio thread.
    pub fn start() -> Self {
        let (sender, receiver) = mpsc::channel();
        let to_thread = sender.clone();
        // Sending fails only once the thread has ended.
        let on_outdated = Arc::new(move || _ = to_thread.send(Request::FollowDevice));
        std::thread::spawn(move || AudioThread::new(on_outdated).serve(&receiver));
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

impl Drop for Audio {
    fn drop(&mut self) {
        self.send(Request::Stop);
    }
}

struct AudioThread {
    device: Option<Device>,
    on_outdated: OnOutdated,
    music_stream: Option<Stream>,
    cue_stream: Option<Stream>,
    last_cue_at: Instant,
    latency: CueLatency,
    /// When an attempt to play last failed, if one ever has.
    failed_at: Option<Instant>,
    mix: Mix,
    music: Programme,
    /// A skin's cues, ready to be played.
    decoded_cues: BTreeMap<String, SamplesBuffer>,
}

impl AudioThread {
    fn new(on_outdated: OnOutdated) -> Self {
        Self {
            device: None,
            on_outdated,
            music_stream: None,
            cue_stream: None,
            last_cue_at: Instant::now(),
            latency: CueLatency::new(),
            failed_at: None,
            mix: Mix::default(),
            music: Programme::default(),
            decoded_cues: BTreeMap::new(),
        }
    }

    fn serve(mut self, requests: &mpsc::Receiver<Request>) {
        loop {
            if self.has_music() && self.music_stream.is_none() {
                self.music_stream = self.open_stream(MUSIC_BUFFER, &self.music.clone());
            }
            let request = requests.recv_timeout(self.time_to_next_check());
            self.close_spent_streams();
            match request {
                Ok(Request::Play { cue, pan, asked_at }) => self.play(cue, pan, asked_at),
                Ok(Request::SetMix(mix)) => self.set_mix(mix),
                Ok(Request::UseRecordings(recordings)) => self.use_recordings(recordings),
                Ok(Request::FollowDevice) | Err(RecvTimeoutError::Timeout) => {}
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn has_music(&self) -> bool {
        self.mix.music > 0
    }

    fn time_to_next_check(&self) -> Duration {
        let is_music_fading = self.music_stream.is_some() && !self.has_music();
        if self.cue_stream.is_some() || is_music_fading {
            CHECK_EVERY
        } else if self.has_music() {
            RETRY_AFTER
        } else {
            Duration::MAX
        }
    }

    fn set_mix(&mut self, mix: Mix) {
        self.mix = mix;
        self.music.control.volume.store(mix.music, Relaxed);
        self.music.control.chapter.store(mix.chapter, Relaxed);
    }

    fn use_recordings(&mut self, recordings: Recordings) {
        // A stream is given its music when it is opened.
        if recordings.music != self.music.recording {
            self.music_stream = None;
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
        self.music.recording = recordings.music;
    }

    fn play(&mut self, cue: Cue, pan: f32, asked_at: Instant) {
        if self.mix.sounds == 0 || asked_at.elapsed() > STALE_AFTER {
            return;
        }
        let source = Unbroken::new(self.source_of(cue)).amplify(gain(self.mix.sounds));
        self.last_cue_at = asked_at;
        if self.cue_stream.is_none() {
            let buffer = self.latency.buffer(asked_at);
            self.cue_stream = self.open_stream(buffer, &Programme::default());
        }
        let Some(stream) = self.cue_stream.as_ref().or(self.music_stream.as_ref()) else {
            return;
        };
        if pan == 0.0 {
            stream.add_cue(source);
        } else {
            stream.add_cue(ChannelVolume::new(source, channel_volumes(pan)));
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

    /// Opens a stream, unless the last attempt failed a moment ago.
    fn open_stream(&mut self, buffer: Duration, programme: &Programme) -> Option<Stream> {
        if self
            .failed_at
            .is_some_and(|failed_at| failed_at.elapsed() < RETRY_AFTER)
        {
            return None;
        }
        // ALSA prints dozens of lines for each device that it cannot open, unless they are caught.
        #[cfg(not(any(windows, target_os = "macos")))]
        let _complaints = alsa::Output::local_error_handler();
        let device = match self.device.take() {
            Some(device) => Ok(device),
            None => Device::find(self.on_outdated.clone()),
        };
        let opened = device.and_then(|device| {
            let stream = device.open(buffer, programme)?;
            self.device = Some(device);
            Ok(stream)
        });
        opened.inspect_err(|error| self.note_failure(error)).ok()
    }

    fn note_failure(&mut self, error: &rodio::cpal::Error) {
        log::info!("cannot open a stream of sound: {error}");
        let is_silent = self.music_stream.is_none() && self.cue_stream.is_none();
        if is_silent && self.failed_at.is_none() {
            _ = writeln!(io::stderr(), "lianliankan: {}", t!("error-no-sound"));
        }
        // Beside an open stream, the device may only take one. Then it is free once that closes.
        if is_silent {
            self.failed_at = Some(Instant::now());
        }
    }

    /// Closes the streams that have failed or have nothing more to play.
    fn close_spent_streams(&mut self) {
        let mut streams = self.music_stream.iter().chain(&self.cue_stream);
        if streams.any(Stream::has_failed) {
            self.music_stream = None;
            self.cue_stream = None;
            self.device = None;
        }
        if !self.has_music() {
            self.music_stream.take_if(|stream| !stream.is_sounding());
        }
        let has_lingered = self.last_cue_at.elapsed() > CUES_LINGER;
        let is_spent =
            |stream: &mut Stream| !stream.is_sounding() && (has_lingered || stream.has_run_dry());
        if let Some(closed) = self.cue_stream.take_if(is_spent)
            && closed.has_run_dry()
        {
            self.latency.note_underrun(closed.buffer, Instant::now());
        }
        // The default device may be another by the time that there is something to play.
        if self.music_stream.is_none() && self.cue_stream.is_none() && has_lingered {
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
