//! Every level, dealt as the game deals it and played by simulation.

use crate::{board, files};
use lianliankan::deal::{Difficulty, FEWEST_PAIRS_TO_GOALS, grade, idle_mechanic};
use lianliankan::game::levels::{self, Level};
use lianliankan::game::modes::MechanicLesson;
use lianliankan::game::{Seal, Source, pace};
use lianliankan::rules::{Board, Cell, Mark, Mechanic, Move, Shift};
use lianliankan::solver::quick::Rng;
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

// Raise these counts when a level is added.
const MAIN_ROAD_LEVELS: u8 = 80;
const ALL_LEVELS: usize = 110;
const LEVEL_FILES: usize = 71;
const SIDE_PATHS: u8 = 6;

const DEALS: u64 = 24;

struct Audited {
    number: u8,
    level: &'static Level,
    /// The seconds that the model of a player takes.
    seconds: f64,
    deals: Vec<Board>,
}

impl Audited {
    fn has(&self, mechanic: Mechanic) -> bool {
        Mechanic::on(&self.deals[0]).any(|other| other == mechanic)
    }
}

/// Every level is dealt many times, so the tests share the results.
static AUDITED: LazyLock<Vec<Audited>> = LazyLock::new(|| {
    let audit = |(number, level): (u8, &'static Level)| Audited {
        number,
        level,
        seconds: pace::expected_seconds(level).unwrap(),
        deals: (100..100 + DEALS)
            .map(|seed| level.deal(seed).unwrap())
            .collect(),
    };
    let audited: Vec<_> = levels::all().map(audit).collect();
    assert_eq!(audited.len(), ALL_LEVELS);
    audited
});

/// Fails with every level that `fault` finds something wrong with.
#[track_caller]
fn audit(fault: impl Fn(&Audited) -> Option<String>) {
    let describe = |level: &Audited| Some(format!("level {}: {}", level.number, fault(level)?));
    let faults: Vec<String> = AUDITED.iter().filter_map(describe).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

fn level(number: u8) -> &'static Level {
    levels::level(number).unwrap()
}

/// Every way from the first level to the last.
fn routes() -> Vec<Vec<u8>> {
    let mut whole = Vec::new();
    let mut begun = vec![vec![1]];
    while let Some(route) = begun.pop() {
        let onward = levels::all_after(*route.last().unwrap());
        begun.extend(onward.iter().map(|&next| [&route[..], &[next]].concat()));
        if onward.is_empty() {
            whole.push(route);
        }
    }
    assert_eq!(whole.len(), 1 << SIDE_PATHS);
    whole
}

#[test]
fn the_journey_has_all_its_levels() {
    assert_eq!(levels::last_level(), MAIN_ROAD_LEVELS);
    assert_eq!(levels::all().count(), ALL_LEVELS);
    // The one more is `pack.toml`.
    assert_eq!(files("resources/journey").len(), LEVEL_FILES + 1);
    for route in routes() {
        assert_eq!(route.len(), usize::from(MAIN_ROAD_LEVELS));
    }
}

#[test]
fn every_par_is_what_the_model_gives() {
    audit(|it| {
        let error = (it.level.par as f64 / it.seconds - 1.0).abs();
        (error >= 0.05).then(|| format!("par should be {:.0}", it.seconds))
    });
}

#[test]
fn every_countdown_leaves_the_model_time_to_spare() {
    audit(|it| {
        let allowed = it.level.longest_countdown() as f64;
        (allowed < 1.4 * it.seconds).then(|| format!("{allowed} s are too few"))
    });
}

#[test]
fn what_a_level_is_about_matters_on_every_deal() {
    audit(|it| {
        let idle = it.deals.iter().find_map(idle_mechanic)?;
        Some(format!("{idle} does not matter"))
    });
}

#[test]
fn a_level_with_clocks_is_tight_without_them() {
    audit(|it| {
        let is_ample = it.level.limit as f64 > 1.2 * it.seconds;
        (it.has(Mechanic::Clock) && is_ample).then(|| "its clocks are not needed".into())
    });
}

#[test]
fn crates_stand_in_the_way_on_every_deal() {
    let without_crates = |board: &Board| self::board(&board.to_string().replace("+crate", "."));
    audit(|it| {
        let blocks_a_pair = |deal: &Board| {
            let positions = (0..8).flat_map(|seed| random_game(deal, seed, Board::moves));
            let mut with_crates = positions.filter(|board| board.has_crates() && board.has_move());
            with_crates.any(|board| without_crates(&board).open_pairs() != board.open_pairs())
        };
        let matters = !it.has(Mechanic::Crate) || it.deals.iter().all(blocks_a_pair);
        (!matters).then(|| "no crate blocks a pair".into())
    });
}

/// The positions of a game in which each move is drawn from those that `moves` gives.
fn random_game(start: &Board, seed: u64, moves: fn(&Board) -> Vec<Move>) -> Vec<Board> {
    let mut rng = Rng::seed_from_u64(seed);
    let mut board = start.clone();
    let mut positions = vec![board.clone()];
    while let Some(&play) = moves(&board).choose(&mut rng) {
        board.take(play).unwrap();
        positions.push(board.clone());
    }
    positions
}

#[test]
fn no_goal_level_is_won_in_fewer_than_eight_pairs() {
    audit(|it| {
        for deal in &it.deals {
            // A pair takes at most two flags, and both of one kind.
            let flags = |kind| {
                let has_flag =
                    |&(pos, other): &_| other == kind && deal.mark(pos) == Some(Mark::Goal);
                deal.tiles().filter(has_flag).count()
            };
            let pairs: usize = deal
                .kinds()
                .into_iter()
                .map(|kind| flags(kind).div_ceil(2))
                .sum();
            if it.has(Mechanic::Goal) && pairs < FEWEST_PAIRS_TO_GOALS {
                return Some(format!("{pairs} pairs may win\n{deal}"));
            }
        }
        None
    });
}

fn lines_only(board: &Board) -> Vec<Move> {
    board.open_pairs().into_iter().map(Move::from).collect()
}

#[test]
fn no_game_without_a_push_clears_a_level_with_pushing() {
    assert!(AUDITED.iter().filter(|it| it.has(Mechanic::Push)).count() >= 8);
    audit(|it| {
        let is_cleared =
            |deal| (0..10).any(|seed| random_game(deal, seed, lines_only).pop().unwrap().is_won());
        (it.has(Mechanic::Push) && it.deals.iter().any(is_cleared))
            .then(|| "no push is needed".into())
    });
}

#[test]
fn the_lesson_on_pushing_begins_with_a_push_and_cannot_be_lost() {
    let lesson = MechanicLesson {
        mechanic: Mechanic::Push,
        level: 23,
    };
    let Source::Ready(deal) = lesson.new_game().unwrap().source else {
        panic!("a lesson is not dealt");
    };
    assert_eq!(lines_only(&deal.board), []);
    assert!(grade(&deal.board, 50, 1).win_share() >= 1.0);
}

#[test]
fn after_the_first_chapters_random_play_neither_always_wins_nor_always_loses() {
    audit(|it| {
        let is_gentle =
            it.number <= 20 || levels::step_on_side(it.number).is_some_and(|step| step <= 2);
        let shares = it
            .deals
            .iter()
            .zip(0..)
            .map(|(deal, seed)| grade(deal, 20, seed).win_share());
        let share = shares.sum::<f64>() / DEALS as f64;
        let is_off = share < 0.03 || (share > 0.97 && !is_gentle);
        is_off.then(|| format!("random play wins {:.0} %", 100.0 * share))
    });
}

/// The most moves that `counts` in some games of a player who looks for them.
fn most_in_a_game(deal: &Board, counts: impl Fn(&Board, Move) -> bool) -> u16 {
    let mut rng = Rng::seed_from_u64(1);
    let mut most = 0;
    for _ in 0..12 {
        let mut board = deal.clone();
        let mut count = 0;
        loop {
            let mut moves = board.moves();
            moves.shuffle(&mut rng);
            let Some(&play) = moves.iter().max_by_key(|&&play| counts(&board, play)) else {
                break;
            };
            count += u16::from(counts(&board, play));
            board.take(play).unwrap();
        }
        // The game need not be won: a shuffle leaves a dead end, and the count goes on.
        most = count.max(most);
    }
    most
}

#[test]
fn every_seal_is_within_reach_on_every_deal() {
    audit(|it| {
        let has_two_turns = |board: &Board, play| board.path(play).unwrap().turns() == 2;
        let reach = |deal: &Board| match it.level.seal.unwrap() {
            Seal::Bends(goal) => (most_in_a_game(deal, has_two_turns), goal),
            Seal::Pushes(goal) => (most_in_a_game(deal, |_, play| play.push.is_some()), goal),
            Seal::Chain(goal) => (most_in_a_game(deal, |_, _| true), goal),
            Seal::Steady(_) | Seal::NoUndo | Seal::FirstTry => (0, 0),
        };
        let (least, goal) = it.deals.iter().map(reach).min().unwrap();
        (least < goal).then(|| format!("the seal needs {goal}, and a deal gives {least}"))
    });
}

fn mean_par(numbers: &[u8]) -> f64 {
    numbers
        .iter()
        .map(|&number| level(number).par as f64)
        .sum::<f64>()
        / numbers.len() as f64
}

#[test]
fn par_rises_from_chapter_to_chapter_on_the_main_road_and_on_the_side_paths() {
    let main_road: Vec<u8> = (1..=MAIN_ROAD_LEVELS).collect();
    let by_side_paths = routes()
        .into_iter()
        .max_by_key(|route| route.iter().filter(|&&it| it > 100).count());
    for route in [main_road, by_side_paths.unwrap()] {
        let means: Vec<f64> = route.chunks(10).map(mean_par).collect();
        assert!(
            means.windows(2).all(|two| two[1] > 1.03 * two[0]),
            "{means:.0?}"
        );
    }
}

#[test]
fn each_chapter_is_a_wave() {
    for chapter in 1..=levels::last_chapter() {
        let numbers: Vec<u8> = levels::of_chapter(chapter).collect();
        let mean = mean_par(&numbers);
        assert!(
            mean_par(&numbers[..1]) < mean,
            "chapter {chapter} begins hard"
        );
        assert!(
            mean_par(&numbers[9..]) > mean,
            "chapter {chapter} ends easy"
        );
        assert!(
            mean_par(&numbers[..5]) < mean_par(&numbers[5..]),
            "chapter {chapter}"
        );
    }
    for chapter in 1..=SIDE_PATHS {
        let pars: Vec<u64> = levels::beside(chapter)
            .unwrap()
            .map(|number| level(number).par)
            .collect();
        assert!(pars[..4].is_sorted(), "beside chapter {chapter}");
    }
}

#[test]
fn the_countdown_tightens_steadily_along_the_main_road() {
    let ease = |level: &Level| level.longest_countdown() as f64 / level.par as f64;
    let eases: Vec<f64> = levels::levels().iter().map(ease).collect();
    for (number, two) in (2..).zip(eases.windows(2)) {
        assert!(
            (two[1] / two[0] - 1.0).abs() < 0.06,
            "level {number}: {two:.2?}"
        );
    }
    let by_five: Vec<f64> = eases
        .chunks(5)
        .map(|five| -five.iter().sum::<f64>())
        .collect();
    assert!(by_five.is_sorted());
}

/// What sets a level apart: each of its traits, and each two of them together.
fn traits_of(number: u8) -> BTreeSet<String> {
    let level = level(number);
    let board = &level.layout().unwrap().board;
    let mut single: Vec<String> = Mechanic::on(board)
        .map(|mechanic| mechanic.to_string())
        .collect();
    single.extend((level.shift() != Shift::None).then(|| level.shift().to_string()));
    let has_stones = board
        .size()
        .positions()
        .any(|pos| board.cell(pos) == Cell::Stone);
    single.extend(has_stones.then(|| "stones".into()));
    single.extend(levels::is_puzzle(number).then(|| "puzzle".into()));
    single
        .extend((level.difficulty.unwrap_or_default() == Difficulty::Hard).then(|| "hard".into()));
    let mut traits = BTreeSet::from_iter(single.clone());
    for (index, first) in single.iter().enumerate() {
        traits.extend(
            single[index + 1..]
                .iter()
                .map(|second| format!("{first} with {second}")),
        );
    }
    traits
}

#[test]
fn on_every_route_something_new_comes_at_least_every_five_levels() {
    for route in routes() {
        let mut met = HashSet::new();
        let mut since_new = 0;
        for &number in &route {
            let known = met.len();
            met.extend(traits_of(number));
            since_new = if met.len() > known { 0 } else { since_new + 1 };
            assert!(
                since_new < 5,
                "nothing new up to level {number} of {route:?}"
            );
        }
    }
}

#[test]
fn on_every_route_ice_comes_within_ten_minutes_and_clocks_and_pushing_within_two_hours() {
    for route in routes() {
        // A new player is taken to need every countdown to its last second.
        let minutes_until = |mechanic: &str| {
            let before = route
                .iter()
                .take_while(|&&number| !traits_of(number).contains(mechanic));
            before
                .map(|&number| level(number).longest_countdown())
                .sum::<u64>()
                / 60
        };
        assert!(minutes_until("ice") < 10, "{route:?}");
        assert!(minutes_until("clock") < 120, "{route:?}");
        assert!(minutes_until("push") < 120, "{route:?}");
    }
}

#[test]
fn the_first_level_with_each_shift_rule_on_the_main_road_explains_it() {
    for &shift in &Shift::ALL[1..] {
        let first = levels::levels()
            .iter()
            .find(|level| level.shift() == shift)
            .unwrap();
        assert_eq!(
            first.news,
            Some(format!("shift-{shift}-explained")),
            "{first:?}"
        );
    }
}
