//! The thread that runs the [`Writer`].

use super::{Report, Save, Writer};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// After a failure the wait doubles, from the first of these until it passes the second.
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LAST_RETRY: Duration = Duration::from_secs(60);

/// The one queue of saves. Clones share it.
#[derive(Clone)]
pub struct Saver {
    /// `None` once the saver has finished.
    running: Arc<Mutex<Option<Running>>>,
}

struct Running {
    queue: Sender<Save>,
    thread: JoinHandle<()>,
    on_exit: Option<Save>,
}

impl Running {
    fn send(&self, save: Save) {
        if self.queue.send(save).is_err() {
            log::error!("a save was dropped, because the writer's thread has ended");
        }
    }
}

impl Saver {
    /// Starts the thread, on which `report` is called too.
    pub fn start(writer: Writer, report: impl Fn(Report) + Send + 'static) -> Self {
        let (queue, saves) = mpsc::channel();
        let thread = thread::spawn(move || serve(writer, &saves, report));
        let running = Running {
            queue,
            thread,
            on_exit: None,
        };
        Self {
            running: Arc::new(Mutex::new(Some(running))),
        }
    }

    pub fn send(&self, save: Save) {
        if let Some(running) = self.lock().as_mut() {
            if save.is_about_a_game() {
                running.on_exit = None;
            }
            running.send(save);
        }
    }

    /// Holds a save of a game back until the program ends. The next save of a game drops it.
    pub fn send_on_exit(&self, save: Save) {
        if let Some(running) = self.lock().as_mut() {
            running.on_exit = Some(save);
        }
    }

    /// Waits until everything has been written, or has failed once more. Later saves go nowhere.
    pub fn finish(&self) {
        let Some(mut running) = self.lock().take() else {
            return;
        };
        if let Some(save) = running.on_exit.take() {
            running.send(save);
        }
        drop(running.queue);
        if running.thread.join().is_err() {
            log::error!("the writer's thread panicked");
        }
    }

    fn lock(&self) -> MutexGuard<'_, Option<Running>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Writes saves as they come, until the queue is closed.
fn serve(mut writer: Writer, saves: &Receiver<Save>, report: impl Fn(Report)) {
    let mut retry = FIRST_RETRY;
    let mut is_closed = false;
    while !is_closed {
        let will_retry = writer.has_work() && retry <= LAST_RETRY;
        let wait = if will_retry { retry } else { Duration::MAX };
        match saves.recv_timeout(wait) {
            Ok(save) => {
                writer.add(save);
                retry = FIRST_RETRY;
            }
            Err(RecvTimeoutError::Timeout) => retry = retry.saturating_mul(2),
            Err(RecvTimeoutError::Disconnected) => is_closed = true,
        }
        for save in saves.try_iter() {
            writer.add(save);
        }
        for news in writer.write() {
            report(news);
        }
    }
}
