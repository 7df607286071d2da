//! Explains a picture with nothing in it.
//!
//! Only a program that has never shown anything is told. Later, a user may simply have looked away.

use super::call::{Call, Place, Role};
use super::primitives::Primitive;
use super::{kinds::*, report::Findings};
use crate::gl::{self, types::GLenum};
use crate::gl::{geometry::Geometry, primitive::rect_corners, shaders::current_program};
use glam::{Mat3, Vec3, Vec4, Vec4Swizzles};
use std::sync::Arc;

/// An animation gets this long for something to come into view.
const PATIENT_FRAMES: u32 = 120;

/// Why a shape cannot be seen, and the fix.
type Reason = (&'static str, &'static str);

/// A larger mesh is taken to be visible.
const MOST_VERTICES: usize = 100_000;

/// A shape that was drawn.
pub(super) struct Shape {
    mode: GLenum,
    vertices: Vec<Vec4>,
    /// Whether all of it has the current colour.
    is_plain: bool,
}

impl Shape {
    /// What `call` drew, if we saw its vertices.
    pub(super) fn of(
        call: &Call,
        primitive: Option<Primitive>,
        geometry: Option<Arc<Geometry>>,
    ) -> Option<Self> {
        if let Some(geometry) = geometry.filter(|all| all.indices().len() < MOST_VERTICES) {
            let vertices = geometry.vertices(geometry.indices()).collect();
            return Some(Self { mode: geometry.mode, vertices, is_plain: true });
        }
        if let (Role::Rect, &[left, bottom, right, top]) = (call.function.role, call.arguments) {
            let vertices =
                rect_corners(left as f32, bottom as f32, right as f32, top as f32).into();
            return Some(Self { mode: gl::QUADS, vertices, is_plain: true });
        }
        let Primitive { mode, vertices, changes_color, .. } = primitive?;
        Some(Self { mode, vertices: vertices?, is_plain: !changes_color })
    }
}

#[derive(Default)]
pub(super) struct Emptiness {
    is_settled: bool,
    first_hidden: Option<(Place, Reason)>,
    frames: u32,
}

impl Emptiness {
    pub(super) fn is_possible(&self) -> bool {
        !self.is_settled
    }

    /// `None` is a shape whose vertices we did not see, which may well be visible.
    pub(super) fn drawn(&mut self, place: Place, shape: Option<Shape>) {
        if shape.as_ref().is_some_and(|shape| shape.vertices.is_empty()) {
            return;
        }
        match shape.filter(|_| current_program() == 0).and_then(|shape| why_hidden(&shape)) {
            Some(reason) => _ = self.first_hidden.get_or_insert((place, reason)),
            None => self.is_settled = true,
        }
    }

    pub(super) fn end_frame(&mut self, is_animating: bool, findings: &mut Findings) {
        self.frames = self.frames.saturating_add(1);
        let is_due = !self.is_settled && (!is_animating || self.frames > PATIENT_FRAMES);
        if let Some((place, (cause, fix))) = self.first_hidden.filter(|_| is_due) {
            self.is_settled = true;
            if findings.mistakes.is_empty() {
                findings.add(
                    EMPTY_PICTURE,
                    place,
                    format_args!("nothing can be seen: this shape is {cause}"),
                    fix,
                );
            }
        }
    }
}

fn why_hidden(shape: &Shape) -> Option<Reason> {
    let (modelview, projection) =
        (gl::get_matrix(gl::MODELVIEW_MATRIX), gl::get_matrix(gl::PROJECTION_MATRIX));
    let in_eye: Vec<Vec4> = shape.vertices.iter().map(|&vertex| modelview * vertex).collect();
    let in_clip: Vec<Vec4> = in_eye.iter().map(|&vertex| projection * vertex).collect();
    let all = |is_outside: fn(&Vec4) -> bool| in_clip.iter().all(is_outside);
    let is_cut_away = |plane: GLenum| {
        let mut equation = [0.0; 4];
        // SAFETY: a plane is 4 doubles.
        unsafe { gl::GetClipPlane(plane, equation.as_mut_ptr()) };
        gl::is_enabled(plane)
            && in_eye.iter().all(|vertex| vertex.as_dvec4().dot(equation.into()) < 0.0)
    };
    let color = |pname: GLenum| Vec3::from(gl::get_floats(pname));
    let is_tinted = [gl::LIGHTING, gl::TEXTURE_2D, gl::FOG, gl::BLEND, gl::COLOR_LOGIC_OP]
        .into_iter()
        .any(gl::is_enabled);
    let is_background = color(gl::CURRENT_COLOR).abs_diff_eq(color(gl::COLOR_CLEAR_VALUE), 0.004);

    Some(if all(|v| v.w <= 0.0) {
        (
            "behind the camera",
            "the camera looks along -z: move the scene that way, or aim with `glu::look_at`",
        )
    } else if all(|v| v.z < -v.w) {
        (
            "nearer than the near plane",
            "move it away from the camera, or bring the near plane closer",
        )
    } else if all(|v| v.z > v.w) {
        ("beyond the far plane", "bring it closer, or move the far plane out")
    } else if all(|v| v.x < -v.w) || all(|v| v.x > v.w) || all(|v| v.y < -v.w) || all(|v| v.y > v.w)
    {
        (
            "off to one side of the view",
            "check its coordinates against the projection's, which are not pixels unless you make them so",
        )
    } else if (gl::CLIP_PLANE0..=gl::CLIP_PLANE5).any(is_cut_away) {
        ("cut away by a clip plane", "negate the plane's equation, or disable it")
    } else if is_culled(shape.mode, &in_clip) {
        (
            "culled, because it faces away",
            "list its corners anticlockwise, or disable gl::CULL_FACE",
        )
    } else if shape.is_plain && !is_tinted && is_background {
        ("the colour of the background", "set another colour before drawing it")
    } else {
        return None;
    })
}

fn is_culled(mode: GLenum, in_clip: &[Vec4]) -> bool {
    let corners: Vec<[usize; 3]> = match mode {
        _ if !gl::is_enabled(gl::CULL_FACE) => return false,
        gl::TRIANGLES => (2..in_clip.len()).step_by(3).map(|i| [i - 2, i - 1, i]).collect(),
        gl::QUADS => (2..in_clip.len()).step_by(4).map(|i| [i - 2, i - 1, i]).collect(),
        gl::TRIANGLE_FAN | gl::POLYGON => (2..in_clip.len()).map(|i| [0, i - 1, i]).collect(),
        gl::TRIANGLE_STRIP | gl::QUAD_STRIP => (2..in_clip.len())
            .map(|i| if i % 2 == 0 { [i - 2, i - 1, i] } else { [i - 1, i - 2, i] })
            .collect(),
        _ => return false,
    };
    let culled = gl::get_integer(gl::CULL_FACE_MODE) as GLenum;
    let front_is_anticlockwise = gl::get_integer(gl::FRONT_FACE) == gl::CCW as i32;
    corners.iter().all(|corners| {
        let [a, b, c] = corners.map(|i| in_clip[i].xyw());
        let area = Mat3::from_cols(a, b, c).determinant();
        area == 0.0
            || culled != if (area > 0.0) == front_is_anticlockwise { gl::BACK } else { gl::FRONT }
    })
}
