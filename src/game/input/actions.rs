//! Everything that a player can ask for, with its name and its keys.
//!
//! Keys, buttons and the help card all derive from this. `availability` says when an action can be
//! taken, and `perform` takes it.

use bevy::{input::keyboard::Key, prelude::*};

use super::shortcut::Shortcut;
use crate::{
    function::Exercise,
    game::{
        autoplay::experiment::{Order, RunExperiment},
        model::mode::Mode,
        session::{challenge::NewChallenge, export::Export},
        solving::writing::Edit,
    },
    odds::{PlayerKind, State},
    puzzle::{MAX_PEGS, Peg, PegSet, Position, Puzzle, Setup},
};

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Action {
    // The hand.
    TapPeg(Peg),
    AimLeft,
    AimRight,
    LiftOrDrop,
    Cancel,
    // The round.
    Undo,
    Redo,
    Restart,
    Hint,
    /// Go on from when the history had this many entries, which counts as help.
    PractiseFrom(usize),
    /// See the review or the map before the end, and give up the stars.
    AcceptHelp,
    /// Look at this moment in the review.
    ReviewMoment(usize),
    /// Put a position on the board.
    GoTo(Position),
    /// Keep a position of the map or of a matrix on show, or let go of it.
    ShowPosition(Option<State>),
    // Another round.
    Levels,
    Level(Puzzle),
    Daily,
    FreePlay,
    FreePuzzle(Puzzle),
    Begin(Setup),
    MoreDisks,
    FewerDisks,
    Riddler,
    Monks,
    Challenge(NewChallenge),
    /// A game that was set aside, by its index.
    Resume(usize),
    Discard(usize),
    /// Judge the list on the timeline against the other puzzle: the board's, or its own.
    OtherReading,
    // After a win.
    NextPuzzle,
    PlayAgain,
    ReviewWin,
    CloseVictory,
    // Modes and automatic players.
    Enter(Mode),
    FinishSetUp,
    Run,
    Pause,
    RunBackwards,
    Step,
    StepBack,
    StepOver,
    FinishCall,
    FirstMove,
    LastMove,
    Seek(u128),
    OuterCall,
    InnerCall,
    Slower,
    Faster,
    ChoosePlayer(PlayerKind),
    Reseed(u64),
    AnotherSeed,
    Experiment(RunExperiment),
    StepByCall,
    HideAnswers,
    Reveal,
    // The student's function.
    OpenExercise(Exercise),
    Write(Edit),
    // The window.
    EnlargeView,
    ShrinkView,
    Export(Export),
    DismissAlert,
    TogglePanel,
    Mute,
    FullScreen,
    Help,
    /// Its key reaches egui, which reports what was pasted. As an action it is the button.
    Paste,
    /// egui takes this key itself. It is here for the help card.
    FocusPanel,
}

/// Every action that has a key, as the help card groups them: headings, and rows under each.
/// Where two that apply share a key, the earlier one gets it.
#[rustfmt::skip]
pub const KEY_GROUPS: [(&str, &[&[Action]]); 3] = {
    use Action::*;
    [
        ("Play", &[
            &[NextPuzzle], &[TapPeg(Peg::FIRST)], &[AimLeft, AimRight], &[LiftOrDrop], &[Undo, Redo],
            &[Restart, Hint], &[Levels, Daily], &[MoreDisks, FewerDisks],
        ]),
        ("Autosolve, Random and Write", &[
            &[Run, Pause], &[Step, StepBack], &[StepOver, FinishCall], &[OuterCall, InnerCall],
            &[RunBackwards], &[FirstMove, LastMove], &[Slower, Faster], &[StepByCall],
            &[HideAnswers, Reveal], &[Write(Edit::Undo)],
            &[Write(Edit::MoreDisks), Write(Edit::FewerDisks)],
        ]),
        ("Anywhere", &[
            &[Enter(Mode::Play), Enter(Mode::Solve), Enter(Mode::Random), Enter(Mode::Write)],
            &[Paste], &[FocusPanel, Cancel], &[TogglePanel], &[EnlargeView, ShrinkView],
            &[Mute, FullScreen], &[Help],
        ]),
    ]
};

impl Action {
    pub fn with_keys() -> impl Iterator<Item = Self> {
        let listed = KEY_GROUPS.into_iter().flat_map(|(_, rows)| rows).copied().flatten().cloned();
        listed.chain(PegSet::first(MAX_PEGS).iter().map(Self::TapPeg))
    }

    /// The first is the one that the player is told.
    pub fn keys(&self) -> Vec<Shortcut> {
        use Shortcut::{Command, Named, Shifted, Symbol};
        match self {
            Self::TapPeg(peg) => {
                [b'1', b'a'].map(|first| Symbol((first + peg.index() as u8).into())).into()
            }
            Self::AimLeft => vec![Named(Key::ArrowLeft)],
            Self::AimRight => vec![Named(Key::ArrowRight)],
            // A presenter's remote sends the page keys.
            Self::StepBack => vec![Named(Key::ArrowLeft), Named(Key::PageUp)],
            Self::Step => vec![Named(Key::ArrowRight), Named(Key::PageDown)],
            Self::StepByCall => vec![Symbol('k')],
            Self::HideAnswers => vec![Symbol('q')],
            Self::Enter(Mode::Write) => vec![Symbol('i')],
            Self::EnlargeView | Self::ShrinkView => vec![Symbol('x')],
            Self::LiftOrDrop => {
                [Key::Space, Key::Enter, Key::ArrowUp, Key::ArrowDown].map(Named).into()
            }
            Self::Cancel => vec![Named(Key::Escape)],
            Self::Undo | Self::Write(Edit::Undo) => {
                vec![Command('z'), Symbol('z'), Symbol('u'), Named(Key::Undo)]
            }
            Self::Redo => vec![Command('y'), Symbol('y'), Shifted('z'), Named(Key::Redo)],
            Self::Restart => vec![Symbol('r')],
            Self::Hint => vec![Symbol('h')],
            Self::Levels => vec![Symbol('l')],
            Self::Daily => vec![Symbol('o')],
            Self::MoreDisks | Self::Write(Edit::MoreDisks) => vec![Symbol('+'), Symbol('=')],
            Self::FewerDisks | Self::Write(Edit::FewerDisks) => vec![Symbol('-')],
            Self::NextPuzzle | Self::Reveal => vec![Named(Key::Enter)],
            Self::Enter(Mode::Play) => vec![Symbol('p')],
            Self::Enter(Mode::Solve) => vec![Symbol('s')],
            Self::Enter(Mode::Random) => vec![Symbol('w')],
            Self::Run | Self::Pause => vec![Named(Key::Space)],
            Self::RunBackwards => vec![Symbol('v')],
            Self::StepOver => vec![Named(Key::ArrowDown)],
            Self::FinishCall => vec![Named(Key::ArrowUp)],
            Self::FirstMove => vec![Named(Key::Home)],
            Self::LastMove => vec![Named(Key::End)],
            Self::OuterCall => vec![Symbol(',')],
            Self::InnerCall => vec![Symbol('.')],
            Self::Slower => vec![Symbol('[')],
            Self::Faster => vec![Symbol(']')],
            Self::TogglePanel => vec![Symbol('t')],
            Self::Mute => vec![Symbol('m')],
            Self::FullScreen => vec![Named(Key::F11)],
            Self::Help => vec![Symbol('?'), Named(Key::F1)],
            Self::Paste => vec![Command('v')],
            Self::FocusPanel => vec![Named(Key::Tab)],
            _ => Vec::new(),
        }
    }

    /// Its key, in words for the player.
    pub fn key_name(&self) -> Option<String> {
        match self {
            Self::TapPeg(_) => Some("1–6 or A–F".into()),
            _ => self.keys().first().map(Shortcut::to_string),
        }
    }

    /// Whether a key that is held down asks for it again and again.
    pub fn repeats(&self) -> bool {
        use Action::*;
        matches!(
            self,
            AimLeft
                | AimRight
                | Undo
                | Redo
                | MoreDisks
                | FewerDisks
                | Step
                | StepBack
                | StepOver
                | FinishCall
                | OuterCall
                | InnerCall
                | Slower
                | Faster
        )
    }

    /// Its name on a button.
    pub fn label(&self) -> &'static str {
        self.words().0
    }

    /// Its name on the help card and in a tooltip, where there is more room.
    pub fn description(&self) -> &'static str {
        let (label, longer) = self.words();
        longer.unwrap_or(label)
    }

    fn words(&self) -> (&'static str, Option<&'static str>) {
        match self {
            Self::TapPeg(_) => ("Lift from a peg, or drop on it", None),
            Self::AimLeft => ("Peg to the left", None),
            Self::AimRight => ("To the right", None),
            Self::LiftOrDrop => ("Lift or drop there", None),
            Self::Cancel => ("Back to the board", None),
            Self::Undo => ("Undo", None),
            Self::Redo => ("Redo", None),
            Self::Restart => ("Restart", None),
            Self::Hint => ("Hint", None),
            Self::PractiseFrom(_) => ("Practise from here", None),
            Self::AcceptHelp => ("Show it anyway", None),
            Self::ReviewMoment(_) => ("Look at a move", None),
            Self::Levels => ("Levels", None),
            Self::Level(_) => ("Play this level", None),
            Self::Daily => ("Daily", Some("Puzzle of the day")),
            Self::FreePlay => {
                ("Free play", Some("The classic tower at any size, and any other puzzle"))
            }
            Self::GoTo(_) => ("Put it on the board", None),
            Self::Begin(_) | Self::FreePuzzle(_) => ("Begin", None),
            Self::MoreDisks => ("One disk more", None),
            Self::FewerDisks => ("One disk fewer", None),
            Self::Riddler => (
                "Riddler",
                Some("A random player, three disks on the middle peg, and either other peg wins"),
            ),
            Self::Monks => ("The monks", Some("64 disks at a move a second")),
            Self::Challenge(_) => ("New challenge", None),
            Self::Resume(_) => ("Resume", Some("Resume this game")),
            Self::Discard(_) => ("Discard", Some("Discard this game")),
            Self::OtherReading => ("Judge against the other puzzle", None),
            Self::NextPuzzle => ("Next", Some("After a win, the next puzzle")),
            Self::PlayAgain => ("Again", None),
            Self::ReviewWin => ("Review", None),
            Self::CloseVictory => ("Close", None),
            Self::Enter(Mode::Play) => ("Play", None),
            Self::Enter(Mode::Solve) => ("Autosolve", None),
            Self::Enter(Mode::Random) => ("Random", None),
            Self::Enter(Mode::Write) => ("Write", None),
            Self::StepByCall => ("Step by call, or by move", None),
            Self::HideAnswers => ("Hide the answer", None),
            Self::Reveal => ("Reveal", None),
            Self::OpenExercise(_) => ("Open an exercise", None),
            Self::Write(Edit::Replace(_)) => ("Change the function", None),
            Self::Write(Edit::Undo) => ("Undo", Some("Undo a change to the function")),
            Self::Write(Edit::MoreDisks) => ("One disk more", Some("Run it on more disks")),
            Self::Write(Edit::FewerDisks) => ("One disk fewer", Some("On fewer")),
            Self::Write(Edit::StartOver) => {
                ("Start over", Some("Put the exercise back as it was given"))
            }
            Self::EnlargeView => ("Fill the window", None),
            Self::ShrinkView => ("Shrink back", None),
            Self::Export(Export::SavePicture(_)) => ("Save as a picture", None),
            Self::Export(Export::CopyProgram) => ("Copy the program", None),
            Self::Export(Export::CopyAnswer) => ("Copy my answer’s ID", None),
            Self::Enter(Mode::SetUp) => {
                ("Set up any position", Some("Put any disk on any peg, or type a position"))
            }
            Self::FinishSetUp => ("Done", None),
            Self::Run => ("Run", None),
            Self::Pause => ("Pause", None),
            Self::RunBackwards => ("Backwards", Some("Play backwards")),
            Self::Step => ("Step", None),
            Self::StepBack => ("Back", Some("Step back")),
            Self::StepOver => ("Over", Some("Step over a call")),
            Self::FinishCall => ("Finish", Some("Finish a call")),
            Self::FirstMove => ("First move", None),
            Self::LastMove => ("Last move", None),
            Self::Seek(_) => ("Go to a move", None),
            Self::OuterCall => ("Outer call", None),
            Self::InnerCall => ("Inner call", None),
            Self::Slower => ("Slower", None),
            Self::Faster => ("Faster", None),
            Self::Reseed(_) => ("Seed", None),
            Self::AnotherSeed => ("Another seed", None),
            Self::ShowPosition(_) => ("Show a position", None),
            Self::ChoosePlayer(_) => ("Choose the player", None),
            Self::Experiment(RunExperiment::Propose(Order { runs: 1, .. })) => ("Start", None),
            Self::Experiment(RunExperiment::Propose(_)) => {
                ("20 runs", Some("Twenty runs of this many games"))
            }
            Self::Experiment(RunExperiment::Start(_)) => ("Start anyway", None),
            Self::Experiment(RunExperiment::Cancel) => ("Cancel", None),
            Self::Export(Export::CopyId) => ("Copy the ID", None),
            Self::Export(Export::CopyLink) => ("Copy link", None),
            Self::Export(Export::CopyMoves) => ("Copy moves", None),
            Self::Export(Export::CopyDailyResult) => {
                ("Copy result", Some("Copy your best result of the day"))
            }
            Self::Export(Export::SaveMoves) => ("Save moves", None),
            Self::Export(Export::SaveTable(_)) => ("CSV", Some("Save the length of each game")),
            Self::DismissAlert => ("Dismiss", None),
            Self::TogglePanel => ("Hide or show the panel", None),
            Self::Mute => ("Mute", None),
            Self::FullScreen => ("Full screen", None),
            Self::Help => ("Help and keys", None),
            Self::Paste => ("Paste", Some("Paste an ID, a link or a move list")),
            Self::FocusPanel => ("Into the panel or the code", None),
        }
    }
}
