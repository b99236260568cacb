//! The lengths of the experiment's games, as bars that grow under the exact distribution.

use std::ops::Range;

use bevy_egui::egui::Ui;
use egui_plot::{Bar, BarChart, Line};

use super::plot::still_plot;
use crate::{
    game::{
        autoplay::experiment::{ExperimentRun, ExperimentStatus},
        random::exact_odds::ExactFigures,
        ui::{
            style::ToEgui,
            widgets::{absent, from_the_right, key},
        },
    },
    numbers::rough_count,
    odds::{Bin, NoFigure, bin_width},
    scene::Palette,
};

const BINS: usize = 60;

pub fn show(ui: &mut Ui, experiment_run: &ExperimentRun, colours: &Palette, exact: &ExactFigures) {
    let tally = &experiment_run.tally;
    // The exact figures set the bins where they can, so that runs can be compared.
    let end = exact.long_game().as_ref().map(|moves| (moves.to_f64() * 1.5).round().max(4.0));
    let (bins, curve, width) = match end {
        Ok(end) => {
            let width = bin_width(end, BINS);
            let bins = (tally.games() > 0).then(|| tally.bins_up_to(end as u64, BINS));
            (bins.unwrap_or_default(), curve(end, width, exact).ok(), width)
        }
        Err(why) => {
            let bins = tally.bins(BINS);
            let Some(width) = bins.first().map(|bin| bin.span().end) else {
                return absent(ui, format!("there is no exact curve to show: {why}"));
            };
            (bins, None, width)
        }
    };
    let entries = [("sampled", colours.accent_fill), ("exact", colours.focus)];
    ui.horizontal(|ui| from_the_right(ui, |ui| key(ui, entries)));
    let plot =
        still_plot(ui, "histogram", &format!("moves in a game, {} to a bar", rough_count(width)))
            .y_axis_formatter(|mark, _| format!("{}%", (mark.value * 100.0).round() / 100.0));
    plot.show(ui, |plot| {
        if !bins.is_empty() {
            plot.bar_chart(BarChart::new(
                "sampled",
                bins.iter().map(|bin| bar(bin, experiment_run, colours)).collect(),
            ));
        }
        if let Some(curve) = curve {
            plot.line(Line::new("exact", curve).color(colours.focus.egui()).width(2.0));
        }
    });
}

/// The exact percentage of games in each bin.
fn curve(end: f64, width: f64, exact: &ExactFigures) -> Result<Vec<[f64; 2]>, NoFigure> {
    let spans =
        (0..(end / width).ceil() as u32).map(f64::from).map(|bin| bin * width..(bin + 1.0) * width);
    spans.map(|span| Ok([middle(&span), 100.0 * exact.odds.share_in(span)?])).collect()
}

/// A share of all the games asked for, so that it grows up to the curve as the run goes on.
fn bar(bin: &Bin, experiment_run: &ExperimentRun, colours: &Palette) -> Bar {
    let progress = match experiment_run.status {
        ExperimentStatus::Running { progress, .. } => progress,
        _ => 1.0,
    };
    let (span, share) =
        (bin.span(), bin.games as f64 / experiment_run.tally.games() as f64 * progress);
    Bar::new(middle(&span), 100.0 * share)
        .width((span.end - span.start) * 0.8)
        .fill(colours.accent_fill.egui())
}

fn middle(span: &Range<f64>) -> f64 {
    span.start.midpoint(span.end - 1.0)
}
