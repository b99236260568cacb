//! A seeded storm of input, after which the entities and the rules must still agree.

use std::time::Duration;

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::harness::{FRAME, Harness};
use crate::{
    game::{
        model::{
            mode::Mode,
            round::{BoardChanged, Cause, Round},
        },
        session::{begin::BeginRound, change_mode::ChangeMode},
    },
    puzzle::testing::{neighbours, puzzle},
};

const PUZZLES: [&str; 9] = [
    "h1-1-3",
    "h3-2-1.3",
    "h64-1-3",
    "h4p6-1-6",
    "h4c-1-2",
    "h64a-1-3",
    "h4-1231-2132",
    "h3-3-3",
    "h13p5-1234512345123-5",
];

fn random_input(game: &mut Harness, rng: &mut Xoshiro256PlusPlus) {
    let anywhere = Vec2::new(rng.random_range(-50.0..1330.0), rng.random_range(-50.0..950.0));
    let keys = [
        Key::Space,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::ArrowUp,
        Key::ArrowDown,
        Key::Escape,
        Key::Home,
        Key::End,
        Key::Enter,
    ];
    let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
    match rng.random_range(0..40) {
        0..8 => game.drag_disk(rng.random_range(1..4), rng.random_range(1..4)),
        8..12 => game.point(anywhere),
        12..15 => {
            game.button(*[MouseButton::Left, MouseButton::Right].choose(rng).unwrap(), rng.random())
        }
        15..18 => game.touch(rng.random_range(0..2), *phases.choose(rng).unwrap(), anywhere),
        18..24 => game.type_text(
            &b"123123zzyrhppsw+-v]]][,.ikqx"
                .choose(rng)
                .map(|&key| char::from(key).to_string())
                .unwrap(),
        ),
        24..27 => game.key(keys.choose(rng).unwrap().clone()),
        27 => game.set_focus(false),
        28 => {
            let sizes =
                [(0, 0), (1, 1), (210, 205), (390, 844), (800, 600), (1280, 900), (1280, 900)];
            let &(width, height) = sizes.choose(rng).unwrap();
            game.resize(width, height, if width < 500 { 2.0 } else { 1.0 });
        }
        29 => {
            game.pace(*[FRAME, FRAME, Duration::from_secs(1), Duration::ZERO].choose(rng).unwrap())
        }
        30 => game.trigger(BeginRound::new(puzzle(PUZZLES.choose(rng).unwrap()))),
        31 if rng.random_ratio(1, 4) => game.trigger(ChangeMode(Mode::SetUp)),
        31..36 => game.widgets().choose(rng).into_iter().for_each(|&(_, at)| game.drag(at, at)),
        _ => game.frames(1),
    }
}

#[derive(Resource, Default)]
struct MovesByHand(usize);

fn check_move(changed: On<BoardChanged>, round: Res<Round>, mut moves: ResMut<MovesByHand>) {
    if let Cause::Hand(_) = changed.cause {
        let before = round.history.done.iter().nth_back(1);
        let before = before.map_or(round.puzzle.start(), |entry| entry.end.position);
        assert!(neighbours(&round.puzzle, &before).contains(&round.position()));
        moves.0 += 1;
    }
}

#[test]
fn no_storm_of_input_loses_a_disk_or_breaks_a_rule() {
    for seed in 0..3 {
        let (mut game, mut rng) = (Harness::new("h4-1-3"), Xoshiro256PlusPlus::seed_from_u64(seed));
        game.app.init_resource::<MovesByHand>().add_observer(check_move);
        for _ in 0..1200 {
            random_input(&mut game, &mut rng);
            game.assert_entities_agree();
        }
        game.frames(1);
        game.trigger(ChangeMode(Mode::Play));
        game.assert_settles();
        let moves = game.get::<MovesByHand>().0;
        assert!(moves >= 20, "storm {seed} made only {moves} moves by hand");
    }
}
