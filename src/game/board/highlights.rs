//! Lights behind pegs and ghosts of disks: where a disk may go, should go or will go.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Layer, sprites::Look, to_world};
use crate::{
    game::{
        autoplay::call_stack::Focus,
        engine::Step,
        input::hand::Hand,
        model::{board_area::BoardLayout, mode::Mode, round::Round, settings::Colours},
        session::replay::Replaying,
        solving::solution::Guide,
    },
    puzzle::{Disk, Goal, Peg, Position},
    scene::Shape,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (light_pegs, place_ghosts).in_set(Step::Picture));
}

#[derive(Component)]
#[require(Look)]
pub struct Glow(pub Peg);

#[derive(Component)]
#[require(Look)]
pub struct Ghost(pub Disk);

#[derive(SystemParam)]
struct Advice<'w> {
    round: Res<'w, Round>,
    mode: Res<'w, Mode>,
    hand: Res<'w, Hand>,
    guide: Res<'w, Guide>,
    focus: Res<'w, Focus>,
    replaying: Res<'w, Replaying>,
    colours: Res<'w, Colours>,
}

impl Advice<'_> {
    /// Whether the disk in hand may go to `peg`.
    fn accepts(&self, peg: Peg) -> bool {
        self.hand.grip.is_some_and(|grip| match *self.mode {
            Mode::SetUp => grip.peg != peg,
            _ => self.round.puzzle.check_move(&self.round.position(), grip.peg, peg).is_ok(),
        })
    }

    fn light(&self, peg: Peg) -> Option<Srgba> {
        let (lights, brightest) = self.colours.lights();
        let aimed = self.hand.aim == Some(peg);
        let illegal = self.replaying.illegal_move_here(&self.guide);
        let (colour, strength) = if self.accepts(peg) {
            (lights.good, if aimed { 1.0 } else { 0.6 })
        } else if self.hand.grip.is_some_and(|grip| grip.peg != peg) {
            (lights.bad, if aimed { 0.6 } else { return None })
        } else if self.guide.hinted.is_some_and(|hint| hint.from == peg || hint.to == peg) {
            (lights.focus, 0.7)
        } else if self.guide.slip.is_some_and(|slip| slip.to == peg)
            || illegal.is_some_and(|illegal| [illegal.from, illegal.to].contains(&Some(peg)))
        {
            (lights.bad, 0.8)
        } else if aimed && self.hand.pointer.is_none() {
            // The arrow keys have no pointer to show where they are.
            (lights.faint_text, 0.6)
        } else {
            return None;
        };
        Some(colour.with_alpha(strength * brightest))
    }

    /// A position in which `disk` is where its ghost should be.
    fn haunt(&self, disk: Disk) -> Option<Position> {
        let position = self.round.position();
        let aim = self.hand.aim.filter(|&peg| self.accepts(peg));
        if let Some(peg) = aim.filter(|_| self.hand.grip.is_some_and(|grip| grip.disk == disk)) {
            Some(position.with(disk, peg))
        } else if let Some(hint) = self.guide.hinted.filter(|hint| hint.disk == disk) {
            Some(position.after(hint))
        } else if let Some(frame) = self.focus.frame() {
            self.focus.target.filter(|_| frame.call.task.pile().contains(disk))
        } else if let Goal::Position(goal) = self.round.puzzle.goal() {
            Some(goal)
        } else {
            None
        }
    }
}

fn light_pegs(
    advice: Advice,
    layout: Res<BoardLayout>,
    mut glows: Query<(&Glow, &mut Look, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (&Glow(peg), mut look, mut sprite, mut transform, mut visibility) in &mut glows {
        let light = advice.light(peg);
        visibility.set_if_neq(visible_if(light.is_some()));
        if let Some(colour) = light {
            look.set_if_neq(Look(Some(Shape::glow(&layout))));
            sprite.color = colour.into();
            transform.translation = to_world(layout.lane(peg).center(), Layer::Glow);
        }
    }
}

fn place_ghosts(
    advice: Advice,
    layout: Res<BoardLayout>,
    mut ghosts: Query<(&Ghost, &mut Look, &mut Transform, &mut Visibility)>,
) {
    for (&Ghost(disk), mut look, mut transform, mut visibility) in &mut ghosts {
        let haunt = advice.haunt(disk);
        visibility.set_if_neq(visible_if(haunt.is_some()));
        if let Some(position) = haunt {
            look.set_if_neq(Look(Some(Shape::ghost(&layout, &advice.colours, disk))));
            transform.translation = to_world(layout.resting(&position, disk), Layer::Ghost);
        }
    }
}

fn visible_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}
