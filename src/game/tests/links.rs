//! Links: in the page's address, pasted and copied.

use bevy::prelude::*;

use super::harness::{Harness, Home};
use crate::game::{
    autoplay::{Autoplay, random::RandomGames},
    input::{actions::Action, paste::Pasted},
    model::{
        mode::Mode,
        notice::Alerts,
        options::Options,
        round::{Origin, Round},
        settings::Settings,
        ui_state::{Tab, UiState},
    },
    random::player::ChosenPlayer,
    session::{clipboard::CopyText, daily::Today, export::Export, link::Link, set_aside::SetAside},
    solving::writing::Writing,
};

#[derive(Resource)]
struct Copied(String);

fn visit(home: &Home, link: &str) -> Harness {
    let page_address = "https://example.org/hanoi/".into();
    home.open_with(Options { link: link.into(), page_address, ..default() })
}

fn copied_link(game: &mut Harness) -> String {
    game.app.add_observer(|copy: On<CopyText>, mut commands: Commands| {
        commands.insert_resource(Copied(copy.text.clone()));
    });
    game.trigger(Action::Export(Export::CopyLink));
    game.get::<Copied>().0.clone()
}

fn on_show(game: &Harness) -> (String, Origin, Mode, Option<Tab>) {
    let (round, mode) = (game.get::<Round>(), *game.get::<Mode>());
    (round.puzzle.to_string(), round.origin, mode, game.get::<UiState>().tab(mode))
}

fn home_with_a_game_under_way() -> Home {
    let mut game = Harness::new("h4-1-3");
    game.type_text("ab");
    game.close();
    game.home
}

#[test]
fn a_link_opens_what_it_names_and_so_does_its_copy() {
    use {Mode::*, Origin::*};
    for (link, puzzle, origin, mode, tab) in [
        ("?puzzle=h5-1-2", "h5-1-2", FreePlay, Play, None),
        ("?level=3&fbclid=x#top", "h3-1-2", Level, Play, None),
        ("?LEVEL=%33&amp;view=Map", "h3-1-2", Level, Play, Some(Tab::Map)),
        ("?level=3&view=tree", "h3-1-2", FreePlay, Solve, Some(Tab::Tree)),
        ("?daily=2026-12-21", "h5-12223-3", FreePlay, Play, None),
        (
            "?puzzle=h3-2-1.3&view=chain&seed=7&speed=3&skill=0.5",
            "h3-2-1.3",
            FreePlay,
            Random,
            Some(Tab::Chain),
        ),
        ("?exercise=f1a-edit-0&view=tree", "h3a-1-3", Exercise, Write, Some(Tab::Tree)),
    ] {
        let mut game = visit(&Home::new(), link);
        let expected = (puzzle.into(), origin, mode, tab);
        assert_eq!((on_show(&game), game.get::<Alerts>().0.len()), (expected.clone(), 0), "{link}");

        let mut friend = Harness::new("h6-1-3");
        friend.trigger(Pasted(format!(" <{}>.\n", copied_link(&mut game))));
        friend.frames(2);
        assert_eq!(on_show(&friend), expected, "a copy of {link}");
        assert_eq!(friend.get::<Writing>().exercise, game.get::<Writing>().exercise);
        if mode == Random {
            assert_eq!(
                (friend.get::<RandomGames>().seed, friend.get::<Settings>().speed),
                (7, 3.0)
            );
            assert_eq!(friend.get::<ChosenPlayer>().0.to_string(), "skill 0.5");
        }
    }
}

#[test]
fn a_link_to_todays_puzzle_counts_for_the_streak() {
    let today = "2026-12-21".parse().unwrap();
    for link in ["?daily", "?daily=today", "?daily=2026-12-21"] {
        let mut game = visit(&Home::new(), "");
        game.app.insert_resource(Today(today));
        game.trigger(Pasted(link.into()));
        assert_eq!(on_show(&game), ("h5-12223-3".into(), Origin::Daily(today), Mode::Play, None));
        assert_eq!(copied_link(&mut game), "https://example.org/hanoi/?daily=2026-12-21");
    }
}

#[test]
fn a_link_that_cannot_be_read_leaves_the_game_alone() {
    let home = home_with_a_game_under_way();
    let too_long = format!("level=1&{}", "x".repeat(3000));
    for subject in [
        "puzzle=h5-1-9",
        "puzzle=",
        "level=0",
        "daily=soon",
        "exercise=f1",
        "level=1&daily",
        &too_long,
    ] {
        let mut game = visit(&home, &format!("?mode=solve&speed=9&{subject}"));
        game.assert_shows("The link was not opened");
        assert_eq!((game.position(), *game.get::<Mode>()), ("1112".into(), Mode::Play));
        assert_eq!(game.get::<Settings>().speed, Settings::default().speed);
    }
}

#[test]
fn the_good_parts_of_a_link_are_used_and_the_rest_are_named() {
    let game = visit(&Home::new(), "?puzzle=h2-1-2&mode=play&view=chain&speed=0&seed=-1");
    assert_eq!(on_show(&game), ("h2-1-2".into(), Origin::FreePlay, Mode::Play, None));
    let named = game.get::<Alerts>().0.iter().filter_map(|alert| alert.split('"').nth(1));
    assert_eq!(Vec::from_iter(named), ["speed", "seed", "view"]);
}

#[test]
fn a_link_never_autosolves_the_players_own_game() {
    let mut game = visit(&home_with_a_game_under_way(), "?puzle=h5-1-3&mode=solve");
    game.frames(5);
    let [kept] = &game.get::<SetAside>().0[..] else { panic!("the game is not set aside") };
    assert!(game.get::<Round>().history.done.starts_with(&kept.history.done));
    assert_eq!((kept.state().moves, kept.history.effort.assisted), (1, false));
}

#[test]
fn a_reload_shows_the_saved_game_in_its_view_paused() {
    let mut ui_state = UiState::default();
    ui_state.open(Mode::Solve, Some(Tab::Tree));
    let link = Link::to_view(Mode::Solve, &ui_state).to_string();
    let options = Options { link, is_reloaded: true, ..default() };
    let game = home_with_a_game_under_way().open_with(options);
    assert_eq!(on_show(&game), ("h4-1-3".into(), Origin::FreePlay, Mode::Solve, Some(Tab::Tree)));
    assert_eq!((game.moves(), game.get::<Autoplay>().running), (1, None));
}
