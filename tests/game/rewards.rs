//! What play earns: postcards, styles, achievements, medals and other small pleasures.

use crate::board;
use crate::player::Player;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use lianliankan::game::modes::Journey;
use lianliankan::game::rewards::medals::{self, Medal};
use lianliankan::game::rewards::{self, achievements, styles};
use lianliankan::game::{DailyResult, Records, levels};
use lianliankan::platform::skins::{self, Skin};
use lianliankan::rules::{Kind, MAX_KINDS};
use lianliankan::screens::Action;
use lianliankan::screens::album::Album;
use lianliankan::screens::journey::JourneyMap;
use lianliankan::screens::postcard::Postcard;
use std::collections::BTreeSet;
use std::time::Duration;

/// A day whose board has a par of 130 seconds.
const MONDAY: Date = date(2026, 2, 2);

fn on_the_first_level() -> Player {
    let mut player = Player::new();
    player.send(Action::from(Journey::new_game(1).unwrap()));
    player
}

/// Wins the levels of the first chapter, and shows `on_card` each one's number and card.
fn win_the_first_chapter(mut on_card: impl FnMut(u8, &Player)) -> Player {
    let mut player = on_the_first_level();
    for level in 1..=10 {
        if level > 1 {
            player.choose("next-level");
        }
        player.pass_lessons();
        player.win_in(5.0);
        player.wait(1.0);
        on_card(level, &player);
    }
    player
}

fn on_the_first_postcard() -> Player {
    let mut player = win_the_first_chapter(|_, _| {});
    player.choose("postcard-open");
    player
}

/// A player who has won the first chapter, and has gone from Settings to the styles.
fn in_the_album() -> Player {
    let mut player = on_the_first_postcard();
    player.choose("postcard-next");
    player.go_home();
    player.choose("settings");
    player.choose("album-styles");
    assert!(player.screen::<Album>().is_some());
    player
}

#[test]
fn a_chapter_announces_each_reward_once() {
    let mut announced = Vec::new();
    win_the_first_chapter(|level, player| {
        for reward in player.app.profile().new_rewards(player.game().id) {
            announced.push(format!("{level} {reward}"));
        }
    });
    let expected = [
        "2 New: Blossom line",
        "2 Achievement: In the flow",
        "3 New: Lightning line",
        "3 Achievement: Setting out",
        "3 Achievement: Unbroken",
        "5 New: Jade tiles",
        "5 Achievement: Bright stars",
        "9 New: Bamboo mat",
        "10 Achievement: Flawless",
        "10 Achievement: Unaided",
        "10 Achievement: On a roll",
    ];
    assert_eq!(announced, expected);
}

#[test]
fn the_card_of_every_level_leads_to_the_map() {
    win_the_first_chapter(|level, player| {
        assert!(player.has_button("journey-map"), "level {level}");
    });
}

#[test]
fn a_postcard_is_earned_by_the_last_level_of_its_chapter() {
    assert!(!rewards::has_postcard(&Records::default(), 1));
    win_the_first_chapter(|level, player| {
        assert_eq!(rewards::has_postcard(player.records(), 1), level == 10);
    });
}

#[test]
fn the_postcard_of_a_chapter_leads_on_to_the_next_chapter() {
    let mut player = on_the_first_postcard();
    assert!(player.screen::<Postcard>().is_some());
    player.choose("postcard-next");
    assert!(player.screen::<JourneyMap>().is_some());
    assert!(player.has_button("level-11"));
}

#[test]
fn only_a_style_that_has_been_earned_can_be_chosen() {
    let mut player = in_the_album();
    assert!(!player.has_button("style-line-river"));
    player.choose("style-body-jade");
    assert_eq!(player.saved().settings.tile_body, styles::TileBody::Jade);
}

#[test]
fn only_a_postcard_that_has_been_earned_can_be_opened() {
    let mut player = in_the_album();
    player.choose("album-postcards");
    assert!(player.has_button("postcard-1"));
    assert!(!player.has_button("postcard-2"));
}

#[test]
fn a_newcomer_has_made_no_progress_on_any_achievement() {
    let records = Records::default();
    for achievement in &achievements::ALL {
        assert_eq!(achievement.progress(&records), 0, "{}", achievement.name());
    }
}

#[test]
fn a_newcomer_is_told_of_the_first_style() {
    let next = styles::next_by_stars(&Records::default()).unwrap().words;
    assert_eq!(next.to_string(), "Blossom line in 6 more stars");
}

#[test]
fn the_main_road_has_enough_stars_for_every_style() {
    let mut records = Records::default();
    for level in 1..=levels::last_level() {
        records.stars.insert(level, 3);
    }
    assert_eq!(styles::next_by_stars(&records), None);
}

/// A daily board that was won on its day and without help.
fn won_in(seconds: u64) -> DailyResult {
    DailyResult {
        time: Duration::from_secs(seconds),
        helped: false,
        late: false,
    }
}

#[test]
fn medals_go_by_par() {
    assert_eq!(medals::par(MONDAY).as_secs(), 130);
    assert_eq!(Medal::of(MONDAY, &won_in(130)), Medal::Gold);
    assert_eq!(Medal::of(MONDAY, &won_in(195)), Medal::Silver);
    assert_eq!(Medal::of(MONDAY, &won_in(196)), Medal::Bronze);
}

#[test]
fn help_costs_the_gold_medal() {
    let helped = DailyResult {
        helped: true,
        ..won_in(130)
    };
    assert_eq!(Medal::of(MONDAY, &helped), Medal::Silver);
}

/// The records of winning the first `days` boards of February 2026, that of the 10th late.
fn february(days: usize) -> Records {
    let mut records = Records::default();
    for day in date(2026, 2, 1).series(1.day()).take(days) {
        let late = day.day() == 10;
        records
            .daily
            .insert(day, DailyResult { late, ..won_in(60) });
    }
    records
}

#[test]
fn a_month_is_full_once_every_day_is_won_however_late() {
    for days in 0..28 {
        assert!(
            !medals::is_month_full(&february(days), MONDAY),
            "{days} days"
        );
    }
    assert!(medals::is_month_full(&february(28), MONDAY));
}

#[test]
fn a_late_win_breaks_the_longest_streak() {
    assert_eq!(medals::longest_streak(&february(28)), 18);
}

#[test]
fn the_shared_result_shows_the_pace_and_not_the_board() {
    let mut player = Player::new();
    player.set_date(MONDAY);
    player.start_daily(MONDAY);
    for (nth, pair) in player.solution().into_iter().enumerate() {
        let pause = if nth < 38 { 1.0 } else { 8.0 };
        player.wait(pause);
        player.take(pair);
    }
    player.wait(1.0);
    player.choose("daily-copy");
    let text = player.copied().concat();
    let below_the_heading: Vec<_> = text.lines().skip(1).collect();
    assert_eq!(below_the_heading, ["🥇 Par 2:10", "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟥"]);
}

#[test]
fn outside_the_arcade_too_the_note_rises_until_a_slow_pair() {
    let mut player = Player::on("1 1 2 2 3 3 4 4 5 5");
    for pause in [0.0, 1.0, 2.5, 3.5] {
        player.wait(pause);
        player.take_any();
    }
    assert_eq!(player.heard_combos(), [0, 1, 2, 0]);
}

/// The faces that a skin gives to so many kinds, at this place in a series of boards.
fn faces(skin: &Skin, place: u8, kinds: usize) -> BTreeSet<Kind> {
    let choice = skin.choice_for(&board("1 1"), place, false);
    (0..kinds)
        .map(|nth| choice.face_of(Kind::nth(nth), 0))
        .collect()
}

#[test]
fn no_two_kinds_share_a_face() {
    for id in skins::BUILT_IN {
        let skin = Skin::built_in(id).unwrap();
        for place in 0..60 {
            assert_eq!(
                faces(&skin, place, MAX_KINDS).len(),
                MAX_KINDS,
                "{id} at {place}"
            );
        }
    }
}

#[test]
fn each_board_of_a_series_has_its_own_faces() {
    let skin = Skin::default();
    let choices: BTreeSet<_> = (0..60).map(|place| faces(&skin, place, 21)).collect();
    assert_eq!(choices.len(), 60);
}

fn bottom_of_board(player: &Player) -> f32 {
    let bounds = player.play().geometry(player.app.world()).with_ring();
    bounds.y + bounds.height
}

#[test]
fn the_card_of_a_lost_board_leaves_every_tile_in_sight() {
    let mut player = on_the_first_level();
    player.take_any();
    let before = bottom_of_board(&player);
    player.wait(90.0);
    assert!(player.has_button("overtime"));
    assert!(bottom_of_board(&player) < before - 140.0);
}
