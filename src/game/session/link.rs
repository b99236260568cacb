//! Links, such as `?level=7` or `?puzzle=h5-1-3&mode=solve&view=tree`. `docs/browser.md` lists
//! their options. People hand links out, so every one that was ever copied must go on opening.

use std::fmt;

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::NaiveDate;

use super::{
    begin::{BeginRound, ResumeOrBegin},
    change_mode::ChangeMode,
    clipboard::CopyText,
    daily::{self, Today},
    exercises::OpenExercise,
    export::Export,
    levels::{self, Level},
};
use crate::{
    function::Exercise,
    game::{
        autoplay::{Control, random::RandomGames},
        model::{
            mode::Mode,
            notice::{Alerts, Tell, Tone},
            options::Options,
            round::{Origin, Round},
            settings::Settings,
            speed,
            ui_state::{Tab, UiState},
        },
        random::player::{ChoosePlayer, ChosenPlayer},
        solving::writing::Writing,
    },
    odds::{PlayerKind, Skill},
    puzzle::Puzzle,
    seed,
};

const LONGEST: usize = 2000;
const MODES: [(&str, Mode); 4] = [
    ("play", Mode::Play),
    ("solve", Mode::Solve),
    ("random", Mode::Random),
    ("write", Mode::Write),
];
const VIEWS: [(&str, Tab); 10] = [
    ("review", Tab::Review),
    ("map", Tab::Map),
    ("code", Tab::Code),
    ("tree", Tab::Tree),
    ("counter", Tab::Counter),
    ("odds", Tab::Odds),
    ("experiment", Tab::Experiment),
    ("chain", Tab::Chain),
    ("plots", Tab::Plots),
    ("function", Tab::Function),
];

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(restore_view).add_observer(copy);
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    subject: Option<Subject>,
    mode: Option<Mode>,
    view: Option<Tab>,
    speed: Option<f64>,
    seed: Option<u64>,
    player: Option<PlayerKind>,
    /// What could not be read, in words for the player.
    problems: Vec<String>,
}

/// What a link puts on the board.
#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Puzzle(Puzzle),
    Level(&'static Level),
    /// With no date, that of the day on which the link is opened.
    Daily(Option<NaiveDate>),
    Exercise(Exercise),
}

#[derive(Event)]
pub struct OpenLink(pub Link);

/// Shows the game that is on the board in a link's mode and view, paused.
#[derive(Event)]
pub struct RestoreView(pub Link);

impl Link {
    /// Reads what follows the `?`. Options that are not ours are passed over: apps add their own.
    pub fn read(address: &str) -> Self {
        Self::read_unless_broken(address).unwrap_or_else(|problem| Self {
            problems: vec![format!("the link was not opened: {problem}")],
            ..default()
        })
    }

    /// The mode and the view alone.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn to_view(mode: Mode, ui_state: &UiState) -> Self {
        let mode = Some(mode).filter(|&mode| mode != Mode::SetUp);
        Self { mode, view: mode.and_then(|mode| ui_state.tab(mode)), ..default() }
    }

    pub fn asks_for_nothing(&self) -> bool {
        *self == Self { problems: self.problems.clone(), ..default() }
    }

    /// The other options say how to show the subject, so without it they are not used.
    fn read_unless_broken(address: &str) -> Result<Self, String> {
        if address.len() > LONGEST {
            return Err(format!("a link has {LONGEST} characters at most"));
        }
        let query = address.split_once('?').map_or("", |(_, rest)| rest);
        // A link that is copied from a page's source has its ampersands escaped.
        let query = query.split('#').next().unwrap_or_default().replace("&amp;", "&");
        let mut link = Self::default();
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            let (name, value) = (name.to_ascii_lowercase(), value.trim());
            if let Some(subject) = Subject::read(&name, value)? {
                if link.subject.replace(subject).is_some() {
                    return Err("it names more than one puzzle, level, day or exercise".into());
                }
            } else if let Err(problem) = link.set(&name, value) {
                link.ignore(&name, problem);
            }
        }
        link.settle_mode_and_view();
        Ok(link)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "mode" => self.mode = Some(named(&MODES, value)?),
            "view" => self.view = Some(named(&VIEWS, value)?),
            "speed" => self.speed = Some(speed::parse(value)?),
            "seed" => self.seed = Some(seed::parse(value)?),
            "skill" | "no-undo" if self.player.is_some() => {
                return Err("the link names a random player already".into());
            }
            "skill" => {
                let skill = value.parse::<Skill>().map_err(|why| why.to_string())?;
                self.player = Some(PlayerKind::Skill(skill));
            }
            "no-undo" if ["", "true"].contains(&value) => self.player = Some(PlayerKind::NoUndo),
            "no-undo" => return Err("its only value is true".into()),
            _ => {}
        }
        Ok(())
    }

    /// A link that names no mode gets the first that has its view.
    fn settle_mode_and_view(&mut self) {
        let is_exercise = matches!(self.subject, Some(Subject::Exercise(_)));
        if is_exercise && self.mode.replace(Mode::Write).is_some_and(|mode| mode != Mode::Write) {
            self.ignore("mode", "an exercise opens in Write");
        }
        if let Some(view) = self.view {
            let has_view = |mode: &Mode| Tab::of(*mode).iter().any(|&(tab, _)| tab == view);
            self.mode = self.mode.or(MODES.into_iter().map(|(_, mode)| mode).find(has_view));
            if !self.mode.as_ref().is_some_and(has_view) {
                self.view = None;
                self.ignore("view", "this mode has no such view");
            }
        }
    }

    fn ignore(&mut self, name: &str, problem: impl fmt::Display) {
        self.problems.push(format!("\"{name}\" in the link was ignored: {problem}"));
    }
}

impl Subject {
    /// None for an option that names no subject.
    fn read(name: &str, value: &str) -> Result<Option<Self>, String> {
        Ok(Some(match (name, value) {
            ("puzzle", id) => Self::Puzzle(id.parse().map_err(|why| format!("{why}"))?),
            ("exercise", id) => Self::Exercise(id.parse().map_err(|why| format!("{why}"))?),
            ("level", number) => {
                let level = levels::all().find(|level| number.parse() == Ok(level.number()));
                Self::Level(level.ok_or(format!("the levels are 1 to {}", levels::all().count()))?)
            }
            ("daily", "" | "today") => Self::Daily(None),
            ("daily", date) => Self::Daily(Some(
                date.parse().map_err(|_| "a day is written as 2027-03-14, or as today")?,
            )),
            _ => return Ok(None),
        }))
    }
}

fn named<T: Copy>(choices: &[(&str, T)], text: &str) -> Result<T, String> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
    let names = Vec::from_iter(choices.iter().map(|&(name, _)| name));
    found.map(|&(_, value)| value).ok_or(format!("it is one of {}", names.join(", ")))
}

fn name_of<T: PartialEq>(choices: &[(&str, T)], value: Option<T>) -> Option<String> {
    let found = choices.iter().find(|(_, choice)| Some(choice) == value.as_ref());
    found.map(|&(name, _)| name.into())
}

/// From the `?` on.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = self.subject.as_ref().map(|subject| match subject {
            Subject::Puzzle(puzzle) => ("puzzle", puzzle.to_string()),
            Subject::Level(level) => ("level", level.number().to_string()),
            Subject::Daily(date) => ("daily", date.map_or("today".into(), |it| it.to_string())),
            Subject::Exercise(exercise) => ("exercise", exercise.to_string()),
        });
        let others = [
            ("mode", name_of(&MODES, self.mode)),
            ("view", name_of(&VIEWS, self.view)),
            ("speed", self.speed.map(|speed| speed.to_string())),
            ("seed", self.seed.map(|seed| seed.to_string())),
            match self.player {
                Some(PlayerKind::NoUndo) => ("no-undo", Some("true".into())),
                Some(PlayerKind::Skill(skill)) => ("skill", Some(skill.to_string())),
                None => ("skill", None),
            },
        ];
        let others = others.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let mut query = form_urlencoded::Serializer::new(String::new());
        write!(f, "?{}", query.extend_pairs(subject).extend_pairs(others).finish())
    }
}

#[derive(SystemParam)]
struct Game<'w, 's> {
    round: Res<'w, Round>,
    today: Res<'w, Today>,
    options: ResMut<'w, Options>,
    settings: ResMut<'w, Settings>,
    games: ResMut<'w, RandomGames>,
    ui_state: ResMut<'w, UiState>,
    alerts: ResMut<'w, Alerts>,
    commands: Commands<'w, 's>,
}

fn open(open: On<OpenLink>, mut game: Game) {
    let Link { ref subject, mode, view, speed, seed, player, ref problems } = open.0;
    game.alerts.0.extend(problems.iter().cloned());
    if let Some(speed) = speed {
        // As an option it is not saved.
        (game.options.speed, game.settings.speed) = (Some(speed), speed);
    }
    game.games.seed = seed.unwrap_or(game.games.seed);
    if let (Some(mode), Some(_)) = (mode, view) {
        game.ui_state.open(mode, view);
    }
    let today = game.today.0;
    match (subject, mode.unwrap_or(Mode::Play)) {
        (Some(Subject::Exercise(it)), _) => game.commands.trigger(OpenExercise(it.clone())),
        (_, Mode::Write) => game.commands.trigger(ChangeMode(Mode::Write)),
        (&Some(Subject::Puzzle(puzzle)), mode) => game.begin(puzzle, Origin::FreePlay, mode),
        (Some(Subject::Level(level)), mode) => game.begin(level.puzzle, Origin::Level, mode),
        (&Some(Subject::Daily(Some(date))), mode) if date != today => {
            game.begin(daily::puzzle(date), Origin::FreePlay, mode);
            let news = format!("this is the puzzle of {date}; only today’s counts for a streak");
            game.commands.trigger(Tell(Tone::Info, news));
        }
        (Some(Subject::Daily(_)), mode) => {
            game.begin(daily::puzzle(today), Origin::Daily(today), mode)
        }
        // It goes on from a copy, so that the player's own game can still set a record.
        (None, mode) if mode.starts_running() => {
            let copy =
                Round { history: game.round.history.clone(), ..Round::new(game.round.puzzle) };
            game.commands.trigger(BeginRound::resuming(copy).in_mode(mode));
        }
        (None, _) => mode.into_iter().for_each(|mode| game.commands.trigger(ChangeMode(mode))),
    }
    // A link to random games must give everyone the same ones, whichever player they had chosen.
    if player.is_some() || seed.is_some() || mode == Some(Mode::Random) {
        game.commands.trigger(ChoosePlayer(player.unwrap_or_default()));
    }
}

impl Game<'_, '_> {
    /// An automatic player gets a round of its own, so that the player's can still set a record.
    fn begin(&mut self, puzzle: Puzzle, origin: Origin, mode: Mode) {
        if origin == Origin::FreePlay || mode.starts_running() {
            self.commands.trigger(BeginRound::new(puzzle).in_mode(mode));
        } else {
            self.commands.trigger(ChangeMode(Mode::Play));
            self.commands.trigger(ResumeOrBegin(puzzle, origin));
        }
    }
}

fn restore_view(restore: On<RestoreView>, mut ui_state: ResMut<UiState>, mut commands: Commands) {
    if let Some(mode) = restore.0.mode {
        ui_state.open(mode, restore.0.view);
        commands.trigger(ChangeMode(mode));
        commands.trigger(Control::Pause);
    }
}

fn copy(
    export: On<Export>,
    mode: Res<Mode>,
    writing: Res<Writing>,
    player: Res<ChosenPlayer>,
    mut game: Game,
) {
    if *export != Export::CopyLink {
        return;
    }
    let subject = match (game.round.origin, Level::of(&game.round)) {
        _ if *mode == Mode::Write => Subject::Exercise(writing.exercise.clone()),
        (Origin::Daily(date), _) => Subject::Daily(Some(date)),
        (_, Some(level)) => Subject::Level(level),
        _ => Subject::Puzzle(game.round.puzzle),
    };
    // What a link opens with anyway is left out.
    let link = Link {
        subject: Some(subject),
        mode: mode.starts_running().then_some(*mode),
        view: (game.ui_state.tab(*mode))
            .filter(|&tab| ![Tab::Review, Tab::Function].contains(&tab)),
        speed: mode.starts_running().then_some(game.settings.speed),
        seed: (*mode == Mode::Random).then_some(game.games.seed),
        player: Some(player.0).filter(|&it| *mode == Mode::Random && it != PlayerKind::UNIFORM),
        problems: Vec::new(),
    };
    let page = &game.options.page_address;
    let what = if page.is_empty() { "a link to paste into the game" } else { "the link" };
    let text = format!("{page}{link}");
    game.commands.trigger(CopyText { what, text });
}
