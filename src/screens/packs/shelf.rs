//! The list of packs, to play, change, export or delete, and the ways to get another.

use crate::i18n::{Phrase, t};
use crate::outbox::{Effect, Request};
use crate::pack::{Pack, PackError};
use crate::platform::picker::Wanted;
use crate::screens::environment::Environment;
use crate::screens::paging::Paging;
use crate::screens::star_count::StarCount;
use crate::screens::{
    self, Action, Choice, Context, Dialog, Element, Export, Import, Layers, Question, Route,
    Screen, Ui,
};
use crate::widgets::Tone;
use crate::widgets::art::scenery;
use iced::widget::{center, column, container, row, space};
use iced::{Center, Fill};

const PACKS_A_PAGE: usize = 5;

#[derive(Debug, Clone)]
pub enum Message {
    ShowPage(usize),
    Open,
    /// Deletes the pack with this id.
    Delete(u64),
}

pub struct PackShelf {
    page: usize,
}

impl PackShelf {
    pub fn open(cx: &mut Context<'_>) -> Self {
        cx.outbox.request(Request::ScanPacks);
        Self { page: 0 }
    }
}

impl Screen for PackShelf {
    fn view<'a>(&'a self, ui: &Ui<'a>) -> Layers<'a> {
        let heading = ui.heading_of_own_things(true, None);
        let packs = ui.env().packs.all();
        let paging = Paging::new(packs.len(), PACKS_A_PAGE, self.page);
        let first_button = ui.controls.borrow().len();
        let mut body = column![].spacing(6);
        for index in paging.indices() {
            body = body.push(packs.get(index).map(|pack| entry(ui, pack, index + 1)));
        }
        body = body.push(if packs.is_empty() {
            invitation(ui)
        } else {
            space::vertical().into()
        });
        let buttons = row![
            ui.button("folder", t!("pack-open"), Tone::Plain, Message::Open),
            ui.button(
                "plus",
                t!("pack-new"),
                Tone::Plain,
                Action::Push(Route::PackMaker(None))
            ),
        ];
        let pager = paging.buttons(ui, |page| Message::ShowPage(page).into());
        ui.start_keyboard_at(first_button);
        ui.page(
            heading,
            body.push(container(pager).center_x(Fill))
                .push(buttons.spacing(10)),
        )
    }

    fn update(&mut self, message: screens::Message, cx: &mut Context<'_>) -> Option<Action> {
        let screens::Message::PackShelf(message) = message else {
            return None;
        };
        match message {
            Message::ShowPage(page) => self.page = page,
            Message::Open => cx.outbox.push(Effect::Pick(Wanted::Pack)),
            Message::Delete(id) => cx.outbox.request(Request::RemovePack { id }),
        }
        None
    }

    /// A file comes here only if it is no pack, though it was meant as one.
    fn open_import(&mut self, import: &Import, cx: &mut Context<'_>) -> bool {
        let is_file = matches!(import, Import::File(_));
        if is_file {
            cx.outbox
                .tell(t!("notice-bad-pack"), [PackError::NoManifest.into()]);
        }
        is_file
    }

    fn explain_missing_picker(&self, _env: &Environment) -> Option<Dialog> {
        Some(Dialog::Notice {
            title: t!("no-picker"),
            lines: vec![t!("no-picker-pack")],
        })
    }
}

fn invitation<'a>(ui: &Ui<'a>) -> Element<'a> {
    let note = ui.note(t!("packs-none")).size(16).align_x(Center);
    let content = column![ui.icon("pack", 64, ui.palette.edge), note];
    center(content.spacing(14).align_x(Center).width(420)).into()
}

fn entry<'a>(ui: &Ui<'a>, pack: &Pack, number: usize) -> Element<'a> {
    let room = if ui.is_narrow() { 250.0 } else { 540.0 };
    let author = (!pack.author.is_empty()).then(|| pack.author.clone().into());
    let facts = Phrase::list([
        Some(StarCount::of_pack(pack, ui.records()).in_words()),
        author,
    ]);
    let words = column![
        ui.line(pack.name.clone(), 18, room),
        ui.line(facts, 13, room).color(ui.palette.soft_ink)
    ];
    let painting = container(scenery::card(ui, pack.scene))
        .width(if ui.is_narrow() { 76 } else { 120 })
        .height(54);
    let face = container(row![painting, words].spacing(12).align_y(Center))
        .padding(6)
        .width(Fill);
    let change = Action::Push(Route::PackMaker(Some(pack.id)));
    let open = if pack.levels.is_empty() {
        change.clone()
    } else {
        Action::Go(Route::Pack(pack.id))
    };
    let button = ui.pressable(
        format!("pack-{number}"),
        face,
        Tone::Plain,
        Some(open.into()),
    );

    let mut choices = vec![Choice::new("pencil", t!("my-boards-edit"), change)];
    if !pack.levels.is_empty() {
        choices.push(Choice::new(
            "export",
            t!("pack-export"),
            Action::Export(Export::Pack(pack.id)),
        ));
    }
    choices.push(Choice::new(
        "trash",
        t!("my-boards-delete"),
        ask_to_delete(pack),
    ));
    let more = ui.row_button(
        "more",
        t!("more"),
        (number, &pack.name),
        Some(Action::ShowMore(choices)),
    );
    row![button, more].spacing(8).align_y(Center).into()
}

fn ask_to_delete(pack: &Pack) -> Action {
    Action::from(Question {
        title: t!("ask-delete-pack", name = pack.name.clone()),
        lines: vec![t!("ask-delete-pack-note")],
        no: t!("ask-keep"),
        if_no: None,
        yes: t!("my-boards-delete"),
        yes_icon: "trash",
        if_yes: Message::Delete(pack.id).into(),
    })
}
