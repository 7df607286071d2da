//! A framebuffer object, as a rule of one pixel. Ids drawn there never disturb the picture, cost almost
//! nothing to fill, and are safe from covering windows and forced multisampling.

use crate::gl::{self, framebuffer::Framebuffer, types::GLuint};

/// A context keeps one of each size.
struct Kept<const SIDE: i32>(Framebuffer);

/// While this lives, GL draws to and reads from a square of this many pixels a side.
pub(super) struct Target<const SIDE: i32> {
    outer_draw: GLuint,
    outer_read: GLuint,
}

impl<const SIDE: i32> Target<SIDE> {
    #[track_caller]
    pub(super) fn bind() -> Self {
        let context = gl::context::current("a pick");
        assert!(
            is_available(),
            "this pick needs framebuffer objects, which this driver lacks; `doselect` does not"
        );
        let target = Self {
            outer_draw: gl::get_integer(gl::DRAW_FRAMEBUFFER_BINDING) as GLuint,
            outer_read: gl::get_integer(gl::READ_FRAMEBUFFER_BINDING) as GLuint,
        };
        gl::BindFramebuffer(
            gl::FRAMEBUFFER,
            context.keep(|| Kept::<SIDE>(Framebuffer::new(SIDE, SIDE))).0.name,
        );
        target
    }

    /// To black, and to the depth that the program clears to.
    pub(super) fn clear(&self) {
        let depth_mask = gl::get_integer(gl::DEPTH_WRITEMASK) as u8;
        gl::DepthMask(gl::TRUE);
        gl::ClearColor(0.0, 0.0, 0.0, 0.0);
        gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
        gl::DepthMask(depth_mask);
    }

    pub(super) fn colors(&self, width: i32, height: i32) -> Vec<[u8; 4]> {
        let mut pixels = vec![[0; 4]; (width * height) as usize];
        gl::read_pixels(0, 0, width, height, gl::RGBA, pixels.as_flattened_mut());
        pixels
    }

    pub(super) fn depth(&self) -> f32 {
        let mut depth = [0.0];
        gl::read_pixels(0, 0, 1, 1, gl::DEPTH_COMPONENT, &mut depth);
        depth[0]
    }
}

impl<const SIDE: i32> Drop for Target<SIDE> {
    fn drop(&mut self) {
        gl::BindFramebuffer(gl::DRAW_FRAMEBUFFER, self.outer_draw);
        gl::BindFramebuffer(gl::READ_FRAMEBUFFER, self.outer_read);
    }
}

pub(super) fn is_available() -> bool {
    struct IsAvailable(bool);
    gl::context::current("a pick").keep(|| IsAvailable(Framebuffer::is_available())).0
}
