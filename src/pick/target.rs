//! A framebuffer object, as a rule of one pixel. Ids drawn there never disturb the picture, cost almost
//! nothing to fill, and are safe from covering windows and forced multisampling.

use crate::gl::{self, types::GLuint};

struct Framebuffer<const SIDE: i32>(GLuint);

/// While this lives, GL draws to and reads from a square of this many pixels a side.
pub(super) struct Target<const SIDE: i32> {
    outer_draw: GLuint,
    outer_read: GLuint,
}

impl<const SIDE: i32> Target<SIDE> {
    #[track_caller]
    pub(super) fn bind() -> Self {
        let context = gl::context::current("a pick");
        context.keep(check_for_framebuffer_objects);
        let target = Self {
            outer_draw: gl::get_integer(gl::DRAW_FRAMEBUFFER_BINDING) as GLuint,
            outer_read: gl::get_integer(gl::READ_FRAMEBUFFER_BINDING) as GLuint,
        };
        gl::BindFramebuffer(gl::FRAMEBUFFER, context.keep(create::<SIDE>).0);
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

fn check_for_framebuffer_objects() {
    assert!(
        gl::get_string(gl::EXTENSIONS).contains("GL_ARB_framebuffer_object"),
        "this pick needs framebuffer objects, which OpenGL {} lacks; `doselect` does not",
        gl::get_string(gl::VERSION)
    );
}

fn create<const SIDE: i32>() -> Framebuffer<SIDE> {
    let outer_renderbuffer = gl::get_integer(gl::RENDERBUFFER_BINDING) as GLuint;
    let (mut framebuffer, mut renderbuffers) = (0, [0; 2]);
    // SAFETY: each call writes as many names as there is room for.
    unsafe {
        gl::GenFramebuffers(1, &mut framebuffer);
        gl::GenRenderbuffers(2, renderbuffers.as_mut_ptr());
    }
    gl::BindFramebuffer(gl::FRAMEBUFFER, framebuffer);
    let parts = [(gl::RGBA8, gl::COLOR_ATTACHMENT0), (gl::DEPTH_COMPONENT24, gl::DEPTH_ATTACHMENT)];
    for (renderbuffer, (format, attachment)) in renderbuffers.into_iter().zip(parts) {
        gl::BindRenderbuffer(gl::RENDERBUFFER, renderbuffer);
        gl::RenderbufferStorage(gl::RENDERBUFFER, format, SIDE, SIDE);
        gl::FramebufferRenderbuffer(gl::FRAMEBUFFER, attachment, gl::RENDERBUFFER, renderbuffer);
    }
    gl::BindRenderbuffer(gl::RENDERBUFFER, outer_renderbuffer);
    assert_eq!(gl::CheckFramebufferStatus(gl::FRAMEBUFFER), gl::FRAMEBUFFER_COMPLETE);
    Framebuffer(framebuffer)
}
