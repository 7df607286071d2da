//! What is checked as a frame or a pick starts and ends.

use super::{Scope, Watcher};
use crate::gl;
use crate::gl::watch::{Place, Traced, kinds::*, print, stacks::Stacks};
use glam::Mat4;

impl Watcher {
    pub(in crate::gl) fn start_frame(&mut self) {
        self.close_primitive("the end of the callback");
        self.scope = Scope::default();
        self.scene.start_frame();
        self.matrices_at_start = Some(matrices_on_stacks());
        self.start_trace(Traced::Frame);
    }

    pub(in crate::gl) fn end_frame(&mut self, is_animating: bool) {
        self.tracing = None;
        self.close_primitive("the end of the frame");
        let at_start = self.matrices_at_start.take().unwrap_or(i32::MAX);
        // GL ignored calls after a missing `End`, and anything that we found now would follow from it.
        if !self.has_lost_track
            && !self.findings.has(MISSING_END)
            && !self.findings.has(CALL_INSIDE_BEGIN)
        {
            let has_extra = matrices_on_stacks() > at_start && !self.findings.has(STACK_OVERFLOW);
            self.scope.stacks.expect_balance(
                "the frame",
                has_extra,
                self.scope.last_list_call,
                &mut self.findings,
            );
            self.scene.end_frame(&mut self.findings);
            self.emptiness.end_frame(is_animating, &mut self.findings);
        }
        self.scope = Scope::default();
    }

    pub(in crate::gl) fn end_program(&mut self) {
        self.emptiness.end_frame(false, &mut self.findings);
    }

    fn close_primitive(&mut self, before: &str) {
        if self.scope.primitives.expect_closed(before, &mut self.findings) {
            gl::End();
            self.take_error();
        }
    }

    fn start_trace(&mut self, what: Traced) {
        if self.tracing.is_none() && self.trace_next == Some(what) {
            self.tracing = self.trace_next.take();
            print(format_args!("The GL calls of one {}:", format!("{what:?}").to_lowercase()));
        }
    }

    pub(in crate::gl) fn start_pick(&mut self) {
        let scope = Scope { stacks: Stacks::for_pick(), ..Scope::default() };
        self.outside_pick = Some(std::mem::replace(&mut self.scope, scope));
        self.start_trace(Traced::Pick);
    }

    pub(in crate::gl) fn end_set_up_coords(
        &mut self,
        projection: Mat4,
        current: Mat4,
        place: Place,
    ) {
        // Inside `display`, the picture's own projection may be still to come.
        if self.matrices_at_start.is_none()
            || self.outside_pick.as_ref().is_some_and(|scope| scope.has_shapes)
        {
            self.scene.check_pick(projection, current, place, &mut self.findings);
        }
        self.scope =
            Scope { stacks: Stacks::for_pick(), is_drawing_names: true, ..Scope::default() };
    }

    pub(in crate::gl) fn end_draw_with_names(&mut self, place: Place) {
        let Self { scope, findings, .. } = self;
        scope.primitives.expect_closed("the end of the pick", findings);
        if !findings.has(MISSING_END) && !findings.has(CALL_INSIDE_BEGIN) {
            scope.stacks.expect_balance("the pick", scope.stacks.has_matrices(), None, findings);
        }
        let has_had_names = self.picks_with_names.contains(&place);
        if scope.has_names && !has_had_names {
            self.picks_with_names.push(place);
        } else if scope.has_shapes && !has_had_names && !findings.has(CALL_INSIDE_BEGIN) {
            let message = "this pick's `draw_with_names` draws shapes but loads no name, so it can find nothing";
            findings.add(
                NO_NAMES,
                place,
                message,
                "call `gl::LoadName(number)` before each object",
            );
        }
    }

    pub(in crate::gl) fn end_pick(&mut self) {
        self.scope = self.outside_pick.take().unwrap_or_default();
        self.tracing = self.tracing.filter(|&what| what != Traced::Pick);
    }
}

fn matrices_on_stacks() -> i32 {
    [gl::MODELVIEW_STACK_DEPTH, gl::PROJECTION_STACK_DEPTH, gl::TEXTURE_STACK_DEPTH]
        .map(gl::get_integer)
        .iter()
        .sum()
}
