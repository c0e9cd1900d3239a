//! The widget round the whole window. All input passes here, in order.
//!
//! iced hands a batch of events to one view, each with the latest position of the mouse. So this
//! remembers where the mouse was at each press, and holds back input that follows a change of menu
//! until the view has caught up. No click is lost or misplaced, however slow a frame is.

use crate::render::{Handover, Renderer};
use crate::widgets::accessibility::reading::{Labels, Narrator};
use crate::widgets::controls::focus::{Control, Focus, Keys, Locate, Menu};
use crate::widgets::controls::keys::Key;
use crate::widgets::controls::typing::{self, CleanClipboard};
use iced::advanced::widget::{Operation, Tree, Widget, operation, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, layout, mouse, renderer};
use iced::{
    Border, Color, Element, Event, Fill, Length, Point, Rectangle, Size, Theme, keyboard, touch,
    window,
};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// How long after a press the whole window is handed over again.
const HURRY: Duration = Duration::from_millis(16);

/// What happens to the window as a whole.
#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    /// The moment in [`Root::wake`] has come.
    Tick,
    /// A key that no menu had a use for.
    Key(Key),
    Dropped(PathBuf),
    Resized(f32, f32),
    Rescaled(f32),
    Focused(bool),
    Closing,
}

/// Sends on its content's messages, and [`Input`].
pub struct Root<'a, M> {
    pub content: Element<'a, M>,
    pub controls: Vec<Control<M>>,
    /// `None` while input goes to the board.
    pub menu: Option<Menu>,
    pub wake: Option<Instant>,
    /// The size that the content was built for, and the zoom that it is shown at.
    pub size: Size,
    pub zoom: f32,
    pub ring: Color,
    /// Whether input that follows a message means the same in the view that it leads to.
    pub keeps_view: fn(&M) -> bool,
    /// Only while a screen reader runs.
    pub narrator: Option<Narrator<'a, M>>,
    /// A message has gone out that may change the view. It starts as `false`.
    pub is_stale: bool,
}

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_REACH: f32 = 6.0;

#[derive(Default)]
struct State {
    mouse: Option<Point>,
    waiting: VecDeque<(Event, mouse::Cursor, Instant)>,
    focus: Focus,
    click: Option<Click>,
    ring: Option<Rectangle>,
    /// The menu whose text field has the keyboard.
    field: Option<Menu>,
    /// The number of the screen reader's last request for the focus.
    focus_request: u32,
    /// Frames until then answer a press, and hand over only what it changed.
    hurried_until: Option<Instant>,
}

/// The last press of the left button in a menu.
#[derive(Clone, Copy)]
struct Click {
    time: Instant,
    position: Point,
    menu: Menu,
}

fn is_move(event: &Event) -> bool {
    matches!(event, Event::Mouse(mouse::Event::CursorMoved { .. }))
}

fn is_press(event: &Event) -> bool {
    matches!(
        event,
        Event::Mouse(mouse::Event::ButtonPressed(_))
            | Event::Touch(touch::Event::FingerPressed { .. })
    )
}

impl State {
    fn enqueue(&mut self, event: &Event, latest: mouse::Cursor) {
        match event {
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(
                touch::Event::FingerPressed { position, .. }
                | touch::Event::FingerMoved { position, .. }
                | touch::Event::FingerLifted { position, .. },
            ) => self.mouse = Some(*position),
            Event::Mouse(mouse::Event::CursorLeft) => self.mouse = None,
            _ => {}
        }
        if is_press(event) || matches!(event, Event::Keyboard(keyboard::Event::KeyPressed { .. })) {
            self.hurried_until.get_or_insert(Instant::now() + HURRY);
        }
        if is_move(event) && self.waiting.back().is_some_and(|(last, ..)| is_move(last)) {
            self.waiting.pop_back();
        }
        self.waiting.push_back((
            typing::cleaned(event.clone()),
            self.mouse.map_or(latest, mouse::Cursor::Available),
            Instant::now(),
        ));
    }

    /// Whether a press is the second of a double click whose first has changed the screen.
    fn is_stray_click(&mut self, position: Point, time: Instant, menu: Option<Menu>) -> bool {
        let first = std::mem::replace(
            &mut self.click,
            menu.map(|menu| Click {
                time,
                position,
                menu,
            }),
        );
        first.is_some_and(|first| {
            Some(first.menu) != menu
                && time - first.time < DOUBLE_CLICK_TIME
                && first.position.distance(position) < DOUBLE_CLICK_REACH
        })
    }
}

impl<M: Send> Root<'_, M> {
    fn locate_controls(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer) {
        if !self.controls.is_empty() {
            self.content.as_widget_mut().operate(
                tree,
                layout,
                &renderer.0,
                &mut Locate::new(&mut self.controls),
            );
        }
    }

    /// Keeps iced's own focus on a text field in step with the ring. Returns whether it is there.
    fn focus_field(
        &mut self,
        state: &mut State,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
    ) -> bool {
        let field = state
            .focus
            .index(&self.controls)
            .filter(|&at| self.controls[at].keys == Keys::Text)
            .and(self.menu);
        if std::mem::replace(&mut state.field, field) != field {
            let id = if field.is_some() { typing::FIELD } else { "" };
            let (mut focus, mut select) = (
                operation::focusable::focus::<()>(id.into()),
                operation::text_input::select_all::<()>(id.into()),
            );
            self.content
                .as_widget_mut()
                .operate(tree, layout, &renderer.0, &mut focus);
            self.content
                .as_widget_mut()
                .operate(tree, layout, &renderer.0, &mut select);
        }
        field.is_some()
    }

    fn narrate(
        &mut self,
        state: &mut State,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
    ) {
        let Some(narrator) = &mut self.narrator else {
            return;
        };
        if let Some((number, id)) = &narrator.focus_request
            && std::mem::replace(&mut state.focus_request, *number) != *number
        {
            state.focus.move_to(id);
        }
        let (content, mut labels) = (self.content.as_widget_mut(), Labels::default());
        content.operate(
            tree,
            layout,
            &renderer.0,
            &mut Locate::new(&mut narrator.controls),
        );
        content.operate(tree, layout, &renderer.0, &mut labels);
        narrator.tell(
            self.menu,
            labels,
            state
                .focus
                .index(&self.controls)
                .map(|at| &self.controls[at].id),
        );
    }

    fn window_input(&self, event: &window::Event, size: Size) -> Option<Input> {
        let is_resized = (size.width - self.size.width)
            .abs()
            .max((size.height - self.size.height).abs())
            > 0.1;
        Some(match event {
            window::Event::RedrawRequested(_) if self.is_stale => return None,
            window::Event::RedrawRequested(_) if is_resized => {
                Input::Resized(size.width * self.zoom, size.height * self.zoom)
            }
            window::Event::RedrawRequested(now) => {
                return self.wake.filter(|wake| wake <= now).map(|_| Input::Tick);
            }
            window::Event::FileDropped(path) => Input::Dropped(path.clone()),
            window::Event::Rescaled(scale) => Input::Rescaled(*scale),
            window::Event::Focused => Input::Focused(true),
            window::Event::Unfocused => Input::Focused(false),
            window::Event::CloseRequested => Input::Closing,
            _ => return None,
        })
    }
}

impl<M: Clone + Send, Out: From<M> + From<Input>> Widget<Out, Theme, Renderer> for Root<'_, M> {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.content
            .as_widget_mut()
            .layout(&mut tree.children[0], &renderer.0, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.content
            .as_widget_mut()
            .operate(&mut tree.children[0], layout, &renderer.0, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Out>,
        viewport: &Rectangle,
    ) {
        let (state, child) = (tree.state.downcast_mut::<State>(), &mut tree.children[0]);
        state.focus.enter(self.menu);
        if matches!(
            event,
            Event::Mouse(_) | Event::Touch(_) | Event::Keyboard(_) | Event::InputMethod(_)
        ) {
            state.enqueue(event, cursor);
        }
        while !self.is_stale
            && let Some((input, cursor, time)) = state.waiting.pop_front()
        {
            // A shell of its own, since one that has captured an event would keep the next from buttons.
            let mut messages = Vec::new();
            let is_typing = self.focus_field(state, child, layout, renderer);
            if let Event::Keyboard(keyboard @ keyboard::Event::KeyPressed { .. }) = &input
                && (!is_typing || typing::leaves_field(keyboard))
            {
                let Some(key) = Key::of(keyboard) else {
                    continue;
                };
                self.locate_controls(child, layout, renderer);
                state.focus.is_shown |= self.menu.is_none();
                match state.focus.press(key, &self.controls) {
                    Ok(message) => messages.extend(message),
                    Err(key) => {
                        shell.publish(Input::Key(key).into());
                        self.is_stale = true;
                    }
                }
                shell.request_redraw();
            } else {
                let is_press = is_press(&input);
                if is_press && std::mem::take(&mut state.focus.is_shown) {
                    shell.request_redraw();
                }
                if is_press
                    && cursor
                        .position()
                        .is_some_and(|at| state.is_stray_click(at, time, self.menu))
                {
                    continue;
                }
                if let Some(at) = cursor
                    .position()
                    .filter(|_| is_press && self.controls.iter().any(|it| it.keys != Keys::Menu))
                {
                    self.locate_controls(child, layout, renderer);
                    state.focus.click(at, &self.controls);
                }
                let mut inner = Shell::new(&mut messages);
                self.content.as_widget_mut().update(
                    child,
                    &input,
                    layout,
                    cursor,
                    &renderer.0,
                    &mut CleanClipboard(clipboard),
                    &mut inner,
                    viewport,
                );
                shell.request_redraw_at(inner.redraw_request());
            }
            self.is_stale |= !messages.iter().all(self.keeps_view);
            messages
                .into_iter()
                .for_each(|message| shell.publish(message.into()));
        }
        let Event::Window(happening) = event else {
            return;
        };
        self.focus_field(state, child, layout, renderer);
        let mut messages = Vec::new();
        let mut inner = Shell::new(&mut messages);
        self.content.as_widget_mut().update(
            child,
            event,
            layout,
            cursor,
            &renderer.0,
            clipboard,
            &mut inner,
            viewport,
        );
        shell.merge(inner, Out::from);
        self.window_input(happening, layout.bounds().size())
            .into_iter()
            .for_each(|input| shell.publish(input.into()));
        if state.focus.is_shown {
            self.locate_controls(child, layout, renderer);
        }
        self.narrate(state, child, layout, renderer);
        let focused = state
            .focus
            .index(&self.controls)
            .filter(|_| state.focus.is_shown);
        state.ring = focused.map(|index| self.controls[index].bounds);
        if let window::Event::RedrawRequested(now) = *happening {
            state.hurried_until.take_if(|until| *until <= now);
        }
        state
            .hurried_until
            .into_iter()
            .for_each(|until| shell.request_redraw_at(until));
        match self.wake {
            _ if !state.waiting.is_empty() => shell.request_redraw(),
            Some(wake) => shell.request_redraw_at(wake),
            None => {}
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            &renderer.0,
        )
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(
            &tree.children[0],
            &mut renderer.0,
            theme,
            style,
            layout,
            cursor,
            viewport,
        );
        let state = tree.state.downcast_ref::<State>();
        renderer.1 = state
            .hurried_until
            .map_or(Handover::Whole, |_| Handover::Changes);
        if let Some(bounds) = state.ring {
            let border = Border {
                color: self.ring,
                width: 3.0,
                radius: 15.0.into(),
            };
            let ring = renderer::Quad {
                bounds: bounds.expand(4.0),
                border,
                ..Default::default()
            };
            renderer.with_layer(*viewport, |renderer| {
                renderer.fill_quad(ring, Color::TRANSPARENT)
            });
        }
    }
}
