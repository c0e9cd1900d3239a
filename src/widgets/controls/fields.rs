//! Rows that set a value: steppers, switches and levels. The keyboard stops on the row as a whole.

use crate::i18n::{Phrase, t};
use crate::widgets::art::theme::{GOLD, IVORY, JADE, mix, surface};
use crate::widgets::ui::Ui;
use crate::widgets::{Control, Tone};
use iced::widget::{container, row, slider, space};
use iced::{Border, Center, Element, Fill, Left, Right};

pub const FIELD_GAP: u32 = 6;
pub const FIELDS_WIDTH: u32 = 372;
const HEIGHT: u32 = 42;
const VALUE_WIDTH: u32 = 152;
const LEVEL_STEP: u8 = 10;

/// The choices before and after `current`, round the ends. From outside the list, its two ends.
pub fn neighbours<T: PartialEq + Clone>(choices: &[T], current: &T) -> [Option<T>; 2] {
    let at = choices.iter().position(|choice| choice == current);
    let before = at
        .and_then(|at| choices.get(at.checked_sub(1)?))
        .or(choices.last());
    let after = at.and_then(|at| choices.get(at + 1)).or(choices.first());
    [before.cloned(), after.cloned()]
}

impl<'a, M: Clone + 'a, S> Ui<'a, M, S> {
    fn field(
        &self,
        control: Control<M>,
        label: Phrase,
        value: impl Into<Element<'a, M>>,
    ) -> Element<'a, M> {
        let id = label.id().to_owned();
        let content = row![
            self.text(label.clone(), 16).line_height(1.1).width(Fill),
            value.into()
        ]
        .align_y(Center);
        let style = surface(self.palette.well, 12.0, None);
        self.control(
            Control {
                id,
                label: Some(label),
                ..control
            },
            content,
        )
        .padding(iced::padding::left(14).right(4))
        .center_y(HEIGHT)
        .style(style)
        .into()
    }

    /// `steps` are the messages for one less and one more.
    pub fn stepper(
        &self,
        label: Phrase,
        value: impl Into<Phrase>,
        steps: [Option<M>; 2],
    ) -> Element<'a, M> {
        self.stepper_of_width(label, value.into(), steps, VALUE_WIDTH)
    }

    /// For a number, in half a row.
    pub fn small_stepper(
        &self,
        label: Phrase,
        value: u32,
        steps: [Option<M>; 2],
    ) -> Element<'a, M> {
        self.stepper_of_width(label, value.into(), steps, 36)
    }

    fn stepper_of_width(
        &self,
        label: Phrase,
        value: Phrase,
        steps: [Option<M>; 2],
        width: u32,
    ) -> Element<'a, M> {
        let arrow = |icon: &'static str, message: &Option<M>| {
            let picture = self.icon(
                icon,
                16,
                if message.is_some() {
                    self.palette.accent
                } else {
                    self.palette.edge
                },
            );
            container(self.surface_button(
                container(picture).center(34),
                Tone::Ghost,
                message.clone(),
            ))
            .id(format!("{}-{icon}", label.id()))
        };
        let control = Control {
            press: steps[1].clone(),
            adjust: Some(steps.clone()),
            value: Some(value.clone()),
            ..Default::default()
        };
        let value = container(self.text(value, 16).on_one_line())
            .center_x(width)
            .clip(true);
        let value = row![arrow("back", &steps[0]), value, arrow("next", &steps[1])].align_y(Center);
        self.field(control, label, value)
    }

    pub fn switch(&self, label: Phrase, is_on: bool, toggle: M) -> Element<'a, M> {
        let knob = container(space())
            .width(20)
            .height(20)
            .style(surface(IVORY, 10.0, None));
        let fill = if is_on {
            JADE
        } else {
            mix(self.palette.edge, self.palette.soft_ink, 0.35)
        };
        let track = container(knob)
            .padding(3)
            .width(48)
            .align_x(if is_on { Right } else { Left })
            .style(surface(fill, 13.0, None));
        let value = row![self.note(if is_on { t!("on") } else { t!("off") }), track]
            .spacing(10)
            .padding([4, 8])
            .align_y(Center);
        let value = self.surface_button(value, Tone::Ghost, Some(toggle.clone()));
        self.field(
            Control {
                press: Some(toggle),
                is_on: Some(is_on),
                ..Default::default()
            },
            label,
            value,
        )
    }

    /// A level from 0 to 100.
    pub fn level(
        &self,
        label: Phrase,
        level: u8,
        message: impl Fn(u8) -> M + 'a,
    ) -> Element<'a, M> {
        let steps = [
            level.saturating_sub(LEVEL_STEP),
            level.saturating_add(LEVEL_STEP),
        ]
        .map(|level| Some(message(level)));
        let bar = slider(0..=100, level, message)
            .step(LEVEL_STEP / 2)
            .height(30)
            .width(VALUE_WIDTH + 14)
            .style(self.slider_style());
        let value = row![bar, self.text(level, 16).width(36).align_x(Right)]
            .padding([0, 9])
            .align_y(Center);
        self.field(
            Control {
                adjust: Some(steps),
                value: Some(level.into()),
                ..Default::default()
            },
            label,
            value,
        )
    }

    pub fn slider_style(
        &self,
    ) -> impl Fn(&iced::Theme, slider::Status) -> slider::Style + use<M, S> {
        let palette = self.palette;
        move |_, _| slider::Style {
            rail: slider::Rail {
                backgrounds: (GOLD.into(), palette.edge.into()),
                width: 6.0,
                border: Border::default().rounded(3),
            },
            handle: slider::Handle {
                shape: slider::HandleShape::Circle { radius: 9.0 },
                background: IVORY.into(),
                border_width: 2.0,
                border_color: mix(GOLD, iced::Color::BLACK, 0.2),
            },
        }
    }
}
