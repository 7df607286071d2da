//! The state of one pick: what the callbacks have asked for, and what the driver has been told.

use super::labels::{Labels, Mark, Method};
use super::{DEPTH_SCALE, DepthRule, Volume, wide};
use super::{matrices::Matrices, saved::Saved, skip::Sides};
use crate::gl::{self, primitive, types::GLenum};
use crate::gl::{bounds::Bounds, geometry::Geometry};
use glam::Vec4;

/// Where the callback stands between `Begin` and `End`.
#[derive(Clone, Copy, PartialEq)]
enum Primitive {
    Outside,
    /// Its vertices are being collected, and the driver has not seen the `Begin`.
    Held(GLenum),
    /// The driver has the `Begin`, because a call came that only it can carry out.
    Sent,
}

pub(in crate::gl) struct Session {
    pub(super) matrices: Matrices,
    pub(super) labels: Labels,
    pub(super) saved: Saved,
    /// Whether the program's own vertex shader is in use. It may make a position out of anything,
    /// even a colour, so then nothing is skipped or dropped.
    pub(super) has_shader: bool,
    volume: Volume,
    primitive: Primitive,
    vertices: Vec<Vec4>,
    depth_clears: u32,
    /// `None` when it may have changed.
    depth_rule: Option<DepthRule>,
    offset_is_suspended: bool,
}

impl Session {
    pub(super) fn new(method: Method, volume: Volume) -> Self {
        let saved = Saved::new(&method);
        let mut session = Self {
            matrices: Matrices::new(saved.modelview, Sides::of(volume, 0.0)),
            has_shader: saved.program != 0 && !matches!(method, Method::Ids(_)),
            labels: Labels::new(method),
            saved,
            volume,
            primitive: Primitive::Outside,
            vertices: Vec::new(),
            depth_clears: 0,
            depth_rule: None,
            offset_is_suspended: false,
        };
        let [near, far] = session.saved.depth_range;
        session.set_depth_range(near.into(), far.into());

        // The inside of a wireframe polygon should be a hit. Mesa misses it.
        if session.draws_pixels() || gl::get_integers(gl::POLYGON_MODE) != [gl::FILL as i32; 2] {
            session.saved.save_the_rest();
            gl::PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
        }
        session
    }

    pub(super) fn draws_pixels(&self) -> bool {
        matches!(self.labels.method, Method::Ids(_))
    }

    #[inline]
    pub(super) fn is_inside_primitive(&self) -> bool {
        self.primitive != Primitive::Outside
    }

    #[inline]
    pub(super) fn begin(&mut self, mode: GLenum) {
        if self.primitive == Primitive::Outside {
            self.primitive = Primitive::Held(mode);
            self.vertices.clear();
        }
    }

    /// Returns whether the driver needs the vertex now.
    #[inline]
    pub(super) fn vertex(&mut self, position: Vec4) -> bool {
        if let Primitive::Held(_) = self.primitive {
            self.vertices.push(position);
        }
        self.primitive == Primitive::Sent
    }

    /// The usual end of a polygon, with no GL call: it is nowhere near. False if `end` is needed.
    #[inline]
    pub(super) fn end_by_skipping(&mut self) -> bool {
        let is_polygon = matches!(self.primitive, Primitive::Held(gl::TRIANGLES..=gl::POLYGON));
        let skips = is_polygon && !self.has_shader && self.matrices.sides().exclude(&self.vertices);
        if skips {
            self.primitive = Primitive::Outside;
        }
        skips
    }

    pub(super) fn end(&mut self) {
        match std::mem::replace(&mut self.primitive, Primitive::Outside) {
            Primitive::Held(mode) => {
                if !self.has_shader {
                    self.sides_for(mode).thin_out(mode, &mut self.vertices);
                }
                self.send_vertices(mode);
            }
            Primitive::Sent => gl::End(),
            Primitive::Outside => {}
        }
    }

    /// Whether no polygon inside `bounds` can be picked.
    #[inline]
    pub(super) fn skips(&mut self, bounds: Bounds) -> bool {
        !self.has_shader && self.matrices.sides().exclude_box(bounds)
    }

    pub(super) fn draw_geometry(&mut self, geometry: &Geometry) {
        if self.is_inside_primitive() {
            return;
        }
        if !self.has_shader {
            self.vertices.clear();
            self.sides_for(geometry.mode).gather(geometry, &mut self.vertices);
            self.send_vertices(geometry.mode);
        } else if self.before_state_change() && self.before_drawing() {
            geometry.draw_from_arrays();
        }
    }

    fn sides_for(&mut self, mode: GLenum) -> Sides {
        match wide::width(mode) {
            Some(width) => Sides::of(self.volume, width).before(self.matrices.object_to_clip()),
            None => self.matrices.sides(),
        }
    }

    fn send_vertices(&mut self, mode: GLenum) {
        if self.vertices.is_empty() || !self.before_drawing() {
            return;
        }
        match wide::width(mode).filter(|_| !self.draws_pixels()) {
            Some(width) => wide::send(mode, &self.vertices, width, self.volume, &mut self.matrices),
            None => primitive::draw(mode, &self.vertices),
        }
    }

    pub(super) fn set_depth_range(&self, near: f64, far: f64) {
        let scale = if matches!(self.labels.method, Method::Select) { DEPTH_SCALE } else { 1.0 };
        gl::DepthRange(near.clamp(0.0, 1.0) * scale, far.clamp(0.0, 1.0) * scale);
    }

    pub(super) fn clear_depth(&mut self) {
        if self.is_inside_primitive() || gl::get_integer(gl::DEPTH_WRITEMASK) == 0 {
            return;
        }
        self.depth_clears += 1;
        self.depth_rule = None;
        if self.draws_pixels() {
            gl::Clear(gl::DEPTH_BUFFER_BIT);
        }
    }

    /// Makes the driver's state what the callback believes it to be.
    pub(super) fn before_query(&mut self) {
        if self.primitive == Primitive::Sent {
            return;
        }
        self.matrices.send();
        if std::mem::take(&mut self.offset_is_suspended) {
            gl::Enable(gl::POLYGON_OFFSET_FILL);
            self.depth_rule = None;
        }
    }

    /// Readies the driver for a call that changes its state. False if the call should be dropped.
    pub(super) fn before_state_change(&mut self) -> bool {
        if self.primitive == Primitive::Sent {
            return true;
        }
        self.saved.save_the_rest();
        self.before_query();
        if let Primitive::Held(mode) = self.primitive {
            if !self.before_drawing() {
                return false;
            }
            gl::Begin(mode);
            primitive::send_vertices(&self.vertices);
            self.primitive = Primitive::Sent;
        }
        self.depth_rule = None;
        true
    }

    /// Readies the driver for geometry. False if it has no name, and so should not be drawn.
    pub(super) fn before_drawing(&mut self) -> bool {
        let Some(name) = self.labels.name() else { return false };
        if self.primitive != Primitive::Sent {
            let rule = self.depth_rule.unwrap_or_else(|| self.read_depth_rule());
            self.depth_rule = Some(rule);
            self.labels.announce(Mark { name, rule });
            self.matrices.send();
        }
        true
    }

    fn read_depth_rule(&mut self) -> DepthRule {
        // The offset should not change a hit's depth. In Mesa it does, even an offset of zero.
        if !self.draws_pixels() && gl::is_enabled(gl::POLYGON_OFFSET_FILL) {
            self.saved.save_the_rest();
            gl::Disable(gl::POLYGON_OFFSET_FILL);
            self.offset_is_suspended = true;
        }
        DepthRule::read(self.depth_clears, self.offset_is_suspended)
    }
}
