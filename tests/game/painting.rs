//! The game's painter, beside iced's own and beside itself.

use crate::player::Player;
use crate::screen::{FrameBuffer, LaidOut, WINDOW, deliver, new_renderer, record, redraw_at};
use iced::window::RedrawRequest;
use iced::{Event, mouse};
use iced_test::runtime::user_interface::{Cache, State, UserInterface};
use lianliankan::app::App;
use lianliankan::render::{Handover, Renderer};
use lianliankan::rules::Shift;
use lianliankan::screens::Route;
use lianliankan::widgets::{Key, Sprites};
use std::time::Instant;

/// Two pixels look alike if no channel differs by more than this.
const SHADE_TOLERANCE: u8 = 48;

/// Draws three frames in both windows, and fails unless they are the same in each.
fn assert_same_frames(player: &mut Player, partial: &mut FrameBuffer, whole: &mut FrameBuffer) {
    for _ in 0..3 {
        partial.draw(&player.app);
        whole.draw(&player.app);
        let is_blank = whole.pixels.iter().all(|&pixel| pixel == whole.pixels[0]);
        assert!(!is_blank);
        // `assert_eq!` would print a million pixels.
        assert!(partial.pixels == whole.pixels, "{}", player.board());
        player.wait(0.09);
    }
}

fn assert_no_residue_at(scale: f32) {
    let mut player = Player::new();
    player.set(|settings| settings.shift = Shift::Inward);
    player.start_free();
    let mut partial = FrameBuffer::open(&mut player, scale);
    let mut whole = FrameBuffer::open(&mut player, scale);
    whole.age = 0;
    for _ in 0..4 {
        player.take_any();
        assert_same_frames(&mut player, &mut partial, &mut whole);
    }
    for key in [Key::Hint, Key::Shuffle, Key::Help, Key::Escape, Key::Pause] {
        player.key(key);
        assert_same_frames(&mut player, &mut partial, &mut whole);
    }
}

#[test]
fn repainting_what_changed_leaves_no_residue() {
    assert_no_residue_at(1.0);
}

#[test]
fn repainting_what_changed_leaves_no_residue_at_a_fractional_scale() {
    assert_no_residue_at(1.25);
}

fn look_alike(ours: u32, theirs: [u8; 4]) -> bool {
    let ours = ours.to_le_bytes();
    (0..3).all(|channel| ours[channel].abs_diff(theirs[channel]) <= SHADE_TOLERANCE)
}

/// Draws a frame, and fails if one pixel in a thousand is not as iced would paint it.
fn assert_painted_as_by_iced(player: &Player, screen: &mut FrameBuffer) {
    screen.draw(&player.app);
    let by_iced = screen.as_iced_paints_it(&player.app);
    let (theirs, _) = by_iced.data().as_chunks::<4>();
    let width = WINDOW.width as usize;
    let mut wrong = 0;
    for (index, &ours) in screen.pixels.iter().enumerate().skip(width + 1) {
        // iced rounds a picture's place down, and so may put it a pixel up or to the left.
        let places = [index, index - 1, index - width, index - width - 1];
        if !places.iter().any(|&place| look_alike(ours, theirs[place])) {
            wrong += 1;
        }
    }
    let name = player.app.screen().name();
    assert!(wrong < screen.pixels.len() / 1000, "{name}: {wrong} pixels");
}

#[test]
fn a_menu_and_then_a_board_look_as_iced_would_paint_them() {
    let mut player = Player::new();
    let mut screen = FrameBuffer::open(&mut player, 1.0);
    player.go(Route::Settings);
    assert_painted_as_by_iced(&player, &mut screen);

    player.start_free();
    player.take_any();
    player.wait(0.08);
    assert_painted_as_by_iced(&player, &mut screen);
}

/// How a frame was handed over, and when the view wants the next.
#[derive(Debug, PartialEq)]
struct Frame {
    handover: Handover,
    next: RedrawRequest,
}

/// A view that is kept from frame to frame, as it is while no message comes.
struct StillView<'a> {
    app: &'a App,
    ui: LaidOut<'a>,
    renderer: Renderer,
}

impl<'a> StillView<'a> {
    fn of(app: &'a App, sprites: &'a Sprites) -> Self {
        let mut renderer = new_renderer();
        let size = app.env().window.layout_size();
        // Only the frames past the first are of interest.
        let mut first = UserInterface::build(app.view(sprites), size, Cache::new(), &mut renderer);
        record(&mut first, app, &mut renderer);
        drop(first);
        let ui = UserInterface::build(app.view(sprites), size, Cache::new(), &mut renderer);
        Self { app, ui, renderer }
    }

    fn frame_after(&mut self, input: &[Event], moment: Instant) -> Frame {
        deliver(input, &mut self.ui, &mut self.renderer);
        let state = deliver(&[redraw_at(moment)], &mut self.ui, &mut self.renderer);
        record(&mut self.ui, self.app, &mut self.renderer);
        let State::Updated { redraw_request, .. } = state else {
            panic!("an outdated view")
        };
        let Renderer(_, handover) = self.renderer;
        Frame {
            handover,
            next: redraw_request,
        }
    }
}

#[test]
fn a_press_hands_over_only_its_changes_and_one_whole_frame_follows() {
    let mut player = Player::new();
    let start = Instant::now();
    // Past its first frame, a paused game asks for none of its own.
    player.start_free();
    player.key(Key::Pause);
    player.wait(10.0);
    let sprites = Sprites::default();
    let mut view = StillView::of(&player.app, &sprites);
    let at_rest = Frame {
        handover: Handover::Whole,
        next: RedrawRequest::Wait,
    };
    assert_eq!(view.frame_after(&[], start), at_rest);

    let press = Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left));
    let pressed = view.frame_after(&[press], start);
    assert_eq!(pressed.handover, Handover::Changes);
    let RedrawRequest::At(next) = pressed.next else {
        panic!("no whole frame follows")
    };
    assert_eq!(view.frame_after(&[], next), at_rest);
}
