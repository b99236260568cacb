//! The button for an action: its name, icon, tooltip and reason for being greyed out.

use bevy_egui::egui::Ui;

use super::{
    commands::PanelCommands,
    icon,
    widgets::{ToolButton, toolbar},
};
use crate::game::{
    autoplay::experiment::RunExperiment,
    input::{actions::Action, availability::Availability},
    model::mode::Mode,
    session::export::Export,
    solving::writing::Edit,
};

pub fn action_button(action: &Action, availability: &Availability) -> ToolButton<'static> {
    let button = ToolButton::captioned(icon_of(action), action.label());
    let button = match (action.description(), action.key_name()) {
        (words, Some(key)) => button.tip(format!("{words} ({key})")),
        (words, None) if words != action.label() => button.tip(words),
        _ => button,
    };
    button.unless(availability.why_disabled(action))
}

/// A row of buttons of equal width.
pub fn action_row<const N: usize>(
    ui: &mut Ui,
    actions: [Action; N],
    availability: &Availability,
    commands: &mut PanelCommands,
) {
    let buttons = actions.map(|action| (action_button(&action, availability), action));
    if let Some(action) = toolbar(ui, buttons) {
        commands.act(action);
    }
}

/// A button that is only an icon.
pub fn action_icon(
    ui: &mut Ui,
    action: Action,
    availability: &Availability,
    commands: &mut PanelCommands,
) {
    if action_button(&action, availability).without_caption().clicked(ui) {
        commands.act(action);
    }
}

fn icon_of(action: &Action) -> &'static str {
    match action {
        Action::Undo | Action::Write(Edit::Undo) => icon::ARROW_U_UP_LEFT,
        Action::Redo => icon::ARROW_U_UP_RIGHT,
        Action::Restart | Action::Write(Edit::StartOver) => icon::ARROW_COUNTER_CLOCKWISE,
        Action::Hint => icon::LIGHTBULB,
        Action::MoreDisks | Action::Write(Edit::MoreDisks) => icon::PLUS,
        Action::FewerDisks | Action::Write(Edit::FewerDisks) => icon::MINUS,
        Action::Challenge(_) => icon::SHUFFLE,
        Action::Run | Action::Resume(_) => icon::PLAY,
        Action::Discard(_) => icon::TRASH,
        Action::Enter(Mode::SetUp) => icon::HAND_GRABBING,
        Action::FinishSetUp => icon::CHECK,
        Action::Pause => icon::PAUSE,
        Action::RunBackwards => icon::REWIND,
        Action::Step => icon::CARET_RIGHT,
        Action::StepBack => icon::CARET_LEFT,
        Action::StepOver => icon::ARROW_ARC_RIGHT,
        Action::FinishCall => icon::ARROW_LINE_UP,
        Action::AnotherSeed => icon::DICE_FIVE,
        Action::Experiment(RunExperiment::Cancel) | Action::DismissAlert => icon::X,
        Action::Export(Export::SavePicture(_)) => icon::CAMERA,
        Action::Export(Export::SaveMoves | Export::SaveTable(_)) => icon::DOWNLOAD_SIMPLE,
        Action::Export(Export::CopyLink) => icon::LINK,
        Action::Export(_) => icon::COPY,
        Action::Paste => icon::CLIPBOARD_TEXT,
        Action::EnlargeView => icon::ARROWS_OUT_SIMPLE,
        Action::ShrinkView => icon::ARROWS_IN_SIMPLE,
        Action::Reveal => icon::EYE,
        Action::Help => icon::QUESTION,
        _ => "",
    }
}
