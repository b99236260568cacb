//! The speed control's scale, in moves a second.

use crate::numbers::{grouped, scientific};

pub const SLOWEST: f64 = 0.25;
/// Enough for 64 disks in a minute.
pub const FASTEST: f64 = 3e17;

/// The scale is logarithmic between these points: a place on the slider, and its speed. Most of
/// the slider goes to speeds at which moves can be watched.
const SCALE: [(f64, f64); 4] = [(0.0, SLOWEST), (0.55, 30.0), (0.8, 1e6), (1.0, FASTEST)];

pub fn at(place: f64) -> f64 {
    let logarithm = interpolate(SCALE.map(|(place, speed)| (place, speed.ln())), place);
    // Two digits are as fine as anyone can set it.
    format!("{:.1e}", logarithm.exp()).parse().unwrap_or(SLOWEST)
}

pub fn place_of(speed: f64) -> f64 {
    interpolate(SCALE.map(|(place, speed)| (speed.ln(), place)), speed.ln())
}

pub fn nudged(speed: f64, notches: f64) -> f64 {
    at(place_of(speed) + notches * 0.05)
}

fn interpolate(points: [(f64, f64); 4], x: f64) -> f64 {
    let index = points[1..3].iter().filter(|point| point.0 < x).count();
    let ((x0, y0), (x1, y1)) = (points[index], points[index + 1]);
    y0 + (y1 - y0) * ((x - x0) / (x1 - x0)).clamp(0.0, 1.0)
}

pub fn in_words(speed: f64) -> String {
    let tenths = |number: f64| (number * 10.0).round() / 10.0;
    match speed {
        ..0.95 => format!("1 move in {} s", tenths(1.0 / speed)),
        ..1.05 => "1 move a second".into(),
        ..10.0 => format!("{} moves a second", tenths(speed)),
        ..1e6 => format!("{} moves a second", grouped(speed.round())),
        _ => format!("{} moves a second", scientific(speed, 2)),
    }
}

/// Reads a speed as the command line or a page's address gives it.
pub fn parse(text: &str) -> Result<f64, String> {
    let speed = text.trim().parse().ok().filter(|speed| (SLOWEST..=FASTEST).contains(speed));
    speed.ok_or_else(|| format!("the speed must be from {SLOWEST} to {FASTEST:e} moves a second"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_rises_from_end_to_end_and_is_finest_where_moves_can_be_watched() {
        let speeds: Vec<f64> = (0..=20).map(|notch| at(f64::from(notch) / 20.0)).collect();
        assert_eq!((speeds[0], speeds[20]), (SLOWEST, FASTEST));
        assert!(speeds.is_sorted_by(|a, b| a < b) && speeds[10] < 30.0);
        assert!(speeds.iter().all(|&speed| at(place_of(speed)) == speed));
        assert_eq!(in_words(SLOWEST), "1 move in 4 s");
    }
}
