//! The game's side of decoding: it starts the worker, asks it for pictures, and stops it.

use super::SUBCOMMAND;
use super::protocol::{self, Reply, Request};
use crate::platform::skins::files::why_unreadable;
use crate::platform::skins::{SkinError, SkipReason};
use crate::solver::Cancel;
use std::io::{self, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

/// The longest wait for one picture. The worker's own limit is on the processor's time, and comes
/// first unless the machine is very busy.
const TIME_LIMIT: Duration = Duration::from_secs(60);
const CANCEL_CHECK_INTERVAL: Duration = Duration::from_millis(20);

/// Has pictures drawn by a worker, one at a time.
pub struct Decoder<'a> {
    program: &'a Path,
    cancel: &'a Cancel,
    /// The running worker. `None` if the last one had to be stopped.
    worker: Option<Worker>,
}

impl<'a> Decoder<'a> {
    /// Starts a worker. `program` is the game's own executable.
    pub fn new(program: &'a Path, cancel: &'a Cancel) -> Result<Self, SkinError> {
        let worker =
            Worker::start(program).map_err(|error| SkinError::NoDecoder(error.to_string()))?;
        Ok(Self {
            program,
            cancel,
            worker: Some(worker),
        })
    }

    /// Draws a file as [`Self::decode`] does, and names its format if that is why it cannot.
    pub fn decode_file(&mut self, request: Request, name: &str, file: &[u8]) -> Reply {
        match self.decode(request, file) {
            Err(SkipReason::Broken) => Err(why_unreadable(name, file)),
            reply => reply,
        }
    }

    /// Draws a file, or gives up at the time limit or when the job is cancelled.
    pub fn decode(&mut self, request: Request, file: &[u8]) -> Reply {
        let deadline = Instant::now() + TIME_LIMIT;
        // The worker is only put back once it has answered. Any other way out kills it.
        let mut worker = match self.worker.take() {
            Some(worker) => worker,
            None => Worker::start(self.program).map_err(worker_failed)?,
        };
        worker.send(&request, file).map_err(worker_failed)?;
        let Some(reply) = worker.wait_for_reply(deadline, self.cancel) else {
            return Err(SkipReason::TooCostly);
        };
        self.worker = Some(worker);
        reply
    }
}

/// Logs why the worker cannot be used, since the player is only told that the picture is broken.
fn worker_failed(error: io::Error) -> SkipReason {
    log::warn!("cannot reach the process that draws pictures: {error}");
    SkipReason::Broken
}

/// A worker's process, which is killed when this is dropped.
struct Worker {
    process: Child,
    requests: ChildStdin,
    replies: mpsc::Receiver<Reply>,
    /// Whether the last request was for an element, so that the worker still has its drawing.
    has_drawing: bool,
}

impl Worker {
    fn start(program: &Path) -> io::Result<Self> {
        let mut process = Command::new(program)
            .arg(SUBCOMMAND)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let requests = process.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let output = process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = mpsc::channel();
        // This comes before the thread, so that the process is killed if that cannot be started.
        let worker = Self {
            process,
            requests,
            replies,
            has_drawing: false,
        };
        std::thread::Builder::new().spawn(move || forward_replies(output, &sender))?;
        Ok(worker)
    }

    /// Sends a request. In a run of requests for elements, only the first carries the file.
    fn send(&mut self, request: &Request, file: &[u8]) -> io::Result<()> {
        let is_element = matches!(request, Request::Element { .. });
        let bytes = if is_element && self.has_drawing {
            &[]
        } else {
            file
        };
        self.has_drawing = is_element;
        protocol::send_request(&mut self.requests, request, bytes)
    }

    /// Returns `None` if the job is cancelled, the deadline passes or the worker dies first.
    fn wait_for_reply(&self, deadline: Instant, cancel: &Cancel) -> Option<Reply> {
        while !cancel.is_set() && Instant::now() < deadline {
            match self.replies.recv_timeout(CANCEL_CHECK_INTERVAL) {
                Ok(reply) => return Some(reply),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    log::debug!("the process that draws pictures ran out of time, memory or stack");
                    return None;
                }
            }
        }
        None
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Err(error) = self.process.kill() {
            log::debug!("cannot kill the process that draws pictures: {error}");
        }
        if let Err(error) = self.process.wait() {
            log::debug!("cannot wait for the process that draws pictures: {error}");
        }
    }
}

/// Moves the worker's replies from its pipe to a channel, where a wait can have a time limit.
fn forward_replies(output: ChildStdout, sender: &mpsc::Sender<Reply>) {
    let mut output = BufReader::new(output);
    while let Some(reply) = protocol::receive_reply(&mut output) {
        // This fails only for a reply that comes too late to be wanted.
        _ = sender.send(reply);
    }
}
