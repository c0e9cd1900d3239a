//! Pathfinder, solver and dealer, each checking its answers. `cargo bench --bench engine`

#[allow(dead_code)]
#[path = "../tests/game/twin.rs"]
mod twin;

use divan::{Bencher, black_box};
use lianliankan::deal::{Deal, Difficulty, Request, Variety, deal};
use lianliankan::import::boards_in;
use lianliankan::rules::{Board, Layout, Shift, Size};
use lianliankan::solver::{Verdict, solve};
use twin::Twin;

const SIZE: Size = Size::clamped(18, 8);

fn main() {
    divan::main();
}

fn dealt(difficulty: Difficulty, seed: u64) -> Deal {
    let request = Request {
        layout: Layout::rectangle(SIZE, Shift::None),
        variety: Variety::at_least_copies(4, SIZE.area()),
        difficulty,
        seed,
    };
    deal(&request).expect("a deal")
}

/// A board with half of its pairs taken.
fn mid_game() -> Board {
    let Deal {
        mut board,
        solution,
        ..
    } = dealt(Difficulty::Normal, 1);
    for &play in &solution[..solution.len() / 2] {
        board.take(play).expect("a legal move");
    }
    board
}

#[divan::bench]
fn pathfinder(bencher: Bencher) {
    let board = mid_game();
    let open_count = Twin::of(&board).pairs().len();
    bencher.bench(|| {
        let pairs = black_box(&board).open_pairs();
        let paths = pairs.into_iter().filter_map(|pair| board.path(pair).ok());
        assert_eq!(paths.count(), open_count);
    });
}

/// The peer of `pathfinder`: the tests' slow twin, which walks every path.
#[divan::bench]
fn pathfinder_by_walking(bencher: Bencher) {
    let twin = Twin::of(&mid_game());
    let open_count = twin.pairs().len();
    bencher.bench(|| assert_eq!(black_box(&twin).pairs().len(), open_count));
}

/// Times `check` on all the boards in a text.
fn bench_boards(bencher: Bencher, text: &str, check: fn(&Board)) {
    let mut boards = Vec::new();
    for parsed in boards_in(text) {
        let parsed = parsed.expect("board text");
        boards.push(parsed.into_board().expect("a board with no slots"));
    }
    bencher.counter(boards.len()).bench(|| {
        for board in &boards {
            check(board);
        }
    });
}

#[divan::bench(sample_count = 10)]
fn solver_on_tricky_boards(bencher: Bencher) {
    let text = include_str!("../tests/boards/tricky.txt");
    bench_boards(bencher, text, |board| {
        let Verdict::Winnable(moves) = solve(board) else {
            panic!("not solved:\n{board}")
        };
        assert!(board.is_won_by(&moves));
    });
}

#[divan::bench(sample_count = 10)]
fn solver_on_unwinnable_boards(bencher: Bencher) {
    let text = include_str!("../tests/boards/unwinnable.txt");
    bench_boards(bencher, text, |board| {
        assert_eq!(solve(board), Verdict::Unwinnable);
    });
}

#[divan::bench(args = Difficulty::ALL, sample_count = 30)]
fn dealer(bencher: Bencher, difficulty: Difficulty) {
    let mut seed = 0;
    bencher.bench_local(|| {
        seed += 1;
        let Deal {
            board, solution, ..
        } = dealt(difficulty, seed);
        assert!(board.is_won_by(&solution));
    });
}
