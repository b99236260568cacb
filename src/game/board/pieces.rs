//! The base, the pegs and the disks, and which disk is on which peg.

use bevy::prelude::*;

use super::{
    Layer,
    highlights::{Ghost, Glow},
    sprites::Appearance,
    to_world,
};
use crate::{
    game::{
        engine::FrameStep,
        model::{
            board_area::BoardLayout,
            round::{BoardChanged, Cause, Round},
            settings::Colours,
        },
    },
    puzzle::{Disk, Peg},
    scene::Shape,
};

pub fn plugin(app: &mut App) {
    app.add_observer(follow_round)
        .add_systems(Startup, spawn_base)
        .add_systems(Update, (shape_base, shape_pegs, shape_disks).in_set(FrameStep::Board));
}

#[derive(Component)]
#[require(Appearance)]
pub struct PegPiece(pub Peg);

#[derive(Component)]
#[require(Appearance)]
pub struct DiskPiece(pub Disk);

#[derive(Component)]
#[relationship(relationship_target = Stack)]
pub struct OnPeg(pub Entity);

/// The disks on a peg, from the bottom up. Bevy keeps it in step with [`OnPeg`].
#[derive(Component)]
#[relationship_target(relationship = OnPeg)]
pub struct Stack(Vec<Entity>);

#[derive(Component)]
#[require(Appearance)]
enum Base {
    Wood,
    Shadow,
}

/// Belongs to a board of one size, and goes when the size changes.
#[derive(Component)]
pub struct OfThisBoard;

fn spawn_base(mut commands: Commands) {
    commands.spawn_batch([Base::Wood, Base::Shadow]);
}

fn follow_round(changed: On<BoardChanged>, mut commands: Commands) {
    if changed.cause == Cause::Switch {
        commands.run_system_cached(respawn_if_resized);
    }
    commands.run_system_cached_with(restack, *changed);
}

fn respawn_if_resized(
    round: Res<Round>,
    pegs: Query<(), With<PegPiece>>,
    disks: Query<(), With<DiskPiece>>,
    old: Query<Entity, With<OfThisBoard>>,
    mut commands: Commands,
) {
    let puzzle = round.puzzle;
    if (pegs.count(), disks.count()) == (puzzle.pegs().count().into(), puzzle.disks().into()) {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for peg in puzzle.pegs().iter() {
        commands.spawn((PegPiece(peg), OfThisBoard));
        commands.spawn((Glow(peg), OfThisBoard));
    }
    for disk in puzzle.start().all().iter() {
        commands.spawn((DiskPiece(disk), OfThisBoard));
        commands.spawn((Ghost(disk), OfThisBoard));
    }
}

/// Puts the disks that moved, or after a jump all of them, on their pegs from the bottom up.
fn restack(
    In(changed): In<BoardChanged>,
    round: Res<Round>,
    pegs: Query<(Entity, &PegPiece)>,
    disks: Query<(Entity, &DiskPiece)>,
    mut commands: Commands,
) {
    let position = round.position();
    let moved = changed.carry.map_or(position.all(), |carry| carry.pile);
    let mut disks: Vec<_> = disks.iter().filter(|(_, disk)| moved.contains(disk.0)).collect();
    disks.sort_by_key(|(_, disk)| std::cmp::Reverse(disk.0));
    for (peg_entity, peg) in &pegs {
        for (entity, _) in disks.iter().filter(|(_, disk)| position.pile(peg.0).contains(disk.0)) {
            commands.entity(*entity).insert(OnPeg(peg_entity));
        }
    }
}

fn shape_base(
    layout: Res<BoardLayout>,
    colours: Res<Colours>,
    mut parts: Query<(&Base, &mut Appearance, &mut Transform)>,
) {
    let base = layout.base();
    for (part, mut appearance, mut transform) in &mut parts {
        let (shape, centre, layer) = match part {
            Base::Wood => (Shape::base(&layout, &colours), base.center(), Layer::Base),
            Base::Shadow => (Shape::shadow(&layout, &colours), layout.foot(), Layer::Shadow),
        };
        appearance.set_if_neq(Appearance(Some(shape)));
        transform.translation = to_world(centre.round(), layer);
    }
}

fn shape_pegs(
    layout: Res<BoardLayout>,
    colours: Res<Colours>,
    round: Res<Round>,
    mut pegs: Query<(&PegPiece, &mut Appearance, &mut Transform)>,
) {
    for (&PegPiece(peg), mut appearance, mut transform) in &mut pegs {
        appearance.set_if_neq(Appearance(Some(Shape::peg(&layout, &colours, &round.puzzle, peg))));
        transform.translation = to_world(layout.peg(peg).center(), Layer::Peg);
    }
}

fn shape_disks(
    layout: Res<BoardLayout>,
    colours: Res<Colours>,
    mut disks: Query<(&DiskPiece, &mut Appearance)>,
) {
    for (disk, mut appearance) in &mut disks {
        appearance.set_if_neq(Appearance(Some(Shape::disk(&layout, &colours, disk.0))));
    }
}
