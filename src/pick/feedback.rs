//! Feedback mode: have GL report the shapes that it would draw, and test the mouse against those.
//! Notes: lectures/08-feedback-mode.md

use super::{FeedbackVertex, Hit, Region, Token, journal, order, parse_feedback};
use crate::gl::picking::{Method, Pick};
use crate::gl::{self, render_mode::SetAside, types::GLenum};
use crate::glu;
use glam::Vec2;

/// Everything that `draw` would draw under the current matrices, as feedback mode reports it.
/// `layout` is one of `gl::_2D` to `gl::_4D_COLOR_TEXTURE`.
///
/// This is no pick: the state that `draw` sets stays set. It runs again if the buffer overflows.
#[track_caller]
pub fn feedback_tokens(layout: GLenum, mut draw: impl FnMut()) -> Vec<Token> {
    let _own_buffers = SetAside::new();
    let mut size = 1 << 16;
    loop {
        match try_feedback(size, layout, &mut draw) {
            Some(tokens) => return tokens,
            None => size *= 8,
        }
    }
}

/// `None` if the buffer was too small.
fn try_feedback(size: usize, layout: GLenum, draw: &mut dyn FnMut()) -> Option<Vec<Token>> {
    gl::feedback_buffer(size, layout);
    gl::RenderMode(gl::FEEDBACK);
    draw();
    let count = usize::try_from(gl::RenderMode(gl::RENDER)).ok()?;
    Some(parse_feedback(&gl::feedback_floats(count), layout).expect("GL writes whole tokens"))
}

/// The name seen at the centre of the pixel at (`x`, `y`), found with feedback mode.
#[track_caller]
pub fn by_feedback(
    x: i32,
    y: i32,
    mut draw_with_names: impl FnMut(),
    mut set_up_coords: impl FnMut(),
) -> Option<u32> {
    let pixel = Region::pixel(x, y);
    let name = front_name(pixel, &mut draw_with_names, &mut set_up_coords);
    journal::note_pick("by_feedback", pixel, &mut draw_with_names, &mut set_up_coords);
    name
}

#[track_caller]
fn front_name(
    pixel: Region,
    draw_with_names: &mut dyn FnMut(),
    set_up_coords: &mut dyn FnMut(),
) -> Option<u32> {
    let area = pixel.in_viewport()?;
    let mut size = 8192;
    let (tokens, pick) = loop {
        // Feedback has no names, but it does pass markers through.
        let pick = Pick::begin(Method::Feedback(|id| gl::PassThrough(id as f32)), area.volume());
        gl::MatrixMode(gl::PROJECTION);
        gl::LoadIdentity();
        glu::pick_matrix(area.center.x, area.center.y, 1.0, 1.0, area.viewport);
        pick.set_up_coords(&mut *set_up_coords);
        gl::MatrixMode(gl::MODELVIEW);
        match try_feedback(size, gl::_3D, &mut || pick.draw(&mut *draw_with_names)) {
            Some(tokens) => break (tokens, pick),
            None => size *= 16,
        }
    };

    // The pick matrix has stretched the pixel over the viewport, so its centre is the viewport's.
    let [left, bottom, width, height] = area.viewport.map(|value| value as f32);
    let center = Vec2::new(left + width / 2.0, bottom + height / 2.0);
    let (mut id, mut hits) = (0, Vec::new());
    for token in tokens {
        let depth = match &token {
            Token::PassThrough(marker) => {
                id = *marker as usize;
                None
            }
            Token::Polygon(corners) => depth_at(center, corners),
            line_or_point => line_or_point.vertices()[0].depth,
        };
        if let (Some(depth), Some(mark)) = (depth.map(f64::from), pick.mark(id)) {
            hits.push((Hit { names: vec![mark.name], near: depth, far: depth }, id));
        }
    }
    order::front_to_back(hits.into_iter(), &pick).first()?.name()
}

/// The depth of a convex polygon at `point`, if it covers that point.
fn depth_at(point: Vec2, corners: &[FeedbackVertex]) -> Option<f32> {
    /// Closes the cracks that rounding opens between neighbouring triangles.
    const SLACK: f32 = 1e-3;
    let (a, others) = corners.split_first()?;
    others.windows(2).find_map(|pair| {
        let [b, c] = [pair[0], pair[1]];
        let [to_b, to_c, to_point] = [b.position, c.position, point].map(|p| p - a.position);
        let area = to_b.perp_dot(to_c);
        let (u, v) = (to_point.perp_dot(to_c) / area, to_b.perp_dot(to_point) / area);
        let is_inside = u >= -SLACK && v >= -SLACK && u + v <= 1.0 + SLACK;
        is_inside.then_some(a.depth? + u * (b.depth? - a.depth?) + v * (c.depth? - a.depth?))
    })
}
