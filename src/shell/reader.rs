//! Screen readers on Linux, through AccessKit. Its adapter sleeps until one runs.

use crate::widgets::reading::{Description, Item, Listener, ReaderEvent, Request, Role};
use accesskit::{
    Action, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Live, Node,
    NodeId, TreeId, TreeInfo, TreeUpdate,
};
use accesskit_unix::Adapter;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, Weak};

const WINDOW: NodeId = NodeId(0);
const NEWS: NodeId = NodeId(1);

pub struct Reader {
    adapter: Arc<Mutex<Adapter>>,
}

/// The adapter calls these on a thread of its own.
#[derive(Clone)]
struct Handler<F> {
    send: F,
    adapter: Weak<Mutex<Adapter>>,
    told: Arc<Mutex<Description>>,
}

impl Reader {
    pub fn start(send: impl Fn(ReaderEvent) + Clone + Send + 'static) -> Self {
        let adapter = Arc::new_cyclic(|adapter| {
            let handler = Handler { send, adapter: adapter.clone(), told: Arc::default() };
            Adapter::new(handler.clone(), handler.clone(), handler).into()
        });
        Self { adapter }
    }

    pub fn set_focused(&self, is_focused: bool) {
        _ = self.adapter.lock().map(|mut adapter| adapter.update_window_focus_state(is_focused));
    }
}

impl<F: Fn(ReaderEvent)> ActivationHandler for Handler<F> {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        let (adapter, told) = (self.adapter.clone(), self.told.clone());
        _ = told.lock().map(|mut told| *told = Description::default());
        (self.send)(ReaderEvent::Started(Listener(Arc::new(move |description| {
            let is_new = told.lock().is_ok_and(|mut told| {
                std::mem::replace(&mut *told, description.clone()) != description
            });
            if let Some(adapter) = adapter.upgrade().filter(|_| is_new) {
                _ = adapter
                    .lock()
                    .map(|mut adapter| adapter.update_if_active(|| tree(&description)));
            }
        }))));
        None
    }
}

impl<F: Fn(ReaderEvent)> ActionHandler for Handler<F> {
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
                .find(|id| node_id(told, id) == asked.target_node)
        };
        if let Ok(Some(id)) = self.told.lock().map(|told| find(&told)) {
            (self.send)(ReaderEvent::Asked(id, request));
        }
    }
}

impl<F: Fn(ReaderEvent)> DeactivationHandler for Handler<F> {
    fn deactivate_accessibility(&mut self) {
        (self.send)(ReaderEvent::Stopped);
    }
}

fn node_id(description: &Description, id: &str) -> NodeId {
    NodeId(rustc_hash::FxBuildHasher.hash_one((&description.id, id)) | 2)
}

fn tree(description: &Description) -> TreeUpdate {
    let mut nodes: Vec<(NodeId, Node)> = Vec::new();
    for item in &description.items {
        // Not every screen reader listens to a live region, so the focus carries the news too.
        let news =
            Some(&*description.news).filter(|_| description.focus.as_ref() == Some(&item.id));
        let id = node_id(description, &item.id);
        nodes.extend(
            nodes
                .iter()
                .all(|node| node.0 != id)
                .then(|| (id, node(item, news.unwrap_or_default()))),
        );
    }
    let (page_id, mut page) = (node_id(description, ""), Node::new(accesskit::Role::Group));
    page.set_children(nodes.iter().map(|node| node.0).collect::<Vec<_>>());
    page.set_label(description.items.first().map_or("", |title| &title.name));
    let focus = description
        .focus
        .as_ref()
        .map(|id| node_id(description, id))
        .filter(|id| nodes.iter().any(|node| node.0 == *id));
    let (mut news, mut window) =
        (Node::new(accesskit::Role::Status), Node::new(accesskit::Role::Window));
    news.set_live(Live::Polite);
    news.set_label(&*description.news);
    window.set_label("Lianliankan");
    window.set_children([page_id, NEWS]);
    nodes.extend([(page_id, page), (NEWS, news), (WINDOW, window)]);
    TreeUpdate {
        nodes,
        tree: Some(TreeInfo::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus: focus.unwrap_or(WINDOW),
    }
}

fn node(item: &Item, news: &str) -> Node {
    let mut node = Node::new(match item.role {
        Role::Text => accesskit::Role::Label,
        Role::Button => accesskit::Role::Button,
        Role::Switch(_) => accesskit::Role::Switch,
        Role::Stepper => accesskit::Role::SpinButton,
        Role::Field => accesskit::Role::TextInput,
    });
    // AT-SPI has no value in words, so the name has it too.
    let name =
        item.value.as_ref().map_or(item.name.clone(), |value| format!("{}: {value}", item.name));
    node.set_label(format!("{news} {name}").trim_start());
    node.set_value(item.value.clone().unwrap_or(name));
    let iced::Rectangle { x, y, width, height } = item.bounds;
    node.set_bounds(accesskit::Rect::new(
        x.into(),
        y.into(),
        (x + width).into(),
        (y + height).into(),
    ));
    match item.role {
        Role::Text => return node,
        Role::Switch(is_on) => node.set_toggled(is_on.into()),
        Role::Stepper => [Action::Increment, Action::Decrement]
            .into_iter()
            .for_each(|action| node.add_action(action)),
        Role::Button if item.is_selected => node.set_selected(true),
        Role::Button | Role::Field => {}
    }
    if item.is_enabled {
        [Action::Click, Action::Focus].into_iter().for_each(|action| node.add_action(action))
    } else {
        node.set_disabled()
    }
    node
}
