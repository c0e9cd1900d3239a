//! The rating, the rivals that it finds, and what it earns.

use crate::versus::{in_match, win};
use jiff::civil::date;
use lianliankan::game::line_up::RIVAL_COUNT;
use lianliankan::game::rating::{self, Rank, RatedResult, Rating};
use lianliankan::game::rewards::styles::{Mat, Style};
use lianliankan::game::{Change, Records};
use lianliankan::versus::{Driver, Match, SeatId, SeatSetup, arrange, computer, outcome_for};
use std::collections::BTreeSet;
use std::time::Duration;

#[test]
fn a_win_is_rated_once_however_often_it_is_entered() {
    let mut player = in_match(1);
    win(&mut player);
    let mut records = player.saved().records;
    let history: Vec<u16> = records
        .versus
        .history
        .iter()
        .map(|rating| rating.points)
        .collect();
    // By Glicko's formulas, a deviation of 250 gains 118 points from a win against an equal.
    assert_eq!(history, [800, 918]);

    let outcome = outcome_for(crate::versus::state(&player), SeatId(0), date(2027, 3, 10));
    records.apply(&Change::Ended(outcome));
    assert_eq!(&records, player.records());
}

#[test]
fn a_ladder_that_was_climbed_earlier_sets_the_first_rating() {
    let records = Records {
        ladder: 5,
        ..Records::default()
    };
    assert_eq!(records.rating().whole_points(), rating::of_rival(5));
}

#[test]
fn a_quick_match_has_different_rivals_near_any_rating() {
    let mut met = BTreeSet::new();
    for points in (800..=3000).step_by(50) {
        let setup = arrange::quick_match(points, true, points.into());
        let ranks: BTreeSet<u8> = setup.seats.iter().filter_map(SeatSetup::rank).collect();
        assert_eq!(ranks.len(), setup.seats.len() - 1);
        for &rank in &ranks {
            assert!(rating::of_rival(rank).abs_diff(points) <= 400, "{points}");
        }
        met.extend(ranks);
    }
    assert_eq!(met.len(), usize::from(RIVAL_COUNT));
    for points in [0, u16::MAX] {
        assert_eq!(arrange::quick_match(points, true, 1).seats.len(), 2);
    }
}

#[test]
fn quick_matches_find_the_strength_of_a_player_who_plays_as_crane() {
    let crane = 5;
    let mut records = Records::default();
    for seed in 0..60 {
        let mut setup = arrange::quick_match(records.rating().whole_points(), true, seed);
        setup.seats[0].driver = Driver::Computer { rank: crane };
        let mut game = Match::new(setup).unwrap();
        computer::play_until(&mut game, Duration::from_secs(3600));
        let place = game.place_of(SeatId(0));
        let result_against = |id: SeatId| RatedResult {
            rank: game.setup().seat(id).rank().unwrap(),
            is_win: place < game.place_of(id),
        };
        let results: Vec<RatedResult> = game.seat_ids().skip(1).map(result_against).collect();
        records.versus.rating = Some(records.rating().after(&results));
    }
    let points = records.rating().whole_points();
    assert!(points.abs_diff(rating::of_rival(crane)) < 200, "{points}");
}

#[test]
fn the_wildest_results_leave_a_rating_in_range() {
    for (rank, is_win) in [(0, false), (RIVAL_COUNT - 1, true), (u8::MAX, true)] {
        for points in [f32::MIN, f32::MAX] {
            let mut rating = Rating {
                points,
                deviation: points,
                volatility: points,
            }
            .clamped();
            for _ in 0..50 {
                rating = rating.after(&[RatedResult { rank, is_win }]);
                assert!((100.0..=4000.0).contains(&rating.points), "{rating:?}");
            }
        }
    }
}

#[test]
fn a_rank_that_was_once_reached_keeps_its_style_open() {
    let mut records = Records::default();
    records.versus.best_points = Rank::Bronze.least_points() - 1;
    assert!(!Style::Mat(Mat::Arena).is_open(&records));
    records.versus.best_points += 1;
    assert!(Style::Mat(Mat::Arena).is_open(&records));
}
