//! The card on which a profile gets its name and its portrait.

use super::Message;
use crate::game::{Portrait, Settings};
use crate::i18n::{Phrase, t};
use crate::screens::{Context, Element, Ui, World, portraits};
use crate::store::ProfileId;
use crate::widgets::{Mood, Tone};
use iced::Fill;
use iced::widget::{column, container, row};
use strum::VariantArray;

const PORTRAITS_IN_A_ROW: usize = 6;

pub struct Editing {
    /// It is `None` for a profile that is yet to be made.
    id: Option<ProfileId>,
    pub name: String,
    pub portrait: Portrait,
}

impl Editing {
    pub fn of(id: Option<ProfileId>, world: World<'_>) -> Self {
        match id.and_then(|id| world.household.profile(id, world.profile)) {
            Some(profile) => Self {
                id,
                name: profile.settings().player_name.clone(),
                portrait: profile.settings().portrait,
            },
            None => Self {
                id: None,
                name: String::new(),
                portrait: world.household.free_portrait(world.profile),
            },
        }
    }

    /// Why the name will not do.
    pub fn problem(&self, world: World<'_>) -> Option<Phrase> {
        if self.id.is_none() && self.name.trim().is_empty() {
            return Some(t!("profile-needs-name"));
        }
        let namesake = world.member_called(&self.name)?;
        (Some(namesake) != self.id).then(|| t!("profile-name-taken"))
    }

    pub fn submit(self, cx: &mut Context<'_>) {
        let Some(id) = self.id else {
            cx.household
                .add(&self.name, self.portrait, cx.profile, cx.outbox);
            return;
        };
        cx.household
            .with(id, cx.profile, cx.outbox, |profile, outbox| {
                let settings = Settings {
                    player_name: self.name.trim().to_owned(),
                    portrait: self.portrait,
                    ..profile.settings().clone()
                };
                profile.save_settings(settings, outbox);
            });
    }

    pub fn card<'a>(&self, ui: &Ui<'a>) -> Element<'a> {
        ui.modal("profile", 460, true, || {
            let title = if self.id.is_some() {
                t!("profile-edit")
            } else {
                t!("profile-add")
            };
            let on_input = |text| Message::Type(text).into();
            let field = ui.text_field(
                t!("editor-name"),
                &self.name,
                on_input,
                Message::Submit.into(),
            );
            let mut faces = column![].spacing(6);
            for portraits in Portrait::VARIANTS.chunks(PORTRAITS_IN_A_ROW) {
                let buttons = portraits
                    .iter()
                    .map(|&portrait| self.portrait_button(ui, portrait));
                faces = faces.push(row(buttons).spacing(6));
            }
            let problem = self.problem(ui.world);
            let submit = problem.is_none().then_some(Message::Submit.into());
            let note = ui.aside(problem.unwrap_or(t!("profile-note")), 13);
            let buttons = row![
                ui.button("back", t!("cancel"), Tone::Plain, Message::Cancel),
                ui.button_sized("check", t!("ok"), Tone::Primary, submit, Fill),
            ];
            ui.start_keyboard_at(0);
            let note = container(note).height(54);
            column![ui.text(title, 24), field, faces, note, buttons.spacing(10)]
                .spacing(12)
                .into()
        })
    }

    fn portrait_button<'a>(&self, ui: &Ui<'a>, portrait: Portrait) -> Element<'a> {
        let is_chosen = portrait == self.portrait;
        let (tone, mood) = if is_chosen {
            (Tone::Done, Mood::Glad)
        } else {
            (Tone::Plain, Mood::Calm)
        };
        let face = container(ui.picture(portraits::picture(portrait, mood), 52, 52))
            .center_x(Fill)
            .center_y(60);
        let id = format!("portrait-{portrait}");
        let button = ui.pressable(&id, face, tone, Some(Message::Portrait(portrait).into()));
        ui.name_control(&id, || {
            t!("profile-portrait", number = portrait as usize + 1)
        });
        ui.select_control(&id, is_chosen);
        button.into()
    }
}
