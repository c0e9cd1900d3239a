//! Connects the window to screen readers, through AccessKit.
//!
//! `adapter` is another file on each system, and sleeps until a reader runs. `tree` turns a view's
//! description into what the adapter takes.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "unix.rs")]
mod adapter;
mod tree;

pub use adapter::NEEDS_HIDDEN_WINDOW;

use crate::widgets::accessibility::reading::{Description, ReaderEvent, Request};
use crate::widgets::accessibility::voice::Listener;
use accesskit::{Action, ActionHandler, ActionRequest, ActivationHandler, NodeId, TreeUpdate};
use adapter::Adapter;
use iced::{Task, window};
use std::cell::RefCell;
use std::sync::{Arc, Mutex};

thread_local! {
    /// The window's adapter. On Windows and macOS it cannot leave the window's thread, where views
    /// are described too.
    static ADAPTER: RefCell<Option<Adapter>> = const { RefCell::new(None) };
}

/// Takes a reader's requests. The adapter may call it on any thread.
#[derive(Clone)]
struct Handler {
    send: Arc<dyn Fn(ReaderEvent) + Send + Sync>,
    /// The description that the reader was last given.
    last_sent: Arc<Mutex<Description>>,
}

/// Gives a window its adapter. What a reader does then goes to `send`.
pub fn attach(id: window::Id, send: impl Fn(ReaderEvent) + Send + Sync + 'static) -> Task<()> {
    let handler = Handler {
        send: Arc::new(send),
        last_sent: Arc::default(),
    };
    window::run(id, move |window| {
        ADAPTER.set(adapter::attach(window, handler));
    })
}

/// Tells the reader whether the window has the keyboard's focus.
pub fn set_focused(is_focused: bool) {
    with_adapter(|adapter| adapter::set_focused(adapter, is_focused));
}

/// Tells the reader where the window is now.
pub fn follow_window<T: Send + 'static>() -> Task<T> {
    let tell = |window: &dyn window::Window| {
        with_adapter(|adapter| adapter::follow_window(adapter, window));
    };
    window::latest()
        .and_then(move |id| window::run(id, tell))
        .discard()
}

fn with_adapter(act: impl FnOnce(&mut Adapter)) {
    // The adapter is taken out and not borrowed, because the system may answer an event with a
    // message to the window, which would come here again.
    if let Some(mut adapter) = ADAPTER.take() {
        act(&mut adapter);
        ADAPTER.set(Some(adapter));
    }
}

/// Gives the reader a description, unless that is the one it already has.
fn update_reader(last_sent: &Mutex<Description>, description: &Description) {
    let Ok(mut last_sent) = last_sent.lock() else {
        return;
    };
    if *last_sent == *description {
        return;
    }
    *last_sent = description.clone();
    // The reader may answer the update with a request, which needs the lock.
    drop(last_sent);
    with_adapter(|adapter| adapter::update(adapter, || tree::tree(description)));
}

impl Handler {
    /// The id of the item that a node stands for, in the description that the reader has.
    fn item_id(&self, node: NodeId) -> Option<String> {
        let description = self.last_sent.lock().ok()?;
        let item = description
            .items
            .iter()
            .find(|item| tree::node_id(&description, &item.id) == node)?;
        Some(item.id.clone())
    }
}

impl ActivationHandler for Handler {
    /// A reader has started. Its first tree follows when the next view is described.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        if let Ok(mut last_sent) = self.last_sent.lock() {
            *last_sent = Description::default();
        }
        let last_sent = self.last_sent.clone();
        let listener = Listener::new(move |description| update_reader(&last_sent, &description));
        (self.send)(ReaderEvent::Started(listener));
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, asked: ActionRequest) {
        let request = match asked.action {
            Action::Click => Request::Press,
            Action::Focus => Request::Focus,
            Action::Decrement => Request::Less,
            Action::Increment => Request::More,
            _ => return,
        };
        if let Some(id) = self.item_id(asked.target_node) {
            (self.send)(ReaderEvent::Asked(id, request));
        }
    }
}
