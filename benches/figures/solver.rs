//! `lianliankan solve` beside `peers/baseline.rs`, as whole programs on the same uniform shuffles.

use crate::measure::timed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

const TILES: usize = 144;
const COPIES: usize = 4;
const BATCHES: usize = 10;
const BOARDS_A_BATCH: usize = 100;
const UNKNOWN: &str = "unknown";
/// The lines in which both programs give their verdicts.
const VERDICTS: [&str; 3] = ["winnable", "unwinnable", UNKNOWN];

/// The board text of a uniform shuffle, which may well be unwinnable.
pub fn shuffle(cols: usize, rule: &str, rng: &mut Xoshiro256PlusPlus) -> String {
    let mut tiles: Vec<String> = (0..TILES)
        .map(|index| (index / COPIES + 1).to_string())
        .collect();
    tiles.shuffle(rng);
    let mut text = format!("shift: {rule}\n");
    for row in tiles.chunks(cols) {
        text.push_str(&row.join(" "));
        text.push('\n');
    }
    text
}

/// A program that solves boards, and what it has done so far.
struct Contender {
    command: Command,
    seconds: f64,
    verdicts: Vec<&'static str>,
}

impl Contender {
    fn new(program: impl AsRef<Path>, arguments: &[&str]) -> Self {
        let mut command = Command::new(program.as_ref());
        command.args(arguments);
        Self {
            command,
            seconds: 0.0,
            verdicts: Vec::new(),
        }
    }

    fn solve_batch(&mut self, boards: &Path) {
        self.command.stdin(File::open(boards).expect("the boards"));
        let run = timed(|| self.command.output().expect("a solver"));
        self.seconds += run.millis / 1000.0;
        let earlier = self.verdicts.len();
        for line in String::from_utf8_lossy(&run.result.stdout).lines() {
            if let Some(&verdict) = VERDICTS.iter().find(|&&verdict| verdict == line) {
                self.verdicts.push(verdict);
            }
        }
        assert_eq!(self.verdicts.len() - earlier, BOARDS_A_BATCH);
    }

    /// How often it gave each of [`VERDICTS`].
    fn counts(&self) -> [usize; 3] {
        VERDICTS.map(|wanted| {
            self.verdicts
                .iter()
                .filter(|&&verdict| verdict == wanted)
                .count()
        })
    }
}

fn scratch_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Compiles the baseline, and returns the path of the program.
fn build_baseline() -> PathBuf {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/baseline.rs");
    let program = scratch_file("baseline");
    let mut rustc = Command::new("rustc");
    rustc
        .args(["-O", "--edition", "2024", source, "-o"])
        .arg(&program);
    assert!(rustc.status().expect("rustc").success());
    program
}

pub fn beside_the_baseline() {
    let baseline = build_baseline();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (cols, rule) in [(18, "none"), (16, "none"), (18, "down"), (16, "down")] {
        compare(&baseline, cols, rule, &mut rng);
    }
}

/// A few boards take nearly all the time under `down`, so one sample says little.
pub fn more_samples_under_down() {
    let baseline = build_baseline();
    for seed in [11, 12] {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        for cols in [18, 16] {
            compare(&baseline, cols, "down", &mut rng);
        }
    }
}

fn compare(baseline: &Path, cols: usize, rule: &str, rng: &mut Xoshiro256PlusPlus) {
    let mut ours = Contender::new(env!("CARGO_BIN_EXE_lianliankan"), &["solve", "-"]);
    let mut theirs = Contender::new(baseline, &[]);
    let boards = scratch_file("shuffles.txt");
    // They take turns, so that a slow spell of the system falls on both.
    for _ in 0..BATCHES {
        let batch: Vec<String> = (0..BOARDS_A_BATCH)
            .map(|_| shuffle(cols, rule, rng))
            .collect();
        fs::write(&boards, batch.join("---\n")).expect("a scratch file");
        ours.solve_batch(&boards);
        theirs.solve_batch(&boards);
    }
    for (&our_verdict, &their_verdict) in ours.verdicts.iter().zip(&theirs.verdicts) {
        if our_verdict != UNKNOWN && their_verdict != UNKNOWN {
            assert_eq!(our_verdict, their_verdict, "the solvers disagree");
        }
    }
    let rows = TILES / cols;
    println!(
        "{cols}x{rows} {rule}: {:.2} s, baseline {:.2} s, {:.1} times; {VERDICTS:?} {:?}, baseline {:?}",
        ours.seconds,
        theirs.seconds,
        theirs.seconds / ours.seconds,
        ours.counts(),
        theirs.counts()
    );
}
