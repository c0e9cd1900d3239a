//! Games that are lost by careless play.

use lianliankan::deal::{Difficulty, Request, Variety, careless_move, deal};
use lianliankan::rules::{Board, Layout, Move, Shift, Size};
use lianliankan::solver::quick::Rng;
use lianliankan::solver::{Limits, last_winnable};
use rand::SeedableRng;
use std::sync::Arc;

/// The position and the move that lost a careless game, if it was lost.
pub fn careless_blunder(size: Size, shift: Shift, seed: u64) -> Option<(Arc<Board>, Move)> {
    let request = Request {
        layout: Layout::rectangle(size, shift),
        variety: Variety::Copies(4),
        difficulty: Difficulty::Hard,
        seed,
    };
    let mut board = deal(&request).unwrap().board;
    let mut rng = Rng::seed_from_u64(seed);
    let mut line = vec![Arc::new(board.clone())];
    let mut moves = Vec::new();
    while let Some(play) = careless_move(&board, &board.moves(), &mut rng) {
        board.take(play).unwrap();
        line.push(Arc::new(board.clone()));
        moves.push(play);
    }
    let index = last_winnable(&line, &Limits::default().at_once())?
        .blunder()?
        .index;
    Some((line[index].clone(), moves[index]))
}
