//! A framebuffer object: a picture with colour, depth and stencil that belongs to no window.

use super::{types::GLuint, watch::Turn};
use crate::gl;

/// It lasts as long as its context.
pub(crate) struct Framebuffer {
    pub(crate) name: GLuint,
    renderbuffers: [GLuint; 2],
}

impl Framebuffer {
    pub(crate) fn is_available() -> bool {
        gl::version() >= (2, 0)
            && gl::get_string(gl::EXTENSIONS).contains("GL_ARB_framebuffer_object")
    }

    /// Makes one, and leaves it bound.
    pub(crate) fn new(width: i32, height: i32) -> Self {
        let (mut made, _turn) = (Self { name: 0, renderbuffers: [0; 2] }, Turn::library());
        // SAFETY: each call writes as many names as there is room for.
        unsafe {
            gl::GenFramebuffers(1, &mut made.name);
            gl::GenRenderbuffers(2, made.renderbuffers.as_mut_ptr());
        }
        made.resize(width, height);
        gl::BindFramebuffer(gl::FRAMEBUFFER, made.name);
        for (renderbuffer, part) in made
            .renderbuffers
            .into_iter()
            .zip([gl::COLOR_ATTACHMENT0, gl::DEPTH_STENCIL_ATTACHMENT])
        {
            gl::FramebufferRenderbuffer(gl::FRAMEBUFFER, part, gl::RENDERBUFFER, renderbuffer);
        }
        assert_eq!(gl::CheckFramebufferStatus(gl::FRAMEBUFFER), gl::FRAMEBUFFER_COMPLETE);
        made
    }

    pub(crate) fn resize(&self, width: i32, height: i32) {
        let _turn = Turn::library();
        let outer = gl::get_integer(gl::RENDERBUFFER_BINDING) as GLuint;
        for (renderbuffer, format) in
            self.renderbuffers.into_iter().zip([gl::RGBA8, gl::DEPTH24_STENCIL8])
        {
            gl::BindRenderbuffer(gl::RENDERBUFFER, renderbuffer);
            gl::RenderbufferStorage(gl::RENDERBUFFER, format, width, height);
        }
        gl::BindRenderbuffer(gl::RENDERBUFFER, outer);
    }
}
