//! Where each GL call goes during a pick; `build/in_pick.rs` sorts them. Each function returns
//! whether the driver should get the call as well.

use super::{peek, session::Session, with_session};
use crate::gl::arrays::Primitive;
use crate::gl::types::{GLbitfield, GLenum};
use crate::gl::{self, picking::matrices::Matrices, primitive};
use crate::gl::{bounds::Bounds, geometry::Geometry};
use glam::{Mat4, Vec3, Vec4, camera::rh::proj::opengl};

// Geometry

pub fn begin(mode: GLenum) -> bool {
    peek(|session| session.begin(mode));
    false
}

pub fn vertex(x: f32, y: f32, z: f32, w: f32) -> bool {
    peek(|session| session.vertex(Vec4::new(x, y, z, w)))
}

pub fn end() -> bool {
    if !peek(Session::end_by_skipping) {
        with_session(Session::end);
    }
    false
}

pub fn rect(left: f32, bottom: f32, right: f32, top: f32) -> bool {
    primitive::draw(gl::POLYGON, &primitive::rect_corners(left, bottom, right, top));
    false
}

pub fn draw_arrays(read: impl FnOnce() -> Vec<Primitive>) -> bool {
    if peek(|session| session.has_shader) {
        return draw_in_driver();
    }
    read().iter().for_each(Primitive::draw);
    false
}

pub fn draw_in_driver() -> bool {
    with_session(|session| session.before_state_change() && session.before_drawing())
}

pub fn skips(bounds: Bounds) -> bool {
    peek(|session| session.skips(bounds))
}

pub fn draw_geometry(geometry: &Geometry) {
    with_session(|session| session.draw_geometry(geometry));
}

// Matrices

#[inline(always)]
fn with_matrices(action: impl FnOnce(&mut Matrices)) -> bool {
    peek(|session| {
        // As in GL, which refuses these calls between `Begin` and `End`.
        if !session.is_inside_primitive() {
            action(&mut session.matrices);
        }
    });
    false
}

pub fn matrix_mode(mode: GLenum) -> bool {
    with_matrices(|matrices| matrices.set_mode(mode))
}

pub fn current_matrix_mode() -> GLenum {
    peek(|session| session.matrices.mode)
}

pub fn push_matrix() -> bool {
    with_matrices(Matrices::push)
}

pub fn pop_matrix() -> bool {
    with_matrices(Matrices::pop)
}

pub fn load_identity() -> bool {
    load_matrix(Mat4::IDENTITY)
}

pub fn load_matrix(matrix: Mat4) -> bool {
    with_matrices(|matrices| matrices.change(|top| *top = matrix))
}

pub fn mult_matrix(matrix: Mat4) -> bool {
    with_matrices(|matrices| matrices.change(|top| *top *= matrix))
}

pub fn translate(x: f32, y: f32, z: f32) -> bool {
    with_matrices(|matrices| matrices.change(|top| top.w_axis = *top * Vec4::new(x, y, z, 1.0)))
}

pub fn scale(x: f32, y: f32, z: f32) -> bool {
    mult_matrix(Mat4::from_scale(Vec3::new(x, y, z)))
}

pub fn rotate(degrees: f32, x: f32, y: f32, z: f32) -> bool {
    let axis = Vec3::new(x, y, z).try_normalize();
    axis.is_some_and(|axis| mult_matrix(Mat4::from_axis_angle(axis, degrees.to_radians())))
}

pub fn ortho(left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) -> bool {
    let [left, right, bottom, top, near, far] = [left, right, bottom, top, near, far].map(single);
    let is_valid = left != right && bottom != top && near != far;
    is_valid && mult_matrix(opengl::orthographic(left, right, bottom, top, near, far))
}

pub fn frustum(left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) -> bool {
    let [left, right, bottom, top, near, far] = [left, right, bottom, top, near, far].map(single);
    let is_valid = left != right && bottom != top && near != far && near > 0.0 && far > 0.0;
    is_valid && mult_matrix(opengl::frustum(left, right, bottom, top, near, far))
}

fn single(value: f64) -> f32 {
    value as f32
}

// Names

#[inline(always)]
fn with_names(change: impl FnOnce(&mut Vec<u32>)) -> bool {
    peek(|session| {
        if !session.is_inside_primitive() {
            session.labels.change_names(change);
        }
    });
    false
}

pub fn init_names() -> bool {
    with_names(Vec::clear)
}

pub fn load_name(name: u32) -> bool {
    with_names(|names| {
        if let Some(top) = names.last_mut() {
            *top = name;
        }
    })
}

pub fn push_name(name: u32) -> bool {
    with_names(|names| names.push(name))
}

pub fn pop_name() -> bool {
    with_names(|names| _ = names.pop())
}

// Other state

pub fn query() -> bool {
    with_session(Session::before_query);
    true
}

pub fn other() -> bool {
    with_session(Session::before_state_change)
}

pub fn appearance() -> bool {
    peek(|session| session.has_shader) && other()
}

/// A pick that draws ids sets the program's own shaders aside.
pub fn uniform() -> bool {
    !peek(|session| session.draws_pixels()) && other()
}

pub fn use_program(program: u32) -> bool {
    let is_kept = uniform();
    peek(|session| session.has_shader = is_kept && program != 0);
    is_kept
}

/// `Enable` and `Disable`
pub fn switch(capability: GLenum) -> bool {
    match capability {
        gl::DEPTH_TEST | gl::DEPTH_CLAMP | gl::POLYGON_OFFSET_FILL | gl::CULL_FACE => other(),
        gl::CLIP_DISTANCE0..=gl::CLIP_DISTANCE7 | gl::PRIMITIVE_RESTART => other(),
        gl::MAP1_VERTEX_3 | gl::MAP1_VERTEX_4 | gl::MAP2_VERTEX_3 | gl::MAP2_VERTEX_4 => other(),
        _ => appearance(),
    }
}

pub fn clear(mask: GLbitfield) -> bool {
    if mask & gl::DEPTH_BUFFER_BIT != 0 {
        with_session(Session::clear_depth);
    }
    false
}

pub fn depth_range(near: f64, far: f64) -> bool {
    with_session(|session| session.set_depth_range(near, far));
    false
}

pub fn pop_attrib() -> bool {
    with_session(|session| {
        if session.before_state_change() && session.saved.may_pop_attrib() {
            gl::PopAttrib();
            session.matrices.read_mode();
        }
    });
    false
}

pub fn pop_client_attrib() -> bool {
    with_session(|session| session.before_state_change() && session.saved.may_pop_client_attrib())
}
