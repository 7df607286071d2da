//! Reads the positions that a call would draw from vertex arrays, so that display lists and picks
//! can treat them as calls to `Vertex`.
//!
//! Each `unsafe` function takes the arguments of one drawing call, and relies on what that call
//! relies on: the arrays hold every element that it names.

use super::context::{self, Route};
use super::primitive;
use super::types::{GLenum, GLint, GLsizei, GLuint, GLvoid};
use crate::gl;
use glam::Vec4;

pub(super) struct Primitive {
    /// `None` for `ArrayElement`, which stands inside the caller's own `Begin` and `End`.
    mode: Option<GLenum>,
    vertices: Vec<Vec4>,
}

impl Primitive {
    pub(super) fn draw(&self) {
        match self.mode {
            Some(mode) => primitive::draw(mode, &self.vertices),
            None => primitive::send_vertices(&self.vertices),
        }
    }
}

/// `ArrayElement`
pub(super) unsafe fn element(index: GLint) -> Vec<Primitive> {
    // SAFETY: see the top of this file.
    unsafe { read(None, &[index as GLuint]) }
}

/// `DrawArrays`
pub(super) unsafe fn run(mode: GLenum, first: GLint, count: GLsizei) -> Vec<Primitive> {
    let indices: Vec<GLuint> = (first..first + count).map(|i| i as GLuint).collect();
    // SAFETY: see the top of this file.
    if first < 0 { Vec::new() } else { unsafe { read(Some(mode), &indices) } }
}

/// `DrawElements`
pub(super) unsafe fn indexed(
    mode: GLenum,
    count: GLsizei,
    type_: GLenum,
    indices: *const GLvoid,
) -> Vec<Primitive> {
    let length = count.max(0) as usize * size_of_type(type_);
    // SAFETY: see the top of this file.
    unsafe {
        let bytes = bytes_at(gl::ELEMENT_ARRAY_BUFFER_BINDING, indices, length);
        let indices = integers(count, type_, bytes.as_ptr().cast()).unwrap_or_default();
        let restart = restart_index();
        let runs = indices.split(|&index| Some(index) == restart);
        runs.flat_map(|run| read(Some(mode), run)).collect()
    }
}

/// The index that stands for "start a new primitive", if the program has chosen one.
fn restart_index() -> Option<GLuint> {
    let is_on = gl::version() >= (3, 1) && gl::is_enabled(gl::PRIMITIVE_RESTART);
    is_on.then(|| gl::get_integer(gl::PRIMITIVE_RESTART_INDEX) as GLuint)
}

/// `DrawRangeElements`
pub(super) unsafe fn indexed_in_range(
    mode: GLenum,
    _start: GLuint,
    _end: GLuint,
    count: GLsizei,
    type_: GLenum,
    indices: *const GLvoid,
) -> Vec<Primitive> {
    // SAFETY: see the top of this file.
    unsafe { indexed(mode, count, type_, indices) }
}

/// `MultiDrawArrays`
pub(super) unsafe fn runs(
    mode: GLenum,
    firsts: *const GLint,
    counts: *const GLsizei,
    runs: GLsizei,
) -> Vec<Primitive> {
    // SAFETY: see the top of this file.
    let read_one = |i: usize| unsafe { run(mode, *firsts.add(i), *counts.add(i)) };
    (0..runs.max(0) as usize).flat_map(read_one).collect()
}

/// `MultiDrawElements`
pub(super) unsafe fn each_indexed(
    mode: GLenum,
    counts: *const GLsizei,
    type_: GLenum,
    indices: *const *const GLvoid,
    runs: GLsizei,
) -> Vec<Primitive> {
    // SAFETY: see the top of this file.
    let read_one = |i: usize| unsafe { indexed(mode, *counts.add(i), type_, *indices.add(i)) };
    (0..runs.max(0) as usize).flat_map(read_one).collect()
}

unsafe fn read(mode: Option<GLenum>, indices: &[GLuint]) -> Vec<Primitive> {
    let (Some(&first), Some(&last)) = (indices.iter().min(), indices.iter().max()) else {
        return Vec::new();
    };
    context::with_route(Route::Driver, || {
        if !gl::is_enabled(gl::VERTEX_ARRAY) {
            return Vec::new();
        }
        let type_ = gl::get_integer(gl::VERTEX_ARRAY_TYPE) as GLenum;
        let component_size = size_of_type(type_);
        assert!(component_size > 0, "picks and lists need a vertex type that OpenGL 2.1 has");
        let vertex_size = component_size * gl::get_integer(gl::VERTEX_ARRAY_SIZE) as usize;
        let stride = match gl::get_integer(gl::VERTEX_ARRAY_STRIDE) {
            0 => vertex_size,
            stride => stride as usize,
        };
        let start = gl::get_pointer(gl::VERTEX_ARRAY_POINTER);
        let start = start.wrapping_byte_add(first as usize * stride);
        let length = (last - first) as usize * stride + vertex_size;
        // SAFETY: see the top of this file.
        let bytes = unsafe { bytes_at(gl::VERTEX_ARRAY_BUFFER_BINDING, start, length) };

        let vertex = |index: &GLuint| {
            let bytes = &bytes[(index - first) as usize * stride..][..vertex_size];
            let mut position = Vec4::W;
            for (axis, component) in bytes.chunks(component_size).enumerate() {
                position[axis] = number(type_, component) as f32;
            }
            position
        };
        vec![Primitive { mode, vertices: indices.iter().map(vertex).collect() }]
    })
}

/// `pointer` is an offset into the buffer object that `binding` reports, or else an address.
unsafe fn bytes_at(binding: GLenum, pointer: *const GLvoid, length: usize) -> Vec<u8> {
    let has_buffer_objects = gl::version() >= (1, 5);
    let mut bytes = vec![0_u8; length];
    context::with_route(Route::Driver, || {
        let buffer = if has_buffer_objects { gl::get_integer(binding) as GLuint } else { 0 };
        if buffer != 0 {
            let bound = gl::get_integer(gl::ARRAY_BUFFER_BINDING) as GLuint;
            gl::BindBuffer(gl::ARRAY_BUFFER, buffer);
            let (offset, target) = (pointer as isize, bytes.as_mut_ptr().cast());
            // SAFETY: `bytes` has room for `length`.
            unsafe { gl::GetBufferSubData(gl::ARRAY_BUFFER, offset, length as isize, target) };
            gl::BindBuffer(gl::ARRAY_BUFFER, bound);
        } else if length > 0 {
            // SAFETY: see the top of this file.
            unsafe { pointer.cast::<u8>().copy_to(bytes.as_mut_ptr(), length) };
        }
    });
    bytes
}

/// `count` indices or list numbers. `None` if there are none, or `type_` is no type.
pub(super) unsafe fn integers(
    count: GLsizei,
    type_: GLenum,
    first: *const GLvoid,
) -> Option<Vec<GLuint>> {
    let size = size_of_type(type_);
    (count > 0 && size > 0).then(|| {
        // SAFETY: the caller has `count` values at `first`.
        let bytes = unsafe { std::slice::from_raw_parts(first.cast(), count as usize * size) };
        bytes.chunks(size).map(|value| number(type_, value) as i64 as GLuint).collect()
    })
}

fn size_of_type(type_: GLenum) -> usize {
    match type_ {
        gl::BYTE | gl::UNSIGNED_BYTE => 1,
        gl::SHORT | gl::UNSIGNED_SHORT | gl::_2_BYTES => 2,
        gl::_3_BYTES => 3,
        gl::INT | gl::UNSIGNED_INT | gl::FLOAT | gl::_4_BYTES => 4,
        gl::DOUBLE => 8,
        _ => 0,
    }
}

fn number(type_: GLenum, bytes: &[u8]) -> f64 {
    fn array<const N: usize>(bytes: &[u8]) -> [u8; N] {
        bytes.try_into().expect("a value is as long as its type")
    }
    match type_ {
        gl::BYTE => i8::from_ne_bytes(array(bytes)).into(),
        gl::SHORT => i16::from_ne_bytes(array(bytes)).into(),
        gl::UNSIGNED_SHORT => u16::from_ne_bytes(array(bytes)).into(),
        gl::INT => i32::from_ne_bytes(array(bytes)).into(),
        gl::UNSIGNED_INT => u32::from_ne_bytes(array(bytes)).into(),
        gl::FLOAT => f32::from_ne_bytes(array(bytes)).into(),
        gl::DOUBLE => f64::from_ne_bytes(array(bytes)),
        // Unsigned bytes, one to four of them, the high one first.
        _ => bytes.iter().fold(0.0, |sum, &byte| sum * 256.0 + f64::from(byte)),
    }
}
