//! A sound device that records what the game plays.

use super::desktop::Desktop;
use std::f32::consts::TAU;
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use std::{fs, thread};

const FRAMES_PER_SECOND: usize = 48_000;
/// A frame is a float for the left channel and one for the right.
const BYTES_PER_FRAME: usize = 8;
/// A pitch is measured over a tenth of a second.
const FRAMES_PER_MEASURE: usize = FRAMES_PER_SECOND / 10;

/// The left channel of what the game plays. The device goes away when this is dropped.
pub struct Microphone {
    samples: Arc<Mutex<Vec<f32>>>,
}

impl Microphone {
    /// Makes a pipe the desktop's sound device, and turns the game's music off.
    pub fn plug_in(desktop: &Desktop) -> Self {
        let pipe = desktop.path("sound");
        let status = Command::new("mkfifo").arg(&pipe).status().unwrap();
        assert!(status.success());
        let device = format!(
            "pcm.!default {{ type file slave.pcm {{ type null }} file {pipe:?} format raw }}"
        );
        fs::write(desktop.path("asound.conf"), device).unwrap();
        desktop.write_config("settings.toml", "music = 0\nversion = 1");

        let samples = Arc::default();
        let recording = Arc::downgrade(&samples);
        thread::spawn(move || record(&pipe, &recording));
        Self { samples }
    }

    /// The greatest strength of one pitch in any tenth of a second so far.
    pub fn strength(&self, hertz: f32) -> f32 {
        let samples = self.samples.lock().unwrap();
        let measures = samples.chunks(FRAMES_PER_MEASURE);
        measures
            .map(|measure| amplitude(measure, hertz))
            .fold(0.0, f32::max)
    }
}

/// Reads the pipe at the speed of a real device, for as long as the microphone exists.
fn record(pipe: &Path, recording: &Weak<Mutex<Vec<f32>>>) {
    // Each run of the game opens the pipe anew.
    while recording.strong_count() > 0 {
        let Ok(mut sound) = fs::File::open(pipe) else {
            return;
        };
        let mut hundredth_of_a_second = [0; FRAMES_PER_SECOND / 100 * BYTES_PER_FRAME];
        while sound.read_exact(&mut hundredth_of_a_second).is_ok() {
            let Some(samples) = recording.upgrade() else {
                return;
            };
            samples
                .lock()
                .unwrap()
                .extend(left_channel(&hundredth_of_a_second));
            thread::sleep(Duration::from_millis(10));
        }
    }
}

fn left_channel(bytes: &[u8]) -> impl Iterator<Item = f32> {
    let (floats, _) = bytes.as_chunks();
    floats
        .iter()
        .step_by(2)
        .map(|&float| f32::from_le_bytes(float))
}

/// The amplitude of one pitch in a measure: a single term of its Fourier transform.
fn amplitude(measure: &[f32], hertz: f32) -> f32 {
    let mut real = 0.0;
    let mut imaginary = 0.0;
    for (index, sample) in measure.iter().enumerate() {
        let angle = TAU * hertz * index as f32 / FRAMES_PER_SECOND as f32;
        real += sample * angle.cos();
        imaginary += sample * angle.sin();
    }
    2.0 * f32::hypot(real, imaginary) / FRAMES_PER_MEASURE as f32
}
