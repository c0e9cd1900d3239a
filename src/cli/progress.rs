//! How far a long search has come, on standard error if that is a terminal.

use crate::i18n::t;
use crate::rules::Board;
use crate::solver::{Limits, Verdict, solve_within};
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

const EVERY: Duration = Duration::from_millis(500);

pub fn solve(board: &Board, limits: &Limits) -> Verdict {
    if !io::stderr().is_terminal() {
        return solve_within(board, limits);
    }
    limits.spent.store(0, Relaxed);
    let (running, has_ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut shown = 0;
            while has_ended.recv_timeout(EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
                let percent = limits.spent.load(Relaxed) / (limits.effort / 100).max(1);
                let line = t!("solve-progress", percent = percent as usize).to_string();
                _ = write!(io::stderr(), "\r{line}");
                shown = line.len();
            }
            _ = (shown > 0).then(|| write!(io::stderr(), "\r{:shown$}\r", ""));
        });
        let verdict = solve_within(board, limits);
        drop(running);
        verdict
    })
}
