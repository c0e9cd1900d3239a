use crate::rules::boards;
use crate::twin::Twin;
use crate::{board, pair, seeded};
use lianliankan::deal::{Difficulty, Request, Variety, deal};
use lianliankan::rules::text::boards_in;
use lianliankan::rules::{Board, Layout, Pos, Shift, Size};
use lianliankan::solver::{self, Hint, LastWinnable, Limits, Verdict, quick, solve, solve_within};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use std::collections::HashSet;

fn all(text: &str) -> Vec<Board> {
    boards_in(text)
        .map(|sheet| sheet.unwrap().into_board().unwrap())
        .collect()
}

fn hint(board: &Board, selected: Option<Pos>, known: &[lianliankan::rules::Move]) -> Hint {
    solver::hint(board, selected, known, &Limits::default())
}

fn last_winnable(line: &[Board]) -> Option<LastWinnable> {
    solver::last_winnable(
        &line.iter().cloned().map(Box::new).collect::<Vec<_>>(),
        &Limits::default(),
    )
}

fn is_won(board: &Board) -> bool {
    match solve(board) {
        Verdict::Winnable(moves) => {
            assert!(board.is_won_by(&moves));
            true
        }
        Verdict::Unwinnable => false,
        Verdict::Unknown => panic!("unknown:\n{board}"),
    }
}

#[test]
fn known_boards_get_their_known_verdicts() {
    let (tricky, unwinnable) = (
        all(include_str!("../boards/tricky.txt")),
        all(include_str!("../boards/unwinnable.txt")),
    );
    assert!(tricky.len() > 10 && tricky.iter().all(is_won));
    assert!(unwinnable.len() > 10 && !unwinnable.iter().any(is_won));
}

#[test]
fn a_search_that_is_cancelled_or_runs_out_claims_nothing() {
    let (cancelled, starved) = (
        Limits::default(),
        Limits {
            effort: 100,
            ..Limits::default()
        },
    );
    cancelled.cancel.set();
    let lost = all(include_str!("../boards/unwinnable.txt")).remove(0);
    for board in [lost.clone(), lost.with_shift(Shift::Inward)] {
        assert_eq!(
            [&cancelled, &starved].map(|limits| solve_within(&board, limits)),
            [Verdict::Unknown, Verdict::Unknown]
        );
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn verdicts_agree_with_brute_force_under_every_rule(board in boards(2..=6, 2..=5, 8)) {
        prop_assert_eq!(is_won(&board), Twin::of(&board).is_winnable(&mut HashSet::new()));
    }

    #[test]
    fn stacked_boards_agree_with_brute_force(board in boards(3..=6, 3..=5, 10)) {
        let mut words: Vec<String> = board.tiles().map(|(_, kind)| (kind.index() + 1).to_string()).collect();
        let cols = 3 + words.len() % 3;
        words.splice(..0, vec![".".into(); words.len().next_multiple_of(cols) - words.len()]);
        let board = crate::board(&words.chunks(cols).fold("shift: down".into(), |text: String, row| text + "\n" + &row.join(" ")));
        prop_assert_eq!(is_won(&board), Twin::of(&board).is_winnable(&mut HashSet::new()));
    }

    #[test]
    fn crowded_still_boards_agree_with_brute_force(board in boards(4..=6, 4..=4, 11)) {
        let board = board.with_shift(Shift::None);
        prop_assert_eq!(is_won(&board), Twin::of(&board).is_winnable(&mut HashSet::new()));
    }
}

/// `down` has a search of its own. Upside down, the same boards go through the general one.
#[test]
fn down_and_up_agree_on_mirrored_shuffles() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let verdicts = (0..400).map(|_| {
        let mut words: Vec<String> = (0..48).map(|nth| (nth / 2 % 17 + 1).to_string()).collect();
        words.shuffle(&mut rng);
        let mut rows: Vec<String> = words.chunks(8).map(|row| row.join(" ")).collect();
        let is_won_down = is_won(&board(&format!("shift: down\n{}", rows.join("\n"))));
        rows.reverse();
        assert_eq!(
            is_won_down,
            is_won(&board(&format!("shift: up\n{}", rows.join("\n"))))
        );
        is_won_down
    });
    assert!((40..360).contains(&verdicts.filter(|&won| won).count()));
}

#[test]
fn hints_win_tricky_boards_whatever_is_selected() {
    for mut board in all(include_str!("../boards/tricky.txt"))
        .into_iter()
        .take(4)
    {
        while let Some(selected) = board.open_pairs().last().map(|pair| pair.1) {
            let Hint::Safe(plan) = hint(&board, Some(selected), &[]) else {
                panic!("no safe hint:\n{board}")
            };
            board.take(plan[0]).unwrap();
        }
        assert!(board.is_won());
    }
}

#[test]
fn hints_win_under_every_rule() {
    for shift in Shift::ALL.iter().copied() {
        let layout = Layout::rectangle(Size::clamped(14, 8), shift);
        let mut board = deal(&Request {
            layout,
            variety: Variety::Copies(4),
            difficulty: Difficulty::Hard,
            seed: 5,
        })
        .unwrap()
        .board;
        let mut known = Vec::new();
        while let Hint::Safe(plan) = hint(&board, None, &known) {
            board.take(plan[0]).unwrap();
            known = plan[1..].to_vec();
        }
        assert!(board.is_won(), "{shift}");
    }
}

#[test]
fn a_hint_prefers_the_selected_tile_only_when_that_is_safe() {
    let first = |text: &str, row, col| match hint(&board(text), Some(Pos::new(row, col)), &[]) {
        Hint::Safe(plan) => plan[0].pair,
        other => panic!("{other:?}"),
    };
    assert!(first("1 1 2 2 3 3", 1, 5).same_cells(pair((1, 5), (1, 6))));
    assert!(!first(crate::player::TRAP, 1, 3).same_cells(pair((1, 3), (1, 4))));
    assert_eq!(hint(&board("1 2 3 3\n2 1 # #"), None, &[]), Hint::Lost);
}

#[test]
fn the_turning_point_of_a_lost_game_is_found() {
    let mut line = vec![board(crate::player::TRAP)];
    for pair in crate::player::into_the_trap() {
        let mut next = line.last().unwrap().clone();
        next.take(pair).unwrap();
        line.push(next);
    }
    let blunder = last_winnable(&line).unwrap().blunder().unwrap();
    assert_eq!(blunder.index, 1);
    line[1].take(blunder.better).unwrap();
    assert!(is_won(&line[1]));
    assert_eq!(last_winnable(&line[2..]), None);
}

/// Each of these was past the quick search.
#[test]
fn the_deep_search_decides_hard_positions_alike_on_any_number_of_threads() {
    let boards = all(include_str!("../boards/undecided.txt"));
    let verdicts = |threads| {
        [&boards[4], &boards[6]]
            .into_iter()
            .map(|board| {
                solve_within(
                    board,
                    &Limits {
                        threads,
                        ..Limits::default()
                    },
                )
            })
            .collect::<Vec<_>>()
    };
    let (one, three) = (verdicts(1), verdicts(3));
    assert_eq!(one, three);
    assert!(
        matches!(&one[..], [Verdict::Winnable(moves), Verdict::Unwinnable] if boards[4].is_won_by(moves))
    );
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// With this little effort the quick search gives up early, and the deep one answers.
    #[test]
    fn a_starved_search_is_never_wrong(board in boards(4..=6, 3..=5, 10), effort in 2_000..30_000u64) {
        let verdict = solve_within(&board, &Limits { effort, ..Limits::default() });
        prop_assert!(verdict == Verdict::Unknown || matches!(verdict, Verdict::Winnable(_)) == is_won(&board));
    }
}

#[test]
fn the_deep_search_agrees_with_the_quick_one_where_that_needs_long() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut verdicts = [0; 2];
    for shift in ["left", "join-horizontal", "inward"].repeat(25) {
        let mut words: Vec<String> = (0..84).map(|nth| (nth / 2 % 28 + 1).to_string()).collect();
        words.shuffle(&mut rng);
        let rows: Vec<String> = words.chunks(14).map(|row| row.join(" ")).collect();
        let board = board(&format!("shift: {shift}\n{}", rows.join("\n")));
        let quick = |effort| quick::search(&board, effort, &Default::default());
        if quick(1_500_000) == Verdict::Unknown {
            let (slow, is_won) = (quick(u64::MAX), is_won(&board));
            assert!(
                slow != Verdict::Unknown && is_won != (slow == Verdict::Unwinnable),
                "{board}"
            );
            verdicts[usize::from(is_won)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 0), "{verdicts:?}");
}
