//! The game's painter, beside iced's own and beside itself.

use crate::player::Player;
use crate::screen::FrameBuffer;
use iced::Event;
use iced::advanced::renderer::Style;
use iced::advanced::{clipboard, mouse};
use iced::window::{self, RedrawRequest};
use iced_test::runtime::user_interface::{Cache, State, UserInterface};
use lianliankan::render::{Handover, Renderer};
use lianliankan::rules::Shift;
use lianliankan::screens::go;
use lianliankan::screens::settings::SettingsScreen;
use lianliankan::widgets::{FONT, Key, Sprites};
use std::time::Instant;

#[test]
fn repainting_what_changed_leaves_no_residue() {
    for scale in [1.0, 1.25] {
        let mut player = Player::new();
        player.set(|settings| settings.shift = Shift::Inward);
        player.start_free();
        let (mut partial, mut whole) = (
            FrameBuffer::open(&mut player, scale),
            FrameBuffer::open(&mut player, scale),
        );
        whole.age = 0;
        let mut compare = |player: &mut Player| {
            for _ in 0..3 {
                [&mut partial, &mut whole]
                    .into_iter()
                    .for_each(|screen| screen.draw(&player.app));
                assert!(
                    partial.pixels == whole.pixels,
                    "at {scale}:\n{}",
                    player.board()
                );
                player.wait(0.09);
            }
        };
        for _ in 0..4 {
            player.take_any();
            compare(&mut player);
        }
        for key in [Key::Hint, Key::Shuffle, Key::Help, Key::Escape, Key::Pause] {
            player.key(key);
            compare(&mut player);
        }
    }
}

#[test]
fn a_frame_looks_as_iced_would_paint_it() {
    let mut player = Player::new();
    let mut screen = FrameBuffer::open(&mut player, 1.0);
    let mut compare = |player: &Player| {
        screen.draw(&player.app);
        let theirs = screen.as_iced_paints_it(&player.app);
        let theirs: &[[u8; 4]] = theirs.data().as_chunks().0;
        let differs = |a: usize, b: usize| {
            (0..3).any(|at| screen.pixels[a].to_le_bytes()[at].abs_diff(theirs[b][at]) > 48)
        };
        // iced rounds a picture's place down, and so may put it a pixel up or to the left.
        let off = (1281..theirs.len())
            .filter(|&at| [0, 1, 1280, 1281].iter().all(|back| differs(at, at - back)))
            .count();
        assert!(
            off < screen.pixels.len() / 1000,
            "{}: {off} pixels",
            player.app.screen().name()
        );
    };
    player.send(go(SettingsScreen::open));
    compare(&player);
    player.start_free();
    player.take_any();
    player.wait(0.08);
    compare(&player);
}

#[test]
fn a_press_hands_over_only_its_changes_and_one_whole_frame_follows() {
    let (mut player, sprites, start) = (Player::new(), Sprites::default(), Instant::now());
    // Past its first frame, a paused game asks for none of its own.
    player.start_free();
    player.key(Key::Pause);
    player.wait(10.0);
    let (mut renderer, cursor) = (
        Renderer::with_font(FONT, 16.into()),
        mouse::Cursor::Unavailable,
    );
    let size = player.app.shared().window.layout_size();
    UserInterface::build(player.app.view(&sprites), size, Cache::new(), &mut renderer).draw(
        &mut renderer,
        &iced::Theme::Light,
        &Style::default(),
        cursor,
    );
    let mut ui = UserInterface::build(player.app.view(&sprites), size, Cache::new(), &mut renderer);
    let mut frame = |input: &[Event], at: Instant| {
        ui.update(
            input,
            cursor,
            &mut renderer,
            &mut clipboard::Null,
            &mut Vec::new(),
        );
        let redraw = [Event::Window(window::Event::RedrawRequested(at))];
        let (state, _) = ui.update(
            &redraw,
            cursor,
            &mut renderer,
            &mut clipboard::Null,
            &mut Vec::new(),
        );
        ui.draw(
            &mut renderer,
            &iced::Theme::Light,
            &Style::default(),
            cursor,
        );
        let State::Updated { redraw_request, .. } = state else {
            panic!("an outdated view")
        };
        (renderer.1, redraw_request)
    };
    assert_eq!(frame(&[], start), (Handover::Whole, RedrawRequest::Wait));
    let press = [Event::Mouse(mouse::Event::ButtonPressed(
        mouse::Button::Left,
    ))];
    let (Handover::Changes, RedrawRequest::At(next)) = frame(&press, start) else {
        panic!("no whole frame follows")
    };
    assert_eq!(frame(&[], next), (Handover::Whole, RedrawRequest::Wait));
}
