//! With `RUST_LOG=hanoi=debug`, logs what frames cost. The window's benchmark reads these lines.

use std::time::Duration;

use bevy::{
    log::{Level, tracing},
    platform::time::Instant,
    prelude::*,
};

use super::{autoplay::random::RandomGames, engine::Step};

const REPORT_EVERY: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    if tracing::enabled!(Level::DEBUG) {
        app.insert_resource(Timing::new(0))
            .add_systems(Update, (begin.before(Step::Input), end.after(Step::Picture)));
    }
}

#[derive(Resource)]
struct Timing {
    since: Instant,
    frame_began: Instant,
    logic: Vec<Duration>,
    random_moves_before: u128,
}

impl Timing {
    fn new(random_moves_before: u128) -> Self {
        Self {
            since: Instant::now(),
            frame_began: Instant::now(),
            logic: Vec::new(),
            random_moves_before,
        }
    }
}

fn begin(mut timing: ResMut<Timing>) {
    timing.frame_began = Instant::now();
}

fn end(mut timing: ResMut<Timing>, games: Res<RandomGames>) {
    let spent = timing.frame_began.elapsed();
    timing.logic.push(spent);
    let seconds = timing.since.elapsed().as_secs_f64();
    if seconds >= REPORT_EVERY.as_secs_f64() {
        let frames = timing.logic.len();
        debug!(
            frames_a_second = frames as f64 / seconds,
            logic_ms = timing.logic.iter().sum::<Duration>().as_secs_f64() * 1e3 / frames as f64,
            random_moves_a_second =
                games.moves_ever.saturating_sub(timing.random_moves_before) as f64 / seconds,
        );
        *timing = Timing::new(games.moves_ever);
    }
}
