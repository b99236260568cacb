//! The distance to the goal, plotted over the player's moves.

use bevy::prelude::{Commands, DetectChanges};
use bevy_egui::egui::{Id, Ui};
use egui_plot::{Line, LineStyle, Points};

use super::plot::still_plot;
use crate::{
    game::{
        model::round::Request,
        solving::review::{Moment, Review},
        ui::{
            View, icon,
            style::ToEgui,
            widgets::{ToolButton, absent},
        },
    },
    numbers::{compact, count, grouped},
    solver::NoPlan,
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands) {
    let review = match remembered(ui, view) {
        Ok(review) if review.0.len() > 1 => review,
        Ok(_) => {
            return absent(
                ui,
                "make some moves, and this shows how each changed the distance to the goal",
            );
        }
        Err(why) => return absent(ui, why),
    };
    ui.horizontal(|ui| match review.slips().next() {
        None => _ = ui.colored_label(view.colours.good.egui(), "Every move was on a shortest way."),
        Some([before, after]) => {
            if ToolButton::captioned(icon::ARROW_U_UP_LEFT, "Back to the first slip").clicked(ui) {
                commands.trigger(Request::Rewind(before.entries));
            }
            // An automatic run is kept as one step, without its moves.
            let place = match after.moves.saturating_sub(before.moves) {
                ..=1 => format!("move {}", grouped(after.moves)),
                _ => format!("in moves {} to {}", compact(before.moves + 1), compact(after.moves)),
            };
            ui.weak(format!("{}; the first was {place}.", count(review.slips().count(), "slip")));
        }
    });
    let point = |moment: &Moment| [moment.moves as f64, moment.distance as f64];
    let (colours, fewest) = (&view.colours, review.0[0].distance as f64);
    let shown = fewest.min(review.0.last().map_or(0.0, |last| last.moves as f64));
    let plot = still_plot(
        ui,
        "review",
        "moves still needed, over your moves; dashed is perfect play; click to go back",
    )
    .show(ui, |plot| {
        let way = Line::new("moves still needed", Vec::from_iter(review.0.iter().map(point)));
        plot.line(way.color(colours.focus.egui()).width(2.0));
        let perfect = Line::new("perfect play", vec![[0.0, fewest], [shown, fewest - shown]]);
        plot.line(perfect.color(colours.faint_text.egui()).style(LineStyle::dashed_dense()));
        let slips = Vec::from_iter(review.slips().map(|[_, after]| point(&after)));
        plot.points(Points::new("slips", slips).color(colours.bad.egui()).radius(4.0));
        plot.pointer_coordinate()
    });
    if let Some(pointer) = plot.inner.filter(|_| plot.response.clicked()) {
        let nearness = |moment: &&Moment| (moment.moves as f64 - pointer.x).abs().round() as u128;
        if let Some(moment) = review.0.iter().min_by_key(nearness) {
            commands.trigger(Request::Rewind(moment.entries));
        }
    }
}

/// A review asks the solver about every move, so it is kept until the round changes.
fn remembered(ui: &Ui, view: &View) -> Result<Review, NoPlan> {
    let id = Id::new("review");
    let kept = ui.data(|data| data.get_temp(id)).filter(|_| {
        !view.round.is_changed() && !view.ui_state.is_changed() && !view.mode.is_changed()
    });
    let review = kept.map_or_else(|| Review::new(&view.round, &view.solution.solver), Ok);
    ui.data_mut(|data| match &review {
        Ok(review) => _ = data.insert_temp(id, review.clone()),
        Err(_) => data.remove::<Review>(id),
    });
    review
}
