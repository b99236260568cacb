//! Carries out an action, mostly by sending the event that the module in charge observes.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    actions::Action,
    hand::{Gesture, KeyGesture},
};
use crate::{
    game::{
        autoplay::{Autoplay, Control, Direction, call_stack::CallStack, random::Reseed},
        model::{
            mode::Mode,
            notice::{Alerts, Notice},
            pointed::PointedPosition,
            presets,
            recursion_view::RecursionView,
            round::{Origin, Request, Round},
            settings::Settings,
            speed,
            ui_state::{Answers, Card, Tab, UiState},
        },
        random::player::ChoosePlayer,
        session::{
            begin::{BeginRound, ResumeGame, ResumeOrBegin},
            change_mode::ChangeMode,
            clipboard::ReadClipboard,
            daily::{self, Today},
            exercises::OpenExercise,
            next_puzzle::NextPuzzle,
            replay::OpenOtherReading,
            set_aside::{ResumeOffer, SetAside},
            victory::Victory,
        },
        solving::{hints::AskForHint, review::Review, solution::Solution, writing::Writing},
    },
    puzzle::Puzzle,
    seed,
};

pub fn plugin(app: &mut App) {
    app.add_observer(perform);
}

#[derive(SystemParam)]
struct Game<'w, 's> {
    round: Res<'w, Round>,
    mode: Res<'w, Mode>,
    solution: Res<'w, Solution>,
    autoplay: Res<'w, Autoplay>,
    call_stack: Res<'w, CallStack>,
    today: Res<'w, Today>,
    review: ResMut<'w, Review>,
    writing: ResMut<'w, Writing>,
    recursion_view: ResMut<'w, RecursionView>,
    pointed: ResMut<'w, PointedPosition>,
    settings: ResMut<'w, Settings>,
    ui_state: ResMut<'w, UiState>,
    victory: ResMut<'w, Victory>,
    set_aside: ResMut<'w, SetAside>,
    notice: ResMut<'w, Notice>,
    alerts: ResMut<'w, Alerts>,
    commands: Commands<'w, 's>,
}

fn perform(action: On<Action>, mut game: Game) {
    let (puzzle, commands) = (game.round.puzzle, &mut game.commands);
    match *action {
        Action::OpenExercise(ref exercise) => commands.trigger(OpenExercise(exercise.clone())),
        Action::Write(ref edit) => {
            game.writing.apply(edit);
            game.step(Control::Pause);
        }

        Action::TapPeg(peg) => commands.trigger(KeyGesture::Tap(peg)),
        Action::AimLeft => commands.trigger(KeyGesture::Aim(-1)),
        Action::AimRight => commands.trigger(KeyGesture::Aim(1)),
        Action::LiftOrDrop => commands.trigger(KeyGesture::TapWhereAimed),
        Action::Cancel => {
            commands.trigger(Gesture::Cancel);
            game.notice.clear();
            (game.ui_state.panel, game.ui_state.view_fills_window) = (true, false);
            game.victory.0 = None;
        }

        Action::Undo => commands.trigger(Request::Undo),
        Action::Redo => commands.trigger(Request::Redo),
        Action::Restart | Action::PlayAgain => commands.trigger(Request::Restart),
        Action::Hint => commands.trigger(AskForHint),
        Action::PractiseFrom(entries) => {
            commands.trigger(Request::Rewind(entries));
            commands.trigger(Request::Assist);
        }
        Action::AcceptHelp => commands.trigger(Request::Assist),
        Action::ReviewMoment(index) => game.review.chosen = Some(index),
        Action::GoTo(start) if *game.mode == Mode::SetUp => {
            game.begin(Some(puzzle.starting_at(start)))
        }
        Action::GoTo(position) => commands.trigger(Request::Jump(position)),

        Action::ShowPosition(state) => {
            game.pointed.chosen = state;
            if state.is_some() {
                game.step(Control::Pause);
            }
        }
        Action::Levels => game.ui_state.card = Some(Card::Levels),
        Action::Level(puzzle) => game.play(puzzle, Origin::Level),
        Action::Daily => game.play(daily::puzzle(game.today.0), Origin::Daily(game.today.0)),
        Action::FreePlay => {
            let rounds = game.set_aside.0.iter().chain([&*game.round]).rev();
            let last = rounds.filter(|it| it.origin == Origin::FreePlay).map(|it| it.puzzle).next();
            game.play(last.unwrap_or_else(presets::classic_tower), Origin::FreePlay);
        }
        Action::FreePuzzle(puzzle) => game.play(puzzle, Origin::FreePlay),
        Action::Begin(setup) => match setup.build() {
            Ok(puzzle) => game.begin(Some(puzzle)),
            Err(problem) => game.notice.warn(problem),
        },
        Action::MoreDisks => game.begin(puzzle.resized(puzzle.disks() + 1)),
        Action::FewerDisks => game.begin(puzzle.resized(puzzle.disks() - 1)),
        Action::Riddler => {
            commands.trigger(BeginRound::new(presets::riddler()).in_mode(Mode::Random))
        }
        Action::Monks => {
            game.settings.speed = 1.0;
            commands.trigger(BeginRound::new(presets::monks()).in_mode(Mode::Solve));
        }
        Action::Challenge(challenge) => commands.trigger(challenge),
        Action::Resume(index) => commands.trigger(ResumeGame(index)),
        Action::Discard(index) => _ = game.set_aside.take(index),
        Action::OtherReading => commands.trigger(OpenOtherReading),

        Action::NextPuzzle => match NextPuzzle::after(&game.round, &game.solution) {
            Some(NextPuzzle::Level(puzzle) | NextPuzzle::FirstOfChapter(puzzle)) => {
                game.play(puzzle, Origin::Level)
            }
            Some(NextPuzzle::OneMoreDisk(puzzle)) => game.begin(Some(puzzle)),
            Some(NextPuzzle::Challenge(challenge)) => commands.trigger(challenge),
            None => {}
        },
        Action::ReviewWin => {
            commands.trigger(ChangeMode(Mode::Play));
            (game.ui_state.panel, game.victory.0) = (true, None);
            game.ui_state.open(Mode::Play, Some(Tab::Review));
        }
        Action::CloseVictory => game.victory.0 = None,

        Action::Enter(mode) => commands.trigger(ChangeMode(mode)),
        Action::FinishSetUp => commands.trigger(ChangeMode(Mode::Play)),
        Action::Run => commands.trigger(Control::Play(Direction::Forwards)),
        Action::RunBackwards if game.autoplay.running != Some(Direction::Backwards) => {
            commands.trigger(Control::Play(Direction::Backwards));
        }
        Action::Pause | Action::RunBackwards => commands.trigger(Control::Pause),
        Action::Step => game.step(Control::Step(Direction::Forwards)),
        Action::StepBack => game.step(Control::Step(Direction::Backwards)),
        Action::StepOver => game.step(Control::StepOver),
        Action::FinishCall => game.step(Control::FinishCall),
        Action::FirstMove => game.step(Control::Seek(0)),
        Action::LastMove => game.step(Control::Seek(u128::MAX)),
        Action::Seek(index) => game.step(Control::Seek(index)),
        Action::OuterCall => {
            let (pinned, chosen) = (&mut game.recursion_view.pinned, game.call_stack.chosen);
            *pinned = Some(pinned.unwrap_or(chosen).min(chosen).saturating_sub(1));
        }
        Action::InnerCall => {
            let (pinned, calls) = (&mut game.recursion_view.pinned, game.call_stack.calls.len());
            *pinned = pinned.map(|depth| depth + 1).filter(|&depth| depth < calls);
        }
        Action::StepByCall => {
            game.ui_state.steps_by_call ^= true;
            *game.recursion_view = RecursionView::default();
        }
        Action::HideAnswers if game.ui_state.answers == Answers::Shown => {
            game.ui_state.answers = Answers::Hidden
        }
        Action::HideAnswers => game.ui_state.answers = Answers::Shown,
        Action::Reveal => {
            // Autosolve has a new question at every move, and Random only the one.
            let has_more = *game.mode == Mode::Solve;
            game.ui_state.answers = if has_more { Answers::Revealed } else { Answers::Shown };
            game.notice.clear();
        }
        Action::Slower => game.settings.speed = speed::nudged(game.settings.speed, -1.0),
        Action::Faster => game.settings.speed = speed::nudged(game.settings.speed, 1.0),
        Action::ChoosePlayer(kind) => commands.trigger(ChoosePlayer(kind)),
        Action::Reseed(seed) => commands.trigger(Reseed(seed)),
        Action::AnotherSeed => commands.trigger(Reseed(seed::short())),
        Action::Experiment(run) => commands.trigger(run),

        Action::Export(export) => commands.trigger(export),
        Action::DismissAlert if game.alerts.0.is_empty() => {
            commands.insert_resource(ResumeOffer::default())
        }
        Action::DismissAlert => _ = game.alerts.0.remove(0),
        Action::EnlargeView | Action::ShrinkView => game.ui_state.view_fills_window ^= true,
        Action::TogglePanel => game.ui_state.panel ^= true,
        Action::Mute => game.settings.muted ^= true,
        Action::FullScreen => game.settings.full_screen ^= true,
        Action::Help => game.ui_state.card = Some(Card::Help),
        Action::Paste => commands.trigger(ReadClipboard),
        Action::FocusPanel => {}
    }
}

impl Game<'_, '_> {
    fn begin(&mut self, puzzle: Option<Puzzle>) {
        if let Some(puzzle) = puzzle {
            self.commands.trigger(BeginRound::new(puzzle));
        }
    }

    fn play(&mut self, puzzle: Puzzle, origin: Origin) {
        self.ui_state.card = None;
        // The review was of the last puzzle, and would now only ask whether it is wanted.
        if self.ui_state.tab(Mode::Play) == Some(Tab::Review) {
            self.ui_state.open(Mode::Play, None);
        }
        self.commands.trigger(ChangeMode(Mode::Play));
        self.commands.trigger(ResumeOrBegin(puzzle, origin));
    }

    /// A player who steps wants to read about the step, and no longer the last message.
    fn step(&mut self, control: Control) {
        self.notice.clear();
        self.commands.trigger(control);
    }
}
