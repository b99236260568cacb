//! The lengths of the experiment's games, as bars that grow under the exact distribution.

use std::ops::Range;

use bevy_egui::egui::Ui;
use egui_plot::{Bar, BarChart, Line};

use super::plot::still_plot;
use crate::{
    game::{
        experiment::Status,
        figures::Exact,
        panel::{
            View,
            style::ToEgui,
            widgets::{absent, from_the_right, key},
        },
    },
    odds::{Bin, NoFigure},
};

const BINS: usize = 60;

pub fn show(ui: &mut Ui, view: &View, exact: &Exact) {
    let (bins, colours) = (view.lab.tally.bins(BINS), &view.colours);
    let curve = match curve(&bins, exact) {
        Err(why) if bins.is_empty() => {
            return absent(ui, format!("there is no exact curve to show: {why}"));
        }
        curve => curve.ok(),
    };
    let entries = [("sampled", colours.accent_fill), ("exact", colours.focus)];
    ui.horizontal(|ui| from_the_right(ui, |ui| key(ui, entries)));
    let plot = still_plot(ui, "histogram", "moves in a game")
        .y_axis_formatter(|mark, _| format!("{}%", (mark.value * 100.0).round() / 100.0));
    plot.show(ui, |plot| {
        if !bins.is_empty() {
            plot.bar_chart(BarChart::new(
                "sampled",
                bins.iter().map(|bin| bar(bin, view)).collect(),
            ));
        }
        if let Some(curve) = curve {
            plot.line(Line::new("exact", curve).color(colours.focus.egui()).width(2.0));
        }
    });
}

/// The exact percentage of games in each bin. With no games yet, it runs to well past most of them.
fn curve(bins: &[Bin], exact: &Exact) -> Result<Vec<[f64; 2]>, NoFigure> {
    let point = |span: Range<f64>| Ok([middle(&span), 100.0 * exact.odds.share_in(span)?]);
    if !bins.is_empty() {
        return bins.iter().map(Bin::span).map(point).collect();
    }
    let width = (exact.long_game().clone()?.to_f64() * 1.5 / BINS as f64).ceil().max(1.0);
    (0..BINS).map(|bin| point(bin as f64 * width..(bin + 1) as f64 * width)).collect()
}

/// A share of all the games asked for, so that it grows up to the curve as the run goes on.
fn bar(bin: &Bin, view: &View) -> Bar {
    let progress = match view.lab.status {
        Status::Running { progress, .. } => progress,
        _ => 1.0,
    };
    let (span, share) = (bin.span(), bin.games as f64 / view.lab.tally.games() as f64 * progress);
    Bar::new(middle(&span), 100.0 * share)
        .width((span.end - span.start) * 0.8)
        .fill(view.colours.accent_fill.egui())
}

fn middle(span: &Range<f64>) -> f64 {
    span.start.midpoint(span.end - 1.0)
}
