//! Triangles or lines that are made once and drawn often. They know their bounds, so a pick can
//! skip them, or most of them, without looking at a vertex.

use super::context::{self, Route};
use super::types::{GLenum, GLsizei};
use super::watch::{self, Function, Place, Role};
use super::{bounds::Bounds, lists, picking::calls};
use crate::gl;
use glam::{Vec3, Vec4};
use std::{panic::Location, sync::Arc};

/// Indices in each part that has bounds of its own: 32 triangles, or 48 lines.
const PART_LENGTH: usize = 96;

pub(crate) struct Geometry {
    /// `TRIANGLES` or `LINES`
    pub(super) mode: GLenum,
    positions: Vec<Vec3>,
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

    #[inline]
    pub(super) fn vertices(&self, indices: &[u32]) -> impl Iterator<Item = Vec4> {
        indices.iter().map(|&index| self.positions[index as usize].extend(1.0))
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
