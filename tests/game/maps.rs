//! The maps of Versus, and how the rivals fare on them.

use lianliankan::deal::grade;
use lianliankan::game::Settings;
use lianliankan::game::line_up::{Contest, RIVAL_COUNT};
use lianliankan::player::PlayerId;
use lianliankan::rules::{Cell, Mechanic, Shift};
use lianliankan::versus::{
    Driver, HeadStart, Map, Match, MatchSetup, SeatId, SeatSetup, arrange, computer, maps, rivals,
};
use std::time::Duration;

const FIRST: SeatId = SeatId(0);
const SECOND: SeatId = SeatId(1);

fn played_out(setup: MatchSetup) -> Match {
    let mut game = Match::new(setup).unwrap();
    computer::play_until(&mut game, Duration::from_secs(3600));
    assert!(game.is_over());
    game
}

#[test]
fn there_are_maps_of_every_sort() {
    let all = maps::built_in();
    assert_eq!(all.len(), crate::files("resources/maps").len());
    assert!(all.len() >= 24);
    let count = |is_of_sort: fn(&Map) -> bool| all.iter().filter(|map| is_of_sort(map)).count();
    let sorts: [fn(&Map) -> bool; 4] = [
        |map| map.layout.board.shift() != Shift::None,
        |map| map.layout.board.has_crates(),
        |map| Mechanic::on(&map.layout.board).any(|mechanic| mechanic == Mechanic::Ice),
        |map| {
            map.size()
                .positions()
                .any(|pos| map.layout.board.cell(pos) == Cell::Stone)
        },
    ];
    for sort in sorts {
        assert!(count(sort) >= 3);
    }
}

#[test]
fn every_map_forgives_careless_play_more_often_than_not() {
    let mut harsh = Vec::new();
    for map in maps::built_in() {
        let mut share = 0.0;
        for seed in 0..10 {
            let people = [PlayerId::FIRST, PlayerId::SECOND].map(Driver::Person);
            let setup = MatchSetup::race(seed, map.clone(), SeatSetup::each_for_themselves(people));
            let game = Match::new(setup).unwrap();
            share += grade(game.seat(FIRST).board(), 10, seed).win_share() / 10.0;
        }
        if share < 0.5 {
            harsh.push((&map.id, share));
        }
    }
    assert_eq!(harsh, []);
}

/// `cargo bench --bench figures -- rivals` measures each step over 1,000 matches.
#[test]
fn a_rival_beats_the_one_below_it_and_keeps_its_pace_with_props_or_without() {
    const MATCHES: u64 = 40;
    for has_props in [false, true] {
        let mut wins = 0;
        for rank in 1..RIVAL_COUNT {
            let mut seconds = 0.0;
            let mut pairs = 0.0;
            for seed in 0..MATCHES {
                let mut setup = arrange::on_ladder(rank, has_props, seed + 100 * u64::from(rank));
                setup.seats[0].driver = Driver::Computer { rank: rank - 1 };
                let game = played_out(setup);
                wins += u64::from(game.has_won(SECOND));
                seconds += game.time().as_secs_f32();
                pairs += f32::from(game.seat(SECOND).pairs_taken);
            }
            let pace_ratio = seconds / pairs / rivals::of_rank(rank).pace;
            assert!((0.8..1.25).contains(&pace_ratio), "{rank}: {pace_ratio}");
        }
        let percent = 100 * wins / (MATCHES * u64::from(RIVAL_COUNT - 1));
        assert!((65..=85).contains(&percent), "{percent}");
    }
}

#[test]
fn a_head_start_lets_a_player_three_times_slower_win_a_fair_share() {
    let wins_with = |head_start: HeadStart| {
        let mut wins = 0;
        for seed in 0..60 {
            let mut setup = arrange::on_ladder(5, false, seed);
            setup.seats[0].driver = Driver::Computer { rank: 0 };
            setup.seats[0].head_start = head_start;
            wins += usize::from(played_out(setup).has_won(FIRST));
        }
        wins
    };
    assert_eq!(wins_with(HeadStart::NONE), 0);
    let wins = wins_with(HeadStart::nearest(60));
    assert!((15..=45).contains(&wins), "{wins}");
}

#[test]
fn computers_share_a_board_without_blocking_each_other() {
    let settings = Settings {
        contest: Contest::Coop,
        seats: lianliankan::game::line_up::against_rivals(5),
        ..Settings::default()
    };
    let mut cleared = 0;
    for seed in 0..30 {
        let mut setup = arrange::as_set_up(&settings, &[], seed);
        setup.seats[0].driver = Driver::Computer { rank: 1 };
        let game = played_out(setup);
        assert!(
            game.seat_ids()
                .all(|id| game.seat(id).board() == game.seat(FIRST).board())
        );
        let replayed = Match::replay(game.setup().clone(), game.log(), game.time());
        assert_eq!(replayed.as_ref(), Some(&game));
        cleared += usize::from(game.has_won(FIRST));
    }
    assert!(cleared >= 20, "{cleared}");
}
