use super::harness::Harness;
use crate::{
    game::{
        input::paste::Pasted,
        model::round::{Request, Round},
        session::{export::move_list, records::Records},
        solving::{coach::Coach, hints::Hint, review::Review},
    },
    notation::{Verdict, check},
    puzzle::{
        Goal, Setup,
        testing::{peg, puzzle},
    },
    solver::solve,
};

#[test]
fn hints_alone_win_any_variant_in_the_fewest_moves_but_set_no_record() {
    for id in ["h3-1-3", "h3c-123-2", "h2a-1-3", "h4p4-1234-4", "h20p6-1-6", "h3-122-211"] {
        let mut game = Harness::new(id);
        game.frames(10);
        for _ in 0..solve(&puzzle(id)).unwrap().move_count() {
            game.type_text("h");
            let (hint, _) = game.get::<Hint>().0.clone().unwrap();
            game.type_text(&format!("{}{}", hint.from, hint.to));
        }
        assert!(game.get::<Round>().is_solved(), "{id}");
        assert!(game.get::<Records>().0.is_empty());
    }
}

#[test]
fn the_coach_marks_a_slip_and_the_review_goes_back_to_it() {
    let mut game = Harness::new("h3-1-3");
    game.click("Coach is off");
    game.type_text("1312");
    assert_eq!(game.get::<Coach>().slip, None);
    game.type_text("31");
    game.assert_shows("That made the way 1 move longer");
    game.type_text("1213212313");
    game.assert_shows("With help, so it sets no record.");
    game.click("Close");
    game.click("Review");
    game.assert_shows("the first was move 3.");
    game.click("Back to the first slip");
    assert_eq!((game.position().as_str(), game.moves()), ("123", 2));
}

#[test]
fn an_undo_makes_the_review_work_out_one_moment_and_not_the_whole_game() {
    let mut game = Harness::new("h9-1-3");
    for (from, to) in [(1, 2), (2, 3), (3, 1)].into_iter().cycle().take(300) {
        game.trigger(Request::Move { from: peg(from), to: peg(to) });
    }
    game.click("Review");
    game.wait_until(|game| game.get::<Review>().is_complete(game.get()));
    let whole = game.get::<Review>().moments.clone();
    game.trigger(Request::Undo);
    assert_eq!(game.get::<Review>().moments, whole[..299]);
    game.frames(1);
    assert_eq!(game.get::<Review>().moments, whole[..300]);
}

#[test]
fn the_review_blames_no_single_move_of_a_random_run() {
    let mut game = Harness::new("h9-1-3");
    game.type_text("w");
    game.fill_in("Seed", "1");
    (0..30).for_each(|_| game.click("Step"));
    game.click("Play");
    game.click("Review");
    game.assert_shows("the first was in moves 1 to 30.");
}

#[test]
fn a_win_beside_an_automatic_players_views_sets_no_record() {
    for mode in ["s", "w"] {
        let mut game = Harness::new("h1-1-3");
        game.type_text(&format!("{mode}r13"));
        assert!(game.get::<Round>().is_solved() && game.get::<Records>().0.is_empty());
    }
}

#[test]
fn a_challenge_is_as_long_as_the_panel_says() {
    let mut game = Harness::new("h5-1-3");
    game.unfold("Challenges");
    game.click("Start and goal");
    game.click("New challenge");
    game.assert_shows("can be done in 8 moves");
    let made = game.get::<Round>().puzzle;
    assert!(matches!(made.goal(), Goal::Position(_)) && solve(&made).unwrap().move_count() == 8);
}

#[test]
fn records_suggest_the_next_rung() {
    let mut game = Harness::new("h3-1-3");
    game.type_text("13123213212313");
    game.click("Close");
    game.click("Records");
    game.click("Try next: 4 disks");
    assert_eq!(game.position(), "1111");
}

#[test]
fn a_pasted_id_starts_its_puzzle_and_the_players_moves_pass_the_referee() {
    let mut game = Harness::new("h5-1-3");
    game.trigger(Pasted(" h2c-1-2\n".into()));
    game.type_text("1223123112");
    let moves = move_list(game.get());
    assert_eq!(check(moves, Setup::from(puzzle("h2c-1-2"))).unwrap().verdict, Verdict::Solved);
}
