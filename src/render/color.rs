//! Packs and blends colours in whole numbers.
//!
//! A pixel is `0x00RRGGBB`. A *share* says how much of a colour shows, from 0 to [`FULL_SHARE`].

use iced::Color;

/// The share of a colour that hides what is under it. It is 256 so that a shift can divide by it.
pub const FULL_SHARE: u32 = 256;

/// The share for a fraction from 0 to 1.
#[inline]
pub fn share_of(fraction: f32) -> u32 {
    (fraction * FULL_SHARE as f32 + 0.5) as u32
}

/// What is left of a share at an alpha from 0 to 255.
#[inline]
pub fn share_at_alpha(share: u32, alpha: u8) -> u32 {
    // Adding the top bit stretches 0..=255 to 0..=256.
    let alpha = u32::from(alpha) + u32::from(alpha >> 7);
    (alpha * share) >> 8
}

/// A colour as a pixel, without its alpha.
#[inline]
pub fn pack_color(color: Color) -> u32 {
    pack_rgba(color.into_rgba8())
}

/// Four bytes of a picture as a pixel, without their alpha.
#[inline]
pub fn pack_rgba([red, green, blue, _]: [u8; 4]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

/// Mixes a share of `over` into the pixel `under`.
#[inline]
pub fn blend(under: &mut u32, over: u32, share: u32) {
    // Red and blue lie far enough apart to be mixed in one multiplication.
    const RED_AND_BLUE: u32 = 0xff_00ff;
    const GREEN: u32 = 0x00_ff00;
    /// A half for each channel, so that the shift rounds to the nearest value.
    const HALVES: u32 = 0x80_8080;

    let mix = |channels: u32| {
        let old = (*under & channels) * (FULL_SHARE - share);
        let new = (over & channels) * share;
        ((old + new + (HALVES & channels)) >> 8) & channels
    };
    *under = mix(RED_AND_BLUE) | mix(GREEN);
}

/// Mixes four bytes of a picture into the pixel `under`. `opacity` is the whole picture's share.
#[inline]
pub fn blend_rgba(under: &mut u32, over: [u8; 4], opacity: u32) {
    let [.., alpha] = over;
    blend(under, pack_rgba(over), share_at_alpha(opacity, alpha));
}
