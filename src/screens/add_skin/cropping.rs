//! The card on which the player chooses the square of a photo that its tile shows.

use super::Message;
use crate::i18n::{Phrase, t};
use crate::platform::skins::{Bitmap, Crop, Found, Photo};
use crate::screens::{Element, Ui};
use crate::widgets::art::theme::{GOLD, hex};
use crate::widgets::{FIELD_GAP, Picture, Tone};
use iced::widget::{center, column, mouse_area, row, stack};
use iced::{Center, Fill, Point, Rectangle, Size, mouse};

/// The room for the photo on the card.
const ROOM: Size = Size::new(300.0, 230.0);

/// A photo that is being cropped.
pub struct Cropping {
    /// Its index among the candidates.
    pub index: usize,
    preview: Bitmap,
    /// The pixel of the photo that the pointer was last over.
    pointer: Point,
    is_dragging: bool,
}

impl Cropping {
    pub fn open(index: usize, found: &Found) -> Option<Self> {
        Some(Self {
            index,
            preview: photo_at(index, found)?.preview(),
            pointer: Point::ORIGIN,
            is_dragging: false,
        })
    }

    pub fn point_at(&mut self, pixel: Point, found: &mut Found) {
        self.pointer = pixel;
        self.follow_pointer(found);
    }

    pub fn drag(&mut self, is_down: bool, found: &mut Found) {
        self.is_dragging = is_down;
        self.follow_pointer(found);
    }

    fn follow_pointer(&self, found: &mut Found) {
        if self.is_dragging
            && let Some(photo) = photo_at(self.index, found)
        {
            found.crop(self.index, photo.crop_around(self.pointer));
        }
    }

    pub fn card<'a>(&self, ui: &Ui<'a>, found: &Found) -> Option<Element<'a>> {
        let photo = photo_at(self.index, found)?;
        let face = found.candidates[self.index].face.clone()?;
        let card = ui.modal("crop", 460, true, || {
            let tile = ui.picture(Picture::Candidate(face), 78, 90);
            let pictures = row![
                center(self.framed_photo(ui, photo)).height(ROOM.height),
                tile
            ];
            let crop = photo.crop;
            let level = |label: Phrase, value: u8, set: fn(Crop, u8) -> Crop| {
                ui.level(label, value, move |value| {
                    Message::Crop(set(crop, value.min(100))).into()
                })
            };
            column![
                ui.text(t!("crop"), 22),
                pictures.spacing(12).align_y(Center),
                ui.note(t!("crop-note")),
                level(t!("crop-across"), crop.across, |crop, across| Crop {
                    across,
                    ..crop
                }),
                level(t!("crop-down"), crop.down, |crop, down| Crop {
                    down,
                    ..crop
                }),
                level(t!("crop-zoom"), crop.zoom, |crop, zoom| Crop {
                    zoom,
                    ..crop
                }),
                ui.button("check", t!("ok"), Tone::Primary, Message::CloseCrop),
            ]
            .spacing(FIELD_GAP)
            .width(Fill)
            .into()
        });
        Some(card)
    }

    /// The whole photo, dimmed round its square.
    fn framed_photo<'a>(&self, ui: &Ui<'a>, photo: &Photo) -> Element<'a> {
        let whole = Size::new(photo.whole().width() as f32, photo.whole().height() as f32);
        let scale = (ROOM.width / whole.width).min(ROOM.height / whole.height);
        let Size { width, height } = whole * scale;
        let Rectangle {
            x, y, width: side, ..
        } = photo.square() * scale;
        let gold = hex(GOLD);
        let shapes = format!(
            r#"<path d="M0 0H{width}V{height}H0zM{x} {y}v{side}h{side}v-{side}z" opacity=".55"/><rect x="{x}" y="{y}" width="{side}" height="{side}" fill="none" stroke="{gold}" stroke-width="3"/>"#
        );
        let layers = stack![
            ui.picture(Picture::Photo(self.preview.clone()), width, height),
            ui.picture(Picture::shapes(width, height, &shapes), width, height),
        ];
        mouse_area(layers)
            .on_move(move |at| Message::PointAt(Point::new(at.x / scale, at.y / scale)).into())
            .on_press(Message::Drag(true).into())
            .on_release(Message::Drag(false).into())
            .on_exit(Message::Drag(false).into())
            .interaction(mouse::Interaction::Grab)
            .into()
    }
}

fn photo_at(index: usize, found: &Found) -> Option<&Photo> {
    found.candidates.get(index)?.photo.as_ref()
}
