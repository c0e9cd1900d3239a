use crate::twin::Twin;
use crate::{board, pair, seeded};
use lianliankan::rules::{Board, Direction, PairError, Pos, Shift, Size};
use proptest::prelude::*;

/// Boards with gaps and stones under any rule, with up to `most_pairs` pairs.
pub fn boards(
    cols: std::ops::RangeInclusive<usize>,
    rows: std::ops::RangeInclusive<usize>,
    most_pairs: usize,
) -> impl Strategy<Value = Board> {
    (cols, rows, 1..=most_pairs, 0..4usize, 0..4usize, 0..13usize)
        .prop_filter("room for a pair", |(cols, rows, ..)| cols * rows > 1)
        .prop_flat_map(move |(cols, rows, kinds, gaps, stones, shift)| {
            let pairs = ((cols * rows).saturating_sub(gaps + stones) / 2).clamp(1, most_pairs);
            let mut words: Vec<String> = (0..2 * pairs)
                .map(|nth| (nth / 2 % kinds % 64 + 1).to_string())
                .collect();
            words.extend(
                (0..cols * rows - 2 * pairs).map(|nth| if nth < stones { "#" } else { "." }.into()),
            );
            Just(words).prop_shuffle().prop_map(move |words| {
                let grid: Vec<String> = words.chunks(cols).map(|row| row.join(" ")).collect();
                board(&format!(
                    "shift: {}\n{}",
                    Shift::ALL[shift],
                    grid.join("\n")
                ))
            })
        })
}

fn agrees_with_twin(mut board: Board, moves: usize, choice: usize) {
    for _ in 0..moves {
        let (twin, pairs) = (Twin::of(&board), board.open_pairs());
        let paths = pairs.iter().map(|&pair| board.path(pair).unwrap());
        assert_eq!(
            paths
                .map(|path| (path.ends(), (path.turns(), path.length())))
                .collect::<Vec<_>>(),
            twin.pairs()
        );
        let Some(&pair) = pairs.get(choice % pairs.len().max(1)) else {
            return;
        };
        let before = board.clone();
        let taken = board.take(pair).unwrap();
        assert_eq!(Twin::of(&board), twin.after(pair));
        assert!(
            taken
                .slides
                .iter()
                .all(|slide| before.cell(slide.from) == board.cell(slide.to))
        );
    }
}

proptest! {
    #![proptest_config(seeded(3000))]
    #[test]
    fn paths_and_shifts_agree_with_the_slow_twin(board in boards(1..=8, 1..=6, 14), choice in 0..1000usize) {
        agrees_with_twin(board, usize::MAX, choice);
    }
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn the_largest_boards_agree_too(board in boards(39..=40, 23..=24, 30), choice in 0..1000usize) {
        agrees_with_twin(board, 2, choice);
    }
}

#[test]
fn a_path_may_run_through_the_ring() {
    assert_eq!(
        board("1 2 2 1\n3 3 # #")
            .path(pair((1, 1), (1, 4)))
            .unwrap()
            .to_string(),
        "1,1 0,1 0,4 1,4"
    );
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut crossed = board("1 2\n2 1");
    assert_eq!(
        crossed.take(pair((1, 1), (1, 2))),
        Err(PairError::DifferentKinds)
    );
    assert_eq!(crossed.take(pair((1, 1), (2, 2))), Err(PairError::Blocked));
    assert_eq!(
        crossed.take(pair((1, 1), (1, 1))),
        Err(PairError::NotTwoTiles)
    );
    assert_eq!(
        crossed.take(pair((1, 1), (255, 0))),
        Err(PairError::NotTwoTiles)
    );
    assert_eq!(crossed, board("1 2\n2 1"));
}

#[test]
fn the_first_half_of_an_odd_count_is_the_smaller() {
    let pulls = |row| {
        Shift::SplitVertical
            .pulls(Pos::new(row, 1), Size::clamped(4, 5))
            .collect::<Vec<_>>()
    };
    assert_eq!([pulls(2), pulls(3)], [[Direction::Up], [Direction::Down]]);
}
