//! `lianliankan solve` beside `peers/baseline.rs`, as whole programs on the same uniform shuffles.

use crate::timed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use std::fs;
use std::path::Path;
use std::process::Command;

const BATCHES: usize = 10;
const BOARDS_A_BATCH: usize = 100;
const VERDICTS: [&str; 3] = ["winnable", "unwinnable", "unknown"];

pub fn shuffle(cols: usize, rule: &str, rng: &mut Xoshiro256PlusPlus) -> String {
    let mut tiles: Vec<String> = (0..144).map(|nth| (nth / 4 + 1).to_string()).collect();
    tiles.shuffle(rng);
    format!(
        "shift: {rule}\n{}",
        tiles
            .chunks(cols)
            .map(|row| row.join(" ") + "\n")
            .collect::<String>()
    )
}

fn verdicts(program: &mut Command, boards: &Path) -> (f64, Vec<usize>) {
    let (millis, output) = timed(|| {
        program
            .stdin(fs::File::open(boards).expect("the boards"))
            .output()
            .expect("a solver")
    });
    let text = String::from_utf8_lossy(&output.stdout);
    (
        millis,
        text.lines()
            .filter_map(|line| VERDICTS.iter().position(|&verdict| verdict == line))
            .collect(),
    )
}

pub fn beside_the_baseline() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (baseline, boards) = (scratch.join("baseline"), scratch.join("shuffles.txt"));
    let source: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/baseline.rs");
    assert!(
        Command::new("rustc")
            .args(["-O", "--edition", "2021", source, "-o"])
            .arg(&baseline)
            .status()
            .is_ok_and(|status| status.success())
    );
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (cols, rule) in [(18, "none"), (16, "none"), (18, "down"), (16, "down")] {
        let (mut millis, mut counts) = ([0.0; 2], [[0usize; 3]; 2]);
        // In turns, so that a slow spell of the system falls on both.
        for _ in 0..BATCHES {
            let batch: Vec<String> = (0..BOARDS_A_BATCH)
                .map(|_| shuffle(cols, rule, &mut rng))
                .collect();
            fs::write(&boards, batch.join("---\n")).expect("a scratch file");
            let runs = [
                verdicts(
                    Command::new(env!("CARGO_BIN_EXE_lianliankan")).args(["solve", "-"]),
                    &boards,
                ),
                verdicts(&mut Command::new(&baseline), &boards),
            ];
            assert!(runs.iter().all(|run| run.1.len() == BOARDS_A_BATCH));
            assert!(
                runs[0]
                    .1
                    .iter()
                    .zip(&runs[1].1)
                    .all(|(&a, &b)| a == b || a.max(b) == 2),
                "the solvers disagree"
            );
            for (who, (time, verdicts)) in runs.into_iter().enumerate() {
                millis[who] += time;
                verdicts
                    .into_iter()
                    .for_each(|verdict| counts[who][verdict] += 1);
            }
        }
        let ([ours, theirs], rows) = (millis.map(|millis| millis / 1000.0), 144 / cols);
        println!(
            "{cols}x{rows} {rule}: {ours:.2} s, baseline {theirs:.2} s, {:.1} times; {VERDICTS:?} {:?}, baseline {:?}",
            theirs / ours,
            counts[0],
            counts[1]
        );
    }
}
