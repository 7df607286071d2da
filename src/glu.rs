//! GLU's projection and camera helpers, on glam. Like GLU's, they multiply the current matrix.

use crate::gl;
use glam::camera::rh::{proj::opengl, view};
use glam::{Mat4, Vec2, Vec3};

/// `gluPerspective`: `fovy` is the angle from the bottom of the view to its top, in degrees.
#[track_caller]
pub fn perspective(fovy: f32, aspect: f32, near: f32, far: f32) {
    gl::mult_matrix(opengl::perspective(fovy.to_radians(), aspect, near, far));
}

/// `gluOrtho2D`
#[track_caller]
pub fn ortho_2d(left: f32, right: f32, bottom: f32, top: f32) {
    gl::Ortho(left.into(), right.into(), bottom.into(), top.into(), -1.0, 1.0);
}

/// `gluLookAt`
#[track_caller]
pub fn look_at(eye: Vec3, center: Vec3, up: Vec3) {
    gl::mult_matrix(view::look_at_mat4(eye, center, up));
}

/// `gluPickMatrix`: makes a box of the window fill the view, so that clipping discards all else.
/// `x` and `y` are its centre, in pixels from the **bottom** left.
#[track_caller]
pub fn pick_matrix(x: f32, y: f32, width: f32, height: f32, viewport: [i32; 4]) {
    gl::mult_matrix(narrowing(Vec2::new(x, y), Vec2::new(width, height), viewport));
}

/// The matrix that `pick_matrix` applies.
pub(crate) fn narrowing(center: Vec2, size: Vec2, viewport: [i32; 4]) -> Mat4 {
    let [left, bottom, width, height] = viewport.map(|value| value as f32);
    let (corner, whole) = (Vec2::new(left, bottom), Vec2::new(width, height));
    let shift = (whole - 2.0 * (center - corner)) / size;
    Mat4::from_translation(shift.extend(0.0)) * Mat4::from_scale((whole / size).extend(1.0))
}

/// The width of the viewport divided by its height.
#[track_caller]
pub fn aspect() -> f32 {
    let [_, _, width, height] = gl::get_integers(gl::VIEWPORT);
    width.max(1) as f32 / height.max(1) as f32
}

/// A 2-D projection in which -1 to 1 always fits the viewport, and squares stay square.
#[track_caller]
pub fn ortho_2d_fit() {
    let (right, top) = (aspect().max(1.0), aspect().recip().max(1.0));
    ortho_2d(-right, right, -top, top);
}
