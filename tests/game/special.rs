//! Marks, crates and pushing: the rules, the solver, the dealer and board text.

use crate::rules::boards;
use crate::twin::Twin;
use crate::{board, seeded};
use lianliankan::deal::{Difficulty, Request, Variety, deal, reshuffle};
use lianliankan::rules::text::ParsedBoard;
use lianliankan::rules::{Board, Extra, Layout, Mechanic, Shift, Size};
use lianliankan::solver::{Limits, Verdict, solve, solve_within};
use proptest::prelude::*;
use std::collections::HashSet;

/// Each set tries the short cuts that hold, or seem to, for its marks. The last is pushing.
const SETS: [&[&str]; 9] = [
    &["ice", "ice", "ice"],
    &["key", "lock", "lock", "key"],
    &["fuse1", "fuse3"],
    &["fuse2", "fuse2", "fuse2", "fuse4", "goal"],
    &["goal", "ice", "goal"],
    &["ice", "fuse5", "key", "lock"],
    &["veil", "clock"],
    &["goal", "key", "lock"],
    &[],
];

fn special_boards() -> impl Strategy<Value = Board> {
    (
        boards(3..=6, 2..=4, 8),
        0..SETS.len(),
        any::<bool>(),
        any::<u64>(),
    )
        .prop_map(|(plain, set, is_still, luck)| {
            let plain = if is_still {
                plain.with_shift(Shift::None)
            } else {
                plain
            };
            let (text, mut marks, mut luck) = (
                plain.to_string(),
                SETS[set].iter(),
                (0..64).map(|bit| luck >> bit & 3 == 0).cycle(),
            );
            let (keys, grid) = text.split_once('\n').unwrap();
            let mut special = |word: &str| match (word, luck.next().unwrap()) {
                ("." | "#", true) if !SETS[set].is_empty() => "+crate".into(),
                (_, true) if !matches!(word, "." | "#") => marks
                    .next()
                    .map_or(word.into(), |mark| format!("{word}+{mark}")),
                _ => word.to_owned(),
            };
            let rows: Vec<String> = grid
                .lines()
                .map(|row| {
                    row.split_whitespace()
                        .map(&mut special)
                        .collect::<Vec<_>>()
                        .join(" ")
                })
                .collect();
            board(&format!(
                "format: 2\npush: {}\n{keys}\n{}",
                SETS[set].is_empty(),
                rows.join("\n")
            ))
        })
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn special_moves_agree_with_the_slow_twin(mut now in special_boards(), choice in 0..1000usize) {
        while !now.is_won() {
            let (twin, moves) = (Twin::of(&now), now.moves());
            prop_assert_eq!((moves.len(), moves.iter().copied().collect::<HashSet<_>>()), (twin.moves().len(), twin.moves()));
            prop_assert_eq!(now.has_move(), !moves.is_empty());
            prop_assert_eq!(&board(&now.to_string()), &now);
            let Some(&play) = moves.get(choice % moves.len().max(1)) else { break };
            let before = now.clone();
            let taken = now.take(play).unwrap();
            prop_assert_eq!(Twin::of(&now), twin.after(play));
            prop_assert!(taken.slides.iter().all(|slide| before.cell(slide.from) == now.cell(slide.to)));
        }
    }

    #[test]
    fn no_short_cut_changes_a_special_verdict(board in special_boards()) {
        let is_winnable = Twin::of(&board).is_winnable(&mut HashSet::new());
        match solve(&board) {
            Verdict::Winnable(moves) => prop_assert!(is_winnable && board.is_won_by(&moves)),
            verdict => prop_assert_eq!((verdict, is_winnable), (Verdict::Unwinnable, false)),
        }
    }
}

fn extras() -> impl Iterator<Item = Extra> {
    Mechanic::ALL
        .iter()
        .flat_map(|&mechanic| [false, true].map(|is_heavy| Extra::new(mechanic, is_heavy)))
}

fn request(extra: Extra, shift: Shift, difficulty: Difficulty, seed: u64) -> Request {
    let layout = Layout::rectangle(Size::clamped(8, 6), shift).with_extra(Some(extra));
    Request {
        layout,
        variety: Variety::Copies(4),
        difficulty,
        seed,
    }
}

fn every_request() -> impl Iterator<Item = Request> {
    let all = extras().flat_map(|extra| Shift::ALL.iter().map(move |&shift| (extra, shift)));
    all.zip(0..).map(|((extra, shift), seed)| {
        request(extra, shift, Difficulty::ALL[seed as usize % 3], seed)
    })
}

#[test]
fn every_mechanic_is_dealt_and_shuffled_with_a_proof_under_every_rule() {
    for request in every_request() {
        let dealt = deal(&request).unwrap_or_else(|error| panic!("{request:?}: {error}"));
        assert!(dealt.board.is_won_by(&dealt.solution));
        assert_eq!(
            Mechanic::on(&dealt.board).collect::<Vec<_>>(),
            [request.layout.extra.unwrap().mechanic]
        );
        assert_eq!(2 * dealt.board.pairs_left(), request.layout.tile_count());
        let mut later = dealt.board.clone();
        dealt.solution[..dealt.solution.len() / 3]
            .iter()
            .for_each(|&play| _ = later.take(play));
        let shuffled = reshuffle(&later, &dealt.board, 1, &Default::default()).unwrap();
        assert!(
            shuffled.board.is_shuffle_of(&later) && shuffled.board.is_won_by(&shuffled.solution)
        );
    }
}

#[test]
fn the_seeds_of_special_boards_never_change() {
    let all = every_request().fold(0u64, |all, request| {
        all.rotate_left(7) ^ deal(&request).unwrap().board.fingerprint()
    });
    assert_eq!(all, 13_267_515_007_011_132_138);
}

#[test]
fn a_shuffle_leaves_marks_in_their_cells_unless_that_allows_no_win() {
    let marks = |board: &Board| board.marks().collect::<Vec<_>>();
    let shuffle =
        |board: &Board| reshuffle(board, board, 1, &Default::default()).map(|deal| deal.board);
    let roomy = board("format: 2\n1+ice 2 3+key\n2 1 3+lock\n4 4 +crate");
    assert_eq!(marks(&shuffle(&roomy).unwrap()), marks(&roomy));
    let stranded = board("format: 2\n1+ice . 2 2 1");
    assert_ne!(marks(&shuffle(&stranded).unwrap()), marks(&stranded));
    assert_eq!(shuffle(&board("format: 2\n1+ice 1")), None);
}

#[test]
fn the_number_of_threads_changes_no_answer() {
    for seed in 0..4 {
        let layout = Layout::rectangle(Size::clamped(10, 6), Shift::Left)
            .with_extra(Some(Extra::new(Mechanic::Ice, true)));
        let dealt = deal(&Request {
            layout,
            variety: Variety::Copies(2),
            difficulty: Difficulty::Hard,
            seed,
        })
        .unwrap();
        let [one, three] = [1, 3].map(|threads| {
            solve_within(
                &dealt.board,
                &Limits {
                    threads,
                    ..Limits::default().at_once()
                },
            )
        });
        assert_eq!(one, three);
    }
}

#[test]
fn a_bad_mark_is_named_with_its_cell() {
    for (text, words) in [
        ("1 1\n2 2+fire", "Line 3: cell 2,2: unknown mark \"fire\""),
        ("1+ice+key 1", "cell 1,1: a tile can have only one mark"),
        ("1 1+lock", "cell 1,2: this lock can never open"),
        ("1 1+fuse100", "cell 1,2: a fuse can be at most 99"),
        ("1 1 #+ice", "cell 1,3: a mark needs a tile"),
        ("1 1+crate", "cell 1,2: a crate is no tile"),
        (
            "push: yes\n1 +crate 1",
            "cell 1,2: a board with pushing can have no marks",
        ),
        ("push: perhaps\n1 1", "Line 2: \"push\" is either yes or no"),
        ("?+ice . ? ? ?", "cell 1,1: this ice has no tile beside it"),
        ("?+key ?+lock", "cell 1,1: No winnable deal"),
        ("? ?+fuse0", "cell 1,2: this fuse has burnt down"),
        ("?+ice ?+ice", "No winnable deal was found"),
    ] {
        let dealt = ParsedBoard::first_in(&format!("format: 2\n{text}"))
            .map_err(|error| error.to_string())
            .and_then(|parsed| {
                let request = Request {
                    layout: parsed.layout,
                    variety: Variety::Copies(4),
                    difficulty: Difficulty::Hard,
                    seed: 1,
                };
                deal(&request).map_err(|error| error.to_string())
            });
        assert!(
            dealt.as_ref().is_err_and(|error| error.contains(words)),
            "{text}: {dealt:?}"
        );
    }
}

#[test]
fn marks_read_the_same_however_they_are_typed_and_only_under_format_2() {
    let clean = board("format: 2\n1+ice 1 +crate\n2+fuse7 2 .");
    assert_eq!(
        board("Format: 2\r\n\"1+ICE\",1,+Crate\r\n2 + fuse07,2,\r\n"),
        clean
    );
    assert_eq!(board("format: 2\n1+veil\n1").size(), Size::clamped(1, 2));
    let old = ParsedBoard::first_in("push: yes\n3+ice 3+ice").unwrap();
    assert!(!old.layout.board.is_special() && old.warnings.len() == 2);
    assert!(!board("format: 2\n1 1").to_string().contains("format"));
}
