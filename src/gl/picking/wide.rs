//! Wide lines and big points. The clipper takes them to have no width, so a click that plainly
//! lands on one would miss. We grow the pick's box by their width instead.

use super::{Volume, matrices::Matrices};
use crate::gl::{self, primitive, types::GLenum};
use glam::{Mat4, Vec2, Vec4, Vec4Swizzles};

/// How many pixels wide GL draws this kind of primitive, if that is more than one.
pub(super) fn width(mode: GLenum) -> Option<f32> {
    let width = match mode {
        gl::POINTS => gl::get_float(gl::POINT_SIZE),
        gl::LINES | gl::LINE_STRIP | gl::LINE_LOOP => gl::get_float(gl::LINE_WIDTH),
        _ => return None,
    };
    (width > 1.0).then_some(width)
}

pub(super) fn send(
    mode: GLenum,
    vertices: &[Vec4],
    width: f32,
    volume: Volume,
    matrices: &mut Matrices,
) {
    let shrink = volume.size / (volume.size + width - 1.0);
    let scaling = |scale: Vec2| Mat4::from_scale(scale.extend(1.0));
    if mode == gl::POINTS {
        matrices.send_projection(scaling(shrink));
        return primitive::draw(mode, vertices);
    }

    // GL thickens a shallow line vertically, and a steep one sideways.
    let to_box = volume.narrowing * matrices.object_to_clip();
    let (mut steep, mut shallow) = (Vec::new(), Vec::new());
    for ends in segments(mode, vertices) {
        let [from, to] = ends.map(|end| to_box * end);
        let direction = ((to.xy() * from.w - from.xy() * to.w) * volume.size).abs();
        if direction.y > direction.x { &mut steep } else { &mut shallow }.extend(ends);
    }
    for (lines, scale) in [(steep, shrink.with_y(1.0)), (shallow, shrink.with_x(1.0))] {
        matrices.send_projection(scaling(scale));
        primitive::draw(gl::LINES, &lines);
    }
}

fn segments(mode: GLenum, vertices: &[Vec4]) -> impl Iterator<Item = [Vec4; 2]> {
    let step = if mode == gl::LINES { 2 } else { 1 };
    let closing = match vertices {
        [first, .., last] if mode == gl::LINE_LOOP => Some([*last, *first]),
        _ => None,
    };
    vertices.windows(2).step_by(step).map(|ends| [ends[0], ends[1]]).chain(closing)
}
