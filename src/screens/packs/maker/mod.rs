//! Makes a pack of the player's boards. Each change is saved at once.

mod cards;
mod view;

use crate::game::levels;
use crate::i18n::{Phrase, board_name, t};
use crate::jobs::Pending;
use crate::outbox::Request;
use crate::pack::{MOST_LEVELS, Pack, PackLevel};
use crate::screens::{self, Action, Context, Elapsed, Layers, Screen, Ui};
use crate::widgets::Key;
use std::collections::VecDeque;

#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    /// Brings up a card, or closes the one that is up.
    Show(Option<Card>),
    /// Carries the whole name of the pack, or of the level whose card is up.
    Type(String),
    Scene(u8),
    Skin(Option<String>),
    /// Adds the board with this id as the last level.
    Add(String),
    /// Has the level with this index change places with the one before it.
    MoveUp(usize),
    /// Sets the seconds of the level whose card is up.
    Clock {
        par: u32,
        limit: Option<u32>,
    },
    Remove,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Card {
    /// The pack's name, scene and skin.
    Pack,
    /// The name and the clock of the level with this index.
    Level(usize),
    /// A page of the player's boards to add.
    Boards { page: usize },
}

pub struct PackMaker {
    pack: Pack,
    page: usize,
    card: Option<Card>,
    /// The jobs that prove the boards being added, in the order in which those were chosen.
    adding: VecDeque<Option<Pending<Result<PackLevel, Phrase>>>>,
    /// Whether a name has been typed since the last save.
    has_typed: bool,
}

impl PackMaker {
    pub fn open(id: Option<u64>, cx: &mut Context<'_>) -> Self {
        cx.outbox.request(Request::ScanOwnBoards);
        cx.outbox.request(Request::ScanSkins);
        let existing = id.and_then(|id| cx.env.packs.find(id)).cloned();
        let card = existing.is_none().then_some(Card::Pack);
        let pack = existing.unwrap_or_else(|| Pack {
            id: cx.outbox.fresh_seed(),
            name: String::new(),
            author: cx.profile.settings().player_name.trim().to_owned(),
            scene: 1,
            skin: None,
            is_own: true,
            levels: Vec::new(),
        });
        Self {
            pack,
            page: 0,
            card,
            adding: VecDeque::new(),
            has_typed: false,
        }
    }

    fn level_on_card(&mut self) -> Option<&mut PackLevel> {
        let Some(Card::Level(index)) = self.card else {
            return None;
        };
        self.pack.levels.get_mut(index)
    }

    fn handle(&mut self, message: Message, cx: &mut Context<'_>) {
        match message {
            Message::ShowPage(page) => self.page = page,
            Message::Show(card) => {
                self.card = card;
                self.close(cx);
            }
            Message::Type(text) => {
                self.has_typed = true;
                match self.level_on_card() {
                    Some(level) => level.name = board_name(&text),
                    None => self.pack.name = board_name(&text),
                }
            }
            Message::Add(id) => self.start_adding(&id, cx),
            change => {
                self.change(change);
                self.save(cx);
            }
        }
    }

    fn change(&mut self, message: Message) {
        match message {
            Message::Scene(scene) => self.pack.scene = scene.clamp(1, levels::last_chapter()),
            Message::Skin(skin) => self.pack.skin = skin,
            Message::MoveUp(index) if (1..self.pack.levels.len()).contains(&index) => {
                self.pack.levels.swap(index - 1, index);
            }
            Message::Clock { par, limit } => {
                if let Some(level) = self.level_on_card() {
                    level.par = par;
                    level.limit = limit;
                }
            }
            Message::Remove => {
                if let Some(Card::Level(index)) = self.card.take()
                    && index < self.pack.levels.len()
                {
                    self.pack.levels.remove(index);
                }
            }
            _ => {}
        }
    }

    fn start_adding(&mut self, board_id: &str, cx: &mut Context<'_>) {
        if self.pack.levels.len() + self.adding.len() >= MOST_LEVELS {
            cx.outbox
                .reply(t!("pack-too-many-levels", limit = MOST_LEVELS));
            return;
        }
        let Some(board) = cx.env.shapes.find(board_id).cloned() else {
            return;
        };
        let id = cx.outbox.fresh_seed();
        let name = board_name(&board.title.unwrap_or_default());
        self.adding.push_back(Some(cx.outbox.solve(move |limits| {
            let level = PackLevel::of_board(id, name.clone(), board.layout, board.proof, limits);
            level.map_err(|reason| t!("error-in-file", file = name, problem = reason))
        })));
    }

    /// Saves the pack, with no blanks round its names.
    fn save(&mut self, cx: &mut Context<'_>) {
        self.has_typed = false;
        let mut pack = Pack {
            is_own: true,
            name: self.name(cx.world()),
            ..self.pack.clone()
        };
        for level in &mut pack.levels {
            level.name = level.name.trim().to_owned();
        }
        cx.outbox.request(Request::KeepPack {
            pack: Box::new(pack),
            skin: None,
        });
    }

    fn name(&self, world: screens::World<'_>) -> String {
        match self.pack.name.trim() {
            "" => world.env.translator.translate(t!("pack-untitled")),
            name => name.to_owned(),
        }
    }
}

impl Screen for PackMaker {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let mut layers = view::page(ui, self);
        layers.extend(self.card.and_then(|card| cards::view(ui, self, card)));
        layers
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        if let screens::Message::PackMaker(message) = message {
            self.handle(message, cx);
        }
        None
    }

    fn press_key(&mut self, key: Key, cx: &mut Context<'_>) -> Option<Action> {
        if key != Key::Escape {
            return None;
        }
        self.close(cx);
        self.card.take().is_none().then_some(Action::Back)
    }

    fn advance(&mut self, _: Elapsed, cx: &mut Context<'_>) -> Option<Action> {
        while let Some(first) = self.adding.front_mut() {
            let answer = cx.outbox.answer(first);
            if first.is_some() {
                break;
            }
            self.adding.pop_front();
            match answer {
                Some(Ok(level)) => {
                    self.pack.levels.push(level);
                    self.page = usize::MAX;
                    self.save(cx);
                }
                Some(Err(reason)) => cx.outbox.tell(t!("notice-boards-skipped"), [reason]),
                None => {}
            }
        }
        None
    }

    fn pause(&mut self, cx: &mut Context<'_>) {
        self.close(cx);
    }

    /// A name is saved when its typing ends, and not with each letter.
    fn close(&mut self, cx: &mut Context<'_>) {
        if self.has_typed {
            self.save(cx);
        }
    }
}
