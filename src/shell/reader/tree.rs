//! Turns a view's description into AccessKit's tree.
//!
//! The window has two children: a page with a node for each item, and a live region for news.

use crate::widgets::accessibility::reading::{Description, Item, Role};
use accesskit::{Action, Live, Node, NodeId, Rect, TreeId, TreeInfo, TreeUpdate};
use accesskit::{TextPosition, TextSelection};
use iced::Rectangle;
use std::hash::BuildHasher;

/// Whether this system's readers say what a live region holds. Orca before version 45 does not, but
/// it says the focused node's description whenever that changes.
const HEARS_LIVE_REGIONS: bool = cfg!(any(windows, target_os = "macos"));

/// Whether this system's readers say a value that is words. AT-SPI has only numbers for values.
const HEARS_VALUES: bool = cfg!(any(windows, target_os = "macos"));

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
    nodes.extend(field_texts(description));
    nodes.push((page_id, page_node(item_ids)));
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
        if item.role == Role::Field {
            attach_text(&mut node, item, text_id(description, item));
        }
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

/// The group of all items. It has no name, since the title is among them and would be read twice.
fn page_node(item_ids: Vec<NodeId>) -> Node {
    let mut page = Node::new(accesskit::Role::Group);
    page.set_children(item_ids);
    page
}

fn news_node(description: &Description) -> Node {
    let mut news = Node::new(accesskit::Role::Label);
    news.set_live(Live::Polite);
    // A label's value is also its name, so this serves a system that reads either.
    if HEARS_LIVE_REGIONS {
        news.set_value(description.news.as_str());
    }
    news
}

fn item_node(item: &Item) -> Node {
    let mut node = Node::new(accesskit_role(item));
    node.set_bounds(accesskit_rect(item.bounds));
    if item.role == Role::Text {
        node.set_value(item.name.as_str());
        return node;
    }
    node.set_label(item.name.as_str());
    // Scripts of assistive tools find a control by this in any language.
    node.set_author_id(item.id.as_str());
    if let Some(value) = &item.value {
        node.set_value(value.as_str());
        if !HEARS_VALUES && item.role != Role::Field {
            node.set_label(format!("{}: {value}", item.name));
        }
    }

    match item.role {
        Role::Switch(is_on) => node.set_toggled(is_on.into()),
        Role::Stepper => {
            node.add_action(Action::Increment);
            node.add_action(Action::Decrement);
        }
        Role::Tab => node.set_selected(item.is_selected),
        // Windows lets a reader press a button that is down, but not one that is selected.
        Role::Button if item.is_selected => node.set_toggled(true.into()),
        Role::Button | Role::Field | Role::Text => {}
    }
    if item.is_enabled {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    } else {
        node.set_disabled();
    }
    node
}

/// The node of the text in a field.
fn text_id(description: &Description, field: &Item) -> NodeId {
    node_id(description, &format!("{} text", field.id))
}

fn typed_text(field: &Item) -> &str {
    field.value.as_deref().unwrap_or_default()
}

/// Gives a field its text as a child, without which typing is not echoed. iced does not say where
/// its caret is, so that is put at the end.
fn attach_text(node: &mut Node, field: &Item, text: NodeId) {
    let end = TextPosition {
        node: text,
        character_index: typed_text(field).chars().count(),
    };
    node.set_children([text]);
    node.set_text_selection(TextSelection {
        anchor: end,
        focus: end,
    });
}

/// A node for the text of each field.
fn field_texts(description: &Description) -> Vec<(NodeId, Node)> {
    let mut nodes = Vec::new();
    for field in description
        .items
        .iter()
        .filter(|item| item.role == Role::Field)
    {
        let text = typed_text(field);
        let lengths: Vec<u8> = text.chars().map(|letter| letter.len_utf8() as u8).collect();
        let mut run = Node::new(accesskit::Role::TextRun);
        run.set_value(text);
        run.set_character_lengths(lengths);
        run.set_bounds(accesskit_rect(field.bounds));
        nodes.push((text_id(description, field), run));
    }
    nodes
}

fn accesskit_role(item: &Item) -> accesskit::Role {
    match item.role {
        Role::Text => accesskit::Role::Label,
        Role::Button => accesskit::Role::Button,
        Role::Tab => accesskit::Role::Tab,
        Role::Switch(_) => accesskit::Role::Switch,
        Role::Stepper => accesskit::Role::SpinButton,
        Role::Field => accesskit::Role::TextInput,
    }
}

pub fn accesskit_rect(bounds: Rectangle) -> Rect {
    let right = bounds.x + bounds.width;
    let bottom = bounds.y + bounds.height;
    Rect::new(
        bounds.x.into(),
        bounds.y.into(),
        right.into(),
        bottom.into(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn item(role: Role, is_selected: bool) -> Item {
        Item {
            id: "id".into(),
            role,
            name: "Name".into(),
            value: None,
            is_enabled: true,
            is_selected,
            bounds: Rectangle::default(),
        }
    }

    #[test]
    fn a_chosen_button_is_down_and_never_selected() {
        let node = item_node(&item(Role::Button, true));
        assert_eq!(node.toggled(), Some(true.into()));
        assert_eq!(node.is_selected(), None);
    }

    #[test]
    fn a_tab_says_whether_it_is_open() {
        for is_open in [false, true] {
            let node = item_node(&item(Role::Tab, is_open));
            assert_eq!(node.is_selected(), Some(is_open));
        }
    }

    #[test]
    fn no_name_is_given_twice() {
        for role in [Role::Text, Role::Button, Role::Tab, Role::Switch(true)] {
            let description = Description {
                items: vec![item(role, false)],
                ..Description::default()
            };
            let nodes = tree(&description).nodes;
            let words = nodes
                .iter()
                .flat_map(|(_, node)| [node.label(), node.value()]);
            assert_eq!(
                words.filter(|&word| word == Some("Name")).count(),
                1,
                "{role:?}"
            );
        }
    }
}
