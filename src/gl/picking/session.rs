//! The state of one pick: what the callbacks have asked for, and what the driver has been told.

use super::{
    DEPTH_SCALE, DepthRule, NO_NAME, Volume, is_enabled, matrices::Matrices, saved::Saved, wide,
};
use crate::gl::{self, render_mode, types::GLenum};
use glam::Vec4;

/// GL guarantees a name stack this deep.
const MAX_NAMES: usize = 64;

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
    pub(super) saved: Saved,
    /// Whether a shader of the program's own is in use.
    pub(super) has_program: bool,
    pub(super) rules: Vec<(usize, DepthRule)>,
    volume: Volume,
    names: Vec<u32>,
    primitive: Primitive,
    vertices: Vec<Vec4>,
    depth_clears: u32,
    offset_is_suspended: bool,
    rule_may_have_changed: bool,
}

impl Session {
    pub(super) fn new(volume: Volume) -> Self {
        let mut saved = Saved::new();
        let [near, far] = saved.depth_range.map(|depth| f64::from(depth) * DEPTH_SCALE);
        gl::DepthRange(near, far);

        // The inside of a wireframe polygon should be a hit. Mesa misses it.
        if gl::get_integers(gl::POLYGON_MODE) != [gl::FILL as i32; 2] {
            saved.save_the_rest();
            gl::PolygonMode(gl::FRONT_AND_BACK, gl::FILL);
        }
        Self {
            matrices: Matrices::new(saved.modelview),
            has_program: saved.program != 0,
            saved,
            rules: Vec::new(),
            volume,
            names: vec![NO_NAME],
            primitive: Primitive::Outside,
            vertices: Vec::new(),
            depth_clears: 0,
            offset_is_suspended: false,
            rule_may_have_changed: true,
        }
    }

    pub(super) fn is_inside_primitive(&self) -> bool {
        self.primitive != Primitive::Outside
    }

    /// A vertex shader may make a position out of anything, even a colour.
    pub(super) fn needs_every_attribute(&self) -> bool {
        self.has_program
    }

    pub(super) fn begin(&mut self, mode: GLenum) {
        if self.primitive == Primitive::Outside {
            self.primitive = Primitive::Held(mode);
            self.vertices.clear();
        }
    }

    /// Returns whether the driver needs the vertex now.
    pub(super) fn vertex(&mut self, position: Vec4) -> bool {
        if let Primitive::Held(_) = self.primitive {
            self.vertices.push(position);
        }
        self.primitive == Primitive::Sent
    }

    pub(super) fn end(&mut self) {
        match std::mem::replace(&mut self.primitive, Primitive::Outside) {
            Primitive::Held(mode) if self.before_drawing() => match wide::width(mode) {
                Some(width) => {
                    wide::send(mode, &self.vertices, width, self.volume, &mut self.matrices);
                }
                None => send_primitive(mode, &self.vertices),
            },
            Primitive::Sent => gl::End(),
            _ => {}
        }
    }

    /// Follows a name call, and returns whether the driver needs it.
    pub(super) fn change_names(&mut self, change: impl FnOnce(&mut Vec<u32>)) -> bool {
        if self.is_inside_primitive() {
            return self.before_state_change(); // for GL to report the mistake
        }
        change(&mut self.names);
        assert!(self.names.len() <= MAX_NAMES, "OpenGL's name stack holds {MAX_NAMES} names");
        true
    }

    pub(super) fn clear_depth(&mut self) {
        if !self.is_inside_primitive() && gl::get_integer(gl::DEPTH_WRITEMASK) != 0 {
            self.depth_clears += 1;
            self.rule_may_have_changed = true;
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
            self.rule_may_have_changed = true;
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
            start_primitive(mode, &self.vertices);
            self.primitive = Primitive::Sent;
        }
        self.rule_may_have_changed = true;
        true
    }

    /// Readies the driver for geometry. False if it has no name, and so should not be drawn.
    pub(super) fn before_drawing(&mut self) -> bool {
        if self.names.last().is_none_or(|&name| name == NO_NAME) {
            return false;
        }
        if self.primitive != Primitive::Sent {
            if std::mem::take(&mut self.rule_may_have_changed) {
                self.note_rule(DepthRule::read(self.depth_clears, self.offset_is_suspended));
                self.suspend_polygon_offset();
            }
            self.matrices.send();
        }
        true
    }

    /// The offset should not change a hit's depth. In Mesa it does, even an offset of zero.
    fn suspend_polygon_offset(&mut self) {
        if is_enabled(gl::POLYGON_OFFSET_FILL) {
            self.saved.save_the_rest();
            gl::Disable(gl::POLYGON_OFFSET_FILL);
            self.offset_is_suspended = true;
        }
    }

    /// A hit record does not say how depth was tested, so we note where each rule starts.
    fn note_rule(&mut self, rule: DepthRule) {
        match self.rules.last() {
            None => self.rules.push((0, rule)),
            Some(&(_, last)) if last == rule => {}
            Some(_) => {
                self.rules.push((render_mode::end_record(), rule));
                gl::InitNames();
                self.names.iter().for_each(|&name| gl::PushName(name));
            }
        }
    }
}

fn start_primitive(mode: GLenum, vertices: &[Vec4]) {
    gl::Begin(mode);
    vertices.iter().for_each(|v| gl::Vertex4f(v.x, v.y, v.z, v.w));
}

pub(super) fn send_primitive(mode: GLenum, vertices: &[Vec4]) {
    start_primitive(mode, vertices);
    gl::End();
}
