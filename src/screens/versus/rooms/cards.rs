//! The cards that come up over both the lobby and the match.

use super::Message;
use crate::i18n::t;
use crate::net::{Order, Remark, Session, face_of};
use crate::screens::versus::seats;
use crate::screens::{self, Element, Ui};
use crate::versus::Driver;
use crate::widgets::{FIELD_GAP, Mood, Picture, Tone};
use iced::widget::{column, container, row};
use iced::{Center, Fill};

const REMARKS_IN_A_ROW: usize = 3;

/// Asks the host about the first of those who wait at the door.
pub fn knock<'a>(ui: &Ui<'a>, session: &Session) -> Option<Element<'a>> {
    let knock = session.host()?.knocks().into_iter().next()?;
    Some(ui.modal("knock", 440, true, || {
        let driver = Driver::Remote {
            face: face_of(&knock.name),
        };
        let portrait = ui.picture(seats::portrait_of(ui.world, driver, Mood::Glad), 96, 96);
        let words = ui
            .text(t!("room-knocks", name = knock.name), 22)
            .align_x(Center);
        let decline = ui.button(
            "lock",
            t!("room-decline"),
            Tone::Plain,
            Message::Order(Order::Decline(knock.link)),
        );
        let admit = ui.button(
            "door",
            t!("room-admit"),
            Tone::Primary,
            Message::Order(Order::Admit(knock.link)),
        );
        column![portrait, words, row![decline, admit].spacing(10)]
            .spacing(14)
            .align_x(Center)
            .into()
    }))
}

/// The ready-made remarks.
pub fn remarks<'a>(ui: &Ui<'a>, close: screens::Message, can_leave: bool) -> Element<'a> {
    ui.modal("remarks", 460, true, || {
        let mut content = column![ui.text(t!("room-say"), 24)].spacing(FIELD_GAP);
        for in_row in Remark::ALL.chunks(REMARKS_IN_A_ROW) {
            let buttons = in_row.iter().map(|&remark| remark_button(ui, remark));
            content = content.push(row(buttons).spacing(FIELD_GAP));
        }
        let leave =
            can_leave.then(|| ui.button("door", t!("room-leave"), Tone::Plain, Message::Leave));
        let back = ui.button("back", t!("back"), Tone::Primary, close);
        content.push(row![leave, back].spacing(FIELD_GAP)).into()
    })
}

fn remark_button<'a>(ui: &Ui<'a>, remark: Remark) -> Element<'a> {
    let face = column![
        ui.picture(Picture::Emblem(remark.picture()), 40, 40),
        ui.text(remark.words(), 14).line_height(1.1).on_one_line(),
    ];
    let face = container(face.spacing(2).align_x(Center))
        .padding(3)
        .center_x(Fill)
        .center_y(72);
    ui.pressable(
        remark.words().id(),
        face,
        Tone::Plain,
        Some(Message::Say(remark).into()),
    )
    .into()
}
