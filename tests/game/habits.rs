//! What players' hands do, and the windows that they do it in.

use crate::player::{Player, TRAP, pair};
use crate::widgets::{messages, press_at};
use iced::{Event, Point, Vector, mouse, touch, window};
use lianliankan::rules::{Direction, Pos, Shift};
use lianliankan::screens::play;
use lianliankan::widgets::board::CellInput;
use lianliankan::widgets::board::camera::CameraInput;
use lianliankan::widgets::{Geometry, Input, Key};
use std::time::{Duration, Instant};

fn geometry(player: &Player) -> Geometry {
    player.play().geometry(player.app.shared())
}

fn simulate(player: &mut Player, events: impl Fn(Geometry) -> Vec<Event>) {
    messages(player, |_| {});
    let events = events(geometry(player));
    messages(player, |ui| _ = ui.simulate(events))
        .into_iter()
        .for_each(|message| player.update(message));
}

fn large_board() -> Player {
    let mut player = Player::new();
    player.set(|settings| settings.size = "40x24".parse().unwrap());
    player.start_free();
    player
}

#[test]
fn a_double_click_picks_a_tile_and_a_later_click_lets_go() {
    let mut player = Player::on(TRAP);
    let picked = [0.0, 0.29, 0.31].map(|pause| {
        player.wait(pause);
        player.press(1, 1);
        player.play().selection().picked.is_some()
    });
    assert_eq!(picked, [true, true, false]);
}

#[test]
fn dragging_to_a_twin_takes_the_pair_by_mouse_or_finger_and_to_anything_else_nothing() {
    for (to, is_finger, pairs_left) in [
        (Pos::new(1, 6), false, 4),
        (Pos::new(1, 6), true, 4),
        (Pos::new(1, 4), false, 5),
    ] {
        let mut player = Player::on(TRAP);
        simulate(&mut player, |view| {
            let (from, position, id) = (
                view.centre(Pos::new(1, 5)),
                view.centre(to),
                touch::Finger(1),
            );
            use touch::Event::*;
            match is_finger {
                true => [
                    FingerPressed { id, position: from },
                    FingerMoved { id, position },
                    FingerLifted { id, position },
                ]
                .map(Event::Touch)
                .into(),
                false => [
                    press_at(from, mouse::Button::Left),
                    [
                        mouse::Event::CursorMoved { position },
                        mouse::Event::ButtonReleased(mouse::Button::Left),
                    ]
                    .map(Event::Mouse),
                ]
                .concat(),
            }
        });
        assert_eq!(
            (player.board().pairs_left(), player.play().motion().refusal),
            (pairs_left, None)
        );
    }
}

#[test]
fn a_drag_from_a_press_that_took_a_pair_takes_nothing_more() {
    let mut player = Player::on("shift: down\n2 2\n1 1");
    player.take(pair((2, 1), (2, 2)));
    player.send(play::Message::Cell(CellInput::Drag(
        Pos::new(2, 2),
        Pos::new(2, 1),
    )));
    assert_eq!(player.board().pairs_left(), 1);
}

#[test]
fn a_long_press_marks_the_twins() {
    let mut player = Player::on(TRAP);
    simulate(&mut player, |view| {
        let press = touch::Event::FingerPressed {
            id: touch::Finger(1),
            position: view.centre(Pos::new(1, 1)),
        };
        vec![
            Event::Touch(press),
            Event::Window(window::Event::RedrawRequested(
                Instant::now() + Duration::from_secs(60),
            )),
        ]
    });
    assert_eq!(
        player.play().selection().twins,
        player.board().kind(Pos::new(1, 1))
    );
}

#[test]
fn in_a_tall_window_a_wide_board_is_turned_and_so_are_its_keys_and_rule() {
    let mut player = Player::new();
    player.set(|settings| (settings.size, settings.shift) = ("18x8".parse().unwrap(), Shift::Down));
    player.start_free();
    assert!(!geometry(&player).is_turned);
    player.update(Input::Resized(480.0, 900.0));
    let view = geometry(&player);
    assert!(view.is_turned && view.with_ring().is_within(&view.area.expand(1)));
    player.press(4, 9);
    for (direction, across, down) in [(Direction::Right, 1.0, 0.0), (Direction::Up, 0.0, -1.0)] {
        let before = view.centre(player.play().selection().cursor);
        player.key(Key::Arrow(direction));
        let moved = view.centre(player.play().selection().cursor) - before;
        assert_eq!(
            moved,
            Vector::new(across * view.cell.width, down * view.cell.height)
        );
    }
    let size = view.size;
    for (&shift, pos) in Shift::ALL
        .iter()
        .flat_map(|shift| size.positions().map(move |pos| (shift, pos)))
    {
        assert_eq!(view.cell_at(view.centre(pos)), Some(pos));
        let shown: Vec<_> = shift
            .pulls(pos, size)
            .map(|pull| view.on_screen(pull))
            .collect();
        let (there, turned) = (Pos::new(pos.col, 9 - pos.row), "8x18".parse().unwrap());
        assert!(
            shift
                .clockwise()
                .pulls(there, turned)
                .all(|pull| shown.contains(&pull)),
            "{shift}"
        );
    }
}

#[test]
fn zoom_keeps_the_tile_under_the_mouse_and_never_loses_the_board() {
    let mut player = large_board();
    let (whole, at) = (geometry(&player), Point::new(600.0, 300.0));
    for _ in 0..20 {
        player.send(play::Message::Camera(CameraInput::Zoom(1, at)));
    }
    let near = geometry(&player);
    assert!(
        near.cell.height > 100.0
            && near
                .cell_at(at)
                .unwrap()
                .distance(whole.cell_at(at).unwrap())
                <= 1
    );
    player.send(play::Message::Camera(CameraInput::Pan(Vector::new(
        1e6, -1e6,
    ))));
    let corner = geometry(&player);
    assert!(
        corner.bounds(Pos::new(24, 1)).is_within(&corner.area)
            && corner.area.is_within(&corner.with_ring().expand(1))
    );
    player.key(Key::ResetZoom);
    assert_eq!(geometry(&player), whole);
}

#[test]
fn a_zoomed_view_follows_the_cursor_and_a_hint_and_presses_land_where_they_look() {
    let mut player = large_board();
    messages(&mut player, |_| {});
    (0..6).for_each(|_| player.key(Key::Zoom(1)));
    let shows = |player: &Player, pos: Pos| {
        geometry(player)
            .bounds(pos)
            .is_within(&geometry(player).area)
    };
    for direction in [Direction::Left, Direction::Up, Direction::Down] {
        player.key(Key::Arrow(direction));
        assert!(shows(&player, player.play().selection().cursor));
    }
    simulate(&mut player, |view| {
        press_at(view.centre(Pos::new(3, 38)), mouse::Button::Left).into()
    });
    assert_eq!(player.play().selection().picked, Some(Pos::new(3, 38)));
    player.key(Key::Hint);
    let Some(play::Advice::SafeHint(hint)) = player.play().advice() else {
        panic!("no hint")
    };
    assert!(shows(&player, hint.pair.0) && shows(&player, hint.pair.1));
}
