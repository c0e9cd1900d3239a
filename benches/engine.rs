//! Pathfinder, solver and dealer, each checking its answers. `cargo bench --bench engine`

#[allow(dead_code)]
#[path = "../tests/game/twin.rs"]
mod twin;

use divan::{Bencher, black_box};
use lianliankan::deal::{Difficulty, Request, Variety, deal};
use lianliankan::rules::text::boards_in;
use lianliankan::rules::{Board, Layout, Shift, Size};
use lianliankan::solver::{Verdict, solve};

fn main() {
    divan::main();
}

fn request(size: Size, shift: Shift, difficulty: Difficulty, seed: u64) -> Request {
    Request {
        layout: Layout::rectangle(size, shift),
        variety: Variety::at_least_copies(4, size.area()),
        difficulty,
        seed,
    }
}

/// An 18x8 board with half of its pairs taken, and how many are open there.
fn mid_game() -> (Board, usize) {
    let dealt = deal(&request(
        Size::clamped(18, 8),
        Shift::None,
        Difficulty::Normal,
        1,
    ))
    .expect("a deal");
    let mut board: Board = dealt.board;
    dealt.solution[..36]
        .iter()
        .for_each(|&pair| _ = board.take(pair));
    let open: usize = twin::Twin::of(&board).pairs().len();
    (board, open)
}

#[divan::bench]
fn pathfinder(bencher: Bencher) {
    let (board, open) = mid_game();
    bencher.bench(|| {
        assert_eq!(
            black_box(&board)
                .open_pairs()
                .into_iter()
                .flat_map(|pair| board.path(pair))
                .count(),
            open
        )
    });
}

/// The peer of `pathfinder`: the tests' slow twin, which walks every path.
#[divan::bench]
fn pathfinder_by_walking(bencher: Bencher) {
    let (board, open) = mid_game();
    let twin = twin::Twin::of(&board);
    bencher.bench(|| assert_eq!(black_box(&twin).pairs().len(), open));
}

fn solve_all(bencher: Bencher, text: &str, winnable: bool) {
    let boards: Vec<Board> = boards_in(text)
        .flatten()
        .flat_map(|sheet| sheet.into_board())
        .collect();
    bencher.counter(boards.len()).bench(|| {
        for board in &boards {
            match solve(board) {
                Verdict::Winnable(moves) => assert!(winnable && board.is_won_by(&moves)),
                verdict => assert!(!winnable && verdict == Verdict::Unwinnable),
            }
        }
    });
}

#[divan::bench(sample_count = 10)]
fn solver_on_tricky_boards(bencher: Bencher) {
    solve_all(bencher, include_str!("../tests/boards/tricky.txt"), true);
}

#[divan::bench(sample_count = 10)]
fn solver_on_unwinnable_boards(bencher: Bencher) {
    solve_all(
        bencher,
        include_str!("../tests/boards/unwinnable.txt"),
        false,
    );
}

#[divan::bench(args = Difficulty::ALL, sample_count = 30)]
fn dealer(bencher: Bencher, difficulty: Difficulty) {
    let mut seed: u64 = 0;
    bencher.bench_local(|| {
        seed += 1;
        let request = request(Size::clamped(18, 8), Shift::None, difficulty, seed);
        assert!(deal(&request).is_ok_and(|dealt| dealt.board.is_won_by(&dealt.solution)));
    });
}
