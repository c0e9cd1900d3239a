//! A sound device that records what the game plays.

use super::desktop::Desktop;
use std::io::Read;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, thread};

/// The left channel of what the game plays. The device goes away when this is dropped.
pub struct Microphone(Arc<Mutex<Vec<f32>>>);

impl Microphone {
    pub fn plug_in(desktop: &Desktop) -> Self {
        let (pipe, config) = (desktop.path("sound"), desktop.path(".config/lianliankan"));
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        let device = format!(
            "pcm.!default {{ type file slave.pcm {{ type null }} file {pipe:?} format raw }}"
        );
        fs::write(desktop.path("asound.conf"), device).unwrap();
        fs::create_dir_all(&config).unwrap();
        fs::write(config.join("settings.toml"), "music = 0\nversion = 1").unwrap();
        let samples = Arc::<Mutex<Vec<f32>>>::default();
        let shared = Arc::downgrade(&samples);
        thread::spawn(move || {
            while shared.strong_count() > 0
                && let Ok(mut sound) = fs::File::open(&pipe)
            {
                // A hundredth of a second of 48 kHz stereo floats, read at the speed of a real device.
                let mut bytes = [0; 3840];
                while sound.read_exact(&mut bytes).is_ok()
                    && let Some(samples) = shared.upgrade()
                {
                    samples.lock().unwrap().extend(
                        bytes
                            .as_chunks()
                            .0
                            .iter()
                            .step_by(2)
                            .map(|&sample| f32::from_le_bytes(sample)),
                    );
                    thread::sleep(Duration::from_millis(10));
                }
            }
        });
        Self(samples)
    }

    /// The greatest strength of one pitch in any tenth of a second so far.
    pub fn strength(&self, hertz: f32) -> f32 {
        let strength = |part: &[f32]| {
            let turns = part.iter().zip(0u16..).map(|(sample, nth)| {
                (
                    sample,
                    std::f32::consts::TAU * hertz * f32::from(nth) / 48_000.0,
                )
            });
            let (x, y) = turns.fold((0.0, 0.0), |(x, y), (sample, angle)| {
                (x + sample * angle.cos(), y + sample * angle.sin())
            });
            f32::hypot(x, y) / 2400.0
        };
        self.0
            .lock()
            .unwrap()
            .chunks(4800)
            .map(strength)
            .fold(0.0, f32::max)
    }
}
