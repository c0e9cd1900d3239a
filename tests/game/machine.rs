//! The game as a state machine, with no app round it.

use crate::player::{TRAP, into_the_trap};
use crate::{board, pair};
use lianliankan::game::modes::{Arcade, Imported, Journey};
use lianliankan::game::{Command, Entry, Event, Finish, Game, Mode, Refusal};
use lianliankan::rules::PairError;
use std::time::Duration;

fn at(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

fn game(mode: impl Into<Mode>) -> Game {
    Game::new(1, mode.into(), board(TRAP))
}

#[test]
fn a_second_game_fed_the_log_of_the_first_has_the_same_events_and_state() {
    let [safe, losing, last] = into_the_trap();
    let commands = [
        Command::Hint(safe.into()),
        Command::Take(safe.into()),
        Command::Wait,
        Command::Take(losing.into()),
        Command::Undo,
        Command::Redo,
        Command::Take(last.into()),
        Command::GoBack(1),
        Command::Shuffle(board("1 1 1 1 . .\n2 2 # # 4 4").into()),
    ];
    let (mut first, mut second, mut events) = (
        game(Journey { level: 1 }),
        game(Journey { level: 1 }),
        Vec::new(),
    );
    for (command, second) in commands.into_iter().zip(0..) {
        events.extend(first.apply(command, at(second.into())).unwrap());
    }
    events.retain(|event| *event != Event::Ticked);
    let again = first
        .log()
        .iter()
        .flat_map(|Entry { at, command }| second.apply(command.clone(), *at).unwrap());
    assert_eq!(again.collect::<Vec<_>>(), events);
    assert!(events.contains(&Event::Stuck) && events[0] == Event::Started);
    assert_eq!(
        (&first, first.log().len(), first.time()),
        (&second, 8, at(8.0 + 15.0 + 30.0))
    );
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut game = game(Journey { level: 1 });
    game.apply(Command::Start, at(70.0)).unwrap();
    let (before, open) = (game.clone(), into_the_trap()[0]);
    let same_tiles = board("1 1 1 1 3 3\n2 2 # # 4 4");
    for (command, seconds, refusal) in [
        (Command::Take(open.into()), 69.0, Refusal::OutOfOrder),
        (Command::Take(open.into()), 85.0, Refusal::Over),
        (
            Command::Take(pair((1, 1), (1, 2)).into()),
            71.0,
            PairError::DifferentKinds.into(),
        ),
        (Command::Hint(open.into()), 70.0, Refusal::CannotPay),
        (
            Command::Shuffle(same_tiles.into()),
            70.0,
            Refusal::CannotPay,
        ),
        (
            Command::Shuffle(board("1 1 1 1 3 3\n# # 2 2 4 4").into()),
            70.0,
            Refusal::NotAllowed,
        ),
        (Command::Undo, 71.0, Refusal::NotAllowed),
        (Command::Redo, 71.0, Refusal::NotAllowed),
        (Command::GoBack(0), 71.0, Refusal::NotAllowed),
    ] {
        assert_eq!(
            (game.apply(command, at(seconds)), &game),
            (Err(refusal), &before)
        );
    }
}

#[test]
fn time_runs_out_at_the_limit_however_late_that_is_noticed() {
    let mut game = game(Journey { level: 1 });
    assert_eq!(game.apply(Command::Wait, at(500.0)), Ok(Vec::new()));
    game.apply(Command::Start, at(0.0)).unwrap();
    let events = game.apply(Command::Wait, at(500.0)).unwrap();
    assert_eq!(
        (events.last(), game.time()),
        (Some(&Event::Ended(Finish::TimeUp)), at(85.0))
    );
    game.apply(Command::Overtime, at(85.0)).unwrap();
    assert!(
        game.apply(Command::Take(into_the_trap()[0].into()), at(900.0))
            .is_ok()
            && !game.is_ranked()
    );
}

#[test]
fn each_mode_says_what_it_allows() {
    let allowed = |mode: Mode| {
        let mut game = game(mode);
        game.apply(Command::Take(into_the_trap()[0].into()), at(0.0))
            .unwrap();
        [Command::Undo, Command::Overtime].map(|command| game.apply(command, at(1.0)).is_ok())
    };
    let modes = [
        Journey { level: 1 }.into(),
        Imported::default().into(),
        Arcade::new("12x7".parse().unwrap()).into(),
    ];
    assert_eq!(
        modes.map(allowed),
        [[true, true], [true, false], [false, false]]
    );
}
