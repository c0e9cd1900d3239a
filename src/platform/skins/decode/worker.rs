//! The copy of the program that draws pictures. It ends itself before it takes too much time or memory, and
//! as soon as the game has gone.

use super::protocol::{self, Message, Reply, Request};
use super::raster;
use super::vector::Drawings;
use crate::platform::skins::SkipReason;
use cpu_time::ProcessTime;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;
use std::{io, process, thread};

/// The bytes of memory at which the worker ends. Memory is only checked now and then, so this
/// leaves room to stay below 500 MB.
const MEMORY_LIMIT: usize = 380_000_000;
/// The processor's time that one picture may take. Time spent waiting for a busy one does not count.
const TIME_LIMIT: Duration = Duration::from_millis(1800);
const CHECK_INTERVAL: Duration = Duration::from_millis(2);
/// The drawing thread's stack has room for deeply nested drawings. Only what is used takes memory.
const STACK_BYTES: usize = 64 << 20;

/// The processor's time when the present picture was begun. `None` between pictures.
static BEGUN_AT: Mutex<Option<ProcessTime>> = Mutex::new(None);

/// Answers the requests on standard input until that is closed.
pub fn serve() -> io::Result<()> {
    thread::Builder::new().spawn(exit_at_limits)?;
    let (sender, requests) = mpsc::channel();
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || answer_all(requests))?;
    // This thread only reads, so it sees at once that the game has gone. Returning then ends the
    // process, whatever is being drawn.
    while let Some(request) = protocol::receive_request(&mut io::stdin().lock()) {
        // Should the drawing thread have died, the game gives up at its time limit.
        _ = sender.send(request);
    }
    Ok(())
}

fn begun_at() -> MutexGuard<'static, Option<ProcessTime>> {
    BEGUN_AT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn exit_at_limits() {
    loop {
        let memory = memory_stats::memory_stats();
        let is_too_large = memory.is_some_and(|usage| usage.physical_mem >= MEMORY_LIMIT);
        let is_too_slow = begun_at().is_some_and(|begun| begun.elapsed() > TIME_LIMIT);
        if is_too_large || is_too_slow {
            process::exit(1);
        }
        thread::sleep(CHECK_INTERVAL);
    }
}

fn answer_all(requests: mpsc::Receiver<Message<Request>>) {
    let mut drawings = Drawings::default();
    for message in requests {
        let attempt = AssertUnwindSafe(|| answer(&message.header, &message.bytes, &mut drawings));
        *begun_at() = ProcessTime::try_now().ok();
        let reply = catch_unwind(attempt).unwrap_or(Err(SkipReason::Broken));
        *begun_at() = None;
        // This fails only when the game has gone, and then the process is about to end.
        _ = protocol::send_reply(&mut io::stdout(), reply);
    }
}

fn answer(request: &Request, file: &[u8], drawings: &mut Drawings) -> Reply {
    if let Request::Element { id, width, height } = request {
        return drawings.draw_element(file, id, *width, *height);
    }
    let is_sheet = matches!(request, Request::Sheet);
    match image::guess_format(file) {
        Ok(format) => raster::decode(file, format, is_sheet),
        // SVG has no signature, so it is tried on every file that has none.
        Err(_) => drawings.draw_whole(file, is_sheet),
    }
}
