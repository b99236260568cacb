//! The distance to the goal, plotted over the player's moves.

use bevy_egui::egui::Ui;
use egui_plot::{Line, LineStyle, Points};

use super::plot::still_plot;
use crate::{
    game::{
        input::actions::Action,
        model::round::Round,
        solving::review::{Moment, Review},
        ui::{
            commands::PanelCommands,
            icon,
            style::ToEgui,
            widgets::{ToolButton, absent},
        },
    },
    numbers::{compact, count, grouped},
    scene::Palette,
};

/// A longer game is drawn from evenly spaced moments, as no screen could show them all.
const MOST_POINTS: usize = 500;

pub fn show(
    ui: &mut Ui,
    round: &Round,
    review: &Review,
    colours: &Palette,
    commands: &mut PanelCommands,
) {
    if let Some(why) = review.obstacle {
        absent(ui, why);
    } else if !review.is_complete(round) {
        absent(ui, "going through your moves...");
    } else if review.moments.len() == 1 {
        absent(ui, "make some moves, and this shows how each changed the distance to the goal");
    } else {
        ui.horizontal(|ui| summary(ui, review, colours, commands));
        chart(ui, review, colours, commands);
    }
}

fn summary(ui: &mut Ui, review: &Review, colours: &Palette, commands: &mut PanelCommands) {
    let Some([before, after]) = review.first_slip() else {
        ui.colored_label(colours.good.egui(), "Every move was on a shortest way.");
        return;
    };
    if ToolButton::captioned(icon::ARROW_U_UP_LEFT, "Back to the first slip").clicked(ui) {
        commands.act(Action::Rewind(before.entries));
    }
    // An automatic run is kept as one step, without its moves.
    let place = match after.moves.saturating_sub(before.moves) {
        ..=1 => format!("move {}", grouped(after.moves)),
        _ => format!("in moves {} to {}", compact(before.moves + 1), compact(after.moves)),
    };
    ui.weak(format!("{}; the first was {place}.", count(review.slips.len(), "slip")));
}

fn chart(ui: &mut Ui, review: &Review, colours: &Palette, commands: &mut PanelCommands) {
    let moments = &review.moments;
    let point = |moment: &Moment| [moment.moves as f64, moment.distance as f64];
    let way = Vec::from_iter(thinned(moments).map(point));
    let slips = Vec::from_iter(thinned(&review.slips).map(|&index| point(&moments[index])));
    let fewest = moments[0].distance as f64;
    let shown = fewest.min(moments.last().map_or(0.0, |last| last.moves as f64));
    let axis = "moves still needed, over your moves; dashed is perfect play; click to go back";
    let plot = still_plot(ui, "review", axis).show(ui, |plot| {
        plot.line(Line::new("moves still needed", way).color(colours.focus.egui()).width(2.0));
        let perfect = Line::new("perfect play", vec![[0.0, fewest], [shown, fewest - shown]]);
        plot.line(perfect.color(colours.faint_text.egui()).style(LineStyle::dashed_dense()));
        plot.points(Points::new("slips", slips).color(colours.bad.egui()).radius(4.0));
        plot.pointer_coordinate()
    });
    if let Some(pointer) = plot.inner.filter(|_| plot.response.clicked()) {
        let nearness = |moment: &&Moment| (moment.moves as f64 - pointer.x).abs().round() as u128;
        if let Some(moment) = moments.iter().min_by_key(nearness) {
            commands.act(Action::Rewind(moment.entries));
        }
    }
}

/// At most [`MOST_POINTS`] items, and the last.
fn thinned<T>(items: &[T]) -> impl Iterator<Item = &T> {
    let stride = items.len().div_ceil(MOST_POINTS).max(1);
    items[..items.len().saturating_sub(1)].iter().step_by(stride).chain(items.last())
}
