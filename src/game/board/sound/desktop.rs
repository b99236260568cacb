//! Notes through Bevy's audio.

use std::time::Duration;

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source},
    prelude::*,
};

use super::{MOST_AT_ONCE, Note, SAMPLE_RATE};

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Note>().add_observer(play);
}

fn play(
    note: On<Note>,
    sounding: Query<(), With<AudioPlayer<Note>>>,
    mut notes: ResMut<Assets<Note>>,
    mut commands: Commands,
) {
    if sounding.count() < MOST_AT_ONCE {
        commands.spawn((AudioPlayer(notes.add(note.clone())), PlaybackSettings::DESPAWN));
    }
}

impl Source for Note {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Note {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}
