//! A view's description as AccessKit's tree.

use crate::widgets::accessibility::reading::{Description, Item, Role};
use accesskit::{Action, Live, Node, NodeId, TreeId, TreeInfo, TreeUpdate};
use std::hash::BuildHasher;

/// Orca before version 45 does not, but says the focused node's description whenever that changes.
const HEARS_LIVE_REGIONS: bool = cfg!(any(windows, target_os = "macos"));
const WINDOW: NodeId = NodeId(0);
const NEWS: NodeId = NodeId(1);

pub fn node_id(description: &Description, id: &str) -> NodeId {
    NodeId(rustc_hash::FxBuildHasher.hash_one((&description.id, id)) | 2)
}

pub fn tree(description: &Description) -> TreeUpdate {
    let mut nodes: Vec<(NodeId, Node)> = Vec::new();
    for item in &description.items {
        let is_focused = description.focus.as_ref() == Some(&item.id);
        let mut node = node(item);
        if is_focused && !HEARS_LIVE_REGIONS && !description.news.is_empty() {
            node.set_description(&*description.news);
        }
        let id = node_id(description, &item.id);
        nodes.extend(nodes.iter().all(|node| node.0 != id).then_some((id, node)));
    }
    let (page_id, mut page) = (node_id(description, ""), Node::new(accesskit::Role::Group));
    page.set_children(nodes.iter().map(|node| node.0).collect::<Vec<_>>());
    page.set_label(description.items.first().map_or("", |title| &title.name));
    let focus = description
        .focus
        .as_ref()
        .map(|id| node_id(description, id))
        .filter(|id| nodes.iter().any(|node| node.0 == *id));
    let (mut news, mut window) = (
        Node::new(accesskit::Role::Status),
        Node::new(accesskit::Role::Window),
    );
    news.set_live(Live::Polite);
    news.set_label(if HEARS_LIVE_REGIONS {
        &description.news
    } else {
        ""
    });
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

fn node(item: &Item) -> Node {
    let mut node = Node::new(match item.role {
        Role::Text => accesskit::Role::Label,
        Role::Button => accesskit::Role::Button,
        Role::Switch(_) => accesskit::Role::Switch,
        Role::Stepper => accesskit::Role::SpinButton,
        Role::Field => accesskit::Role::TextInput,
    });
    // AT-SPI has no value in words, so the name has it too.
    let name = item
        .value
        .as_ref()
        .map_or(item.name.clone(), |value| format!("{}: {value}", item.name));
    node.set_label(&*name);
    node.set_value(item.value.clone().unwrap_or(name));
    let iced::Rectangle {
        x,
        y,
        width,
        height,
    } = item.bounds;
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
        [Action::Click, Action::Focus]
            .into_iter()
            .for_each(|action| node.add_action(action))
    } else {
        node.set_disabled()
    }
    node
}
