//! The one table of colours that all frames share, so that nothing flickers.
//!
//! The `gif` crate's own quantiser, NeuQuant, leaves visible bands on the small disks.

use std::collections::{BTreeMap, HashMap};

use bevy_math::Vec3;
use tiny_skia::Pixmap;

/// A GIF has 256, and the last stands for "as in the frame before".
pub(super) const UNCHANGED: u8 = u8::MAX;
const REFINEMENTS: usize = 6;
/// The eye sees a step in green best, and one in blue least.
const SENSITIVITY: Vec3 = Vec3::new(1.0, 1.4, 0.75);

pub(super) type Rgb = [u8; 3];

pub(super) struct Colours {
    table: Vec<Vec3>,
    nearest: HashMap<Rgb, u8>,
}

/// A colour of the samples, and how much it matters.
#[derive(Clone, Copy)]
struct Swatch {
    colour: Vec3,
    weight: f32,
}

impl Colours {
    /// Splits the colours of `samples` into groups, and then lets the groups settle (k-means).
    /// The commonest colour, the desk's, is kept exactly.
    pub fn fitting(samples: &[Pixmap]) -> Self {
        let mut counts: BTreeMap<Rgb, u32> = BTreeMap::new();
        for run in samples.iter().flat_map(|sample| pixels(sample).chunk_by(|a, b| a == b)) {
            *counts.entry(rgb(run[0])).or_default() += run.len() as u32;
        }
        let commonest = counts.iter().max_by_key(|(_, count)| **count).map(|(&colour, _)| colour);
        let swatch = |(&colour, &count): (&Rgb, &u32)| Swatch {
            colour: point(colour),
            // By the root, so that a wide base does not take the colours that a small disk needs.
            weight: (count as f32).sqrt(),
        };
        let swatches: Vec<Swatch> = counts.iter().map(swatch).collect();
        let groups = split(swatches.clone(), usize::from(UNCHANGED) - 1);
        let mut table: Vec<Vec3> = groups.iter().map(|group| mean(group)).collect();
        for _ in 0..REFINEMENTS {
            table = settle(&table, &swatches);
        }
        table.extend(commonest.map(point));
        Self { table, nearest: HashMap::new() }
    }

    /// The table as a GIF stores it, at its full length.
    pub fn to_bytes(&self) -> Vec<u8> {
        let parts = self.table.iter().flat_map(|&colour| (colour / SENSITIVITY).round().to_array());
        let mut bytes: Vec<u8> = parts.map(|part| part as u8).collect();
        bytes.resize(3 << u8::BITS, 0);
        bytes
    }

    pub fn index(&mut self, pixel: [u8; 4]) -> u8 {
        let search = |&colour: &Rgb| nearest(&self.table, point(colour)) as u8;
        *self.nearest.entry(rgb(pixel)).or_insert_with_key(search)
    }
}

pub(super) fn pixels(picture: &Pixmap) -> &[[u8; 4]] {
    picture.data().as_chunks().0
}

fn rgb([red, green, blue, _]: [u8; 4]) -> Rgb {
    [red, green, blue]
}

fn point(colour: Rgb) -> Vec3 {
    Vec3::from_array(colour.map(f32::from)) * SENSITIVITY
}

fn nearest(table: &[Vec3], colour: Vec3) -> usize {
    let distances = table.iter().map(|entry| entry.distance_squared(colour)).enumerate();
    distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

fn mean(group: &[Swatch]) -> Vec3 {
    let sum: Vec3 = group.iter().map(|swatch| swatch.colour * swatch.weight).sum();
    sum / group.iter().map(|swatch| swatch.weight).sum::<f32>()
}

/// How far a group strays from its mean, in each of red, green and blue.
fn spread(group: &[Swatch]) -> Vec3 {
    let mean = mean(group);
    group.iter().map(|swatch| (swatch.colour - mean) * (swatch.colour - mean) * swatch.weight).sum()
}

/// Cuts the widest group across its widest side, until there are `wanted` or none can be cut.
fn split(swatches: Vec<Swatch>, wanted: usize) -> Vec<Vec<Swatch>> {
    let mut groups = vec![(spread(&swatches), swatches)];
    while groups.len() < wanted {
        groups.sort_by(|a, b| a.0.element_sum().total_cmp(&b.0.element_sum()));
        let Some((widths, group)) = groups.pop_if(|(widths, _)| widths.max_element() > 0.1) else {
            break;
        };
        let (side, middle) = (widths.max_position(), mean(&group));
        let halves: (Vec<_>, Vec<_>) =
            group.into_iter().partition(|swatch| swatch.colour[side] < middle[side]);
        groups.extend([halves.0, halves.1].map(|half| (spread(&half), half)));
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// Moves each entry to the mean of the swatches that are nearest to it.
fn settle(table: &[Vec3], swatches: &[Swatch]) -> Vec<Vec3> {
    let mut groups = vec![Vec::new(); table.len()];
    swatches.iter().for_each(|&swatch| groups[nearest(table, swatch.colour)].push(swatch));
    groups.iter().filter(|group| !group.is_empty()).map(|group| mean(group)).collect()
}
