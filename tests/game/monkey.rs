//! Random messages through `update`, over all screens and modes.

use crate::player::{Player, TRAP};
use lianliankan::app::{
    Command, Message, Outside, ReviewCommand, Screen, Start, WindowEvent, keys::Key,
};
use lianliankan::game::{Game, Mode, Records, Settings};
use lianliankan::rules::{Direction, Pos, Shift, Size};
use lianliankan::view::{self, Art};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use std::{collections::HashSet, mem::discriminant, time::Duration};

type Dice = Xoshiro256PlusPlus;

fn one_of<T: Clone + Into<Message>>(dice: &mut Dice, choices: &[T]) -> Message {
    choices.choose(dice).unwrap().clone().into()
}

fn settings(dice: &mut Dice) -> Settings {
    Settings {
        size: Size::clamped(dice.random_range(1..9), dice.random_range(1..7)),
        shape: [None, None, Some("diamond"), Some("gone")].choose(dice).unwrap().map(String::from),
        copies: dice.random_range(0..7),
        shift: *Shift::ALL.choose(dice).unwrap(),
        countdown: dice.random(),
        coach: dice.random_ratio(1, 8),
        reduced_motion: dice.random(),
        volume: dice.random(),
        skin: ["animals", "food", "mahjong", "contrast", "own/gone"]
            .choose(dice)
            .unwrap()
            .to_string(),
        language: [None, Some("zh-CN"), Some("tlh")].choose(dice).unwrap().map(String::from),
        ..Settings::default()
    }
}

fn message(dice: &mut Dice, player: &Player) -> Message {
    use Command::*;
    let pos = Pos::new(dice.random_range(0..9), dice.random_range(0..14));
    let (number, direction) = (dice.random_range(0..70u8), *Direction::ALL.choose(dice).unwrap());
    let day = player.now.date.saturating_add(jiff::Span::new().days(dice.random_range(-9..3)));
    let play = player.app.play.as_ref();
    match dice.random_range(0..100) {
        // Mostly a tile of an open pair, so that games get somewhere.
        0..62 if player.app.takes_presses() => {
            let (pairs, selected) = (play.unwrap().board().open_pairs(), play.unwrap().selected);
            let pair = pairs.iter().find(|pair| Some(pair.0) == selected).map(|pair| pair.1);
            Press(pair.unwrap_or(pairs.choose(dice).unwrap().0)).into()
        }
        0..30 => one_of(
            dice,
            &[
                Message::Confirm,
                Resume.into(),
                Next.into(),
                Review.into(),
                Message::Back,
                Start::Continue(Mode::ALL[usize::from(number % 4)]).into(),
            ],
        ),
        30..45 => one_of(
            dice,
            &[
                ReviewCommand::Step(1),
                ReviewCommand::Step(-1),
                ReviewCommand::GoTo(number.into()),
                ReviewCommand::PlayPause,
                ReviewCommand::ToggleSolution,
                ReviewCommand::Rewind,
            ],
        ),
        45..62 => one_of(
            dice,
            &[
                Start::Journey,
                Start::Level(number),
                Start::Free,
                Start::Free,
                Start::Arcade,
                Start::Daily(day),
                Start::Lesson,
            ],
        ),
        62..82 => Message::Tick,
        82..87 => one_of(
            dice,
            &[
                Press(pos),
                ShowTwins(pos),
                Hint,
                Shuffle,
                Undo,
                Redo,
                Rewind,
                Restart,
                Pause,
                Overtime,
                NewBoard,
                SkipLesson,
            ],
        ),
        87..94 => Message::Key(
            *[
                Key::Arrow(direction),
                Key::Pick,
                Key::Tab { backwards: number % 2 == 0 },
                Key::Escape,
                Key::First,
                Key::Last,
                Key::Pause,
                Key::Twins,
                Key::Undo,
                Key::Redo,
                Key::Copy,
                Key::Mute,
                Key::Help,
            ]
            .choose(dice)
            .unwrap(),
        ),
        94..96 => one_of(
            dice,
            &[
                Screen::Home,
                Screen::Journey { chapter: number },
                Screen::FreePlay,
                Screen::Shapes { page: number.into() },
                Screen::Arcade,
                Screen::Daily(day),
                Screen::BestTimes { table: number.into() },
                Screen::Statistics,
                Screen::Settings,
                Screen::About,
                Screen::Play,
            ],
        ),
        96..98 => Message::Settings(Box::new(settings(dice))),
        98 => Outside::Pasted(
            [None, Some(TRAP), Some("1 2\n2 1"), Some("????\n?##?"), Some("?#\n#?"), Some("1 2 3")]
                .choose(dice)
                .unwrap()
                .map(String::from),
        )
        .into(),
        _ => one_of(
            dice,
            &[
                Message::Window(WindowEvent::Minimised),
                Message::Window(WindowEvent::Focused(number % 2 == 0)),
                Message::CopyDaily(day),
            ],
        ),
    }
}

fn survives_saving<
    T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
>(
    value: &T,
) {
    assert_eq!(&serde_json::from_slice::<T>(&serde_json::to_vec(value).unwrap()).unwrap(), value);
}

#[test]
fn a_hundred_thousand_random_messages_break_nothing() {
    let (mut dice, mut player, art) = (Dice::seed_from_u64(1), Player::new(), Art::default());
    let mut screens = HashSet::new();
    for step in 0..100_000 {
        player.now.instant += Duration::from_micros(
            dice.random_range(0..if step % 50 == 0 { 7_000_000 } else { 1_500_000 }),
        );
        player.is_solver_busy = dice.random_ratio(1, 5);
        let message = message(&mut dice, &player);
        player.send(message);
        if dice.random() {
            player.finish_jobs();
            player.effects.clear();
        }
        screens.insert(discriminant(&player.app.screen));
        if let Some(play) = &player.app.play {
            assert!(play.board().census().iter().all(|count| count % 2 == 0));
            assert!(play.selected.is_none_or(|pos| play.board().kind(pos).is_some()));
            assert_eq!(play.open_pairs, play.board().open_pairs().len());
        }
        for mode in Mode::ALL {
            let steps = |game: &Game| (game.id, game.round.steps().len(), game.round.help);
            assert_eq!(
                player.disk.games.get(&mode).map(steps),
                player.app.unfinished(mode).map(steps),
                "at message {step}"
            );
        }
        if step % 10 == 0 {
            player.app.play.iter().for_each(|play| survives_saving(&play.game));
            // A missing message panics in a test build.
            drop(view::view(&player.app, &art));
        }
    }
    survives_saving::<Records>(&player.app.records);
    assert_eq!((screens.len(), &player.disk.records), (12, &player.app.records));
    assert!(
        Mode::ALL.iter().all(|mode| player.app.records.tallies[mode].games > 0),
        "{:?}",
        player.app.records.tallies
    );
}
