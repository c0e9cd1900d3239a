//! The comment in which a board's file keeps moves that win it, since a search may not find them again.
//!
//! It reads `// proof: 1,1-1,2 3,1r1,2`. The letters `r` and `c` mark a push along a row or a column.

use crate::rules::{Along, Board, Move, Pair, Pos};

const PREFIX: &str = "// proof:";

/// The comment for these moves, with its line break. With no moves there is none.
pub fn proof_line(moves: &[Move]) -> String {
    if moves.is_empty() {
        return String::new();
    }
    let words: Vec<String> = moves.iter().map(write_move).collect();
    format!("{PREFIX} {}\n", words.join(" "))
}

/// The moves of a text's first such comment, if they win `board`. Otherwise there are none.
pub fn proof_in(text: &str, board: &Board) -> Vec<Move> {
    let Some(words) = text.lines().find_map(|line| line.strip_prefix(PREFIX)) else {
        return Vec::new();
    };
    let moves: Vec<Move> = words.split_whitespace().map_while(read_move).collect();
    if board.is_won_by(&moves) {
        moves
    } else {
        Vec::new()
    }
}

fn write_move(play: &Move) -> String {
    let Pair(first, second) = play.pair;
    let sign = match play.push {
        None => '-',
        Some(Along::Row) => 'r',
        Some(Along::Column) => 'c',
    };
    format!("{first}{sign}{second}")
}

fn read_move(word: &str) -> Option<Move> {
    let (first, second) = word.split_once(['-', 'r', 'c'])?;
    let push = if word.contains('r') {
        Some(Along::Row)
    } else if word.contains('c') {
        Some(Along::Column)
    } else {
        None
    };
    let pair = Pair(read_pos(first)?, read_pos(second)?);
    Some(Move { pair, push })
}

fn read_pos(word: &str) -> Option<Pos> {
    let (row, col) = word.split_once(',')?;
    Some(Pos::new(row.parse().ok()?, col.parse().ok()?))
}
