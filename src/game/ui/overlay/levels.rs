//! The card on which a level is chosen.

use bevy::color::Mix;
use bevy_egui::egui::{
    Align2, FontId, Rect, Response, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use super::card::card;
use crate::{
    game::{
        input::actions::Action,
        model::ui_state::Card,
        session::{
            levels::{self, CHAPTERS, Level},
            records::MOST_STARS,
        },
        ui::{
            action_buttons::action_row,
            commands::PanelCommands,
            style::{BODY, CORNER, SMALL, ToEgui, bold},
            view::View,
            widgets::{Thumbnail, paint_stars, stars_size},
        },
    },
    puzzle::{Goal, Puzzle},
};

const WIDEST: f32 = 900.0;
const NARROWEST_TILE: f32 = 104.0;
const TILE_HEIGHT: f32 = 96.0;
const GAP: f32 = 6.0;

pub fn show(ui: &Ui, view: &View, commands: &mut PanelCommands) {
    if view.ui_state.card != Some(Card::Levels) {
        return;
    }
    let earned: usize = levels::all().map(|it| usize::from(view.records.stars(&it.puzzle))).sum();
    let title =
        format!("Levels: {earned} of {} stars", levels::all().count() * usize::from(MOST_STARS));
    let first_to_win = || levels::all().find(|level| view.records.stars(&level.puzzle) == 0);
    let present = Level::of(&view.round).or_else(first_to_win).map(|level| level.puzzle);
    card(ui, &title, WIDEST, commands, |ui, commands| {
        // Clear of the scroll bar.
        ui.set_max_width(ui.available_width() - 10.0);
        action_row(ui, [Action::Daily, Action::FreePlay], &view.availability, commands);
        for chapter in CHAPTERS.iter() {
            let tiles = chapter.levels.iter().map(|level| (level.puzzle, level.name.clone()));
            if let Some(puzzle) = group(ui, &chapter.title, tiles.collect(), present, view) {
                commands.act(Action::Level(puzzle));
            }
        }
        let is_other = |puzzle: &&Puzzle| levels::all().all(|level| level.puzzle != **puzzle);
        let mut others = Vec::from_iter(view.records.by_puzzle.keys().filter(is_other));
        others.sort_by_cached_key(|puzzle| (puzzle.disks(), puzzle.to_string()));
        let tiles = others.into_iter().map(|it| (*it, it.in_words(view.settings.labels)));
        if let Some(puzzle) = group(ui, "Won in free play", tiles.collect(), None, view) {
            commands.act(Action::FreePuzzle(puzzle));
        }
    });
}

/// A heading and rows of tiles. Returns the puzzle that was clicked.
fn group(
    ui: &mut Ui,
    title: &str,
    tiles: Vec<(Puzzle, String)>,
    present: Option<Puzzle>,
    view: &View,
) -> Option<Puzzle> {
    if tiles.is_empty() {
        return None;
    }
    ui.add_space(6.0);
    ui.label(RichText::new(title).font(bold(BODY)).color(view.colours.accent.egui()));
    let columns = ((ui.available_width() + GAP) / (NARROWEST_TILE + GAP)).clamp(1.0, 7.0).floor();
    let size = vec2(((ui.available_width() + GAP) / columns - GAP).floor().max(1.0), TILE_HEIGHT);
    let mut clicked = None;
    for row in tiles.chunks(columns as usize) {
        ui.horizontal(|ui| {
            for (puzzle, name) in row {
                let response = ui.allocate_response(size, Sense::click());
                // The keys begin at the level in play.
                if Some(*puzzle) == present && ui.memory(|memory| memory.focused().is_none()) {
                    response.request_focus();
                }
                if response.gained_focus() {
                    response.scroll_to_me(None);
                }
                tile(ui, &response, puzzle, name, view);
                clicked = clicked.or(response.clicked().then_some(*puzzle));
            }
        });
    }
    clicked
}

fn tile(ui: &Ui, response: &Response, puzzle: &Puzzle, name: &str, view: &View) {
    let (colours, rect, stars) = (&**view.colours, response.rect, view.records.stars(puzzle));
    let words = format!("{name}, {stars} of {MOST_STARS} stars");
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &words));
    if !ui.is_rect_visible(rect) {
        return;
    }
    let painter = ui.painter_at(rect);
    let fill =
        if response.hovered() { colours.sunken.mix(&colours.hovered, 0.6) } else { colours.sunken };
    painter.rect_filled(rect, CORNER, fill.egui());
    // A tower at the start says less about a puzzle than a pattern at its end.
    let position = match puzzle.goal() {
        Goal::Position(goal) if puzzle.start().tower_peg().is_some() => goal,
        _ => puzzle.start(),
    };
    let picture = rect.shrink(10.0).with_max_y(rect.top() + 50.0);
    Thumbnail { puzzle, position, colours, labels: None }.paint(&painter, picture);
    let (under, font) = (picture.center_bottom() + vec2(0.0, 13.0), FontId::proportional(SMALL));
    painter.text(under, Align2::CENTER_CENTER, name, font, colours.text.egui());
    let row = Rect::from_center_size(under + vec2(0.0, 18.0), stars_size(13.0));
    paint_stars(&painter, row, stars.into(), colours);
}
