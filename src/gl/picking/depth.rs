//! The depth settings that decide which of two shapes the picture shows.

use crate::gl::{self, types::GLenum};

/// Selection squeezes the depth range by this much. Mesa turns depth 1 into an integer that overflows
/// to 0, so the farthest hit would sort first. Halving a float loses nothing.
pub(crate) const DEPTH_SCALE: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DepthRule {
    /// How often the depth buffer had been cleared before the shape was drawn.
    pub(crate) clears: u32,
    /// `ALWAYS` when the depth test is off.
    pub(crate) function: GLenum,
    pub(crate) writes: bool,
    /// The polygon offset, roughly, in steps of the depth buffer.
    pub(crate) offset: f32,
}

impl DepthRule {
    pub(super) fn read(clears: u32, has_offset: bool) -> Self {
        let offset =
            || gl::get_float(gl::POLYGON_OFFSET_FACTOR) + gl::get_float(gl::POLYGON_OFFSET_UNITS);
        let is_tested = gl::is_enabled(gl::DEPTH_TEST);
        Self {
            clears,
            function: if is_tested {
                gl::get_integer(gl::DEPTH_FUNC) as GLenum
            } else {
                gl::ALWAYS
            },
            writes: is_tested && gl::get_integer(gl::DEPTH_WRITEMASK) != 0,
            offset: if has_offset { offset() } else { 0.0 },
        }
    }
}
