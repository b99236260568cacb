//! The round's figures.

use bevy_egui::egui::Ui;

use crate::{
    game::{
        model::{mode::Mode, notice::capitalised},
        solving::solution::Solution,
        ui::{
            view::View,
            widgets::{card, count_figure, figure, missing_figure},
        },
    },
    numbers::{clock, compact, rough_duration},
    solver::{Distance, NoPlan},
};

pub fn show(ui: &mut Ui, view: &View) {
    let (round, solution) = (&view.round, &view.solution);
    card(ui, |ui| {
        count_figure(ui, "Moves", round.state().moves);
        fewest(ui, solution);
        let proved = solution.remaining.map_or(true, |remaining| remaining.proved);
        // It would grade a player's every move for free.
        if *view.mode != Mode::Play || view.settings.coach {
            distance(
                ui,
                if proved { "Still needed" } else { "Best known to go" },
                solution.remaining,
                solution.solver.progress().filter(|_| solution.fewest().is_ok()),
            );
        }
        figure(ui, "Time", clock(round.history.effort.time));
        if *view.mode == Mode::Solve {
            // The row stays when it has no figure, or the controls below it would jump.
            let left = solution.timeline().map(|timeline| timeline.moves_left());
            let left = left.filter(|&moves| moves > 0 && view.recursion_view.piece == 1);
            let time = left.map(|moves| rough_duration(moves as f64 / view.settings.speed));
            figure(ui, "Time left", time.unwrap_or("–".into()));
        }
        if *view.mode == Mode::Play {
            let best = view
                .records
                .of(round)
                .map(|it| format!("{} · {}", compact(it.moves), clock(it.time)));
            figure(ui, "Your best", best.unwrap_or("–".into()));
        }
    });
}

pub fn fewest(ui: &mut Ui, solution: &Solution) {
    let caption = capitalised(solution.fewest().map_or("fewest possible", Distance::title));
    distance(ui, &caption, solution.fewest(), solution.solver.progress());
}

fn distance(
    ui: &mut Ui,
    caption: &str,
    distance: Result<Distance, NoPlan>,
    at_least: Option<usize>,
) {
    match distance {
        Ok(distance) => count_figure(ui, caption, distance.moves),
        Err(NoPlan::StillSearching) => {
            figure(
                ui,
                caption,
                at_least.map_or("searching…".into(), |it| format!("searching: {it}+")),
            );
        }
        Err(why) => missing_figure(ui, caption, why),
    }
}
