//! What players' hands do, and the windows that they do it in.

use crate::player::{Player, TRAP, pair};
use crate::widgets::{messages, press_at};
use iced::{Event, Point, Vector, mouse, touch, window};
use lianliankan::rules::{Direction, Pair, Pos, Shift};
use lianliankan::screens::play::Advice;
use lianliankan::widgets::board::camera::CameraInput;
use lianliankan::widgets::board::intent::IntentKind;
use lianliankan::widgets::{Geometry, Input, Key};
use std::time::{Duration, Instant};

const FINGER: touch::Finger = touch::Finger(1);

/// A point well inside a large board.
const MOUSE: Point = Point::new(600.0, 300.0);

fn geometry(player: &Player) -> Geometry {
    player.play().geometry(player.app.world())
}

/// Gives the player's window the size that events are simulated in.
fn use_simulated_window(player: &mut Player) {
    messages(player, |_| {});
}

/// Sends events through the real widgets. `events` is told where the tiles are.
fn simulate(player: &mut Player, events: impl FnOnce(Geometry) -> Vec<Event>) {
    use_simulated_window(player);
    let events = events(geometry(player));
    let sent = messages(player, |ui| {
        ui.simulate(events);
    });
    for message in sent {
        player.update(message);
    }
}

fn drag_by_mouse(player: &mut Player, from: Pos, to: Pos) {
    simulate(player, |view| {
        let mut events = press_at(view.centre(from), mouse::Button::Left).to_vec();
        let position = view.centre(to);
        events.push(Event::Mouse(mouse::Event::CursorMoved { position }));
        events.push(Event::Mouse(mouse::Event::ButtonReleased(
            mouse::Button::Left,
        )));
        events
    });
}

fn finger_down(position: Point) -> Event {
    Event::Touch(touch::Event::FingerPressed {
        id: FINGER,
        position,
    })
}

fn drag_by_finger(player: &mut Player, from: Pos, to: Pos) {
    simulate(player, |view| {
        let position = view.centre(to);
        vec![
            finger_down(view.centre(from)),
            Event::Touch(touch::Event::FingerMoved {
                id: FINGER,
                position,
            }),
            Event::Touch(touch::Event::FingerLifted {
                id: FINGER,
                position,
            }),
        ]
    });
}

#[test]
fn a_double_click_leaves_a_tile_picked_until_a_later_click() {
    let mut player = Player::on(TRAP);
    player.press(1, 1);
    assert_eq!(player.picked(), Some(Pos::new(1, 1)));
    player.wait(0.29);
    player.press(1, 1);
    assert_eq!(player.picked(), Some(Pos::new(1, 1)));
    player.wait(0.31);
    player.press(1, 1);
    assert_eq!(player.picked(), None);
}

#[test]
fn dragging_the_mouse_to_a_twin_takes_the_pair() {
    let mut player = Player::on(TRAP);
    drag_by_mouse(&mut player, Pos::new(1, 5), Pos::new(1, 6));
    assert_eq!(player.board().pairs_left(), 4);
    assert_eq!(player.refusal(), None);
}

#[test]
fn dragging_a_finger_to_a_twin_takes_the_pair() {
    let mut player = Player::on(TRAP);
    drag_by_finger(&mut player, Pos::new(1, 5), Pos::new(1, 6));
    assert_eq!(player.board().pairs_left(), 4);
    assert_eq!(player.refusal(), None);
}

#[test]
fn dragging_to_another_kind_only_picks_the_first_tile() {
    let mut player = Player::on(TRAP);
    drag_by_mouse(&mut player, Pos::new(1, 5), Pos::new(1, 4));
    assert_eq!(player.picked(), Some(Pos::new(1, 5)));
    assert_eq!(player.board().pairs_left(), 5);
    assert_eq!(player.refusal(), None);
}

#[test]
fn a_drag_from_a_press_that_took_a_pair_takes_nothing_more() {
    let mut player = Player::on("shift: down\n2 2\n1 1");
    player.take(pair((2, 1), (2, 2)));
    player.intend(IntentKind::Drag {
        from: Pos::new(2, 2),
        to: Pos::new(2, 1),
    });
    assert_eq!(player.board().pairs_left(), 1);
}

#[test]
fn a_long_press_marks_the_twins() {
    let mut player = Player::on(TRAP);
    let tile = Pos::new(1, 1);
    simulate(&mut player, |view| {
        let much_later = Instant::now() + Duration::from_secs(60);
        let next_frame = Event::Window(window::Event::RedrawRequested(much_later));
        vec![finger_down(view.centre(tile)), next_frame]
    });
    let kind = player.board().kind(tile).unwrap();
    assert_eq!(player.play().selection().twins, Some(kind));
}

/// A board of 18 by 8, in the window that the game opens with.
fn on_a_wide_board() -> Player {
    let mut player = Player::new();
    player.set(|settings| {
        settings.size = "18x8".parse().unwrap();
        settings.shift = Shift::Down;
    });
    player.start_free();
    player
}

fn in_a_tall_window() -> Player {
    let mut player = on_a_wide_board();
    player.update(Input::Resized(480.0, 900.0));
    player
}

#[test]
fn in_a_wide_window_a_wide_board_is_not_turned() {
    assert!(!geometry(&on_a_wide_board()).is_turned);
}

#[test]
fn in_a_tall_window_a_wide_board_is_turned_to_fit() {
    let view = geometry(&in_a_tall_window());
    assert!(view.is_turned);
    assert!(view.with_ring().is_within(&view.area.expand(1)));
}

#[test]
fn on_a_turned_board_the_arrows_go_the_way_that_they_point() {
    let mut player = in_a_tall_window();
    let view = geometry(&player);
    player.press(4, 9);
    let steps = [
        (Direction::Right, Vector::new(view.cell.width, 0.0)),
        (Direction::Up, Vector::new(0.0, -view.cell.height)),
    ];
    for (direction, step) in steps {
        let before = view.centre(player.cursor());
        player.key(Key::Arrow(direction));
        assert_eq!(view.centre(player.cursor()) - before, step);
    }
}

#[test]
fn on_a_turned_board_each_cell_is_found_where_it_is_drawn() {
    let view = geometry(&in_a_tall_window());
    for pos in view.size.positions() {
        assert_eq!(view.cell_at(view.centre(pos)), Some(pos));
    }
}

#[test]
fn on_a_turned_board_each_shift_rule_looks_like_the_one_clockwise_of_it() {
    let view = geometry(&in_a_tall_window());
    let turned_size = "8x18".parse().unwrap();
    for &shift in Shift::ALL {
        for pos in view.size.positions() {
            let pulls = shift.pulls(pos, view.size);
            let shown: Vec<_> = pulls.map(|pull| view.on_screen(pull)).collect();
            let turned_pos = Pos::new(pos.col, 9 - pos.row);
            let expected: Vec<_> = shift.clockwise().pulls(turned_pos, turned_size).collect();
            assert_eq!(shown.len(), expected.len(), "{shift} at {pos}");
            for pull in expected {
                assert!(shown.contains(&pull), "{shift} at {pos}");
            }
        }
    }
}

fn on_a_large_board() -> Player {
    let mut player = Player::new();
    player.set(|settings| settings.size = "40x24".parse().unwrap());
    player.start_free();
    player
}

fn zoom_far_in(player: &mut Player) {
    for _ in 0..20 {
        player.intend(IntentKind::Camera(CameraInput::Zoom(1, MOUSE)));
    }
}

fn pan_far_to_the_bottom_left(player: &mut Player) {
    let far = Vector::new(1e6, -1e6);
    player.intend(IntentKind::Camera(CameraInput::Pan(far)));
}

fn is_in_view(player: &Player, pos: Pos) -> bool {
    let view = geometry(player);
    view.bounds(pos).is_within(&view.area)
}

#[test]
fn zoom_keeps_the_tile_under_the_mouse() {
    let mut player = on_a_large_board();
    let before = geometry(&player).cell_at(MOUSE).unwrap();
    zoom_far_in(&mut player);
    let near = geometry(&player);
    assert!(near.cell.height > 100.0);
    let after = near.cell_at(MOUSE).unwrap();
    assert!(after.distance(before) <= 1);
}

#[test]
fn panning_stops_at_the_edge_of_the_board() {
    let mut player = on_a_large_board();
    zoom_far_in(&mut player);
    pan_far_to_the_bottom_left(&mut player);
    assert!(is_in_view(&player, Pos::new(24, 1)));
    let view = geometry(&player);
    assert!(view.area.is_within(&view.with_ring().expand(1)));
}

#[test]
fn resetting_the_zoom_shows_the_whole_board_again() {
    let mut player = on_a_large_board();
    let whole = geometry(&player);
    zoom_far_in(&mut player);
    pan_far_to_the_bottom_left(&mut player);
    assert_ne!(geometry(&player), whole);
    player.key(Key::ResetZoom);
    assert_eq!(geometry(&player), whole);
}

/// A large board, zoomed so far that the cursor's corner is out of view.
fn zoomed_by_key() -> Player {
    let mut player = on_a_large_board();
    use_simulated_window(&mut player);
    player.keys([Key::Zoom(1); 6]);
    assert!(!is_in_view(&player, player.cursor()));
    player
}

#[test]
fn a_zoomed_view_follows_the_cursor() {
    let mut player = zoomed_by_key();
    for direction in [Direction::Left, Direction::Up, Direction::Down] {
        player.key(Key::Arrow(direction));
        assert!(is_in_view(&player, player.cursor()), "{direction:?}");
    }
}

/// Picks a tile near the top right corner of a zoomed board, with the mouse.
fn after_a_click_when_zoomed() -> Player {
    let mut player = zoomed_by_key();
    player.keys([Direction::Left, Direction::Up, Direction::Down].map(Key::Arrow));
    simulate(&mut player, |view| {
        press_at(view.centre(Pos::new(3, 38)), mouse::Button::Left).into()
    });
    player
}

#[test]
fn in_a_zoomed_view_a_press_lands_on_the_tile_under_it() {
    let player = after_a_click_when_zoomed();
    assert_eq!(player.picked(), Some(Pos::new(3, 38)));
}

#[test]
fn a_zoomed_view_shows_both_tiles_of_a_hint() {
    let mut player = after_a_click_when_zoomed();
    player.key(Key::Hint);
    let Some(Advice::SafeHint(hint)) = player.play().advice() else {
        panic!("no hint")
    };
    let Pair(first, second) = hint.pair;
    assert!(is_in_view(&player, first));
    assert!(is_in_view(&player, second));
}
