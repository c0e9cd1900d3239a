//! Random messages through `update`: whatever is on screen is pressed, and so is much that is not.
//! Jobs finish and saves are written late and out of order, and the disk fails now and then.

use crate::player::{Player, TRAP};
use lianliankan::app::Message;
use lianliankan::game::{Category, Game, Settings};
use lianliankan::rules::{Direction, Mechanic, Pos, Shift, Size};
use lianliankan::screens::play::{self, Play};
use lianliankan::screens::{
    self, Action, best_times, daily, editor, journey, review, shapes, versus,
};
use lianliankan::widgets::board::CellInput;
use lianliankan::widgets::board::strokes::Stroke;
use lianliankan::widgets::{Input, Key};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;
use std::time::Duration;

type Rng = Xoshiro256PlusPlus;

fn settings(rng: &mut Rng) -> Settings {
    let skins = ["garden", "food", "mahjong", "contrast", "own/gone"];
    Settings {
        size: Size::clamped(rng.random_range(1..9), rng.random_range(1..7)),
        shape: [None, None, Some("diamond"), Some("gone")]
            .choose(rng)
            .unwrap()
            .map(String::from),
        copies: rng.random_range(0..7),
        shift: *Shift::ALL.choose(rng).unwrap(),
        countdown: rng.random(),
        special: Mechanic::ALL.get(rng.random_range(0..16)).copied(),
        is_heavy: rng.random(),
        coach: rng.random_ratio(1, 8),
        reduced_motion: rng.random(),
        volume: rng.random(),
        skin: skins.choose(rng).unwrap().to_string(),
        language: [None, Some("zh-CN"), Some("tlh")]
            .choose(rng)
            .unwrap()
            .map(String::from),
        ..Settings::default()
    }
}

/// Mostly a tile of an open pair, so that games get somewhere.
fn good_press(rng: &mut Rng, player: &Player) -> screens::Message {
    let pairs: Vec<_> = player
        .board()
        .moves()
        .iter()
        .map(|play| play.pair)
        .collect();
    let picked = player.play().selection().picked;
    let twin = pairs
        .iter()
        .find(|pair| Some(pair.0) == picked)
        .map(|pair| pair.1);
    play::Message::Cell(CellInput::Press(
        twin.unwrap_or(pairs.choose(rng).unwrap().0),
    ))
    .into()
}

/// Building the view also checks that every message that it names exists.
fn control(rng: &mut Rng, player: &Player) -> Option<screens::Message> {
    let control = player.controls().choose(rng)?.clone();
    let messages: Vec<_> = control
        .adjust
        .into_iter()
        .flatten()
        .chain([control.press])
        .flatten()
        .collect();
    // The editor's own files go to the real disk.
    let writes = |message: &screens::Message| {
        matches!(
            message,
            screens::Message::Editor(editor::Message::Save { .. })
        )
    };
    messages
        .choose(rng)
        .filter(|message| !writes(message))
        .cloned()
}

fn stray(rng: &mut Rng, player: &Player) -> screens::Message {
    use play::Message::*;
    let pos = Pos::new(rng.random_range(0..9), rng.random_range(0..14));
    let day = player
        .now
        .date()
        .saturating_add(jiff::Span::new().days(rng.random_range(-9..3)));
    let number: u8 = rng.random_range(0..70);
    let in_play = [
        Cell(CellInput::Press(pos)),
        Cell(CellInput::ShowTwins(pos)),
        Cell(CellInput::Hold(pos)),
        Cell(CellInput::Drag(pos, Pos::new(pos.col, pos.row))),
        Hint,
        Shuffle,
        Undo,
        Redo,
        GoBack,
        Restart,
        Pause,
        Resume,
        Overtime,
        Skip,
        Review,
    ];
    let elsewhere = [
        versus::Message::Cell(CellInput::Press(pos)).into(),
        editor::Message::Stroke(
            *[Stroke::Begin(pos), Stroke::Reach(pos), Stroke::End]
                .choose(rng)
                .unwrap(),
        )
        .into(),
        Action::Confirm.into(),
        Action::Back.into(),
        Action::Continue(*Category::OF_GAMES.choose(rng).unwrap()).into(),
        Action::ChangeSettings(settings(rng).into()).into(),
        review::Message::GoTo(number.into()).into(),
        journey::Message::Play(number).into(),
        journey::Message::ShowChapter(number).into(),
        daily::Message::Pick(day).into(),
        shapes::Message::ShowPage(number.into()).into(),
        best_times::Message::ShowTable(number.into()).into(),
        best_times::Message::Review(number.into()).into(),
    ];
    if rng.random() {
        (*in_play.choose(rng).unwrap()).into()
    } else {
        elsewhere.choose(rng).cloned().unwrap()
    }
}

fn outside(rng: &mut Rng, player: &Player) -> Message {
    use Key::*;
    let (arrow, backwards) = (Arrow(*Direction::ALL.choose(rng).unwrap()), rng.random());
    let keys = [
        arrow,
        Pick,
        Tab { backwards },
        Escape,
        First,
        Last,
        Pause,
        Twins,
        Undo,
        Redo,
        Copy,
        Mute,
        Help,
        Digit(rng.random_range(0..10)),
        Delete,
        Challenge,
        Zoom(1),
        Zoom(-1),
        ResetZoom,
    ];
    let position = player
        .app
        .screen()
        .game()
        .map(|game| game.board().to_string());
    let texts = [
        None,
        position.as_deref(),
        Some(TRAP),
        Some("1 2\n2 1"),
        Some("????\n?##?"),
        Some("?#\n#?"),
        Some("1 2 3"),
    ];
    match rng.random_range(0..30) {
        0 => Message::Pasted(texts.choose(rng).unwrap().map(String::from)),
        1 => Message::Minimised,
        2 => Input::Focused(rng.random()).into(),
        3 => Input::Resized(rng.random_range(0.0..2000.0), rng.random_range(0.0..1200.0)).into(),
        4..15 => Input::Key(*keys.choose(rng).unwrap()).into(),
        _ => Input::Tick.into(),
    }
}

fn check_saved(player: &mut Player) {
    player.disk.state().failing = 0..0;
    player.settle();
    let (saved, shared) = (player.saved(), player.app.shared());
    assert_eq!(
        (&saved.errors[..], &saved.records, &saved.settings),
        (&[][..], shared.records(), shared.settings())
    );
    for &category in Category::OF_GAMES {
        let facts = |game: &Game| {
            (
                game.id,
                game.log().to_vec(),
                game.history().clone(),
                game.score(),
            )
        };
        let on_screen = player
            .app
            .screen()
            .game()
            .filter(|game| game.rules().category() == Some(category));
        let expected = on_screen.map_or(shared.progress.unfinished(category), |game| {
            game.is_unfinished().then_some(game)
        });
        assert_eq!(
            saved.games.get(&category).map(|saved| facts(&saved.game)),
            expected.map(facts)
        );
    }
}

/// Returns the player, and the names of the screens that were reached.
pub fn run(seed: u64, messages: u64) -> (Player, BTreeSet<&'static str>) {
    let (mut rng, mut player, mut screens) =
        (Rng::seed_from_u64(seed), Player::new(), BTreeSet::new());
    // Jobs run on this thread, and one that gives up is as good a test as one that does not.
    player.effort /= 1024;
    for step in 0..messages {
        let longest = if step % 50 == 0 { 7_000_000 } else { 1_500_000 };
        player.skip(Duration::from_micros(rng.random_range(0..longest)));
        (player.is_solver_busy, player.is_disk_busy) = (true, true);
        let message = match rng.random_range(0..100) {
            0..70 if player.app.activity().takes_keys && player.screen::<Play>().is_some() => {
                Some(good_press(&mut rng, &player).into())
            }
            0..50 | 70..72 => control(&mut rng, &player).map(Message::from),
            50..82 => Some(stray(&mut rng, &player).into()),
            _ => Some(outside(&mut rng, &player)),
        };
        player.update(message.unwrap_or(Input::Tick.into()));
        while !player.jobs.is_empty() && rng.random_ratio(2, 3) {
            player.finish_job(rng.random_range(0..player.jobs.len()));
        }
        if rng.random_ratio(1, 8) {
            let first = player.disk.state().count + rng.random_range(0..200);
            player.disk.state().failing = first..first + rng.random_range(1..4);
            player.reports.extend(player.writer.write());
        }
        if rng.random()
            && let Some(report) = player.reports.pop_front()
        {
            player.update(Message::Store(report));
        }
        if let Some(play) = player.screen::<Play>() {
            let board = player.board();
            assert!(board.kind_counts().iter().all(|count| count % 2 == 0));
            assert!(
                play.selection()
                    .picked
                    .is_none_or(|pos| board.kind(pos).is_some())
            );
            assert_eq!(player.game().open_pairs() == 0, board.moves().is_empty());
        }
        if step % 100 == 99 {
            check_saved(&mut player);
        }
        player.effects.clear();
        screens.insert(player.app.screen().name());
    }
    (player, screens)
}
