//! Autosolve's controls, as in a debugger.

use bevy::prelude::Commands;
use bevy_egui::egui::Ui;

use super::{Column, run_or_pause, speed_control};
use crate::{
    game::{
        autoplay::{
            Control, Direction,
            solver::{call_to_finish, part_to_step_over},
        },
        model::{notice::sentence, recursion_view::RecursionView},
        ui::{
            Edit, View, icon,
            widgets::{ToolButton, card, figure, note, slider, strip, toolbar},
        },
    },
    numbers::count,
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut Commands, column: Column) {
    if view.solution.replay.is_some() {
        card(ui, |ui| {
            ui.label(sentence(&view.replaying.verdict));
            view.replaying.reading.iter().for_each(|line| note(ui, sentence(line)));
        });
    }
    if let Some(control) = transport(ui, view, column) {
        commands.trigger(control);
    }
    column.dock(ui, view, commands);
    ui.add_space(2.0);
    speed_control(ui, view, commands);
    if view.solution.timeline().is_some_and(|timeline| timeline.plan.root().is_some()) {
        piece_size(ui, view, commands);
    }
}

fn transport(ui: &mut Ui, view: &View, column: Column) -> Option<Control> {
    let timeline = view.solution.timeline();
    let no_plan = view.solution.remaining.err().filter(|_| timeline.is_none()).map(sentence);
    let at_start =
        timeline.is_none_or(|timeline| timeline.cursor == 0).then_some("No move to take back");
    let at_end =
        timeline.is_none_or(|timeline| timeline.moves_left() == 0).then_some("No move is left");
    let over = timeline.and_then(|timeline| part_to_step_over(timeline, &view.recursion_view));
    let finish = timeline.and_then(|timeline| call_to_finish(timeline, &view.recursion_view));
    let no_call = finish.is_none().then_some("No call is running");

    let backwards =
        ToolButton::captioned(icon::REWIND, "Backwards").tip("Play backwards (V)").unless(at_start);
    let running = [
        (backwards, Control::ToggleBackwards),
        (run_or_pause(view).unless(no_plan), Control::Toggle),
    ];
    let over_tip = over.map_or(String::new(), |part| format!("Step over {part} (↓)"));
    let finish_tip = finish.map_or(String::new(), |call| format!("Finish {} (↑)", call.task));
    let stepping = [
        (
            ToolButton::captioned(icon::CARET_LEFT, "Back").tip("Step back (←)").unless(at_start),
            Control::Step(Direction::Backwards),
        ),
        (
            ToolButton::captioned(icon::CARET_RIGHT, "Step").tip("One move (→)").unless(at_end),
            Control::Step(Direction::Forwards),
        ),
        (
            ToolButton::captioned(icon::ARROW_ARC_RIGHT, "Over").tip(over_tip).unless(no_call),
            Control::StepOver,
        ),
        (
            ToolButton::captioned(icon::ARROW_LINE_UP, "Finish").tip(finish_tip).unless(no_call),
            Control::FinishCall,
        ),
    ];
    if column == Column::WithDock {
        let ([backwards, run], [back, step, over, finish]) = (running, stepping);
        return strip(ui, [backwards, run, back, step, over, finish]);
    }
    let clicked = toolbar(ui, running);
    toolbar(ui, stepping).or(clicked)
}

fn piece_size(ui: &mut Ui, view: &View, commands: &mut Commands) {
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
