//! The round's clock.

use bevy::prelude::*;

use crate::game::{autoplay::is_paused, engine::FrameStep, model::round::Round};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_clock.run_if(not(is_paused)).before(FrameStep::Input));
}

/// Real time, which goes on while the app sleeps between two moves.
fn run_clock(time: Res<Time<Real>>, mut round: ResMut<Round>) {
    if round.is_under_way() {
        // The passing of time alone is no reason to save or to redraw.
        let clock = &mut round.bypass_change_detection().history.effort.time;
        *clock = clock.saturating_add(time.delta());
    }
}
