//! The widget round the whole window. All input passes through it, in order.
//!
//! Start with `Root::handle_event`. Each of its jobs has a file:
//!
//! | File | Job |
//! |---|---|
//! | `queue.rs` | Keeps input until the view is ready for it |
//! | `input.rs` | Gives each key to the menu or the app, and other input to the content |
//! | `composing.rs` | Keeps and draws an input method's unfinished text |
//! | `double_click.rs` | Finds clicks that were meant for the menu before this one |
//! | `focus_ring.rs` | Shows where the keyboard is in a menu |
//! | `narration.rs` | Describes the view to a screen reader |
//! | `window_events.rs` | Tells the app what happens to the window, and asks for the next frame |
//! | `hurry.rs` | Gets the answer to a press on screen sooner |
//! | `widget.rs` | Implements iced's `Widget` |

mod composing;
mod double_click;
mod focus_ring;
mod hurry;
mod input;
mod narration;
mod queue;
mod widget;
mod window_events;

use crate::widgets::accessibility::reading::Narrator;
use crate::widgets::controls::focus::{Control, Focus, Menu};
use crate::widgets::controls::keys::Key;
use composing::Composing;
use double_click::DoubleClicks;
use hurry::Hurry;
use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{Clipboard, Layout, Shell, mouse};
use iced::{Color, Element, Event, Font, Rectangle, Size};
use queue::InputQueue;
use std::path::PathBuf;
use std::time::Instant;

/// What happens to the window as a whole.
#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    /// The moment in [`Root::wake`] has come.
    Tick,
    /// A key was pressed that no menu had a use for.
    Key(Key),
    /// A file was dropped on the window.
    Dropped(PathBuf),
    /// The window has this width and height, before the player's zoom is applied.
    Resized(f32, f32),
    /// The window has another place on the screen.
    Moved,
    /// The window's display has this scale factor.
    Rescaled(f32),
    /// The window has gained or lost the keyboard.
    Focused(bool),
    /// The player has asked to close the window.
    Closing,
}

/// The outermost widget. It publishes the messages of its content, and [`Input`].
pub struct Root<'a, M> {
    pub content: Element<'a, M>,
    /// The controls that the keyboard can reach.
    pub controls: Vec<Control<M>>,
    /// The menu on show, or `None` while input goes to the board.
    pub menu: Option<Menu>,
    /// Whether two players each have a part of the keyboard.
    pub is_keyboard_shared: bool,
    /// When to publish [`Input::Tick`].
    pub wake: Option<Instant>,
    /// The size that the content was built for.
    pub size: Size,
    /// The zoom that the content is shown at.
    pub zoom: f32,
    /// The font of the player's language.
    pub font: Font,
    /// The colour of the ring round the focused control.
    pub ring: Color,
    /// Whether input that follows a message means the same in the view that it leads to.
    pub keeps_view: fn(&M) -> bool,
    /// Describes the view, while a screen reader runs.
    pub narrator: Option<Narrator<'a, M>>,
    /// Whether a message has gone out that may change the view. It starts as `false`.
    pub is_stale: bool,
}

/// What the root widget remembers from one view to the next.
#[derive(Default)]
struct State {
    queue: InputQueue,
    composing: Composing,
    double_clicks: DoubleClicks,
    hurry: Hurry,
    focus: Focus,
    /// The bounds of the control that has the focus ring, while that shows.
    ring_bounds: Option<Rectangle>,
    /// The menu whose text field has the keyboard.
    typing_in: Option<Menu>,
    /// The number of the screen reader's last request for the focus.
    last_focus_request: u32,
}

/// What iced lends the root widget for one event, and the content needs in its turn.
struct Context<'a> {
    /// The state of the content's widgets.
    tree: &'a mut Tree,
    layout: Layout<'a>,
    renderer: &'a iced::Renderer,
    clipboard: &'a mut dyn Clipboard,
    viewport: &'a Rectangle,
}

impl Context<'_> {
    /// Runs an operation over all the widgets of `content`.
    fn operate<M>(&mut self, content: &mut Element<'_, M>, operation: &mut dyn Operation) {
        let widget = content.as_widget_mut();
        widget.operate(self.tree, self.layout, self.renderer, operation);
    }
}

impl<M: Clone + Send> Root<'_, M> {
    /// Queues the event if it is input, and delivers as much input as this view can take.
    fn handle_event<Out: From<M> + From<Input>>(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        state: &mut State,
        context: &mut Context<'_>,
        shell: &mut Shell<'_, Out>,
    ) {
        state.focus.enter(self.menu);
        if queue::is_pointer_press(event) || queue::is_key_press(event) {
            state.hurry.start();
        }
        if queue::is_input(event) {
            state.queue.push(event, cursor);
        }
        self.deliver_queued_input(state, context, shell);

        let Event::Window(window_event) = event else {
            return;
        };
        self.sync_text_field(state, context);
        self.forward_window_event(event, cursor, context, shell);
        if matches!(window_event, iced::window::Event::RedrawRequested(_)) {
            state.composing.adapt(shell.input_method_mut(), self.zoom);
        }
        if let Some(input) = self.input_for(window_event, context.layout.bounds().size()) {
            shell.publish(input.into());
        }
        // A screen reader may move the focus, so the ring is placed after the narration.
        self.narrate(state, context);
        self.place_ring(state, context);
        self.request_next_frame(window_event, state, shell);
    }
}
