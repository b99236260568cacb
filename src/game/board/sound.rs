//! A soft knock for each landing. Larger disks sound lower, so the recursion can be heard.

use std::{f32::consts::TAU, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source},
    prelude::*,
};

use super::tween::Landed;
use crate::{
    game::model::settings::Settings,
    puzzle::{Disk, MAX_DISKS},
};

const SAMPLE_RATE: SampleRate = SampleRate::new(44_100).unwrap();
const LENGTH: Duration = Duration::from_millis(180);
/// More knocks at once than this are only noise. It also bounds the entities that wait in vain
/// when there is no audio device.
const MOST_AT_ONCE: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Knock>().init_resource::<Knocks>().add_observer(knock);
}

/// A struck block of wood, made up as it plays.
#[derive(Asset, TypePath, Clone)]
struct Knock {
    hertz: f32,
    sample: u32,
}

#[derive(Resource)]
struct Knocks(Vec<Handle<Knock>>);

impl FromWorld for Knocks {
    fn from_world(world: &mut World) -> Self {
        let disks = (1..=MAX_DISKS).filter_map(Disk::new);
        Self(disks.map(|disk| world.add_asset(Knock::of(disk))).collect())
    }
}

impl Knock {
    /// Down a pentatonic scale, on which any two notes agree, for three octaves.
    fn of(disk: Disk) -> Self {
        let note = disk.index().min(15);
        let semitones_down = [0.0, 2.0, 5.0, 7.0, 9.0][note % 5] + 12.0 * (note / 5) as f32;
        Self { hertz: 880.0 * (-semitones_down / 12.0).exp2(), sample: 0 }
    }
}

impl Iterator for Knock {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let time = self.sample as f32 / SAMPLE_RATE.get() as f32;
        self.sample += 1;
        let partial = |ratio: f32, decay: f32| {
            (TAU * self.hertz * ratio * time).sin() * (-decay * time).exp()
        };
        let attack = (time / 0.002).min(1.0);
        (time < LENGTH.as_secs_f32())
            .then(|| 0.18 * attack * (partial(1.0, 36.0) + 0.35 * partial(2.76, 90.0)))
    }
}

impl Source for Knock {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        Some(LENGTH)
    }
}

impl Decodable for Knock {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

fn knock(
    landed: On<Landed>,
    settings: Res<Settings>,
    knocks: Res<Knocks>,
    sounding: Query<(), With<AudioPlayer<Knock>>>,
    mut commands: Commands,
) {
    if !settings.muted && sounding.count() < MOST_AT_ONCE {
        commands
            .spawn((AudioPlayer(knocks.0[landed.0.index()].clone()), PlaybackSettings::DESPAWN));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn larger_disks_sound_lower_and_every_knock_fades_out() {
        let sounds = [1, 2, 3, 8].map(|disk| Vec::from_iter(Knock::of(Disk::new(disk).unwrap())));
        let crossings =
            |sound: &Vec<f32>| sound.windows(2).filter(|pair| pair[0] * pair[1] < 0.0).count();
        assert!(sounds.iter().map(crossings).is_sorted_by(|a, b| a > b));
        assert!(sounds.iter().all(|sound| sound.last().unwrap().abs() < 0.001));
    }
}
