//! What goes between one `Begin` and its `End`, for picks, lists and checks alike.

use crate::gl::{self, types::GLenum};
use glam::Vec4;

/// How many vertices make one shape. `None` for strips, fans and polygons, which take any number.
pub(super) fn vertices_each(mode: GLenum) -> Option<usize> {
    match mode {
        gl::POINTS => Some(1),
        gl::LINES => Some(2),
        gl::TRIANGLES => Some(3),
        gl::QUADS => Some(4),
        _ => None,
    }
}

/// The polygon that `Rect` draws.
#[inline]
pub(super) fn rect_corners(left: f32, bottom: f32, right: f32, top: f32) -> [Vec4; 4] {
    let corner = |x: f32, y: f32| Vec4::new(x, y, 0.0, 1.0);
    [corner(left, bottom), corner(right, bottom), corner(right, top), corner(left, top)]
}

pub(super) fn draw(mode: GLenum, vertices: &[Vec4]) {
    gl::Begin(mode);
    send_vertices(vertices);
    gl::End();
}

pub(super) fn send_vertices(vertices: &[Vec4]) {
    vertices.iter().for_each(|v| gl::Vertex4f(v.x, v.y, v.z, v.w));
}
