//! Triangles or lines that are made once and drawn often. They know their bounds, so a pick can
//! skip them, or most of them, without looking at a vertex.

use super::context::{self, Route};
use super::types::{GLenum, GLsizei};
use super::watch::{self, Function, Place, Role};
use super::{lists, picking::calls};
use crate::gl;
use glam::Vec3;
use std::{panic::Location, sync::Arc};

/// Indices in each part that has bounds of its own: 32 triangles, or 48 lines.
const PART_LENGTH: usize = 96;

/// A box whose sides line up with the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// The corner with the least x, y and z.
    pub min: Vec3,
    /// The opposite corner.
    pub max: Vec3,
}

impl Bounds {
    /// The box that reaches this far from `center` along each axis.
    #[inline]
    pub fn around(center: Vec3, reach: Vec3) -> Self {
        Self { min: center - reach, max: center + reach }
    }

    /// The smallest box that holds all the points.
    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Self {
        let empty = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };
        points
            .into_iter()
            .fold(empty, |b, point| Self { min: b.min.min(point), max: b.max.max(point) })
    }

    /// Corner number `i` has the greater x if `i & 1`, y if `i & 2` and z if `i & 4`.
    pub fn corners(self) -> [Vec3; 8] {
        let is_high = |i: usize| glam::BVec3::new(i & 1 != 0, i & 2 != 0, i & 4 != 0);
        std::array::from_fn(|i| Vec3::select(is_high(i), self.max, self.min))
    }

    /// The twelve edges.
    pub fn edges(self) -> impl Iterator<Item = [Vec3; 2]> {
        let corners = self.corners();
        let pairs = (0..8).flat_map(|from| [1, 2, 4].map(|axis| [from, from | axis]));
        pairs.filter(|[from, to]| from != to).map(move |ends| ends.map(|end| corners[end]))
    }
}

pub(crate) struct Geometry {
    /// `TRIANGLES` or `LINES`
    pub(super) mode: GLenum,
    pub(super) positions: Vec<Vec3>,
    normals: Vec<Vec3>,
    indices: Vec<u32>,
    bounds: Bounds,
    part_bounds: Vec<Bounds>,
}

impl Geometry {
    pub(crate) fn new(
        mode: GLenum,
        positions: Vec<Vec3>,
        normals: Vec<Vec3>,
        indices: Vec<u32>,
    ) -> Arc<Self> {
        assert!(normals.len() == positions.len() && GLsizei::try_from(indices.len()).is_ok());
        let bounds_of = |part: &[u32]| Bounds::of(part.iter().map(|&i| positions[i as usize]));
        let part_bounds: Vec<Bounds> = indices.chunks(PART_LENGTH).map(bounds_of).collect();
        let bounds = Bounds::of(part_bounds.iter().flat_map(|part| [part.min, part.max]));
        Arc::new(Self { mode, positions, normals, indices, bounds, part_bounds })
    }

    pub(crate) fn positions(&self) -> &[Vec3] {
        &self.positions
    }

    pub(crate) fn normals(&self) -> &[Vec3] {
        &self.normals
    }

    pub(crate) fn indices(&self) -> &[u32] {
        &self.indices
    }

    pub(crate) fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = (Bounds, &[u32])> {
        self.part_bounds.iter().copied().zip(self.indices.chunks(PART_LENGTH))
    }

    #[track_caller]
    pub(crate) fn draw_watched(self: &Arc<Self>) {
        const DRAW: Function = Function::library("Mesh::draw", "", Role::Draw);
        let place = Location::caller();
        watch::call(&DRAW, &[], || self.draw(place));
    }

    /// For a caller that is being watched as a whole, on behalf of the line at `place`.
    pub(crate) fn draw(self: &Arc<Self>, place: Place) {
        match context::route("a shape") {
            Route::Driver => {
                watch::note_geometry(self);
                self.draw_from_arrays();
            }
            Route::Pick if self.mode == gl::TRIANGLES && calls::skips(self.bounds) => {}
            Route::Pick => calls::draw_geometry(self),
            Route::List => {
                context::with_route(Route::Driver, || self.draw_from_arrays());
                let geometry = self.clone();
                lists::record(place, move || geometry.draw_watched());
            }
        }
    }

    pub(super) fn draw_from_arrays(&self) {
        gl::PushClientAttrib(gl::CLIENT_VERTEX_ARRAY_BIT);
        if gl::version() >= (1, 5) {
            gl::BindBuffer(gl::ARRAY_BUFFER, 0);
            gl::BindBuffer(gl::ELEMENT_ARRAY_BUFFER, 0);
        }
        let count = self.indices.len() as GLsizei;
        // SAFETY: `new` looked up every index, and the arrays are in use only until the pop.
        // `InterleavedArrays` is the one call that turns the program's other arrays off.
        unsafe {
            gl::InterleavedArrays(gl::N3F_V3F, 0, std::ptr::null());
            gl::VertexPointer(3, gl::FLOAT, 0, self.positions.as_ptr().cast());
            gl::NormalPointer(gl::FLOAT, 0, self.normals.as_ptr().cast());
            gl::DrawElements(self.mode, count, gl::UNSIGNED_INT, self.indices.as_ptr().cast());
        }
        gl::PopClientAttrib();
    }
}

/// Whether a pick is in progress that no polygon inside `bounds` can touch.
#[inline]
#[track_caller]
pub(crate) fn is_skipped(bounds: Bounds) -> bool {
    context::route("a shape") == Route::Pick && calls::skips(bounds)
}
