//! The thread that runs the [`Writer`].

use super::{Report, Save, Writer};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// After a failure the wait doubles, from the first of these until it passes the second.
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LAST_RETRY: Duration = Duration::from_secs(60);

/// Clones share one thread.
#[derive(Clone)]
pub struct Saver(Arc<Mutex<Option<Running>>>);

struct Running {
    sender: mpsc::Sender<Save>,
    thread: JoinHandle<()>,
    on_exit: Option<Save>,
}

impl Saver {
    pub fn start(writer: Writer, report: impl Fn(Report) + Send + 'static) -> Self {
        let (sender, saves) = mpsc::channel();
        let thread = thread::spawn(move || serve(writer, &saves, report));
        Self(Arc::new(Mutex::new(Some(Running {
            sender,
            thread,
            on_exit: None,
        }))))
    }

    pub fn send(&self, save: Save) {
        self.with_running(|running| {
            running.on_exit = None;
            _ = running.sender.send(save);
        });
    }

    /// Keeps a save that is not worth the disk's while unless the program ends before the next.
    pub fn send_on_exit(&self, save: Save) {
        self.with_running(|running| running.on_exit = Some(save));
    }

    /// Waits until everything has been written, or has failed once more. Later saves go nowhere.
    pub fn finish(&self) {
        let running = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(Running {
            sender,
            thread,
            on_exit,
        }) = running
        {
            on_exit.into_iter().for_each(|save| _ = sender.send(save));
            drop(sender);
            _ = thread.join();
        }
    }

    fn with_running(&self, act: impl FnOnce(&mut Running)) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .as_mut()
            .map(act);
    }
}

fn serve(mut writer: Writer, saves: &mpsc::Receiver<Save>, report: impl Fn(Report)) {
    let mut retry = FIRST_RETRY;
    loop {
        let wait = if writer.has_work() && retry <= LAST_RETRY {
            retry
        } else {
            Duration::MAX
        };
        let first = saves.recv_timeout(wait);
        let is_last = matches!(first, Err(mpsc::RecvTimeoutError::Disconnected));
        retry = if first.is_ok() {
            FIRST_RETRY
        } else {
            retry.saturating_mul(2)
        };
        first
            .into_iter()
            .chain(saves.try_iter())
            .for_each(|save| writer.add(save));
        writer.write().into_iter().for_each(&report);
        if is_last {
            return;
        }
    }
}
