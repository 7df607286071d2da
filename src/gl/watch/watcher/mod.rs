//! Hands each call to the checks that care about it.

mod ends;

use super::call::{Call, Function, Place, Role};
use super::empty::{Emptiness, Shape};
use super::primitives::{Primitive, Primitives};
use super::{Traced, errors, scene::Scene, stacks::Stacks};
use super::{kinds::*, report::Findings};
use crate::gl::context::{self, Route};
use crate::gl::{self, geometry::Geometry, picking::calls, types::GLenum, wrappers};
use glam::Vec3;
use std::sync::Arc;

const NORMALS_SAMPLED: usize = 24;

/// What is checked afresh in each frame, pick and display list.
#[derive(Default)]
struct Scope {
    primitives: Primitives,
    stacks: Stacks,
    last_list_call: Option<Place>,
    has_names: bool,
    has_shapes: bool,
    is_drawing_names: bool,
}

#[derive(Default)]
pub(in crate::gl) struct Watcher {
    pub(super) findings: Findings,
    pub(super) scene: Scene,
    /// The first error that we took from GL, which the program's own `GetError` still gets.
    pub(super) unread_error: Option<GLenum>,
    /// The solid or mesh that the current call drew.
    pub(super) geometry: Option<Arc<Geometry>>,
    pub(super) trace_next: Option<Traced>,
    pub(super) tracing: Option<Traced>,
    scope: Scope,
    /// Between a `NewList` and its `EndList`.
    in_list: Primitives,
    /// A list may open or close a primitive for its caller. Then we cannot follow either.
    has_lost_track: bool,
    emptiness: Emptiness,
    matrices_at_start: Option<i32>,
    outside_pick: Option<Scope>,
    picks_with_names: Vec<Place>,
}

impl Watcher {
    pub(super) fn before(&mut self, call: &Call, route: Route) {
        let role = call.function.role;
        if self.tracing.is_some() {
            self.trace(call);
        }
        if route == Route::List {
            return self.follow_in_list(call);
        }
        if self.has_lost_track {
            return;
        }
        let is_outside = !self.scope.primitives.is_open();
        if is_outside && route == Route::Driver {
            self.take_error(); // from a call that we did not see
        }
        match role {
            Role::Begin if call.first() > gl::PATCHES && is_outside => {
                errors::explain(gl::INVALID_ENUM, call, &mut self.findings);
                self.has_lost_track = true;
            }
            Role::Begin => {
                let keeps_vertices = route == Route::Driver && self.emptiness.is_possible();
                self.scope.primitives.begin(call, keeps_vertices, &mut self.findings);
            }
            Role::End => {}
            _ => self.scope.primitives.follow(call, false, &mut self.findings),
        }
        if is_outside {
            self.follow_state(call, route == Route::Pick);
        }
    }

    fn trace(&self, call: &Call) {
        let is_closing = matches!(call.name(), "PopMatrix" | "PopName" | "End");
        let depth = self.scope.stacks.depth() + usize::from(self.scope.primitives.is_open());
        let indent = "  ".repeat(depth.saturating_sub(is_closing.into()));
        let line = format!("{}:{}", call.place.file(), call.place.line());
        super::print(format_args!("{line:<32} {indent}{call}"));
    }

    fn follow_in_list(&mut self, call: &Call) {
        match call.function.role {
            Role::Begin => self.in_list.begin(call, false, &mut self.findings),
            Role::End if self.in_list.is_open() => _ = self.in_list.end(call, &mut self.findings),
            Role::End => self.has_lost_track = true,
            Role::EndList => self.has_lost_track |= std::mem::take(&mut self.in_list).is_open(),
            Role::Clear => self.scene.follow_clear(call, true),
            _ => self.in_list.follow(call, true, &mut self.findings),
        }
    }

    fn follow_state(&mut self, call: &Call, is_pick: bool) {
        let (Self { scope, findings, scene, .. }, role) = (self, call.function.role);
        match role {
            Role::MatrixMode | Role::Scale | Role::Move | Role::MultMatrix => {
                scene.follow_matrix(call, matrix_mode())
            }
            Role::PushMatrix => scope.stacks.push_matrix(call.place, matrix_mode()),
            Role::PopMatrix => {
                scene.follow_matrix(call, matrix_mode());
                scope.stacks.pop_matrix(call, matrix_mode(), is_pick, findings);
            }
            Role::LoadMatrix => {
                scene.follow_matrix(call, matrix_mode());
                if scope.is_drawing_names
                    && matrix_mode() == gl::PROJECTION
                    && !scope.stacks.has_pushed(gl::PROJECTION)
                {
                    let message = "`draw_with_names` replaces the projection, which in C wipes out the pick matrix";
                    findings.add(
                        PROJECTION_REPLACED,
                        call.place,
                        message,
                        "leave the projection to `set_up_coords`",
                    );
                }
            }
            Role::Name => {
                scope.has_names = true;
                scope.stacks.follow_name(call, is_pick, findings);
            }
            Role::RenderMode => scope.stacks.empty_names(),
            Role::Clear if !is_pick => scene.follow_clear(call, false),
            Role::CallList => {
                scope.last_list_call = Some(call.place);
                // Text drawn from lists leaves gaps on purpose, so `CallLists` is not checked.
                if call.name() == "CallList"
                    && !context::current("CallList").lists.is_defined(call.first())
                {
                    let message = format_args!("`{call}` draws nothing: no list has that number");
                    findings.add(
                        UNDEFINED_LIST,
                        call.place,
                        message,
                        "use the number that was given to `NewList`, and compile it first",
                    );
                }
            }
            _ => {}
        }
        if matches!(role, Role::Begin | Role::Rect | Role::Draw | Role::CallList) {
            scope.has_shapes |= role != Role::CallList;
            scene.check_mode(matrix_mode, findings);
        }
    }

    /// In a pick, most calls never reach the driver, and a vertex cannot fail anywhere.
    #[inline]
    pub(super) fn follows_up(function: &Function, route: Route) -> bool {
        match function.role {
            Role::Other | Role::End => true,
            Role::Vertex | Role::Color | Role::Attribute => false,
            _ => route != Route::Pick,
        }
    }

    pub(super) fn after(&mut self, call: &Call, route: Route) {
        let role = call.function.role;
        let geometry = self.geometry.take();
        if self.has_lost_track {
            return;
        }
        let mut primitive = None;
        if role == Role::End && route != Route::List {
            match self.scope.primitives.end(call, &mut self.findings) {
                Some((ended, false)) if !self.findings.has(MISSING_END) => primitive = Some(ended),
                _ => return self.take_error(), // which has been explained
            }
        }
        if self.scope.primitives.is_open() || (route == Route::Pick && role == Role::End) {
            return;
        }
        if let Some(error) = self.take_error_keeping_message() {
            errors::explain(error, call, &mut self.findings);
        }
        let draws = matches!(role, Role::End | Role::Rect | Role::Draw | Role::CallList);
        if draws
            && route == Route::Driver
            && context::current("a check").buffers.borrow().is_rendering()
        {
            self.drawn(call, primitive, geometry);
        }
    }

    fn drawn(
        &mut self,
        call: &Call,
        primitive: Option<Primitive>,
        geometry: Option<Arc<Geometry>>,
    ) {
        let role = call.function.role;
        let place = primitive.as_ref().map_or(call.place, |primitive| primitive.place);
        let normals = || match &geometry {
            Some(geometry) => {
                let all = geometry.normals();
                all.iter().step_by(all.len() / NORMALS_SAMPLED + 1).copied().collect()
            }
            None if matches!(role, Role::End | Role::Rect) => {
                vec![Vec3::from(gl::get_floats(gl::CURRENT_NORMAL))]
            }
            None => Vec::new(),
        };
        self.scene.is_projection_noted &= role != Role::CallList;
        self.scene.drawn(place, normals, &mut self.findings);
        if self.emptiness.is_possible() {
            self.emptiness.drawn(place, Shape::of(call, primitive, geometry));
        }
    }

    fn take_error_keeping_message(&mut self) -> Option<GLenum> {
        let error = Some(wrappers::driver_GetError()).filter(|&error| error != gl::NO_ERROR)?;
        self.unread_error.get_or_insert(error);
        Some(error)
    }

    fn take_error(&mut self) {
        if self.take_error_keeping_message().is_some() {
            errors::driver_message();
        }
    }
}

fn matrix_mode() -> GLenum {
    match context::route("MatrixMode") {
        Route::Pick => calls::current_matrix_mode(),
        _ => gl::get_integer(gl::MATRIX_MODE) as GLenum,
    }
}
