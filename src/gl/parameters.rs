//! How many values a call reads through its pointer.

use super::types::GLenum;
use crate::gl;

/// For the `pname` of `Lightfv`, `LightModelfv`, `Materialfv`, `Fogfv` and `TexGenfv`.
pub(super) fn value_count(pname: GLenum) -> i32 {
    match pname {
        gl::AMBIENT | gl::DIFFUSE | gl::AMBIENT_AND_DIFFUSE | gl::SPECULAR | gl::EMISSION => 4,
        gl::POSITION | gl::LIGHT_MODEL_AMBIENT | gl::FOG_COLOR => 4,
        gl::OBJECT_PLANE | gl::EYE_PLANE => 4,
        gl::SPOT_DIRECTION | gl::COLOR_INDEXES => 3,
        _ => 1,
    }
}

/// For an evaluator's control points, given the order and stride along each of its axes.
pub(super) fn map_length(target: GLenum, axes: &[(i32, i32)]) -> i32 {
    // Both runs of targets go: colour, index, normal, texture 1 to 4, vertex 3, vertex 4.
    const POINT_LENGTHS: [i32; 9] = [4, 1, 3, 1, 2, 3, 4, 3, 4];
    let first = if axes.len() == 1 { gl::MAP1_COLOR_4 } else { gl::MAP2_COLOR_4 };
    match POINT_LENGTHS.get(target.wrapping_sub(first) as usize) {
        Some(&point) if axes.iter().all(|&(order, stride)| order > 0 && stride >= point) => {
            point + axes.iter().map(|(order, stride)| (order - 1) * stride).sum::<i32>()
        }
        _ => 0,
    }
}
