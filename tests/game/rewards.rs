//! What play earns, and what is made of a match.

use crate::player::Player;
use jiff::ToSpan;
use jiff::civil::date;
use lianliankan::game::rewards::medals::{self, Medal};
use lianliankan::game::rewards::{self, achievements, styles};
use lianliankan::game::{DailyResult, Records, levels, modes};
use lianliankan::platform::skins::{self, Skin};
use lianliankan::platform::sound::Cue;
use lianliankan::rules::{Kind, MAX_KINDS};
use lianliankan::screens::Action;
use lianliankan::screens::album::Album;
use lianliankan::screens::journey::Journey;
use lianliankan::screens::postcard::Postcard;
use std::collections::BTreeSet;
use std::time::Duration;

fn news(player: &Player) -> Vec<String> {
    player
        .app
        .shared()
        .progress
        .news(player.game().id)
        .iter()
        .map(|it| it.to_string())
        .collect()
}

#[test]
fn a_chapter_announces_each_reward_once_and_ends_with_its_postcard() {
    let (mut player, mut all) = (Player::new(), Vec::new());
    player.send(Action::from(modes::Journey::new_game(1).unwrap()));
    for level in 1..=10 {
        assert!(!rewards::has_postcard(player.records(), 1));
        player.win_in(5.0);
        player.wait(1.0);
        all.extend(
            news(&player)
                .into_iter()
                .map(|news| format!("{level} {news}")),
        );
        assert!(player.has_button("journey-map"));
        player.choose(if level < 10 {
            "next-level"
        } else {
            "postcard-open"
        });
    }
    let expected = [
        "2 New: Blossom line",
        "3 Achievement: Setting out",
        "5 New: Jade tiles",
        "5 Achievement: Bright stars",
        "9 New: Bamboo mat",
        "10 Achievement: Flawless",
        "10 Achievement: Unaided",
        "10 Achievement: On a roll",
    ];
    assert_eq!(all, expected);
    assert!(player.screen::<Postcard>().is_some());
    player.choose("postcard-next");
    assert!(player.screen::<Journey>().is_some() && player.has_button("level-11"));

    player.choose("reward-next");
    assert!(player.screen::<Album>().is_some() && !player.has_button("style-line-river"));
    player.choose("style-body-jade");
    assert_eq!(player.saved().settings.tile_body, styles::TileBody::Jade);
    player.choose("album-postcards");
    assert!(player.has_button("postcard-1") && !player.has_button("postcard-2"));
}

#[test]
fn nothing_is_earned_at_first_and_every_style_can_be() {
    let mut records = Records::default();
    assert!(
        achievements::ALL
            .iter()
            .all(|it| it.progress(&records) == 0)
    );
    assert_eq!(
        styles::next(&records).unwrap().to_string(),
        "Blossom line in 6 more stars"
    );
    records.stars = (1..=levels::last_level()).map(|level| (level, 3)).collect();
    assert_eq!(styles::next(&records), None);
}

#[test]
fn medals_go_by_par_and_a_month_may_be_caught_up_on() {
    let monday = date(2026, 2, 2);
    let result = |seconds, helped, late| DailyResult {
        time: Duration::from_secs(seconds),
        helped,
        late,
    };
    assert_eq!(medals::par(monday).as_secs(), 130);
    assert_eq!(
        [(130, false), (130, true), (195, false), (196, false)]
            .map(|(seconds, helped)| Medal::of(monday, &result(seconds, helped, false))),
        [Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze]
    );
    let mut records = Records::default();
    for day in date(2026, 2, 1).series(1.day()).take(28) {
        assert!(!medals::is_month_full(&records, monday));
        records
            .daily
            .insert(day, result(60, false, day.day() == 10));
    }
    assert!(medals::is_month_full(&records, monday));
    assert_eq!(medals::longest_streak(&records), 18);
}

#[test]
fn the_shared_result_shows_the_pace_and_not_the_board() {
    let (mut player, monday) = (Player::new(), date(2026, 2, 2));
    player.set_date(monday);
    player.start_daily(monday);
    for (nth, pair) in player.solution().into_iter().enumerate() {
        player.wait(if nth < 38 { 1.0 } else { 8.0 });
        player.take(pair);
    }
    player.wait(1.0);
    player.choose("daily-copy");
    let text = player.copied().concat();
    assert_eq!(
        text.lines().skip(1).collect::<Vec<_>>(),
        ["🥇 Par 2:10", "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟥"]
    );
}

#[test]
fn quick_pairs_raise_the_note_in_free_play_too_and_a_slow_one_starts_again() {
    let mut player = Player::on("1 1 2 2 3 3 4 4 5 5");
    for pause in [0.0, 1.0, 2.5, 3.5] {
        player.wait(pause);
        player.take_any();
    }
    let combo = |cue| {
        if let Cue::Clear { combo } = cue {
            Some(combo)
        } else {
            None
        }
    };
    assert_eq!(
        player
            .heard()
            .into_iter()
            .filter_map(combo)
            .collect::<Vec<_>>(),
        [0, 1, 2, 0]
    );
}

#[test]
fn each_board_of_a_series_has_its_own_faces_and_no_two_kinds_share_one() {
    let faces = |skin: &Skin, place: u8, kinds: usize| -> BTreeSet<usize> {
        (0..kinds)
            .map(|nth| {
                skin.choice_for(&crate::board("1 1"), place, false)
                    .face_of(Kind::nth(nth), 0)
                    .index()
            })
            .collect()
    };
    for skin in skins::BUILT_IN.map(|id| Skin::built_in(id).unwrap()) {
        assert!((0..60).all(|place| faces(&skin, place, MAX_KINDS).len() == MAX_KINDS));
    }
    let choices: BTreeSet<_> = (0..60)
        .map(|place| faces(&Skin::default(), place, 21))
        .collect();
    assert_eq!(choices.len(), 60);
}

#[test]
fn the_card_of_a_lost_board_leaves_every_tile_in_sight() {
    let mut player = Player::new();
    player.send(Action::from(modes::Journey::new_game(1).unwrap()));
    player.take_any();
    let bottom = |player: &Player| {
        let board = player.play().geometry(player.app.shared()).with_ring();
        board.y + board.height
    };
    let before = bottom(&player);
    player.wait(90.0);
    assert!(player.has_button("overtime") && bottom(&player) < before - 140.0);
}
