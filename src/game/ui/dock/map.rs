//! The graph of positions, drawn as the Sierpinski triangle that it is.

use bevy::color::Mix;
use bevy_egui::egui::{Align2, FontId, Mesh, Painter, Pos2, Rect, Sense, Ui, Vec2, vec2};

use crate::{
    game::{
        input::actions::Action,
        model::{mode::Mode, round::Round},
        random::visits::Visits,
        ui::{
            commands::PanelCommands,
            style::{CORNER, SMALL, ToEgui},
            view::View,
            widgets::{Thumbnail, absent, count_figure, describe, exact_figure, note},
        },
    },
    puzzle::Position,
    scene::{Map, Palette},
};

/// Room for the labels beside the corners.
const MARGIN: Vec2 = vec2(44.0, 18.0);

struct Canvas {
    map: Map,
    points: Vec<Pos2>,
    /// The length of an edge.
    step: f32,
    painter: Painter,
}

pub fn show(ui: &mut Ui, view: &View, commands: &mut PanelCommands) {
    let Some(map) = Map::new(&view.round.puzzle) else {
        return absent(ui, "the map is a triangle only on three pegs");
    };
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click());
    describe(&response, "The map of positions");
    ui.painter().rect_filled(rect, CORNER, view.colours.sunken.egui());
    let canvas = Canvas::new(map, rect, ui.painter().clone());
    canvas.edges(&view.colours);
    canvas.trail(&view.visits, &view.colours);
    canvas.nodes(&view.visits, &view.colours);
    canvas.marks(&view.round, &view.colours);
    if map.is_coarse() {
        let (text, font) =
            (format!("by the {} largest disks", Map::MOST_DISKS), FontId::proportional(SMALL));
        ui.painter().text(
            rect.right_top() + vec2(-8.0, 6.0),
            Align2::RIGHT_TOP,
            text,
            font,
            view.colours.faint_text.egui(),
        );
    }

    let pointer = response.interact_pointer_pos().or(response.hover_pos());
    let Some(node) = pointer.and_then(|pointer| canvas.node_near(pointer)) else { return };
    canvas.painter.circle_stroke(
        canvas.points[node],
        canvas.mark_radius(),
        (1.5, view.colours.text.egui()),
    );
    let position = map.position_at(node);
    if response.on_hover_ui_at_pointer(|ui| preview(ui, position, view)).clicked() {
        commands.act(Action::GoTo(position));
    }
}

fn preview(ui: &mut Ui, position: Position, view: &View) {
    ui.set_width(230.0);
    let (puzzle, labels) = (&view.round.puzzle, Some(view.settings.labels));
    Thumbnail { puzzle, position, colours: &view.colours, labels }.show(ui, vec2(230.0, 76.0));
    // These would grade a player's moves for free.
    if *view.mode == Mode::Play {
        return note(ui, "Click to put it on the board. That try earns no stars.");
    }
    if let Ok(distance) = view.solution.solver.distance(&position) {
        count_figure(ui, "Fewest to go", distance.moves);
    }
    if let Some(exact) = &view.exact_odds.exact {
        exact_figure(ui, "Expected to go", &exact.odds.mean_from(&position));
    }
    note(ui, "Click to put it on the board.");
}

impl Canvas {
    fn new(map: Map, rect: Rect, painter: Painter) -> Self {
        let room = rect.shrink2(MARGIN).size();
        let side = room.x.min(room.y / Map::HEIGHT).max(1.0);
        let corner = rect.center() - vec2(side, side * Map::HEIGHT) / 2.0;
        let points = (0..map.nodes())
            .map(|node| map.point(node))
            .map(|point| corner + vec2(point.x, point.y) * side);
        Self { map, points: points.collect(), step: side * map.edge_length(), painter }
    }

    fn mark_radius(&self) -> f32 {
        (self.step * 0.3).clamp(4.5, 9.0)
    }

    fn point_of(&self, position: &Position) -> Pos2 {
        self.points[self.map.node_of(position)]
    }

    fn node_near(&self, pointer: Pos2) -> Option<usize> {
        let distances = self.points.iter().map(|point| point.distance(pointer)).enumerate();
        let (node, distance) = distances.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (distance <= self.step.clamp(8.0, 24.0)).then_some(node)
    }

    fn edges(&self, colours: &Palette) {
        // Shorter edges would be hidden by their own nodes.
        if self.step >= 5.0 {
            let stroke = (1.0, colours.sunken.mix(&colours.faint_text, 0.4).egui());
            for (from, to) in self.map.edges() {
                self.painter.line_segment([self.points[from], self.points[to]], stroke);
            }
        }
    }

    fn trail(&self, visits: &Visits, colours: &Palette) {
        let trail =
            Vec::from_iter(visits.recent.iter().filter_map(|&node| self.points.get(node).copied()));
        for (age, &edge) in trail.array_windows().rev().enumerate() {
            let fade = (1.0 - age as f32 / 45.0).max(0.35);
            self.painter.line_segment(edge, (2.5, colours.sunken.mix(&colours.focus, fade).egui()));
        }
    }

    fn nodes(&self, visits: &Visits, colours: &Palette) {
        let hottest = visits.counts.iter().max().map_or(1.0, |&most| most.max(1) as f32);
        let (radius, mut dots) = ((self.step * 0.27).clamp(0.8, 6.0), Mesh::default());
        for (&point, &visits) in self.points.iter().zip(&visits.counts) {
            let colour = match visits {
                0 => colours.sunken.mix(&colours.faint_text, 0.6),
                _ => colours.heat((visits as f32 / hottest).sqrt()),
            };
            if radius >= 1.5 {
                self.painter.circle_filled(
                    point,
                    if visits == 0 { radius * 0.6 } else { radius },
                    colour.egui(),
                );
            } else {
                dots.add_colored_rect(
                    Rect::from_center_size(point, vec2(2.0, 2.0) * radius),
                    colour.egui(),
                );
            }
        }
        self.painter.add(dots);
    }

    fn marks(&self, round: &Round, colours: &Palette) {
        let (puzzle, radius) = (&round.puzzle, self.mark_radius());
        let goals = puzzle.goal_positions().into_iter().map(|goal| (goal, "goal", colours.accent));
        for (position, name, colour) in goals.chain([(puzzle.start(), "start", colours.text)]) {
            let point = self.point_of(&position);
            self.painter.circle_stroke(point, radius, (1.5, colour.egui()));
            let (offset, anchor) = match point.x < self.painter.clip_rect().center().x - 1.0 {
                true => (-radius - 4.0, Align2::RIGHT_BOTTOM),
                false => (radius + 4.0, Align2::LEFT_BOTTOM),
            };
            self.painter.text(
                point + vec2(offset, 5.0),
                anchor,
                name,
                FontId::proportional(SMALL),
                colour.egui(),
            );
        }
        let here = self.point_of(&round.position());
        self.painter.circle(here, radius * 0.8, colours.focus.egui(), (1.5, colours.sunken.egui()));
    }
}
