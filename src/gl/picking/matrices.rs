//! The matrix stacks during a pick. They are kept on our side, so that a skipped object costs the
//! driver nothing, a callback can neither overflow nor unbalance GL's own stacks, and a projection
//! that it loads is still narrowed to the pick.

use super::skip::Sides;
use crate::gl::{self, types::GLenum};
use glam::Mat4;

struct Stack {
    top: Mat4,
    below: Vec<Mat4>,
    is_in_driver: bool,
}

impl Stack {
    fn new(top: Mat4) -> Self {
        Self { top, below: Vec::new(), is_in_driver: false }
    }
}

pub(super) struct Matrices {
    pub(super) mode: GLenum,
    modelview: Stack,
    projection: Stack,
    /// What the picking method put on the projection before the program's own.
    prefix: Mat4,
    sides_in_clip: Sides,
    sides_in_eye: Sides,
}

impl Matrices {
    pub(super) fn new(modelview: Mat4, sides_in_clip: Sides) -> Self {
        Self {
            mode: gl::MODELVIEW,
            modelview: Stack::new(modelview),
            projection: Stack::new(Mat4::IDENTITY),
            prefix: Mat4::IDENTITY,
            sides_in_clip,
            sides_in_eye: sides_in_clip,
        }
    }

    /// Gives the modelview matrix, for `finish_projection` to put back.
    pub(super) fn start_projection(&mut self) -> Mat4 {
        self.prefix = gl::get_matrix(gl::PROJECTION_MATRIX);
        self.mode = gl::PROJECTION;
        self.modelview.top
    }

    pub(super) fn finish_projection(&mut self, modelview: Mat4) {
        self.modelview = Stack::new(modelview);
    }

    pub(super) fn read_mode(&mut self) {
        self.mode = gl::get_integer(gl::MATRIX_MODE) as GLenum;
    }

    pub(super) fn set_mode(&mut self, mode: GLenum) {
        if matches!(mode, gl::MODELVIEW | gl::PROJECTION | gl::TEXTURE | gl::COLOR) {
            self.mode = mode;
        }
    }

    /// Changes the stack that calls now apply to. Texture and colour matrices move no vertex.
    #[inline(always)]
    fn change_stack(&mut self, change: impl FnOnce(&mut Stack)) {
        let stack = match self.mode {
            gl::MODELVIEW => &mut self.modelview,
            gl::PROJECTION => &mut self.projection,
            _ => return,
        };
        change(stack);
        stack.is_in_driver = false;
        if self.mode == gl::PROJECTION {
            self.follow_projection();
        }
    }

    #[cold]
    fn follow_projection(&mut self) {
        self.sides_in_eye = self.sides_in_clip.before(self.projection.top);
    }

    #[inline(always)]
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Mat4)) {
        self.change_stack(|stack| change(&mut stack.top));
    }

    #[inline]
    pub(super) fn push(&mut self) {
        self.change_stack(|stack| stack.below.push(stack.top));
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        self.change_stack(|stack| stack.top = stack.below.pop().unwrap_or(stack.top));
    }

    pub(super) fn projection(&self) -> Mat4 {
        self.projection.top
    }

    /// From object coordinates to the clip coordinates of the whole view.
    pub(super) fn object_to_clip(&self) -> Mat4 {
        self.projection.top * self.modelview.top
    }

    /// The pick volume's sides, in object coordinates.
    #[inline(always)]
    pub(super) fn sides(&self) -> Sides {
        self.sides_in_eye.before(self.modelview.top)
    }

    /// Brings the driver's matrices and matrix mode up to date.
    pub(super) fn send(&mut self) {
        if !self.projection.is_in_driver {
            self.send_projection(Mat4::IDENTITY);
            self.projection.is_in_driver = true;
        }
        if !self.modelview.is_in_driver {
            gl::MatrixMode(gl::MODELVIEW);
            gl::load_matrix(self.modelview.top);
            self.modelview.is_in_driver = true;
        }
        if self.mode != gl::COLOR {
            gl::MatrixMode(self.mode);
        }
    }

    /// Gives the driver the projection followed by `adjustment`, until the next `send`.
    pub(super) fn send_projection(&mut self, adjustment: Mat4) {
        gl::MatrixMode(gl::PROJECTION);
        gl::load_matrix(adjustment * self.prefix * self.projection.top);
        self.projection.is_in_driver = false;
    }
}
