//! Keeps from the driver what cannot touch the pick volume. This is what makes picks fast.
//!
//! A shape is skipped only if all of it lies beyond one of the volume's four sides. The test is
//! linear in a vertex, like the clipper's own, so it holds under any matrix and behind the eye.

use super::Volume;
use crate::gl::{bounds::Bounds, geometry::Geometry};
use crate::gl::{primitive::vertices_each, types::GLenum};
use glam::{Mat4, Vec4};

/// Pixels added on each side, so that rounding cannot make us drop what the driver would keep.
const MARGIN: f32 = 1.0;

/// Takes a point to four numbers, one for each side. A negative one means "beyond that side".
#[derive(Clone, Copy)]
pub(super) struct Sides(Mat4);

impl Sides {
    /// For clip coordinates, and for lines or points drawn `width` pixels wide.
    pub(super) fn of(volume: Volume, width: f32) -> Self {
        let reach = (volume.size + 2.0 * MARGIN + width) / volume.size;
        let x_sides = Vec4::new(1.0, -1.0, 0.0, 0.0);
        let y_sides = Vec4::new(0.0, 0.0, 1.0, -1.0);
        let w = Vec4::new(reach.x, reach.x, reach.y, reach.y);
        Self(Mat4::from_cols(x_sides, y_sides, Vec4::ZERO, w) * volume.narrowing)
    }

    /// The same sides, for points that have yet to go through `matrix`.
    #[inline(always)]
    pub(super) fn before(self, matrix: Mat4) -> Self {
        Self(self.0 * matrix)
    }

    #[inline(always)]
    pub(super) fn exclude_box(&self, Bounds { min, max }: Bounds) -> bool {
        let Mat4 { x_axis, y_axis, z_axis, w_axis } = self.0;
        let farthest_in = |axis: Vec4, low: f32, high: f32| (axis * low).max(axis * high);
        let best_corner = farthest_in(x_axis, min.x, max.x)
            + farthest_in(y_axis, min.y, max.y)
            + farthest_in(z_axis, min.z, max.z);
        (best_corner + w_axis).cmplt(Vec4::ZERO).any()
    }

    #[inline(always)]
    pub(super) fn exclude(&self, vertices: &[Vec4]) -> bool {
        let mut beyond = 0b1111;
        for &vertex in vertices {
            beyond &= (self.0 * vertex).cmplt(Vec4::ZERO).bitmask();
        }
        beyond != 0
    }

    /// Drops the primitives that are excluded. A strip, fan or polygon stays or goes whole.
    pub(super) fn thin_out(&self, mode: GLenum, vertices: &mut Vec<Vec4>) {
        let size = vertices_each(mode).unwrap_or(vertices.len().max(1));
        let mut kept = 0;
        for first in (0..vertices.len() / size).map(|index| index * size) {
            if !self.exclude(&vertices[first..first + size]) {
                vertices.copy_within(first..first + size, kept);
                kept += size;
            }
        }
        vertices.truncate(kept);
    }

    /// Adds the vertices of the primitives in `geometry` that are not excluded.
    pub(super) fn gather(&self, geometry: &Geometry, vertices: &mut Vec<Vec4>) {
        let size = vertices_each(geometry.mode).expect("geometry is lines or triangles");
        for (_, indices) in geometry.parts().filter(|(bounds, _)| !self.exclude_box(*bounds)) {
            for primitive in indices.chunks_exact(size) {
                let first = vertices.len();
                vertices.extend(geometry.vertices(primitive));
                if self.exclude(&vertices[first..]) {
                    vertices.truncate(first);
                }
            }
        }
    }
}
