//! The cost of each frame of path and slide animation, and of a whole repaint beside iced's own.

use crate::measure::Times;
use crate::player::Player;
use crate::screen::FrameBuffer;
use crate::two_friends::{match_of, named};
use crate::wires::{Bot, Node, Wires, ticket};
use lianliankan::game::modes::Journey;
use lianliankan::net::{Invitation, Ticket};
use lianliankan::puzzles::library;
use lianliankan::rules::{Pair, Shift, Size};
use lianliankan::screens::{Action, PuzzleSource, Route};
use lianliankan::versus::SeatId;
use lianliankan::widgets::Input;
use std::time::Duration;

/// How many pairs are taken on each board.
const PAIRS: usize = 40;
const FRAME_TIME: Duration = Duration::from_millis(16);
const FRAMES_A_PAIR_IN_A_MATCH: usize = 48;
const JOURNEY_LEVEL: u8 = 79;
/// Three seconds, which is longer than a card takes to come in.
const FRAMES_OF_A_CARD: usize = 188;
const PUZZLES: usize = 10;
const GUESTS: usize = 5;
const GUEST_RANK: u8 = 6;

pub fn times() {
    for scale in [1, 2] {
        time_match(scale);
        time_room(scale);
        time_level_and_card(scale);
        time_puzzle(scale);
        for size in [Size::clamped(18, 8), Size::clamped(30, 16)] {
            for shift in [Shift::None, Shift::Down, Shift::Inward] {
                time_game(scale, size, shift);
            }
        }
    }
}

/// Lets time pass, and measures the frame that follows.
fn time_frame_after(
    wait: Duration,
    player: &mut Player,
    screen: &mut FrameBuffer,
    frames: &mut Times,
) {
    player.skip(wait);
    frames.measure(|| {
        player.update(Input::Tick);
        screen.draw(&player.app);
    });
}

fn time_whole_repaint(player: &Player, screen: &mut FrameBuffer, repaints: &mut Times) {
    screen.age = 0;
    repaints.measure(|| screen.draw(&player.app));
    screen.age = 1;
}

/// A player who is being counted in against five quick rivals, on the largest map.
fn at_a_full_table() -> Player {
    let seats = [
        "player-1", "rival-5", "rival-6", "rival-7", "rival-8", "rival-9",
    ];
    let mut player = Player::new();
    // The game writes on another thread.
    player.is_disk_busy = true;
    player.set(|settings| {
        settings.seats = seats.iter().flat_map(|seat| seat.parse()).collect();
        settings.maps = vec!["marathon".into()];
    });
    player.go(Route::MatchSetup);
    player.choose("play");
    player
}

/// Prints the figures of a match, which has six live boards and props in the air.
fn time_match(scale: u8) {
    let mut player = at_a_full_table();
    let mut screen = FrameBuffer::open(&mut player, f32::from(scale));
    player.wait(3.1);
    screen.draw(&player.app);
    screen.draw(&player.app);
    let mut frames = Times::default();
    let mut presses = Times::default();
    let mut repaints = Times::default();
    while let Some(game) = player.app.profile().unfinished_match() {
        let Pair(first, second) = game.seat(SeatId(0)).board().open_pairs()[0];
        for pos in [first, second] {
            presses.measure(|| {
                player.press(pos.row, pos.col);
                screen.draw(&player.app);
            });
        }
        for _ in 0..FRAMES_A_PAIR_IN_A_MATCH {
            time_frame_after(FRAME_TIME, &mut player, &mut screen, &mut frames);
        }
        time_whole_repaint(&player, &mut screen, &mut repaints);
    }
    println!(
        "{scale}00 % Versus: median {:.1} ms, 99 % {:.1} ms, whole repaint {:.1} ms, a press {:.1} ms; {} frames",
        frames.median(),
        frames.percentile(99),
        repaints.median(),
        presses.median(),
        frames.count()
    );
}

/// Five guests with no screens, who follow the invitation of `host`.
fn guests_of(host: &mut Player) -> Vec<Bot> {
    host.choose("room-invite");
    let invitation = Invitation::find(&host.copied()[0]).expect("an invitation");
    let mut guests = Vec::new();
    for number in 1..=GUESTS {
        let ticket = Ticket {
            secret: Some(invitation.secret),
            ..ticket(number)
        };
        let mut guest = Bot::guest(&format!("Guest {number}"), ticket);
        guest.rank = Some(GUEST_RANK);
        guests.push(guest);
    }
    guests
}

fn run_room(wires: &mut Wires, host: &mut Player, guests: &mut [Bot], time: Duration) {
    let mut nodes: Vec<&mut dyn Node> = vec![host];
    for guest in guests {
        nodes.push(guest);
    }
    wires.run(&mut nodes, time.as_secs_f64());
}

/// Prints the figures of the host of a full room. Its frames also pay for all that the guests do.
fn time_room(scale: u8) {
    let mut wires = Wires::default();
    let mut host = named("Host");
    host.is_disk_busy = true;
    host.set(|settings| settings.maps = vec!["marathon".into()]);
    host.choose("room-host");
    run_room(&mut wires, &mut host, &mut [], FRAME_TIME);
    let mut guests = guests_of(&mut host);
    run_room(&mut wires, &mut host, &mut guests, Duration::from_secs(2));
    host.choose("room-ready");
    host.choose("room-begin-now");
    run_room(&mut wires, &mut host, &mut guests, Duration::from_secs(4));

    let mut screen = FrameBuffer::open(&mut host, f32::from(scale));
    screen.draw(&host.app);
    let mut frames = Times::default();
    let seats = match_of(&host).seat_ids().count();
    while !match_of(&host).is_over() {
        let pairs = match_of(&host).seat(SeatId(0)).board().open_pairs();
        if let Some(&Pair(first, second)) = pairs.first() {
            host.press(first.row, first.col);
            host.press(second.row, second.col);
        }
        for _ in 0..FRAMES_A_PAIR_IN_A_MATCH {
            frames.measure(|| {
                run_room(&mut wires, &mut host, &mut guests, FRAME_TIME);
                screen.draw(&host.app);
            });
        }
    }
    print_frames(scale, &format!("room of {seats} seats"), &frames);
}

/// Prints the figures of a game of Free play.
fn time_game(scale: u8, size: Size, shift: Shift) {
    let mut player = Player::new();
    // The game writes on another thread.
    player.is_disk_busy = true;
    player.set(|settings| {
        settings.size = size;
        settings.shift = shift;
    });
    player.start_free();
    let mut screen = FrameBuffer::open(&mut player, f32::from(scale));
    screen.draw(&player.app);
    let mut frames = Times::default();
    let mut repaints = Times::default();
    let mut repaints_by_iced = Times::default();
    for &play in &player.solution()[..PAIRS] {
        time_whole_repaint(&player, &mut screen, &mut repaints);
        repaints_by_iced.measure(|| screen.as_iced_paints_it(&player.app));
        frames.measure(|| {
            player.take(play);
            screen.draw(&player.app);
        });
        while player.play().motion().is_moving(player.now.instant) {
            let next_frame = player.app.next_wake().expect("a next frame");
            let wait = next_frame - player.now.instant;
            time_frame_after(wait, &mut player, &mut screen, &mut frames);
        }
    }
    println!(
        "{scale}00 % {size} {shift}: median {:.1} ms, 99 % {:.1} ms, \
         whole repaint {:.1} ms, {:.2} of iced's own; {} frames",
        frames.median(),
        frames.percentile(99),
        repaints.median(),
        repaints.median() / repaints_by_iced.median(),
        frames.count()
    );
}

fn print_frames(scale: u8, what: &str, frames: &Times) {
    println!(
        "{scale}00 % {what}: median {:.1} ms, 99 % {:.1} ms; {} frames",
        frames.median(),
        frames.percentile(99),
        frames.count()
    );
}

/// Measures the frames that the game asks for, until it rests or so many have passed.
fn time_animation(most: usize, player: &mut Player, screen: &mut FrameBuffer, frames: &mut Times) {
    for _ in 0..most {
        let Some(next_frame) = player.app.next_wake() else {
            return;
        };
        let wait = next_frame.saturating_duration_since(player.now.instant);
        if wait > 2 * FRAME_TIME {
            return;
        }
        time_frame_after(wait, player, screen, frames);
    }
}

/// Prints the figures of a late level of the Journey, and of the card that its win brings up.
fn time_level_and_card(scale: u8) {
    let mut player = Player::new();
    // The game writes on another thread.
    player.is_disk_busy = true;
    let level = Journey::new_game(JOURNEY_LEVEL).expect("a level");
    player.send(Action::from(level));
    player.pass_lessons();
    let mut screen = FrameBuffer::open(&mut player, f32::from(scale));
    screen.draw(&player.app);
    let mut frames = Times::default();
    for play in player.solution() {
        time_animation(
            FRAMES_A_PAIR_IN_A_MATCH,
            &mut player,
            &mut screen,
            &mut frames,
        );
        player.take(play);
    }
    print_frames(scale, "Journey level", &frames);

    let mut frames = Times::default();
    time_animation(FRAMES_OF_A_CARD, &mut player, &mut screen, &mut frames);
    print_frames(scale, "win and its card", &frames);
}

/// Prints the figures of puzzles: the frame in which one opens, and those after its first move.
fn time_puzzle(scale: u8) {
    let mut player = Player::new();
    let mut screen = FrameBuffer::open(&mut player, f32::from(scale));
    let mut openings = Times::default();
    let mut frames = Times::default();
    for entry in library::spread(PUZZLES, 1) {
        let puzzle = entry.puzzle().expect("a puzzle");
        let source = PuzzleSource::Shared(Box::new(puzzle.clone()));
        openings.measure(|| {
            player.go(Route::Solve(source));
            screen.draw(&player.app);
        });
        if let Some(&Pair(first, second)) = puzzle.board.open_pairs().first() {
            player.press(first.row, first.col);
            player.press(second.row, second.col);
        }
        time_animation(FRAMES_OF_A_CARD, &mut player, &mut screen, &mut frames);
    }
    print_frames(scale, "opening a puzzle", &openings);
    print_frames(scale, "puzzle", &frames);
}
