//! Screen readers, through AccessKit. Its adapters sleep until one runs.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "unix.rs")]
mod adapter;
mod tree;

pub use adapter::NEEDS_HIDDEN_WINDOW;

use crate::widgets::accessibility::reading::{Description, ReaderEvent, Request};
use crate::widgets::accessibility::voice::Listener;
use accesskit::{Action, ActionHandler, ActionRequest, ActivationHandler, TreeUpdate};
use adapter::Adapter;
use iced::{Task, window};
use std::cell::RefCell;
use std::sync::{Arc, Mutex};

thread_local! {
    /// On Windows and macOS it cannot leave the window's thread, where views are described too.
    static ADAPTER: RefCell<Option<Adapter>> = const { RefCell::new(None) };
}

/// The adapter may call this on any thread.
#[derive(Clone)]
struct Handler {
    send: Arc<dyn Fn(ReaderEvent) + Send + Sync>,
    told: Arc<Mutex<Description>>,
}

pub fn attach(id: window::Id, send: impl Fn(ReaderEvent) + Send + Sync + 'static) -> Task<()> {
    let handler = Handler {
        send: Arc::new(send),
        told: Arc::default(),
    };
    window::run(id, move |window| {
        ADAPTER.set(adapter::attach(window, handler))
    })
}

pub fn set_focused(is_focused: bool) {
    with_adapter(|adapter| adapter::set_focused(adapter, is_focused));
}

fn with_adapter(act: impl FnOnce(&mut Adapter)) {
    // It is taken out meanwhile, since the system may answer an event with a message to the window.
    if let Some(mut adapter) = ADAPTER.take() {
        act(&mut adapter);
        ADAPTER.set(Some(adapter));
    }
}

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        let told = self.told.clone();
        _ = told.lock().map(|mut told| *told = Description::default());
        (self.send)(ReaderEvent::Started(Listener::new(move |description| {
            let is_new = told.lock().is_ok_and(|mut told| {
                std::mem::replace(&mut *told, description.clone()) != description
            });
            if is_new {
                with_adapter(|adapter| adapter::update(adapter, || tree::tree(&description)));
            }
        })));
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
        let find = |told: &Description| {
            told.items
                .iter()
                .map(|item| item.id.clone())
                .find(|id| tree::node_id(told, id) == asked.target_node)
        };
        if let Ok(Some(id)) = self.told.lock().map(|told| find(&told)) {
            (self.send)(ReaderEvent::Asked(id, request));
        }
    }
}
