//! Autosolve's controls, as in a debugger.

use bevy_egui::egui::Ui;

use super::{Column, run_or_pause, speed_control};
use crate::{
    game::{
        autoplay::solver::{call_to_finish, part_to_step_over},
        input::actions::Action,
        model::{notice::sentence, recursion_view::RecursionView},
        ui::{
            action_buttons::action_button,
            commands::PanelCommands,
            view::View,
            widgets::{ToolButton, card, figure, note, slider, strip, toolbar},
        },
    },
    numbers::count,
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands, column: Column) {
    if let Some(replay) = &view.solution.replay {
        card(ui, |ui| {
            ui.label(sentence(&replay.verdict));
            replay.reading.iter().for_each(|line| note(ui, sentence(line)));
        });
    }
    if let Some(action) = transport(ui, view, column) {
        commands.act(action);
    }
    column.dock(ui, view, commands);
    ui.add_space(2.0);
    speed_control(ui, view, commands);
    if view.solution.timeline().is_some_and(|timeline| timeline.plan.root().is_some()) {
        piece_size(ui, view, commands);
    }
}

fn transport(ui: &mut Ui, view: &View, column: Column) -> Option<Action> {
    let running = [Action::RunBackwards, run_or_pause(&view.autoplay)];
    let stepping = [Action::StepBack, Action::Step, Action::StepOver, Action::FinishCall];
    let button = |action| (transport_button(&action, view), action);
    let (running, stepping) = (running.map(button), stepping.map(button));
    if column == Column::WithDock {
        let ([backwards, run], [back, step, over, finish]) = (running, stepping);
        return strip(ui, [backwards, run, back, step, over, finish]);
    }
    let clicked = toolbar(ui, running);
    toolbar(ui, stepping).or(clicked)
}

/// Over and Finish name the call that they would skip.
fn transport_button(action: &Action, view: &View) -> ToolButton<'static> {
    let (timeline, recursion_view) = (view.solution.timeline(), &view.recursion_view);
    let words = timeline.and_then(|timeline| match action {
        Action::StepOver => {
            Some(format!("Step over {}", part_to_step_over(timeline, recursion_view)?))
        }
        Action::FinishCall => {
            Some(format!("Finish {}", call_to_finish(timeline, recursion_view)?.task))
        }
        _ => None,
    });
    let button = action_button(action, &view.availability);
    match words.zip(action.key_name()) {
        Some((words, key)) => button.tip(format!("{words} ({key})")),
        None => button,
    }
}

fn piece_size(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let most = view.round.puzzle.disks().saturating_sub(1);
    if most < 2 {
        return;
    }
    let size = if view.recursion_view.piece == 1 {
        "single disks".into()
    } else {
        count(view.recursion_view.piece, "disk")
    };
    figure(ui, "Move as one piece", size)
        .on_hover_text("The leap of faith: trust the call for a smaller tower");
    if let Some(piece) =
        slider(ui, "Move as one piece", view.recursion_view.piece.into(), 1.0..=most.into(), 1.0)
    {
        commands.edit(move |recursion_view: &mut RecursionView| recursion_view.piece = piece as u8);
    }
}
