//! Small pieces that the sections share.

mod buttons;
mod containers;
mod field;
mod inputs;
mod marks;
mod text;
mod thumbnail;
mod tip;

pub use buttons::{ToolButton, choice, strip, toolbar};
pub use containers::{
    card, cells, control_row, fold, from_the_left, from_the_right, labelled, remembering, scrolling,
};
pub use field::Field;
pub use inputs::{checkbox, slider};
pub use marks::{Arch, outline_focus, paint_stars, stars, stars_size};
pub use text::{
    SHORT_FRACTION, absent, aside, count_figure, describe, exact_figure, figure, heat_key,
    in_brief, key, missing_figure, move_in_brief, note,
};
pub use thumbnail::Thumbnail;
pub use tip::tip;
