use super::harness::Harness;
use crate::{
    game::{
        model::{board_area::BoardLayout, recursion_view::RecursionView, round::Round},
        session::records::Records,
    },
    puzzle::testing::puzzle,
};

const THREE_DISKS: [(u8, u8); 7] = [(1, 3), (1, 2), (3, 2), (1, 3), (2, 1), (2, 3), (1, 3)];

#[test]
fn a_whole_game_within_one_frame_loses_no_move_and_offers_one_more_disk() {
    let mut game = Harness::new("h3-1-3");
    THREE_DISKS.into_iter().for_each(|(from, to)| game.drag_disk(from, to));
    game.assert_shows("Perfect!");
    game.assert_settles();
    assert_eq!(game.get::<Records>().by_puzzle[&puzzle("h3-1-3")].moves, 7);
    game.click("One more disk");
    assert_eq!(game.position(), "1111");
}

#[test]
fn a_tap_on_a_slider_moves_it() {
    let mut game = Harness::new("h6-1-3");
    game.type_text("s");
    game.click("Move as one piece");
    assert_eq!(game.get::<RecursionView>().piece, 3);
}

#[test]
fn set_up_puts_any_disk_on_any_peg() {
    let mut game = Harness::new("h3-1-3");
    game.unfold("Pegs and rules");
    game.click("Set up any position");
    let round = game.get::<Round>();
    let bottom_disk = game.get::<BoardLayout>().slot(round.position().pegs().next().unwrap(), 0);
    game.drag(bottom_disk, game.over_peg(2));
    game.assert_settles();
    assert_eq!(game.get::<Round>().puzzle, puzzle("h3-211-3"));
    game.fill_in("Position", "cabb");
    assert_eq!(game.get::<Round>().puzzle, puzzle("h4-3122-3"));
}

/// Bevy panics if the cursor's shape changes in the frame that despawns its window.
#[test]
fn a_closed_window_lives_until_the_app_has_ended() {
    let mut game = Harness::new("h3-1-3");
    game.point(game.over_peg(1));
    game.close();
    game.frames(2);
    assert!(game.app.world().get_entity(game.window).is_ok());
}
