//! Checks what goes between `Begin` and `End`.

use super::call::{Call, Place, Role, constant_name};
use super::{kinds::*, report::Findings};
use crate::gl::{self, primitive::vertices_each, types::GLenum};
use glam::Vec4;

pub(super) struct Primitive {
    pub(super) mode: GLenum,
    pub(super) place: Place,
    /// `None` if some vertices came from where we cannot see.
    count: Option<usize>,
    /// Kept only while the picture may be empty.
    pub(super) vertices: Option<Vec<Vec4>>,
    pub(super) changes_color: bool,
    /// Calls that do not belong here. Whether they are to blame depends on whether `End` comes.
    strays: Vec<(Place, String)>,
}

impl Primitive {
    fn check_count(&self, findings: &mut Findings) {
        let Some(count) = self.count else { return };
        let step = match self.mode {
            gl::QUAD_STRIP if count > 4 => 2,
            // A strip or polygon may still be growing, as when each click adds a corner.
            mode => vertices_each(mode).unwrap_or(1),
        };
        if let unused @ 1.. = count % step {
            let mode = constant_name(self.mode);
            let message = format_args!(
                "{mode} takes vertices {step} at a time, and got {count}, so {unused} went unused"
            );
            let fix = "add the missing vertices, or choose another kind of primitive";
            findings.add(VERTICES_LEFT_OVER, self.place, message, fix);
        }
    }
}

#[derive(Default)]
pub(super) struct Primitives {
    open: Option<Primitive>,
}

impl Primitives {
    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn begin(&mut self, call: &Call, keeps_vertices: bool, findings: &mut Findings) {
        self.expect_closed("the next `Begin`", findings);
        let (mode, place, vertices) = (call.first(), call.place, keeps_vertices.then(Vec::new));
        self.open = Some(Primitive {
            mode,
            place,
            count: Some(0),
            vertices,
            changes_color: false,
            strays: Vec::new(),
        });
    }

    /// Any call but `Begin` and `End`. A list may hold bare vertices, for a `Begin` elsewhere.
    pub(super) fn follow(&mut self, call: &Call, is_in_list: bool, findings: &mut Findings) {
        let role = call.function.role;
        if role == Role::Vertex && call.arguments.iter().any(|value| !value.is_finite()) {
            let fix = "look for a division by zero, or a zero vector being normalised";
            findings.add(VERTEX_NOT_A_NUMBER, call.place, format_args!("`{call}` is nowhere"), fix);
        }
        let Some(open) = &mut self.open else {
            if role == Role::Vertex && !is_in_list {
                let message =
                    format_args!("`{call}` is outside `Begin` and `End`, so it draws nothing");
                findings.add(MISSING_BEGIN, call.place, message, BEGIN_FIX);
            }
            return;
        };
        match role {
            Role::Vertex => {
                open.count = open.count.map(|count| count + 1);
                if let Some(vertices) = &mut open.vertices {
                    let component =
                        |i: usize| call.arguments.get(i).map_or(Vec4::W[i], |&v| v as f32);
                    vertices.push([0, 1, 2, 3].map(component).into());
                }
            }
            Role::HiddenVertex | Role::CallList => (open.count, open.vertices) = (None, None),
            Role::Color => open.changes_color = true,
            _ if !call.function.is_allowed_in_begin
                && open.strays.iter().all(|s| s.0 != call.place) =>
            {
                open.strays.push((call.place, call.to_string()));
            }
            _ => {}
        }
    }

    /// Gives the primitive, and whether a mistake in it has been reported.
    pub(super) fn end(
        &mut self,
        call: &Call,
        findings: &mut Findings,
    ) -> Option<(Primitive, bool)> {
        let Some(open) = self.open.take() else {
            if !findings.has(MISSING_BEGIN) {
                findings.add(MISSING_BEGIN, call.place, "this `End` has no `Begin`", BEGIN_FIX);
            }
            return None;
        };
        for (place, stray) in &open.strays {
            let message =
                format_args!("`{stray}` cannot go between `Begin` and `End`, so GL ignored it");
            let fix = format_args!(
                "move it before the `Begin` on line {}, or after the `End`",
                open.place.line()
            );
            findings.add(CALL_INSIDE_BEGIN, place, message, fix);
        }
        open.check_count(findings);
        let has_strays = !open.strays.is_empty();
        Some((open, has_strays))
    }

    /// Returns whether a `Begin` was open.
    pub(super) fn expect_closed(&mut self, before: &str, findings: &mut Findings) -> bool {
        let Some(open) = self.open.take() else { return false };
        let message = format_args!(
            "this `Begin` has no `End` before {before}, so GL ignores most calls after it"
        );
        findings.add(MISSING_END, open.place, message, "call `gl::End()` after its last vertex");
        true
    }
}

const BEGIN_FIX: &str =
    "put `gl::Begin` before the first vertex, and one `gl::End()` after the last";
