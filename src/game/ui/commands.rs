//! How the panel asks for a change. It decides nothing: all but its own state is an [`Action`].

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
};

use crate::game::{
    input::actions::Action,
    model::{
        notice::{Tell, Tone},
        pointed::PointedPosition,
        recursion_view::RecursionView,
        settings::Settings,
        ui_state::UiState,
    },
};

#[derive(SystemParam)]
pub struct PanelCommands<'w, 's>(Commands<'w, 's>);

/// What the panel may change by itself.
pub trait PanelState: Resource<Mutability = Mutable> {}

impl PanelState for Settings {}
impl PanelState for UiState {}
impl PanelState for RecursionView {}
impl PanelState for PointedPosition {}

impl PanelCommands<'_, '_> {
    pub fn act(&mut self, action: Action) {
        self.0.trigger(action);
    }

    /// Takes effect once the panel is drawn.
    pub fn edit<R: PanelState>(&mut self, change: impl FnOnce(&mut R) + Send + 'static) {
        self.0.queue(|world: &mut World| change(&mut world.resource_mut()));
    }

    /// Says why something that was typed is refused.
    pub fn warn(&mut self, problem: impl ToString) {
        self.0.trigger(Tell(Tone::Bad, problem.to_string()));
    }
}
