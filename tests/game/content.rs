//! What is in `resources`: levels, shapes, daily boards and languages.

use crate::files;
use lianliankan::deal::{Difficulty, Request, Variety, deal};
use lianliankan::game::modes::{Lesson, ModeRules, Presentation, lesson};
use lianliankan::game::{levels, names, pace, rewards, shapes};
use lianliankan::i18n::{best_language, languages};
use lianliankan::platform::skins::Skin;
use lianliankan::rules::{Cell, Kind, Mark, Mechanic, PairError, Shift};
use lianliankan::solver::{Verdict, solve};
use lianliankan::versus::Prop;
use lianliankan::versus::rivals::LADDER;
use std::collections::{BTreeMap, BTreeSet};

#[test]
fn the_journey_opens_with_its_six_plain_boards() {
    let opening: Vec<_> = levels::levels()[..6]
        .iter()
        .map(|level| (level.board.as_str(), level.kinds))
        .collect();
    assert_eq!(
        opening,
        [
            ("6x5", 5),
            ("8x7", 8),
            ("10x9", 10),
            ("8x5", 10),
            ("12x7", 14),
            ("12x7", 21)
        ]
    );
    assert_eq!((levels::last_level(), levels::all().count()), (80, 110));
}

#[test]
fn every_level_deals_and_its_par_is_what_the_model_gives() {
    for (number, level) in levels::all() {
        let seconds = pace::expected_seconds(&level.request().unwrap()).unwrap();
        assert!(
            (level.par as f64 / seconds - 1.0).abs() < 0.05,
            "level {number}: par should be {seconds:.0}"
        );
        let clocks = level.layout().unwrap().board.count_marks(Mark::Clock);
        assert!(
            level.limit as f64 + 10.0 * clocks as f64 >= 1.4 * seconds - 1.0,
            "level {number}"
        );
    }
}

#[test]
fn difficulty_rises_every_five_levels() {
    let pace = |level: &levels::Level| {
        level.par as f64 / level.request().unwrap().layout.tile_count() as f64
    };
    let pressure = |level: &levels::Level| level.par as f64 / level.limit as f64;
    let sums = |levels: &[levels::Level], measure: &dyn Fn(&levels::Level) -> f64| {
        levels
            .chunks(5)
            .map(|five| five.iter().map(measure).sum())
            .collect::<Vec<f64>>()
    };
    assert!(sums(&levels::levels()[..60], &pace).is_sorted());
    // The opening has its one tight clock.
    assert!(sums(&levels::levels()[5..60], &pressure).is_sorted());
}

#[test]
fn each_new_thing_comes_alone_and_is_explained() {
    let mut met = BTreeSet::from(["none"]);
    for level in &levels::levels()[..60] {
        let board = level.request().unwrap().layout.board;
        let has_stones = board
            .size()
            .positions()
            .any(|pos| board.cell(pos) == Cell::Stone);
        let things = [
            Some(level.shift.name()),
            level.size().is_none().then_some("shapes"),
            has_stones.then_some("stones"),
        ];
        let new: Vec<&str> = things
            .into_iter()
            .flatten()
            .filter(|thing| met.insert(thing))
            .collect();
        assert!(
            new.len() <= 1
                && new
                    .iter()
                    .all(|thing| level.news.as_ref().unwrap().contains(thing)),
            "{level:?}"
        );
    }
    assert_eq!(met.len(), Shift::ALL.len() + 2);
}

#[test]
fn each_mechanic_has_its_lesson_first_and_the_new_levels_grow_longer() {
    let mut taught = BTreeSet::new();
    let new = levels::all()
        .filter(|&(number, _)| number > 100)
        .chain(levels::all().filter(|(number, _)| (61..=100).contains(number)));
    for (number, level) in new {
        taught.extend(level.teaches);
        let mechanics: Vec<Mechanic> = Mechanic::on(&level.layout().unwrap().board).collect();
        assert!(
            !mechanics.is_empty() && mechanics.iter().all(|it| taught.contains(it)),
            "level {number}"
        );
    }
    assert_eq!(
        (taught.len(), files("resources/levels").len()),
        (Mechanic::ALL.len(), 50)
    );
    let pars = |numbers: std::ops::RangeInclusive<u8>| {
        numbers
            .map(|number| levels::level(number).unwrap().par)
            .collect::<Vec<_>>()
    };
    assert!((1..=6).all(|chapter| pars(levels::beside(chapter).unwrap())[..4].is_sorted()));
    assert!(
        [7, 8]
            .map(|chapter| pars(levels::of_chapter(chapter)))
            .iter()
            .all(|pars| pars[..5].iter().sum::<u64>() < pars[5..].iter().sum())
    );
}

#[test]
fn every_shape_is_large_enough_and_deals_under_every_rule() {
    let all = shapes::all_built_in();
    assert_eq!(all.len(), files("resources/shapes").len());
    assert!(
        all.len() >= 16
            && ["circle", "star", "heart"]
                .iter()
                .all(|id| shapes::built_in(id).is_some())
    );
    for (shape, shift) in all
        .iter()
        .flat_map(|shape| Shift::ALL.iter().map(move |&shift| (shape, shift)))
    {
        let layout = shape.layout.clone().with_shift(shift);
        let dealt = deal(&Request {
            layout,
            variety: Variety::Copies(4),
            difficulty: Difficulty::Normal,
            seed: 1,
        });
        assert!(
            dealt.is_ok_and(|dealt| dealt.board.pairs_left() >= 20),
            "{} {shift}",
            shape.id
        );
    }
}

#[test]
fn the_lesson_shows_no_turn_one_two_and_too_many() {
    let boards = (1..=lesson::STEPS).map(|step| Lesson { step }.board().unwrap());
    let turns: Vec<_> = boards
        .clone()
        .map(|board| {
            board
                .path(Lesson { step: 1 }.guide(&board).unwrap().pair)
                .map(|path| path.turns())
        })
        .collect();
    assert_eq!(turns, [Ok(0), Ok(1), Ok(2), Err(PairError::Blocked)]);
    assert!(
        boards
            .into_iter()
            .all(|board| matches!(solve(&board), Verdict::Winnable(_)))
    );
}

/// Each message of a language, with the variables that it uses.
fn messages(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let text = std::fs::read_to_string(format!(
        "{}/resources/locales/{tag}/lianliankan.ftl",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    assert!(
        fluent_bundle::FluentResource::try_new(text.clone()).is_ok(),
        "{tag} does not parse"
    );
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split(' ').next().unwrap();
        }
        let variables = line
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(char::is_ascii_lowercase).collect());
        messages.entry(id.to_owned()).or_default().extend(variables);
    }
    messages
}

#[test]
fn every_language_has_every_message() {
    assert_eq!(languages().len(), 10);
    for tag in languages() {
        assert_eq!(messages(tag), messages("en"), "{tag}");
    }
}

/// The compiler checks the others.
#[test]
fn every_message_that_data_names_exists() {
    let known = messages("en");
    let numbered = |pattern: &'static str, last: u8| {
        (1..=last).map(move |nth| pattern.replace('N', &nth.to_string()))
    };
    let families = [
        ("month-N", 12),
        ("weekday-N", 7),
        ("lesson-N", lesson::STEPS),
        ("lesson-N-title", lesson::STEPS),
    ];
    let mut named: Vec<String> = families
        .into_iter()
        .flat_map(|(pattern, last)| numbered(pattern, last))
        .collect();
    named.extend(lianliankan::platform::skins::BUILT_IN.map(|id| format!("skin-{id}")));
    named.extend(
        shapes::all_built_in()
            .iter()
            .map(|shape| format!("shape-{}", shape.id)),
    );
    named.extend(
        Shift::ALL
            .iter()
            .flat_map(|shift| [format!("shift-{shift}"), format!("shift-{shift}-explained")]),
    );
    named.extend(levels::all().filter_map(|(_, level)| level.news.clone()));
    named.extend(levels::all().filter_map(|(_, level)| Some(format!("shape-{}", level.shape()?))));
    named.extend(
        Mechanic::ALL
            .iter()
            .flat_map(|it| [format!("mechanic-{it}"), format!("mechanic-{it}-explained")]),
    );
    named.extend(
        (1..=levels::last_chapter())
            .filter_map(names::side_path)
            .map(|it| it.id().into()),
    );
    named.extend((1..=levels::last_chapter()).map(|chapter| format!("chapter-{chapter}")));
    named.extend((1..=levels::last_chapter()).map(|chapter| format!("postcard-{chapter}")));
    named.extend(rewards::styles::ALL.map(|style| style.name().id().into()));
    let achievements = rewards::achievements::ALL
        .iter()
        .flat_map(|it| [it.name(), it.task()]);
    named.extend(achievements.map(|phrase| phrase.id().into()));
    named.extend(
        Prop::ALL
            .iter()
            .flat_map(|it| [it.name(), it.explained()])
            .map(|it| it.id().into()),
    );
    named.extend(
        LADDER
            .iter()
            .flat_map(|it| [it.name(), it.temperament()])
            .map(|it| it.id().into()),
    );
    named.extend(["ice", "lock", "key", "goal", "clock"].map(|mark| format!("say-{mark}")));
    for skin in ["garden", "mahjong"].map(|id| Skin::built_in(id).unwrap()) {
        named.extend((0..64).map(|face| skin.name_of(Kind::nth(face)).id().into()));
    }
    named.retain(|id| !known.contains_key(id));
    assert_eq!(named, [""; 0]);
}

#[test]
fn the_systems_locale_picks_the_language() {
    assert_eq!(
        [
            "zh_CN.UTF-8",
            "zh-Hans-HK",
            "zh_TW",
            "zh_HK",
            "zh-Hant",
            "zh_SG",
            "pl:ja_JP",
            "en-GB:zh",
            "fr_CA",
            "C",
            ""
        ]
        .map(|list| best_language(&list.split(':').collect::<Vec<_>>())),
        [
            "zh-CN", "zh-CN", "zh-TW", "zh-TW", "zh-TW", "zh-CN", "ja", "en", "fr", "en", "en"
        ]
    );
}
