//! Shows how far a long search has come, on standard error if that is a terminal.

use crate::i18n::t;
use crate::rules::Board;
use crate::solver::{Limits, Verdict, solve_within};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const REPORT_INTERVAL: Duration = Duration::from_millis(500);

/// Solves a board, and meanwhile shows how much of the effort has been spent.
pub fn solve(board: &Board, limits: &Limits) -> Verdict {
    if !io::stderr().is_terminal() {
        return solve_within(board, limits);
    }
    limits.spent.store(0, Relaxed);
    // Nothing is sent on this channel. Closing it says that the search has ended.
    let (searching, search_end) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || report_until(search_end, limits));
        let verdict = solve_within(board, limits);
        drop(searching);
        verdict
    })
}

/// Rewrites one line of the terminal until the search ends, and then wipes it.
fn report_until(search_end: Receiver<()>, limits: &Limits) {
    let one_percent = (limits.effort / 100).max(1);
    let mut line_width = 0;
    while search_end.recv_timeout(REPORT_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let percent = limits.spent.load(Relaxed) / one_percent;
        let line = t!("solve-progress", percent = percent as usize).to_string();
        _ = write!(io::stderr(), "\r{line}");
        line_width = line.len();
    }
    if line_width > 0 {
        _ = write!(io::stderr(), "\r{}\r", " ".repeat(line_width));
    }
}
