//! What is in `resources`: levels, shapes, daily boards and languages.

use jiff::civil::date;
use lianliankan::game::{daily, journey, lesson, pace, shapes};
use lianliankan::rules::{Cell, Refusal, Shift};
use lianliankan::solver::{Difficulty, Request, Variety, Verdict, deal, solve};
use lianliankan::words::{language_for, languages};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

#[test]
fn the_journey_opens_with_its_six_plain_boards() {
    let opening: Vec<_> =
        journey::levels()[..6].iter().map(|level| (level.board.as_str(), level.kinds)).collect();
    assert_eq!(
        opening,
        [("6x5", 5), ("8x7", 8), ("10x9", 10), ("8x5", 10), ("12x7", 14), ("12x7", 21)]
    );
    assert_eq!(journey::last_level(), 60);
}

#[test]
fn every_level_deals_and_its_par_is_what_the_model_gives() {
    for (level, number) in journey::levels().iter().zip(1..) {
        let seconds = pace::expected_seconds(&level.request(0).unwrap()).unwrap();
        assert!(
            (level.par as f64 / seconds - 1.0).abs() < 0.05,
            "level {number}: par should be {seconds:.0}"
        );
        assert!(level.limit as f64 >= 1.4 * seconds - 1.0, "level {number}");
    }
}

#[test]
fn difficulty_rises_every_five_levels() {
    let pace = |level: &journey::Level| {
        level.par as f64 / level.request(0).unwrap().layout.tile_count() as f64
    };
    let pressure = |level: &journey::Level| level.par as f64 / level.limit as f64;
    let sums = |levels: &[journey::Level], measure: &dyn Fn(&journey::Level) -> f64| {
        levels.chunks(5).map(|five| five.iter().map(measure).sum()).collect::<Vec<f64>>()
    };
    assert!(sums(journey::levels(), &pace).is_sorted());
    // The opening has its one tight clock.
    assert!(sums(&journey::levels()[5..], &pressure).is_sorted());
}

#[test]
fn each_new_thing_comes_alone_and_is_explained() {
    let mut met = BTreeSet::from(["none"]);
    for level in journey::levels() {
        let board = level.request(0).unwrap().layout.board;
        let has_stones = board.size().positions().any(|pos| board.cell(pos) == Cell::Stone);
        let things = [
            Some(level.shift.name()),
            level.size().is_none().then_some("shapes"),
            has_stones.then_some("stones"),
        ];
        let new: Vec<&str> =
            things.into_iter().flatten().filter(|thing| met.insert(thing)).collect();
        assert!(
            new.len() <= 1 && new.iter().all(|thing| level.news.as_ref().unwrap().contains(thing)),
            "{level:?}"
        );
    }
    assert_eq!(met.len(), Shift::ALL.len() + 2);
}

#[test]
fn every_shape_is_large_enough_and_deals_under_every_rule() {
    let all = shapes::all_built_in();
    assert_eq!(all.len(), files("resources/shapes").len());
    assert!(
        all.len() >= 16
            && ["circle", "star", "heart"].iter().all(|id| shapes::built_in(id).is_some())
    );
    for (shape, shift) in all.iter().flat_map(|shape| Shift::ALL.map(|shift| (shape, shift))) {
        let layout = shape.layout.clone().with_shift(shift);
        let dealt = deal(&Request {
            layout,
            variety: Variety::Copies(4),
            difficulty: Difficulty::Normal,
            seed: 1,
        });
        assert!(dealt.is_ok_and(|dealt| dealt.board.pairs_left() >= 20), "{} {shift}", shape.id);
    }
}

#[test]
fn the_lesson_shows_no_turn_one_two_and_too_many() {
    let boards = (1..=lesson::STEPS).map(|step| lesson::board(step).unwrap());
    let turns: Vec<_> = boards
        .clone()
        .map(|board| board.path(lesson::subject(&board).unwrap()).map(|path| path.turns()))
        .collect();
    assert_eq!(turns, [Ok(0), Ok(1), Ok(2), Err(Refusal::Blocked)]);
    assert!(boards.into_iter().all(|board| matches!(solve(&board), Verdict::Winnable(_))));
}

#[test]
fn daily_boards_never_change() {
    let print = |day| deal(&daily::request(day)).unwrap().board.fingerprint();
    assert_eq!(
        [date(2026, 12, 25), date(2027, 1, 5), date(2028, 2, 29), date(2036, 6, 1)].map(print),
        [11867615869469852564, 15170496398037623019, 10887844748730452311, 18189963537809400903]
    );
    let year = date(2027, 1, 1).series(jiff::Span::new().days(1)).take(365);
    let prints: BTreeSet<u64> = year.map(print).collect();
    assert_eq!(
        (prints.len(), prints.iter().fold(0, |all, print| all ^ print)),
        (365, 14685396510141980148)
    );
}

fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(folder)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(path) } else { vec![path] }).collect()
}

/// Each message of a language, with the variables that it uses.
fn messages(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let text = std::fs::read_to_string(format!(
        "{}/resources/locales/{tag}.ftl",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    assert!(fluent_bundle::FluentResource::try_new(text.clone()).is_ok(), "{tag} does not parse");
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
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
    assert!(languages().contains(&"zh-CN"));
    for tag in languages() {
        assert_eq!(messages(tag), messages("en"), "{tag}");
    }
}

#[test]
fn every_message_that_is_named_exists() {
    let known = messages("en");
    let source: String =
        files("src").iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let families = [
        "error", "toast", "notice", "trouble", "skip", "advice", "end", "ask", "hud", "price",
        "status",
    ];
    let is_id = |word: &&str| {
        word.split_once('-').is_some_and(|(family, _)| families.contains(&family))
            && !word.contains([' ', '{'])
    };
    let mut named: Vec<String> = source.split('"').filter(is_id).map(String::from).collect();
    assert!(named.len() > 80);
    named.extend(shapes::all_built_in().iter().map(|shape| format!("shape-{}", shape.id)));
    named.extend(
        Shift::ALL
            .iter()
            .flat_map(|shift| [format!("shift-{shift}"), format!("shift-{shift}-explained")]),
    );
    named.extend(journey::levels().iter().filter_map(|level| level.news.clone()));
    named.extend((1..=journey::last_chapter()).map(|chapter| format!("chapter-{chapter}")));
    named.retain(|id| !known.contains_key(id));
    assert_eq!(named, [""; 0]);
}

#[test]
fn the_systems_locale_picks_the_language() {
    assert_eq!(
        ["zh_CN.UTF-8", "zh-Hans-SG", "en-GB", "fr_FR", "C", ""].map(language_for),
        ["zh-CN", "zh-CN", "en", "en", "en", "en"]
    );
}
