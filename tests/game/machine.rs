//! The game as a state machine, with no app round it.

use crate::player::{TRAP, into_the_trap};
use crate::{board, pair};
use lianliankan::game::modes::{Arcade, Imported, Journey};
use lianliankan::game::{Command, Event, Finish, Game, Mode, Refusal};
use lianliankan::rules::{Move, PairError};
use std::time::Duration;

/// The time limit of [`timed_game`], in seconds.
const LIMIT: u64 = 85;

fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn game_in(mode: impl Into<Mode>) -> Game {
    Game::new(1, mode.into(), board(TRAP))
}

fn timed_game() -> Game {
    game_in(Journey { level: 1 })
}

fn safe_move() -> Move {
    into_the_trap()[0].into()
}

fn shuffle_to(text: &str) -> Command {
    Command::Shuffle(board(text).into())
}

/// A game that has had nine commands a second apart, and its events other than ticks.
fn eventful_game() -> (Game, Vec<Event>) {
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
        shuffle_to("1 1 1 1 . .\n2 2 # # 4 4"),
    ];
    let mut game = timed_game();
    let mut events = Vec::new();
    for (command, seconds) in commands.into_iter().zip(0..) {
        events.extend(game.apply(command, at(seconds)).unwrap());
    }
    events.retain(|event| *event != Event::Ticked);
    (game, events)
}

#[test]
fn a_second_game_fed_the_log_of_the_first_goes_the_same_way() {
    let (first, first_events) = eventful_game();
    assert_eq!(first_events[0], Event::Started);
    assert!(first_events.contains(&Event::Stuck));

    let mut second = timed_game();
    let mut second_events = Vec::new();
    for entry in first.log() {
        second_events.extend(second.apply(entry.command.clone(), entry.at).unwrap());
    }
    assert_eq!(second_events, first_events);
    assert_eq!(second, first);
}

#[test]
fn waiting_is_left_out_of_the_log() {
    let (game, _) = eventful_game();
    assert_eq!(game.log().len(), 8);
}

#[test]
fn a_hint_and_a_shuffle_add_to_the_time() {
    let (game, _) = eventful_game();
    assert_eq!(game.time(), at(8 + 15 + 30));
}

/// Checks that a game with 70 seconds on its clock refuses a command, and is unchanged by it.
#[track_caller]
fn assert_refused(command: Command, time: Duration, refusal: Refusal) {
    let mut game = timed_game();
    game.apply(Command::Start, at(70)).unwrap();
    let before = game.clone();
    assert_eq!(game.apply(command, time), Err(refusal));
    assert_eq!(game, before);
}

#[test]
fn a_command_from_the_past_is_refused() {
    assert_refused(Command::Take(safe_move()), at(69), Refusal::OutOfOrder);
}

#[test]
fn a_move_at_the_limit_is_refused() {
    assert_refused(Command::Take(safe_move()), at(LIMIT), Refusal::Over);
}

#[test]
fn a_pair_of_different_kinds_is_refused() {
    let take = Command::Take(pair((1, 1), (1, 2)).into());
    assert_refused(take, at(71), PairError::DifferentKinds.into());
}

#[test]
fn help_that_costs_all_the_time_left_is_refused() {
    assert_refused(Command::Hint(safe_move()), at(70), Refusal::CannotPay);
    let shuffle = shuffle_to("1 1 1 1 3 3\n2 2 # # 4 4");
    assert_refused(shuffle, at(70), Refusal::CannotPay);
}

#[test]
fn a_shuffle_that_moves_stones_is_refused() {
    let shuffle = shuffle_to("1 1 1 1 3 3\n# # 2 2 4 4");
    assert_refused(shuffle, at(70), Refusal::NotAllowed);
}

#[test]
fn a_step_through_an_empty_history_is_refused() {
    assert_refused(Command::Undo, at(71), Refusal::NotAllowed);
    assert_refused(Command::Redo, at(71), Refusal::NotAllowed);
    assert_refused(Command::GoBack(0), at(71), Refusal::NotAllowed);
}

#[test]
fn time_does_not_run_before_the_start() {
    assert_eq!(timed_game().apply(Command::Wait, at(500)), Ok(Vec::new()));
}

#[test]
fn time_runs_out_at_the_limit_however_late_that_is_noticed() {
    let mut game = timed_game();
    // Waiting before the start does not move the clock.
    game.apply(Command::Wait, at(500)).unwrap();
    game.apply(Command::Start, at(0)).unwrap();
    let events = game.apply(Command::Wait, at(500)).unwrap();
    assert_eq!(events.last(), Some(&Event::Ended(Finish::TimeUp)));
    assert_eq!(game.time(), at(LIMIT));
}

#[test]
fn a_game_in_overtime_goes_on_unranked() {
    let mut game = timed_game();
    game.apply(Command::Start, at(0)).unwrap();
    game.apply(Command::Wait, at(500)).unwrap();
    game.apply(Command::Overtime, at(LIMIT)).unwrap();
    game.apply(Command::Take(safe_move()), at(900)).unwrap();
    assert!(!game.is_ranked());
}

/// Which of undo and overtime a mode allows after one move.
fn allowed_in(mode: impl Into<Mode>) -> Vec<Command> {
    let mut game = game_in(mode);
    game.apply(Command::Take(safe_move()), at(0)).unwrap();
    let mut allowed = Vec::new();
    for command in [Command::Undo, Command::Overtime] {
        if game.apply(command.clone(), at(1)).is_ok() {
            allowed.push(command);
        }
    }
    allowed
}

#[test]
fn the_journey_allows_undo_and_overtime() {
    assert_eq!(
        allowed_in(Journey { level: 1 }),
        [Command::Undo, Command::Overtime]
    );
}

#[test]
fn an_imported_board_allows_undo_but_has_no_overtime() {
    assert_eq!(allowed_in(Imported::default()), [Command::Undo]);
}

#[test]
fn arcade_allows_neither_undo_nor_overtime() {
    assert_eq!(allowed_in(Arcade::new("12x7".parse().unwrap())), []);
}
