//! The point under the mouse, from the depth buffer.

use super::ids::IdPicture;
use crate::gl;
use crate::glu::{self, View};
use glam::Vec3;

/// The point of the scene that is seen at (`x`, `y`), from the depth buffer. The scene needs no
/// names, and the depth test is turned on for it.
///
/// The point is in the coordinates that the caller's modelview matrix starts from: world
/// coordinates, if that matrix holds the camera.
#[track_caller]
pub fn point_at(
    x: i32,
    y: i32,
    mut draw: impl FnMut(),
    mut set_up_coords: impl FnMut(),
) -> Option<Vec3> {
    let (view, [near, far]) = (View::current(), gl::get_floats(gl::DEPTH_RANGE));
    let picture = IdPicture::begin(x, y, Box::new(|_| gl::Color3ub(1, 0, 0)))?;
    gl::Enable(gl::DEPTH_TEST);
    let mut draw_named = || {
        gl::LoadName(0);
        draw();
    };
    let (seen, projection) = picture.find_depth(&mut draw_named, &mut set_up_coords)?;
    glu::unproject(seen.with_z((seen.z - near) / (far - near)), &View { projection, ..view })
}
