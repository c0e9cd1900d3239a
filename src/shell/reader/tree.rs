//! Turns a view's description into AccessKit's tree.
//!
//! The window has two children: a page with a node for each item, and a live region for news.

use crate::widgets::accessibility::reading::{Description, Item, Role};
use accesskit::{Action, Live, Node, NodeId, Rect, TreeId, TreeInfo, TreeUpdate};
use iced::Rectangle;
use std::hash::BuildHasher;

/// Whether this system's readers say what a live region holds. Orca before version 45 does not, but
/// it says the focused node's description whenever that changes.
const HEARS_LIVE_REGIONS: bool = cfg!(any(windows, target_os = "macos"));

const WINDOW: NodeId = NodeId(0);
const NEWS: NodeId = NodeId(1);
/// Set in every id that comes from a hash, so that none is one of the two above.
const HASHED: u64 = 0b10;

/// The node of the item with this id, which is another on each screen and card.
pub fn node_id(description: &Description, item_id: &str) -> NodeId {
    let hash = rustc_hash::FxBuildHasher.hash_one((&description.id, item_id));
    NodeId(hash | HASHED)
}

pub fn tree(description: &Description) -> TreeUpdate {
    let mut nodes = item_nodes(description);
    let item_ids: Vec<NodeId> = nodes.iter().map(|&(id, _)| id).collect();
    let focus = focused_node(description, &item_ids);

    let page_id = node_id(description, "");
    nodes.push((page_id, page_node(description, item_ids)));
    nodes.push((NEWS, news_node(description)));
    nodes.push((WINDOW, window_node(page_id)));
    TreeUpdate {
        nodes,
        tree: Some(TreeInfo::new(WINDOW)),
        tree_id: TreeId::ROOT,
        focus,
    }
}

/// A node for each item. Of items with the same id only the first has one, as AccessKit demands.
fn item_nodes(description: &Description) -> Vec<(NodeId, Node)> {
    let mut nodes: Vec<(NodeId, Node)> = Vec::new();
    for item in &description.items {
        let id = node_id(description, &item.id);
        if nodes.iter().any(|&(taken, _)| taken == id) {
            continue;
        }
        let mut node = item_node(item);
        let is_focused = description.focus.as_ref() == Some(&item.id);
        if is_focused && !HEARS_LIVE_REGIONS && !description.news.is_empty() {
            node.set_description(description.news.as_str());
        }
        nodes.push((id, node));
    }
    nodes
}

/// The node of the focused item, or the window if there is no such item.
fn focused_node(description: &Description, item_ids: &[NodeId]) -> NodeId {
    let Some(focus) = &description.focus else {
        return WINDOW;
    };
    let id = node_id(description, focus);
    if item_ids.contains(&id) { id } else { WINDOW }
}

fn window_node(page_id: NodeId) -> Node {
    let mut window = Node::new(accesskit::Role::Window);
    window.set_label("Lianliankan");
    window.set_children([page_id, NEWS]);
    window
}

/// The group of all items. It is named after the first, which is the title.
fn page_node(description: &Description, item_ids: Vec<NodeId>) -> Node {
    let mut page = Node::new(accesskit::Role::Group);
    page.set_children(item_ids);
    page.set_label(description.items.first().map_or("", |title| &title.name));
    page
}

fn news_node(description: &Description) -> Node {
    let mut news = Node::new(accesskit::Role::Status);
    news.set_live(Live::Polite);
    if HEARS_LIVE_REGIONS {
        news.set_label(description.news.as_str());
    } else {
        news.set_label("");
    }
    news
}

fn item_node(item: &Item) -> Node {
    let mut node = Node::new(accesskit_role(item));
    if let Some(value) = &item.value {
        // AT-SPI has no value in words, so the name has it too.
        node.set_label(format!("{}: {value}", item.name));
        node.set_value(value.as_str());
    } else {
        node.set_label(item.name.as_str());
        node.set_value(item.name.as_str());
    }
    node.set_bounds(accesskit_rect(item.bounds));

    match item.role {
        Role::Text => return node,
        Role::Switch(is_on) => node.set_toggled(is_on.into()),
        Role::Stepper => {
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
        }
        Role::Button if item.is_selected => node.set_selected(true),
        Role::Button | Role::Field => {}
    }
    if item.is_enabled {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    } else {
        node.set_disabled();
    }
    node
}

fn accesskit_role(item: &Item) -> accesskit::Role {
    match item.role {
        Role::Text => accesskit::Role::Label,
        Role::Button => accesskit::Role::Button,
        Role::Switch(_) => accesskit::Role::Switch,
        Role::Stepper => accesskit::Role::SpinButton,
        Role::Field => accesskit::Role::TextInput,
    }
}

fn accesskit_rect(bounds: Rectangle) -> Rect {
    let right = bounds.x + bounds.width;
    let bottom = bounds.y + bounds.height;
    Rect::new(
        bounds.x.into(),
        bounds.y.into(),
        right.into(),
        bottom.into(),
    )
}
