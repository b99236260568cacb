//! Playing by hand: which puzzle, what it is about, and help.

use bevy_egui::egui::{Label, RichText, Ui, vec2};
use chrono::NaiveDate;

use crate::{
    game::{
        input::actions::Action,
        model::{
            history::{AutoPlayer, EntryKind, HistoryEntry},
            notice::sentence,
            round::Origin,
            settings::Settings,
        },
        session::{
            daily,
            export::Export,
            levels::{self, Level},
            next_puzzle::NextPuzzle,
        },
        solving::hints::Stage,
        ui::{
            action_buttons::{action_button, action_row},
            commands::PanelCommands,
            icon,
            style::{BODY, ToEgui, bold},
            view::View,
            widgets::{
                ToolButton, aside, card, cells, from_the_left, from_the_right, note, stars, toolbar,
            },
        },
    },
    numbers::count,
    puzzle::{Goal, Rules},
};

const CLASSIC_RULES: &str = "One disk at a time, and never onto a smaller one.";

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let origin = view.round.origin;
    let choices = [
        (Action::Levels, origin == Origin::Level),
        (Action::Daily, matches!(origin, Origin::Daily(_))),
        (Action::FreePlay, origin == Origin::FreePlay),
    ];
    let buttons = choices
        .map(|(action, is_on)| (action_button(&action, &view.availability).marked(is_on), action));
    if let Some(action) = toolbar(ui, buttons) {
        commands.act(action);
    }
    card(ui, |ui| about(ui, view));
    action_row(ui, [Action::Undo, Action::Redo, Action::Restart], &view.availability, commands);
    help(ui, view, commands);
    // Its height is fixed, or what is below would move when the words change.
    ui.allocate_ui(vec2(ui.available_width(), 30.0), |ui| {
        ui.take_available_space();
        standing(ui, view, commands);
    });
    super::statistics::show(ui, view);
}

fn about(ui: &mut Ui, view: &View) {
    let (place, name, idea) = match (Level::of(&view.round), view.round.origin) {
        (Some(level), _) => {
            let place =
                format!("{} of {} · {}", level.number(), levels::all().count(), level.chapter());
            (place, level.name.clone(), level.idea.clone())
        }
        (None, Origin::Daily(date)) => {
            (daily_heading(date, view), daily::variant(date).name.into(), rules(view))
        }
        (None, _) => {
            let puzzle = &view.round.puzzle;
            let goal = match puzzle.goal() {
                Goal::Position(_) => "Make the pattern".into(),
                goal => format!("All to {}", goal.in_words(view.settings.labels)),
            };
            (puzzle.in_words(view.settings.labels), goal, rules(view))
        }
    };
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add(Label::new(aside(place)).truncate());
    ui.horizontal(|ui| {
        ui.label(RichText::new(name).font(bold(BODY + 3.0)));
        let earned = view.records.of(&view.round).map_or(0, |record| record.stars);
        from_the_right(ui, |ui| stars(ui, earned.into(), 16.0, &view.colours));
    });
    ui.allocate_ui(vec2(ui.available_width(), 32.0), |ui| {
        ui.take_available_space();
        ui.add(Label::new(RichText::new(idea).size(BODY - 1.0)).wrap());
    });
}

fn daily_heading(date: NaiveDate, view: &View) -> String {
    let day = date.format("%A, %-d %B");
    match daily::streak(&view.records, view.today.0) {
        0 => day.to_string(),
        days => format!("{day} · streak: {}", count(days, "day")),
    }
}

fn rules(view: &View) -> String {
    match view.round.puzzle.rules() {
        Rules::Classic => CLASSIC_RULES.into(),
        rules => sentence(rules.restriction(view.settings.labels)),
    }
}

fn help(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    cells(ui, 2, |ui, cell| {
        if cell == 0 {
            let name = match view.hint.stage() {
                None => Action::Hint.label(),
                Some(Stage::SubGoal) => "Which disk?",
                Some(Stage::Disk | Stage::Move) => "Where to?",
            };
            if action_button(&Action::Hint, &view.availability).named(name).clicked(ui) {
                commands.act(Action::Hint);
            }
        } else {
            let coach = match view.settings.coach {
                true => ToolButton::captioned(icon::CHECK_CIRCLE, "Coach is on"),
                false => ToolButton::captioned(icon::CIRCLE, "Coach is off"),
            };
            if coach.tip("Shows the moves still needed, and says when you slip").clicked(ui) {
                commands.edit(|settings: &mut Settings| settings.coach ^= true);
            }
        }
    });
}

/// Whether undoing it gives back a try with no help in it.
fn is_only_a_look(entry: &HistoryEntry) -> bool {
    entry.kind == EntryKind::Run(AutoPlayer::Random)
        && entry.effort_to_restore.is_some_and(|before| !before.assisted)
}

/// What this attempt can still earn, and a fresh one if that is less than it was.
fn standing(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let (round, effort) = (&view.round, view.round.history.effort);
    let is_daily_done =
        matches!(round.origin, Origin::Daily(_)) && view.records.of(round).is_some();
    let afresh = || (ToolButton::captioned("", "Start afresh"), Action::Restart);
    let next = NextPuzzle::after(round, &view.solution).filter(|_| round.origin == Origin::Level);
    let (words, colour, (button, action)) = if let Some(next) = next.filter(|_| !effort.assisted) {
        let button = ToolButton::captioned(icon::ARROW_RIGHT, next.name());
        ("Solved.", view.colours.good, (button, Action::NextPuzzle))
    } else if round.history.done.last().is_some_and(is_only_a_look) {
        let button = ToolButton::captioned("", "Take them back");
        ("Random moves earn no stars.", view.colours.accent, (button, Action::Undo))
    } else if effort.assisted {
        ("With help, this try earns no stars.", view.colours.accent, afresh())
    } else if is_daily_done && !round.is_under_way() {
        let copy = Action::Export(Export::CopyDailyResult);
        ("Done for the day.", view.colours.good, (action_button(&copy, &view.availability), copy))
    } else if effort.used_undo && !round.is_solved() {
        ("After an undo, two stars at most.", view.colours.faint_text, afresh())
    } else {
        return note(
            ui,
            "A hint, a slip that the coach points out, or Autosolve costs this try its stars.",
        );
    };
    from_the_right(ui, |ui| {
        if button.clicked(ui) {
            commands.act(action);
        }
        let words = Label::new(aside(words).color(colour.egui())).wrap();
        from_the_left(ui, |ui| ui.add(words));
    });
}
