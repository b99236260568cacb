//! Write: the exercise, the controls of its run, and the verdict.

use bevy_egui::egui::{ComboBox, Label, RichText, Ui, vec2};

use super::{Column, run_or_pause, speed_control};
use crate::{
    function::{LADDER, Verdict},
    game::{
        input::actions::Action,
        solving::writing::{Edit, key_of, rung_of},
        ui::{
            action_buttons::{action_button, action_icon, action_row},
            commands::PanelCommands,
            icon,
            style::{BODY, ToEgui, bold, control_height},
            view::View,
            widgets::{ToolButton, card, labelled, toolbar},
        },
    },
};

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands, column: Column) {
    ui.scope(|ui| exercise(ui, view, commands));
    let run = run_or_pause(&view.autoplay);
    let buttons = [Action::StepBack, run.clone(), Action::Step].map(|action| {
        let button = action_button(&action, &view.availability);
        (
            if action == run && view.writing.verdict.is_none() { button.primary() } else { button },
            action,
        )
    });
    if let Some(action) = toolbar(ui, buttons) {
        commands.act(action);
    }
    column.dock(ui, view, commands);
    action_row(ui, [Edit::Undo, Edit::StartOver].map(Action::Write), &view.availability, commands);
    speed_control(ui, view, commands);
    labelled(ui, "Disks", |ui| {
        action_icon(ui, Action::Write(Edit::FewerDisks), &view.availability, commands);
        ui.add_sized([36.0, 20.0], Label::new(view.round.puzzle.disks().to_string()));
        action_icon(ui, Action::Write(Edit::MoreDisks), &view.availability, commands);
    });
    if let Some(verdict) = &view.writing.verdict {
        card(ui, |ui| tell_verdict(ui, verdict, view));
    }
}

fn exercise(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let rung = rung_of(&view.writing.exercise);
    let title = |rung: usize| {
        let tick = if view.records.exercises.contains(LADDER[rung].key) { icon::CHECK } else { "" };
        format!("{}. {}  {tick}", rung + 1, LADDER[rung].title)
    };
    let present = rung.map_or_else(|| key_of(&view.writing.exercise), title);
    ui.spacing_mut().interact_size.y = control_height(ui);
    let menu =
        ComboBox::from_id_salt("exercise").width(ui.available_width()).height(400.0).truncate();
    menu.selected_text(RichText::new(present).font(bold(BODY))).show_ui(ui, |ui| {
        for (other, lesson) in LADDER.iter().enumerate() {
            if ui.selectable_label(rung == Some(other), title(other)).clicked() {
                commands.act(Action::OpenExercise(lesson.exercise()));
            }
        }
    });
    let instruction =
        rung.map_or("Change it until it is right for every n.", |it| LADDER[it].instruction);
    let is_proved = view.writing.verdict.as_ref().is_some_and(Verdict::is_proved);
    let next = rung.and_then(|rung| LADDER.get(rung + 1)).filter(|_| is_proved);
    ui.allocate_ui(vec2(ui.available_width(), control_height(ui) + 4.0), |ui| {
        ui.take_available_space();
        let Some(next) = next else {
            ui.add(Label::new(RichText::new(instruction).size(BODY - 1.0)).wrap());
            return;
        };
        let button = ToolButton::captioned(icon::ARROW_RIGHT, "Next exercise").primary();
        if let Some(exercise) = toolbar(ui, [(button, next.exercise())]) {
            commands.act(Action::OpenExercise(exercise));
        }
    });
}

fn tell_verdict(ui: &mut Ui, verdict: &Verdict, view: &View) {
    let colour = match verdict {
        Verdict::Proved(..) => view.colours.good,
        Verdict::Fails(_) => view.colours.bad,
        Verdict::HasBlanks | Verdict::WorksAsTried(_) => view.colours.accent,
    };
    ui.label(RichText::new(verdict.headline()).font(bold(BODY + 1.5)).color(colour.egui()));
    for reason in verdict.reasons(view.settings.labels) {
        ui.add(Label::new(RichText::new(reason).size(BODY - 1.0)).wrap());
    }
}
