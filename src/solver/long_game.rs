//! The search for a win on a large special board: whole games, each a variation on the longest so far.
//!
//! A beam judges every move of every position, which on such a board uses up its budget within a few
//! layers. A game looks at one position for each move, and most large boards fall to the first.

use super::Limits;
use super::hopeless::is_hopeless;
use super::limits::Budget;
use super::quick::Rng;
use super::special::position_cost;
use crate::rules::{Board, Mark, Move, Pair, Pos};
use rand::{RngExt, SeedableRng};

/// After so many games that were no longer than the longest, the search starts afresh.
const SETBACKS_BEFORE_RESTART: u32 = 30;
/// A variation leaves the longest game up to two to this power moves before its end.
const LONGEST_RETREAT_BITS: u32 = 7;
/// The most that chance adds to a move's appeal.
const APPEAL_NOISE: i64 = 3000;

/// The moves of a game, and where they have led.
struct Game {
    board: Board,
    moves: Vec<Move>,
}

/// A tile that play should head for.
struct Target {
    pos: Pos,
    urgency: i64,
}

/// Moves that win, if some game within the limits finds them. It never proves a loss.
pub fn search(start: &Board, limits: &Limits) -> Option<Vec<Move>> {
    let mut budget = Budget::new(limits);
    let mut rng = Rng::seed_from_u64(0);
    let mut longest: Vec<Move> = Vec::new();
    let mut setbacks = 0;
    loop {
        let kept = longest.len().saturating_sub(retreat(&mut rng));
        let mut game = Game::after(start, &longest[..kept], &mut budget)?;
        game.play_on(&mut budget, &mut rng)?;
        if game.board.is_won() {
            return Some(game.moves);
        }
        if game.moves.len() > longest.len() {
            setbacks = 0;
        } else {
            setbacks += 1;
        }
        if game.moves.len() >= longest.len() {
            longest = game.moves;
        }
        if setbacks > SETBACKS_BEFORE_RESTART {
            longest.clear();
            setbacks = 0;
        }
    }
}

/// How many moves to take back. Short retreats are the more common, since they cost less.
fn retreat(rng: &mut Rng) -> usize {
    let bits = rng.random_range(2..=LONGEST_RETREAT_BITS);
    let moves: u32 = rng.random_range(1..=1 << bits);
    moves as usize
}

impl Game {
    /// The game that opens with some legal moves, or `None` if the budget cannot pay for them.
    fn after(start: &Board, opening: &[Move], budget: &mut Budget) -> Option<Self> {
        let cost = opening.len() * start.size().area();
        if !budget.spend(cost as u64) {
            return None;
        }
        let mut board = start.clone();
        for &play in opening {
            board.take(play).ok()?;
        }
        Some(Self {
            board,
            moves: opening.to_vec(),
        })
    }

    /// Plays until the game is won or lost. Returns `None` if the budget runs out first.
    fn play_on(&mut self, budget: &mut Budget, rng: &mut Rng) -> Option<()> {
        loop {
            if !budget.spend(position_cost(&self.board)) {
                return None;
            }
            if is_hopeless(&self.board) {
                return Some(());
            }
            let Some(play) = most_appealing(&self.board, rng) else {
                return Some(());
            };
            self.board.take(play).ok()?;
            self.moves.push(play);
        }
    }
}

fn most_appealing(board: &Board, rng: &mut Rng) -> Option<Move> {
    let targets = targets(board);
    let moves = board.moves().into_iter();
    moves.max_by_key(|play| appeal(board, play.pair, &targets) + rng.random_range(0..APPEAL_NOISE))
}

/// The fuses, keys and goals. A fuse is the more urgent the shorter it is.
fn targets(board: &Board) -> Vec<Target> {
    const KEY_OR_GOAL: i64 = 20;
    const FUSE: i64 = 1000;
    /// This is added to a fuse's length, to temper the shortest.
    const FUSE_GRACE: i64 = 3;

    let mut targets = Vec::new();
    for (pos, mark) in board.marks() {
        let urgency = match mark {
            Mark::Fuse(length) => FUSE / (i64::from(length) + FUSE_GRACE),
            Mark::Key | Mark::Goal => KEY_OR_GOAL,
            Mark::Ice | Mark::Lock | Mark::Veil | Mark::Clock => continue,
        };
        targets.push(Target { pos, urgency });
    }
    targets
}

/// How much taking a pair does for the targets. It takes them, digs near them, and spares their twins.
fn appeal(board: &Board, pair: Pair, targets: &[Target]) -> i64 {
    const TAKES_IT: i64 = 100_000;
    const USES_ITS_TWINS: i64 = -1000;

    let Pair(first, second) = pair;
    let mut appeal = 0;
    for target in targets {
        let mut help = 0;
        if pair.contains(target.pos) {
            help += TAKES_IT;
        } else {
            help += nearness(first, target.pos) + nearness(second, target.pos);
            if board.kind(first) == board.kind(target.pos) {
                help += USES_ITS_TWINS;
            }
        }
        appeal += target.urgency * help;
    }
    appeal
}

/// How much it helps a target that another cell is emptied. One in line with it helps from further off.
fn nearness(pos: Pos, target: Pos) -> i64 {
    const NEIGHBOUR: i64 = 1000;

    let distance = i64::from(pos.distance(target));
    let mut nearness = NEIGHBOUR / (distance * distance);
    if pos.row == target.row || pos.col == target.col {
        nearness += NEIGHBOUR / distance;
    }
    nearness
}
