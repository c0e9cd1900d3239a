//! Marks, crates and pushing: the rules, the solver, the dealer and board text.

use crate::rules::{boards, count_checks, take_and_compare_with_twin};
use crate::twin::Twin;
use crate::{board, seeded};
use lianliankan::deal::{Deal, Difficulty, Request, Variety, deal, reshuffle};
use lianliankan::import::ParsedBoard;
use lianliankan::rules::{Board, Extra, Layout, Mark, Mechanic, Move, Pos, Shift, Size};
use lianliankan::solver::{Limits, Verdict, solve, solve_within};
use proptest::prelude::*;
use std::collections::HashSet;
use std::sync::LazyLock;

/// The marks to put on one board. Each set tries the solver's short cuts that hold, or seem to, for
/// its marks. The empty set stands for pushing.
const MARK_SETS: [&[&str]; 9] = [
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

/// Small random boards with marks and crates, or with pushing.
fn special_boards() -> impl Strategy<Value = Board> {
    let plain = boards(3..=6, 2..=4, 8);
    let set_index = 0..MARK_SETS.len();
    let is_still = any::<bool>();
    let luck = any::<u64>();
    (plain, set_index, is_still, luck).prop_map(|(mut plain, set_index, is_still, luck)| {
        if is_still {
            plain = plain.with_shift(Shift::None);
        }
        make_special(&plain, MARK_SETS[set_index], luck)
    })
}

/// Gives a plain board `marks` and crates, or pushing if there are no marks.
///
/// The bits of `luck` choose about a quarter of the cells. A chosen tile gets the next mark, and any
/// other chosen cell gets a crate.
fn make_special(plain: &Board, marks: &[&str], luck: u64) -> Board {
    let has_pushing = marks.is_empty();
    let mut marks_left = marks.iter();
    let plain_text = plain.to_string();
    let (shift_line, grid) = plain_text.split_once('\n').unwrap();
    let mut text = format!("format: 2\npush: {has_pushing}\n{shift_line}");
    let mut cell_index = 0;
    for row in grid.lines() {
        let mut words = Vec::new();
        for word in row.split_whitespace() {
            let is_chosen = (luck >> (cell_index % u64::BITS)) & 0b11 == 0;
            cell_index += 1;
            let is_tile = !matches!(word, "." | "#");
            let mark = if is_chosen && is_tile {
                marks_left.next()
            } else {
                None
            };
            if let Some(mark) = mark {
                words.push(format!("{word}+{mark}"));
            } else if is_chosen && !is_tile && !has_pushing {
                words.push("+crate".to_owned());
            } else {
                words.push(word.to_owned());
            }
        }
        text.push('\n');
        text.push_str(&words.join(" "));
    }
    board(&text)
}

/// Plays a game to its end beside the slow twin, and returns the number of moves.
///
/// `choice` picks among the moves at each turn.
fn play_beside_twin(mut position: Board, choice: usize) -> usize {
    let mut played = 0;
    while !position.is_won() {
        let moves = position.moves();
        let distinct_moves: HashSet<Move> = moves.iter().copied().collect();
        assert_eq!(distinct_moves, Twin::of(&position).moves());
        assert_eq!(distinct_moves.len(), moves.len());
        assert_eq!(position.has_move(), !moves.is_empty());
        assert_eq!(board(&position.to_string()), position);
        if moves.is_empty() {
            break;
        }
        take_and_compare_with_twin(&mut position, moves[choice % moves.len()]);
        played += 1;
    }
    played
}

#[test]
fn special_moves_agree_with_the_slow_twin() {
    let games = (special_boards(), 0..1000usize);
    let moves = count_checks(6000, games, |(start, choice)| {
        play_beside_twin(start, choice)
    });
    assert!(moves >= 6000, "only {moves} moves were compared");
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn no_short_cut_changes_a_special_verdict(board in special_boards()) {
        let is_winnable = Twin::of(&board).is_winnable(&mut HashSet::new());
        let verdict = solve(&board);
        if is_winnable {
            let has_proof = matches!(&verdict, Verdict::Winnable(moves) if board.is_won_by(moves));
            prop_assert!(has_proof, "{:?}", verdict);
        } else {
            prop_assert_eq!(verdict, Verdict::Unwinnable);
        }
    }
}

/// A request for each mechanic, light and heavy, under each shift rule. The difficulties take turns.
fn every_request() -> Vec<Request> {
    let mut requests = Vec::new();
    for &mechanic in Mechanic::ALL {
        for is_heavy in [false, true] {
            for &shift in Shift::ALL {
                let extra = Extra::new(mechanic, is_heavy);
                let number = requests.len();
                requests.push(Request {
                    layout: Layout::rectangle(Size::clamped(8, 6), shift).with_extra(Some(extra)),
                    variety: Variety::Copies(4),
                    difficulty: Difficulty::ALL[number % 3],
                    seed: number as u64,
                });
            }
        }
    }
    requests
}

/// The deal for each of [`every_request`]. Dealing is slow, so the tests share these.
static DEALS: LazyLock<Vec<(Request, Deal)>> = LazyLock::new(|| {
    let mut deals = Vec::new();
    for request in every_request() {
        let dealt = deal(&request).unwrap_or_else(|error| panic!("{request:?}: {error}"));
        deals.push((request, dealt));
    }
    assert!(deals.len() >= 208);
    deals
});

#[test]
fn every_mechanic_is_dealt_with_a_proof_under_every_rule() {
    for (request, dealt) in DEALS.iter() {
        assert!(dealt.board.is_won_by(&dealt.solution), "{request:?}");
        let mechanics: Vec<Mechanic> = Mechanic::on(&dealt.board).collect();
        assert_eq!(mechanics, [request.layout.extra.unwrap().mechanic]);
        assert_eq!(2 * dealt.board.pairs_left(), request.layout.tile_count());
    }
}

#[test]
fn every_mechanic_is_shuffled_with_a_proof_under_every_rule() {
    for (request, dealt) in DEALS.iter() {
        let mut later = dealt.board.clone();
        let first_third = &dealt.solution[..dealt.solution.len() / 3];
        for &play in first_third {
            later.take(play).unwrap();
        }
        let shuffled = reshuffle(&later, &dealt.board, 1, &Default::default()).unwrap();
        assert!(shuffled.board.is_shuffle_of(&later), "{request:?}");
        assert!(shuffled.board.is_won_by(&shuffled.solution), "{request:?}");
    }
}

#[test]
fn the_seeds_of_special_boards_never_change() {
    let mut hash = 0u64;
    for (_, dealt) in DEALS.iter() {
        hash = hash.rotate_left(7) ^ dealt.board.fingerprint();
    }
    assert_eq!(hash, 13_267_515_007_011_132_138);
}

fn marks_of(board: &Board) -> Vec<(Pos, Mark)> {
    board.marks().collect()
}

fn shuffled(board: &Board) -> Option<Board> {
    let dealt = reshuffle(board, board, 1, &Default::default())?;
    Some(dealt.board)
}

#[test]
fn a_shuffle_leaves_marks_in_their_cells() {
    let roomy = board("format: 2\n1+ice 2 3+key\n2 1 3+lock\n4 4 +crate");
    assert_eq!(marks_of(&shuffled(&roomy).unwrap()), marks_of(&roomy));
}

#[test]
fn a_shuffle_moves_marks_that_allow_no_win_where_they_are() {
    let stranded = board("format: 2\n1+ice . 2 2 1");
    assert_ne!(marks_of(&shuffled(&stranded).unwrap()), marks_of(&stranded));
}

#[test]
fn there_is_no_shuffle_if_no_order_can_be_won() {
    assert_eq!(shuffled(&board("format: 2\n1+ice 1")), None);
}

fn solve_with_threads(board: &Board, threads: usize) -> Verdict {
    let limits = Limits {
        threads,
        ..Limits::default().at_once()
    };
    solve_within(board, &limits)
}

#[test]
fn the_number_of_threads_changes_no_answer() {
    let heavy_ice = Extra::new(Mechanic::Ice, true);
    let mut solved = 0;
    for seed in 0..4 {
        let request = Request {
            layout: Layout::rectangle(Size::clamped(10, 6), Shift::Left)
                .with_extra(Some(heavy_ice)),
            variety: Variety::Copies(2),
            difficulty: Difficulty::Hard,
            seed,
        };
        let dealt = deal(&request).unwrap();
        let verdict = solve_with_threads(&dealt.board, 1);
        assert_eq!(verdict, solve_with_threads(&dealt.board, 3));
        if matches!(verdict, Verdict::Winnable(_)) {
            solved += 1;
        }
    }
    assert!(solved > 0, "the solver gave up on every board");
}

/// Reads `text` under `format: 2` and deals it, and checks that one of the two fails with `words`.
#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let message = match ParsedBoard::first_in(&format!("format: 2\n{text}")) {
        Err(error) => error.to_string(),
        Ok(parsed) => {
            let request = Request {
                layout: parsed.layout,
                variety: Variety::Copies(4),
                difficulty: Difficulty::Hard,
                seed: 1,
            };
            deal(&request).expect_err(text).to_string()
        }
    };
    assert!(message.contains(words), "{text}: {message}");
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
    ] {
        assert_refused(text, words);
    }
}

#[test]
fn marks_that_allow_no_deal_are_explained() {
    for (text, words) in [
        ("?+ice . ? ? ?", "cell 1,1: this ice has no tile beside it"),
        ("?+key ?+lock", "cell 1,1: No winnable deal"),
        ("? ?+fuse0", "cell 1,2: this fuse has burnt down"),
        ("?+ice ?+ice", "No winnable deal was found"),
    ] {
        assert_refused(text, words);
    }
}

#[test]
fn marks_read_the_same_however_they_are_typed() {
    let clean = board("format: 2\n1+ice 1 +crate\n2+fuse7 2 .");
    let untidy = board("Format: 2\r\n\"1+ICE\",1,+Crate\r\n2 + fuse07,2,\r\n");
    assert_eq!(untidy, clean);
}

#[test]
fn a_marked_tile_alone_on_its_line_is_one_cell() {
    assert_eq!(board("format: 2\n1+veil\n1").size(), Size::clamped(1, 2));
}

#[test]
fn without_format_2_special_words_only_draw_warnings() {
    let parsed = ParsedBoard::first_in("push: yes\n3+ice 3+ice").unwrap();
    assert!(!parsed.layout.board.is_special());
    assert_eq!(parsed.warnings.len(), 2);
}

#[test]
fn a_plain_board_is_written_without_a_format_line() {
    assert!(!board("format: 2\n1 1").to_string().contains("format"));
}

#[test]
fn a_large_special_board_is_won_with_the_effort_that_a_hint_has_at_once() {
    let size = Size::clamped(30, 16);
    for mechanic in [
        Mechanic::Ice,
        Mechanic::Crate,
        Mechanic::Goal,
        Mechanic::Push,
    ] {
        let mut layout = Layout::rectangle(size, Shift::None);
        layout.extra = Some(Extra::new(mechanic, false));
        let request = Request {
            layout,
            variety: Variety::at_least_copies(4, size.area()),
            difficulty: Difficulty::Normal,
            seed: 1,
        };
        let board = deal(&request).unwrap().board;
        let verdict = solve_within(&board, &Limits::default().at_once());
        let has_proof = matches!(&verdict, Verdict::Winnable(moves) if board.is_won_by(moves));
        assert!(has_proof, "{mechanic}");
    }
}
