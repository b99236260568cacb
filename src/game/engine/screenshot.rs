//! A part of the window as a PNG file.

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use tiny_skia::{IntRect, IntSize, Pixmap};

use super::redraw::StayAwake;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, stay_awake.run_if(any_with_component::<Screenshot>));
}

/// The picture comes back from the graphics card a few frames later.
fn stay_awake(mut awake: StayAwake) {
    awake.one_more_frame();
}

/// `part` is in physical pixels.
pub fn to_png(captured: &ScreenshotCaptured, part: Rect) -> Option<Vec<u8>> {
    let mut image = captured.image.clone().try_into_dynamic().ok()?.into_rgba8();
    image.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
    let size = IntSize::from_wh(image.width(), image.height())?;
    let IRect { min, max } = part.as_irect();
    let part = IntRect::from_ltrb(min.x, min.y, max.x, max.y)?;
    Pixmap::from_vec(image.into_raw(), size)?.clone_rect(part)?.encode_png().ok()
}
