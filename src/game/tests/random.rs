use bevy::prelude::*;

use super::harness::Harness;
use crate::{
    game::{
        autoplay::{
            experiment::{ExperimentRun, ExperimentStatus},
            random::RandomGames,
        },
        input::actions::Action,
        model::{mode::Mode, options::Options, presets, round::Round, settings::Settings},
    },
    odds::RandomPlayer,
    puzzle::{
        Puzzle,
        testing::{position, puzzle},
    },
};

fn walking(puzzle: Puzzle, speed: f64) -> Harness {
    Harness::with(Options {
        setup: puzzle.into(),
        mode: Mode::Random,
        speed: Some(speed),
        seed: Some(42),
        ..default()
    })
}

#[test]
fn a_seed_plays_the_same_games_at_any_speed() {
    for speed in [40.0, 4000.0, 1e9] {
        let mut game = walking(presets::riddler(), speed);
        game.frames(20);
        let tally = game.get::<RandomGames>();
        let (puzzle, mut player) = (presets::riddler(), RandomPlayer::new(42));
        let whole_games: u64 =
            (0..tally.games).map(|_| player.play(&puzzle, &mut puzzle.start(), u64::MAX)).sum();
        assert!(tally.moves_ever > 10 && u128::from(whole_games) == tally.moves_in_games);
        if !game.get::<Round>().is_solved() {
            let mut position = puzzle.start();
            player.play(&puzzle, &mut position, game.moves() as u64);
            assert_eq!(game.position(), position.to_string());
        }
    }
}

#[test]
fn the_riddler_preset_shows_its_exact_mean() {
    let mut game = Harness::new("h5-1-3");
    game.click("Random");
    game.click("Riddler");
    game.assert_shows("637/9 ≈ 70.7778");
}

#[test]
fn a_game_that_a_hand_touched_is_not_counted() {
    let mut game =
        Harness::with(Options { setup: puzzle("h2-1-3").into(), speed: Some(1e4), ..default() });
    game.app.world_mut().resource_mut::<Settings>().game_after_game = false;
    game.type_text("12w");
    game.frames(20);
    assert!(game.get::<Round>().is_solved());
    assert_eq!(game.get::<RandomGames>().games, 0);
}

#[test]
fn a_click_on_the_map_puts_that_position_on_the_board() {
    let mut game = Harness::new("h1-1-2");
    game.click("Map");
    game.frames(3);
    let apex = game.find("The map of positions").with_y(game.find("Map").y + 38.0);
    game.point(apex);
    game.frames(2);
    game.drag(apex, apex);
    game.frames(2);
    assert_eq!(game.position(), "2");
}

#[test]
fn a_jump_on_the_map_and_one_move_are_not_a_perfect_game() {
    let mut game = Harness::new("h3-1-3");
    game.trigger(Action::GoTo(position("331")));
    game.type_text("13");
    game.assert_shows("After a jump on the map");
    game.assert_hides("Perfect");
}

fn mean_of_an_experiment(game: &mut Harness) -> f64 {
    game.click("Start");
    game.wait_until(|game| matches!(game.get::<ExperimentRun>().status, ExperimentStatus::Idle));
    game.get::<ExperimentRun>().tally.mean().unwrap()
}

#[test]
fn each_experiment_is_a_new_sample_that_lands_beside_the_exact_mean() {
    let mut game = walking(presets::riddler(), 1.0);
    game.click("Experiment");
    let means = [(); 2].map(|()| mean_of_an_experiment(&mut game));
    game.assert_shows("100,000 games, seed 43.");
    let error = game.get::<ExperimentRun>().tally.std_error().unwrap();
    assert!(means[0] != means[1] && means.iter().all(|it| (it - 637.0 / 9.0).abs() < 4.0 * error));
    game.click("Restart");
    assert_eq!(mean_of_an_experiment(&mut game), means[0]);
}

#[test]
fn the_moves_allowed_can_be_as_many_as_the_monks_need() {
    let mut game = walking(presets::monks(), 1.0);
    game.click("Odds");
    game.fill_in("Moves allowed", "1e47");
    game.assert_shows("over 99.9999%");
}

#[test]
fn a_long_experiment_asks_first_and_can_be_cancelled() {
    let mut game = walking(puzzle("h11-1-3"), 1.0);
    game.click("Experiment");
    game.click("Start");
    game.assert_shows("100,000 games will take about");
    game.click("Start anyway");
    game.click("Cancel");
    assert!(matches!(game.get::<ExperimentRun>().status, ExperimentStatus::Idle));
}
