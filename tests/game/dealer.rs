use crate::rules::boards;
use crate::{board, seeded};
use lianliankan::deal::{
    self, Deal, DealError, Difficulty, Request, Variety, deal, grade, touching_twins,
};
use lianliankan::game::PRESETS;
use lianliankan::rules::text::ParsedBoard;
use lianliankan::rules::{Board, Cell, Layout, Shift, Size};
use lianliankan::solver::{Cancel, Verdict, solve};
use proptest::prelude::*;

fn request(size: &str, variety: Variety, difficulty: Difficulty, seed: u64) -> Request {
    Request {
        layout: Layout::rectangle(size.parse().unwrap(), Shift::None),
        variety,
        difficulty,
        seed,
    }
}

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

fn reshuffle(board: &Board, start: &Board, seed: u64) -> Option<Deal> {
    deal::reshuffle(board, start, seed, &Cancel::default())
}

fn mean(
    size: &str,
    kinds: usize,
    difficulty: Difficulty,
    deals: u64,
    measure: fn(&Board) -> f64,
) -> f64 {
    let boards = (0..deals).map(|seed| {
        deal(&request(size, Variety::Kinds(kinds), difficulty, seed))
            .unwrap()
            .board
    });
    boards.map(|board| measure(&board)).sum::<f64>() / deals as f64
}

#[test]
fn every_preset_is_dealt_with_a_proof_that_the_solver_finds_too() {
    for (nth, size) in PRESETS
        .into_iter()
        .chain([Size::clamped(40, 24)])
        .enumerate()
    {
        for (seed, shift) in Shift::ALL.iter().copied().enumerate() {
            let (variety, difficulty) = (
                Variety::at_least_copies(4, size.area()),
                Difficulty::ALL[(nth + seed) % 3],
            );
            let dealt = deal(&Request {
                layout: Layout::rectangle(size, shift),
                variety,
                difficulty,
                seed: seed as u64,
            })
            .unwrap();
            assert_eq!(
                (dealt.board.pairs_left() * 2, dealt.board.shift()),
                (size.area(), shift)
            );
            assert!(dealt.board.is_won_by(&dealt.solution));
            assert!(
                matches!(
                    solve(&board(&dealt.board.to_string())),
                    Verdict::Winnable(_)
                ),
                "{size} {shift}"
            );
        }
    }
}

#[test]
fn careless_play_wins_easy_deals_and_loses_hard_ones() {
    let won = |difficulty| {
        mean("18x8", 36, difficulty, 60, |board| {
            grade(board, 20, 99).win_share()
        })
    };
    let [easy, normal, hard] = DIFFICULTIES.map(won);
    assert!(
        easy >= 0.70 && (0.45..0.75).contains(&normal) && hard <= 0.15,
        "{easy} {normal} {hard}"
    );
}

#[test]
fn normal_deals_have_as_many_touching_twins_as_a_shuffle() {
    let honest = (17.0 * 8.0 + 18.0 * 7.0) * 3.0 / 143.0;
    let ratio = mean("18x8", 36, Difficulty::Normal, 300, |board| {
        touching_twins(board) as f64
    }) / honest;
    assert!((0.85..=1.3).contains(&ratio), "{ratio}");
}

#[test]
fn with_few_traps_hard_still_has_fewer_open_pairs() {
    let [easy, normal, hard] = DIFFICULTIES.map(|level| {
        mean("6x5", 5, level, 12, |board| {
            grade(board, 10, 99).mean_open()
        })
    });
    assert!(
        easy > normal && normal > hard * 1.2,
        "{easy} {normal} {hard}"
    );
}

#[test]
fn kinds_get_pairs_as_evenly_as_the_count_allows() {
    let kind_counts = |variety| {
        deal(&request("6x5", variety, Difficulty::Normal, 1))
            .unwrap()
            .board
            .kind_counts()[..9]
            .to_vec()
    };
    assert_eq!(kind_counts(Variety::Kinds(4)), [8, 8, 8, 6, 0, 0, 0, 0, 0]);
    assert_eq!(kind_counts(Variety::Copies(4)), [4, 4, 4, 4, 4, 4, 4, 2, 0]);
}

#[test]
fn impossible_requests_say_why() {
    let refusal = |size, variety| deal(&request(size, variety, Difficulty::Normal, 1)).unwrap_err();
    assert_eq!(
        refusal("5x5", Variety::Kinds(3)),
        DealError::OddCells { cells: 25 }
    );
    assert_eq!(
        refusal("4x2", Variety::Kinds(5)),
        DealError::TooManyKinds {
            kinds: 5,
            most: 4,
            tiles: 8
        }
    );
    assert_eq!(
        refusal("30x16", Variety::Copies(4)),
        DealError::TooManyKinds {
            kinds: 120,
            most: 64,
            tiles: 480
        }
    );
    assert_eq!(
        refusal("4x2", Variety::Copies(3)),
        DealError::OddCopies { copies: 3 }
    );
    assert_eq!(refusal("4x2", Variety::Kinds(0)), DealError::NoKinds);
    let layout = ParsedBoard::first_in("?#\n#?").unwrap().layout;
    assert_eq!(
        deal(&Request {
            layout,
            ..request("2x1", Variety::Kinds(1), Difficulty::Hard, 1)
        }),
        Err(DealError::NoWinFound)
    );
}

#[test]
fn given_tiles_and_stones_stay_where_they_are() {
    let layout = ParsedBoard::first_in("9 ? ? ? ?\n? # ? ? ?\n? ? . ? 7\n? ? ? ? ?")
        .unwrap()
        .layout;
    for (seed, difficulty) in (0..12).zip(Difficulty::ALL.iter().copied().cycle()) {
        let dealt = deal(&Request {
            layout: layout.clone(),
            variety: Variety::Copies(4),
            difficulty,
            seed,
        })
        .unwrap();
        let given = layout
            .board
            .size()
            .positions()
            .filter(|pos| !layout.slots.contains(pos));
        assert!(
            given
                .into_iter()
                .all(|pos| dealt.board.cell(pos) == layout.board.cell(pos))
        );
        assert!(dealt.board.is_won_by(&dealt.solution));
    }
}

#[test]
fn a_shuffle_moves_tiles_only_when_their_cells_allow_no_win() {
    let cells = |board: &Board| Layout::outline_of(board).slots;
    let crossed = board("1 2 .\n2 1 .");
    assert_eq!(
        cells(&reshuffle(&crossed, &crossed, 1).unwrap().board),
        cells(&crossed)
    );
    let walled = board("1 # .\n# 1 #\n. # .");
    assert_ne!(
        cells(&reshuffle(&walled, &walled, 1).unwrap().board),
        cells(&walled)
    );
}

proptest! {
    #![proptest_config(seeded(800))]
    #[test]
    fn a_shuffle_keeps_the_tiles_and_can_be_won(board in boards(4..=8, 3..=6, 20), seed: u64) {
        let stones = |board: &Board| board.size().positions().filter(|&pos| board.cell(pos) == Cell::Stone).collect::<Vec<_>>();
        let dealt = reshuffle(&board, &board, seed).unwrap();
        prop_assert_eq!((dealt.board.kind_counts(), stones(&dealt.board)), (board.kind_counts(), stones(&board)));
        prop_assert!(dealt.board.is_won_by(&dealt.solution));
    }
}
