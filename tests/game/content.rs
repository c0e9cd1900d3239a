//! What is in `resources`: shapes, lessons and languages.

use crate::files;
use lianliankan::deal::{Difficulty, Request, Variety, deal};
use lianliankan::game::levels;
use lianliankan::game::modes::{Lesson, Presentation, lesson};
use lianliankan::game::rating::Rank;
use lianliankan::game::{names, rewards, shapes};
use lianliankan::i18n::{best_language, languages};
use lianliankan::platform::skins::{BUILT_IN, Skin};
use lianliankan::rules::{Kind, MAX_KINDS, Mechanic, PairError, Shift};
use lianliankan::solver::{Verdict, solve};
use lianliankan::versus::rivals::{self, Occasion};
use lianliankan::versus::{Prop, maps};
use std::collections::{BTreeMap, BTreeSet};

// Raise this count when a language is added.
const LANGUAGES: usize = 10;
const FEWEST_SHAPES: usize = 16;

#[test]
fn every_shape_file_is_read() {
    let shape_count = shapes::all_built_in().len();
    assert_eq!(shape_count, files("resources/shapes").len());
    assert!(shape_count >= FEWEST_SHAPES);
}

#[test]
fn a_shape_is_found_by_its_id() {
    for id in ["circle", "star", "heart"] {
        assert!(shapes::built_in(id).is_some(), "{id}");
    }
}

#[test]
fn every_shape_deals_twenty_pairs_under_every_shift_rule() {
    let mut deals = 0;
    for shape in shapes::all_built_in() {
        for &shift in Shift::ALL.iter() {
            let request = Request {
                layout: shape.layout.clone().with_shift(shift),
                variety: Variety::Copies(4),
                difficulty: Difficulty::Normal,
                seed: 1,
            };
            let is_large_enough = deal(&request).is_ok_and(|dealt| dealt.board.pairs_left() >= 20);
            assert!(is_large_enough, "{} {shift}", shape.id);
            deals += 1;
        }
    }
    assert!(deals >= FEWEST_SHAPES * Shift::ALL.len());
}

#[test]
fn the_lesson_shows_no_turn_one_two_and_too_many() {
    let mut turns = Vec::new();
    for step in 1..=lesson::STEPS {
        let lesson = Lesson { step };
        let board = lesson.board().unwrap();
        let guide = lesson.guide(&board).unwrap();
        turns.push(board.path(guide.pair).map(|path| path.turns()));
    }
    assert_eq!(turns, [Ok(0), Ok(1), Ok(2), Err(PairError::Blocked)]);
}

#[test]
fn every_board_of_the_lesson_can_be_won() {
    for step in 1..=lesson::STEPS {
        let board = Lesson { step }.board().unwrap();
        assert!(matches!(solve(&board), Verdict::Winnable(_)), "step {step}");
    }
}

/// The id of each message of a language, with the variables that it uses.
fn messages(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let project = env!("CARGO_MANIFEST_DIR");
    let path = format!("{project}/resources/locales/{tag}/lianliankan.ftl");
    let text = std::fs::read_to_string(path).unwrap();
    let parsed = fluent_bundle::FluentResource::try_new(text.clone());
    assert!(parsed.is_ok(), "{tag} does not parse");

    let mut messages: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut id = "";
    for line in text.lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        // Any other line goes on with the message before it.
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap();
        }
        let variables = messages.entry(id.to_owned()).or_default();
        for after_dollar in line.split('$').skip(1) {
            let name = after_dollar.chars().take_while(char::is_ascii_lowercase);
            variables.insert(name.collect());
        }
    }
    messages
}

#[test]
fn every_language_has_every_message() {
    assert_eq!(languages().len(), LANGUAGES);
    let english = messages("en");
    assert!(english.len() >= 500);
    for tag in languages() {
        assert_eq!(messages(tag), english, "{tag}");
    }
}

/// Checks ids that are made from data. The compiler checks those that are written out in `t!`.
#[track_caller]
fn assert_messages_exist(ids: &[String]) {
    assert!(!ids.is_empty());
    let known = messages("en");
    let missing: Vec<&String> = ids.iter().filter(|&id| !known.contains_key(id)).collect();
    assert!(missing.is_empty(), "English lacks {missing:?}");
}

#[test]
fn the_calendar_has_its_messages() {
    let mut ids = Vec::new();
    for month in 1..=12 {
        ids.push(format!("month-{month}"));
    }
    for weekday in 1..=7 {
        ids.push(format!("weekday-{weekday}"));
    }
    assert_messages_exist(&ids);
}

#[test]
fn every_step_of_the_lesson_has_its_messages() {
    let mut ids = Vec::new();
    for step in 1..=lesson::STEPS {
        ids.push(format!("lesson-{step}"));
        ids.push(format!("lesson-{step}-title"));
    }
    assert_messages_exist(&ids);
}

#[test]
fn every_shape_has_its_name() {
    let mut ids = Vec::new();
    for shape in shapes::all_built_in() {
        ids.push(format!("shape-{}", shape.id));
    }
    assert_messages_exist(&ids);
}

#[test]
fn every_shift_rule_has_its_messages() {
    let mut ids = Vec::new();
    for shift in Shift::ALL {
        ids.push(format!("shift-{shift}"));
        ids.push(format!("shift-{shift}-explained"));
    }
    assert_messages_exist(&ids);
}

#[test]
fn every_theme_of_puzzles_has_its_messages() {
    let mut ids = Vec::new();
    for theme in lianliankan::puzzles::Theme::ALL {
        ids.push(format!("motif-{theme}"));
        ids.push(format!("motif-{theme}-lesson"));
    }
    assert_messages_exist(&ids);
}

#[test]
fn every_mechanic_has_its_messages() {
    let mut ids = Vec::new();
    for mechanic in Mechanic::ALL {
        ids.push(format!("mechanic-{mechanic}"));
        ids.push(format!("mechanic-{mechanic}-explained"));
    }
    for mark in ["ice", "lock", "key", "goal", "clock"] {
        ids.push(format!("say-{mark}"));
    }
    assert_messages_exist(&ids);
}

#[test]
fn every_level_has_its_messages() {
    let mut ids = Vec::new();
    for (_, level) in levels::all() {
        if let Some(news) = &level.news {
            ids.push(news.clone());
        }
        if let Some(shape) = level.shape() {
            ids.push(format!("shape-{shape}"));
        }
    }
    assert_messages_exist(&ids);
}

#[test]
fn every_chapter_has_its_messages() {
    let mut ids = Vec::new();
    for chapter in 1..=levels::last_chapter() {
        ids.push(format!("chapter-{chapter}"));
        ids.push(format!("postcard-{chapter}"));
        if let Some(side_path) = names::side_path(chapter) {
            ids.push(side_path.id().to_owned());
        }
    }
    assert_messages_exist(&ids);
}

#[test]
fn every_reward_has_its_messages() {
    let mut ids = Vec::new();
    for style in rewards::styles::ALL {
        ids.push(style.name().id().to_owned());
    }
    for achievement in &rewards::achievements::ALL {
        ids.push(achievement.name().id().to_owned());
        ids.push(achievement.task().id().to_owned());
    }
    assert_messages_exist(&ids);
}

#[test]
fn every_charm_and_boss_has_its_messages() {
    let mut ids = Vec::new();
    for charm in lianliankan::game::expedition::Charm::ALL {
        ids.extend([charm.name(), charm.explained()].map(|words| words.id().to_owned()));
    }
    for boss in files("resources/bosses") {
        ids.push(format!("shape-{}", boss.file_stem().unwrap().display()));
    }
    assert_messages_exist(&ids);
}

#[test]
fn versus_has_its_messages() {
    let mut ids = Vec::new();
    for prop in Prop::ALL {
        ids.push(prop.name().id().to_owned());
        ids.push(prop.explained().id().to_owned());
    }
    for map in maps::built_in() {
        ids.push(map.name().id().to_owned());
    }
    for rank in Rank::ALL {
        ids.push(rank.name().id().to_owned());
    }
    for failure in lianliankan::net::Failure::ALL {
        ids.extend([failure.title(), failure.advice()].map(|words| words.id().to_owned()));
    }
    for remark in lianliankan::net::Remark::ALL {
        ids.push(remark.words().id().to_owned());
    }
    for contest in ["solo", "teams", "coop"] {
        ids.push(format!("contest-{contest}"));
        ids.push(format!("contest-{contest}-explained"));
    }
    for rival in &rivals::ALL {
        for &occasion in Occasion::ALL {
            ids.push(rival.says(occasion).id().to_owned());
        }
        ids.push(rival.tactic_explained().id().to_owned());
        ids.push(rival.name().id().to_owned());
        ids.push(rival.temperament().id().to_owned());
    }
    assert_messages_exist(&ids);
}

#[test]
fn everyone_has_a_portrait_for_each_mood() {
    let portraits = files("resources/art/portraits");
    let rivals = rivals::ALL.iter().map(|rival| rival.id);
    for sitter in rivals.chain(["traveller", "companion"]) {
        for mood in ["calm", "glad", "upset"] {
            let name = format!("{sitter}-{mood}.svg");
            assert!(portraits.iter().any(|path| path.ends_with(&name)), "{name}");
        }
    }
}

#[test]
fn the_built_in_skins_have_their_messages() {
    let mut ids = Vec::new();
    for skin_id in BUILT_IN {
        ids.push(format!("skin-{skin_id}"));
    }
    for skin_id in ["garden", "mahjong"] {
        let skin = Skin::built_in(skin_id).unwrap();
        for face in 0..MAX_KINDS {
            ids.push(skin.name_of(Kind::nth(face)).id().to_owned());
        }
    }
    assert_messages_exist(&ids);
}

#[test]
fn the_systems_locale_picks_the_language() {
    let cases = [
        ("zh_CN.UTF-8", "zh-CN"),
        ("zh-Hans-HK", "zh-CN"),
        ("zh_TW", "zh-TW"),
        ("zh_HK", "zh-TW"),
        ("zh-Hant", "zh-TW"),
        ("zh_SG", "zh-CN"),
        ("pl:ja_JP", "ja"),
        ("en-GB:zh", "en"),
        ("fr_CA", "fr"),
        ("C", "en"),
        ("", "en"),
    ];
    for (locale_list, language) in cases {
        let locales: Vec<&str> = locale_list.split(':').collect();
        assert_eq!(best_language(&locales), language, "{locale_list:?}");
    }
}

#[test]
fn a_list_is_shown_without_the_stops_before_its_dots() {
    let shown = |text: &str| lianliankan::i18n::without_inner_stops(text.into());
    assert_eq!(shown("Win ten. · 1 / 10"), "Win ten · 1 / 10");
    assert_eq!(shown("赢十局。 · 很好。"), "赢十局 · 很好。");
}
