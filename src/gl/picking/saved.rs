//! GL's state from before a pick, put back on drop.

use super::Method;
use crate::gl::types::{GLenum, GLint, GLuint};
use crate::gl::{self, render_mode::SetAside, shaders::current_program};
use glam::Mat4;

/// What every pick changes, and the rest once a callback is about to change any of it.
pub(super) struct Saved {
    pub(super) modelview: Mat4,
    pub(super) depth_range: [f32; 2],
    pub(super) program: GLuint,
    pub(super) projection: Mat4,
    matrix_mode: GLenum,
    rest: Option<Rest>,
    _buffers: Option<SetAside>,
}

/// Saving this takes longer than a small pick does, and most scenes never need it.
struct Rest {
    color: [f32; 4],
    attrib_depth: GLint,
    client_attrib_depth: GLint,
    vertex_array_object: Option<GLuint>,
}

impl Saved {
    pub(super) fn new(method: &Method) -> Self {
        Self {
            modelview: gl::get_matrix(gl::MODELVIEW_MATRIX),
            depth_range: gl::get_floats(gl::DEPTH_RANGE),
            program: current_program(),
            projection: gl::get_matrix(gl::PROJECTION_MATRIX),
            matrix_mode: gl::get_integer(gl::MATRIX_MODE) as GLenum,
            rest: None,
            _buffers: (!matches!(method, Method::Ids(_))).then(SetAside::new),
        }
    }

    pub(super) fn save_the_rest(&mut self) {
        if self.rest.is_some() {
            return;
        }
        let has_vertex_array_objects = gl::version() >= (3, 0);
        self.rest = Some(Rest {
            color: gl::get_floats(gl::CURRENT_COLOR),
            attrib_depth: gl::get_integer(gl::ATTRIB_STACK_DEPTH),
            client_attrib_depth: gl::get_integer(gl::CLIENT_ATTRIB_STACK_DEPTH),
            vertex_array_object: has_vertex_array_objects
                .then(|| gl::get_integer(gl::VERTEX_ARRAY_BINDING) as GLuint),
        });
        gl::PushAttrib(gl::ALL_ATTRIB_BITS);
        gl::PushClientAttrib(gl::CLIENT_ALL_ATTRIB_BITS);
    }

    /// False when the entry on top is ours, and not one that a callback pushed.
    pub(super) fn may_pop_attrib(&self) -> bool {
        let depth = gl::get_integer(gl::ATTRIB_STACK_DEPTH);
        self.rest.as_ref().is_some_and(|rest| depth > rest.attrib_depth + 1)
    }

    pub(super) fn may_pop_client_attrib(&self) -> bool {
        let depth = gl::get_integer(gl::CLIENT_ATTRIB_STACK_DEPTH);
        self.rest.as_ref().is_some_and(|rest| depth > rest.client_attrib_depth + 1)
    }
}

impl Drop for Saved {
    fn drop(&mut self) {
        if let Some(rest) = &self.rest {
            for _ in rest.attrib_depth..gl::get_integer(gl::ATTRIB_STACK_DEPTH) {
                touch_every_group();
                gl::PopAttrib();
            }
            let [red, green, blue, alpha] = rest.color; // which Mesa's pop can miss even so
            gl::Color4f(red, green, blue, alpha);
            for _ in rest.client_attrib_depth..gl::get_integer(gl::CLIENT_ATTRIB_STACK_DEPTH) {
                gl::PopClientAttrib();
            }
            if let Some(vertex_array_object) = rest.vertex_array_object {
                gl::BindVertexArray(vertex_array_object);
            }
            if gl::version() >= (2, 0) {
                gl::UseProgram(self.program);
            }
        }
        gl::DepthRange(self.depth_range[0].into(), self.depth_range[1].into());
        gl::MatrixMode(gl::PROJECTION);
        gl::load_matrix(self.projection);
        gl::MatrixMode(gl::MODELVIEW);
        gl::load_matrix(self.modelview);
        gl::MatrixMode(self.matrix_mode);
    }
}

/// Mesa 22.3 pops only the groups of state that it saw change, and forgets changes made inside a
/// nested `PushAttrib` of other groups. So we change something in each, for the pop to undo.
fn touch_every_group() {
    let geometry =
        [gl::AUTO_NORMAL, gl::NORMALIZE, gl::CULL_FACE, gl::LINE_SMOOTH, gl::POINT_SMOOTH];
    let colors = [gl::LIGHTING, gl::FOG, gl::TEXTURE_2D, gl::DITHER];
    for switch in geometry.into_iter().chain(colors).chain([gl::DEPTH_TEST, gl::STENCIL_TEST]) {
        if gl::is_enabled(switch) { gl::Disable(switch) } else { gl::Enable(switch) }
    }
    gl::ListBase(!0);
    gl::PixelZoom(0.0, 0.0);
}
